//! `piebase openings`

use crate::base::{DONE, Exit, Output, Result, parse};
use crate::cli::table::{self, BOARD, TABLE};
use crate::cli::{Arguments, CSV, Command, MEMORY, Operands, THREADS};
use crate::output::record::Record;
use crate::solve::Openings;
use crate::tablebase::{self, EMBEDDED, Tablebase};

pub const COMMAND: Command = Command {
    name: "openings",
    usage: "[MxN] [OPTIONS]",
    summary: "List the winning first moves of every rectangle",
    details: "\
Prints `m n K i1 j1 ...` for each m x n that fits the board: its K winning
moves. The board is the table's unless it is given. A board over 9 x 9 is solved
on the spot. CSV has a line for each winning move.",
    example: "10x12",
    options: &[CSV, TABLE, BOARD, THREADS, MEMORY],
    operands: Operands::Count(0..=1),
    run,
};

fn run(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    let (openings, is_csv) = (find(arguments)?, arguments.has(CSV));
    if is_csv {
        writeln!(out, "rows,columns,row,column")?;
    }
    let mut record = Record::new(is_csv);
    for ((rows, columns), moves) in openings.iter() {
        if is_csv {
            for cell in moves {
                out.write(record.start().numbers([rows, columns, cell.row, cell.column]).end())?;
            }
        } else {
            out.write(record.start().numbers([rows, columns]).moves(moves).end())?;
        }
    }
    Ok(DONE)
}

fn find(arguments: &Arguments) -> Result<Openings> {
    let (wanted, budget) = (arguments.operand(parse::board)?, arguments.budget()?);
    arguments.exclude(TABLE, BOARD)?;
    if let Some(table) = table::file(arguments)? {
        return table.openings(wanted.unwrap_or(table.board()), budget);
    }
    // Of the board that `--board` names, only the part that is wanted has to be solved.
    let named = arguments.value(BOARD, parse::board)?;
    let board = wanted.or(named).unwrap_or(EMBEDDED);
    tablebase::require(named.unwrap_or(board), board)?;
    if tablebase::holds(EMBEDDED, board) {
        return Tablebase::Embedded.openings(board, budget);
    }
    budget.run(&format!("solving {board}"), |solver| solver.openings(board))
}
