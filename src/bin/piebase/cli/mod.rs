//! What all commands share: arguments, help, errors and the terminal.

mod arguments;
mod error;
pub mod help;
pub mod memory;
pub mod parse;
mod progress;
pub mod table;
mod terminal;
pub mod text;

pub use arguments::{Arguments, Request};
pub(crate) use error::fail;
pub use error::{Error, Result};
pub use progress::Progress;
pub use terminal::{Output, Paint, Style, note, report};

use std::ops::RangeInclusive;

/// The exit code of a command that ran to its end.
pub type Exit = u8;
pub const DONE: Exit = 0;
/// A check found a difference.
pub const DIFFERS: Exit = 1;
/// Bad input, bad usage or an I/O failure.
pub const TROUBLE: Exit = 2;

pub struct Command {
    pub name: &'static str,
    /// What follows the name in the usage line.
    pub usage: &'static str,
    /// One line for the list of commands.
    pub summary: &'static str,
    pub details: &'static str,
    /// What follows the name in an example.
    pub example: &'static str,
    pub options: &'static [Flag],
    pub operands: Operands,
    pub run: fn(&Arguments, &mut Output) -> Result<Exit>,
}

pub enum Operands {
    Count(RangeInclusive<usize>),
    /// Another program and its arguments, so options end where it starts.
    Program,
}

/// An option.
#[derive(Clone, Copy)]
pub struct Flag {
    /// Its spellings, the usual one first.
    pub names: &'static [&'static str],
    /// What its value is called, if it takes one.
    pub value: Option<&'static str>,
    pub help: &'static str,
}

impl Flag {
    pub const fn switch(names: &'static [&'static str], help: &'static str) -> Self {
        Self { names, value: None, help }
    }

    pub const fn with(
        names: &'static [&'static str],
        value: &'static str,
        help: &'static str,
    ) -> Self {
        Self { names, value: Some(value), help }
    }

    pub fn name(self) -> &'static str {
        self.names[0]
    }
}

pub const JSON: Flag = Flag::switch(&["--json"], "print one line of JSON");
pub const SEED: Flag = Flag::with(&["--seed"], "S", "picks the sample (default 1)");
