//! Ranks positions through a table of counts, for work that ranks a great many.

use super::{Shape, shape};
use piebase::chomp::{Board, Move};
use piebase::internal::rows;

/// Numbers the positions that fit within a shape, in dictionary order. There must be under 2⁶⁴.
#[derive(Clone)]
pub struct Ranking {
    /// By a number of top rows and a length, up to one past the longest that fits: how many
    /// positions of those rows start with a shorter one.
    before: Vec<Vec<u64>>,
}

impl Ranking {
    /// The memory of one.
    pub fn bytes(board: Board) -> f64 {
        Self::bytes_within(&Shape::from(board.wide()))
    }

    pub fn bytes_within(shape: &[u16]) -> f64 {
        // A count for each cell. A row has two more, and its list's handle with room to grow.
        8.0 * shape::cells(shape) as f64 + 80.0 * shape.len() as f64
    }

    pub fn new(board: Board) -> Self {
        Self::within(&Shape::from(board))
    }

    pub fn within(shape: &[u16]) -> Self {
        let mut ranking = Self { before: vec![vec![1, 1]] };
        for (above, &most) in shape.iter().rev().enumerate() {
            let mut sums = vec![0; usize::from(most) + 2];
            for length in 0..=usize::from(most) {
                sums[length + 1] = sums[length] + ranking.before(above, length + 1);
            }
            ranking.before.push(sums);
        }
        ranking
    }

    pub fn rows(&self) -> usize {
        self.before.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.longest(self.rows())
    }

    /// The most cells in the lowest of the top `rows` rows.
    #[inline(always)]
    pub fn longest(&self, rows: usize) -> usize {
        self.before[rows].len() - 2
    }

    /// How many positions of the top `rows` rows start with a row shorter than `length`.
    #[inline(always)]
    pub fn before(&self, rows: usize, length: usize) -> u64 {
        self.before[rows][length.min(self.longest(rows) + 1)]
    }

    /// [`before`](Self::before) for each length, up to one past the longest.
    #[inline(always)]
    pub fn starts(&self, rows: usize) -> &[u64] {
        &self.before[rows]
    }

    /// How many positions of the top `rows` rows have at most `most` cells in a row. They must fit
    /// in memory.
    #[inline(always)]
    pub fn count(&self, rows: usize, most: usize) -> usize {
        self.before(rows, most + 1) as usize
    }

    /// How to widen an array over the positions of `rows` rows from lengths below `length` to
    /// lengths up to it, so that each new position gets the entry of itself cut a cell shorter.
    /// Gives runs to copy, as from, to and count.
    ///
    /// Take the new positions that start with just k rows of `length`. Cut, they are all those that
    /// start with k rows of the longest old length, and so the last of the old ones. That makes a
    /// run for each k, which is copied from the old end.
    #[inline(always)]
    pub fn widening(
        &self,
        rows: usize,
        length: usize,
    ) -> impl Iterator<Item = (usize, usize, usize)> {
        let (old_end, new_end) = (self.count(rows, length - 1), self.count(rows, length));
        let mut end = old_end;
        (0..rows).rev().map_while(move |shorter| {
            let (to, count) = (end, self.count(shorter, length - 1));
            end += count;
            (to < new_end).then(|| (old_end - count, to, count))
        })
    }

    /// The rank of a position that fits. It may leave out its empty rows.
    #[inline]
    pub fn rank(&self, position: &[u16]) -> u64 {
        let terms = position.iter().zip(self.before[1..].iter().rev());
        terms.map(|(&length, before)| before[usize::from(length)]).sum()
    }

    /// Fills in a length for every row of the position that has this rank. It is quickest if
    /// `position` is one just before that.
    #[inline]
    pub fn unrank(&self, mut rank: u64, position: &mut [u16]) {
        for (length, before) in position.iter_mut().zip(self.before[1..].iter().rev()) {
            *length = match before.get(usize::from(*length)..) {
                Some(&[own, next, ..]) if (own..next).contains(&rank) => *length,
                Some(&[_, next, after, ..]) if (next..after).contains(&rank) => *length + 1,
                _ => (before.partition_point(|&count| count <= rank) - 1) as u16,
            };
            rank -= before[usize::from(*length)];
        }
    }

    pub fn position(&self, rank: u64) -> Shape {
        let mut position = vec![0; self.rows()];
        self.unrank(rank, &mut position);
        Shape::trimmed(position)
    }

    /// Each move by row and then column, with the rank that it leaves. Those ranks rise.
    pub fn neighbours(&self, position: &[u16]) -> impl Iterator<Item = (Move, u64)> {
        // What one row adds to the rank with its cells from a column on.
        let eaten = move |Move { row, column }: Move| {
            let before = &self.before[self.before.len() - usize::from(row)];
            before[usize::from(position[usize::from(row) - 1])] - before[usize::from(column) - 1]
        };
        let cells = || rows::moves(position.iter().copied());
        // What a move in each column leaves, in the lowest row that has not had its turn.
        let mut left = vec![self.rank(position); position.first().map_or(0, |&most| most.into())];
        cells().for_each(|cell| left[usize::from(cell.column) - 1] -= eaten(cell));
        cells().map(move |cell| {
            let left = &mut left[usize::from(cell.column) - 1];
            (cell, std::mem::replace(left, *left + eaten(cell)))
        })
    }
}
