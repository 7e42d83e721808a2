//! Tries a solution on many inputs, with several runs at a time.
//!
//! A run may time out only because others held it up. So at a time-out no more runs start, and once
//! the others have ended it is repeated alone. Only that repeat counts.

use super::runner::Runner;
use super::verdict::{self, Failure, Verdict};
use super::{Marks, Scratch, Settings, Solution};
use crate::base::system::Supervisor;
use crate::base::{Progress, Result};
use crate::contest::problem::{Cases, Problem};
use crate::solve::threads;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

const NO_PANIC: &str = "no thread panics";

/// A stream or an output file may hold this much, or twice what a right output can if that is more.
const OUTPUT_LIMIT: u64 = 4 << 20;

pub struct Search<'a, P> {
    pub problem: &'a P,
    pub solution: &'a Solution<'a>,
    pub supervisor: &'a Supervisor,
    pub scratch: &'a Scratch,
    pub settings: Settings,
    /// When to give up.
    pub deadline: Option<Instant>,
    pub left_children: AtomicBool,
}

pub struct Summary<C> {
    /// The cases in the inputs before the failure or, with marks, all that were right.
    pub passed: u64,
    pub failure: Option<Failure<C>>,
    pub marks: Option<Marks>,
    /// Whether shrinking stopped before it had tried every smaller neighbour of the failure.
    pub is_cut_short: bool,
}

impl<P: Problem> Search<'_, P> {
    pub fn is_over(&self) -> bool {
        self.supervisor.is_interrupted() || self.deadline.is_some_and(|end| Instant::now() > end)
    }

    pub fn sweep(&self) {
        self.left_children.fetch_or(self.supervisor.sweep(), Relaxed);
    }

    /// Runs the inputs, and gives `take` each with its place and its verdict as the runs end. Returns
    /// the earliest failure, and the number of cases before it, or in all if there is none. Unless it
    /// `keeps_going`, the inputs after a failure are left out.
    pub fn run(
        &mut self,
        inputs: impl Iterator<Item = Cases<P>> + Send,
        keeps_going: bool,
        progress: &Progress,
        mut take: impl FnMut(u64, &[P::Case], Option<Verdict>) + Send,
    ) -> Result<Summary<P::Case>> {
        // An input's place is the number of cases before it. No place from `end` on matters.
        let (mut cases, end, mut earliest) = (0, AtomicU64::new(u64::MAX), None);
        let mut placed = inputs.map(|input| {
            progress.set(cases);
            cases += input.len() as u64;
            (cases - input.len() as u64, input)
        });
        let scratch = self.scratch;
        let mut settle = |place: u64, input: &[P::Case], failure: Option<Failure<P::Case>>| {
            take(place, input, failure.as_ref().map(|failure| failure.verdict));
            let Some(failure) = failure else { return Ok(()) };
            end.fetch_min(if keeps_going { u64::MAX } else { place }, Relaxed);
            if earliest.as_ref().is_none_or(|&(first, _)| place < first) {
                earliest = Some((place, failure));
            }
            scratch.require_room()
        };
        loop {
            let late = self.run_until_a_time_out(&mut placed, &end, &mut settle)?;
            if late.is_empty() {
                break;
            }
            for (place, input) in late.into_iter().filter(|&(place, _)| place < end.load(Relaxed)) {
                self.sweep();
                let again = self.try_one(0, &input, || self.is_over())?;
                if again.is_none() {
                    // Other runs held it up, and would again.
                    self.settings.jobs = self.settings.jobs.div_ceil(2);
                }
                settle(place, &input, again)?;
            }
        }
        drop(placed);
        let (passed, failure) = earliest.map_or((cases, None), |(place, it)| (place, Some(it)));
        Ok(Summary { passed, failure, marks: None, is_cut_short: false })
    }

    /// Returns the inputs that timed out, by their places. All others that it starts are settled.
    fn run_until_a_time_out(
        &self,
        placed: impl Iterator<Item = (u64, Cases<P>)> + Send,
        end: &AtomicU64,
        settle: impl FnMut(u64, &[P::Case], Option<Failure<P::Case>>) -> Result + Send,
    ) -> Result<BTreeMap<u64, Cases<P>>> {
        let jobs = self.settings.jobs.min(placed.size_hint().1.unwrap_or(usize::MAX));
        let (placed, settle, late) =
            (Mutex::new(placed), Mutex::new(settle), Mutex::new(BTreeMap::new()));
        let is_moot = |place: u64| place >= end.load(Relaxed) || self.is_over();
        let next = || placed.lock().expect(NO_PANIC).next().filter(|&(place, _)| !is_moot(place));
        let work = |job: usize| -> Result {
            while late.lock().expect(NO_PANIC).is_empty()
                && let Some((place, input)) = next()
            {
                match self.try_one(job, &input, || is_moot(place))? {
                    Some(Failure { verdict: Verdict::Timeout, .. }) => {
                        late.lock().expect(NO_PANIC).insert(place, input);
                    }
                    failure => settle.lock().expect(NO_PANIC)(place, &input, failure)?,
                }
            }
            Ok(())
        };
        threads::run(0..jobs, |job| work(job).inspect_err(|_| end.store(0, Relaxed)))?;
        Ok(late.into_inner().expect(NO_PANIC))
    }

    pub fn first_failure(
        &mut self,
        inputs: impl Iterator<Item = Cases<P>> + Send,
        progress: Progress,
    ) -> Result<Summary<P::Case>> {
        self.run(inputs, false, &progress, |_, _, _| {})
    }

    /// Runs one input in a job's place. A run that becomes moot is stopped, and is no failure.
    fn try_one(
        &self,
        job: usize,
        cases: &[P::Case],
        is_moot: impl Fn() -> bool,
    ) -> Result<Option<Failure<P::Case>>> {
        let runner = Runner {
            solution: self.solution,
            folder: self.scratch.folder(job),
            output_limit: OUTPUT_LIMIT.max(2 * self.problem.size().output_bytes),
        };
        let run = runner.run(&self.problem.input(cases), &is_moot)?;
        self.left_children.fetch_or(run.left_children, Relaxed);
        let assess = || verdict::assess(self.problem, cases, run, &runner, self.settings.exact);
        Ok(if is_moot() { None } else { assess() })
    }
}
