//! The part of a submission that answers a case, as `Statement::write_answer` does.

use super::program::{Body, Program, emit, pick, side};
use crate::export::Language;
use crate::statement::{Axis, Coordinate, Grid, InputField, Listing, Notation};
use crate::statement::{OutputField, OutputText, Part};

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
            || statement.win.has(OutputField::Count)
            || statement.each.is_given();
        let is_won = if lists_moves {
            self.uses("moves");
            emit!(self, C: "piebase_move moves[PIEBASE_LINES];");
            emit!(self,
                C: "int count = piebase_winning_moves(rows, m, moves);",
                Rust: "let moves: Vec<_> = winning_moves(&rows)?.collect();",
                Python: "moves = winning_moves(rows)");
            pick!(self, C: "count", Rust: "!moves.is_empty()", Python: "moves")
        } else {
            self.uses("outcome");
            pick!(self,
                C: "!piebase_is_losing(rows, m)",
                Rust: "!is_losing(&rows)",
                Python: "not is_losing(rows)")
        };

        // With no winning move, one text may write what another does, and then serves for both.
        let is_like = |a: &OutputText, b: &OutputText| {
            lists_moves && !b.has_move() && a.is_like_at_count_0(b)
        };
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
        let count = &pick!(self, C: "count", Rust: "moves.len()", Python: "len(moves)");
        if statement.win.has_move() {
            emit!(self,
                C: "int row = moves->row, column = moves->column;",
                Rust: "let (row, column) = moves[0];",
                Python: "row, column = moves[0]");
        }
        self.print(&statement.win, count);
        if statement.each.is_given() {
            emit!(self,
                C: "for (int at = 0; at < count; at++) {{",
                Rust: "for &(row, column) in &moves {{",
                Python: "for row, column in moves:");
            self.within(|program| {
                emit!(program, C: "int row = moves[at].row, column = moves[at].column;");
                program.print(&statement.each, count);
            });
        }
    }

    fn print_loss(&mut self) {
        if self.statement.loss.has_move() {
            emit!(self,
                C: "int row = m;",
                Rust: "let row = rows.partition_point(|&cells| cells > 0);",
                Python: "row = m - rows.count(0)");
            emit!(self, C: "while (!rows[row - 1]) row--;");
            emit!(self,
                C: "int column = rows[row - 1];",
                Rust: "let column = rows[row - 1];",
                Python: "column = rows[row - 1]");
        }
        self.print(&self.statement.loss, "0");
    }

    /// The move is in `row` and `column`.
    fn print(&mut self, text: &OutputText, count: &str) {
        let statement = self.statement;
        let mut run = vec![Printed::Text(text.lead.clone())];
        for piece in &text.pieces {
            match piece.part {
                Part::Plain(ref plain) => run.push(Printed::Text(plain.clone())),
                Part::Field(OutputField::Count) => run.push(Printed::Number(count.into())),
                Part::Field(OutputField::Number) if statement.case.has(InputField::Number) => {
                    run.push(Printed::Number("k".into()))
                }
                Part::Field(OutputField::Number) if statement.has_many_cases() => {
                    run.push(Printed::Number("begun".into()))
                }
                Part::Field(OutputField::Number) => run.push(Printed::Text("1".into())),
                Part::Field(OutputField::Move(coordinate)) => {
                    run.push(Printed::Number(shown(coordinate)))
                }
                Part::Field(OutputField::Position(listing)) => {
                    self.print_run(&std::mem::take(&mut run));
                    self.print_position(listing);
                }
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
                emit!(self,
                    C: "int left = rows[i];",
                    Rust: "let mut left = rows[i];",
                    Python: "left = rows[i]")
            }
            Axis::Column => {
                emit!(self,
                    C: "int left = 0;",
                    Rust: "let mut left = rows.partition_point(|&cells| cells > i);",
                    Python: "left = sum(cells > i for cells in rows)");
                emit!(self, C: "while (left < m && rows[left] > i) left++;");
            }
        }
        let (along, across) = (axis.name(), axis.other().name());
        emit!(self,
            C: "if (i >= {along} - 1 && left >= {across}) left = {across} - 1;",
            Rust: "left = if i >= {along} - 1 {{ left.min({across} - 1) }} else {{ left }};",
            Python: "left = min(left, {across} - 1) if i >= {along} - 1 else left");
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
                    pick!(self, C: "%d", Rust: "{{}}", Python: "{{{number}}}")
                }
            };
        }
        if has_numbers {
            emit!(self,
                C: r#"printf("{format}"{numbers});"#,
                Rust: r#"out += &format!("{format}"{numbers});"#,
                Python: r#"out += f"{format}""#);
        } else if !format.is_empty() {
            emit!(self,
                C: r#"printf("{format}");"#,
                Rust: r#"out += "{format}";"#,
                Python: r#"out += "{format}""#);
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
