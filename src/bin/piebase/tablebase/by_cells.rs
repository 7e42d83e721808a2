//! The losing positions of up to so many cells, in memory.

use crate::solve::cells::{Layout, losing_among};
use crate::solve::{SolveError, Solver, losing_set::LosingSet, shape};
use piebase::chomp::Move;
use piebase::internal::rows;

pub struct ByCells {
    ranking: Layout,
    losing: LosingSet,
    pub bytes: u64,
}

impl ByCells {
    pub fn solve(cells: u16, solver: &mut Solver) -> Result<Self, SolveError> {
        let ranking = Layout::of_ranks(cells);
        let positions = ranking.size(cells.into(), cells.into());
        let bytes = LosingSet::bytes(positions, losing_among(positions));
        // The set is made once the work has been admitted.
        let mut losing = None;
        solver.sift_by_cells(cells, bytes, &mut |ranks| {
            let set =
                losing.get_or_insert_with(|| LosingSet::new(positions, losing_among(positions)));
            ranks.iter().for_each(|&rank| set.push(rank));
            Ok(())
        })?;
        let losing = losing.expect("the poison is losing").finish(positions);
        Ok(Self { ranking, losing, bytes: bytes as u64 })
    }

    pub fn cells(&self) -> u16 {
        self.ranking.cells as u16
    }

    /// The winning moves of a position, unless it has too many cells.
    pub fn winning_moves(&self, rows: &[u16]) -> Option<impl Iterator<Item = Move>> {
        let wins = move |cell: &Move| {
            let (below, cut) = rows.split_at(usize::from(cell.row) - 1);
            let cut =
                cut.iter().map(|&length| length.min(cell.column - 1)).take_while(|&it| it > 0);
            self.losing
                .contains(self.ranking.rank(below.iter().copied().chain(cut).map(usize::from)))
        };
        (shape::cells(rows) <= self.cells().into())
            .then(|| rows::moves(rows.iter().copied()).filter(wins))
    }
}
