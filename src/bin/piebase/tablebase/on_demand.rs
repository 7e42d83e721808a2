//! Answers positions of a board that may be too large to solve, and solves only what they need.

use super::ledger::Ledger;
use super::{Tablebase, holds};
use crate::base::{Budget, Error};
use crate::solve::{Shape, SolveError, Solver, Value, Values};
use piebase::chomp::{Board, Move, Position, PositionError, TableError};
use piebase::internal::{Orientation, rows};

/// Work that takes no more memory is soon over. It gets no progress bar, and the system is not
/// asked for its limits, which would take longer than the work.
const SLIGHT_BYTES: u64 = 256 << 10;

/// Why a position has no answer.
pub enum Refusal {
    /// It is no position of the board.
    Position(PositionError),
    /// It is too large to solve.
    Work(Error),
    /// The table failed, which is no fault of the position's.
    Table(Error),
}

/// A position's value, if values are wanted.
type Answer = Result<Option<Value>, Refusal>;

pub struct OnDemand {
    limits: (u16, u16),
    wants_values: bool,
    table: Tablebase,
    /// Those of a board that the table holds.
    values: Option<Values>,
    ledger: Ledger,
    budget: Budget,
    slight: Solver<'static>,
}

impl OnDemand {
    /// For positions that fit the limits, as they are or transposed. It starts with this table.
    pub fn new(
        limits: (u16, u16),
        file: Option<Tablebase>,
        wants_values: bool,
        budget: Budget,
    ) -> Self {
        let table = file.unwrap_or(Tablebase::Embedded);
        let wide = Orientation::of_sides(limits.0, limits.1).turn(limits);
        let ledger = Ledger::new(wide, wants_values);
        let slight = Solver::new().threads(1).memory(SLIGHT_BYTES);
        Self { limits, wants_values, table, values: None, ledger, budget, slight }
    }

    /// Replaces `moves` with the winning moves of a position.
    #[inline]
    pub fn answer(&mut self, lengths: &[u16], moves: &mut Vec<Move>) -> Answer {
        if !fits(lengths, self.limits) {
            let too_large = PositionError::TooLarge { rows: self.limits.0, columns: self.limits.1 };
            return Err(Refusal::Position(rows::check(lengths).err().unwrap_or(too_large)));
        }
        self.look_up(lengths, moves).unwrap_or_else(|| self.solve(lengths, moves))
    }

    /// The answer, if what has been solved holds the position.
    #[inline]
    fn look_up(&self, lengths: &[u16], moves: &mut Vec<Move>) -> Option<Answer> {
        let mut value = None;
        if self.wants_values {
            value = Some(self.values.as_ref()?.of(lengths).ok()?);
        }
        match self.table.answer(lengths, moves) {
            Ok(()) => Some(Ok(value)),
            Err(TableError::Position(_)) => None,
            Err(error) => Some(Err(Refusal::Table(self.table.explain(error)))),
        }
    }

    #[cold]
    fn solve(&mut self, lengths: &[u16], moves: &mut Vec<Move>) -> Answer {
        if let (false, Ok(small)) = (self.wants_values, Position::new(lengths)) {
            moves.splice(.., small.winning_moves());
            return Ok(None);
        }
        let position = Shape::new(lengths).map_err(Refusal::Position)?;
        let ledger = self.ledger.after(&position.wide());
        if let Some(board) = ledger.due() {
            match self.solve_board(board) {
                Ok(()) => self.ledger.note_solved(board),
                // The positions may fit where their board does not.
                Err(_) => self.ledger.note_refused(board),
            }
            return self.answer(lengths, moves);
        }
        let value;
        (*moves, value) = self.solve_alone(&position).map_err(Refusal::Work)?;
        self.ledger = ledger;
        Ok(value)
    }

    /// Whatever it replaces goes first, to make room.
    fn solve_board(&mut self, board: Board) -> Result<(), Error> {
        self.values = None;
        if !holds(self.table.board(), board) {
            self.table = Tablebase::Embedded;
            self.table = Tablebase::covering(board, self.budget)?;
        }
        if self.wants_values {
            let values = self.left().run("finding values", |it| it.values(&Shape::from(board)))?;
            self.values = Some(values);
        }
        Ok(())
    }

    fn solve_alone(&mut self, position: &Shape) -> Result<(Vec<Move>, Option<Value>), Error> {
        let wants_values = self.wants_values;
        let solve = |solver: &mut Solver| {
            if wants_values {
                solver.move_values(position).map(|found| (found.winning(), Some(found.own)))
            } else {
                solver.winning_moves(position).map(|moves| (moves, None))
            }
        };
        match solve(&mut self.slight) {
            Err(SolveError::Memory { .. }) => self.left().run("solving the position", solve),
            solved => solved.map_err(Error::said),
        }
    }

    /// What the table and the values leave of the budget.
    fn left(&self) -> Budget {
        self.table.leaves(self.budget).beside(self.values.as_ref().map_or(0, Values::bytes))
    }
}

/// Whether a position fits a board with these sides, as it is or transposed.
#[inline]
fn fits(lengths: &[u16], sides: (u16, u16)) -> bool {
    let fits = |rows: u16, columns: u16| {
        let length = |row: u16| lengths.get(usize::from(row)).copied().unwrap_or(0);
        length(0) <= columns && length(rows) == 0
    };
    fits(sides.0, sides.1) || fits(sides.1, sides.0)
}

impl Refusal {
    /// As the error of an input's case, counted from 1.
    pub fn in_case(self, count: u64) -> Error {
        Error::from(self).at(format_args!("case {count}"))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Position(error) => Self::said(error),
            Refusal::Work(error) | Refusal::Table(error) => error,
        }
    }
}
