//! How much memory work may take, and the generator as the commands run it.

use super::text::words;
use super::{Error, Output, Progress, Result};
use crate::solve::{SolveError, Solver, memory, threads};
use std::{fmt::Display, ops::ControlFlow};

/// The program itself, its stacks and its buffers: 4.5 MiB.
const BASE: u64 = 4608 << 10;
/// The part of that which is for buffers.
const BUFFERS: f64 = (256 << 10) as f64;

/// What `--memory` and `--threads` allow.
#[derive(Clone, Copy)]
pub struct Budget {
    given: Option<u64>,
    /// The bytes that are in use beside the work.
    held: u64,
    pub threads: usize,
    shows_progress: bool,
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(None, threads::cores())
    }
}

impl Budget {
    /// With no limit `given`, work may take all that the process can get.
    pub fn new(given: Option<u64>, threads: usize) -> Self {
        Self { given, held: BASE, threads, shows_progress: true }
    }

    /// What is left while so many bytes are kept.
    #[must_use]
    pub fn beside(self, bytes: u64) -> Self {
        Self { held: self.held + bytes, ..self }
    }

    /// For work that prints as it goes.
    #[must_use]
    pub fn beside_output(self, out: &Output) -> Self {
        Self { shows_progress: out.has_room_for_a_bar(), ..self }
    }

    /// Refuses `work` unless its `bytes` fit. Returns the whole estimate.
    pub fn admit(self, work: impl Display, bytes: f64) -> Result<f64> {
        self.solver().admit(bytes).map_err(|error| self.explain(work, error))?;
        Ok(bytes + self.held as f64)
    }

    /// As [`admit`](Self::admit), but a few buffers pass under any limit.
    pub fn admit_buffers(self, work: impl Display, bytes: f64) -> Result {
        if bytes <= BUFFERS { Ok(()) } else { self.admit(work, bytes).map(drop) }
    }

    /// Admits buffers that are kept from now on, and gives what is left beside them.
    pub fn reserve(self, work: impl Display, bytes: u64) -> Result<Self> {
        self.admit_buffers(work, bytes as f64).map(|()| self.beside(bytes))
    }

    /// Does some `work` with the generator, under a progress bar of that name.
    pub fn run<T>(
        self,
        work: &str,
        with: impl FnOnce(&mut Solver) -> std::result::Result<T, SolveError>,
    ) -> Result<T> {
        self.attempt(work, with).map_err(|error| self.explain(work, error))
    }

    /// As [`run`](Self::run), for a caller that has its own use for an error.
    pub fn attempt<T>(self, work: &str, with: impl FnOnce(&mut Solver) -> T) -> T {
        const STEPS: u64 = 1 << 20;
        let bar = Progress::new(work, STEPS).shown_if(self.shows_progress);
        with(&mut self.solver().progress(|share| {
            bar.set((share * STEPS as f64) as u64);
            ControlFlow::Continue(())
        }))
    }

    pub fn solver(self) -> Solver<'static> {
        Solver::new().threads(self.threads).memory(self.left())
    }

    /// The bytes that work may take.
    pub fn left(self) -> u64 {
        self.limit().saturating_sub(self.held)
    }

    pub fn explain(self, work: impl Display, error: SolveError) -> Error {
        let SolveError::Memory { needed, .. } = error else { return Error::said(error) };
        let source = if self.given.is_some() { "--memory allows" } else { "this process can get" };
        let (needed, limit) = (needed as f64 + self.held as f64, self.limit() as f64);
        let [needed, limit] = [needed, limit].map(words::size);
        Error::Said(format!("{work} needs about {needed} of memory, but {source} {limit}"))
    }

    fn limit(self) -> u64 {
        self.given.unwrap_or_else(|| memory::available(self.threads))
    }
}
