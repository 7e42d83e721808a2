//! What one text of an output says, and whether it agrees with its case.

use crate::statement::lengths::Outline;
use crate::statement::scanner::{Misfit, Scanner};
use crate::statement::write::length_left;
use crate::statement::{Axis, Case, Coordinate, Fault, Key, Listing, Numbering};
use crate::statement::{OutputField, OutputText, OutputWords, Part, Size, Statement};
use piebase::chomp::Move;
use std::fmt::Display;

/// The values of a text's fields. Any of them may be there several times.
#[derive(Default)]
pub struct Claim {
    numbers: Vec<i64>,
    counts: Vec<i64>,
    /// As they are written.
    coordinates: Vec<(Coordinate, i64)>,
    /// What the move leaves, with the poisoned row or column first.
    positions: Vec<(Axis, Vec<Option<i64>>)>,
}

impl Claim {
    /// Messages put `of_what` after the name of a field.
    pub fn read(
        statement: &Statement,
        text: &OutputText,
        case: &Case,
        of_what: impl Display,
        output: &mut Scanner<OutputWords>,
    ) -> Result<Self, Misfit> {
        let mut claim = Self::default();
        for piece in &text.pieces {
            let ends_word = piece.ends_word();
            let mut number = |name: &str| {
                let name = format_args!("the {name}{of_what}");
                let Some(alphabet) = piece.alphabet() else {
                    return output.number(name, ends_word);
                };
                let character = output.letter(&alphabet.characters(), name, ends_word)?;
                Ok(character as i64 - i64::from(alphabet.offset))
            };
            match piece.part {
                Part::Plain(ref plain) => output.plain(plain, ends_word)?,
                Part::Field(OutputField::Number) => claim.numbers.push(number("case's number")?),
                Part::Field(OutputField::Count) => claim.counts.push(number("count")?),
                Part::Field(OutputField::Move(coordinate)) => {
                    claim.coordinates.push((coordinate, number(coordinate.axis.name())?));
                }
                Part::Field(OutputField::Position(listing)) => {
                    let numbering = statement.numbering(text);
                    let lengths = read_position(
                        listing,
                        numbering,
                        text.key == Key::Loss,
                        case,
                        ends_word,
                        output,
                    )?;
                    claim.positions.push((listing.axis, lengths));
                }
            }
        }
        Ok(claim)
    }

    pub fn count(&self) -> Option<i64> {
        self.counts.first().copied()
    }

    pub fn assess_count(&self, count: usize) -> Result<(), Fault> {
        let wrong = self.counts.iter().find(|&&found| found != count as i64);
        let reason = wrong.map(|found| format!("the count should be {count}, not {found}"));
        reason.map(Fault::wrong).map_or(Ok(()), Err)
    }

    /// The legal move of this case that all of its fields give, if it has such fields.
    pub fn legal_move(&self, statement: &Statement, case: &Case) -> Result<Option<Move>, String> {
        if let Some(found) = self.numbers.iter().find(|&&found| found != case.number.into()) {
            return Err(format!("the case's number should be {}, not {found}", case.number));
        }
        let cell = match (self.coordinates.is_empty(), self.positions.first()) {
            (true, None) => return Ok(None),
            (true, Some((axis, lengths))) => first_change(*axis, lengths, case),
            (false, _) => Some(self.named_cell(statement, case)?),
        };
        let is_left_by = |cell: Move, (axis, lengths): &(Axis, Vec<Option<i64>>)| {
            let left = |index: u16| Some(length_left(&case.rows, Some(cell), *axis, index).into());
            lengths.iter().copied().eq((0..lengths.len() as u16).map(left))
        };
        match cell {
            Some(cell) if self.positions.iter().all(|it| is_left_by(cell, it)) => Ok(Some(cell)),
            _ if self.coordinates.is_empty() => Err("no one move leaves that position".into()),
            _ => Err("the move does not leave that position".into()),
        }
    }

    fn named_cell(&self, statement: &Statement, case: &Case) -> Result<Move, String> {
        let meant = |(coordinate, shown): (Coordinate, i64)| coordinate.meant(shown, case.sides);
        let [row, column] = Axis::BOTH.map(|axis| {
            *self.coordinates.iter().find(|it| it.0.axis == axis).expect("a move has both halves")
        });
        let (written, row, column) = ([row, column], meant(row), meant(column));
        if let Some((other, _)) =
            self.coordinates.iter().find(|it| meant(**it) != it.0.axis.of((row, column)))
        {
            return Err(format!(
                "the output gives two different {}s for one move",
                other.axis.name()
            ));
        }
        let length = usize::try_from(row - 1).ok().and_then(|index| case.rows.get(index));
        if !length.is_some_and(|&length| (1..=length.into()).contains(&column)) {
            let name = statement.name_move(written.map(|(it, shown)| it.spell(shown)).into());
            return Err(format!("the move {name} is illegal: there is no such piece"));
        }
        Ok(Move { row: row as u16, column: column as u16 })
    }
}

/// The length of each row, or of each column.
fn read_position(
    listing: Listing,
    numbering: Numbering,
    may_be_empty: bool,
    case: &Case,
    ends_word: bool,
    output: &mut Scanner<OutputWords>,
) -> Result<Vec<Option<i64>>, Misfit> {
    let side = match listing.size {
        // Its board may be far larger.
        Size::Trimmed => length_left(&case.rows, None, listing.axis.other(), 0).into(),
        _ => usize::from(listing.axis.of(case.sides)),
    };
    let mut outline = Outline { count: side, widths: vec![case.sides.1.into()] };
    if listing.size == Size::Trimmed {
        let letters = listing.letters();
        outline = output.measure(listing, case.sides, |letter| !letters.contains(&letter));
        if outline.count > side || outline.widths.iter().any(|&it| it > case.sides.1.into()) {
            let start = output.extra().unwrap_or_default();
            let reason = format_args!("the position from {start} on is larger than the input's");
            return Err(Misfit::of_field(reason));
        } else if outline.count == 0 && !may_be_empty {
            // Reading one will say what stands in its place.
            outline.count = 1;
        }
    }
    let mut lengths = vec![Some(0); side.max(outline.count)];
    output.lengths(
        listing,
        (outline.count as u16, &outline.widths),
        ends_word,
        |index| numbering.of(listing.axis).shown(index + 1, case.sides),
        |index, length| {
            lengths[usize::from(index)] = length;
            Ok(())
        },
    )?;
    Ok(lengths)
}

/// The only move that could leave these lengths: the one that shortens the first that differs.
fn first_change(axis: Axis, lengths: &[Option<i64>], case: &Case) -> Option<Move> {
    let whole = |index: u16| length_left(&case.rows, None, axis, index);
    let mut changes = (0..u16::MAX).zip(lengths);
    let (index, left) = changes.find(|&(index, &left)| left != Some(whole(index).into()))?;
    let kept = u16::try_from((*left)?).ok().filter(|&kept| kept < whole(index))?;
    let cell = Move { row: index + 1, column: kept + 1 };
    Some(axis.of((cell, cell.transpose())))
}
