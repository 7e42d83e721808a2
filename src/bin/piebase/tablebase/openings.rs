//! The openings that a table holds.

use super::{Stored, Tablebase};
use crate::base::{Budget, Progress, Result};
use crate::solve::openings::{Finder, rectangles_of};
use crate::solve::{Openings, Shape, SolveError};
use piebase::chomp::Board;
use piebase::internal::file::{header::Header, scan};

impl Tablebase {
    /// The openings of a board that fits the table. It loads nothing.
    pub fn openings(&self, board: Board, budget: Budget) -> Result<Openings> {
        super::require(self.board(), board)?;
        match self {
            Self::Stored(file) if is_scan_cheaper(file, board) => self.scan(file, board, budget),
            _ => self.look_up(board),
        }
    }

    fn scan(&self, stored: &Stored, board: Board, budget: Budget) -> Result<Openings> {
        let work = format!("finding the openings of {board}");
        budget.admit_buffers(work, Finder::bytes(self.board(), board))?;
        let ranks = scan::ranks(&stored.table).map(|rank| rank.map_err(SolveError::Table));
        let finder = Finder::new(self.board(), board);
        let found = budget.run("reading", |solver| solver.openings_among(ranks, finder));
        found.map_err(|error| error.at(&stored.name))
    }

    fn look_up(&self, board: Board) -> Result<Openings> {
        let (progress, mut done) = (Progress::new("looking up", lookups(board)), 0);
        let mut found = Vec::new();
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
