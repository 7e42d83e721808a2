//! Answers from the embedded table, from a file, from theorems and from what is solved on the spot.

mod answer;
mod by_cells;
mod cost;
mod on_demand;
mod openings;
mod queries;
mod unions;
mod within;

pub use answer::{Refusal, Wanted, Wins, require_fit};
pub use on_demand::OnDemand;
pub use queries::Queries;

use crate::base::{Budget, Error, Result, fail};
use crate::solve::{Disk, Solved};
use piebase::chomp::{Board, Move, Position, Table, TableError};
use piebase::internal::file::{header::Header, scan};
use std::fs::{self, File};
use std::{io, path::Path};

pub const EMBEDDED: Board = Board::new(Position::SIDE, Position::SIDE).expect("9 x 9 is a board");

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

/// A table that is read where it lies, and takes no memory.
pub enum Tablebase {
    Embedded,
    Stored(Box<Stored>),
}

pub struct Stored {
    table: Table<Disk<File>>,
    /// What messages call it.
    name: String,
}

impl Tablebase {
    pub fn open(path: &Path) -> Result<Self> {
        let (name, cannot) = (path.display().to_string(), Error::cannot("read", path));
        let file = match fs::metadata(path).map_err(&cannot)? {
            found if found.is_file() => File::open(path).map_err(cannot)?,
            found if found.is_dir() => fail!("{name} is a folder, not a table"),
            _ => fail!("{name} is not a table file; a pipe or a device will not do"),
        };
        let table = Table::open(Disk(file)).map_err(|error| Error::said(error).at(&name))?;
        Ok(Self::Stored(Box::new(Stored { table, name })))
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

    fn winning_moves(&self, rows: &[u16]) -> Result<Vec<Move>> {
        match self {
            Self::Embedded => {
                Ok(Position::new(rows).map_err(Error::said)?.winning_moves().collect())
            }
            Self::Stored(it) => {
                Ok(it.table.winning_moves(rows).map_err(|e| self.explain(e))?.collect())
            }
        }
    }

    fn is_losing(&self, rows: &[u16]) -> Result<bool> {
        match self {
            Self::Embedded => Position::new(rows).map(Position::is_losing).map_err(Error::said),
            Self::Stored(stored) => {
                stored.table.is_losing(rows).map_err(|error| self.explain(error))
            }
        }
    }

    /// The error in words, with the table's name if the fault is the table's.
    fn explain(&self, error: TableError<io::Error>) -> Error {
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
