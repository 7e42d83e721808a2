//! The command under test, and how it takes its input.

use crate::cli::text::words;
use crate::contest::files::Files;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path};
use std::{process::Command, time::Duration};

pub struct Solution<'a> {
    /// The program and its arguments.
    words: Vec<OsString>,
    /// What it reads and writes in a scratch folder, if not the standard streams.
    pub files: Option<Files<'a>>,
    pub time_limit: Duration,
}

impl<'a> Solution<'a> {
    pub fn new(words: &[OsString], files: Option<Files<'a>>, time_limit: Duration) -> Self {
        let mut words = words.to_vec();
        for (index, word) in words.iter_mut().enumerate() {
            // A bare program name is looked up in PATH, not here.
            let is_bare_program = index == 0 && Path::new(word).components().count() == 1;
            if let Some(files) = files.as_ref().filter(|_| !is_bare_program)
                && let Some(anchored) = anchor(word, files)
            {
                *word = anchored;
            }
        }
        Self { words, files, time_limit }
    }

    pub fn program(&self) -> &OsStr {
        &self.words[0]
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(self.program());
        command.args(&self.words[1..]);
        command
    }

    /// A shell command that runs the solution on `input`.
    pub fn repeat(&self, input: &str) -> String {
        let words = self.words.iter().map(|word| words::shell_word(&word.to_string_lossy()));
        let (command, print) =
            (words::join(words, " "), format!("printf '{}'", printf_format(input)));
        let Some(files) = &self.files else { return format!("{print} | {command}") };
        let [input, output] = [files.input[0], files.output[0]].map(words::shell_word);
        format!(r#"(cd "$(mktemp -d)" && {print} > {input} && {command} && cat < {output})"#)
    }
}

/// What a POSIX `printf` prints as this text, to stand between single quotes on one line.
fn printf_format(text: &str) -> String {
    let spell = |(index, byte): (usize, u8)| match byte {
        b'\n' => r"\n".into(),
        b'%' => "%%".into(),
        b'-' if index == 0 => r"\055".into(),
        b' '..=b'~' if !br"'\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    text.bytes().enumerate().map(spell).collect()
}

/// The full path of a word that names something here, so that it still does in a scratch folder.
fn anchor(word: &OsStr, files: &Files) -> Option<OsString> {
    let path = Path::new(word);
    let is_problem_file = files.input.iter().chain(&files.output).any(|name| path.ends_with(name));
    (path.exists() && !is_problem_file).then(|| path::absolute(path).ok())?.map(Into::into)
}
