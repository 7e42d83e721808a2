//! `piebase losing`

mod lines;

use crate::base::{Budget, DONE, Exit, Output, Result, fail, parse, text::rows};
use crate::cli::table::{self, BOARD, TABLE};
use crate::cli::{Arguments, CSV, Command, Flag, MEMORY, Operands, THREADS};
use crate::solve::{Shape, SolveError, cells::MOST_CELLS};
use crate::tablebase::Tablebase;
use lines::Lines;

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
                &table::file(arguments)?.unwrap_or(Tablebase::Embedded),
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
    let budget = if position.orientation().is_tall() { budget } else { budget.beside_output(out) };
    let mut lines = Lines::new(position.height(), is_csv, out);
    let solved = budget
        .run("solving the position", |it| it.losing_within(position, |rows| lines.print(rows)));
    lines.failure.map_or(solved, Err)
}

fn list_table(table: &Tablebase, budget: Budget, is_csv: bool, out: &mut Output) -> Result {
    let (board, count) = (table.board(), table.losing_count());
    let (budget, mut lines) = (budget.beside_output(out), Lines::new(board.rows(), is_csv, out));
    let mut damage = None;
    let ranks = table
        .ranks()
        .map(|rank| rank.map_err(|error| damage = Some(error)).map_err(|()| SolveError::Cancelled));
    let listed = budget.run(&format!("listing {board}"), |solver| {
        solver.losing_of_table(board, count, ranks, |rows| lines.print(rows))
    });
    lines.failure.or(damage).map_or(listed, Err)
}
