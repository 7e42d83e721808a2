//! The values of every rectangle that fits a board.

use super::plan::{Keep, Plan};
use super::{Found, Value, Wanted};
use crate::solve::openings::rectangles_of;
use crate::solve::{Result, Shape, Solver};
use piebase::chomp::Board;
use piebase::internal::Orientation;
use std::fmt;

/// The value of every rectangle that fits a board.
///
/// ```
/// use piebase::chomp::{Solver, Value};
///
/// let rectangles = Solver::new().rectangles("3x100".parse()?)?;
/// assert_eq!(rectangles.of(3, 2), Some(Value { grundy: Some(4), length: 6 }));
/// assert_eq!(rectangles.iter().filter(|(_, value)| value.is_losing()).count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct RectangleValues {
    board: Board,
    /// Those of the wide board in rank order, which is by columns and then rows.
    found: Found,
}

impl RectangleValues {
    /// That of one rectangle, unless it has no cell or does not fit.
    pub fn of(&self, rows: u16, columns: u16) -> Option<Value> {
        let fits = (1..=self.board.rows()).contains(&rows)
            && (1..=self.board.columns()).contains(&columns);
        fits.then(|| self.at((rows, columns)))
    }

    /// The rows and columns of each rectangle with its value, by rows and then columns.
    pub fn iter(&self) -> impl Iterator<Item = ((u16, u16), Value)> + Clone {
        rectangles_of(self.board).map(|sides| (sides, self.at(sides)))
    }

    fn at(&self, sides: (u16, u16)) -> Value {
        let (rows, columns) = Orientation::of(self.board).turn(sides);
        let narrower = usize::from(columns - 1) * usize::from(self.board.wide().rows());
        self.found.value(narrower + usize::from(rows - 1))
    }
}

impl fmt::Debug for RectangleValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RectangleValues").field("board", &self.board).finish_non_exhaustive()
    }
}

impl Solver<'_> {
    /// Finds the Grundy value and the game length of every rectangle that fits a board. On a long
    /// board that takes far less memory than [`values`](Self::values), since it keeps no others.
    ///
    /// # Errors
    ///
    /// If the board has over 32,767 cells, or the work is refused or cancelled.
    pub fn rectangles(&mut self, board: Board) -> Result<RectangleValues> {
        let wide = board.wide();
        // No method turns a wide rectangle.
        let plan = Plan::choose(&Shape::from(wide), Keep::Few, self, 0.0)?;
        let (ranking, mut ranks) = (plan.ranking(), Vec::new());
        for columns in 1..=wide.columns() {
            let full = vec![columns; wide.rows().into()];
            ranks.extend((1..=full.len()).map(|rows| ranking.rank(&full[..rows])));
        }
        let found = self.reporting(|report| plan.solve(Wanted::Only(&ranks), report))?;
        Ok(RectangleValues { board, found })
    }
}
