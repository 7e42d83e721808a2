//! A submission: it answers each case as `Statement::write_answer` does.

use super::Condition::{Files, FirstMove, Moves, Words};
use super::program::{Body, Program, emit, input::Input, outcome, pick, printing::print_output};
use super::{Exporter, FileNames, Filling, Keys, Language};
use crate::statement::{Axis, Statement};

impl Exporter {
    /// The keys are those of the statement's limits.
    pub fn submission(
        &self,
        statement: &Statement,
        keys: &Keys,
        language: Language,
        files: FileNames,
    ) -> String {
        let mut program = Program::new(statement, language, "printf");
        // C prints as it goes, so it opens its file first.
        let open: Body = &|program| emit!(program, C: "start_output();");
        let (before_answers, answer) = (files.map(|_| open), Some(&print_answer as Body));
        Input { before_answers, answer, ..Input::default() }.write(&mut program);
        let answer = if program.has_used(Moves) { "Vec<(usize, usize)>" } else { "bool" };
        let deque = if program.has_used(Words) { "" } else { "\nfrom collections import deque" };
        let filling = program.finish(with_files(self.wins(keys), language, files));
        let filling = filling.with("ANSWER", answer).with("LIST", "list");
        filling.with("IMPORTS", format_args!("import sys{deque}")).fill(match language {
            Language::C => include_str!("templates/submission.c"),
            Language::Rust => include_str!("templates/submission.rs"),
            Language::Python => include_str!("templates/submission.py"),
        })
    }

    pub fn are(&self, files: FileNames) -> String {
        with_files(self.counting(u64::MAX), Language::C, files)
            .fill(include_str!("templates/are.c"))
    }
}

fn with_files(filling: Filling, language: Language, files: FileNames) -> Filling {
    // Python opens a standard stream by its number.
    let names = files.map(|(input, output)| (language.literal(input), language.literal(output)));
    let (input, output) = names.unwrap_or(("0".into(), "1".into()));
    filling.when(Files, files.is_some()).with("INPUT", input).with("OUTPUT", output)
}

fn print_answer(program: &mut Program) {
    let statement = program.statement;
    let is_won = outcome::solve(program, statement.win.has_move());
    if !statement.needs_all_moves() && statement.prefer != Some(Axis::Column) {
        program.uses(&[FirstMove]);
    }
    outcome::branch(program, &is_won, &print_win, &|program, text| {
        if text.has_move() {
            let row = program.height(Axis::Row, "0");
            program.define("row", row);
            program.define("column", "rows[row - 1]");
        }
        print_output(program, text, "0");
    });
}

fn print_win(program: &mut Program) {
    let Statement { win, each, .. } = program.statement;
    let count = &pick!(program, C: "count", Rust: "moves.len()", Python: "len(moves)");
    if win.has_move() {
        let wanted = outcome::wanted(program);
        emit!(program,
            C: "int row = {wanted}.row, column = {wanted}.column;",
            Rust: "let (row, column) = {wanted};",
            Python: "row, column = {wanted}");
    }
    print_output(program, win, count);
    if each.is_given() {
        emit!(program,
            C: "for (int at = 0; at < count; at++) {{",
            Rust: "for &(row, column) in &moves {{",
            Python: "for row, column in moves:");
        program.within(|program| {
            emit!(program, C: "int row = moves[at].row, column = moves[at].column;");
            print_output(program, each, count);
        });
    }
}
