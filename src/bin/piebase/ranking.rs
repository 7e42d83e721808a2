//! Ranks positions through a table of binomials, for work that ranks a great many.

use piebase::chomp::Move;
use piebase::chomp::file::board::Board;

pub struct Ranking {
    /// By a number of rows and a length: how many positions of those rows start with a shorter one.
    before: Vec<Vec<u64>>,
    columns: usize,
}

impl Ranking {
    pub fn new(board: Board) -> Self {
        let columns = usize::from(board.columns());
        let mut before = vec![vec![1; columns + 2]];
        for rows in 1..=usize::from(board.rows()) {
            let sums = before[rows - 1][1..].iter().scan(0, |sum, count| {
                *sum += count;
                Some(*sum)
            });
            before.push([0].into_iter().chain(sums).collect());
        }
        Self { before, columns }
    }

    pub fn rows(&self) -> usize {
        self.before.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// How many positions of `rows` rows start with a row shorter than `length`.
    #[inline(always)]
    pub fn before(&self, rows: usize, length: usize) -> u64 {
        self.before[rows][length]
    }

    /// How many positions have `rows` rows of at most `most` cells. They must fit in memory.
    #[inline(always)]
    pub fn count(&self, rows: usize, most: usize) -> usize {
        self.before(rows, most + 1) as usize
    }

    /// The rank of a position among those of as many rows.
    pub fn rank(&self, position: &[u16]) -> u64 {
        let terms = position.iter().rev().zip(&self.before[1..]);
        terms.map(|(&length, before)| before[usize::from(length)]).sum()
    }

    /// Fills `position` with the one of this rank among those of as many rows.
    pub fn unrank(&self, mut rank: u64, position: &mut [u16]) {
        let tables = self.before[1..=position.len()].iter().rev();
        for (length, before) in position.iter_mut().zip(tables) {
            *length = (before.partition_point(|&count| count <= rank) - 1) as u16;
            rank -= before[usize::from(*length)];
        }
    }

    /// Visits each move with the rank that it leaves.
    pub fn neighbours(&self, position: &[u16], mut visit: impl FnMut(Move, u64)) {
        let mut after = position.to_vec();
        for cell in Move::all(position.iter().copied()) {
            after.copy_from_slice(position);
            cell.bite(&mut after);
            visit(cell, self.rank(&after));
        }
    }
}
