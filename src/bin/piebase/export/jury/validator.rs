//! An input validator: it prints what it has read, and the input must be just those bytes.

use crate::export::program::printing::{self, Printed};
use crate::export::program::{Program, input::Input, side};
use crate::export::{Filling, Language};
use crate::statement::{InputField, InputText, Statement, file_limit};

pub fn chomp(filling: Filling, statement: &Statement) -> String {
    let mut program = Program::new(statement, Language::C, "print");
    let input = Input { is_strict: true, least_cases: 1, ..Input::default() };
    Input { after_text: Some(echo), ..input }.write(&mut program);
    source(program.finish(filling), statement.most_input_bytes())
}

pub fn source(filling: Filling, input_bytes: u64) -> String {
    let filling = filling.with("INPUT_LIMIT", file_limit(input_bytes));
    filling.fill(include_str!("../templates/input_validator.c"))
}

fn echo(program: &mut Program, text: &InputText) {
    let has_many = program.statement.has_many_cases();
    printing::print(program, text, false, |field| match field {
        InputField::Cases => Printed::Number(if has_many { "cases" } else { "1" }.into()),
        InputField::Number => Printed::Number(if has_many { "begun" } else { "1" }.into()),
        InputField::Side(axis) => Printed::Number(side(axis).into()),
        InputField::Position(listing) => Printed::Position(listing),
    });
}
