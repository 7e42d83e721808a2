//! Makes source files that carry a table.

mod condition;
pub mod jury;
mod language;
mod program;
mod submission;
mod table;
mod template;
#[cfg(test)]
mod tests;

pub use language::{LANGUAGES, Language};
pub use table::keys::{Keys, admit};

use crate::base::text::words;
use condition::Condition::{self, *};
use piebase::chomp::Board;
use piebase::chopsticks::Rules;
use piebase::internal::RECURRENCE;
use std::cmp::Ordering;
use table::{letters, pages::Pages, replies};
use template::Filling;

/// A submission unpacks its table into a bit for each position. This holds those of 14 x 14.
const MOST_SET_BYTES: u64 = 8 << 20;

/// The names that a submission reads and writes, or `None` for the standard streams.
pub type FileNames<'a> = Option<(&'a str, &'a str)>;

/// Each source that it makes starts with a stamp, which has the command that makes it again.
pub struct Exporter {
    command: String,
}

impl Exporter {
    /// For a command with these options. A switch has an empty value.
    pub fn new<'a>(command: &str, options: impl Iterator<Item = (&'a str, String)>) -> Self {
        let spell = |(name, value): (&str, String)| match &*value {
            "" => format!(" {name}"),
            _ if value.starts_with('-') && name != "--" => {
                format!(" {name}={}", comment_word(&value))
            }
            _ => format!(" {name} {}", comment_word(&value)),
        };
        Self { command: command.to_owned() + &String::from_iter(options.map(spell)) }
    }

    pub fn library(&self, keys: &Keys, language: Language) -> String {
        match language {
            Language::C => self.paged(keys, language).fill(include_str!("templates/chomp.h")),
            Language::Rust => self.paged(keys, language).fill(include_str!("templates/chomp.rs")),
            Language::Python => {
                let filling =
                    self.wins(keys).when(Library, true).when(Outcome, true).when(Moves, true);
                filling.with("LIST", "Sequence").fill(include_str!("templates/chomp.py"))
            }
        }
    }

    /// The header for a rule set, which `options` choose.
    pub fn chopsticks(&self, rules: Rules, options: &str) -> String {
        replies::mark(self.stamped(&format!("Chopsticks with {options}")), rules)
            .fill(include_str!("templates/chopsticks.h"))
    }

    fn stamped(&self, title: &str) -> Filling {
        let (version, command) = (env!("CARGO_PKG_VERSION"), &self.command);
        let stamp = format!("{title}. Made by piebase {version} (MIT licence): piebase {command}");
        Filling::default().with("STAMP", stamp)
    }

    /// What the sources for "Are" need.
    fn counting(&self, max_k: u64) -> Filling {
        self.stamped("Are (yukicoder 936)")
            .when(Are, true)
            .when(Number, true)
            .with("NUMBER", "wide")
            .with("MAX_K", max_k)
            .with("TERMS", RECURRENCE.len())
            .with("LETTERS", letters::numbers(RECURRENCE.into_iter()))
    }

    /// What `parts/wins.h` needs, and the other sources with a table in letters.
    fn wins(&self, keys: &Keys) -> Filling {
        let (rows, columns) = (keys.board.rows(), keys.board.columns());
        let bytes = keys.board.positions().div_ceil(8);
        let form = match rows.cmp(&columns) {
            Ordering::Less => Wide,
            Ordering::Equal => Square,
            Ordering::Greater => Tall,
        };
        self.sides(keys.board)
            .when(form, true)
            .with("LONG_SIDE", rows.max(columns))
            .when(Folded, bytes > MOST_SET_BYTES)
            .with("SET_BYTES", bytes.min(MOST_SET_BYTES))
            .with("KEYS", keys.list.len())
            .with("LETTERS", letters::gaps(&keys.list))
    }

    /// What the sources with a binary table need.
    fn paged(&self, keys: &Keys, language: Language) -> Filling {
        let wide = keys.board.wide();
        let (lines, length) = (u64::from(wide.rows()), u64::from(wide.columns()));
        // The positions whose first line is full. No cell weighs more, nor one just past the board.
        let heaviest = wide.positions() * lines / (lines + length);
        // C would widen anything narrower than `int` at each step.
        let key = if wide.positions() <= 1 << 16 { "unsigned" } else { "unsigned long" };
        let filling = self.sides(keys.board).with("KEY", key);
        let filling = filling
            .with("WEIGHT", language.unsigned(heaviest))
            .with("LENGTH", language.unsigned(length));
        Pages::new(&keys.list, wide.positions(), keys.losing).mark(filling, language)
    }

    fn sides(&self, board: Board) -> Filling {
        self.stamped(&format!("Chomp up to {board}"))
            .with("ROWS", board.rows())
            .with("COLUMNS", board.columns())
            .with("LINES", board.wide().rows())
    }
}

/// A word for a shell, in ASCII and with nothing that could end a comment: no `*/`, no trigraph and
/// no line end. Nor has it a `:` or an `=`, since Python reads `coding:` in a file's first line.
fn comment_word(word: &str) -> String {
    let is_safe = |byte: &u8| byte.is_ascii_alphanumeric() || b" +,-._".contains(byte);
    if word.as_bytes().iter().all(is_safe) {
        return words::shell_word(word);
    }
    let spell =
        |byte: u8| if is_safe(&byte) { char::from(byte).into() } else { format!("\\x{byte:02x}") };
    format!("$'{}'", String::from_iter(word.bytes().map(spell)))
}
