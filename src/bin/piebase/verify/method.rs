//! The ways to solve a board again, and the choice among them.

use super::live;
use crate::base::{Budget, Error, Progress, Result};
use crate::solve::SolveError;
use crate::solve::sieve::{Job, Sieve};
use piebase::chomp::Board;

/// The most [seconds](Method::seconds) for a comparison that nobody asked for.
const QUICK: f64 = 15.0;
/// The live solver shares nothing with the sieves, so it is taken whenever it is this quick.
const INSTANT: f64 = 2.5;
/// How many times the generator's time another method may take, when that is not quick.
const PATIENCE: f64 = 25.0;
/// The memory that another method may take unasked. On a long board the block sieve takes far more
/// than the table is worth.
const MODEST: f64 = (1 << 30) as f64;

#[derive(Clone, Copy)]
pub enum Method {
    Live,
    Sieve(Sieve),
}

impl Method {
    /// The most independent one that fits the memory and, unless `is_thorough`, is quick.
    pub fn choose(board: Board, is_thorough: bool, budget: Budget) -> Result<Option<Self>> {
        let own = Sieve::for_board(board);
        let other = Self::Sieve(if own == Sieve::Block { Sieve::Row } else { Sieve::Block });
        let (own, live) = (Self::Sieve(own), Self::Live);
        let admit = |method: Self| {
            budget
                .admit(format_args!("solving {board} again"), method.memory(board, budget.threads))
        };
        let is_live_first = live.seconds(board) <= INSTANT.max(other.seconds(board));
        let serves = |method: &Self| {
            let (seconds, Ok(memory)) = (method.seconds(board), admit(*method)) else {
                return false;
            };
            match is_thorough {
                true => seconds <= QUICK.max(PATIENCE * own.seconds(board)),
                false => seconds <= QUICK && (memory <= MODEST || !method.is_independent(board)),
            }
        };
        let methods = if is_live_first { [live, other, own] } else { [other, live, own] };
        match methods.into_iter().find(serves) {
            None if is_thorough => admit(own).map(|_| Some(own)),
            found => Ok(found),
        }
    }

    /// Roughly the time on one core. It is not a clock, so that the choice is the same each time.
    fn seconds(self, board: Board) -> f64 {
        let (rows, columns) = (f64::from(board.wide().rows()), f64::from(board.wide().columns()));
        let (positions, losing) = (board.positions() as f64, Job::board(board).losing());
        1e-9 * match self {
            Self::Live => 12.0 * positions * rows * columns,
            // It visits every head, whether or not the board has positions there.
            Self::Sieve(Sieve::Block) => 0.7 * positions + (rows + columns - 14.0).exp2(),
            Self::Sieve(Sieve::Row) => 50.0 * losing + 1.5 * positions * (rows / columns).powi(2),
        }
    }

    fn memory(self, board: Board, threads: usize) -> f64 {
        match self {
            Self::Live => 128.0 * Job::board(board).losing(),
            Self::Sieve(sieve) => Job::new(sieve, board).memory(threads),
        }
    }

    /// Whether it is not the one that generates this board.
    pub fn is_independent(self, board: Board) -> bool {
        !matches!(self, Self::Sieve(sieve) if sieve == Sieve::for_board(board))
    }

    pub fn name(self, board: Board) -> String {
        let Self::Sieve(sieve) = self else { return "the live solver".into() };
        let name = if sieve == Sieve::Block { "block" } else { "row" };
        let role = if self.is_independent(board) { "did not make" } else { "also made" };
        format!("the {name} sieve, which {role} the file")
    }

    /// Gives `visit` each losing rank of the wide board in order, until it fails.
    pub fn solve<E: From<Error> + Send>(
        self,
        board: Board,
        budget: Budget,
        visit: &mut (impl FnMut(u64) -> std::result::Result<(), E> + Send),
    ) -> std::result::Result<(), E> {
        let mut visited = Ok(());
        let Self::Sieve(sieve) = self else {
            // It goes in rank order, so it needs no ranking.
            let (progress, mut rank) = (Progress::new("comparing", board.positions()), 0);
            live::chomp::solve(board.wide().rows(), board.wide().columns(), |_, _, is_losing| {
                if is_losing && visited.is_ok() {
                    visited = visit(rank);
                }
                progress.tick(&mut rank);
            });
            return visited;
        };
        let emit = &mut |ranks: &[u64]| {
            visited = ranks.iter().try_for_each(|&rank| visit(rank));
            if visited.is_ok() { Ok(()) } else { Err(SolveError::Cancelled) }
        };
        let solved = budget.run("comparing", |solver| solver.sift(&Job::new(sieve, board), emit));
        visited.and(solved.map_err(E::from))
    }
}
