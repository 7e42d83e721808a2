//! What an exported Chomp table holds, whichever way it is spelled.
//!
//! A key is a rank on the wide board. On a square, a position and its transpose have one outcome,
//! so only the smaller of their ranks is kept.

use crate::base::{Budget, Result, fail, text::words};
use crate::solve::{Solved, ranking::Ranking, sieve::Job};
use piebase::chomp::Board;

/// The most losing positions. They make a source file of up to 6 MB, where compilers labour.
const LIMIT: u64 = 600_000;

/// Refuses, before it is solved, a board that is sure to be too large. Any other has 32-bit keys.
pub fn admit(board: Board) -> Result {
    let losing = Job::board(board).losing() as u64;
    if losing > 4 * LIMIT || board.positions() > u32::MAX.into() {
        return refuse(board, "about ", losing);
    }
    Ok(())
}

fn refuse<T>(board: Board, about: &str, losing: u64) -> Result<T> {
    let (losing, limit) = (words::grouped(losing), words::grouped(LIMIT));
    fail!(
        "{board} is too large for a source file: {about}{losing} losing positions, over {limit}; \
         use a table file, or a smaller --board"
    );
}

/// The losing keys of a board.
pub struct Keys {
    pub board: Board,
    /// Its losing positions, each of a transposed pair included.
    pub losing: u64,
    /// In order.
    pub list: Vec<u32>,
}

impl Keys {
    pub fn of(board: Board, solved: &Solved, budget: Budget) -> Result<Self> {
        Self::new(board, solved.losing_count(), solved.ranks().map(Ok), budget)
    }

    /// From so many losing ranks, if the budget has room for the keys and for their source.
    pub fn new(
        board: Board,
        losing: u64,
        ranks: impl Iterator<Item = Result<u64>>,
        budget: Budget,
    ) -> Result<Self> {
        if losing > LIMIT { refuse(board, "", losing) } else { admit(board) }?;
        budget.admit_buffers(format_args!("exporting {board}"), memory(board, losing))?;
        let square = (board.rows() == board.columns()).then(|| Ranking::new(board));
        let mut list = Vec::with_capacity(losing as usize);
        for rank in ranks {
            let rank = rank?;
            if square.as_ref().is_none_or(|it| rank <= it.rank(&it.position(rank).transpose())) {
                list.push(rank as u32);
            }
        }
        Ok(Self { board, losing, list })
    }
}

/// On the high side, for any form.
fn memory(board: Board, losing: u64) -> f64 {
    // A gap takes a byte, and one more for each bit that is set past its seventh.
    let gap = board.positions() as f64 / losing.max(1) as f64;
    let bytes = 1.0 + (gap / 128.0).max(1.0).log2() / 2.0;
    // Each is then written as `255,` in a list, which is copied as it goes into the source.
    losing as f64 * (size_of::<u32>() as f64 + bytes * (1.0 + 3.0 * 4.0))
}
