//! Shrinks a failing input to its fewest and smallest cases.
//!
//! Say that `A B C D E F` fails at `E`, since `B` left a memo that is stale for it. `E` alone
//! passes, and `A B C D E` fails. Dropping runs of cases, long ones first, leaves `A B E` and then
//! `B E`. The same bug often shows on a pair of the smallest cases, so those are tried next. Each
//! case is then made smaller while the input still fails, and all of this is done again until
//! nothing changes. Last come the [remote](Problem::remote) cases, which take many runs.

use super::search::Search;
use super::{Failure, Verdict};
use crate::base::{self, Progress, Result, text::words};
use crate::contest::problem::{Cases, Problem};
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

/// A step costs two time limits if the failure is a time-out, and a run for each case if there are
/// many. All such steps, and those of over `FEW_RUNS`, together get this many time limits, and at
/// least `LEAST_PATIENCE`.
const PATIENCE: u32 = 5;
const LEAST_PATIENCE: Duration = Duration::from_secs(3);

/// No more cases than this are few.
const FEW: usize = 16;
/// About as many as a right solution gets.
const FEW_RUNS: usize = 2500;

pub fn shrink<P: Problem>(
    search: &mut Search<P>,
    failure: Failure<P::Case>,
) -> Result<Failure<P::Case>> {
    let mut shrinker = Shrinker { search, failure, passed: BTreeSet::new(), deadline: None };
    loop {
        let before = shrinker.failure.cases.clone();
        shrinker.keep_to_the_wrong_case()?;
        shrinker.drop_cases()?;
        shrinker.try_small_pairs()?;
        shrinker.shrink_cases()?;
        let is_stuck = shrinker.failure.cases == before && !shrinker.try_remote()?;
        if is_stuck || shrinker.search.is_over() {
            return Ok(shrinker.failure);
        }
    }
}

struct Shrinker<'a, 'b, P: Problem> {
    search: &'a mut Search<'b, P>,
    /// The smallest so far.
    failure: Failure<P::Case>,
    /// Inputs of few cases that need not be run again.
    passed: BTreeSet<Cases<P>>,
    /// That of the costly steps, from the first on.
    deadline: Option<Instant>,
}

impl<P: Problem> Shrinker<'_, '_, P> {
    /// Tries that case alone, and then with those before it.
    fn keep_to_the_wrong_case(&mut self) -> Result {
        let Some(wrong) = self.failure.wrong_case else { return Ok(()) };
        let cases = self.failure.cases.clone();
        let parts = [&cases[wrong..=wrong], &cases[..=wrong]];
        self.take_first(parts.into_iter().filter(|part| part.len() < cases.len()).map(Vec::from))?;
        Ok(())
    }

    /// Tries without each half of the cases, then each quarter, and so down to each one.
    fn drop_cases(&mut self) -> Result {
        let mut length = self.failure.cases.len() / 2;
        while length > 0 && !self.search.is_over() {
            let cases = self.failure.cases.clone();
            let without = |start: usize| {
                [&cases[..start], cases.get(start + length..).unwrap_or_default()].concat()
            };
            let is_smaller = self.take_first((0..cases.len()).step_by(length).map(without))?;
            length = if is_smaller { length.min(self.failure.cases.len() / 2) } else { length / 2 };
        }
        Ok(())
    }

    /// Cases that fail together may have to shrink together, as those with one key in a memo do.
    fn try_small_pairs(&mut self) -> Result {
        let cases = &self.failure.cases;
        if !(2..=FEW).contains(&cases.len()) {
            return Ok(());
        }
        let mut small = self.search.problem.smallest(FEW);
        small.retain(|case| Some(case) < cases.iter().max());
        let mut pairs = Vec::new();
        for (index, larger) in small.iter().enumerate() {
            for smaller in &small[..index] {
                pairs.extend(
                    [[smaller, larger], [larger, smaller]]
                        .map(|pair| pair.map(Clone::clone).to_vec()),
                );
            }
        }
        self.take_first(pairs.into_iter()).map(drop)
    }

    fn shrink_cases(&mut self) -> Result {
        let mut index = 0;
        while index < self.failure.cases.len() && !self.search.is_over() {
            let cases = self.failure.cases.clone();
            let smaller = BTreeSet::from_iter(self.search.problem.smaller(&cases[index]));
            let with = |case: &P::Case| {
                let mut cases = cases.clone();
                cases[index] = case.clone();
                cases
            };
            if !self.take_first(smaller.iter().map(with))? {
                index += 1;
            }
        }
        Ok(())
    }

    /// Returns whether one fails.
    fn try_remote(&mut self) -> Result<bool> {
        let [case] = &self.failure.cases[..] else { return Ok(false) };
        let [likely, others] = self.search.problem.remote(case);
        let alone = |case: &P::Case| vec![case.clone()];
        Ok(self.take_first(likely.iter().map(alone))?
            || self.take_first(others.iter().map(alone))?)
    }

    /// Goes on with the first of these inputs that fails. Returns whether one does.
    fn take_first(
        &mut self,
        inputs: impl Iterator<Item = Cases<P>> + Clone + Send,
    ) -> Result<bool> {
        let untried = inputs.clone().filter(|input| !self.passed.contains(input));
        if untried.clone().next().is_none() {
            return Ok(false);
        }
        let is_timeout = self.failure.verdict == Verdict::Timeout;
        let has_few = self.failure.cases.len() <= FEW;
        let runs = inputs.size_hint().1.unwrap_or(0);
        let is_costly = is_timeout || !has_few || runs > FEW_RUNS;
        if self.deadline.is_none() && is_costly {
            let time = self.search.solution.time_limit.saturating_mul(PATIENCE).max(LEAST_PATIENCE);
            self.deadline = Instant::now().checked_add(time);
            if is_timeout {
                let time = words::duration(time.as_secs_f64());
                base::note(format_args!("a run timed out; shrinking its input for at most {time}"));
            }
        }
        self.search.deadline = self.deadline.filter(|_| is_costly);

        let progress = Progress::new("shrinking", (runs * self.failure.cases.len()) as u64);
        let failure = self.search.first_failure(untried, progress)?.failure;
        if has_few {
            let is_before = |input: &Cases<P>| failure.as_ref().is_none_or(|it| it.cases != *input);
            self.passed.extend(inputs.take_while(is_before));
        }
        Ok(failure.map(|failure| self.failure = failure).is_some())
    }
}
