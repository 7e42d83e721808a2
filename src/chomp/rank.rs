//! Numbers the positions of the 9 x 9 board, and walks a position's neighbours by their numbers.
//!
//! The rank of rows x₁ … x₉ is Σ C(9 − i + xᵢ, 10 − i): their place in dictionary order. Spread
//! over the cells of each row, that is a sum of one fixed weight for each cell. So a move lowers
//! the rank by the weight of what it eats, and the transpose has the same sum with the weights
//! mirrored.

pub const SIDE: usize = 9;
pub const POSITIONS: u16 = 48_620;

pub type Rows = [u16; SIDE];

/// Pascal's triangle, with its apex at the top row's first cell.
static WEIGHTS: [[u16; SIDE]; SIDE] = {
    let mut weights = [[1; SIDE]; SIDE];
    let mut row = SIDE - 1;
    while row > 0 {
        row -= 1;
        let mut column = 1;
        while column < SIDE {
            weights[row][column] = weights[row][column - 1] + weights[row + 1][column];
            column += 1;
        }
    }
    weights
};

/// The ranks of a position and of its transpose, in the halves of one word so that they add as one.
#[derive(Clone, Copy)]
pub struct Ranks(u32);

impl Ranks {
    #[inline]
    pub fn of(rows: &Rows) -> Self {
        let mut sum = 0;
        for row in 0..SIDE {
            // With no branch on the lengths, this becomes a few vector instructions.
            for column in 0..SIDE {
                sum += weight(row, column) * u32::from(column < length(rows, row));
            }
        }
        Self(sum)
    }

    #[inline]
    pub fn rank(self) -> usize {
        usize::from(self.0 as u16)
    }

    /// The smaller rank. A position and its transpose have one outcome, so they share this key.
    #[inline]
    pub fn folded(self) -> u16 {
        (self.0 as u16).min((self.0 >> 16) as u16)
    }
}

#[inline(always)]
fn weight(row: usize, column: usize) -> u32 {
    u32::from(WEIGHTS[row][column]) | u32::from(WEIGHTS[column][row]) << 16
}

/// The bound changes no length; it lets the compiler drop every index check.
#[inline(always)]
fn length(rows: &Rows, row: usize) -> usize {
    usize::from(rows[row]).min(SIDE)
}

pub fn unrank(mut rank: u16) -> Rows {
    let mut rows = [0; SIDE];
    for (length, weights) in rows.iter_mut().zip(&WEIGHTS) {
        for &weight in weights {
            let Some(rest) = rank.checked_sub(weight) else { break };
            (rank, *length) = (rest, *length + 1);
        }
    }
    rows
}

/// The moves that leave a losing position. No position has more than five.
pub struct Wins {
    pub count: u8,
    /// A byte for each, first move lowest: 16 · row + column, both counted from 0.
    pub cells: u64,
}

#[inline]
pub fn winning_moves(rows: &Rows, is_losing: impl Fn(Ranks) -> bool) -> Wins {
    let mut wins = Wins { count: 0, cells: 0 };
    // What a move in each column leaves, when it is played in the current row.
    let mut left = [Ranks::of(rows).0; SIDE];
    for row in (0..SIDE).rev() {
        let mut eaten = 0;
        for column in (0..length(rows, row)).rev() {
            eaten += weight(row, column);
            left[column] -= eaten;
            if is_losing(Ranks(left[column])) {
                wins.cells = wins.cells << 8 | (16 * row + column) as u64;
                wins.count += 1;
            }
        }
    }
    wins
}
