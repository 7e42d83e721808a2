//! The sources that a judge system wants, for "Are" or for any statement of Chomp.

mod checker;
mod description;
pub mod latex;
mod validator;

use super::Condition::{Credit, Shown};
use super::{Exporter, Filling, Keys, Language};
use crate::base::text::words;
use crate::statement::{Statement, file_limit};

pub struct Sources {
    pub title: String,
    pub credit: Option<&'static str>,
    pub solution: String,
    /// What contestants read, in LaTeX.
    pub description: String,
    pub input_validator: String,
    pub checker: Checker,
}

impl Exporter {
    /// With no title, the statement is that of "Poisoned Pie".
    pub fn chomp_sources(
        &self,
        statement: &Statement,
        keys: &Keys,
        title: Option<String>,
        example: Option<description::Example>,
    ) -> Sources {
        let credit = title.is_none().then_some("a Russian olympiad problem");
        let title = title.unwrap_or("Poisoned Pie".into());
        let description = description::fill(self.sides(keys.board), statement, example)
            .when(Credit, credit.is_some())
            .with("TITLE", latex::title(&title));
        Sources {
            title,
            credit,
            solution: self.submission(statement, keys, Language::C, None),
            description: description.fill(include_str!("../templates/chomp.tex")),
            input_validator: validator::chomp(self.sides(keys.board), statement),
            checker: self.chomp_checker(statement, keys),
        }
    }

    pub fn are_sources(&self, max_k: u64) -> Sources {
        Sources {
            title: "Are".into(),
            credit: Some("yukicoder No. 936"),
            solution: self.are(None),
            description: self.counting(max_k).fill(include_str!("../templates/are.tex")),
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
