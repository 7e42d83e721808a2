//! Fills in a template: a working source file with named marks in it.
//!
//! | in a template | in the export |
//! | --- | --- |
//! | the word `EXPORT_NAME` | the value of the mark `NAME` |
//! | the comment `export: put NAME`, alone | that value's lines |
//! | a line with a part's name in quotes, as `#include "parts/io.h"` | that part, filled in too |
//! | a line that ends with the comment `export: if NAME` | the line, if `NAME` holds |
//! | that comment alone, up to its `export: end` | the lines between, if `NAME` holds |
//!
//! `unless` is the opposite of `if`. `sample` never holds: it guards the lines with which a template
//! compiles as it stands.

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
const DIRECTIVE: &str = " export: ";

/// What a template is filled with.
pub struct Filling {
    /// A value may have several lines.
    values: Vec<(&'static str, String)>,
    pub conditions: Vec<&'static str>,
}

impl Filling {
    /// Gives `STAMP` this title and our version.
    pub fn new(title: impl Display) -> Self {
        let stamp =
            format!("{title}. Made by piebase {} (MIT licence).", env!("CARGO_PKG_VERSION"));
        Self { values: vec![("STAMP", stamp)], conditions: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    pub fn when(mut self, name: &'static str, holds: bool) -> Self {
        self.conditions.extend(holds.then_some(name));
        self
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
            let Some((before, directive)) = line.split_once(DIRECTIVE) else {
                if is_wanted {
                    self.copy(line, source);
                }
                continue;
            };
            let before = before.trim_end_matches(['/', '*', '#', '%']);
            let directive = directive.trim_end_matches(" */");
            let holds = match directive.split_once(' ').unwrap_or((directive, "")) {
                ("if", name) => self.conditions.contains(&name),
                ("unless", name) => !self.conditions.contains(&name),
                ("put", name) => {
                    if is_wanted {
                        self.copy(&format!("{before}{MARK}{name}"), source);
                    }
                    continue;
                }
                _ => {
                    blocks.pop().expect("a block ends");
                    continue;
                }
            };
            match before.trim_end() {
                "" => blocks.push(holds),
                code if is_wanted && holds => self.copy(code, source),
                _ => {}
            }
        }
    }

    /// Values are never searched for marks, so they may hold any text.
    fn copy(&self, line: &str, source: &mut String) {
        let quoted = line.split('"').nth(1);
        if let Some((_, part)) = PARTS.iter().find(|it| Some(it.0) == quoted) {
            return self.expand(part, source);
        }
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
