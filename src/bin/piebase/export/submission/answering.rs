//! The part of a program that answers a case, as `Statement::write_answer` does.

use super::program::{Body, Program, emit, pick};
use crate::statement::{Axis, OutputField, OutputText};

impl<'a> Program<'a> {
    pub(super) fn print_answer(&mut self) {
        let statement = self.statement;
        let is_won = self.solve(statement.win.has_move());
        if !self.needs_all_moves() && statement.prefer != Some(Axis::Column) {
            self.uses("first");
        }
        self.by_outcome(&is_won, &|program| program.print_win(), &|program, text| {
            if text.has_move() {
                let row = program.height(Axis::Row, "0");
                program.define("row", row);
                program.define("column", "rows[row - 1]");
            }
            program.print_output(text, "0");
        });
    }

    fn needs_all_moves(&self) -> bool {
        self.statement.win.has(OutputField::Count) || self.statement.each.is_given()
    }

    /// Returns the test of whether the case is won. If the statement needs its winning moves, or if
    /// `wants_moves`, they are then in `moves`, and in C their number is in `count`.
    pub fn solve(&mut self, wants_moves: bool) -> String {
        if !wants_moves && !self.needs_all_moves() {
            self.uses("outcome");
            return pick!(self,
                C: "!is_losing(rows, m)",
                Rust: "!is_losing(&rows)",
                Python: "not is_losing(rows)");
        }
        self.uses("moves");
        let most = self.statement.limits.0.min(self.statement.limits.1);
        emit!(self, C: "move moves[{most}];");
        emit!(self,
            C: "int count = winning_moves(rows, m, moves);",
            Rust: "let moves = winning_moves(&rows);",
            Python: "moves = winning_moves(rows)");
        pick!(self, C: "count", Rust: "!moves.is_empty()", Python: "moves")
    }

    /// Does `win`, or else `other` with the text of the case's outcome.
    pub fn by_outcome(
        &mut self,
        is_won: &str,
        win: Body<'a, '_>,
        other: &dyn Fn(&mut Self, &OutputText),
    ) {
        let statement = self.statement;
        // With no winning move, one text may write what another does, and then serves for both.
        let has_moves = self.holds("moves");
        let is_like = |a: &OutputText, b: &OutputText| !b.has_move() && a.is_like_at_count_0(b);
        // The empty board has no winning move, but it is no loss. So it may need no test of its own.
        let otherwise = if has_moves { &statement.loss } else { &statement.win };
        let has_empty = statement.empty.is_given() && !is_like(&statement.empty, otherwise);
        if has_moves && !has_empty && is_like(&statement.loss, &statement.win) {
            return win(self);
        }
        let empty: Body = &|program| other(program, &statement.empty);
        let empty = has_empty.then_some(("rows[0] == 0", empty));
        let branches: Vec<_> = empty.into_iter().chain([(is_won, win)]).collect();
        self.choose(&branches, Some(&|program| other(program, &statement.loss)));
    }

    /// The expression for the winning move that `prefer` wants, or else for the first.
    pub fn wanted(&self) -> String {
        match self.statement.prefer {
            Some(Axis::Column) => {
                pick!(self, C: "moves[count - 1]", Rust: "moves[moves.len() - 1]", Python: "moves[-1]")
            }
            _ => "moves[0]".into(),
        }
    }

    fn print_win(&mut self) {
        let statement = self.statement;
        let count = &pick!(self, C: "count", Rust: "moves.len()", Python: "len(moves)");
        if statement.win.has_move() {
            let wanted = self.wanted();
            emit!(self,
                C: "int row = {wanted}.row, column = {wanted}.column;",
                Rust: "let (row, column) = {wanted};",
                Python: "row, column = {wanted}");
        }
        self.print_output(&statement.win, count);
        if statement.each.is_given() {
            emit!(self,
                C: "for (int at = 0; at < count; at++) {{",
                Rust: "for &(row, column) in &moves {{",
                Python: "for row, column in moves:");
            self.within(|program| {
                emit!(program, C: "int row = moves[at].row, column = moves[at].column;");
                program.print_output(&statement.each, count);
            });
        }
    }
}
