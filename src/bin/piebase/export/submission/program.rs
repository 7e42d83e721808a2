//! The lines of a generated program, and the blocks that they stand in.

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
        let line = $crate::export::submission::pick!($program, $($choices)+);
        $program.add(&line)
    }};
}
pub(in crate::export) use {emit, pick};

/// What a branch or a loop does.
pub type Body<'a, 'b> = &'b dyn Fn(&mut Program<'a>);

/// Why a program reads a statement's input. The jury's two are in C.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Submission,
    Checker,
    Validator,
}

pub struct Program<'a> {
    pub statement: &'a Statement,
    pub language: Language,
    pub role: Role,
    pub is_reading_output: bool,
    /// It learns which helpers the lines call, so that the template keeps only those.
    filling: Filling,
    lines: Vec<String>,
    depth: usize,
}

impl<'a> Program<'a> {
    pub fn new(statement: &'a Statement, language: Language, role: Role, filling: Filling) -> Self {
        Self {
            statement,
            language,
            role,
            is_reading_output: false,
            filling,
            lines: Vec::new(),
            depth: 0,
        }
    }

    pub fn finish(self) -> Filling {
        self.filling.with("NUMBER", "int").with("PROGRAM", self.lines.join("\n"))
    }

    pub fn uses(&mut self, helper: &'static str) {
        self.filling.conditions.push(helper);
    }

    pub fn holds(&self, condition: &str) -> bool {
        self.filling.conditions.contains(&condition)
    }

    pub fn add(&mut self, line: &str) {
        let indent = if self.language == Language::C { "  " } else { "    " };
        if !line.is_empty() {
            self.lines.push(indent.repeat(self.depth) + line);
        }
    }

    pub fn define(&mut self, name: &str, value: impl std::fmt::Display) {
        emit!(self, C: "int {name} = {value};", Rust: "let {name} = {value};", Python: "{name} = {value}");
    }

    /// A name for a variable that one text may need several of: `kept`, and then `kept2`.
    pub fn fresh(&mut self, name: &'static str) -> String {
        self.uses(name);
        match self.filling.conditions.iter().filter(|&&known| known == name).count() {
            1 => name.into(),
            count => format!("{name}{count}"),
        }
    }

    /// The expression that is `yes` if the test holds, and else `no`.
    pub fn either(&self, test: &str, yes: &str, no: &str) -> String {
        pick!(self,
            C: "{test} ? {yes} : {no}",
            Rust: "if {test} {{ {yes} }} else {{ {no} }}",
            Python: "{yes} if {test} else {no}")
    }

    pub fn run(&mut self, statement: &str) {
        emit!(self, C | Rust: "{statement};", Python: "{statement}");
    }

    /// Ends the run as one on bad input, unless the test holds.
    pub fn need(&mut self, test: &str) {
        self.run(&format!("need({test})"));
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

    /// Runs `index` over the numbers below `count`.
    pub fn each(&mut self, index: &str, count: &str, is_reversed: bool, body: impl Fn(&mut Self)) {
        match is_reversed {
            false => emit!(self,
                C: "for (int {index} = 0; {index} < {count}; {index}++) {{",
                Rust: "for {index} in 0..{count} {{",
                Python: "for {index} in range({count}):"),
            true => emit!(self,
                C: "for (int {index} = {count}; {index}--;) {{",
                Rust: "for {index} in (0..{count}).rev() {{",
                Python: "for {index} in reversed(range({count})):"),
        }
        self.within(body);
    }

    /// The expression for how many of a list's lengths are over `floor`.
    pub fn height(&mut self, axis: Axis, floor: &str) -> String {
        let (list, count) = (list(axis), side(axis));
        self.uses("height");
        pick!(self,
            C: "height({list}, {count}, {floor})",
            Rust: "height(&{list}, {floor})",
            Python: "height({list}, {floor})")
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

/// The variable that has the lengths of the rows, or of the columns.
pub fn list(axis: Axis) -> &'static str {
    axis.of(("rows", "columns"))
}
