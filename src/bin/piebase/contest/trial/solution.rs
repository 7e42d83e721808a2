//! The command under test, and how it takes its input.

use crate::base::{Error, text::words};
use crate::contest::files::Files;
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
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
            let is_bare_program = index == 0 && is_bare(word);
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

    /// The system's "permission denied" and "not found" mislead if the word names something here.
    pub fn cannot_start(&self, error: io::Error) -> Error {
        let (path, name) = (Path::new(self.program()), self.program().display());
        let is_refused = matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::NotFound);
        let cause = match path.metadata().ok().filter(|_| is_refused) {
            Some(found) if found.is_dir() => "it is a folder; name one solution in it".into(),
            #[cfg(unix)]
            Some(found) if std::os::unix::fs::MetadataExt::mode(&found) & 0o111 == 0 => {
                "it is not a program; compile it, or put its interpreter before it".into()
            }
            Some(_) if is_bare(self.program()) => format!("it is not in PATH; write ./{name}"),
            _ => return Error::cannot("start", path)(error),
        };
        Error::Said(format!("cannot start {name}: {cause}"))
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

/// Whether a program is looked up in PATH, and not here.
fn is_bare(program: &OsStr) -> bool {
    Path::new(program).components().count() == 1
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
