//! The lines of a generated program, and the blocks that they stand in.

use crate::export::{Condition, Filling, Language};
use crate::statement::{Axis, Statement};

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
        let line = $crate::export::program::pick!($program, $($choices)+);
        $program.add(&line)
    }};
}
pub(in crate::export) use {emit, pick};

/// What a branch or a loop does.
pub type Body<'a, 'b> = &'b dyn Fn(&mut Program<'a>);

pub struct Program<'a> {
    pub statement: &'a Statement,
    pub language: Language,
    /// The function with which C prints.
    pub printf: &'static str,
    /// The call that stands for printing the comma of a list, if there is one.
    pub comma: Option<&'static str>,
    /// The helpers that the lines call, so that the template keeps only those.
    used: Vec<Condition>,
    /// What [`fresh`](Self::fresh) has been asked for.
    names: Vec<&'static str>,
    lines: Vec<String>,
    depth: usize,
}

impl<'a> Program<'a> {
    pub fn new(statement: &'a Statement, language: Language, printf: &'static str) -> Self {
        let (used, names, lines) = Default::default();
        Self { statement, language, printf, comma: None, used, names, lines, depth: 0 }
    }

    pub fn finish(self, filling: Filling) -> Filling {
        let filling = filling.with("NUMBER", "int").with("PROGRAM", self.lines.join("\n"));
        self.used.into_iter().fold(filling, |filling, helper| filling.when(helper, true))
    }

    pub fn uses(&mut self, helpers: &[Condition]) {
        self.used.extend(helpers);
    }

    pub fn has_used(&self, helper: Condition) -> bool {
        self.used.contains(&helper)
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
        self.names.push(name);
        match self.names.iter().filter(|&&known| known == name).count() {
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

    /// The expression for the opposite of a test.
    pub fn not(&self, test: &str) -> String {
        pick!(self, C | Rust: "!{test}", Python: "not {test}")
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

    /// Does something in each round of such a loop but the last.
    pub fn unless_last(
        &mut self,
        index: &str,
        count: &str,
        is_reversed: bool,
        body: impl Fn(&mut Self),
    ) {
        let test =
            if is_reversed { format!("{index} > 0") } else { format!("{index} + 1 < {count}") };
        self.branch(&test, body);
    }

    /// The expression for how many of a list's lengths are over `floor`.
    pub fn height(&mut self, axis: Axis, floor: &str) -> String {
        let (list, count) = (list(axis), side(axis));
        self.uses(&[Condition::Height]);
        pick!(self,
            C: "height({list}, {count}, {floor})",
            Rust: "height(&{list}, {floor})",
            Python: "height({list}, {floor})")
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
