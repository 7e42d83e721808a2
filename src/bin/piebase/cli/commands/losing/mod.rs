//! `piebase losing`

mod lines;
mod transposed;

use crate::base::{Budget, DONE, Error, Exit, Output, Result, fail, parse, text::rows};
use crate::cli::table::{self, BOARD, TABLE};
use crate::cli::{Arguments, CSV, Command, Flag, MEMORY, Operands, THREADS};
use crate::solve::{Shape, SolveError, cells::MOST_CELLS, ranking::Ranking, sieve::Job};
use crate::tablebase::Tablebase;
use lines::Lines;
use piebase::internal::rows::height;
use std::ops::ControlFlow;
use transposed::Transposed;

const CELLS: Flag = Flag::with(&["--cells"], "N", "all positions of up to N cells, of any shape");
const COUNTS: Flag = Flag::switch(&["--counts"], "with --cells: only count them, by their cells");

pub const COMMAND: Command = Command {
    name: "losing",
    usage: "[MxN | ROW...] [OPTIONS]",
    summary: "List the losing positions",
    details: "\
Lists those of a board, those that can arise from a position, or those of up to
N cells, the poison included. It prints one a line, as `piebase batch` reads
them, in dictionary order. In CSV, zeros fill each line to the most rows.
--counts prints `CELLS POSITIONS LOSING` for each number of cells.",
    example: "20 20 5 --csv",
    options: &[CELLS, COUNTS, CSV, TABLE, BOARD, THREADS, MEMORY],
    operands: Operands::Count(0..=usize::MAX),
    run,
};

fn run(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    let (budget, is_csv) = (arguments.budget()?, arguments.has(CSV));
    let given = [CELLS, TABLE, BOARD].into_iter().filter(|&flag| arguments.has(flag)).count();
    if given + arguments.operands.len().min(1) > 1 {
        fail!("a position, --board, --table and --cells do not go together; give one of them");
    }
    match (arguments.number(CELLS, 1..=MOST_CELLS.into())?, arguments.has(COUNTS)) {
        (Some(cells), true) => count(cells as u16, budget, is_csv, out),
        (None, true) => fail!("--counts needs --cells"),
        (Some(cells), false) => list_by_cells(cells as u16, budget, is_csv, out),
        (None, false) => match arguments.value(BOARD, parse::board)? {
            Some(board) => list_within(&board.into(), budget, is_csv, out),
            None if arguments.operands.is_empty() => list_table(
                &table::file(arguments, budget)?.unwrap_or(Tablebase::Embedded),
                budget,
                is_csv,
                out,
            ),
            None => list_within(&rows::parse(&arguments.operands)?, budget, is_csv, out),
        },
    }?;
    Ok(DONE)
}

fn count(cells: u16, budget: Budget, is_csv: bool, out: &mut Output) -> Result {
    let counts =
        budget.run(&format!("solving all of {cells} cells"), |it| it.counts_by_cells(cells))?;
    let (header, gap) = if is_csv { ("cells,positions,losing\n", ',') } else { ("", ' ') };
    write!(out, "{header}")?;
    (1..)
        .zip(counts)
        .try_for_each(|(cells, (all, losing))| writeln!(out, "{cells}{gap}{all}{gap}{losing}"))
}

fn list_by_cells(cells: u16, budget: Budget, is_csv: bool, out: &mut Output) -> Result {
    let (budget, mut lines) = (budget.beside_output(out), Lines::new(cells, is_csv, out));
    let solved = budget.run(&format!("solving all of {cells} cells"), |solver| {
        solver.losing_by_cells(cells, |rows| lines.print(rows))
    });
    lines.failure.map_or(solved, Err)
}

fn list_within(position: &Shape, budget: Budget, is_csv: bool, out: &mut Output) -> Result {
    if position.is_empty() {
        return Ok(());
    }
    let (work, wide) = ("solving the position", position.wide());
    // The estimate is fitted to boards, and other shapes have up to twice as many.
    let most = |job: &Job| job.losing() * if wide.first() == wide.last() { 1.0 } else { 2.0 };
    let job = budget.solver().job_within(&wide, |job| Transposed::bytes(position, most(job)));
    let job = job.map_err(|error| budget.explain(work, error))?;
    let budget = if position.orientation().is_tall() { budget } else { budget.beside_output(out) };
    let mut ranked = Ranked::new(position, &job.bounds, Lines::new(position.height(), is_csv, out));
    let solved = budget.run(work, |solver| {
        solver.sift(&job, &mut |ranks| {
            let taken = ranks.iter().try_for_each(|&rank| ranked.take(rank));
            taken.continue_value().ok_or(SolveError::Cancelled)
        })
    });
    ranked.finish(solved)
}

fn list_table(table: &Tablebase, budget: Budget, is_csv: bool, out: &mut Output) -> Result {
    let (board, count) = (table.board(), table.losing_count());
    let (full, bounds) = (Shape::from(board), Shape::from(board.wide()));
    let bytes = Ranking::bytes(board) + Transposed::bytes(&full, count as f64);
    budget.admit_buffers(format_args!("listing {board}"), bytes)?;
    let (progress, mut done) = (out.progress("listing", count), 0);
    let mut ranked = Ranked::new(&full, &bounds, Lines::new(board.rows(), is_csv, out));
    let read = table.ranks().try_for_each(|rank| {
        progress.tick(&mut done);
        ranked.take(rank?).continue_value().ok_or(Error::ClosedPipe)
    });
    ranked.finish(read)
}

/// Prints the losing positions within one, from the ranks of its wide form.
struct Ranked<'a> {
    wide: Shape,
    /// It may rank a whole board around that.
    ranking: Ranking,
    rows: Vec<u16>,
    /// Those of a tall position come in another order, so they wait here.
    waiting: Option<Transposed>,
    lines: Lines<'a>,
}

impl<'a> Ranked<'a> {
    fn new(position: &Shape, bounds: &Shape, lines: Lines<'a>) -> Self {
        let (wide, ranking) = (position.wide(), Ranking::within(bounds));
        let waiting = position.orientation().is_tall().then(|| Transposed::within(&wide));
        Self { rows: vec![0; wide.len()], wide, ranking, waiting, lines }
    }

    fn take(&mut self, rank: u64) -> ControlFlow<()> {
        self.ranking.unrank(rank, &mut self.rows);
        if self.rows.iter().zip(self.wide.iter()).all(|(length, most)| length <= most) {
            match &mut self.waiting {
                Some(waiting) => waiting.push(&self.rows),
                None => self.lines.print(&self.rows[..height(&self.rows, 0)])?,
            }
        }
        ControlFlow::Continue(())
    }

    /// Takes how the source of the ranks has ended. If printing stopped it, that is the error.
    fn finish(mut self, source: Result) -> Result {
        if let Some(waiting) = self.waiting.filter(|_| source.is_ok()) {
            let (progress, mut done) = (self.lines.out.progress("listing", waiting.count()), 0);
            let _ = waiting.in_order(|columns| {
                progress.tick(&mut done);
                self.lines.print_columns(columns)
            });
        }
        self.lines.failure.map_or(source, Err)
    }
}
