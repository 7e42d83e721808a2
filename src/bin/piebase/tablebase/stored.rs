//! A table that is read in place until its queries would have paid for loading it.

use crate::base::{Budget, Error, Result, fail};
use crate::solve::{Disk, Solved};
use piebase::chomp::Table;
use piebase::internal::file::header::Header;
use std::fs::{self, File};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{path::Path, sync::OnceLock};

pub struct Stored {
    pub table: Table<Disk<File>>,
    /// What messages call it.
    pub name: String,
    budget: Budget,
    /// The lookups that have been made in place.
    spent: AtomicU64,
    /// `None` inside if it does not fit or is damaged. A query that meets the damage reports it.
    solved: OnceLock<Option<Solved>>,
}

impl Stored {
    pub(super) fn open(path: &Path, budget: Budget) -> Result<Self> {
        let (name, cannot) = (path.display().to_string(), Error::cannot("read", path));
        let file = match fs::metadata(path).map_err(&cannot)? {
            found if found.is_file() => File::open(path).map_err(cannot)?,
            found if found.is_dir() => fail!("{name} is a folder, not a table"),
            _ => fail!("{name} is not a table file; a pipe or a device will not do"),
        };
        let table = Table::open(Disk(file)).map_err(|error| Error::said(error).at(&name))?;
        Ok(Self { table, name, budget, spent: 0.into(), solved: OnceLock::new() })
    }

    /// The bytes of memory that it has now.
    pub(super) fn held(&self) -> u64 {
        let Some(Some(solved)) = self.solved.get() else { return 0 };
        Solved::bytes(solved.board(), solved.losing_count() as f64) as u64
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
        let load = || self.budget.attempt("loading", |solver| solver.read(&self.table).ok());
        self.solved.get_or_init(load).as_ref()
    }
}
