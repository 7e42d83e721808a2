//! Packs cases into inputs.
//!
//! Where an input may have many cases, a few inputs of one case show a plain mistake at its
//! smallest. Full inputs, with large and small cases in mixed order, show a memo that is stale for
//! the next case, and a solution that is slow only when it is asked often.

use super::{Problem, Size};
use crate::base::Random;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter;

pub type Cases<P> = Vec<<P as Problem>::Case>;

/// The most inputs of one case that a trial starts with, if inputs may have more.
const SINGLES: u64 = 50;

/// Cases are mixed about this many at a time, since there may be more than memory holds.
const WINDOW: usize = 1 << 14;

/// A set of tests with many cases in an input deals them from no more different ones than this.
const DECK: usize = 20_000;

/// A plan for inputs.
#[derive(Clone, Copy)]
pub struct Inputs {
    /// The most cases in one.
    full: usize,
    seed: u64,
}

impl Inputs {
    pub fn new(size: Size, seed: u64) -> Self {
        Self { full: size.cases, seed }
    }

    /// How many of so many cases a trial runs alone.
    fn singles(self, cases: u64) -> u64 {
        if self.full == 1 { cases } else { cases.min(SINGLES) }
    }

    /// How many cases a trial of so many different ones runs: more, if they fill no input.
    pub fn cases_tried(self, cases: u64) -> u64 {
        if self.full == 1 { cases } else { cases.max(self.singles(cases) + self.full as u64) }
    }

    /// How many runs it makes.
    pub fn runs(self, cases: u64) -> u64 {
        let singles = self.singles(cases);
        singles + (self.cases_tried(cases) - singles).div_ceil(self.full as u64)
    }

    /// The most cases that a trial holds at once as inputs, of so many that it tries. It mixes a
    /// window of them, and each job has an input. To shrink a failure takes four of its size: itself,
    /// the copy that is cut from, and two that are run.
    pub fn cases_in_hand(self, tried: u64, jobs: usize) -> u64 {
        tried.min((self.window() + jobs * self.full) as u64).max(4 * self.full as u64)
    }

    /// How many cases it mixes at a time.
    fn window(self) -> usize {
        if self.full == 1 { 1 } else { WINDOW.next_multiple_of(self.full) }
    }

    /// The inputs of a trial of `count` cases. The first run alone. `cases` has as many as
    /// [are tried](Self::cases_tried), or all that there are.
    pub fn for_trial<C: Clone + Ord>(
        self,
        mut cases: impl Iterator<Item = C>,
        count: u64,
    ) -> impl Iterator<Item = Vec<C>> {
        let alone = if self.full == 1 { 0 } else { self.singles(count) as usize };
        let singles: Vec<C> = cases.by_ref().take(alone).collect();
        let (mut random, mut spare) = (Random::new(self.seed), Some(singles.clone()));
        let windows = iter::from_fn(move || {
            let mut window: Vec<C> = cases.by_ref().take(self.window()).collect();
            // Too few to fill one input are made up with any that there are.
            if let Some(mut spare) = spare.take().filter(|_| window.len() < self.full) {
                spare.extend_from_slice(&window);
                let missing = self.full - window.len();
                window.extend(deal(&spare, Random::new(self.seed)).take(missing));
            }
            (!window.is_empty()).then(|| self.mix(window, &mut random))
        });
        singles.into_iter().map(|case| vec![case]).chain(windows.flatten())
    }

    /// Cuts cases into inputs. Three quarters of the first are the largest that there are.
    fn mix<C: Ord>(self, mut cases: Vec<C>, random: &mut Random) -> Vec<Vec<C>> {
        let largest = (3 * self.full / 4).min(cases.len() - 1);
        cases.select_nth_unstable_by(largest, |a, b| b.cmp(a));
        random.shuffle(&mut cases[largest..]);
        let (count, mut cases) = (cases.len().div_ceil(self.full), cases.into_iter());
        let next = |_| {
            let mut input: Vec<C> = cases.by_ref().take(self.full).collect();
            random.shuffle(&mut input);
            input
        };
        (0..count).map(next).collect()
    }

