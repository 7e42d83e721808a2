//! The lines of a submission's program, and the blocks that they stand in.

use crate::export::{Filling, Language};
use crate::statement::{Axis, Field, Statement};

/// Formats one of three strings: that for C, for Rust or for Python.
macro_rules! pick {
    ($program:expr, $c:literal, $rust:literal, $python:literal $(,)?) => {
        match $program.language {
            $crate::export::Language::C => format!($c),
            $crate::export::Language::Rust => format!($rust),
            $crate::export::Language::Python => format!($python),
        }
    };
}

/// Adds the line that `pick` formats, unless it is empty.
macro_rules! emit {
    ($program:expr, $($lines:literal),+ $(,)?) => {{
        let line = $crate::export::submission::program::pick!($program, $($lines),+);
        $program.add(&line)
    }};
}
pub(super) use {emit, pick};

/// What a branch or a loop does.
pub type Body<'a, 'b> = &'b dyn Fn(&mut Program<'a>);

pub struct Program<'a> {
    pub statement: &'a Statement,
    pub language: Language,
    has_files: bool,
    lines: Vec<String>,
    depth: usize,
    /// The conditions under which the template keeps what the lines call.
    helpers: Vec<&'static str>,
    marks: Vec<(&'static str, String)>,
}

impl<'a> Program<'a> {
    pub fn new(statement: &'a Statement, language: Language, has_files: bool) -> Self {
        let (lines, helpers, marks) = Default::default();
        Self { statement, language, has_files, lines, depth: 0, helpers, marks }
    }

    pub fn finish(self, filling: Filling) -> Filling {
        let filling = self.helpers.into_iter().fold(filling, |it, helper| it.when(helper, true));
        let filling =
            self.marks.into_iter().fold(filling, |it, (name, value)| it.with(name, value));
        filling.with("IMPORTS", "import sys").with("PROGRAM", self.lines.join("\n"))
    }

    pub fn uses(&mut self, helper: &'static str) {
        self.helpers.push(helper);
    }

    /// Gives a helper's mark its value.
    pub fn mark(&mut self, name: &'static str, value: String) {
        self.marks.push((name, value));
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
        emit!(self, "}}", "}}", "");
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
                0 => emit!(self, "if ({test}) {{", "if {test} {{", "if {test}:"),
                _ => emit!(self, "}} else if ({test}) {{", "}} else if {test} {{", "elif {test}:"),
            }
            self.indented(body);
        }
        if let Some(body) = otherwise {
            emit!(self, "}} else {{", "}} else {{", "else:");
            self.indented(body);
        }
        emit!(self, "}}", "}}", "");
    }

    /// Runs `index` over the rows or the columns of the board, from 0.
    pub fn each(&mut self, index: &str, axis: Axis, is_reversed: bool, body: impl Fn(&mut Self)) {
        let side = side(axis);
        match is_reversed {
            false => emit!(
                self,
                "for (int {index} = 0; {index} < {side}; {index}++) {{",
                "for {index} in 0..{side} {{",
                "for {index} in range({side}):"
            ),
            true => emit!(
                self,
                "for (int {index} = {side}; {index}--;) {{",
                "for {index} in (0..{side}).rev() {{",
                "for {index} in reversed(range({side})):"
            ),
        }
        self.within(body);
    }

    /// Ends the run as one on bad input, unless the test holds.
    pub fn need(&mut self, test: &str) {
        emit!(self, "need({test});", "need({test})?;", "need({test})");
    }

    /// C prints as it goes, so it opens its file before that.
    pub fn start_output(&mut self) {
        if self.has_files {
            emit!(self, "start_output();", "", "");
        }
    }

    /// Whether an output has the case's number.
    pub fn prints_number(&self) -> bool {
        self.statement.outputs().iter().any(|text| text.has(Field::Number))
    }
}

/// The variable that has the number of rows, or of columns.
pub fn side(axis: Axis) -> &'static str {
    axis.of(("m", "n"))
}
