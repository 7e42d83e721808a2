//! The winning first moves of every rectangle that fits a board.

mod finder;
mod rectangles;

pub use finder::Finder;

use super::cpu::Cpu;
use super::sieve::Job;
use super::{Result, Solved, Solver};
use piebase::chomp::{Board, Move};
use std::fmt;

/// The rows and the columns of a rectangle.
type Sides = (u16, u16);

/// The winning first moves of every rectangle that fits a board.
///
/// ```
/// use piebase::chomp::{Move, Solver};
///
/// let openings = Solver::new().openings("8x10".parse()?)?;
/// assert_eq!(openings.of(3, 4), Some(&[Move { row: 2, column: 3 }][..]));
/// let with_two = openings.iter().filter(|(_, moves)| moves.len() == 2);
/// assert!(with_two.map(|(sides, _)| sides).eq([(8, 10)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Openings {
    board: Board,
    /// Each opening's rectangle and its move, in order.
    rectangles: Vec<Sides>,
    moves: Vec<Move>,
}

impl Openings {
    /// Takes each opening with its rectangle, in any order.
    pub(crate) fn new(board: Board, mut found: Vec<(Sides, Move)>) -> Self {
        found.sort_unstable();
        let (rectangles, moves) = found.into_iter().unzip();
        Self { board, rectangles, moves }
    }

    /// Those of one rectangle by row and then column, unless it has no cell or does not fit.
    pub fn of(&self, rows: u16, columns: u16) -> Option<&[Move]> {
        let fits = (1..=self.board.rows()).contains(&rows)
            && (1..=self.board.columns()).contains(&columns);
        let start = self.rectangles.partition_point(|&sides| sides < (rows, columns));
        fits.then(|| self.starting_at(start, (rows, columns)))
    }

    /// The rows and columns of each rectangle with its openings, by rows and then columns.
    pub fn iter(&self) -> impl Iterator<Item = ((u16, u16), &[Move])> + Clone {
        let mut start = 0;
        rectangles_of(self.board).map(move |sides| {
            let moves = self.starting_at(start, sides);
            start += moves.len();
            (sides, moves)
        })
    }

    fn starting_at(&self, start: usize, sides: Sides) -> &[Move] {
        let count = self.rectangles[start..].iter().take_while(|&&next| next == sides).count();
        &self.moves[start..][..count]
    }
}

impl fmt::Debug for Openings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Openings").field("board", &self.board).finish_non_exhaustive()
    }
}

/// The sides of each rectangle that fits a board, by rows and then columns.
pub fn rectangles_of(board: Board) -> impl Iterator<Item = Sides> + Clone {
    let (rows, columns) = (u32::from(board.rows()), u32::from(board.columns()));
    (0..rows * columns).map(move |at| ((at / columns + 1) as u16, (at % columns + 1) as u16))
}

impl Solver<'_> {
    /// Finds the winning first moves of every rectangle that fits a board. It keeps no table, so it
    /// takes about the time and memory that [`write`](Self::write) does.
    ///
    /// # Errors
    ///
    /// If the work is refused or cancelled.
    pub fn openings(&mut self, board: Board) -> Result<Openings> {
        let job = Job::board(board);
        self.admit(job.memory(self.threads) + Finder::bytes(board, board))?;
        let (mut finder, cpu) = (Finder::new(board, board), Cpu::detect());
        self.sift(&job, &mut |ranks| {
            cpu.run(
                #[inline(always)]
                |_| finder.extend(ranks),
            );
            Ok(())
        })?;
        Ok(finder.finish())
    }

    /// The openings of a board that has been solved.
    #[allow(dead_code, reason = "only the toolbox has a use for it")]
    pub(crate) fn openings_of(&mut self, solved: &Solved) -> Result<Openings> {
        let board = solved.board();
        self.admit(Finder::bytes(board, board))?;
        self.openings_among(solved.ranks().map(Ok), Finder::new(board, board))
    }

    /// What a finder makes of a table's losing ranks. It reads no more of them than it needs.
    pub(crate) fn openings_among(
        &mut self,
        ranks: impl Iterator<Item = Result<u64>>,
        mut finder: Finder,
    ) -> Result<Openings> {
        self.visit(ranks, finder.last_rank(), |rank| finder.push(rank))?;
        Ok(finder.finish())
    }
}
