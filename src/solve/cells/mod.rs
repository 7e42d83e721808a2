//! The cell sieve: it solves every position of up to so many cells, whatever its shape.
//!
//! A position's *head* is its rows of over three cells, and its *tail* is the others. The positions
//! with one head are a *block*, with a bit for each [tail](tails) that fits the cells which the head
//! leaves. Blocks are solved in dictionary order, and a move never leads to a later one.
//!
//! Take `6 5 | 2 1`, which has the head `6 5`. Its moves are of two kinds:
//!
//! - A move in the tail, as to `6 5 | 1 1`, stays in the block. So a block is scanned from its
//!   smallest tail up. One that is not yet marked is losing, and marks the tails that move to it.
//! - A move in the second row leaves `6 4 | 2 1`, or else what a move in that row of `6 4 | 2 1`
//!   leaves. So each row of the head has a *shadow*, a bit for each position that a move in that
//!   row wins. The shadow of `6 5` is that of `6 4` with the losing bits of `6 4` added, which
//!   takes one OR for 64 tails.
//!
//! A move cuts the rows above it too, so the first row's shadow for `6 6` comes from that for `5 5`.
//! A row of four has no shorter one in the head. Its first shadow, the *seed*, is marked by the
//! losing positions of the block before: `6 | 2 2 1` marks `6 4 | 2 1`.
//!
//! Nothing is kept but each row's last shadow. The first row's is by far the largest, and has a bit
//! for about one position in 15. [`walk`] goes through the blocks, and [`layers`] shares them out.

mod layers;
mod layout;
mod tails;
mod walk;

pub use layout::Layout;

use super::sieve::Emit;
use super::{Result, SolveError, Solver};
use layers::Job;

/// The most that can be asked for, which would take hundreds of gigabytes.
pub const MOST_CELLS: u16 = 200;

/// Over the number of losing positions among so many. Up to 44 cells over one in 35 is losing, and
/// the excess is largest at 38 cells, with 675.
pub fn losing_among(positions: u64) -> f64 {
    positions as f64 / 35.0 + 700.0
}

impl Solver<'_> {
    /// For each number of cells from 1 to `cells`: how many positions have just so many, and how
    /// many of those are losing. The poison is a cell.
    ///
    /// # Errors
    ///
    /// If `cells` is over 200, or the work is refused or cancelled.
    ///
    /// ```
    /// let counts = piebase::chomp::Solver::new().counts_by_cells(5)?;
    /// assert_eq!(counts, [(1, 1), (2, 0), (3, 1), (5, 0), (7, 3)]);
    /// # Ok::<(), piebase::chomp::SolveError>(())
    /// ```
    pub fn counts_by_cells(&mut self, cells: u16) -> Result<Vec<(u64, u64)>> {
        let (job, ranking) = (self.job_for(cells, 0.0, |_| 0.0)?, Layout::of_ranks(cells));
        let mut losing = vec![0; usize::from(cells) + 1];
        let count = |counts: &mut Vec<u64>, found: walk::Found| counts[found.cells] += 1;
        let none = losing.clone();
        self.reporting(|report| {
            job.run(report, &none, count, &mut |counts| {
                losing.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
                Ok(())
            })
        })?;
        let positions = |cells: usize| ranking.size(cells, cells) - ranking.size(cells, cells - 1);
        Ok((1..losing.len()).map(|cells| (positions(cells), losing[cells])).collect())
    }

    /// Gives `visit` the row lengths of each losing position of up to so many cells, in dictionary
    /// order, as they are found.
    ///
    /// # Errors
    ///
    /// If `cells` is over 200, the work is refused or cancelled, or `visit` breaks.
    ///
    /// ```
    /// let mut losing = Vec::new();
    /// piebase::chomp::Solver::new().losing_by_cells(5, |rows| {
    ///     losing.push(format!("{rows:?}"));
    ///     std::ops::ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(losing, ["[1]", "[2, 1]", "[2, 2, 1]", "[3, 1, 1]", "[3, 2]"]);
    /// # Ok::<(), piebase::chomp::SolveError>(())
    /// ```
    pub fn losing_by_cells(
        &mut self,
        cells: u16,
        mut visit: impl FnMut(&[u16]) -> std::ops::ControlFlow<()> + Send,
    ) -> Result {
        let (ranking, mut rows) = (Layout::of_ranks(cells.min(MOST_CELLS)), Vec::new());
        self.sift_by_cells(cells, 0.0, &mut |ranks| {
            let visited = ranks.iter().try_for_each(|&rank| visit(ranking.unrank(rank, &mut rows)));
            visited.continue_value().ok_or(SolveError::Cancelled)
        })
    }

    /// Gives `emit` the losing ranks of [`Layout::of_ranks`], for which it has some bytes `beside`.
    pub(crate) fn sift_by_cells(&mut self, cells: u16, beside: f64, emit: Emit) -> Result {
        // A layer's ranks wait for their turn, in a list that may have room for twice as many.
        let job = self.job_for(cells, beside, |layer| 16.0 * losing_among(layer))?;
        let ranking = Layout::of_ranks(cells);
        let rank =
            |ranks: &mut Vec<u64>, found: walk::Found| ranks.push(ranking.rank(found.rows()));
        self.reporting(|report| {
            job.run(report, &Vec::new(), rank, &mut |mut ranks| {
                ranks.sort_unstable();
                emit(&ranks)
            })
        })
    }

    /// Admits a sieve that keeps `finds` bytes for a layer of so many positions.
    fn job_for(&self, cells: u16, beside: f64, finds: impl Fn(u64) -> f64) -> Result<Job> {
        if cells > MOST_CELLS {
            return Err(SolveError::TooManyPositions);
        }
        let (job, ranking) = (Job::new(cells.into(), self.threads), Layout::of_ranks(cells));
        self.admit(beside + job.bytes() + job.threads as f64 * finds(ranking.largest(1)))?;
        Ok(job)
    }
}

#[test]
fn no_count_of_the_record_is_over_its_estimate() {
    let (mut positions, mut losing) = (0, 0);
    for line in include_str!("../../../data/losing-by-cells.csv").lines().skip(1) {
        let counts = Vec::from_iter(line.split(',').map(|count| count.parse::<u64>().unwrap()));
        (positions, losing) = (positions + counts[1], losing + counts[2]);
        assert!(losing as f64 <= losing_among(positions), "{line}");
    }
    assert!(losing > 1 << 30);
}
