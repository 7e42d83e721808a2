//! The two games' problems as a setter sees them: cases to try, and how an output is judged.

pub mod are;
pub mod chomp;
mod inputs;
mod selection;

pub use are::Are;
pub use chomp::Chomp;
pub use inputs::{Cases, Inputs, Tests};

use crate::base::{self, Paint, Random};
use crate::export::Exporter;
use crate::export::jury::{Sources, Text};
use crate::statement::Fault;
use selection::Selection;
use std::hash::Hash;

/// A problem with its limits set. An input is a slice of its cases.
pub trait Problem: Sync {
    /// Smaller ones come first in the order.
    type Case: Clone + Ord + Hash + Send + Sync;

    /// What a report calls the [edge cases](Self::edges), the [large](Self::is_large) and the others.
    const PARTS: [&str; 3];

    fn size(&self) -> Size;

    fn input(&self, cases: &[Self::Case]) -> String;

    /// What our own solution prints.
    fn output(&self, cases: &[Self::Case]) -> String;

    /// Reads the answers in an output, says whether they are right, and then that nothing follows.
    fn judge(&self, cases: &[Self::Case], output: &[u8]) -> Result<(), Fault>;

    /// What is wrong with an output for an input that someone else wrote. An error is in the input.
    fn judge_given(&self, input: &[u8], output: &[u8]) -> base::Result<Option<Fault>>;

    /// What a case means, for a person.
    fn picture(&self, case: &Self::Case, paint: Paint) -> String;

    /// The cases one step smaller.
    fn smaller(&self, case: &Self::Case) -> Vec<Self::Case>;

    /// Smaller cases that no step leads to, in the order to try them: the likely ones, and others.
    fn remote(&self, _case: &Self::Case) -> [Vec<Self::Case>; 2] {
        Default::default()
    }

    /// So many of the smallest cases, in order. Only inputs of several cases have a use for them.
    fn smallest(&self, _count: usize) -> Vec<Self::Case> {
        Vec::new()
    }

    /// Its text, which explains one of the samples. The `name` is that of a statement with no title.
    fn text(&self, exporter: &Exporter, name: Option<String>, samples: &[Self::Case]) -> Text;

    /// The programs of its package.
    fn sources(&self, exporter: &Exporter) -> base::Result<Sources>;

    /// Small cases that explain the problem.
    fn examples(&self) -> Vec<Self::Case>;

    /// Whether the player has a way to win.
    fn is_won(&self, case: &Self::Case) -> bool;

    /// The cases where solutions go wrong, the most telling first.
    fn edges(&self) -> Vec<Self::Case>;

    /// Whether a case is one of those that take a solution the longest.
    fn is_large(&self, case: &Self::Case) -> bool;

    /// Fills the selection with random cases, or with all there are.
    fn sample(&self, random: Random, selection: &mut Selection<Self::Case>);

    /// Changes one or two cases of a set that a constant answer would pass.
    fn vary(&self, _cases: &mut [Self::Case]) {}

    /// Up to `count` different cases: edge cases and then seeded ones, each part smallest first.
    /// Edge cases take at most half.
    fn select(&self, count: usize, seed: u64) -> Vec<Self::Case> {
        let mut selection = Selection::new(count, self.edges());
        self.sample(Random::new(seed), &mut selection);
        let mut cases = selection.finish();
        self.vary(&mut cases);
        cases
    }
}

/// The most that a problem's inputs hold and take.
#[derive(Clone, Copy)]
pub struct Size {
    /// In one input.
    pub cases: usize,
    /// How many different cases there are.
    pub different: u64,
    /// One case in memory, as a selection keeps it.
    pub case_bytes: u64,
    pub input_bytes: u64,
    pub output_bytes: u64,
}

impl Size {
    /// The memory of so many cases, and of so many inputs and their outputs as text.
    pub fn memory(self, cases: u64, texts: usize) -> u64 {
        // Text that grows as it is written may take twice its length, and is copied into a pipe.
        let text = 3 * (self.input_bytes + self.output_bytes);
        cases.saturating_mul(self.case_bytes).saturating_add(text.saturating_mul(texts as u64))
    }
}

/// Numbers below `end`: all of them if they are few, or else those a power of two from either end.
/// Steps of these sizes find any threshold as a bisection would.
fn spread(end: u64) -> impl Iterator<Item = u64> + Clone {
    const FEW: u64 = 32;
    let powers = (0..u64::BITS).map(|bit| 1 << bit);
    let powers = powers.take_while(move |&power| power <= end && end > FEW);
    let all = 0..if end > FEW { 0 } else { end };
    all.chain(powers.flat_map(move |power| [power - 1, end - power]))
}
