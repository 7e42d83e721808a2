//! Finds the losing positions within a board or a position, by whichever of two sieves suits it.

mod block;
mod row;

use super::cpu::Cpu;
use super::{Result, Shape, shape, threads};
use piebase::chomp::Board;

/// Takes the losing ranks in order, some at a time.
pub type Emit<'a> = &'a mut (dyn FnMut(&[u64]) -> Result + Send);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sieve {
    Block,
    Row,
}

impl Sieve {
    /// The row sieve is the faster on narrow boards. From 12 rows and half a square on, the block
    /// sieve is about as fast or faster, in a fraction of the memory.
    pub fn for_board(board: Board) -> Self {
        let (rows, columns) = (u32::from(board.wide().rows()), u32::from(board.wide().columns()));
        let suits_blocks = rows >= 12 && 2 * rows >= columns && rows + columns <= block::MOST_STEPS;
        if suits_blocks { Self::Block } else { Self::Row }
    }
}

/// A sieve and what it is to solve: every position within `bounds`, which rank them.
pub struct Job {
    sieve: Sieve,
    pub bounds: Shape,
    pub positions: f64,
    /// Whether a first row is less work than handing the next to another thread.
    is_light: bool,
}

impl Job {
    /// For the [wide](Board::wide) board.
    pub fn new(sieve: Sieve, board: Board) -> Self {
        Self {
            sieve,
            bounds: board.wide().into(),
            positions: board.positions() as f64,
            is_light: board.wide().rows() <= 2,
        }
    }

    pub fn board(board: Board) -> Self {
        Self::new(Sieve::for_board(board), board)
    }

    /// For a wide position that has a cell. The block sieve takes only whole boards, but is about
    /// three times as fast on each position of a square.
    pub fn position(shape: &Shape) -> Self {
        let positions = shape::count_within(shape);
        let is_light = positions < 3e4 * f64::from(shape.width());
        match Board::new(shape.height(), shape.width()).map(Self::board) {
            Some(job) if job.sieve == Sieve::Block && job.positions < 3.0 * positions => job,
            _ => Self { sieve: Sieve::Row, bounds: shape.clone(), positions, is_light },
        }
    }

    pub fn run(&self, threads: usize, cpu: Cpu, emit: Emit) -> Result {
        let threads = if self.is_light { 1 } else { threads };
        threads::deferring_panics(|panics| {
            let emit = &mut |ranks: &[u64]| panics.catch(|| emit(ranks));
            match self.sieve {
                Sieve::Block => block::solve(&self.bounds, threads, cpu, emit),
                Sieve::Row => row::solve(&self.bounds, threads, cpu, emit),
            }
        })
    }

    /// An estimate of the peak memory, in bytes, that errs on the high side.
    pub fn memory(&self, threads: usize) -> f64 {
        let sieve = match self.sieve {
            Sieve::Block => block::bytes(&self.bounds, threads, self.losing()),
            Sieve::Row => row::bytes(&self.bounds, threads, self.losing()),
        };
        sieve + threads::BYTES_EACH * threads as f64
    }

    /// Over the number of losing positions, by up to a half.
    ///
    /// One position in c · cells is losing, where c grows with squareness and leaps at a square. The
    /// constants are fitted to stay under the c of real counts: 0.25 for 2 x n, 0.29 for 4 x 3000,
    /// 0.31 for 6 x 120, 0.36 for 10 x 34, 0.47 for 16 x 18, 0.70 for 12 x 12 and 0.73 for 22 x 22.
    pub fn losing(&self) -> f64 {
        /// Small boards have up to so many more than the rule gives.
        const SLACK: f64 = 32.0;
        let (rows, columns) = (self.bounds.height(), self.bounds.width());
        let squareness = f64::from(rows) / f64::from(columns);
        let c = if rows == columns { 0.68 } else { 0.25 + 0.22 * squareness };
        let by_rule = self.positions / (c * self.bounds.cells() as f64);
        (by_rule.ceil() + SLACK).min(self.positions)
    }

    /// The same for any shape. That has up to twice as many, and no more than its board.
    pub fn most_losing(&self) -> f64 {
        let board = Board::new(self.bounds.height(), self.bounds.width());
        board.map_or(f64::INFINITY, |board| Self::board(board).losing()).min(2.0 * self.losing())
    }
}
