//! Grundy values and game lengths of a position and of all that can follow from it.
//!
//! A [sweep] finds them for long and thin shapes, and near a square they are [gathered](gather).
//! The [plan] chooses.

mod gather;
mod merit;
mod meter;
#[allow(dead_code, reason = "only the toolbox has a use for it")]
pub mod moves;
pub mod plan;
mod rectangles;
mod set;
mod sweep;
mod wanted;

pub use rectangles::RectangleValues;

use super::ranking::Ranking;
use super::{Shape, SolveError, Solver, shape};
use merit::Merit;
use piebase::chomp::{Move, PositionError};
use piebase::internal::{Orientation, rows};
use plan::{Keep, Plan};
use std::fmt;
use wanted::{Found, Wanted};

/// What a position is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    /// The Grundy value. Taking the poison is no move here, so the empty board has none.
    pub grundy: Option<u16>,
    /// The moves until the poison is eaten, that one too, as the winner hurries and the loser stalls.
    pub length: u16,
}

impl Value {
    /// Whether the player to move loses.
    pub fn is_losing(self) -> bool {
        self.grundy == Some(0)
    }
}

/// The value of a position, and of every position that can follow from it.
///
/// ```
/// use piebase::chomp::{Move, Solver, Value};
///
/// let values = Solver::new().values(&[7; 4])?;
/// assert_eq!(values.of(&[3, 2, 2])?, Value { grundy: Some(3), length: 6 });
/// assert_eq!(values.best_move(&[7; 4])?, Some(Move { row: 3, column: 4 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Values {
    /// What was solved: the position or its transpose.
    bounds: Vec<u16>,
    ranking: Ranking,
    found: Found,
}

impl Solver<'_> {
    /// Finds the Grundy value and the game length of a position and of all that can follow from it.
    /// It keeps four bytes for each.
    ///
    /// # Errors
    ///
    /// If the rows are no position or have over 32,767 cells, or the work is refused or cancelled.
    pub fn values(&mut self, rows: &[u16]) -> Result<Values, SolveError> {
        let plan = Plan::choose(&Shape::new(rows)?, Keep::All, self, 0.0)?;
        self.values_by(plan)
    }

    pub(crate) fn values_by(&mut self, plan: Plan) -> Result<Values, SolveError> {
        let found = self.reporting(|report| plan.solve(Wanted::All, report))?;
        Ok(Values { ranking: plan.ranking(), bounds: plan.bounds, found })
    }
}

impl Values {
    /// The value of the position with these row lengths.
    ///
    /// # Errors
    ///
    /// If that is no position, or neither it nor its transpose can follow from the one that was
    /// solved.
    #[inline]
    pub fn of(&self, rows: &[u16]) -> Result<Value, PositionError> {
        let rank = if shape::holds(&self.bounds, rows) {
            rows::check(rows)?;
            self.ranking.rank(rows)
        } else {
            self.ranking.rank(&self.lay(rows)?.0)
        };
        Ok(self.found.value(rank as usize))
    }

    /// Each move by row and then column, with the value of what it leaves.
    ///
    /// # Errors
    ///
    /// As for [`of`](Self::of).
    pub fn after(&self, rows: &[u16]) -> Result<Vec<(Move, Value)>, PositionError> {
        let (laid, orientation) = self.lay(rows)?;
        let valued = |(cell, rank)| (orientation.turn(cell), self.found.value(rank as usize));
        let mut values: Vec<(Move, Value)> = self.ranking.neighbours(&laid).map(valued).collect();
        values.sort_unstable_by_key(|&(cell, _)| cell);
        Ok(values)
    }

    /// The fastest win or else the slowest loss, unless the board is empty. Of several that are as
    /// good, it is the last by row and then column.
    ///
    /// # Errors
    ///
    /// As for [`of`](Self::of).
    pub fn best_move(&self, rows: &[u16]) -> Result<Option<Move>, PositionError> {
        let best = self.after(rows)?.into_iter().max_by_key(|(_, value)| Merit::of(value.length));
        Ok(best.map(|(cell, _)| cell))
    }

    /// The memory that it holds.
    #[allow(dead_code, reason = "only the toolbox has a use for it")]
    pub(crate) fn bytes(&self) -> u64 {
        let found = Found::BYTES_EACH * self.found.grundy.len() as f64;
        (found + Ranking::bytes_within(&self.bounds)) as u64
    }

    /// A position as it lies within the bounds, and how it was turned for that.
    fn lay(&self, rows: &[u16]) -> Result<(Shape, Orientation), PositionError> {
        let orientation =
            if shape::holds(&self.bounds, rows) { Orientation::Wide } else { Orientation::Tall };
        let laid = orientation.turn(Shape::new(rows)?);
        if shape::holds(&self.bounds, &laid) {
            Ok((laid, orientation))
        } else {
            Err(PositionError::Unreachable)
        }
    }
}

impl fmt::Debug for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Values").finish_non_exhaustive()
    }
}
