//! The command line: arguments, flags, help, and the commands themselves.

mod arguments;
pub mod commands;
pub mod help;
mod table;

pub use arguments::{Arguments, Request};

use crate::base::{Exit, Output, Result};
use std::ops::RangeInclusive;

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
pub const CSV: Flag = Flag::switch(&["--csv"], "print CSV, with a header");
pub const MEMORY: Flag =
    Flag::with(&["--memory"], "SIZE", "the most to use, as 512M or 8G (default: all there is)");
pub const THREADS: Flag = Flag::with(&["--threads"], "N", "how many to use (default: one a core)");
