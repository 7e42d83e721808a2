//! Reads a table in place until its queries would have paid for loading it.

use super::Tablebase;
use crate::base::{Budget, Error, Result};
use crate::solve::{Solved, shape};
use piebase::chomp::Move;

pub struct Queries<'a> {
    table: &'a Tablebase,
    /// All of it is the table's.
    budget: Budget,
    /// The lookups that are still to be made in place.
    unpaid: u64,
    /// `None` inside if it does not fit or is damaged. A query that meets the damage reports it.
    loaded: Option<Option<Solved>>,
}

impl<'a> Queries<'a> {
    /// A lookup in place costs up to what loading a chunk does. So the first query loads nothing,
    /// and no run of them takes much over twice what the better choice would have.
    pub fn new(table: &'a Tablebase, budget: Budget) -> Self {
        Self { table, budget, unpaid: table.header().map_or(0, |it| it.chunks()), loaded: None }
    }

    /// Whether the next query may take long.
    pub(super) fn is_in_place(&self) -> bool {
        !matches!(self.loaded, Some(Some(_)))
    }

    /// Adds those of a position that the table holds.
    #[inline]
    pub fn winning_moves(&mut self, rows: &[u16], moves: &mut Vec<Move>) -> Result {
        match self.in_memory(|| shape::cells(rows)) {
            Some(solved) => moves.extend(solved.winning_moves(rows).map_err(Error::said)?),
            None => moves.extend(self.table.winning_moves(rows)?),
        }
        Ok(())
    }

    pub fn is_losing(&mut self, rows: &[u16]) -> Result<bool> {
        match self.in_memory(|| 1) {
            Some(solved) => solved.is_losing(rows).map_err(Error::said),
            None => self.table.is_losing(rows),
        }
    }

    #[inline]
    fn in_memory(&mut self, lookups: impl Fn() -> u64) -> Option<&Solved> {
        if self.unpaid > 0 {
            self.unpaid = self.unpaid.saturating_sub(lookups());
            return None;
        }
        let Tablebase::Stored(stored) = self.table else { return None };
        let load = || self.budget.attempt("loading", |solver| solver.read(&stored.table).ok());
        self.loaded.get_or_insert_with(load).as_ref()
    }
}
