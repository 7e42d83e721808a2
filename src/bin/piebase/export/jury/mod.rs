//! The sources that a judge system wants, for "Are" or for any statement of Chomp.

mod checker;
mod description;
pub mod latex;

use super::submission::{Program, Role};
use super::table::keys::Keys;
use super::{Filling, Language};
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

impl Sources {
    /// With no title, the statement is that of "Poisoned Pie".
    pub fn chomp(statement: &Statement, keys: &Keys, title: Option<String>) -> Self {
        let credit = title.is_none().then_some("a Russian olympiad problem");
        let title = title.unwrap_or("Poisoned Pie".into());
        let stamped = || super::sides(keys.board);
        let forms = [description::input(statement), description::output(statement)];
        let description = stamped()
            .when("credit", credit.is_some())
            .when("letters", !forms.iter().all(|form| form.is_ascii()))
            .with("TITLE", latex::title(&title))
            .with("INPUT_FORM", &forms[0])
            .with("OUTPUT_FORM", &forms[1]);
        let mut validator = Program::new(statement, Language::C, Role::Validator, stamped());
        validator.each_case(&|_| {});
        Self {
            title,
            credit,
            solution: super::submission(statement, keys, Language::C, None),
            description: description.fill(include_str!("../templates/chomp.tex")),
            input_validator: validate(validator.finish(), statement.most_input_bytes()),
            checker: Checker::chomp(statement, keys),
        }
    }

    pub fn are(max_k: u64) -> Self {
        let filling = || super::counting(max_k);
        Self {
            title: "Are".into(),
            credit: Some("yukicoder No. 936"),
            solution: super::are(None),
            description: filling().fill(include_str!("../templates/are.tex")),
            input_validator: validate(filling(), 0),
            checker: Checker::are(max_k),
        }
    }
}

fn validate(filling: Filling, input_bytes: u64) -> String {
    let filling = filling.with("INPUT_LIMIT", file_limit(input_bytes));
    filling.fill(include_str!("../templates/input_validator.c"))
}

/// One checker, which two conventions call.
pub struct Checker(Filling);

impl Checker {
    pub fn chomp(statement: &Statement, keys: &Keys) -> Self {
        let filling = checker::fill(super::wins(keys), statement);
        Self::new(filling, statement.most_input_bytes(), statement.most_output_bytes())
    }

    pub fn are(max_k: u64) -> Self {
        Self::new(super::counting(max_k).when("shown", true), 0, 0)
    }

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
