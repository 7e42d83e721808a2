//! The losing positions of up to so many cells, in memory.

use crate::base::{Budget, Result};
use crate::solve::cells::{Layout, losing_among};
use crate::solve::{losing_set::LosingSet, shape};
use piebase::chomp::Move;
use piebase::internal::rows;

pub struct ByCells {
    ranking: Layout,
    losing: LosingSet,
}

impl ByCells {
    /// Returns it with its bytes of memory.
    pub fn solve(cells: u16, budget: Budget) -> Result<(Self, u64)> {
        let (ranking, work) = (Layout::of_ranks(cells), format!("solving all of {cells} cells"));
        let positions = ranking.size(cells.into(), cells.into());
        let bytes = LosingSet::bytes(positions, losing_among(positions)) as u64;
        let budget = budget.reserve(&work, bytes)?;
        let mut losing = LosingSet::new(positions, losing_among(positions));
        budget.run(&work, |solver| {
            solver.sift_by_cells(cells, &mut |ranks| {
                ranks.iter().for_each(|&rank| losing.push(rank));
                Ok(())
            })
        })?;
        Ok((Self { ranking, losing: losing.finish(positions) }, bytes))
    }

    /// The winning moves, if these rows are one of its positions.
    pub fn winning_moves(&self, rows: &[u16]) -> Option<impl Iterator<Item = Move>> {
        rows::check(rows).ok().filter(|()| shape::cells(rows) <= self.ranking.cells as u64)?;
        let wins = move |cell: &Move| {
            let (below, cut) = rows.split_at(usize::from(cell.row) - 1);
            let cut =
                cut.iter().map(|&length| length.min(cell.column - 1)).take_while(|&it| it > 0);
            self.losing
                .contains(self.ranking.rank(below.iter().copied().chain(cut).map(usize::from)))
        };
        Some(rows::moves(rows.iter().copied()).filter(wins))
    }
}
