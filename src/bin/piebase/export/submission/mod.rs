//! Turns a statement into the source that reads its input and prints its output.
//!
//! A submission's template has the table and a few helpers, each kept only if it is used. The
//! program that calls them is written here, once for all three languages. For
//! `case {number} {rows}` and `win {number} W {column} {row}` on 3 x 100, its heart in Python is:
//!
//! ```text
//! k = number(0, 999999999)
//! rows = [number(0, 100) for _ in range(m)]
//! moves = winning_moves(rows)
//! if moves:
//!     row, column = moves[0]
//!     out += f"{k} W {column} {row}\n"
//! ```

mod printing;
mod program;
mod reading;

use super::{Filling, Language};
use crate::statement::{InputField, Statement};
use program::{Program, emit};

pub fn fill(filling: Filling, statement: &Statement, language: Language) -> Filling {
    let mut program = Program::new(statement, language, filling);
    if looks_for_last(statement) {
        program.uses("lookahead");
        emit!(program, C: "load();");
    }
    program.read(&statement.first);
    if statement.has_many_cases() {
        many_cases(&mut program);
    } else {
        program.read_case();
        program.read_end();
        program.start_output();
        program.print_answer();
    }
    program.finish()
}

/// Whether only `last` says where the cases end.
fn looks_for_last(statement: &Statement) -> bool {
    statement.has_many_cases()
        && statement.last.is_given()
        && !statement.first.has(InputField::Cases)
}

/// It takes any number of them, since a judge's data may pass what its problem says.
fn many_cases(program: &mut Program) {
    let statement = program.statement;
    let has_count = statement.first.has(InputField::Cases);
    let has_between = !statement.between.pieces.is_empty();
    let counts_for_output = program.prints_number() && !statement.case.has(InputField::Number);
    let keeps_count = has_count || has_between || counts_for_output;

    program.start_output();
    if keeps_count {
        emit!(program, C: "int begun = 0;", Rust: "let mut begun = 0;", Python: "begun = 0");
    }
    let goes_on = if has_count { "begun < cases".into() } else { program.has_more_than_last() };
    emit!(program,
        C: "while ({goes_on}) {{",
        Rust: "while {goes_on} {{",
        Python: "while {goes_on}:");
    program.within(|program| {
        if keeps_count {
            emit!(program, C: "begun++;", Rust: "begun += 1;", Python: "begun += 1");
        }
        if has_between {
            program.branch("begun > 1", |program| program.read(&statement.between));
        }
        program.read_case();
        program.print_answer();
    });
    program.read_end();
}
