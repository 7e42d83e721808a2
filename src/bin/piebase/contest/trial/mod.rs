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
use crate::base::{Error, Progress, Result};
use crate::contest::problem::{Inputs, Problem, Size};
use marks::Marks;
use scratch::Scratch;
use search::{Search, Searched};
use verdict::{Failure, Verdict};

pub struct Summary<C> {
    /// Its failure has been shrunk.
    pub found: Searched<C>,
    /// Whether shrinking stopped before it had tried every smaller neighbour of the failure.
    pub is_cut_short: bool,
    /// Whether a run left processes behind, which were killed.
    pub left_children: bool,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub jobs: usize,
    /// Whether an output must equal ours byte for byte.
    pub exact: bool,
    /// Whether to try every case, whatever fails, and give marks.
    pub keeps_going: bool,
}

impl Settings {
    /// Inputs are made this many at a time, since there may be more than memory holds.
    pub fn batch(self, size: Size) -> usize {
        ((1 << 14) / size.cases).min(4096).max(self.jobs)
    }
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
    let inputs = || plan.for_trial(select(tried), count);
    if !settings.keeps_going {
        let all = inputs();
        return supervise(problem, solution, settings, |it| it.first_failure(all, progress(tried)));
    }
    let full = if problem.size().cases > 1 { inputs().find(|input| input.len() > 1) } else { None };
    let cases = select(count);
    supervise(problem, solution, settings, |it| marks::mark(it, cases, full, progress(count)))
}

/// Lets `find` run the solution, and shrinks its failure. Only runs heed an interrupt from here on,
/// so the cases have to be selected before.
fn supervise<P: Problem>(
    problem: &P,
    solution: &Solution,
    settings: Settings,
    find: impl FnOnce(&mut Search<P>) -> Result<Searched<P::Case>>,
) -> Result<Summary<P::Case>> {
    // Dropped last, so that an interrupt ends the program only when the rest is cleared away.
    let supervisor = &Supervisor::start().map_err(Error::cannot("start", solution.program()))?;
    let scratch = &Scratch::create()?;
    let mut search = Search::new(problem, solution, supervisor, scratch, settings);
    let found = find(&mut search).and_then(|found| {
        let shrunk = found.failure.map(|failure| shrink::shrink(&mut search, failure));
        Ok(Searched { failure: shrunk.transpose()?, ..found })
    });
    search.sweep();
    let (is_cut_short, left_children) = (search.is_over(), search.left_children.into_inner());
    found.map(|found| Summary { found, is_cut_short, left_children })
}
