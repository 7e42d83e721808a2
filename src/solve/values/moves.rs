//! The values of one position and of what its moves leave.

use super::plan::{Keep, Plan};
use super::{Value, Wanted};
use crate::solve::{Result, Shape, Solver};
use piebase::chomp::Move;

pub struct MoveValues {
    pub own: Value,
    /// By row and then column.
    pub after: Vec<(Move, Value)>,
}

impl MoveValues {
    /// The moves that leave a losing position.
    pub fn winning(&self) -> Vec<Move> {
        self.after.iter().filter_map(|&(cell, value)| value.is_losing().then_some(cell)).collect()
    }
}

impl Solver<'_> {
    /// What [`Values`](super::Values) would say of this position, without keeping all the others.
    pub(crate) fn move_values(&mut self, position: &Shape) -> Result<MoveValues> {
        let plan = Plan::choose(position, Keep::Few, self, 0.0)?;
        let ranking = plan.ranking();
        let (cells, mut ranks): (Vec<Move>, Vec<u64>) = ranking.neighbours(&plan.bounds).unzip();
        ranks.push(ranking.rank(&plan.bounds));
        let found = self.reporting(|report| plan.solve(Wanted::Only(&ranks), report))?;

        let valued = |(index, &cell)| (plan.orientation.turn(cell), found.value(index));
        let mut after: Vec<(Move, Value)> = cells.iter().enumerate().map(valued).collect();
        after.sort_unstable_by_key(|&(cell, _)| cell);
        Ok(MoveValues { own: found.value(cells.len()), after })
    }
}
