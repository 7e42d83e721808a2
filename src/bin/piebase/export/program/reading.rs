//! The code that reads a text, of an input or of an output.
//!
//! It takes blanks to be free between any two characters but a number's digits, and only sees to it
//! that a word ends where it should. So it reads all that the statement writes, and also `C a s e`
//! for `Case`. A position that gives its own size is measured first, and then read like any other.

use super::{Program, emit, list, pick, side};
use crate::export::Condition::{self, Digit, Expect, GridRow, Lookahead, Measure, Number, Takes};
use crate::export::Language;
use crate::statement::{Axis, Field, KeyText, Listing, Notation, Part, Size};
use std::ops::RangeInclusive;

/// What a call of `takes` needs.
pub const TAKES: &[Condition] = &[Takes, Lookahead];

/// The expression that calls a helper which reads.
pub fn call(program: &Program, helper: &str, arguments: &str) -> String {
    let comma = if arguments.is_empty() { "" } else { ", " };
    pick!(program, C | Python: "{helper}({arguments})", Rust: "{helper}(input{comma}{arguments})")
}

/// `read` takes each field, and whether that ends its word.
pub fn text<F: Field>(
    program: &mut Program,
    text: &KeyText<F>,
    read: impl Fn(&mut Program, F, bool),
) {
    let mut plain = String::new();
    for piece in &text.pieces {
        match piece.part {
            Part::Plain(ref more) => plain += more,
            Part::Field(field) => {
                expect(program, &std::mem::take(&mut plain));
                read(program, field, piece.ends_word());
            }
        }
    }
    expect(program, &plain);
}

fn expect(program: &mut Program, plain: &str) {
    if !plain.is_empty() {
        program.uses(&[Expect]);
        program.run(&call(program, "expect", &program.language.literal(plain)));
    }
}

pub fn end_word(program: &mut Program) {
    program.need(&pick!(program, C: "next <= ' '", Rust: "peek(input, 0) <= ' '", Python: "peek(0) <= \" \""));
}

/// Reads a case's position into `rows` or `columns`, with the sides that it gives.
pub fn position(program: &mut Program, listing: Listing, ends_word: bool) {
    let (statement, axis) = (program.statement, listing.axis);
    let enders = &program.language.literal(&String::from_iter(statement.enders()));
    let position = Position { listing, enders, ends_word };
    if listing.size != Size::Board {
        let count = position.measure_count(program, &range(statement.sides(axis)));
        program.define(side(axis), count);
    }
    let columns = statement.sides(Axis::Column);
    let mut widths = range(1..=*columns.end());
    if listing.grid().is_some() && listing.size == Size::Own {
        let width = position.measure(program, "LETTER", &range(columns.clone()));
        program.define("n", width);
        widths = "n, n".into();
    }
    position.read(program, list(axis), side(axis), &widths);
    if listing.grid().is_some() && listing.size == Size::Trimmed {
        program.define("n", "rows[0]");
        program.need(&format!("n >= {}", columns.start()));
    }
}

/// The position that comes next.
pub struct Position<'a> {
    pub listing: Listing,
    /// The expression for the characters that may end it, if it gives its own size.
    pub enders: &'a str,
    pub ends_word: bool,
}

impl Position<'_> {
    /// The expression for its number of lengths, where it gives its own size.
    pub fn measure_count(&self, program: &mut Program, allowed: &str) -> String {
        let unit = match self.listing.notation {
            Notation::Numbers | Notation::Commas => "WORD",
            Notation::Joined => "LETTER",
            Notation::Grid(_) => "LINE",
        };
        self.measure(program, unit, allowed)
    }

    fn measure(&self, program: &mut Program, unit: &str, allowed: &str) -> String {
        let letters = program.language.literal(&String::from_iter(self.listing.letters()));
        program.uses(&[Measure, Lookahead]);
        call(program, "measure", &format!("{unit}, {letters}, {}, {allowed}", self.enders))
    }

    /// Reads `count` lengths into `list`, with the poisoned one first. `widths` are the least and
    /// the most letters on a line of a grid that has its own size.
    pub fn read(&self, program: &mut Program, list: &str, count: &str, widths: &str) {
        let Listing { axis, is_reversed, notation, .. } = self.listing;
        let longest = program.statement.limit(axis.other());
        declare(program, list, axis, count);
        program.each("i", count, is_reversed, |program| {
            let (helper, length) = match notation {
                Notation::Numbers | Notation::Commas => {
                    (Number, call(program, "number", &range(0..=longest.into())))
                }
                Notation::Joined => (Digit, call(program, "digit", "")),
                Notation::Grid(_) => (GridRow, self.grid_row(program, widths)),
            };
            program.uses(&[helper]);
            program.run(&format!("{list}[i] = {length}"));
            if self.ends_word && helper == GridRow {
                end_word(program);
            } else if notation == Notation::Commas {
                program.uses(&[Condition::Commas]);
                program.unless_last("i", count, is_reversed, |program| expect(program, ","));
            }
        });
        if self.ends_word && matches!(notation, Notation::Joined | Notation::Commas) {
            end_word(program);
        }
    }

    /// The expression that reads line `i` of a grid.
    fn grid_row(&self, program: &mut Program, widths: &str) -> String {
        let (grid, language) = (self.listing.grid().expect("it is one"), program.language);
        let mut width = "n";
        if self.listing.size != Size::Board {
            let measured = self.measure(program, "LETTER", widths);
            width = "width";
            program.define(width, measured);
        }
        // In C and Rust a letter is read with `takes`.
        program.uses(if language == Language::Python { &[] } else { TAKES });
        let [cell, eaten, poison] =
            [grid.cell, grid.eaten, grid.poison].map(|it| language.literal(&it.to_string()));
        let first = if cell == poison { poison } else { program.either("i == 0", &poison, &cell) };
        let is_mirrored = language.truth(grid.is_mirrored);
        call(program, "grid_row", &format!("{width}, {is_mirrored}, {first}, {cell}, {eaten}"))
    }
}

/// A list with room for `count` rows, or columns.
pub fn declare(program: &mut Program, list: &str, axis: Axis, count: &str) {
    let most = axis.of(program.statement.largest);
    emit!(program,
        C: "static int {list}[{most}];",
        Rust: "let mut {list} = vec![0; {count}];",
        Python: "{list} = [0] * {count}");
}

/// As two arguments.
pub fn range(allowed: RangeInclusive<u32>) -> String {
    format!("{}, {}", allowed.start(), allowed.end())
}
