//! A statement: how one problem writes the input and the output of Chomp.
//!
//! ```text
//! board  3x100
//! cases  1000
//! first  {cases}
//! case   {number} {rows}
//! win    {number} W {column} {row}
//! loss   {number} L
//! ```
//!
//! `file` reads such lines, `text` and `field` split each into pieces, and `rules` refuses what could
//! not be read back. Every job then walks the same pieces: `write` prints them, `input` and `judge`
//! match them against words through a `scanner`, and an export turns them into source code.

#[cfg(test)]
pub mod drawn;
mod ending;
mod field;
mod file;
mod input;
mod judge;
mod key;
mod lengths;
mod notation;
mod numbering;
mod output;
mod rules;
mod scanner;
mod sizes;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use field::{Field, InputField, OutputField};
pub use input::Reader;
pub use judge::Judge;
pub use key::Key;
pub use notation::{Alphabet, Axis, Coordinate, Grid, Listing, Notation, Size};
pub use numbering::Numbering;
pub use output::{Fault, OutputWords};
pub use sizes::file_limit;
pub use text::{InputText, KeyText, OutputText, Part, Piece};
pub use write::length_left;

use crate::base::{Result, parse};
use crate::tablebase::{Wins, advise_smaller};
use piebase::chomp::{Board, Move};
use std::ops::RangeInclusive;

/// What `piebase help statement` prints. It fits 80 x 24 with the prompt after it.
pub const HELP: &str = include_str!("help.txt");

/// The most that `cases` and `{number}` may be: nine digits fit any language's integers.
pub const MOST_CASES: u32 = 999_999_999;

pub struct Statement {
    pub title: Option<String>,
    /// Every position fits a board of these sides.
    pub limits: (u16, u16),
    /// The smallest m and n, and the largest. A side that the cases do not give has one value,
    /// which is past the limits if positions are padded.
    pub least: (u16, u16),
    pub largest: (u16, u16),
    pub most_cases: u32,
    /// Of several winning moves, only the one in the row, or the column, nearest the poison is right.
    pub prefer: Option<Axis>,
    pub first: InputText,
    pub case: InputText,
    pub between: InputText,
    pub last: InputText,
    pub win: OutputText,
    pub each: OutputText,
    pub loss: OutputText,
    /// Without it, the empty board is no case.
    pub empty: OutputText,
}

/// A position on a board of m x n.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    pub number: u32,
    pub sides: (u16, u16),
    /// With no zeros at the end.
    pub rows: Vec<u16>,
}

/// What decides which text answers a case.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Win,
    Loss,
    Empty,
}

impl Outcome {
    fn of(case: &Case, wins: Wins) -> Self {
        match (&case.rows[..], wins) {
            ([], _) => Self::Empty,
            (_, Wins::All([])) => Self::Loss,
            _ => Self::Win,
        }
    }
}

impl Statement {
    pub fn has_many_cases(&self) -> bool {
        self.most_cases > 1
    }

    /// Whether every case is a full board.
    pub fn has_full_boards_only(&self) -> bool {
        self.case.listing().is_none()
    }

    /// Whether outputs that are right can differ in their moves, and not just in order and blanks.
    pub fn takes_any_move(&self) -> bool {
        self.win.has_move() && self.prefer.is_none() || self.loss.has_move()
    }

    /// Whether any output has this field.
    pub fn prints(&self, field: OutputField) -> bool {
        self.outputs().iter().any(|text| text.has(field))
    }

    /// Whether any output depends on this side of a case's board.
    pub fn prints_by_side(&self, axis: Axis) -> bool {
        self.outputs().iter().any(|text| text.is_sized_by(axis))
    }

    /// Whether a case or its answer shows this side of its board.
    pub fn shows(&self, axis: Axis) -> bool {
        let is_written = self.case.listing().is_some_and(|listing| listing.is_sized_by(axis));
        is_written || self.case.gives(axis) || self.prints_by_side(axis)
    }

    /// Whether an output lists the winning moves, or counts them.
    pub fn needs_all_moves(&self) -> bool {
        self.win.has(OutputField::Count) || self.each.is_given()
    }

    pub fn inputs(&self) -> [&InputText; 4] {
        [&self.first, &self.case, &self.between, &self.last]
    }

    pub fn outputs(&self) -> [&OutputText; 4] {
        [&self.win, &self.each, &self.loss, &self.empty]
    }

    /// That of the limits, for a job that needs all of it solved.
    pub fn board(&self) -> Result<Board> {
        parse::board_of(self.limits.0, self.limits.1).map_err(advise_smaller)
    }

    /// How many rows, or columns, a position may have.
    pub fn limit(&self, axis: Axis) -> u16 {
        axis.of(self.limits)
    }

    /// What m, or n, may be.
    pub fn sides(&self, axis: Axis) -> RangeInclusive<u32> {
        axis.of(self.least).into()..=axis.of(self.largest).into()
    }

    /// Those of the winning moves that `win` may show. They come by row, and so by falling column:
    /// a move that lay beyond another would leave a loss from which that other leads to a loss.
    pub fn wanted<'a>(&self, winning: &'a [Move]) -> &'a [Move] {
        match (self.prefer, winning.len()) {
            (Some(Axis::Row), 1..) => &winning[..1],
            (Some(Axis::Column), count @ 1..) => &winning[count - 1..],
            _ => winning,
        }
    }

    fn text_of(&self, outcome: Outcome) -> &OutputText {
        match outcome {
            Outcome::Win => &self.win,
            Outcome::Loss => &self.loss,
            Outcome::Empty => &self.empty,
        }
    }
}
