//! Tries every case whatever fails, and counts what was right.
//!
//! Each case is run alone. Where an input may have many, every second case must also be right among
//! others, so a solution that can only handle one case gets about half of the marks.

use super::search::{Search, Summary};
use super::verdict::{Failure, Verdict};
use crate::base::{Progress, Result};
use crate::contest::problem::{Inputs, Problem};
use std::collections::{BTreeMap, BTreeSet};

/// The parts of a set, as JSON calls them. A case counts in the first that describes it.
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
    /// The cases that were right alone, but stood in an input that failed.
    pub lost: u64,
    /// That on the full inputs, if an input may have many cases.
    pub full: Option<Option<Verdict>>,
}

impl Marks {
    fn add(&mut self, part: usize, verdict: Option<Verdict>) {
        for score in [&mut self.all, &mut self.parts[part]] {
            score.tried += 1;
            score.passed += u64::from(verdict.is_none());
        }
        *self.verdicts.entry(verdict).or_default() += 1;
    }
}

/// The failure is the earliest case that is wrong alone, or else the earliest input of several.
pub fn mark<P: Problem>(
    search: &mut Search<P>,
    plan: Inputs,
    cases: impl Iterator<Item = P::Case> + Send,
    progress: Progress,
) -> Result<Summary<P::Case>> {
    let (problem, edges) = (search.problem, BTreeSet::from_iter(search.problem.edges()));
    let part = |case: &P::Case| match (edges.contains(case), problem.is_large(case)) {
        (true, _) => 0,
        (_, true) => 1,
        _ => 2,
    };
    let has_many = problem.size().cases > 1;
    let (mut marks, mut at_stake) = (Marks::default(), BTreeMap::new());
    let settle = |place: u64, input: &[P::Case], verdict: Option<Verdict>| {
        if has_many && place.is_multiple_of(2) && verdict.is_none() {
            at_stake.insert(input[0].clone(), None);
        } else {
            marks.add(part(&input[0]), verdict);
        }
    };
    let mut failure = search.run(cases.map(|case| vec![case]), true, &progress, settle)?.failure;
    if has_many {
        // With no mark at stake, a failed case still gives the full input its verdict.
        let spare = failure.iter().flat_map(|it| &it.cases).filter(|_| at_stake.is_empty());
        let inputs = plan.for_marks(&Vec::from_iter(at_stake.keys().chain(spare).cloned()));
        failure = failure.or(run_together(search, inputs, &mut at_stake, &mut marks)?);
    }
    for (case, verdict) in at_stake {
        marks.add(part(&case), verdict);
        marks.lost += u64::from(verdict.is_some());
    }
    Ok(Summary { passed: marks.all.passed, failure, marks: Some(marks), is_cut_short: false })
}

/// Gives each case the verdict of an input that failed with it. Runs end in any order, so of several
/// verdicts it takes the gravest.
fn run_together<P: Problem>(
    search: &mut Search<P>,
    inputs: Vec<Vec<P::Case>>,
    at_stake: &mut BTreeMap<P::Case, Option<Verdict>>,
    marks: &mut Marks,
) -> Result<Option<Failure<P::Case>>> {
    let full = search.problem.size().cases;
    let progress = Progress::new("checking", inputs.iter().map(|it| it.len() as u64).sum());
    let settle = |_, input: &[P::Case], verdict: Option<Verdict>| {
        for case in input {
            at_stake.get_mut(case).into_iter().for_each(|own| *own = verdict.max(*own));
        }
        marks.full = marks.full.max((input.len() == full).then_some(verdict));
    };
    Ok(search.run(inputs.into_iter(), true, &progress, settle)?.failure)
}
