//! Tries every case whatever fails, and counts what was right.

use super::search::{Search, Summary};
use super::verdict::Verdict;
use crate::base::{Progress, Result};
use crate::contest::problem::{Cases, Problem};
use std::collections::{BTreeMap, BTreeSet};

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
) -> Result<Summary<P::Case>> {
    let (problem, edges) = (search.problem, BTreeSet::from_iter(search.problem.edges()));
    let mut marks = Marks::default();
    let add = |input: &[P::Case], verdict: Option<Verdict>| {
        marks.add(edges.contains(&input[0]), problem.is_large(&input[0]), verdict);
    };
    let mut failure = search.run(cases.map(|case| vec![case]), true, &progress, add)?.failure;
    if full.is_some() {
        let found = search.first_failure(full.into_iter(), progress)?.failure;
        marks.full = Some(found.as_ref().map(|failure| failure.verdict));
        failure = failure.or(found);
    }
    Ok(Summary { passed: marks.all.passed, failure, marks: Some(marks), is_cut_short: false })
}
