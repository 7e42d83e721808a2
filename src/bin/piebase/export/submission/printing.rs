//! The part of a program that prints a text, as `statement/write.rs` does.

use super::program::{Program, Role, emit, pick, side};
use crate::export::Language;
use crate::statement::{Axis, Field, Grid, InputField, InputText, KeyText, Listing};
use crate::statement::{OutputField, OutputText, Part, Size};

/// What stands for a piece.
enum Printed {
    Text(String),
    /// An expression.
    Number(String),
}

impl Program<'_> {
    /// The move is in `row` and `column`, and `count` is the expression for `{count}`.
    pub fn print_output(&mut self, text: &OutputText, count: &str) {
        let number = self.case_number();
        self.print(text, true, |field| match field {
            OutputField::Number => number.clone(),
            OutputField::Move(it) => it.formula(it.axis.name(), side(it.axis)),
            _ => count.into(),
        });
    }

    /// A validator prints what it has read, to see that the input is just that.
    pub(super) fn echo(&mut self, text: &InputText) {
        let has_many = self.statement.has_many_cases();
        if self.role == Role::Validator {
            self.print(text, false, |field| match field {
                InputField::Side(axis) => side(axis).into(),
                InputField::Cases if has_many => "cases".into(),
                InputField::Number if has_many => "begun".into(),
                _ => "1".into(),
            });
        }
    }

    /// The expression for an output's `{number}`.
    pub fn case_number(&self) -> String {
        match (self.statement.case.has(InputField::Number), self.statement.has_many_cases()) {
            (true, _) => "k",
            (false, true) => "begun",
            (false, false) => "1",
        }
        .into()
    }

    /// `number` gives the expression for each field that is no position.
    fn print<F: Field>(&mut self, text: &KeyText<F>, has_move: bool, number: impl Fn(F) -> String) {
        let mut run = vec![Printed::Text(text.lead.clone())];
        for piece in &text.pieces {
            match (&piece.part, piece.listing()) {
                (Part::Plain(plain), _) => run.push(Printed::Text(plain.clone())),
                (Part::Field(field), None) => run.push(Printed::Number(number(*field))),
                (Part::Field(_), Some(listing)) => {
                    self.print_run(&std::mem::take(&mut run));
                    self.print_position(listing, has_move);
                }
            }
            run.push(Printed::Text(piece.blanks.clone()));
        }
        self.print_run(&run);
    }

    /// That of the case, or what the move leaves of it.
    fn print_position(&mut self, listing: Listing, has_move: bool) {
        let Listing { axis, is_reversed, size, .. } = listing;
        let is_cut = has_move && size == Size::Trimmed;
        let count = &if is_cut { self.count_kept(axis) } else { side(axis).into() };
        self.each("i", count, is_reversed, |program| {
            program.find_length_left(axis, has_move);
            match listing.grid() {
                Some(grid) => program.print_grid_row(grid, size),
                None => program.print_run(&[Printed::Number("left".into())]),
            }
            program.print_unless_last("i", count, is_reversed, listing.separator());
        });
    }

    /// Defines the number of rows, or of columns, that the move leaves a cell of.
    fn count_kept(&mut self, axis: Axis) -> String {
        let (along, across, kept) = (axis.name(), axis.other().name(), self.fresh("kept"));
        let all = if axis == Axis::Row { self.height(Axis::Row, "0") } else { "rows[0]".into() };
        self.define(&kept, self.either(&format!("{across} > 1"), &all, &format!("{along} - 1")));
        kept
    }

    /// Sets `left` to what is left of the row or column `i`.
    fn find_length_left(&mut self, axis: Axis, has_move: bool) {
        let whole = if axis == Axis::Row { "rows[i]".into() } else { self.height(Axis::Row, "i") };
        if !has_move {
            return self.define("left", whole);
        }
        let (along, across) = (axis.name(), axis.other().name());
        let is_cut = pick!(self,
            C | Rust: "i >= {along} - 1 && whole >= {across}",
            Python: "i >= {along} - 1 and whole >= {across}");
        self.define("whole", whole);
        self.define("left", self.either(&is_cut, &format!("{across} - 1"), "whole"));
    }

    fn print_grid_row(&mut self, grid: Grid, size: Size) {
        let width = if size == Size::Trimmed { "left" } else { "n" };
        // Linters want to be told where every letter is the same.
        let is_uniform = size == Size::Trimmed && grid.poison == grid.cell && !grid.is_spaced;
        self.each(if is_uniform { "_j" } else { "j" }, width, grid.is_mirrored, |program| {
            let [cell, eaten, poison] = [grid.cell, grid.eaten, grid.poison]
                .map(|it| program.language.literal(&it.to_string()));
            let mut letter = cell;
            if grid.poison != grid.cell {
                letter = program.either("i + j == 0", &poison, &letter);
            }
            if size != Size::Trimmed {
                letter = program.either("j >= left", &eaten, &letter);
            }
            program.print_string(&letter);
            let separator = if grid.is_spaced { " " } else { "" };
            program.print_unless_last("j", width, grid.is_mirrored, separator);
        });
    }

    fn print_unless_last(&mut self, index: &str, count: &str, is_reversed: bool, text: &str) {
        let test =
            if is_reversed { format!("{index} > 0") } else { format!("{index} + 1 < {count}") };
        if !text.is_empty() {
            self.branch(&test, |program| program.print_run(&[Printed::Text(text.into())]));
        }
    }

    fn print_string(&mut self, string: &str) {
        let print = self.printf();
        emit!(self, C: "{print}(\"%s\", {string});", Rust: "out += {string};", Python: "out.append({string})");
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
        let print = self.printf();
        if has_numbers {
            emit!(self,
                C: r#"{print}("{format}"{numbers});"#,
                Rust: r#"out += &format!("{format}"{numbers});"#,
                Python: r#"out.append(f"{format}")"#);
        } else if !format.is_empty() {
            emit!(self,
                C: r#"{print}("{format}");"#,
                Rust: r#"out += "{format}";"#,
                Python: r#"out.append("{format}")"#);
        }
    }

    /// The jury's `print` compares what it is given with a file.
    fn printf(&self) -> &'static str {
        if self.role == Role::Submission { "printf" } else { "print" }
    }
}
