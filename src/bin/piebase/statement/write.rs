//! Writes inputs and outputs.

use super::notation::in_order;
use super::{Axis, Case, Field, InputField, InputText, KeyText, Listing, Notation};
use super::{Outcome, OutputField, OutputText, Part, Size, Statement};
use crate::tablebase::Wins;
use piebase::chomp::Move;
use piebase::internal::rows;
use std::io::{Result, Write};

impl Statement {
    pub fn input(&self, cases: impl ExactSizeIterator<Item = Case>) -> String {
        let (count, no_case) = (cases.len() as u64, &Case::default());
        let write = |text: &InputText, case: &Case, out: &mut Vec<u8>| {
            write_text(text, out, |field, out| match field {
                InputField::Cases => write_number(count, out),
                InputField::Number => write_number(case.number, out),
                InputField::Side(axis) => write_number(axis.of(case.sides), out),
                InputField::Position(listing) => write_position(listing, case, None, out),
            })
        };
        as_text(|out| {
            write(&self.first, no_case, out)?;
            for (index, case) in cases.enumerate() {
                if index > 0 {
                    write(&self.between, no_case, out)?;
                }
                write(&self.case, &case, out)?;
            }
            write(&self.last, no_case, out)
        })
    }

    /// One case's output. Where any move will do, it is the one that `choose_move` plays.
    pub fn answer(&self, case: &Case, winning: &[Move]) -> String {
        as_text(|out| self.write_answer(case, Wins::All(winning), out))
    }

    /// Writes the [`answer`](Self::answer) and keeps none of it, since a grid may take gigabytes.
    pub fn write_answer(&self, case: &Case, wins: Wins, out: &mut impl Write) -> Result<()> {
        let cell = self.wanted(wins.moves()).first().copied().or_else(|| rows::nibble(&case.rows));
        self.write_answer_with(cell, case, wins, out)
    }

    /// Each output that is right for a case, but for order and blanks.
    pub fn right_answers(&self, case: &Case, winning: &[Move]) -> impl Iterator<Item = String> {
        let moves: Vec<Option<Move>> = match Outcome::of(case, Wins::All(winning)) {
            Outcome::Win if self.win.has_move() => {
                self.wanted(winning).iter().copied().map(Some).collect()
            }
            Outcome::Loss if self.loss.has_move() => {
                rows::moves(case.rows.iter().copied()).map(Some).collect()
            }
            _ => vec![None],
        };
        moves
            .into_iter()
            .map(|cell| as_text(|out| self.write_answer_with(cell, case, Wins::All(winning), out)))
    }

    fn write_answer_with(
        &self,
        cell: Option<Move>,
        case: &Case,
        wins: Wins,
        out: &mut impl Write,
    ) -> Result<()> {
        let mut write = |text: &OutputText, cell: Option<Move>| {
            write_text(text, out, |field, out| match field {
                OutputField::Number => write_number(case.number, out),
                OutputField::Count => write_number(wins.moves().len() as u64, out),
                OutputField::Move(coordinate) => {
                    let cell = cell.expect("a text with a move is given one");
                    let counted = coordinate.axis.of((cell.row, cell.column));
                    match (coordinate.shown(counted, case.sides), coordinate.alphabet) {
                        (shown, None) => write_number(shown, out),
                        (shown, Some(alphabet)) => out.write_all(&[alphabet.offset + shown as u8]),
                    }
                }
                OutputField::Position(listing) => write_position(listing, case, cell, out),
            })
        };
        write(self.text_of(Outcome::of(case, wins)), cell)?;
        wins.moves().iter().try_for_each(|&cell| write(&self.each, Some(cell)))
    }
}

impl Listing {
    /// A case's position, or what a move leaves of it.
    pub fn text(self, case: &Case, cell: Option<Move>) -> String {
        as_text(|out| write_position(self, case, cell, out))
    }
}

fn as_text(write: impl FnOnce(&mut Vec<u8>) -> Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("memory takes any text");
    String::from_utf8(bytes).expect("a statement is text")
}

fn write_text<F: Field, W: Write>(
    text: &KeyText<F>,
    out: &mut W,
    write: impl Fn(F, &mut W) -> Result<()>,
) -> Result<()> {
    out.write_all(text.lead.as_bytes())?;
    for piece in &text.pieces {
        match piece.part {
            Part::Plain(ref plain) => out.write_all(plain.as_bytes()),
            Part::Field(field) => write(field, out),
        }?;
        out.write_all(piece.blanks.as_bytes())?;
    }
    Ok(())
}

/// As `print_number`, which cannot fail. Keeping an error beside that costs `batch` up to 8%.
fn write_number(number: impl Into<u64>, out: &mut impl Write) -> Result<()> {
    let number = number.into();
    if number > 9 {
        write_number(number / 10, out)?;
    }
    out.write_all(&[b'0' + (number % 10) as u8])
}

/// That of a case, after a move if there is one.
fn write_position(
    listing: Listing,
    case: &Case,
    cell: Option<Move>,
    out: &mut impl Write,
) -> Result<()> {
    let left = |index: u16| length_left(&case.rows, cell, listing.axis, index);
    let (side, is_trimmed) = (listing.axis.of(case.sides), listing.size == Size::Trimmed);
    let count = if is_trimmed { (0..side).find(|&it| left(it) == 0).unwrap_or(side) } else { side };
    for (place, index) in in_order(count, listing.is_reversed).enumerate() {
        if place > 0 {
            out.write_all(listing.separator().as_bytes())?;
        }
        let length = left(index);
        let Notation::Grid(grid) = listing.notation else {
            write_number(length, out)?;
            continue;
        };
        let (width, mut line) = (if is_trimmed { length } else { case.sides.1 }, String::new());
        for (place, column) in in_order(width, grid.is_mirrored).enumerate() {
            line.extend((grid.is_spaced && place > 0).then_some(' '));
            line.push(if column < length { grid.uneaten(index, column) } else { grid.eaten });
        }
        out.write_all(line.as_bytes())?;
    }
    Ok(())
}

/// The cells in one row or column, which is counted from 0, after a move if there is one.
pub fn length_left(rows: &[u16], cell: Option<Move>, axis: Axis, index: u16) -> u16 {
    let whole = match axis {
        Axis::Row => rows.get(usize::from(index)).copied().unwrap_or(0),
        Axis::Column => rows::height(rows, index) as u16,
    };
    match cell.map(|cell| (cell.row - 1, cell.column - 1)) {
        Some(kept) if index >= axis.of(kept) => whole.min(axis.other().of(kept)),
        _ => whole,
    }
}
