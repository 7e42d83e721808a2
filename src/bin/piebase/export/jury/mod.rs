//! The sources that a judge system wants for "Poisoned Pie" or "Are".

pub mod plain_text;

use crate::cli::{Result, memory::Budget};
use crate::export::{self, Filling, Form, Language};
use crate::statement::Statement;
use crate::tablebase::Tablebase;
use piebase::internal::contest::INPUT_LIMIT;

pub struct Sources {
    pub name: &'static str,
    pub credit: &'static str,
    pub solution: String,
    /// The template of what contestants read, in LaTeX.
    description: &'static str,
    filling: Filling,
}

impl Sources {
    pub fn pie(table: &Tablebase, budget: Budget) -> Result<Self> {
        let statement =
            &Statement::poisoned_pie(Some((table.board().rows(), table.board().columns())));
        let form = Form::Submission { statement, files: None };
        Ok(Self {
            name: "Poisoned Pie",
            credit: "a Russian olympiad problem",
            solution: export::chomp(table, Language::C, form, budget)?,
            description: include_str!("../templates/pie.tex"),
            filling: judging(export::wins(table, budget)?.when("pie", true).when("moves", true)),
        })
    }

    pub fn are(max_k: u64) -> Self {
        Self {
            name: "Are",
            credit: "yukicoder No. 936",
            solution: export::are(None),
            description: include_str!("../templates/are.tex"),
            filling: judging(export::counting().when("are", true).with("MAX_K", max_k)),
        }
    }

    pub fn description(&self) -> String {
        self.filling.fill(self.description)
    }

    pub fn input_validator(&self) -> String {
        self.filling.fill(include_str!("../templates/input_validator.c"))
    }

    /// For testlib's conventions.
    pub fn checker(&self) -> String {
        self.filling.fill(include_str!("../templates/testlib.c"))
    }

    /// For Kattis's conventions.
    pub fn output_validator(&self) -> String {
        self.filling.fill(include_str!("../templates/output_validator.c"))
    }
}

fn judging(filling: Filling) -> Filling {
    filling.with("LIMIT", INPUT_LIMIT)
}
