//! Finds the openings in one pass over the losing ranks.
//!
//! A first move leaves one rectangle on top of another, and then its rank is the sum of theirs: the
//! base's on the whole board, and the top's among the rows that are left. The base is the last
//! rectangle whose rank is not above the position's.
//!
//! Take the board 3 x 4, and its losing rank 25:
//!
//! ```text
//! rectangles of three rows    … 3 3 3 = 19     4 = 20     4 4 = 30 …     the base is 4, and 5 is left
//! rectangles of two rows      …   1 1 =  2     2 =  3     2 2 =  5 …     the top is 2 2
//! ```
//!
//! So `4 2 2` is losing, and 3 x 4 opens with the cell beside the top's corner: row 2, column 3.
//! The losing rank 26 leaves 6, and gives `4 3`. One that leaves no rectangle gives no opening.

use super::rectangles::Rectangles;
use super::{Openings, Sides};
use crate::solve::ranking::Ranking;
use piebase::chomp::{Board, Move};
use piebase::internal::Orientation;

pub struct Finder {
    /// The board whose openings are wanted.
    wanted: Board,
    /// By a number of top rows. The last are those of the whole board.
    rectangles: Vec<Rectangles>,
    base: Base,
    found: Vec<(Sides, Move)>,
    /// The rectangles that were given as losing. In a right table, that is the lone poison.
    pub losing_rectangles: Vec<Sides>,
}

/// The last rectangle that the ranks have reached.
#[derive(Default)]
struct Base {
    sides: Sides,
    rows_above: usize,
    /// Its rank, and that of the next rectangle.
    start: u64,
    end: u64,
}

impl Finder {
    /// The peak memory of one, and of its result.
    pub fn bytes(ranked: Board, wanted: Board) -> f64 {
        let rows = f64::from(ranked.wide().rows());
        let rectangles = rows * (rows + 1.0) / 2.0 * f64::from(wanted.wide().columns());
        let found = size_of::<(Sides, Move)>() * most_openings(wanted);
        Rectangles::BYTES_EACH as f64 * rectangles + Ranking::bytes(ranked) + found as f64
    }

    /// Starts on the ranks of one board, for the openings of one that fits it either way round.
    pub fn new(ranked: Board, wanted: Board) -> Self {
        let ranking = Ranking::new(ranked.wide());
        let of_rows = |rows| Rectangles::new(&ranking, rows, wanted.wide().columns());
        Self {
            wanted,
            rectangles: (0..=ranking.rows()).map(of_rows).collect(),
            base: Base::default(),
            found: Vec::with_capacity(most_openings(wanted)),
            losing_rectangles: Vec::new(),
        }
    }

    /// No rank past this one is of any use.
    pub fn last_rank(&self) -> u64 {
        self.whole().ranks.last().copied().unwrap_or_default()
    }

    /// Takes the next losing rank of the wide board.
    #[inline]
    pub fn push(&mut self, rank: u64) {
        if rank >= self.base.end {
            self.base = self.base_of(rank);
        }
        if let Some(top) = self.rectangles[self.base.rows_above].find(rank - self.base.start) {
            self.add_moves_to(self.base.sides, top);
        }
    }

    /// Takes the next losing ranks. It is [`push`](Self::push) for each, but skips those that would
    /// do nothing there in a tighter loop.
    #[inline(always)]
    pub fn extend(&mut self, mut ranks: &[u64]) {
        while let [first, rest @ ..] = ranks {
            self.push(*first);
            let Base { start, end, rows_above, .. } = self.base;
            let tops = &self.rectangles[rows_above];
            let matters = |&rank: &u64| rank >= end || tops.may_have(rank - start);
            ranks = &rest[rest.iter().position(matters).unwrap_or(rest.len())..];
        }
    }

    pub fn finish(self) -> Openings {
        drop(self.rectangles);
        Openings::new(self.wanted, self.found)
    }

    fn whole(&self) -> &Rectangles {
        &self.rectangles[self.rectangles.len() - 1]
    }

    #[cold]
    fn base_of(&self, rank: u64) -> Base {
        let whole = self.whole();
        let index = whole.ranks.partition_point(|&start| start <= rank) - 1;
        let sides = whole.sides(index);
        Base {
            sides,
            rows_above: self.rectangles.len() - 1 - usize::from(sides.0),
            start: whole.ranks[index],
            end: whole.ranks.get(index + 1).copied().unwrap_or(u64::MAX),
        }
    }

    /// Adds the first moves that leave `top` on `base`.
    #[cold]
    fn add_moves_to(&mut self, base: Sides, top: Sides) {
        let ((base_rows, columns), (top_rows, top_columns)) = (base, top);
        if top_rows > 0 {
            let cell = Move { row: base_rows + 1, column: top_columns + 1 };
            return self.add((base_rows + top_rows, columns), cell);
        }
        self.losing_rectangles.push(base);
        if base == (1, 1) {
            for side in 2..=self.wanted.wide().columns() {
                self.add((1, side), Move { row: 1, column: 2 });
                self.add((side, 1), Move { row: 2, column: 1 });
            }
        }
    }

    /// Adds an opening of the wide board, if its rectangle is wanted.
    fn add(&mut self, sides: Sides, cell: Move) {
        if sides.0 <= self.wanted.wide().rows() {
            let orientation = Orientation::of(self.wanted);
            self.found.push((orientation.turn(sides), orientation.turn(cell)));
        }
    }
}

/// Room enough for all that are known: few rectangles have more than one.
fn most_openings(board: Board) -> usize {
    usize::from(board.rows()) * usize::from(board.columns()) * 5 / 4
}
