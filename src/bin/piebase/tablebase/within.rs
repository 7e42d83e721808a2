//! All the positions within a shape, solved and in memory.

use crate::solve::losing_set::LosingSet;
use crate::solve::values::plan::{Keep, Plan};
use crate::solve::{Shape, SolveError, Solver, Value, Values};
use crate::solve::{ranking::Ranking, shape, sieve::Job};
use piebase::chomp::Move;
use piebase::internal::Orientation;

pub struct Within {
    /// It is wide.
    pub shape: Shape,
    /// It may rank a whole board around that.
    ranking: Ranking,
    losing: LosingSet,
    values: Option<Values>,
    /// By a column: what a move in it takes off the rank. It is kept only for its room.
    eaten: Vec<u64>,
    pub bytes: u64,
}

impl Within {
    /// Refuses a wide shape that the solver has no room for.
    pub fn admit(
        shape: &Shape,
        has_values: bool,
        solver: &Solver,
    ) -> Result<(Job, Option<Plan>), SolveError> {
        let job = solver.job_within(shape, kept_bytes)?;
        let beside = kept_bytes(&job) + Ranking::bytes_within(&job.bounds);
        let plan =
            has_values.then(|| Plan::choose(shape, Keep::All, solver, beside)).transpose()?;
        Ok((job, plan))
    }

    pub fn solve(shape: &Shape, has_values: bool, solver: &mut Solver) -> Result<Self, SolveError> {
        let (job, plan) = Self::admit(shape, has_values, solver)?;
        let ranking = Ranking::within(&job.bounds);
        let positions = ranking.before(ranking.rows(), usize::MAX);
        let mut losing = LosingSet::new(positions, job.most_losing());
        solver.sift(&job, &mut |ranks| {
            ranks.iter().for_each(|&rank| losing.push(rank));
            Ok(())
        })?;
        let values = plan.map(|plan| solver.values_by(plan)).transpose()?;
        let bytes = (kept_bytes(&job) + Ranking::bytes_within(&job.bounds)) as u64
            + values.as_ref().map_or(0, Values::bytes);
        let (losing, eaten) = (losing.finish(positions), vec![0; shape.width().into()]);
        Ok(Self { shape: shape.clone(), ranking, losing, values, eaten, bytes })
    }

    /// Adds the winning moves of a position, which was turned so to lie within the shape. Returns its
    /// value, if values were wanted.
    ///
    /// It goes from the top row down. A move eats all that the one above it does, and some of its
    /// own row. And a winning move is further right than any above it, so the others need no lookup.
    #[inline]
    pub fn answer(
        &mut self,
        rows: &[u16],
        turn: Orientation,
        moves: &mut Vec<Move>,
    ) -> Option<Value> {
        let (rank, mut least) = (self.ranking.rank(rows), 0);
        self.eaten[..rows.first().map_or(0, |&length| length.into())].fill(0);
        for (index, &length) in rows.iter().enumerate().rev() {
            let (starts, length) =
                (self.ranking.starts(self.ranking.rows() - index), length.into());
            let eaten = &mut self.eaten[least..length];
            eaten
                .iter_mut()
                .zip(&starts[least..])
                .for_each(|(sum, kept)| *sum += starts[length] - kept);
            if let Some(found) = eaten.iter().position(|sum| self.losing.contains(rank - sum)) {
                least += found + 1;
                moves.push(turn.turn(Move { row: index as u16 + 1, column: least as u16 }));
            }
        }
        moves.sort_unstable();
        self.values.as_ref().map(|values| values.of(rows).expect("it lies within the shape"))
    }

    pub fn holds(&self, rows: &[u16]) -> bool {
        shape::holds(&self.shape, rows)
    }
}

fn kept_bytes(job: &Job) -> f64 {
    LosingSet::bytes(job.positions as u64, job.most_losing()) + 8.0 * f64::from(job.bounds.width())
}
