//! Lists the losing positions that can arise from one.

mod transposed;

use super::ranking::Ranking;
use super::solver::Report;
use super::{Result, Shape, SolveError, Solver, shape};
use piebase::chomp::Board;
use piebase::internal::rows::height;
use std::ops::ControlFlow;
use transposed::Transposed;

impl Solver<'_> {
    /// Gives `visit` the row lengths of each losing position that can arise from this one, itself
    /// included, in dictionary order. They come as they are found, unless it has more rows than
    /// columns. Then they are kept and sorted first, and its progress starts over once.
    ///
    /// # Errors
    ///
    /// If the rows are no position, the work is refused or cancelled, or `visit` breaks.
    ///
    /// ```
    /// let mut losing = Vec::new();
    /// piebase::chomp::Solver::new().losing_within(&[3, 3, 1], |rows| {
    ///     losing.push(format!("{rows:?}"));
    ///     std::ops::ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(losing, ["[1]", "[2, 1]", "[2, 2, 1]", "[3, 1, 1]", "[3, 2]"]);
    /// # Ok::<(), piebase::chomp::SolveError>(())
    /// ```
    pub fn losing_within(
        &mut self,
        rows: &[u16],
        visit: impl FnMut(&[u16]) -> ControlFlow<()> + Send,
    ) -> Result {
        let position = Shape::new(rows)?;
        if position.is_empty() {
            return Ok(());
        }
        let job = self
            .job_within(&position.wide(), |job| Transposed::bytes(&position, job.most_losing()))?;
        let mut list = List::new(&position, &job.bounds, visit);
        self.sift(&job, &mut |ranks| ranks.iter().try_for_each(|&rank| list.take(rank)))?;
        self.reporting(|report| list.finish(report))
    }

    /// The same for a full board, from so many losing ranks of its wide form.
    #[allow(dead_code, reason = "only the toolbox has a use for it")]
    pub(crate) fn losing_of_table(
        &mut self,
        board: Board,
        count: u64,
        ranks: impl Iterator<Item = Result<u64>>,
        visit: impl FnMut(&[u16]) -> ControlFlow<()>,
    ) -> Result {
        let full = Shape::from(board);
        self.admit(Ranking::bytes(board) + Transposed::bytes(&full, count as f64))?;
        let mut list = List::new(&full, &full.wide(), visit);
        let taken = ranks.map(|rank| rank.and_then(|rank| list.take(rank).map(|()| rank)));
        self.visit(taken, board.positions(), drop)?;
        self.reporting(|report| list.finish(report))
    }
}

/// Turns the losing ranks of a position's wide form into its own losing positions.
struct List<V> {
    wide: Shape,
    /// It may rank a whole board around that.
    ranking: Ranking,
    rows: Vec<u16>,
    /// Those of a tall position come in another order, so they wait here.
    waiting: Option<Transposed>,
    visit: V,
}

impl<V: FnMut(&[u16]) -> ControlFlow<()>> List<V> {
    fn new(position: &Shape, bounds: &Shape, visit: V) -> Self {
        let (wide, ranking) = (position.wide(), Ranking::within(bounds));
        let waiting = position.orientation().is_tall().then(|| Transposed::within(&wide));
        Self { rows: vec![0; wide.len()], wide, ranking, waiting, visit }
    }

    fn take(&mut self, rank: u64) -> Result {
        self.ranking.unrank(rank, &mut self.rows);
        match &mut self.waiting {
            _ if !shape::holds(&self.wide, &self.rows) => {}
            Some(waiting) => waiting.push(&self.rows),
            None => return go_on((self.visit)(&self.rows[..height(&self.rows, 0)])),
        }
        Ok(())
    }

    fn finish(mut self, report: Report) -> Result {
        let Some(waiting) = self.waiting else { return Ok(()) };
        let (count, mut done) = (waiting.count(), 0_u64);
        waiting.in_order(|columns| {
            // Each column that is higher than the next ends a run of equal rows.
            self.rows.clear();
            for (length, &height) in (1..=columns.len() as u16).zip(columns).rev() {
                self.rows.resize(height.into(), length);
            }
            done += 1;
            if done.is_multiple_of(1 << 10) {
                report(done as f64 / count as f64)?;
            }
            go_on((self.visit)(&self.rows))
        })
    }
}

fn go_on(visited: ControlFlow<()>) -> Result {
    visited.continue_value().ok_or(SolveError::Cancelled)
}