    /// The inputs that test some cases among each other. Those come smallest first.
    ///
    /// | inputs | hold | to show |
    /// | --- | --- | --- |
    /// | three of two | a small and a large case in both orders, and one case twice | what one case leaves to the next |
    /// | one of three, one of five | any cases | what takes a few to go wrong |
    /// | full ones, by size | every case, and the largest again | a memo for boards of one size, and slowness |
    /// | up to three more full ones | any cases | a memo that boards of two sizes share |
    pub fn for_marks<C: Clone>(self, cases: &[C]) -> Vec<Vec<C>> {
        let Some(large) = cases.last() else { return Vec::new() };
        let (small, middle) = (&cases[cases.len() / 8], &cases[cases.len() / 2]);
        let pairs = [[small, large], [large, small], [middle, middle]];
        let mut inputs = Vec::from(pairs.map(|pair| pair.map(C::clone).to_vec()));

        let (mut random, mut dealt) =
            (Random::new(self.seed), deal(cases, Random::new(!self.seed)));
        let mut any = |length: usize| Vec::from_iter(dealt.by_ref().take(length));
        inputs.extend([3, 5].into_iter().filter(|&few| few < self.full).map(&mut any));

        let by_size = cases.rchunks(self.full - self.full / 10);
        let mixed = if by_size.len() > 1 { by_size.len().min(3) } else { 0 };
        for alike in by_size {
            let largest = alike[3 * alike.len() / 4..].iter().cycle();
            let mut input = Vec::from_iter(alike.iter().chain(largest).take(self.full).cloned());
            random.shuffle(&mut input);
            inputs.push(input);
        }
        inputs.extend((0..mixed).map(|_| any(self.full)));
        inputs
    }

    /// How many different cases a set of so many tests draws on.
    pub fn cases_for_tests(self, tests: usize) -> usize {
        if self.full == 1 { tests } else { tests + (tests * self.full).min(DECK) }
    }

    /// Up to so many tests, no two alike: a third of one case, a third of any number, and a third
    /// full. They are made as they are taken.
    pub fn for_tests<P: Problem>(self, problem: &P, tests: usize) -> Tests<P::Case> {
        if self.full == 1 {
            return Tests::packed(problem.select(tests, self.seed), 1);
        }
        // No constant answer passes two cases of a selection, so a set of two tests has both.
        let alone = tests.div_ceil(3).min(tests - 1);
        let mut singles = problem.select(alone.max(2), self.seed);
        let keeper = singles.drain(alone.min(singles.len())..).next_back();
        let deck = problem.select((tests * self.full).min(DECK), self.seed);
        Tests { plan: self, longer: tests - singles.len(), singles, together: 1, deck, keeper }
    }
}

/// The inputs of a set of tests.
pub struct Tests<C> {
    plan: Inputs,
    pub singles: Vec<C>,
    /// How many of those share an input. Only samples do.
    together: usize,
    /// What the longer inputs are dealt from.
    deck: Vec<C>,
    longer: usize,
    /// A case that the last input must have.
    keeper: Option<C>,
}

impl<C: Clone + Ord + Hash> Tests<C> {
    /// Just these cases, so many to an input.
    pub fn packed(singles: Vec<C>, together: usize) -> Self {
        let plan = Inputs { full: 1, seed: 0 };
        Self { plan, singles, together, deck: Vec::new(), longer: 0, keeper: None }
    }

    /// The same each time.
    pub fn iter(&self) -> impl Iterator<Item = Vec<C>> {
        let Inputs { full, seed } = self.plan;
        let (mut random, mut dealt) = (Random::new(seed), deal(&self.deck, Random::new(!seed)));
        let longer = (1..=self.longer).map(move |number| {
            if number == self.longer {
                return self.heaviest(&mut random);
            }
            let is_full = 2 * number > self.longer;
            let length =
                if is_full { full } else { 2 + random.of_any_magnitude(full as u64 - 2) as usize };
            dealt.by_ref().take(length).collect()
        });
        let mut seen = HashSet::new();
        let is_new = move |input: &Vec<C>| {
            let mut hasher = DefaultHasher::new();
            input.hash(&mut hasher);
            seen.insert(hasher.finish())
        };
        self.singles.chunks(self.together).map(Vec::from).chain(longer.filter(is_new))
    }

    /// A full input that is mostly the deck's largest cases.
    fn heaviest(&self, random: &mut Random) -> Vec<C> {
        let cases = deal(&self.deck, Random::new(self.plan.seed));
        let cases = cases.take(self.deck.len().max(self.plan.full)).collect();
        let mut input = self.plan.mix(cases, random).swap_remove(0);
        if let Some(keeper) = self.keeper.as_ref().filter(|keeper| !input.contains(keeper)) {
            input[0] = keeper.clone();
        }
        input
    }
}

/// Cases without end, in a seeded order: each of them once before any twice.
fn deal<C: Clone>(cases: &[C], mut random: Random) -> impl Iterator<Item = C> {
    let round = move || {
        let mut order: Vec<usize> = (0..cases.len()).collect();
        random.shuffle(&mut order);
        order
    };
    iter::repeat_with(round).flatten().map(|index| cases[index].clone())
}
