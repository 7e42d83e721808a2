//! How a problem numbers rows and columns. What is said to a solver keeps to that.

use super::{Axis, Case, Coordinate, OutputText, Statement};
use piebase::chomp::Move;

/// That of the rows, and that of the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering(pub Coordinate, pub Coordinate);

impl Numbering {
    /// From 1 at the poison.
    pub const PLAIN: Self = Self(
        Coordinate { axis: Axis::Row, is_reversed: false, is_from_0: false, alphabet: None },
        Coordinate { axis: Axis::Column, is_reversed: false, is_from_0: false, alphabet: None },
    );

    pub fn of(self, axis: Axis) -> Coordinate {
        axis.of((self.0, self.1))
    }

    /// The texts of a cell's row and column.
    pub fn shown(self, cell: Move, case: &Case) -> (String, String) {
        let spell = |it: Coordinate, counted: u16| it.spell(it.shown(counted, case.sides).into());
        (spell(self.0, cell.row), spell(self.1, cell.column))
    }
}

impl Statement {
    /// That of this text's `{row}` and `{column}`, or else that of the first output to have them.
    pub fn numbering(&self, text: &OutputText) -> Numbering {
        let of = |text: &OutputText| {
            let first = |axis: Axis| text.coordinates().find(|it| it.axis == axis);
            Some(Numbering(first(Axis::Row)?, first(Axis::Column)?))
        };
        of(text).or_else(|| self.outputs().into_iter().find_map(of)).unwrap_or(Numbering::PLAIN)
    }

    /// Whether every move is written as just `{row} {column}`, so that two numbers can name one.
    pub fn has_bare_moves(&self) -> bool {
        let Numbering(row, column) = Numbering::PLAIN;
        let is_bare =
            |text: &OutputText| text.pieces.len() == 2 && text.coordinates().eq([row, column]);
        self.outputs().into_iter().all(|text| !text.has_move() || is_bare(text))
    }

    /// For a message, from what the problem calls a move's row and column.
    pub fn name_move(&self, (row, column): (String, String)) -> String {
        match self.has_bare_moves() {
            true => format!("{row} {column}"),
            false => format!("at row {row} and column {column}"),
        }
    }
}
