//! Help pages, and guesses at what a mistyped name meant.

use super::{Command, Flag, Output, Result};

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

/// Offers the name nearest to `typed`, if one is near.
pub fn guess<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let typed = typed.trim_start_matches('-').to_lowercase();
    let score = |name: &str| match name.trim_start_matches('-') {
        name if typed.len() >= 3 && name.starts_with(&typed) => 1,
        name => distance(&typed, name),
    };
    let nearest = names.min_by_key(|name| score(name))?;
    (score(nearest) <= typed.len().div_ceil(3)).then(|| format!("did you mean `{nearest}`?"))
}

/// The fewest insertions, deletions, replacements and swaps of neighbours from `a` to `b`.
fn distance(a: &str, b: &str) -> usize {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let mut edits = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            edits[i][j] = if i.min(j) == 0 {
                i.max(j)
            } else {
                let replace = edits[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
                let is_swap = i.min(j) > 1 && (a[i - 1], a[i - 2]) == (b[j - 2], b[j - 1]);
                let swap = if is_swap { edits[i - 2][j - 2] + 1 } else { usize::MAX };
                replace.min(swap).min(edits[i - 1][j].min(edits[i][j - 1]) + 1)
            };
        }
    }
    edits[a.len()][b.len()]
}
