//! Finds the first of some inputs that a solution fails, with several runs at a time.

use super::runner::Runner;
use super::verdict::{self, Failure, Verdict};
use super::{Marks, Scratch, Settings, Solution};
use crate::base::system::Supervisor;
use crate::base::{Progress, Result};
use crate::contest::problem::{Cases, Problem, Size};
use crate::solve::threads;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

/// A stream or an output file may hold this much, or twice what a right output can if that is more.
const OUTPUT_LIMIT: u64 = 4 << 20;

pub struct Search<'a, P> {
    pub problem: &'a P,
    pub solution: &'a Solution<'a>,
    supervisor: &'a Supervisor,
    pub scratch: &'a Scratch,
    pub settings: Settings,
    size: Size,
    /// When to give up.
    pub deadline: Option<Instant>,
    pub left_children: AtomicBool,
}

pub struct Searched<C> {
    /// The cases in the inputs before the failure or, with marks, all that were right.
    pub passed: u64,
    pub failure: Option<Failure<C>>,
    pub marks: Option<Marks>,
}

/// A failure, and the index of its input.
type Placed<C> = Option<(usize, Failure<C>)>;
/// Shows that the input with this index has been reached.
type Show<'a> = &'a (dyn Fn(usize) + Sync);

impl<'a, P: Problem> Search<'a, P> {
    pub fn new(
        problem: &'a P,
        solution: &'a Solution,
        supervisor: &'a Supervisor,
        scratch: &'a Scratch,
        settings: Settings,
    ) -> Self {
        let (size, left_children) = (problem.size(), false.into());
        Self {
            problem,
            solution,
            supervisor,
            scratch,
            settings,
            size,
            deadline: None,
            left_children,
        }
    }

    pub fn is_over(&self) -> bool {
        self.supervisor.is_interrupted() || self.deadline.is_some_and(|end| Instant::now() > end)
    }

    pub fn sweep(&self) {
        self.left_children.fetch_or(self.supervisor.sweep(), Relaxed);
    }

    /// `progress` counts cases.
    pub fn first_failure(
        &mut self,
        mut inputs: impl Iterator<Item = Cases<P>>,
        progress: Progress,
    ) -> Result<Searched<P::Case>> {
        let cases_in = |inputs: &[Cases<P>]| inputs.iter().map(|it| it.len() as u64).sum::<u64>();
        let mut passed = 0;
        loop {
            let batch: Vec<_> = inputs.by_ref().take(self.settings.batch(self.size)).collect();
            if batch.is_empty() || self.is_over() {
                return Ok(Searched { passed, failure: None, marks: None });
            }
            let cases = cases_in(&batch);
            let show =
                |index: usize| progress.set(passed + cases * index as u64 / batch.len() as u64);
            if let Some((index, failure)) = self.own_failure(&batch, &show)? {
                passed += cases_in(&batch[..index]);
                return Ok(Searched { passed, failure: Some(failure), marks: None });
            }
            passed += cases;
        }
    }

    /// The earliest input that fails through the solution's own fault.
    fn own_failure(&mut self, inputs: &[Cases<P>], show: Show) -> Result<Placed<P::Case>> {
        let mut start = 0;
        loop {
            let mut found = self.try_each(inputs, start..inputs.len(), show)?;
            if let Some((index, Failure { verdict: Verdict::Timeout, .. })) = found {
                self.sweep();
                found = self.try_each(inputs, index..index + 1, show)?;
                if found.is_none() {
                    // Other runs held it up, and would again.
                    (start, self.settings.jobs) = (index + 1, self.settings.jobs.div_ceil(2));
                    continue;
                }
            }
            if found.is_some() {
                self.scratch.require_room()?;
            }
            return Ok(found);
        }
    }

    /// The earliest of these inputs that fails, whichever job gets to it.
    fn try_each(
        &self,
        inputs: &[Cases<P>],
        indices: Range<usize>,
        show: Show,
    ) -> Result<Placed<P::Case>> {
        // No input from `end` on matters any more.
        let (next, end) = (AtomicUsize::new(indices.start), AtomicUsize::new(indices.end));
        let failures = Mutex::new(Vec::new());
        let work = |job: usize| -> Result {
            loop {
                let index = next.fetch_add(1, Relaxed);
                let is_moot = || index >= end.load(Relaxed) || self.is_over();
                if is_moot() {
                    return Ok(());
                }
                show(index);
                if let Some(failure) = self.try_one(job, &inputs[index], is_moot)? {
                    end.fetch_min(index, Relaxed);
                    failures.lock().expect("no thread panics").push((index, failure));
                }
            }
        };
        threads::run(0..self.settings.jobs.min(indices.len()), |job| {
            work(job).inspect_err(|_| end.store(0, Relaxed))
        })?;
        let failures = failures.into_inner().expect("no thread panics");
        Ok(failures.into_iter().min_by_key(|&(index, _)| index))
    }

    /// Runs one input in a job's place. A run that becomes moot is stopped, and is no failure.
    pub fn try_one(
        &self,
        job: usize,
        cases: &[P::Case],
        is_moot: impl Fn() -> bool,
    ) -> Result<Option<Failure<P::Case>>> {
        let runner = Runner {
            solution: self.solution,
            folder: self.scratch.folder(job),
            output_limit: OUTPUT_LIMIT.max(2 * self.size.output_bytes),
        };
        let run = runner.run(&self.problem.input(cases), &is_moot)?;
        self.left_children.fetch_or(run.left_children, Relaxed);
        let assess = || verdict::assess(self.problem, cases, run, &runner, self.settings.exact);
        Ok(if is_moot() { None } else { assess() })
    }
}
