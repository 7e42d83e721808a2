//! Tries every case whatever fails, and counts what was right.

use super::search::{Search, Searched};
use super::verdict::{Failure, Verdict};
use crate::base::{Progress, Result};
use crate::contest::problem::{Cases, Problem};
use crate::solve::threads;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, RwLock};
use std::{iter, slice};

const NO_PANIC: &str = "no thread panics";

/// The parts of a set. A case counts in the first that describes it.
pub const PARTS: [&str; 3] = ["edge", "large", "any"];

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub tried: u64,
    pub passed: u64,
}

/// A verdict of `None` is a right answer.
#[derive(Default)]
pub struct Marks {
    pub all: Score,
    pub parts: [Score; PARTS.len()],
    pub verdicts: BTreeMap<Option<Verdict>, u64>,
    /// That on a full input, if an input may have many cases. It counts in none of the others.
    pub full: Option<Option<Verdict>>,
}

impl Marks {
    fn add(&mut self, is_edge: bool, is_large: bool, verdict: Option<Verdict>) {
        let [edge, large, any] = &mut self.parts;
        let part = match (is_edge, is_large) {
            (true, _) => edge,
            (_, true) => large,
            _ => any,
        };
        for score in [&mut self.all, part] {
            score.tried += 1;
            score.passed += u64::from(verdict.is_none());
        }
        *self.verdicts.entry(verdict).or_default() += 1;
    }
}

/// Runs each of the cases alone, and then the full input. The failure is the earliest in that order.
pub fn mark<P: Problem>(
    search: &mut Search<P>,
    cases: impl Iterator<Item = P::Case> + Send,
    full: Option<Cases<P>>,
    progress: Progress,
) -> Result<Searched<P::Case>> {
    let (problem, edges) = (search.problem, BTreeSet::from_iter(search.problem.edges()));
    let (mut marks, mut earliest) = (Marks::default(), None);
    let machine = Machine { search, turn: RwLock::new(()), jobs: search.settings.jobs.into() };
    machine.try_all(cases, |index, case, failure| {
        let verdict = failure.as_ref().map(|failure| failure.verdict);
        marks.add(edges.contains(case), problem.is_large(case), verdict);
        progress.set(marks.all.tried);
        let Some(failure) = failure else { return Ok(()) };
        if earliest.as_ref().is_none_or(|&(first, _)| index < first) {
            earliest = Some((index, failure));
        }
        search.scratch.require_room()
    })?;

    let mut failure = earliest.map(|(_, failure)| failure);
    if let Some(full) = full {
        let found = search.first_failure(iter::once(full), progress)?.failure;
        marks.full = Some(found.as_ref().map(|failure| failure.verdict));
        failure = failure.or(found);
    }
    Ok(Searched { passed: marks.all.passed, failure, marks: Some(marks) })
}

/// Runs several cases at a time, and repeats one that timed out with nothing beside it.
struct Machine<'a, P> {
    search: &'a Search<'a, P>,
    /// A first run shares it, and a repeat has it alone.
    turn: RwLock<()>,
    /// The jobs that are to go on.
    jobs: AtomicUsize,
}

impl<P: Problem> Machine<'_, P> {
    /// Gives `take` each case with its index and its failure, as the runs end.
    fn try_all(
        &self,
        cases: impl Iterator<Item = P::Case> + Send,
        take: impl FnMut(usize, &P::Case, Option<Failure<P::Case>>) -> Result + Send,
    ) -> Result {
        let (cases, take) = (Mutex::new(cases.enumerate()), Mutex::new(take));
        let next = || cases.lock().expect(NO_PANIC).next().filter(|_| !self.search.is_over());
        let work = |job: usize| -> Result {
            while job < self.jobs.load(Relaxed)
                && let Some((index, case)) = next()
            {
                let failure = self.try_fairly(job, slice::from_ref(&case))?;
                take.lock().expect(NO_PANIC)(index, &case, failure)?;
            }
            Ok(())
        };
        let jobs = 0..self.jobs.load(Relaxed);
        threads::run(jobs, |job| work(job).inspect_err(|_| self.jobs.store(0, Relaxed)))
    }

    fn try_fairly(&self, job: usize, input: &[P::Case]) -> Result<Option<Failure<P::Case>>> {
        let run = || self.search.try_one(job, input, || self.search.is_over());
        let shared = self.turn.read().expect(NO_PANIC);
        let first = run()?;
        drop(shared);
        let Some(Failure { verdict: Verdict::Timeout, .. }) = first else { return Ok(first) };

        let _alone = self.turn.write().expect(NO_PANIC);
        self.search.sweep();
        let again = run()?;
        if again.is_none() {
            // Other runs held it up, and would again.
            self.jobs.fetch_min(self.jobs.load(Relaxed).div_ceil(2), Relaxed);
        }
        Ok(again)
    }
}
