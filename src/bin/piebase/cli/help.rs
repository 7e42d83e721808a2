//! Help pages.

use super::{Command, Flag};
use crate::base::{Output, Result, text::guess};

const INTRODUCTION: &str = "\
Perfect play for Chomp and chopsticks, from tablebases.

Usage: piebase COMMAND [ARGUMENTS]
";

const CONVENTIONS: &str = "
A position is its row lengths, poisoned row first. A move is `row column`, both
counted from 1 at the poison. A board MxN has M rows and N columns.

Try `piebase moves 5 4 3`, or `piebase COMMAND --help` for more on a command.
`piebase help statement` shows how to describe your own problem's format.";

pub fn version(out: &mut Output) -> Result {
    writeln!(out, "piebase {}", env!("CARGO_PKG_VERSION"))
}

pub fn overview(commands: &[Command]) -> String {
    let line = |command: &Command| format!("  {:<12}{}\n", command.name, command.summary);
    format!("{INTRODUCTION}\n{}{CONVENTIONS}", commands.iter().map(line).collect::<String>())
}

pub fn usage(command: &Command) -> String {
    format!("piebase {} {}", command.name, command.usage)
}

pub fn page(command: &Command, out: &mut Output) -> Result {
    writeln!(out, "{}\n\nUsage: {}\n\n{}\n", command.summary, usage(command), command.details)?;
    for flag in command.options.iter().chain([&Flag::switch(&["--help"], "show this help")]) {
        let spelling = format!("{} {}", flag.names.join(", "), flag.value.unwrap_or_default());
        writeln!(out, "  {spelling:<22}{}", flag.help)?;
    }
    writeln!(out, "\nExample: piebase {} {}", command.name, command.example)
}

/// Offers the name nearest to `typed` or, if none is near, the command that lists them all.
pub fn suggest<'a>(typed: &str, names: impl Iterator<Item = &'a str>, listing: &str) -> String {
    guess(typed, names).unwrap_or_else(|| format!("see `{listing}`"))
}
