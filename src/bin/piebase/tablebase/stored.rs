//! A table that is read in place until its queries would have paid for loading it.

use super::source::Source;
use crate::base::{Budget, Error, Result};
use crate::solve::Solved;
use piebase::chomp::Table;
use piebase::internal::file::header::Header;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub struct Stored {
    pub table: Table<Source>,
    /// What messages call it.
    pub name: String,
    /// The memory that it has before it is loaded.
    resident: u64,
    budget: Budget,
    /// The lookups that have been made in place.
    spent: AtomicU64,
    /// `None` inside if it does not fit or is damaged. A query that meets the damage reports it.
    solved: OnceLock<Option<Solved>>,
}

impl Stored {
    pub(super) fn new(
        source: Source,
        resident: u64,
        name: String,
        budget: Budget,
    ) -> Result<Box<Self>> {
        let table = Table::open(source).map_err(|error| Error::said(error).at(&name))?;
        Ok(Box::new(Self {
            table,
            name,
            resident,
            budget,
            spent: 0.into(),
            solved: OnceLock::new(),
        }))
    }

    /// The bytes of memory that it has now.
    pub(super) fn held(&self) -> u64 {
        let Some(Some(solved)) = self.solved.get() else { return self.resident };
        self.resident + Solved::bytes(solved.board(), solved.losing_count() as f64) as u64
    }

    /// The table in memory, unless a query of so many lookups is better made in place.
    ///
    /// A lookup in place costs up to what loading a chunk does. So the first query loads nothing,
    /// and no run of them takes much over twice what the better choice would have.
    #[inline]
    pub(super) fn loaded(&self, lookups: u64) -> Option<&Solved> {
        if let Some(solved) = self.solved.get() {
            return solved.as_ref();
        }
        let spent_before = self.spent.fetch_add(lookups, Relaxed);
        let cost_of_loading = Header::of(&self.table).chunks();
        if spent_before < cost_of_loading {
            return None;
        }
        self.solved.get_or_init(|| self.load()).as_ref()
    }

    fn load(&self) -> Option<Solved> {
        self.budget.beside(self.resident).attempt("loading", |solver| solver.read(&self.table).ok())
    }
}
