//! The openings that a table holds.

use super::Tablebase;
use super::stored::Stored;
use crate::cli::memory::Budget;
use crate::cli::{Progress, Result};
use crate::solve::openings::{Finder, rectangles_of};
use crate::solve::{Openings, Shape};
use piebase::chomp::Board;
use piebase::internal::file::header::Header;

impl Tablebase {
    /// The openings of a board that fits the table. It loads nothing.
    pub fn openings(&self, board: Board, budget: Budget) -> Result<Openings> {
        self.require(board)?;
        match self {
            Self::Stored(stored) if is_scan_cheaper(stored, board) => self.scan(board, budget),
            _ => self.look_up(board),
        }
    }

    fn scan(&self, board: Board, budget: Budget) -> Result<Openings> {
        let bytes = Finder::bytes(self.board(), board);
        self.leaves(budget)
            .admit_buffers(format_args!("finding the openings of {board}"), bytes)?;
        let mut finder = Finder::new(self.board(), board);
        let last = finder.last_rank();
        let (progress, mut count) = (Progress::new("reading", last), 0_u64);
        for rank in self.ranks() {
            let rank = rank?;
            if rank > last {
                break;
            }
            finder.push(rank);
            count += 1;
            if count.is_multiple_of(1 << 16) {
                progress.set(rank);
            }
        }
        Ok(finder.finish())
    }

    fn look_up(&self, board: Board) -> Result<Openings> {
        let mut found = Vec::new();
        let progress = Progress::new("looking up", lookups(board));
        let mut done = 0;
        for (rows, columns) in rectangles_of(board) {
            let rectangle = Shape::rectangle(rows, columns);
            let moves = self.winning_moves(&rectangle)?;
            found.extend(moves.into_iter().map(|cell| ((rows, columns), cell)));
            done += rectangle.cells();
            progress.set(done);
        }
        Ok(Openings::new(board, found))
    }
}

/// A scan reads each chunk, and a lookup one. A large square has far more chunks than lookups.
fn is_scan_cheaper(stored: &Stored, board: Board) -> bool {
    Header::of(&stored.table).chunks() < lookups(board)
}

/// The cells of all the rectangles that fit a board.
fn lookups(board: Board) -> u64 {
    let sum_to = |side: u16| u64::from(side) * (u64::from(side) + 1) / 2;
    sum_to(board.rows()) * sum_to(board.columns())
}
