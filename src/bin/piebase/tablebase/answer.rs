//! What may be asked of a position, and what comes back.

use crate::base::Error;
use piebase::chomp::{Move, PositionError};
use piebase::internal::rows;

/// Why a position has no answer.
pub enum Refusal {
    /// It is no position of the board.
    Position(PositionError),
    /// It is too large to solve.
    Work(Error),
    /// The table or the output failed, which is no fault of the position's.
    Failed(Error),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Outcome,
    Moves,
    Values,
}

/// The winning moves of a position.
#[derive(Clone, Copy)]
pub enum Wins<'a> {
    All(&'a [Move]),
    /// There is one, and only the outcome was wanted.
    Unknown,
}

/// The rows of a position that fits a board with these sides, as it is or transposed.
#[inline]
pub fn require_fit(lengths: &[u16], sides: (u16, u16)) -> Result<&[u16], Refusal> {
    rows::check(lengths).map_err(Refusal::Position)?;
    let rows = &lengths[..rows::height(lengths, 0)];
    let fits = |m: u16, n: u16| rows.len() <= m.into() && rows.first().is_none_or(|&it| it <= n);
    match fits(sides.0, sides.1) || fits(sides.1, sides.0) {
        true => Ok(rows),
        false => {
            Err(Refusal::Position(PositionError::TooLarge { rows: sides.0, columns: sides.1 }))
        }
    }
}

impl<'a> Wins<'a> {
    /// Those that are known.
    pub fn moves(self) -> &'a [Move] {
        if let Self::All(moves) = self { moves } else { &[] }
    }
}

impl Refusal {
    /// As the error of an input's case, counted from 1.
    pub fn in_case(self, count: u64) -> Error {
        Error::from(self).at(format_args!("case {count}"))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Position(error) => Self::said(error),
            Refusal::Work(error) | Refusal::Failed(error) => error,
        }
    }
}
