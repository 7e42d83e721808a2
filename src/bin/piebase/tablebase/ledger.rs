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
        let (rows, columns) = (position.height(), position.width());
        let cost = self.cost(shape::count_within(position), (rows, columns), position.cells());
        self.snug.sides = (rows.max(self.snug.sides.0), columns.max(self.snug.sides.1));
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
        self.cost(board.positions() as f64, (board.rows(), board.columns()), cells)
    }

    /// The time to solve so many positions, in steps of about 20 ns. It is fitted to hooks, squares
    /// and long shapes, and is mostly right to within a factor of three.
    fn cost(&self, positions: f64, (rows, columns): (u16, u16), cells: u64) -> f64 {
        // A solver starts with tables for each cell, and for each row's first positions.
        let start = 500.0 + 4.0 * cells as f64 + f64::from(rows) * positions.min(1024.0);
        // Values take a step for each position, and a sieve for each row of a losing one.
        start + if self.has_values { positions } else { positions / f64::from(columns) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The boards that are solved for these rectangles, and what everything costs. A board of over
    /// `most` positions is refused.
    fn run(limits: (u16, u16), most: u64, cases: &[(u16, u16)]) -> (Vec<String>, f64) {
        let (mut ledger, mut solved) = (Ledger::new(limits, false), Vec::<Board>::new());
        for &(m, n) in cases {
            while solved.last().is_none_or(|board| m > board.rows() || n > board.columns()) {
                let after = ledger.after(&Shape::rectangle(m, n));
                match after.due() {
                    Some(board) if board.positions() > most => ledger.note_refused(board),
                    Some(board) => {
                        ledger.note_solved(board);
                        solved.push(board);
                    }
                    None => {
                        ledger = after;
                        break;
                    }
                }
            }
        }
        (solved.iter().map(Board::to_string).collect(), ledger.whole.spent)
    }

    #[test]
    fn a_board_is_solved_only_once_it_is_paid_for() {
        let solved = |limits, cases: &[_]| run(limits, u64::MAX, cases).0;
        assert!(solved((14, 14), &[(14, 14)]).is_empty());
        assert!(solved((20, 20), &[(3, 40), (12, 12), (2, 90)].repeat(10)).is_empty());
        assert_eq!(solved((14, 14), &[(14, 14); 9]), ["14 x 14"]);
        assert_eq!(solved((100, 100), &[(12, 12), (11, 13)].repeat(500)), ["12 x 13"]);
    }

    #[test]
    fn growing_positions_cost_a_few_times_the_whole_board() {
        let cases = Vec::from_iter((10..=3000).flat_map(|n| [(3, n); 3]));
        let (solved, cost) = run((3, 3000), u64::MAX, &cases);
        let whole = Ledger::new((3, 3000), false).cost_of(Board::new(3, 3000).unwrap());
        assert!(solved.len() > 1 && solved[solved.len() - 1] == "3 x 3000", "{solved:?}");
        assert!(cost < 3.0 * whole, "{cost} against {whole}");
    }

    #[test]
    fn a_refused_board_gives_way_to_a_smaller_one() {
        let cases = [&[(12, 12)][..], &[(11, 11); 100]].concat();
        assert_eq!(run((12, 12), 1_000_000, &cases).0, ["11 x 11"]);
    }
}
