//! A board's table in memory.

use super::losing_set::LosingSet;
use super::ranking::Ranking;
use super::writer::Writer;
use super::{Shape, SolveError, Solver};
use piebase::chomp::{Board, Move, PositionError};
use piebase::internal::file::placed::{Moves, Placed, RowWins};
use piebase::internal::{MOST_ROWS, Orientation, rows};
use std::{fmt, fs::File, io, path::Path};

/// A solved board, in memory. A lookup takes constant time, so a query costs what its cells do.
///
/// It also answers positions that fit it transposed, and any number of threads may ask at once.
///
/// ```
/// use piebase::chomp::{self, Move};
///
/// let solved = chomp::solve(3, 100)?;
/// assert!(solved.is_losing(&[100, 99])?);
/// assert!(solved.winning_moves(&[100; 3])?.eq([Move { row: 2, column: 59 }]));
/// assert!(solved.winning_moves(&[3; 100])?.eq([Move { row: 59, column: 2 }]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solved {
    board: Board,
    /// By a length and then a row of the wide board: what such a row adds to a rank.
    weights: Vec<u64>,
    losing: LosingSet,
}

impl Solved {
    /// The memory of one that has this many losing positions.
    pub(crate) fn bytes(board: Board, losing: f64) -> f64 {
        /// The padding of the lists, and the least room that they start with.
        const FIXED: f64 = 1024.0;
        // The weights are as large as the ranking that they are made from.
        FIXED + 2.0 * Ranking::bytes(board) + LosingSet::bytes(board.positions(), losing)
    }

    /// Takes the losing ranks of the wide board.
    pub(super) fn new(board: Board, losing: LosingSet) -> Self {
        let ranking = &Ranking::new(board.wide());
        let by_row =
            |length| (1..=ranking.rows()).rev().map(move |rows| ranking.before(rows, length));
        let mut weights = Vec::with_capacity((ranking.columns() + 1) * ranking.rows());
        weights.extend((0..=ranking.columns()).flat_map(by_row));
        Self { board, weights, losing: losing.finish(board.positions()) }
    }

    /// Reads all of a table file, and checks its checksums. [`Solver::load`] takes limits.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is not a whole table, or would not fit in memory.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, SolveError> {
        Solver::new().load(path)
    }

    /// Writes the table file that `piebase generate` would. Like [`std::fs::write`], it writes
    /// over what is there; a file that was left unfinished will not open.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let mut writer = Writer::blank(self.board, File::create(path)?)?;
        self.ranks().try_for_each(|rank| writer.push(&[rank]))?;
        writer.finish_and_sign().map(drop)
    }

    /// The board, as it was given.
    pub fn board(&self) -> Board {
        self.board
    }

    /// How many of its positions are losing.
    pub fn losing_count(&self) -> u64 {
        self.losing.len() as u64
    }

    /// Every position of the board in dictionary order, from the empty board to the full one.
    /// `nth` leaps, in a time that does not depend on how far, and `size_hint` is exact.
    pub fn positions(&self) -> impl Iterator<Item = Shape> + Clone + use<> {
        Shape::from(self.board).positions()
    }

    /// Every losing position. They come in dictionary order or, if the board has more rows than
    /// columns, in that of their transposes. `size_hint` is exact.
    pub fn losing_positions(&self) -> impl Iterator<Item = Shape> + Clone {
        let (ranking, orientation) = (Ranking::new(self.board.wide()), Orientation::of(self.board));
        let mut found = self.ranks().map(move |rank| orientation.turn(ranking.position(rank)));
        // Counting them off makes `size_hint` exact.
        (0..self.losing.len()).map(move |_| found.next().expect("there are so many"))
    }

    /// Whether the player to move loses the position with these row lengths.
    ///
    /// # Errors
    ///
    /// If that is no position of this board.
    pub fn is_losing(&self, rows: &[u16]) -> Result<bool, PositionError> {
        Ok(self.losing.contains(self.terms(&Placed::new(self.board, rows)?).sum()))
    }

    /// Every move that leaves a losing position, by row and then column.
    ///
    /// # Errors
    ///
    /// If that is no position of this board.
    pub fn winning_moves(
        &self,
        rows: &[u16],
    ) -> Result<impl ExactSizeIterator<Item = Move> + Clone + use<>, PositionError> {
        self.moves_to(rows, |rank| self.losing.contains(rank))
    }

    /// A move for a perfect player, as [`Position::choose_move`](piebase::chomp::Position::choose_move)
    /// picks it. `None` on the empty board.
    ///
    /// # Errors
    ///
    /// If that is no position of this board.
    ///
    /// ```
    /// let (solved, mut rows, mut moves) = (piebase::chomp::solve(10, 12)?, [12; 10], 0);
    /// while let Some(cell) = solved.choose_move(&rows)? {
    ///     cell.bite(&mut rows);
    ///     moves += 1;
    /// }
    /// assert_eq!(moves % 2, 0, "the second player eats the poison");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose_move(&self, rows: &[u16]) -> Result<Option<Move>, PositionError> {
        Ok(self.winning_moves(rows)?.next().or_else(|| rows::nibble(rows)))
    }

    /// The losing ranks of the wide board, in order.
    pub(crate) fn ranks(&self) -> impl Iterator<Item = u64> + Clone {
        self.losing.iter()
    }

    /// The moves that leave a rank which `is_losing`.
    #[inline]
    pub(crate) fn moves_to(
        &self,
        rows: &[u16],
        is_losing: impl Fn(u64) -> bool,
    ) -> Result<Moves, PositionError> {
        let (position, mut wins) = (Placed::new(self.board, rows)?, RowWins::default());
        let (lengths, mut terms, mut whole) = (position.lengths(), [0; MOST_ROWS], 0);
        for (term, weight) in terms.iter_mut().zip(self.terms(&position)) {
            (*term, whole) = (weight, whole + weight);
        }
        // Going down a column, each move cuts one more row to the same length.
        let mut height = lengths.len();
        for (kept, weights) in (0..lengths[0]).zip(self.weights.chunks_exact(lengths.len())) {
            while lengths[height - 1] <= kept {
                height -= 1;
            }
            let mut left = whole;
            for row in (0..height).rev() {
                left -= terms[row] - weights[row];
                if is_losing(left) {
                    wins.columns[row] = kept + 1;
                }
            }
        }
        Ok(wins.moves(&position))
    }

    /// What each row adds to the rank.
    #[inline]
    fn terms(&self, position: &Placed) -> impl Iterator<Item = u64> {
        let (lengths, rows) = (position.lengths().iter(), position.lengths().len());
        lengths
            .enumerate()
            .map(move |(row, &length)| self.weights[usize::from(length) * rows + row])
    }
}

impl fmt::Debug for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solved").field("board", &self.board).finish_non_exhaustive()
    }
}
