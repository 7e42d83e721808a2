//! Makes source files that carry a table.

pub mod jury;
mod language;
mod submission;
mod table;
mod template;

pub use language::{LANGUAGES, Language};
pub use table::keys::admit;

use crate::cli::Result;
use crate::cli::memory::Budget;
use crate::statement::Statement;
use crate::tablebase::Tablebase;
use piebase::chomp::Board;
use piebase::chopsticks::Rules;
use piebase::internal::RECURRENCE;
use table::{keys, letters, pages::Pages, replies};
use template::Filling;

/// The names that a submission reads and writes, or `None` for the standard streams.
pub type FileNames<'a> = Option<(&'a str, &'a str)>;

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Library,
    Submission { statement: &'a Statement, files: FileNames<'a> },
}

/// A submission's table is that of its statement's limits.
pub fn chomp(table: &Tablebase, language: Language, form: Form, budget: Budget) -> Result<String> {
    let filling = match (form, language) {
        (Form::Submission { statement, files }, _) => {
            let filling = with_files(wins(table, budget)?, language, files);
            submission::fill(filling, statement, language)
        }
        (Form::Library, Language::Python) => {
            wins(table, budget)?.when("lib", true).when("outcome", true).when("moves", true)
        }
        (Form::Library, _) => paged(table, language, budget)?,
    };
    Ok(filling.fill(match (language, form) {
        (Language::C, Form::Library) => include_str!("templates/chomp.h"),
        (Language::C, _) => include_str!("templates/submission.c"),
        (Language::Rust, Form::Library) => include_str!("templates/chomp.rs"),
        (Language::Rust, _) => include_str!("templates/submission.rs"),
        (Language::Python, Form::Library) => include_str!("templates/chomp.py"),
        (Language::Python, _) => include_str!("templates/submission.py"),
    }))
}

pub fn are(files: FileNames) -> String {
    with_files(counting(), Language::C, files).fill(include_str!("templates/are.c"))
}

/// The header for a rule set, which `options` chose.
pub fn chopsticks(rules: Rules, options: &str) -> String {
    replies::mark(Filling::new(format_args!("Chopsticks with {options}")), rules)
        .fill(include_str!("templates/chopsticks.h"))
}

/// What `parts/count.h` needs.
fn counting() -> Filling {
    Filling::new("Are (yukicoder 936)")
        .with("TERMS", RECURRENCE.len())
        .with("LETTERS", letters::numbers(&RECURRENCE))
}

/// What `parts/wins.h` needs, and the other sources with a table in letters.
fn wins(table: &Tablebase, budget: Budget) -> Result<Filling> {
    Ok(sides(table.board()).with("LETTERS", letters::gaps(&keys::losing(table, budget)?)))
}

/// What the sources with a binary table need.
fn paged(table: &Tablebase, language: Language, budget: Budget) -> Result<Filling> {
    let (wide, keys) = (table.board().wide(), keys::losing(table, budget)?);
    let (lines, length) = (u64::from(wide.rows()), u64::from(wide.columns()));
    // The positions whose first line is full. No cell weighs more, nor one just past the board.
    let heaviest = wide.positions() * lines / (lines + length);
    let filling = sides(table.board())
        // C would widen anything narrower than `int` at each step.
        .with("KEY", if wide.positions() <= 1 << 16 { "unsigned" } else { "unsigned long" })
        .with("WEIGHT", language.unsigned(heaviest))
        .with("LENGTH", language.unsigned(length));
    Ok(Pages::new(&keys, wide.positions(), table.losing_count()).mark(filling, language))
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
