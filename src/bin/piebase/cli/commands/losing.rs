//! `piebase losing`

use crate::base::{Budget, DONE, Exit, Output, Progress, Result, fail, parse};
use crate::cli::table::{self, BOARD, TABLE};
use crate::cli::{Arguments, CSV, Command, MEMORY, Operands, THREADS};
use crate::output::record::{self, Record};
use crate::solve::ranking::Ranking;
use crate::tablebase::Tablebase;
use piebase::internal::{Orientation, rows::height};

pub const COMMAND: Command = Command {
    name: "losing",
    usage: "[MxN] [OPTIONS]",
    summary: "List the losing positions",
    details: "\
Prints one position a line, as `piebase batch` reads them, in dictionary order.
MxN is short for --board MxN. In CSV, zeros fill each line to the board's rows.",
    example: "3x10 --csv",
    options: &[CSV, TABLE, BOARD, THREADS, MEMORY],
    operands: Operands::Count(0..=1),
    run,
};

fn run(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    let (budget, is_csv) = (arguments.budget()?, arguments.has(CSV));
    let table = match arguments.operand(parse::board)? {
        None => table::named(arguments)?.unwrap_or(Tablebase::Embedded),
        Some(_) if arguments.has(TABLE) || arguments.has(BOARD) => {
            fail!("MxN and --table or --board do not go together; give one of them")
        }
        Some(board) => Tablebase::solve(board, budget)?,
    };
    let (board, mut record) = (table.board(), Record::new(is_csv));
    admit(&table, budget)?;
    if is_csv {
        writeln!(out, "{}", record::row_names(board.rows()))?;
    }
    let (progress, mut done) = (out.progress("listing", table.losing_count()), 0);
    in_order(&table, |wide| {
        progress.tick(&mut done);
        record.start();
        let mut rows = 0;
        if Orientation::of(board).is_tall() {
            // Each column that is higher than the next ends a run of equal rows.
            for (length, &height) in (1..=board.columns()).zip(wide).rev() {
                record.run(length, height - rows);
                rows = height;
            }
        } else {
            rows = height(wide, 0) as u16;
            record.numbers(wide[..rows.into()].iter().copied());
        }
        out.write(record.run(0, if is_csv { board.rows() - rows } else { 0 }).end())
    })?;
    Ok(DONE)
}

/// Refuses a table unless what [`in_order`] takes fits beside it.
fn admit(table: &Tablebase, budget: Budget) -> Result {
    let (board, left) = (table.board(), table.leaves(budget));
    if Orientation::of(board).is_tall() {
        let keys = size_of::<u64>() as f64 * table.losing_count() as f64;
        left.admit_buffers(format_args!("sorting {board}"), Ranking::bytes(board) + keys)
    } else {
        left.admit_buffers(format_args!("listing {board}"), Ranking::bytes(board))
    }
}

/// Visits the losing positions in the dictionary order of the board as it was given. Each is a
/// length for every row of the wide board, so a tall board costs what its transpose does.
fn in_order(table: &Tablebase, mut visit: impl FnMut(&[u16]) -> Result) -> Result {
    let (board, count) = (table.board(), table.losing_count());
    let ranking = Ranking::new(board.wide());
    let mut position = vec![0; ranking.rows()];
    if !Orientation::of(board).is_tall() {
        return table.ranks().try_for_each(|rank| {
            ranking.unrank(rank?, &mut position);
            visit(&position)
        });
    }
    // The transposes rise in dictionary order as what is eaten of the board, turned round, falls.
    let eaten = |rank: u64, position: &mut [u16]| {
        ranking.unrank(rank, position);
        position.reverse();
        position.iter_mut().for_each(|length| *length = board.rows() - *length);
    };
    let mut keys = Vec::with_capacity(count as usize);
    let (progress, mut done) = (Progress::new("sorting", count), 0);
    for rank in table.ranks() {
        progress.tick(&mut done);
        eaten(rank?, &mut position);
        keys.push(ranking.rank(&position));
    }
    keys.sort_unstable();
    drop(progress);
    keys.into_iter().rev().try_for_each(|key| {
        eaten(key, &mut position);
        visit(&position)
    })
}
