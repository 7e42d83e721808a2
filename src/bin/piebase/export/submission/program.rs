//! The lines of a submission's program, and the blocks that they stand in.

use crate::export::{Filling, Language};
use crate::statement::{Axis, OutputField, Statement};

/// Formats the string that is labelled with the program's language, or else gives an empty one.
macro_rules! pick {
    ($program:expr, $($($language:ident)|+: $text:literal),+) => {
        match $program.language {
            $($($crate::export::Language::$language)|+ => format!($text),)+
            #[allow(unreachable_patterns, reason = "most name every language")]
            _ => String::new(),
        }
    };
}

/// Adds the line that `pick` formats, unless it is empty.
macro_rules! emit {
    ($program:expr, $($choices:tt)+) => {{
        let line = $crate::export::submission::program::pick!($program, $($choices)+);
        $program.add(&line)
    }};
}
pub(super) use {emit, pick};

/// What a branch or a loop does.
pub type Body<'a, 'b> = &'b dyn Fn(&mut Program<'a>);

pub struct Program<'a> {
    pub statement: &'a Statement,
    pub language: Language,
    /// It learns which helpers the lines call, so that the template keeps only those.
    pub filling: Filling,
    lines: Vec<String>,
    depth: usize,
}

impl<'a> Program<'a> {
    pub fn new(statement: &'a Statement, language: Language, filling: Filling) -> Self {
        Self { statement, language, filling, lines: Vec::new(), depth: 0 }
    }

    pub fn finish(self) -> Filling {
        self.filling.with("IMPORTS", "import sys").with("PROGRAM", self.lines.join("\n"))
    }

    pub fn uses(&mut self, helper: &'static str) {
        self.filling.conditions.push(helper);
    }

    pub fn add(&mut self, line: &str) {
        let indent = if self.language == Language::C { "  " } else { "    " };
        if !line.is_empty() {
            self.lines.push(indent.repeat(self.depth) + line);
        }
    }

    /// Fills and closes the block that the last line opened.
    pub fn within(&mut self, body: impl FnOnce(&mut Self)) {
        self.indented(body);
        emit!(self, C | Rust: "}}");
    }

    fn indented(&mut self, body: impl FnOnce(&mut Self)) {
        self.depth += 1;
        body(self);
        self.depth -= 1;
    }

    pub fn branch(&mut self, test: &str, body: impl Fn(&mut Self)) {
        self.choose(&[(test, &body)], None);
    }

    /// Does the first body whose test holds, or else `otherwise`.
    pub fn choose(&mut self, branches: &[(&str, Body<'a, '_>)], otherwise: Option<Body<'a, '_>>) {
        for (index, (test, body)) in branches.iter().enumerate() {
            match index {
                0 => emit!(self, C: "if ({test}) {{", Rust: "if {test} {{", Python: "if {test}:"),
                _ => emit!(self,
                    C: "}} else if ({test}) {{",
                    Rust: "}} else if {test} {{",
                    Python: "elif {test}:"),
            }
            self.indented(body);
        }
        if let Some(body) = otherwise {
            emit!(self, C | Rust: "}} else {{", Python: "else:");
            self.indented(body);
        }
        emit!(self, C | Rust: "}}");
    }

    /// Runs `index` over the rows or the columns of the board, from 0.
    pub fn each(&mut self, index: &str, axis: Axis, is_reversed: bool, body: impl Fn(&mut Self)) {
        let side = side(axis);
        match is_reversed {
            false => emit!(self,
                C: "for (int {index} = 0; {index} < {side}; {index}++) {{",
                Rust: "for {index} in 0..{side} {{",
                Python: "for {index} in range({side}):"),
            true => emit!(self,
                C: "for (int {index} = {side}; {index}--;) {{",
                Rust: "for {index} in (0..{side}).rev() {{",
                Python: "for {index} in reversed(range({side})):"),
        }
        self.within(body);
    }

    /// Ends the run as one on bad input, unless the test holds.
    pub fn need(&mut self, test: &str) {
        emit!(self, C: "need({test});", Rust: "need({test})?;", Python: "need({test})");
    }

    /// C prints as it goes, so it opens its file before that.
    pub fn start_output(&mut self) {
        if self.filling.conditions.contains(&"files") {
            emit!(self, C: "start_output();");
        }
    }

    /// Whether an output has the case's number.
    pub fn prints_number(&self) -> bool {
        self.statement.outputs().iter().any(|text| text.has(OutputField::Number))
    }
}

/// The variable that has the number of rows, or of columns.
pub fn side(axis: Axis) -> &'static str {
    axis.of(("m", "n"))
}
