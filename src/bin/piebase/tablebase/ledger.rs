//! Says when a board should be solved, in place of its positions one by one.
//!
//! Nobody knows how many positions are still to come. So each is solved alone, until that has cost
//! what a board would. No input then takes more than a few times what the better choice does.
//!
//! Two boards are worth solving: the smallest that holds the positions so far, and the whole one.
//! Take the limits 100 x 100, and a thousand positions of up to 12 x 12:
//!
//! 1. The first few are solved alone, until they have cost what 12 x 12 does. That is solved next.
//! 2. The others are looked up in its table, and never come here.
//! 3. A stray one of 3 x 40 is solved alone. It would take a great many to pay for 12 x 40.
//!
//! Positions that keep growing would have one board solved after another. But those count towards
//! the whole board too, which ends that.

use crate::solve::{Shape, shape};
use piebase::chomp::Board;

/// In the units of [`Ledger::cost`]: what it takes to start a solver, and to set up for each cell.
const START: f64 = 300.0;
const A_CELL: f64 = 8.0;

#[derive(Clone, Copy)]
pub struct Ledger {
    has_values: bool,
    whole: Account,
    /// The smallest board that holds the positions so far.
    snug: Account,
    /// The cost of the least board that was refused.
    ceiling: f64,
}

/// The sides of a wide board, and the cost of the work that solving it would have spared.
#[derive(Clone, Copy, Default)]
struct Account {
    sides: (u16, u16),
    spent: f64,
}

impl Ledger {
    /// For the sides of a wide board, and for Grundy values or only for moves.
    pub fn new(sides: (u16, u16), has_values: bool) -> Self {
        let (whole, snug) = (Account { sides, spent: 0.0 }, Account::default());
        Self { has_values, whole, snug, ceiling: f64::INFINITY }
    }

    /// What it would be with one more wide position solved alone.
    #[must_use]
    pub fn after(mut self, position: &Shape) -> Self {
        let cost = self.cost(shape::count_within(position), position.width(), position.cells());
        let (rows, columns) = self.snug.sides;
        self.snug.sides = (rows.max(position.height()), columns.max(position.width()));
        self.snug.spent += cost;
        self.whole.spent += cost;
        self
    }

    /// The board that has been paid for, if one has.
    pub fn due(&self) -> Option<Board> {
        [self.whole, self.snug].into_iter().find_map(|Account { sides, spent }| {
            let is_due = |&board: &Board| self.cost_of(board) < spent.min(self.ceiling);
            Board::new(sides.0, sides.1).filter(is_due)
        })
    }

    pub fn note_solved(&mut self, board: Board) {
        self.whole.spent += self.cost_of(board);
        self.snug = Account { sides: (board.rows(), board.columns()), spent: 0.0 };
    }

    /// No board that costs as much is due from now on, and a smaller one gets a fresh start.
    pub fn note_refused(&mut self, board: Board) {
        (self.ceiling, self.snug) = (self.cost_of(board), Account::default());
    }

    fn cost_of(&self, board: Board) -> f64 {
        let cells = u64::from(board.rows()) * u64::from(board.columns());
        self.cost(board.positions() as f64, board.columns(), cells)
    }

    /// About the time to solve so many positions, in units of some 10 ns. Values take a step for
    /// each of them. A sieve takes a step for each row of a losing one, and one in `cells` is that.
    fn cost(&self, positions: f64, width: u16, cells: u64) -> f64 {
        let steps = if self.has_values { positions } else { positions / f64::from(width) };
        START + A_CELL * cells as f64 + steps
    }
}
