//! Answers positions of a board that may be too large to solve, and chooses what to solve for them.
//!
//! Nobody knows how many positions are still to come. So each is solved alone, until those of some
//! *family* have cost a good share of what the family would. It is then solved, and kept while there
//! is room. A family is a [union](super::unions) of positions, or all of up to so many cells. If later
//! positions outgrow it, it grows the way they did, until it costs twice as much. Take the values
//! of `n n 5`:
//!
//! | `n` | is | since |
//! | --- | --- | --- |
//! | 1000 | solved alone | it may be the only one |
//! | 999 | looked up, once `1000 1000 5` is solved | the two have paid for their union |
//! | 998 to 5 | looked up | that holds them |
//! | 1001 | looked up, once about `1400 1400 5` is solved | more may follow it |

use super::answer::{Refusal, Wanted, Wins, require_fit};
use super::unions::{GROWTH, Unions};
use super::{Queries, Tablebase, by_cells::ByCells, cost, within::Within};
use crate::base::{self, Budget, system};
use crate::solve::{Shape, SolveError, Solver, Value, cells::MOST_CELLS, theorems};
use piebase::chomp::{Move, Position};
use piebase::internal::Orientation;
use std::cell::OnceCell;

/// The share of a family's cost that pays for it. At worst that makes four times the work alone.
const SHARE: f64 = 1.0 / 3.0;

/// Work that takes no more memory is soon over. It gets no progress bar, and the system is not
/// asked for its limits, which would take longer than the work.
const SLIGHT_BYTES: u64 = 256 << 10;

/// Families are solved by more of the program's code than a budget allows for, and that is resident too.
const CODE_BYTES: u64 = 768 << 10;

pub struct OnDemand<'a> {
    limits: (u16, u16),
    wanted: Wanted,
    /// It holds every position, so with it nothing is solved.
    file: Option<Queries<'a>>,
    unions: Unions,
    by_cells: Option<ByCells>,
    /// By their cells, what positions have cost alone since those were last solved.
    paid_by_cells: [f64; MOST_CELLS as usize + 1],
    budget: Budget,
    /// Solvers with a slight budget, and with all of it.
    slight: Solver<'static>,
    whole: OnceCell<Solver<'static>>,
    /// The last answer.
    moves: Vec<Move>,
    value: Option<Value>,
}

impl<'a> OnDemand<'a> {
    /// For positions that fit the limits, as they are or transposed. A file must hold those.
    pub fn new(
        limits: (u16, u16),
        file: Option<&'a Tablebase>,
        wanted: Wanted,
        budget: Budget,
    ) -> Self {
        system::return_large_blocks();
        let (wide, has_values) =
            (Orientation::of_sides(limits.0, limits.1).turn(limits), wanted == Wanted::Values);
        Self {
            limits,
            wanted,
            // Values give the moves as well.
            file: file.filter(|_| !has_values).map(|file| Queries::new(file, budget)),
            unions: Unions::new(wide, has_values),
            by_cells: None,
            paid_by_cells: [0.0; _],
            budget,
            slight: Solver::new().threads(1).memory(SLIGHT_BYTES),
            whole: OnceCell::new(),
            moves: Vec::new(),
            value: None,
        }
    }

    /// A position's wins, and its value if values are wanted. Work that may take long starts with
    /// `before_work`.
    #[inline]
    pub fn answer(
        &mut self,
        lengths: &[u16],
        before_work: impl FnOnce() -> base::Result,
    ) -> Result<(Wins<'_>, Option<Value>), Refusal> {
        let rows = require_fit(lengths, self.limits)?;
        self.moves.clear();
        if let Some(file) = &mut self.file {
            let flushed = if file.is_in_place() { before_work() } else { Ok(()) };
            flushed
                .and_then(|()| file.winning_moves(rows, &mut self.moves))
                .map_err(Refusal::Failed)?;
        } else if self.wanted == Wanted::Outcome && theorems::is_won_rectangle(rows) {
            return Ok((Wins::Unknown, None));
        } else if !self.is_known(rows) && !self.look_up(rows) {
            before_work().map_err(Refusal::Failed)?;
            self.solve(&Shape::new(rows).map_err(Refusal::Position)?)?;
        }
        Ok((Wins::All(&self.moves), self.value))
    }

    /// Answers from the embedded table or a theorem, if it can.
    #[inline]
    fn is_known(&mut self, rows: &[u16]) -> bool {
        match Position::new(rows) {
            _ if self.wanted == Wanted::Values => return false,
            Ok(small) => self.moves.extend(small.winning_moves()),
            Err(_) => {
                return theorems::winning_moves(rows).map(|known| self.moves = known).is_some();
            }
        }
        true
    }

