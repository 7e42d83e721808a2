//! Fills in a template: a working source file with named marks in it.
//!
//! | in a template | in the export |
//! | --- | --- |
//! | the word `EXPORT_NAME` | the value of the mark `NAME` |
//! | the comment `export: put NAME`, alone | that value's lines |
//! | a line that ends with the comment `export: include` | the part that the line names in quotes, filled in too |
//! | a line that ends with the comment `export: if NAME` | the line, if that [`Condition`] holds |
//! | that comment alone, up to its `export: end` | the lines between, if it holds |
//!
//! `unless` is the opposite of `if`. `Sample` never holds: it guards the lines with which a template
//! compiles as it stands. Any mistake is a panic, and a test fills every line of every template.

use super::condition::{Condition, NAMES};
use std::fmt::Display;

/// The files with these names in `templates`, each with its name.
macro_rules! parts {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("templates/", $name)))),*]
    };
}

#[rustfmt::skip]
const PARTS: &[(&str, &str)] = parts![
    "chomp.py", "parts/answer.h", "parts/are_input.h", "parts/count.h", "parts/file.h",
    "parts/flash.h", "parts/height.h", "parts/io.h", "parts/judge.h", "parts/letters.py",
    "parts/letters.rs", "parts/output.h", "parts/printing.h", "parts/reading.h", "parts/wins.h",
    "parts/words.py", "parts/words.rs",
];

const MARK: &str = "EXPORT_";
const DIRECTIVE: &str = "export:";

/// What a template is filled with.
#[derive(Default)]
pub struct Filling {
    /// A value may have several lines.
    values: Vec<(&'static str, String)>,
    conditions: Vec<Condition>,
}

impl Filling {
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    pub fn when(mut self, condition: Condition, holds: bool) -> Self {
        self.conditions.extend(holds.then_some(condition));
        self
    }

    fn holds(&self, name: &str) -> bool {
        assert!(NAMES.contains(&name) || name == "Sample", "`{name}` is no condition");
        self.conditions.iter().any(|condition| format!("{condition:?}") == name)
    }

    pub fn fill(&self, template: &str) -> String {
        let mut source = String::new();
        self.expand(template, &mut source);
        source.truncate(source.trim_end().len());
        source + "\n"
    }

    fn expand(&self, template: &str, source: &mut String) {
        // For each block that is open, whether it holds.
        let mut blocks: Vec<bool> = Vec::new();
        for line in template.lines() {
            let is_wanted = !blocks.contains(&false);
            let (code, directive) = split(line);
            match directive[..] {
                [] | ["include"] | ["put", _] if !is_wanted => {}
                [] => self.copy(line, source),
                ["include"] => {
                    let name = code.split('"').nth(1);
                    let part = PARTS.iter().find(|part| Some(part.0) == name).expect(line);
                    self.expand(part.1, source);
                }
                ["put", name] => self.copy(&format!("{code}{MARK}{name}"), source),
                [test @ ("if" | "unless"), name] => {
                    let holds = self.holds(name) == (test == "if");
                    if code.trim().is_empty() {
                        blocks.push(holds);
                    } else if is_wanted && holds {
                        self.copy(code.trim_end(), source);
                    }
                }
                ["end"] if code.trim().is_empty() && blocks.pop().is_some() => {}
                _ => panic!("`{line}` is no directive, or is out of place"),
            }
        }
        assert!(blocks.is_empty(), "a block has no end");
    }

    /// Values are never searched for marks, so they may hold any text.
    fn copy(&self, line: &str, source: &mut String) {
        let indent = &line[..line.len() - line.trim_start().len()];
        let mut pieces = line.split(MARK);
        source.extend(pieces.next());
        for piece in pieces {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_uppercase() || c == '_');
            let name = &piece[..piece.len() - rest.len()];
            let (_, value) = self.values.iter().find(|(known, _)| *known == name).expect(name);
            let mut lines = value.split('\n');
            source.extend(lines.next());
            source.extend(lines.flat_map(|line| ["\n", indent, line]).chain([rest]));
        }
        source.push('\n');
    }
}

/// What stands before a line's directive, and the words of that if it has one.
fn split(line: &str) -> (&str, Vec<&str>) {
    let Some((code, directive)) = line.split_once(DIRECTIVE) else { return (line, Vec::new()) };
    let words = directive.trim_end_matches("*/").trim().split(' ');
    (code.trim_end().trim_end_matches(['/', '*', '#', '%']), words.collect())
}

/// The elements of an array, with as many to a line as fit in `width` characters.
pub fn list(items: impl IntoIterator<Item = impl Display>, width: usize) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for item in items {
        let item = format!("{item},");
        if !text.is_empty() && text.len() - line_start + item.len() > width {
            text.push('\n');
            line_start = text.len();
        }
        text += &item;
    }
    text
}
