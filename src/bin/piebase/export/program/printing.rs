//! The code that prints a text, as `statement/write.rs` does.

use super::{Program, emit, pick, side};
use crate::export::Language;
use crate::statement::{Axis, Field, Grid, InputField, KeyText, Listing};
use crate::statement::{OutputField, OutputText, Part, Size};

/// What stands for a piece.
enum Printed {
    Text(String),
    /// An expression.
    Number(String),
}

/// The move is in `row` and `column`, and `count` is the expression for `{count}`.
pub fn print_output(program: &mut Program, text: &OutputText, count: &str) {
    let number = case_number(program);
    print(program, text, true, |field| match field {
        OutputField::Number => number.clone(),
        OutputField::Move(it) => it.formula(it.axis.name(), side(it.axis)),
        _ => count.into(),
    });
}

/// The expression for an output's `{number}`.
pub fn case_number(program: &Program) -> String {
    match (program.statement.case.has(InputField::Number), program.statement.has_many_cases()) {
        (true, _) => "k",
        (false, true) => "begun",
        (false, false) => "1",
    }
    .into()
}

/// `number` gives the expression for each field that is no position.
pub fn print<F: Field>(
    program: &mut Program,
    text: &KeyText<F>,
    has_move: bool,
    number: impl Fn(F) -> String,
) {
    let mut run = vec![Printed::Text(text.lead.clone())];
    for piece in &text.pieces {
        match (&piece.part, piece.listing()) {
            (Part::Plain(plain), _) => run.push(Printed::Text(plain.clone())),
            (Part::Field(field), None) => run.push(Printed::Number(number(*field))),
            (Part::Field(_), Some(listing)) => {
                print_run(program, &std::mem::take(&mut run));
                print_position(program, listing, has_move);
            }
        }
        run.push(Printed::Text(piece.blanks.clone()));
    }
    print_run(program, &run);
}

/// That of the case, or what the move leaves of it.
fn print_position(program: &mut Program, listing: Listing, has_move: bool) {
    let Listing { axis, is_reversed, size, .. } = listing;
    let is_cut = has_move && size == Size::Trimmed;
    let count = &if is_cut { count_kept(program, axis) } else { side(axis).into() };
    program.each("i", count, is_reversed, |program| {
        find_length_left(program, axis, has_move);
        match listing.grid() {
            Some(grid) => print_grid_row(program, grid, size),
            None => print_run(program, &[Printed::Number("left".into())]),
        }
        print_unless_last(program, "i", count, is_reversed, listing.separator());
    });
}

/// Defines the number of rows, or of columns, that the move leaves a cell of.
fn count_kept(program: &mut Program, axis: Axis) -> String {
    let (along, across, kept) = (axis.name(), axis.other().name(), program.fresh("kept"));
    let all = if axis == Axis::Row { program.height(Axis::Row, "0") } else { "rows[0]".into() };
    program.define(&kept, program.either(&format!("{across} > 1"), &all, &format!("{along} - 1")));
    kept
}

/// Sets `left` to what is left of the row or column `i`.
fn find_length_left(program: &mut Program, axis: Axis, has_move: bool) {
    let whole = if axis == Axis::Row { "rows[i]".into() } else { program.height(Axis::Row, "i") };
    if !has_move {
        return program.define("left", whole);
    }
    let (along, across) = (axis.name(), axis.other().name());
    let is_cut = pick!(program,
        C | Rust: "i >= {along} - 1 && whole >= {across}",
        Python: "i >= {along} - 1 and whole >= {across}");
    program.define("whole", whole);
    program.define("left", program.either(&is_cut, &format!("{across} - 1"), "whole"));
}

fn print_grid_row(program: &mut Program, grid: Grid, size: Size) {
    let width = if size == Size::Trimmed { "left" } else { "n" };
    // Linters want to be told where every letter is the same.
    let is_uniform = size == Size::Trimmed && grid.poison == grid.cell && !grid.is_spaced;
    program.each(if is_uniform { "_j" } else { "j" }, width, grid.is_mirrored, |program| {
        let [cell, eaten, poison] = [grid.cell, grid.eaten, grid.poison]
            .map(|it| program.language.literal(&it.to_string()));
        let mut letter = cell;
        if grid.poison != grid.cell {
            letter = program.either("i + j == 0", &poison, &letter);
        }
        if size != Size::Trimmed {
            letter = program.either("j >= left", &eaten, &letter);
        }
        print_string(program, &letter);
        let separator = if grid.is_spaced { " " } else { "" };
        print_unless_last(program, "j", width, grid.is_mirrored, separator);
    });
}

fn print_unless_last(
    program: &mut Program,
    index: &str,
    count: &str,
    is_reversed: bool,
    text: &str,
) {
    let test = if is_reversed { format!("{index} > 0") } else { format!("{index} + 1 < {count}") };
    if !text.is_empty() {
        program.branch(&test, |program| print_run(program, &[Printed::Text(text.into())]));
    }
}

fn print_string(program: &mut Program, string: &str) {
    let print = program.printf;
    emit!(program, C: "{print}(\"%s\", {string});", Rust: "out += {string};", Python: "out.append({string})");
}

fn print_run(program: &mut Program, run: &[Printed]) {
    let has_numbers = run.iter().any(|printed| matches!(printed, Printed::Number(_)));
    let (mut format, mut numbers) = (String::new(), String::new());
    for printed in run {
        format += &match printed {
            Printed::Text(text) => match program.language {
                Language::C => program.language.escape(&text.replace('%', "%%")),
                _ if has_numbers => {
                    program.language.escape(&text.replace('{', "{{").replace('}', "}}"))
                }
                _ => program.language.escape(text),
            },
            Printed::Number(number) => {
                numbers += &format!(", {number}");
                pick!(program, C: "%d", Rust: "{{}}", Python: "{{{number}}}")
            }
        };
    }
    let print = program.printf;
    if has_numbers {
        emit!(program,
            C: r#"{print}("{format}"{numbers});"#,
            Rust: r#"out += &format!("{format}"{numbers});"#,
            Python: r#"out.append(f"{format}")"#);
    } else if !format.is_empty() {
        emit!(program,
            C: r#"{print}("{format}");"#,
            Rust: r#"out += "{format}";"#,
            Python: r#"out.append("{format}")"#);
    }
}
