//! Writes inputs and outputs.

use super::notation::in_order;
use super::{Axis, Case, Field, InputField, InputText, KeyText, Listing, Notation};
use super::{Outcome, OutputField, OutputText, Part, Size, Statement};
use piebase::chomp::Move;
use piebase::internal::{message::print_number, rows};

impl Statement {
    pub fn write_input(&self, cases: impl ExactSizeIterator<Item = Case>, out: &mut Vec<u8>) {
        let (count, no_case) = (cases.len() as u64, &Case::default());
        let mut write = |text: &InputText, case: &Case| {
            write_text(text, out, |field, out| match field {
                InputField::Cases => write_number(count, out),
                InputField::Number => write_number(case.number, out),
                InputField::Side(axis) => write_number(axis.of(case.sides), out),
                InputField::Position(listing) => write_position(listing, case, None, out),
            });
        };
        write(&self.first, no_case);
        for (index, case) in cases.enumerate() {
            if index > 0 {
                write(&self.between, no_case);
            }
            write(&self.case, &case);
        }
        write(&self.last, no_case);
    }

    /// Writes one case's output. Where any move will do, it is the one that `choose_move` plays.
    pub fn write_answer(&self, case: &Case, winning: &[Move], out: &mut Vec<u8>) {
        let cell = self.wanted(winning).first().copied().or_else(|| rows::nibble(&case.rows));
        self.write_answer_with(cell, case, winning, out);
    }

    pub(super) fn write_answer_with(
        &self,
        cell: Option<Move>,
        case: &Case,
        winning: &[Move],
        out: &mut Vec<u8>,
    ) {
        let mut write = |text: &OutputText, cell: Option<Move>| {
            write_text(text, out, |field, out| match field {
                OutputField::Number => write_number(case.number, out),
                OutputField::Count => write_number(winning.len() as u64, out),
                OutputField::Move(coordinate) => {
                    let cell = cell.expect("a text with a move is given one");
                    write_number(coordinate.shown(cell, case.sides), out);
                }
                OutputField::Position(listing) => write_position(listing, case, cell, out),
            });
        };
        write(self.text_of(Outcome::of(case, winning)), cell);
        winning.iter().for_each(|&cell| write(&self.each, Some(cell)));
    }
}

fn write_text<F: Field>(text: &KeyText<F>, out: &mut Vec<u8>, write: impl Fn(F, &mut Vec<u8>)) {
    out.extend(text.lead.bytes());
    for piece in &text.pieces {
        match piece.part {
            Part::Plain(ref plain) => out.extend(plain.bytes()),
            Part::Field(field) => write(field, out),
        }
        out.extend(piece.blanks.bytes());
    }
}

fn write_number(number: impl Into<u64>, out: &mut Vec<u8>) {
    print_number(number.into(), &mut |digit| out.push(digit));
}

/// That of a case, after a move if there is one.
fn write_position(listing: Listing, case: &Case, cell: Option<Move>, out: &mut Vec<u8>) {
    let left = |index: u16| length_left(&case.rows, cell, listing.axis, index);
    let (side, is_trimmed) = (listing.axis.of(case.sides), listing.size == Size::Trimmed);
    let count = if is_trimmed { (0..side).find(|&it| left(it) == 0).unwrap_or(side) } else { side };
    for (place, index) in in_order(count, listing.is_reversed).enumerate() {
        if place > 0 {
            out.extend(listing.separator().bytes());
        }
        let length = left(index);
        let Notation::Grid(grid) = listing.notation else {
            write_number(length, out);
            continue;
        };
        let width = if is_trimmed { length } else { case.sides.1 };
        for (place, column) in in_order(width, grid.is_mirrored).enumerate() {
            out.extend((grid.is_spaced && place > 0).then_some(b' '));
            let letter = if column < length { grid.uneaten(index, column) } else { grid.eaten };
            out.extend(letter.encode_utf8(&mut [0; 4]).bytes());
        }
    }
}

/// The cells in one row or column, which is counted from 0, after a move if there is one.
pub(super) fn length_left(rows: &[u16], cell: Option<Move>, axis: Axis, index: u16) -> u16 {
    let whole = match axis {
        Axis::Row => rows.get(usize::from(index)).copied().unwrap_or(0),
        Axis::Column => rows::height(rows, index) as u16,
    };
    match cell.map(|cell| (cell.row - 1, cell.column - 1)) {
        Some(kept) if index >= axis.of(kept) => whole.min(axis.other().of(kept)),
        _ => whole,
    }
}
