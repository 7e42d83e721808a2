//! Says when a family of positions should be solved, in place of its positions one by one.
//!
//! Nobody knows how many positions are still to come. So each is solved alone, until those of some
//! family have cost what the family would. No input then takes more than a few times what the best
//! choice does, in whatever order it comes. Take a thousand positions of up to 12 x 12, and a stray:
//!
//! 1. The stray, of 3 x 40, is solved alone. Its cost counts only for the families that hold it.
//! 2. So are a few others, until they have cost what 12 x 12 does. That is solved next.
//! 3. The rest are looked up in its table, and never come here.
//!
//! Positions that keep growing would have one family solved after another. So each costs at least
//! twice what any that it holds did, and all count towards the whole board of the limits.

use super::holds;
use crate::solve::cells::MOST_CELLS;
use crate::solve::{Shape, shape};
use piebase::chomp::Board;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    /// It is wide.
    Board(Board),
    /// The positions of up to so many cells.
    Cells(u16),
}

impl Family {
    pub fn holds(self, other: Self) -> bool {
        match (self, other) {
            (Self::Board(outer), Self::Board(inner)) => holds(outer, inner),
            (Self::Cells(more), Self::Cells(fewer)) => more >= fewer,
            _ => false,
        }
    }
}

pub struct Ledger {
    /// The sides of the wide board of the limits.
    limits: (u16, u16),
    has_values: bool,
    /// What positions have cost alone, by their columns and rows and again by their cells.
    by_sides: BTreeMap<(u16, u16), f64>,
    by_cells: BTreeMap<u16, f64>,
    /// That of all work so far.
    spent: f64,
    solved: Vec<Family>,
    /// The cost of the least family that was refused.
    ceiling: f64,
}

impl Ledger {
    /// For Grundy values, or only for moves.
    pub fn new(limits: (u16, u16), has_values: bool) -> Self {
        let (by_sides, by_cells, solved) = Default::default();
        Self { limits, has_values, by_sides, by_cells, spent: 0.0, solved, ceiling: f64::INFINITY }
    }

    /// For a wide position.
    pub fn note_alone(&mut self, position: &Shape) {
        let (rows, columns, cells) = (position.height(), position.width(), position.cells());
        let cost = self.sieve_cost(shape::count_within(position), (rows, columns), cells);
        self.spent += cost;
        if Board::new(rows, columns).is_some() {
            *self.by_sides.entry((columns, rows)).or_default() += cost;
        }
        if cells <= MOST_CELLS.into() && !self.has_values {
            *self.by_cells.entry(cells as u16).or_default() += cost;
        }
    }

    pub fn note_solved(&mut self, family: Family) {
        self.spent += self.cost(family);
        self.solved.push(family);
        self.by_sides
            .retain(|&(columns, rows), _| !board(rows, columns).is_some_and(|it| family.holds(it)));
        self.by_cells.retain(|&cells, _| !family.holds(Family::Cells(cells)));
    }

    /// No family that costs as much is due from now on.
    pub fn note_refused(&mut self, family: Family) {
        self.ceiling = self.cost(family);
    }

    /// Of the families that hold a wide position, the one that has been overpaid the most.
    pub fn due(&self, position: &Shape) -> Option<Family> {
        let (rows, columns) = (position.height(), position.width());
        let mut paid =
            Vec::from_iter(board(self.limits.0, self.limits.1).map(|it| (it, self.spent)));
        let cells = position.cells().try_into().unwrap_or(u16::MAX);
        let accounts = self.by_cells.iter().map(|(&size, &cost)| (size, cost));
        paid.extend(self.paid_among(accounts, cells, |size| {
            (size <= MOST_CELLS).then_some(Family::Cells(size))
        }));
        for rows in
            (rows..=self.limits.0).take_while(|&rows| self.is_in_reach(board(rows, columns)))
        {
            let fitting = self.by_sides.iter().filter(|(sides, _)| sides.1 <= rows);
            let accounts = fitting.map(|(sides, &cost)| (sides.0, cost));
            paid.extend(self.paid_among(accounts, columns, |size| board(rows, size)));
        }
        let surplus = |&(family, spent): &(Family, f64)| spent - self.cost(family);
        paid.retain(|it| surplus(it) >= 0.0 && self.is_in_reach(Some(it.0)));
        paid.into_iter()
            .max_by(|a, b| surplus(a).total_cmp(&surplus(b)))
            .map(|it| self.outgrown(it.0))
    }

    /// Adds up accounts of rising sizes. Gives the family of each, from `least` on, with the sum so far.
    fn paid_among(
        &self,
        accounts: impl Iterator<Item = (u16, f64)>,
        least: u16,
        family: impl Fn(u16) -> Option<Family>,
    ) -> Vec<(Family, f64)> {
        let (mut paid, mut spent, mut last_cost) = (Vec::new(), 0.0, 0.0);
        for (size, cost) in accounts {
            spent += cost;
            // A larger one costs no less, so most need not be looked at.
            if spent >= last_cost {
                let Some(family) = family(size.max(least)) else { break };
                last_cost = self.cost(family);
                paid.push((family, spent));
            }
        }
        paid
    }

