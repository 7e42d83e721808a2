//! The part of a program that reads a text.
//!
//! It takes blanks to be free between any two characters but a number's digits, and only sees to it
//! that a word ends where it should. That reads every input as the statement does. A position that
//! gives its own size is measured first, and then read like any other.

use super::program::{Program, Role, emit, list, pick, side};
use crate::export::Language;
use crate::statement::{Axis, Field, InputField, InputText, KeyText, Listing, MOST_CASES};
use crate::statement::{Notation, Part, Piece, Size};
use std::ops::RangeInclusive;

impl Program<'_> {
    /// Where each number is a word of its own, it may have a `+`, and `number` wants its word to
    /// end. Elsewhere a `+` could not be told from text. Where there is nothing else, Rust and
    /// Python read by words, which takes less source and less time.
    pub(super) fn choose_reader(&mut self) {
        let pieces = || self.statement.inputs().into_iter().flat_map(|text| &text.pieces);
        let is_apart = |piece: &Piece<InputField>| {
            let is_sized = piece.listing().is_none_or(|listing| listing.size == Size::Board);
            matches!(piece.part, Part::Plain(_)) || is_sized && piece.ends_word()
        };
        let is_apart = self.role == Role::Submission && pieces().all(is_apart);
        let is_plain = is_apart && pieces().all(is_numbers);
        for (condition, holds) in [("apart", is_apart), ("plain", is_plain)] {
            holds.then(|| self.uses(condition));
        }
    }

    /// The expression that calls a helper which reads.
    pub fn call(&mut self, helper: &'static str, arguments: &str) -> String {
        self.uses(helper);
        // In C and Rust, a grid's letters are read with `takes`, and that looks ahead.
        if helper == "grid_row" && self.language != Language::Python {
            self.call("takes", "");
        } else if matches!(helper, "takes" | "measure") {
            self.uses("lookahead");
        }
        let comma = if arguments.is_empty() { "" } else { ", " };
        pick!(self, C | Python: "{helper}({arguments})", Rust: "{helper}(input{comma}{arguments})")
    }

    pub(super) fn read(&mut self, text: &InputText) {
        self.read_text(text, |program, field, ends_word| program.read_field(field, ends_word));
        let is_checked = |piece: &Piece<InputField>| match is_numbers(piece) {
            true => self.holds("apart"),
            false => piece.listing().is_some(),
        };
        if text.pieces.last().is_some_and(|piece| !is_checked(piece)) {
            self.end_word();
        }
    }

    /// `read` takes each field, and whether that ends its word.
    pub fn read_text<F: Field>(&mut self, text: &KeyText<F>, read: impl Fn(&mut Self, F, bool)) {
        let mut plain = String::new();
        for piece in &text.pieces {
            match piece.part {
                Part::Plain(ref more) => plain += more,
                Part::Field(field) => {
                    self.expect(&std::mem::take(&mut plain));
                    read(self, field, piece.ends_word());
                }
            }
        }
        self.expect(&plain);
    }

    fn expect(&mut self, plain: &str) {
        if !plain.is_empty() {
            let expect = self.call("expect", &self.language.literal(plain));
            self.run(&expect);
        }
    }

    fn end_word(&mut self) {
        self.need(&pick!(self, C: "next <= ' '", Rust: "peek(input, 0) <= ' '", Python: "peek(0) <= \" \""));
    }

    fn read_field(&mut self, field: InputField, ends_word: bool) {
        let statement = self.statement;
        let (name, allowed) = match field {
            InputField::Cases if statement.has_many_cases() => {
                (Some("cases"), 0..=self.most_cases())
            }
            InputField::Cases => (None, 1..=1),
            InputField::Number => {
                let is_needed = self.prints_number() && self.role != Role::Validator;
                (is_needed.then_some("k"), 0..=MOST_CASES)
            }
            InputField::Side(axis) => (Some(side(axis)), statement.sides(axis)),
            InputField::Position(listing) => return self.read_position(listing, ends_word),
        };
        let number = self.call("number", &range(allowed));
        match name {
            Some(name) => self.define(name, number),
            None => self.run(&number),
        }
    }

    /// Into `rows` or `columns`, with the sides that it gives.
    fn read_position(&mut self, listing: Listing, ends_word: bool) {
        let (statement, axis) = (self.statement, listing.axis);
        if listing.size != Size::Board {
            let count = self.measure_count(listing, &range(statement.sides(axis)));
            self.define(side(axis), count);
        }
        let columns = statement.sides(Axis::Column);
        let widths = match (listing.grid(), listing.size) {
            (Some(_), Size::Own) => {
                let width = self.measure("LETTER", listing, &range(columns.clone()));
                self.define("n", width);
                "n, n".into()
            }
            _ => range(1..=*columns.end()),
        };
        self.read_lengths(listing, (list(axis), side(axis)), &widths, ends_word);
        if listing.grid().is_some() && listing.size == Size::Trimmed {
            self.define("n", "rows[0]");
            self.need(&format!("n >= {}", columns.start()));
        }
    }

    /// The expression for the number of lengths in the position ahead, which has its own size.
    pub fn measure_count(&mut self, listing: Listing, allowed: &str) -> String {
        let unit = match listing.notation {
            Notation::Numbers => "WORD",
            Notation::Joined => "LETTER",
            Notation::Grid(_) => "LINE",
        };
        self.measure(unit, listing, allowed)
    }

    fn measure(&mut self, unit: &str, listing: Listing, allowed: &str) -> String {
        let letters = self.language.literal(&String::from_iter(listing.letters()));
        let enders = match self.is_reading_output {
            true => "NULL".into(),
            false => self.language.literal(&String::from_iter(self.statement.enders())),
        };
        self.call("measure", &format!("{unit}, {letters}, {enders}, {allowed}"))
    }

    /// Reads `count` lengths into `list`, with the poisoned one first. `widths` are the least and
    /// the most letters on a line of a grid that has its own size.
    pub fn read_lengths(
        &mut self,
        listing: Listing,
        (list, count): (&str, &str),
        widths: &str,
        ends_word: bool,
    ) {
        let longest = self.statement.limit(listing.axis.other());
        self.declare(list, listing.axis, count);
        self.each("i", count, listing.is_reversed, |program| {
            let length = match listing.notation {
                Notation::Numbers => program.call("number", &range(0..=longest.into())),
                Notation::Joined => program.call("digit", ""),
                Notation::Grid(_) => program.grid_row(listing, widths),
            };
            program.run(&format!("{list}[i] = {length}"));
            if ends_word && listing.grid().is_some() {
                program.end_word();
            }
        });
        if ends_word && listing.notation == Notation::Joined {
            self.end_word();
        }
    }

    /// The expression that reads line `i` of a grid.
    fn grid_row(&mut self, listing: Listing, widths: &str) -> String {
        let grid = listing.grid().expect("it is one");
        let mut width = "n";
        if listing.size != Size::Board {
            let measured = self.measure("LETTER", listing, widths);
            width = "width";
            self.define(width, measured);
        }
        let [cell, eaten, poison] =
            [grid.cell, grid.eaten, grid.poison].map(|it| self.language.literal(&it.to_string()));
        let first = if cell == poison { poison } else { self.either("i == 0", &poison, &cell) };
        let is_mirrored = self.language.truth(grid.is_mirrored);
        self.call("grid_row", &format!("{width}, {is_mirrored}, {first}, {cell}, {eaten}"))
    }

    /// A list with room for `count` rows, or columns.
    pub(super) fn declare(&mut self, list: &str, axis: Axis, count: &str) {
        let most = axis.of(self.statement.largest);
        emit!(self,
            C: "static int {list}[{most}];",
            Rust: "let mut {list} = vec![0; {count}];",
            Python: "{list} = [0] * {count}");
    }
}

fn is_numbers(piece: &Piece<InputField>) -> bool {
    let is_text = matches!(piece.part, Part::Plain(_));
    !is_text && piece.listing().is_none_or(|listing| listing.notation == Notation::Numbers)
}

/// As two arguments.
fn range(allowed: RangeInclusive<u32>) -> String {
    format!("{}, {}", allowed.start(), allowed.end())
}
