//! Checks a table file: its checksums, then every position or else a sample.

use super::Finding::{self, Right, Wrong};
use super::{method::Method, sample};
use crate::base::{Budget, Error, Progress, Random, Result, text::words};
use crate::solve::ranking::Ranking;
use crate::tablebase::Tablebase;
use piebase::internal::Orientation;

/// With `is_thorough`, it compares every position however long that takes.
pub fn check(
    table: &Tablebase,
    is_thorough: bool,
    budget: Budget,
    random: &mut Random,
    mut show: impl FnMut(Finding) -> Result,
) -> Result {
    let method = Method::choose(table.board(), is_thorough, budget)?;
    let (progress, mut done) = (Progress::new("reading", table.losing_count()), 0);
    table.ranks().try_for_each(|rank| rank.map(|_| progress.tick(&mut done)))?;
    drop(progress);
    let chunks = words::count(table.header().map_or(0, |header| header.chunks()), "chunk");
    show(Right(format!("the checksums of the header and {chunks}")))?;

    let Some(method) = method else {
        let caveat = |checked| format!("only a sample: {checked}; --all compares every position");
        return show(sample::check(table, budget, random)?.worded(caveat));
    };
    let finding = every_position(table, method, budget)?;
    // A sieve would repeat its own mistake, so the definition has a say too.
    if matches!(finding, Right(_)) && !method.is_independent(table.board()) {
        let sampled = sample::check(table, budget, random)?;
        show(sampled.worded(|checked| format!("a sample of {checked}")))?;
    }
    show(finding)
}

/// Why a comparison ended early.
enum Stop {
    /// The next losing rank in the file, and the next that was found.
    Differs(u64, u64),
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

fn every_position(table: &Tablebase, method: Method, budget: Budget) -> Result<Finding> {
    let (board, name, mut ranks) = (table.board(), method.name(table.board()), table.ranks());
    // The end of either list counts as the rank after the last.
    let end = board.positions();
    let mut compare = |found: u64| match ranks.next().unwrap_or(Ok(end))? {
        stored if stored == found => Ok(()),
        stored => Err(Stop::Differs(stored, found)),
    };
    match method.solve(board, budget, &mut compare).and_then(|()| compare(end)) {
        Ok(()) => Ok(Right(format!("all {} positions, against {name}", words::grouped(end)))),
        Err(Stop::Failed(error)) => Err(error),
        Err(Stop::Differs(stored, found)) => {
            let position = Ranking::new(board.wide()).position(stored.min(found));
            let position = Orientation::of(board).turn(position);
            let (said, is) =
                if stored < found { ("losing", "winning") } else { ("winning", "losing") };
            Ok(Wrong(format!("{position} is stored as {said}, but is {is} by {name}")))
        }
    }
}
