//! Answers from the embedded table, from a file, from theorems and from what is solved on the spot.

mod by_cells;
mod ledger;
mod on_demand;
mod openings;
mod stored;
mod theorems;

pub use on_demand::{OnDemand, Refusal, Wanted};

use crate::base::{Budget, Error, Result, fail};
use crate::solve::{Solved, shape};
use piebase::chomp::{Board, Move, Position, TableError};
use piebase::internal::file::{header::Header, scan};
use std::{io, path::Path};
use stored::Stored;

pub const EMBEDDED: Board = Board::new(Position::SIDE, Position::SIDE).expect("9 x 9 is a board");

/// Why a query has no answer: the position is not one of the table's, or the table failed.
pub type Unanswered = TableError<io::Error>;

/// Whether a board fits another, as it is or transposed.
pub fn holds(outer: Board, inner: Board) -> bool {
    inner.wide().rows() <= outer.wide().rows() && inner.wide().columns() <= outer.wide().columns()
}

/// Refuses a board that the table of another would not hold.
pub fn require(table: Board, board: Board) -> Result {
    if !holds(table, board) {
        fail!("{board} does not fit the {table} table; use a larger one, or none");
    }
    Ok(())
}

/// Adds the way out to the refusal of work that needs a whole board.
pub fn advise_smaller(refusal: Error) -> Error {
    Error::Said(format!("{refusal}; try a smaller --board"))
}

/// Solves the wide board in memory, and gives what that leaves of the budget.
pub fn solve(board: Board, budget: Budget) -> Result<(Solved, Budget)> {
    let solved = budget.run(&format!("solving {board}"), |solver| solver.solve(board.wide()));
    // What the sieve has freed stays with the allocator, so its whole peak is held.
    Ok((solved.map_err(advise_smaller)?, budget.beside(budget.solver().estimate(board).solved)))
}

pub enum Tablebase {
    Embedded,
    Stored(Box<Stored>),
}

impl Tablebase {
    pub fn open(path: &Path, budget: Budget) -> Result<Self> {
        Ok(Self::Stored(Box::new(Stored::open(path, budget)?)))
    }

    /// What is left of `budget` beside the memory that the table has now. Only queries of positions
    /// make it take more.
    pub fn leaves(&self, budget: Budget) -> Budget {
        budget.beside(if let Self::Stored(stored) = self { stored.held() } else { 0 })
    }

    /// How a stored table describes itself.
    pub fn header(&self) -> Option<Header> {
        if let Self::Stored(stored) = self { Some(Header::of(&stored.table)) } else { None }
    }

    pub fn board(&self) -> Board {
        self.header().map_or(EMBEDDED, |header| header.board)
    }

    pub fn losing_count(&self) -> u64 {
        self.header().map_or_else(|| self.ranks().count() as u64, |header| header.losing)
    }

    /// Replaces `moves` with the winning moves of a position.
    #[inline]
    pub fn answer(
        &self,
        rows: &[u16],
        moves: &mut Vec<Move>,
    ) -> std::result::Result<(), Unanswered> {
        moves.clear();
        match self {
            Self::Embedded => moves.extend(Position::new(rows)?.winning_moves()),
            Self::Stored(stored) => match stored.loaded(shape::cells(rows)) {
                Some(solved) => moves.extend(solved.winning_moves(rows)?),
                None => moves.extend(stored.table.winning_moves(rows)?),
            },
        }
        Ok(())
    }

    pub fn winning_moves(&self, rows: &[u16]) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        self.answer(rows, &mut moves).map_err(|error| self.explain(error))?;
        Ok(moves)
    }

    pub fn is_losing(&self, rows: &[u16]) -> Result<bool> {
        let Self::Stored(stored) = self else {
            return Position::new(rows).map(Position::is_losing).map_err(Error::said);
        };
        match stored.loaded(1) {
            Some(solved) => solved.is_losing(rows).map_err(Error::said),
            None => stored.table.is_losing(rows).map_err(|error| self.explain(error)),
        }
    }

    /// The error in words, with the table's name if the fault is the table's.
    pub fn explain(&self, error: Unanswered) -> Error {
        match (self, error) {
            (_, error @ TableError::Position(_)) | (Self::Embedded, error) => Error::said(error),
            (Self::Stored(stored), error) => Error::said(error).at(&stored.name),
        }
    }

    /// The losing ranks of the [wide](Board::wide) board in order, with every checksum checked.
    pub fn ranks(&self) -> Box<dyn Iterator<Item = Result<u64>> + Send + '_> {
        match self {
            Self::Embedded => {
                let losing = Position::all().filter(|position| position.is_losing());
                Box::new(losing.map(|position| Ok(position.rank().into())))
            }
            Self::Stored(stored) => {
                Box::new(scan::ranks(&stored.table).map(|rank| rank.map_err(|e| self.explain(e))))
            }
        }
    }
}
