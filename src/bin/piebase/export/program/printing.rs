//! The code that prints a text, as `statement/write.rs` does.

use super::{Program, emit, pick, side};
use crate::export::Language;
use crate::statement::{Axis, Field, Grid, InputField, KeyText, Listing};
use crate::statement::{Notation, OutputField, OutputText, Part, Size};

/// What stands for a piece.
pub enum Printed {
    Text(String),
    /// An expression.
    Number(String),
    /// The expression for its code.
    Character(String),
    Position(Listing),
}

/// The move is in `row` and `column`, and `count` is the expression for `{count}`.
pub fn print_output(program: &mut Program, text: &OutputText, count: &str) {
    let number = case_number(program);
    print(program, text, true, |field| match field {
        OutputField::Number => Printed::Number(number.clone()),
        OutputField::Count => Printed::Number(count.into()),
        OutputField::Move(it) => match (it.formula(it.axis.name(), side(it.axis)), it.alphabet) {
            (shown, None) => Printed::Number(shown),
            (shown, Some(alphabet)) => Printed::Character(format!("{} + {shown}", alphabet.offset)),
        },
        OutputField::Position(listing) => Printed::Position(listing),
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

pub fn print<F: Field>(
    program: &mut Program,
    text: &KeyText<F>,
    has_move: bool,
    printed: impl Fn(F) -> Printed,
) {
    let mut run = vec![Printed::Text(text.lead.clone())];
    for piece in &text.pieces {
        run.push(match &piece.part {
            Part::Plain(plain) => Printed::Text(plain.clone()),
            Part::Field(field) => printed(*field),
        });
        if let Some(&Printed::Position(listing)) = run.last() {
            print_run(program, &std::mem::take(&mut run));
            print_position(program, listing, has_move);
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
        match (listing.notation, program.comma) {
            (Notation::Joined, _) => {}
            (Notation::Commas, Some(comma)) => {
                program.unless_last("i", count, is_reversed, |it| it.run(comma))
            }
            _ => program
                .unless_last("i", count, is_reversed, |it| print_text(it, listing.separator())),
        }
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
        if grid.is_spaced {
            program.unless_last("j", width, grid.is_mirrored, |it| print_text(it, " "));
        }
    });
}

fn print_text(program: &mut Program, text: &str) {
    print_run(program, &[Printed::Text(text.into())]);
}

fn print_string(program: &mut Program, string: &str) {
    let print = program.printf;
    emit!(program, C: "{print}(\"%s\", {string});", Rust: "out += {string};", Python: "out.append({string})");
}

/// In one call. A position takes a loop, so it is left out.
fn print_run(program: &mut Program, run: &[Printed]) {
    let has_numbers = run.iter().any(|it| matches!(it, Printed::Number(_) | Printed::Character(_)));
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
            Printed::Character(code) => {
                numbers += &pick!(program, C: ", {code}", Rust: ", ({code}) as u8 as char");
                pick!(program, C: "%c", Rust: "{{}}", Python: "{{chr({code})}}")
            }
            Printed::Position(_) => String::new(),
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