    fn is_in_reach(&self, family: Option<Family>) -> bool {
        family.is_some_and(|it| self.cost(it) <= self.spent && self.cost(it) < self.ceiling)
    }

    /// Widened until it costs twice what any that it replaces did.
    fn outgrown(&self, mut family: Family) -> Family {
        let replaced = self.solved.iter().filter(|&&solved| family.holds(solved));
        let least = 2.0 * replaced.map(|&solved| self.cost(solved)).fold(0.0, f64::max);
        while self.cost(family) < least {
            let wider = match family {
                Family::Board(it) if it.columns() < self.limits.1 => {
                    board(it.rows(), it.columns() + 1)
                }
                Family::Cells(cells) if cells < MOST_CELLS => Some(Family::Cells(cells + 1)),
                _ => None,
            };
            let Some(wider) = wider.filter(|&it| self.cost(it) < self.ceiling) else { break };
            family = wider;
        }
        family
    }

    /// In steps of about 20 ns, and mostly right to within a factor of three.
    fn cost(&self, family: Family) -> f64 {
        match family {
            Family::Board(board) => {
                let (rows, columns) = (board.rows(), board.columns());
                self.sieve_cost(
                    board.positions() as f64,
                    (rows, columns),
                    u64::from(rows) * u64::from(columns),
                )
            }
            Family::Cells(cells) => {
                // About the number of positions, by Hardy and Ramanujan's formula.
                let root = f64::from(cells).sqrt();
                let positions = (2.565 * root).exp() / (8.0 * root);
                5000.0 + f64::from(cells).powi(4) / 60.0 + positions / 4.0
            }
        }
    }

    /// That of so many positions within these sides. It is fitted to thin, square and long shapes.
    fn sieve_cost(&self, positions: f64, (rows, columns): (u16, u16), cells: u64) -> f64 {
        // A solver starts with tables for each cell, and for each row's first positions.
        let start = 500.0 + 4.0 * cells as f64 + f64::from(rows) * positions.min(1024.0);
        // Values take a step for each position, and a sieve for each row of a losing one.
        start + if self.has_values { positions } else { positions / f64::from(columns) }
    }
}

fn board(rows: u16, columns: u16) -> Option<Family> {
    Board::new(rows, columns).map(|board| Family::Board(board.wide()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The families that are solved for these positions, and the cost. Any over `most` is refused.
    fn run(limits: (u16, u16), most: f64, positions: &[Shape]) -> (Vec<Family>, f64) {
        let mut ledger = Ledger::new(limits, false);
        for position in positions {
            let own = [
                board(position.height(), position.width()),
                Some(Family::Cells(position.cells() as u16)),
            ];
            if ledger.solved.iter().any(|it| own.iter().flatten().any(|&own| it.holds(own))) {
                continue;
            }
            match ledger.due(position) {
                Some(family) if ledger.cost(family) > most => ledger.note_refused(family),
                Some(family) => ledger.note_solved(family),
                None => ledger.note_alone(position),
            }
        }
        (ledger.solved, ledger.spent)
    }

    fn full(sides: &[(u16, u16)]) -> Vec<Shape> {
        sides.iter().map(|&(rows, columns)| Shape::rectangle(rows, columns)).collect()
    }

    #[test]
    fn a_board_is_solved_once_it_is_paid_for_and_a_stray_does_not_hinder_that() {
        let solved = |most: f64, sides: &[(u16, u16)]| run((100, 100), most, &full(sides)).0;
        let (strays, many) = ([(2, 100), (3, 90)], [(12, 14), (13, 13)].repeat(99));
        assert!(solved(f64::MAX, &[(14, 14), (3, 90), (12, 20)]).is_empty());
        for sides in [[&strays, &many[..]].concat(), [&many[..], &strays].concat()] {
            assert_eq!(solved(f64::MAX, &sides), [board(13, 14).unwrap()]);
        }
        // A refused board gives way to a smaller one.
        assert_eq!(
            solved(1e5, &[&[(12, 12); 2][..], &[(11, 11); 9]].concat()),
            [board(11, 11).unwrap()]
        );
    }

    #[test]
    fn growing_positions_cost_a_few_times_their_board_whatever_the_limits() {
        let positions = full(&Vec::from_iter((10..=3000).flat_map(|n| [(3, n); 3])));
        let needed = Ledger::new((3, 3000), false).cost(board(3, 3000).unwrap());
        for (limits, factor) in [((3, 3000), 3.0), ((65535, 65535), 7.0)] {
            assert!(run(limits, f64::MAX, &positions).1 < factor * needed);
        }
    }

    #[test]
    fn many_shapes_of_few_cells_are_solved_by_cells() {
        let arms = (0..36).flat_map(|arm| (2..=12).map(move |width| (arm, width)));
        let shape = |(arm, width): (u16, u16)| {
            [vec![48 - arm, width], vec![1; (12 + arm - width).into()]].concat()
        };
        let positions = Vec::from_iter(
            arms.map(|it| Shape::new(&shape(it)).unwrap().wide()).cycle().take(9000),
        );
        assert!(run((100, 100), f64::MAX, &positions).0.contains(&Family::Cells(60)));
    }
}
