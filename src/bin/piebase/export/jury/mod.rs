//! The sources that a judge system wants, for "Are" or for any statement of Chomp.

mod checker;
mod description;
pub mod latex;
mod validator;

use super::Condition::{Credit, Example, Shown};
use super::{Exporter, Filling, Keys, Language};
use crate::base::text::words;
use crate::statement::{Statement, file_limit};

/// What contestants read.
pub struct Text {
    pub title: String,
    pub credit: Option<&'static str>,
    pub latex: String,
}

pub struct Sources {
    pub solution: String,
    pub input_validator: String,
    pub checker: Checker,
}

impl Exporter {
    /// The `name` serves a statement that has no title. With neither, it is that of "Poisoned Pie".
    pub fn chomp_text(
        &self,
        statement: &Statement,
        name: Option<String>,
        example: Option<description::Example>,
    ) -> Text {
        let title = statement.title.clone().or(name);
        let credit = title.is_none().then_some("a Russian olympiad problem");
        let (title, (rows, columns)) = (title.unwrap_or("Poisoned Pie".into()), statement.limits);
        let filling = description::fill(
            self.stamped(&format!("Chomp up to {rows} x {columns}")),
            statement,
            example,
        );
        let filling = filling.when(Credit, credit.is_some()).with("TITLE", latex::title(&title));
        Text { title, credit, latex: filling.fill(include_str!("../templates/chomp.tex")) }
    }

    /// It explains one input, which `is_sample` 1 unless that would give a test away.
    pub fn are_text(&self, max_k: u64, is_sample: bool) -> Text {
        let start = if is_sample { "In sample $1$," } else { "Say that" };
        let filling = self.counting(max_k).when(Example, max_k > 0).with("EXAMPLE", start);
        let latex = filling.fill(include_str!("../templates/are.tex"));
        Text { title: "Are".into(), credit: Some("yukicoder No. 936"), latex }
    }

    pub fn chomp_sources(&self, statement: &Statement, keys: &Keys) -> Sources {
        Sources {
            solution: self.submission(statement, keys, Language::C, None),
            input_validator: validator::chomp(self.sides(keys.board), statement),
            checker: self.chomp_checker(statement, keys),
        }
    }

    pub fn are_sources(&self, max_k: u64) -> Sources {
        Sources {
            solution: self.are(None),
            input_validator: validator::source(self.counting(max_k), 0),
            checker: self.are_checker(max_k),
        }
    }

    pub fn chomp_checker(&self, statement: &Statement, keys: &Keys) -> Checker {
        let filling = checker::fill(self.wins(keys), statement);
        Checker::new(filling, statement.most_input_bytes(), statement.most_output_bytes())
    }

    pub fn are_checker(&self, max_k: u64) -> Checker {
        Checker::new(self.counting(max_k).when(Shown, true), 0, 0)
    }
}

/// One checker, which two conventions call.
pub struct Checker(Filling);

impl Checker {
    /// It reads no more of a file than `judge` does, if ours have up to so many bytes.
    fn new(filling: Filling, input_bytes: u64, output_bytes: u64) -> Self {
        let [input, output] = [input_bytes, output_bytes].map(file_limit);
        let size = words::size(output as f64).replace(".0", "");
        Self(
            filling
                .with("INPUT_LIMIT", input)
                .with("OUTPUT_LIMIT", output)
                .with("OUTPUT_SIZE", size),
        )
    }

    pub fn for_testlib(&self) -> String {
        self.0.fill(include_str!("../templates/testlib.c"))
    }

    pub fn for_kattis(&self) -> String {
        self.0.fill(include_str!("../templates/output_validator.c"))
    }
}