    /// Answers from what has been solved, if it can.
    fn look_up(&mut self, rows: &[u16]) -> bool {
        if let Some(moves) = self.by_cells.as_ref().and_then(|solved| solved.winning_moves(rows)) {
            self.moves.extend(moves);
            return true;
        }
        let mut from_union = |rows: &[u16], turn: Orientation| {
            let solved = self.unions.holding(rows);
            solved.map(|solved| self.value = solved.answer(rows, turn, &mut self.moves)).is_some()
        };
        from_union(rows, Orientation::Wide)
            || Shape::new(rows).is_ok_and(|it| from_union(&it.transpose(), Orientation::Tall))
    }

    #[cold]
    fn solve(&mut self, position: &Shape) -> Result<(), Refusal> {
        let alone = self.unions.cost(position);
        let has_solved = self.pay_for_cells(position, alone) || self.pay_for_union(position, alone);
        if has_solved && self.look_up(position) {
            return Ok(());
        }
        self.solve_alone(position).map_err(|error| {
            let error = self.budget.explain("solving the position", error);
            Refusal::Work(match theorems::is_won_rectangle(position) {
                true => error.at("every rectangle is a win, but this one cannot be solved"),
                false => error,
            })
        })
    }

    /// Returns whether that has paid for a union, and so has had it solved.
    fn pay_for_union(&mut self, position: &Shape, cost: f64) -> bool {
        let (has_values, budget) = (self.wanted == Wanted::Values, self.budget.beside(CODE_BYTES));
        let fits = |shape: &Shape| {
            let admits = |solver| Within::admit(shape, has_values, solver).is_ok();
            admits(&self.slight) || admits(self.whole.get_or_init(|| budget.solver()))
        };
        let Some(mut union) = self.unions.take_for(position, &fits) else { return false };
        let is_first = union.is_new();
        union.pay(cost);
        let is_due = !is_first && union.paid >= SHARE * self.unions.price(&union);
        if is_due && let Some(shape) = self.unions.grown(&mut union, &fits) {
            union.solved = None;
            let wide = shape.wide();
            let solved = self.with_room("solving", CODE_BYTES, |solver| {
                Within::solve(&wide, has_values, solver)
            });
            union.settle(&shape, solved.ok(), self.unions.cost(&shape));
        }
        self.unions.put(union);
        is_due
    }

    /// The same for a number of cells. That is the most that has been paid for and fits.
    fn pay_for_cells(&mut self, position: &Shape, cost: f64) -> bool {
        let own = position.cells();
        if own > MOST_CELLS.into() || self.wanted == Wanted::Values {
            return false;
        }
        self.paid_by_cells[own as usize] += cost;
        let least_cost =
            self.by_cells.as_ref().map_or(0.0, |last| GROWTH * cost::of_cells(last.cells()));
        let (mut paid, mut due) = (0.0, None);
        for (cells, &more) in (0..).zip(&self.paid_by_cells) {
            paid += more;
            let is_wanted = more > 0.0 || cost::of_cells(cells) <= least_cost;
            if u64::from(cells) >= own
                && is_wanted
                && paid >= SHARE * cost::of_cells(cells).max(least_cost)
            {
                due = Some(cells);
            }
        }
        let Some(due) = due else { return false };
        self.paid_by_cells.fill(0.0);
        (own as u16..=due).rev().any(|cells| {
            let solved =
                self.with_room("solving", CODE_BYTES, |solver| ByCells::solve(cells, solver));
            solved.map(|solved| self.by_cells = Some(solved)).is_ok()
        })
    }

    fn solve_alone(&mut self, position: &Shape) -> Result<(), SolveError> {
        let wanted = self.wanted;
        let solve = |solver: &mut Solver| match wanted {
            Wanted::Values => solver.move_values(position).map(|it| (it.winning(), Some(it.own))),
            _ => solver.winning_moves(position).map(|moves| (moves, None)),
        };
        (self.moves, self.value) = match solve(&mut self.slight) {
            Err(SolveError::Memory { .. }) => self.with_room("solving the position", 0, solve),
            solved => solved,
        }?;
        Ok(())
    }

    /// Does some work beside what is kept or, if only that is in the way, in its place. It then keeps
    /// back only `code_bytes`, so that a position has all the room that `moves` gives it.
    fn with_room<T>(
        &mut self,
        name: &str,
        code_bytes: u64,
        work: impl Fn(&mut Solver) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        let kept = self.unions.bytes() + self.by_cells.as_ref().map_or(0, |solved| solved.bytes);
        let budget = self.budget.beside(code_bytes);
        match self.budget.beside(CODE_BYTES + kept).attempt(name, &work) {
            Err(SolveError::Memory { needed, .. }) if needed <= budget.left() => {
                self.unions.clear();
                self.by_cells = None;
                budget.attempt(name, &work)
            }
            done => done,
        }
    }
}
