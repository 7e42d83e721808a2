//! Tries someone's solution on many inputs, and shrinks the first that it fails.

mod marks;
mod pipes;
mod report;
mod runner;
mod scratch;
mod search;
mod shrink;
mod solution;
mod verdict;

pub use report::report;
pub use solution::Solution;

use crate::base::system::Supervisor;
use crate::base::{self, Error, Progress, Result};
use crate::contest::problem::{Inputs, Problem};
use marks::Marks;
use scratch::Scratch;
use search::{Search, Summary};
use std::sync::atomic::Ordering::Relaxed;
use verdict::{Failure, Verdict};

#[derive(Clone, Copy)]
pub struct Settings {
    pub jobs: usize,
    /// Whether an output must equal ours byte for byte.
    pub exact: bool,
    /// Whether to try every case, whatever fails, and give marks.
    pub keeps_going: bool,
}

/// A trial of `count` cases. `select` gives as many different ones as it is asked for, or all.
pub fn run<P: Problem, I: Iterator<Item = P::Case> + Send>(
    problem: &P,
    solution: &Solution,
    plan: Inputs,
    select: impl Fn(u64) -> I,
    count: u64,
    settings: Settings,
) -> Result<Summary<P::Case>> {
    let (tried, progress) = (plan.cases_tried(count), |total| Progress::new("checking", total));
    if settings.keeps_going {
        let cases = select(count);
        return supervise(problem, solution, settings, |it| {
            marks::mark(it, plan, cases, progress(count))
        });
    }
    let inputs = plan.for_trial(select(tried), count);
    let found =
        supervise(problem, solution, settings, |it| it.first_failure(inputs, progress(tried)))?;
    // A case that stands twice to fill an input up counts once.
    Ok(Summary { passed: found.passed.min(problem.size().different), ..found })
}

/// Lets `find` run the solution, and shrinks its failure. Only runs heed an interrupt from here on,
/// so the cases have to be selected before.
fn supervise<P: Problem>(
    problem: &P,
    solution: &Solution,
    settings: Settings,
    find: impl FnOnce(&mut Search<P>) -> Result<Summary<P::Case>>,
) -> Result<Summary<P::Case>> {
    // Dropped last, so that an interrupt ends the program only when the rest is cleared away.
    let supervisor = &Supervisor::start().map_err(Error::cannot("start", solution.program()))?;
    let scratch = &Scratch::create()?;
    let (deadline, left_children) = (None, false.into());
    let mut search =
        Search { problem, solution, supervisor, scratch, settings, deadline, left_children };
    let found = find(&mut search).and_then(|found| {
        let shrunk = found.failure.map(|failure| shrink::shrink(&mut search, failure));
        Ok(Summary { failure: shrunk.transpose()?, is_cut_short: search.is_over(), ..found })
    });
    search.sweep();
    if search.left_children.load(Relaxed) && !supervisor.is_interrupted() {
        base::note("warning: the solution left child processes running; they were stopped");
    }
    found
}
