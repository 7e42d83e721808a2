//! Answers positions of a board that may be too large to solve, and solves only what they need.

use super::by_cells::ByCells;
use super::ledger::{Family, Ledger};
use super::{Tablebase, holds, theorems};
use crate::base::{Budget, Error, system};
use crate::solve::{Shape, SolveError, Solved, Solver, Value, Values};
use piebase::chomp::{Move, Position, PositionError, TableError};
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// Only whether there is a winning move. The moves that are given may be others.
    Outcome,
    Moves,
    Values,
}

pub struct OnDemand {
    limits: (u16, u16),
    wanted: Wanted,
    table: Tablebase,
    kept: Vec<Kept>,
    ledger: Ledger,
    budget: Budget,
    slight: Solver<'static>,
}

/// A family that has been solved.
struct Kept {
    family: Family,
    /// `None` if the table has its moves.
    moves: Option<Moves>,
    values: Option<Values>,
    bytes: u64,
}

enum Moves {
    Board(Solved),
    Cells(ByCells),
}

impl OnDemand {
    /// For positions that fit the limits, as they are or transposed. It starts with this file.
    pub fn new(
        limits: (u16, u16),
        file: Option<Tablebase>,
        wanted: Wanted,
        budget: Budget,
    ) -> Self {
        system::return_large_blocks();
        let wide = Orientation::of_sides(limits.0, limits.1).turn(limits);
        let (table, ledger) =
            (file.unwrap_or(Tablebase::Embedded), Ledger::new(wide, wanted == Wanted::Values));
        let slight = Solver::new().threads(1).memory(SLIGHT_BYTES);
        Self { limits, wanted, table, kept: Vec::new(), ledger, budget, slight }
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
        if self.wanted == Wanted::Values {
            value = Some(self.kept.iter().find_map(|kept| kept.values.as_ref()?.of(lengths).ok())?);
        }
        match self.table.answer(lengths, moves) {
            Ok(()) => return Some(Ok(value)),
            Err(TableError::Position(_)) => {}
            Err(error) => return Some(Err(Refusal::Table(self.table.explain(error)))),
        }
        self.kept.iter().find_map(|kept| match kept.moves.as_ref()? {
            Moves::Board(solved) => solved.winning_moves(lengths).ok().map(|it| moves.extend(it)),
            Moves::Cells(solved) => solved.winning_moves(lengths).map(|it| moves.extend(it)),
        })?;
        Some(Ok(value))
    }

    #[cold]
    fn solve(&mut self, lengths: &[u16], moves: &mut Vec<Move>) -> Answer {
        let position = Shape::new(lengths).map_err(Refusal::Position)?;
        if let Some(known) = self.known(&position) {
            *moves = known;
            return Ok(None);
        }
        let wide = position.wide();
        while let Some(family) = self.ledger.due(&wide) {
            if self.solve_family(family).is_ok() {
                self.ledger.note_solved(family);
                return self.answer(lengths, moves);
            }
            // A smaller family may fit, or else the position alone.
            self.ledger.note_refused(family);
        }
        let value;
        (*moves, value) = self.solve_alone(&position).map_err(|error| {
            match theorems::is_won_rectangle(&position) {
                true => Refusal::Work(
                    error.at("every rectangle is a win, but this one cannot be solved"),
                ),
                false => Refusal::Work(error),
            }
        })?;
        self.ledger.note_alone(&wide);
        Ok(value)
    }

    /// The moves, if they need no solver and are all that is wanted.
    fn known(&self, position: &Shape) -> Option<Vec<Move>> {
        match self.wanted {
            Wanted::Values => None,
            Wanted::Outcome if theorems::is_won_rectangle(position) => {
                Some(position.moves().take(1).collect())
            }
            _ => match Position::new(position) {
                Ok(small) => Some(small.winning_moves().collect()),
                Err(_) => theorems::winning_moves(position),
            },
        }
    }

    /// Whatever it replaces goes first, to make room.
    fn solve_family(&mut self, family: Family) -> Result<(), Error> {
        self.kept.retain(|kept| !family.holds(kept.family));
        let (budget, mut values) = (self.left(), None);
        let (moves, mut bytes) = match family {
            Family::Cells(cells) => {
                ByCells::solve(cells, budget).map(|it| (Some(Moves::Cells(it.0)), it.1))?
            }
            Family::Board(board) if holds(self.table.board(), board) => (None, 0),
            Family::Board(board) => (
                Some(Moves::Board(super::solve(board, budget)?.0)),
                budget.solver().estimate(board).solved,
            ),
        };
        if let (Wanted::Values, Family::Board(board)) = (self.wanted, family) {
            let found =
                budget.beside(bytes).run("finding values", |it| it.values(&Shape::from(board)))?;
            bytes += values.insert(found).bytes();
        }
        self.kept.push(Kept { family, moves, values, bytes });
        Ok(())
    }

    fn solve_alone(&mut self, position: &Shape) -> Result<(Vec<Move>, Option<Value>), Error> {
        let wanted = self.wanted;
        let solve = |solver: &mut Solver| match wanted {
            Wanted::Values => solver.move_values(position).map(|it| (it.winning(), Some(it.own))),
            _ => solver.winning_moves(position).map(|moves| (moves, None)),
        };
        let work = "solving the position";
        let mut solved = solve(&mut self.slight);
        if let Err(SolveError::Memory { .. }) = solved {
            solved = self.left().attempt(work, solve);
        }
        // What was kept for speed gives way to a position that has no other way to be answered.
        let bare = self.table.leaves(self.budget);
        if matches!(solved, Err(SolveError::Memory { needed, .. }) if needed <= bare.left()) {
            self.kept.clear();
            solved = bare.attempt(work, solve);
        }
        solved.map_err(|error| bare.explain(work, error))
    }

    /// What the table and the kept families leave of the budget.
    fn left(&self) -> Budget {
        self.table.leaves(self.budget).beside(self.kept.iter().map(|kept| kept.bytes).sum())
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
