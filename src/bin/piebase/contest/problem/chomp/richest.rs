//! Finds the positions with the most winning moves, which are too rare to be drawn.

use crate::base::{Budget, Result, parse};
use crate::solve::ranking::Ranking;
use crate::solve::{Shape, Solved};
use crate::tablebase::{self, advise_smaller};

/// The search takes a byte for each position, so on a larger board it keeps to a part.
const MOST_POSITIONS: u64 = 1 << 24;

/// The last position with the most winning moves, then the first with each number down to two.
pub fn positions(whole: &Solved, mut budget: Budget) -> Result<Vec<Shape>> {
    let (mut board, mut solved) = (whole.board(), whole);
    while board.positions() > MOST_POSITIONS {
        board = parse::board_of(board.rows(), board.columns() - 1)?.wide();
    }
    let part;
    if board != whole.board() {
        (part, budget) = tablebase::solve(board, budget)?;
        solved = &part;
    }
    budget.admit("finding edge cases", board.positions() as f64).map_err(advise_smaller)?;
    let ranking = Ranking::new(board);
    let mut tally = Tally { ranking: &ranking, counts: vec![0; board.positions() as usize] };
    solved.losing_positions().for_each(|losing| tally.add_moves_to(&losing));

    let counts = tally.counts;
    let most = counts.iter().copied().max().unwrap_or(0);
    let last = counts.iter().rposition(|&count| count == most && most > 1);
    let firsts = (2..=most).rev().map(|wanted| counts.iter().position(|&count| count == wanted));
    let ranks = [last].into_iter().chain(firsts).flatten();
    Ok(ranks.map(|rank| ranking.position(rank as u64)).collect())
}

struct Tally<'a> {
    ranking: &'a Ranking,
    /// By rank, the winning moves found so far.
    counts: Vec<u8>,
}

impl Tally<'_> {
    /// A move leaves a run of equal rows. Before it, those rows had any lengths from theirs to that
    /// of the row below.
    fn add_moves_to(&mut self, losing: &Shape) {
        let mut lengths = losing.to_vec();
        lengths.resize(self.ranking.rows(), 0);
        let rank = self.ranking.rank(&lengths);
        let (mut rows, mut most) = (lengths.len(), self.ranking.columns());
        for run in lengths.chunk_by(|a, b| a == b) {
            let (above, least) = (rows - run.len(), run[0].into());
            self.regrow(rank, rows, above, least, most);
            (rows, most) = (above, least);
        }
    }

    /// Counts each way to lengthen the top `rows` rows but for the top `above`, which have
    /// `least` cells each, so that the first of them grows.
    fn regrow(&mut self, rank: u64, rows: usize, above: usize, least: usize, most: usize) {
        let others = rank - self.ranking.before(rows, least);
        for length in least + 1..=most {
            let rank = others + self.ranking.before(rows, length);
            self.counts[rank as usize] += 1;
            if rows - 1 > above {
                self.regrow(rank, rows - 1, above, least, length);
            }
        }
    }
}
