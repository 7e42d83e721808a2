//! Makes source files that carry a table.

pub mod jury;
mod language;
mod submission;
mod table;
mod template;
#[cfg(test)]
mod tests;

pub use language::{LANGUAGES, Language};
pub use table::keys::{Keys, admit};

use crate::statement::Statement;
use piebase::chomp::Board;
use piebase::chopsticks::Rules;
use piebase::internal::RECURRENCE;
use table::{letters, pages::Pages, replies};
use template::Filling;

/// A submission unpacks its table into a bit for each position. This holds those of 14 x 14.
const MOST_SET_BYTES: u64 = 8 << 20;

/// The names that a submission reads and writes, or `None` for the standard streams.
pub type FileNames<'a> = Option<(&'a str, &'a str)>;

/// The keys are those of the statement's limits.
pub fn submission(
    statement: &Statement,
    keys: &Keys,
    language: Language,
    files: FileNames,
) -> String {
    submission::fill(with_files(wins(keys), language, files), statement, language).fill(
        match language {
            Language::C => include_str!("templates/submission.c"),
            Language::Rust => include_str!("templates/submission.rs"),
            Language::Python => include_str!("templates/submission.py"),
        },
    )
}

pub fn library(keys: &Keys, language: Language) -> String {
    match language {
        Language::C => paged(keys, language).fill(include_str!("templates/chomp.h")),
        Language::Rust => paged(keys, language).fill(include_str!("templates/chomp.rs")),
        Language::Python => {
            let filling = wins(keys).when("lib", true).when("outcome", true).when("moves", true);
            filling.with("LIST", "Sequence").fill(include_str!("templates/chomp.py"))
        }
    }
}

pub fn are(files: FileNames) -> String {
    with_files(counting(u64::MAX), Language::C, files).fill(include_str!("templates/are.c"))
}

/// The header for a rule set, which `options` chose.
pub fn chopsticks(rules: Rules, options: &str) -> String {
    replies::mark(Filling::new(format_args!("Chopsticks with {options}")), rules)
        .fill(include_str!("templates/chopsticks.h"))
}

/// What the sources for "Are" need.
fn counting(max_k: u64) -> Filling {
    Filling::new("Are (yukicoder 936)")
        .when("are", true)
        .when("number", true)
        .with("NUMBER", "wide")
        .with("MAX_K", max_k)
        .with("TERMS", RECURRENCE.len())
        .with("LETTERS", letters::numbers(RECURRENCE.into_iter()))
}

/// What `parts/wins.h` needs, and the other sources with a table in letters.
fn wins(keys: &Keys) -> Filling {
    let (rows, columns) = (keys.board.rows(), keys.board.columns());
    let bytes = keys.board.positions().div_ceil(8);
    sides(keys.board)
        .when("wide", rows < columns)
        .when("tall", rows > columns)
        .when("square", rows == columns)
        .with("LONG_SIDE", rows.max(columns))
        .when("folded", bytes > MOST_SET_BYTES)
        .with("SET_BYTES", bytes.min(MOST_SET_BYTES))
        .with("KEYS", keys.list.len())
        .with("LETTERS", letters::gaps(&keys.list))
}

/// What the sources with a binary table need.
fn paged(keys: &Keys, language: Language) -> Filling {
    let wide = keys.board.wide();
    let (lines, length) = (u64::from(wide.rows()), u64::from(wide.columns()));
    // The positions whose first line is full. No cell weighs more, nor one just past the board.
    let heaviest = wide.positions() * lines / (lines + length);
    let filling = sides(keys.board)
        // C would widen anything narrower than `int` at each step.
        .with("KEY", if wide.positions() <= 1 << 16 { "unsigned" } else { "unsigned long" })
        .with("WEIGHT", language.unsigned(heaviest))
        .with("LENGTH", language.unsigned(length));
    Pages::new(&keys.list, wide.positions(), keys.losing).mark(filling, language)
}

fn sides(board: Board) -> Filling {
    Filling::new(format_args!("Chomp up to {board}"))
        .with("ROWS", board.rows())
        .with("COLUMNS", board.columns())
        .with("LINES", board.wide().rows())
}

fn with_files(filling: Filling, language: Language, files: FileNames) -> Filling {
    // Python opens a standard stream by its number.
    let names = files.map(|(input, output)| (language.literal(input), language.literal(output)));
    let (input, output) = names.unwrap_or(("0".into(), "1".into()));
    filling.when("files", files.is_some()).with("INPUT", input).with("OUTPUT", output)
}
