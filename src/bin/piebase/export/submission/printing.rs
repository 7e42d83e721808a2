//! The part of a submission that answers a case, as `Statement::write_answer` does.

use super::program::{Body, Program, emit, pick, side};
use crate::export::Language;
use crate::statement::{Axis, Coordinate, Field, Grid, KeyText, Listing, Notation, Part};

/// What one call prints.
enum Printed {
    Text(String),
    /// An expression.
    Number(String),
}

impl Program<'_> {
    pub fn print_answer(&mut self) {
        let statement = self.statement;
        let lists_moves = statement.win.has_move()
            || statement.win.has(Field::Count)
            || statement.each.is_given();
        let is_won = if lists_moves {
            self.uses("moves");
            emit!(self, "piebase_move moves[PIEBASE_LINES];", "", "");
            emit!(
                self,
                "int count = piebase_winning_moves(rows, m, moves);",
                "let moves: Vec<_> = winning_moves(&rows)?.collect();",
                "moves = winning_moves(rows)"
            );
            pick!(self, "count", "!moves.is_empty()", "moves")
        } else {
            self.uses("outcome");
            pick!(self, "!piebase_is_losing(rows, m)", "!is_losing(&rows)", "not is_losing(rows)")
        };

        // With no winning move, one text may write what another does, and then serves for both.
        let is_like =
            |a: &KeyText, b: &KeyText| lists_moves && !b.has_move() && a.is_like_at_count_0(b);
        let has_empty = statement.empty.is_given() && !is_like(&statement.empty, &statement.loss);
        if !has_empty && is_like(&statement.loss, &statement.win) {
            return self.print_win();
        }
        let empty: Body = &|program| program.print(&statement.empty, "0");
        let empty = has_empty.then_some(("rows[0] == 0", empty));
        let win: Body = &|program| program.print_win();
        let branches: Vec<_> = empty.into_iter().chain([(&*is_won, win)]).collect();
        self.choose(&branches, Some(&|program| program.print_loss()));
    }

    fn print_win(&mut self) {
        let statement = self.statement;
        let count = &pick!(self, "count", "moves.len()", "len(moves)");
        if statement.win.has_move() {
            emit!(
                self,
                "int row = moves->row, column = moves->column;",
                "let (row, column) = moves[0];",
                "row, column = moves[0]"
            );
        }
        self.print(&statement.win, count);
        if statement.each.is_given() {
            emit!(
                self,
                "for (int at = 0; at < count; at++) {{",
                "for &(row, column) in &moves {{",
                "for row, column in moves:"
            );
            self.within(|program| {
                emit!(program, "int row = moves[at].row, column = moves[at].column;", "", "");
                program.print(&statement.each, count);
            });
        }
    }

    fn print_loss(&mut self) {
        if self.statement.loss.has_move() {
            emit!(
                self,
                "int row = m;",
                "let row = rows.partition_point(|&cells| cells > 0);",
                "row = m - rows.count(0)"
            );
            emit!(self, "while (!rows[row - 1]) row--;", "", "");
            emit!(
                self,
                "int column = rows[row - 1];",
                "let column = rows[row - 1];",
                "column = rows[row - 1]"
            );
        }
        self.print(&self.statement.loss, "0");
    }

    /// The move is in `row` and `column`.
    fn print(&mut self, text: &KeyText, count: &str) {
        let statement = self.statement;
        let mut run = vec![Printed::Text(text.lead.clone())];
        for piece in &text.pieces {
            match piece.part {
                Part::Plain(ref plain) => run.push(Printed::Text(plain.clone())),
                Part::Field(Field::Count) => run.push(Printed::Number(count.into())),
                Part::Field(Field::Number) if statement.case.has(Field::Number) => {
                    run.push(Printed::Number("k".into()))
                }
                Part::Field(Field::Number) if statement.has_many_cases() => {
                    run.push(Printed::Number("begun".into()))
                }
                Part::Field(Field::Number) => run.push(Printed::Text("1".into())),
                Part::Field(Field::Move(coordinate)) => {
                    run.push(Printed::Number(shown(coordinate)))
                }
                Part::Field(Field::Position(listing)) => {
                    self.print_run(&std::mem::take(&mut run));
                    self.print_position(listing);
                }
                Part::Field(Field::Cases | Field::Side(_)) => unreachable!("only inputs have it"),
            }
            run.push(Printed::Text(piece.blanks.clone()));
        }
        self.print_run(&run);
    }

    /// What the move leaves.
    fn print_position(&mut self, listing: Listing) {
        self.each("i", listing.axis, listing.is_reversed, |program| {
            program.find_length_left(listing.axis);
            match listing.notation {
                Notation::Grid(grid) => program.print_grid_row(grid),
                _ => program.print_run(&[Printed::Number("left".into())]),
            }
            program.print_unless_last("i", listing.axis, listing.is_reversed, listing.separator());
        });
    }

    /// Sets `left` to what the move leaves of the row or column `i`.
    fn find_length_left(&mut self, axis: Axis) {
        match axis {
            Axis::Row => {
                emit!(self, "int left = rows[i];", "let mut left = rows[i];", "left = rows[i]")
            }
            Axis::Column => {
                emit!(
                    self,
                    "int left = 0;",
                    "let mut left = rows.partition_point(|&cells| cells > i);",
                    "left = sum(cells > i for cells in rows)"
                );
                emit!(self, "while (left < m && rows[left] > i) left++;", "", "");
            }
        }
        let (along, across) = (axis.name(), axis.other().name());
        emit!(
            self,
            "if (i >= {along} - 1 && left >= {across}) left = {across} - 1;",
            "left = if i >= {along} - 1 {{ left.min({across} - 1) }} else {{ left }};",
            "left = min(left, {across} - 1) if i >= {along} - 1 else left"
        );
    }

    fn print_grid_row(&mut self, grid: Grid) {
        self.each("j", Axis::Column, grid.is_mirrored, |program| {
            let print =
                |letter: char| move |program: &mut Self| program.print_text(&letter.to_string());
            let branches: [(&str, Body); 2] =
                [("j >= left", &print(grid.eaten)), ("i + j > 0", &print(grid.cell))];
            program.choose(&branches, Some(&print(grid.poison)));
            let separator = if grid.is_spaced { " " } else { "" };
            program.print_unless_last("j", Axis::Column, grid.is_mirrored, separator);
        });
    }

    fn print_unless_last(&mut self, index: &str, axis: Axis, is_reversed: bool, text: &str) {
        let test = if is_reversed {
            format!("{index} > 0")
        } else {
            format!("{index} < {} - 1", side(axis))
        };
        if !text.is_empty() {
            self.branch(&test, |program| program.print_text(text));
        }
    }

    fn print_text(&mut self, text: &str) {
        self.print_run(&[Printed::Text(text.into())]);
    }

    fn print_run(&mut self, run: &[Printed]) {
        let has_numbers = run.iter().any(|printed| matches!(printed, Printed::Number(_)));
        let (mut format, mut numbers) = (String::new(), String::new());
        for printed in run {
            format += &match printed {
                Printed::Text(text) => match self.language {
                    Language::C => self.language.escape(&text.replace('%', "%%")),
                    _ if has_numbers => {
                        self.language.escape(&text.replace('{', "{{").replace('}', "}}"))
                    }
                    _ => self.language.escape(text),
                },
                Printed::Number(number) => {
                    numbers += &format!(", {number}");
                    pick!(self, "%d", "{{}}", "{{{number}}}")
                }
            };
        }
        if has_numbers {
            emit!(
                self,
                r#"printf("{format}"{numbers});"#,
                r#"out += &format!("{format}"{numbers});"#,
                r#"out += f"{format}""#
            );
        } else if !format.is_empty() {
            emit!(self, r#"printf("{format}");"#, r#"out += "{format}";"#, r#"out += "{format}""#);
        }
    }
}

/// The expression for half of a move, as the statement counts it.
fn shown(Coordinate { axis, is_reversed, is_from_0 }: Coordinate) -> String {
    let (side, counted) = (side(axis), axis.name());
    match (is_reversed, is_from_0) {
        (false, false) => counted.into(),
        (false, true) => format!("{counted} - 1"),
        (true, false) => format!("{side} + 1 - {counted}"),
        (true, true) => format!("{side} - {counted}"),
    }
}
