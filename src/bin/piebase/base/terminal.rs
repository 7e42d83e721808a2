//! Standard output and standard error, and colour where they are a terminal.

use super::text::words;
use super::{Error, Progress, Result};
use crate::base::system;
use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

/// Standard output, buffered. `write!` on it gives this program's errors.
pub struct Output {
    writer: BufWriter<Stdout>,
    pub paint: Paint,
}

impl Output {
    pub fn new() -> Self {
        let allowed = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let paint = Paint(allowed && system::takes_escapes(&io::stdout()));
        Self { writer: BufWriter::with_capacity(1 << 16, io::stdout()), paint }
    }

    /// A bar for work that prints as it goes.
    pub fn progress(&self, label: &str, total: u64) -> Progress {
        Progress::new(label, total).shown_if(self.has_room_for_a_bar())
    }

    /// On a terminal the lines are their own progress, and a bar would cut into them.
    pub fn has_room_for_a_bar(&self) -> bool {
        !self.writer.get_ref().is_terminal()
    }

    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result {
        self.write_with(|writer| writer.write_fmt(text))
    }

    #[inline]
    pub fn write(&mut self, bytes: &[u8]) -> Result {
        self.write_with(|writer| writer.write_all(bytes))
    }

    pub fn flush(&mut self) -> Result {
        self.write_with(Write::flush)
    }

    #[inline]
    pub fn write_with(
        &mut self,
        write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>,
    ) -> Result {
        write(&mut self.writer).map_err(Error::cannot("write", "the output"))
    }
}

/// Writes a line on standard error. A failure there has nowhere to be reported.
pub fn report(line: impl Display) {
    super::progress::clear();
    let _ = io::stderr().write_all((words::escape(&line.to_string()) + "\n").as_bytes());
}

/// Reports a message in this program's name.
pub fn note(message: impl Display) {
    report(format_args!("piebase: {message}"));
}

#[derive(Clone, Copy)]
pub enum Style {
    Good,
    Bad,
    Pastry,
    Faint,
}

/// Whether text gets colours.
#[derive(Clone, Copy)]
pub struct Paint(bool);

impl Paint {
    pub fn apply(self, style: Style, text: impl Display) -> String {
        let code = match style {
            Style::Good => "1;32",
            Style::Bad => "1;31",
            Style::Pastry => "33",
            Style::Faint => "2",
        };
        if self.0 { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_string() }
    }
}
