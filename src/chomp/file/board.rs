//! A board of any size, and the ranks of its positions, found without a table of binomials.

use crate::chomp::PositionError;
use core::fmt;

/// The most bits in a rank. That many can be loaded as one word from any bit of a chunk.
pub const RANK_BITS: u32 = 56;
/// The longest that the shorter side can then be.
pub const MOST_ROWS: usize = 29;

/// A board with at least one cell, whose ranks fit [`RANK_BITS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    rows: u16,
    columns: u16,
    positions: u64,
}

impl Board {
    pub fn new(rows: u16, columns: u16) -> Option<Self> {
        let (short, long) = (u128::from(rows.min(columns)), u128::from(rows.max(columns)));
        let choose = |count: u64, k: u128| u64::try_from(u128::from(count) * (long + k) / k).ok();
        let positions = (1..=short).try_fold(1, choose)?;
        (short > 0 && positions < 1 << RANK_BITS).then_some(Self { rows, columns, positions })
    }

    pub fn rows(self) -> u16 {
        self.rows
    }

    pub fn columns(self) -> u16 {
        self.columns
    }

    pub fn positions(self) -> u64 {
        self.positions
    }

    /// This board or its transpose, whichever has no more rows than columns. Files rank by it.
    #[must_use]
    pub fn wide(self) -> Self {
        let Self { rows, columns, positions } = self;
        Self { rows: rows.min(columns), columns: rows.max(columns), positions }
    }

    /// Lays a position on the [wide](Self::wide) board, transposed if it does not fit as it is.
    pub fn place(self, lengths: &[u16]) -> Result<Placed, PositionError> {
        PositionError::check(lengths)?;
        let column = |index: usize| lengths.partition_point(|&length| usize::from(length) > index);
        let row = |index: usize| lengths.get(index).copied().unwrap_or(0);
        let (rows, columns) = (usize::from(self.wide().rows), usize::from(self.wide().columns));
        let (height, width) = (column(0), usize::from(row(0)));

        let transposed = height > rows;
        let (short, long) = if transposed { (width, height) } else { (height, width) };
        if short > rows || long > columns {
            return Err(PositionError::TooLarge { rows: self.rows, columns: self.columns });
        }
        let lengths = core::array::from_fn(|i| if transposed { column(i) as u16 } else { row(i) });
        Ok(Placed { lengths, rows, transposed })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.rows, self.columns)
    }
}

/// A position as a file ranks it.
pub struct Placed {
    lengths: [u16; MOST_ROWS],
    rows: usize,
    pub transposed: bool,
}

impl Placed {
    /// A length for each row of the wide board.
    pub fn lengths(&self) -> &[u16] {
        &self.lengths[..self.rows]
    }

    pub fn rank(&self) -> u64 {
        self.column_weights(0).sum()
    }

    /// What each column adds to the rank, counting the cells from `row` up.
    ///
    /// The weights are those of [`rank`](crate::chomp::rank), made a column at a time.
    pub fn column_weights(&self, row: usize) -> impl Iterator<Item = u64> {
        let lengths = &self.lengths()[row..];
        let mut weights = [0; MOST_ROWS];
        (0..lengths[0]).map(move |column| {
            let (mut above, mut sum) = (u64::from(column == 0), 0);
            for (weight, &length) in weights.iter_mut().zip(lengths).rev() {
                *weight += above;
                above = *weight;
                sum += if column < length { above } else { 0 };
            }
            sum
        })
    }
}
