//! `piebase values`

use super::chopsticks::{self, ATTACK, SPLITS};
use crate::base::{Budget, DONE, Error, Exit, Output, Result, fail, parse, text::rows};
use crate::cli::{Arguments, Command, Flag, MEMORY, Operands, THREADS};
use crate::output::record::{self, Record};
use crate::solve::{Shape, shape};
use piebase::chomp::Board;

const RECTANGLES: Flag = Flag::switch(&["--rectangles"], "list only the full rectangles");

pub const COMMAND: Command = Command {
    name: "values",
    usage: "MxN | ROW... | chopsticks [OPTIONS]",
    summary: "List every position's Grundy value and game length",
    details: "\
Prints CSV with the header row1,...,rowM,grundy,length: every position that can
arise but the empty board, in dictionary order, with zeros for its empty rows.
A game length counts the moves until the poison is eaten, that one too.

With --rectangles the header is rows,columns,grundy,length: every rectangle that
fits the board, by rows and then columns. A long board then takes little memory.

For chopsticks the header is left,right,other_left,other_right,outcome,plies:
every position in which both sides have fingers, the mover's hands first.",
    example: "4x7 > values.csv",
    options: &[RECTANGLES, THREADS, MEMORY, ATTACK, SPLITS],
    operands: Operands::Count(1..=usize::MAX),
    run,
};

fn run(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    let chomp_only = [RECTANGLES, THREADS, MEMORY];
    match chopsticks::is_asked_for(arguments, "values", &chomp_only)? {
        (true, []) => return chopsticks::list_values(arguments, out),
        (true, [extra, ..]) => fail!("unexpected argument `{}` after the game", extra.display()),
        (false, words) if arguments.has(RECTANGLES) => {
            let board = parse::board(&words.join(" ".as_ref()).to_string_lossy())?;
            list_rectangles(board, arguments.budget()?, out)
        }
        (false, words) => list_positions(&rows::parse(words)?, arguments.budget()?, out),
    }?;
    Ok(DONE)
}

fn list_rectangles(board: Board, budget: Budget, out: &mut Output) -> Result {
    let rectangles = budget.run("finding values", |solver| solver.rectangles(board))?;
    writeln!(out, "rows,columns,grundy,length")?;
    let mut record = Record::new(true);
    for ((rows, columns), value) in rectangles.iter() {
        record.start().numbers([rows, columns]);
        out.write(record.numbers(value.grundy).numbers([value.length]).end())?;
    }
    Ok(())
}

fn list_positions(start: &Shape, budget: Budget, out: &mut Output) -> Result {
    let values = budget.run("finding values", |solver| solver.values(start))?;
    writeln!(out, "{},grundy,length", record::row_names(start.height().max(1)))?;
    let (mut position, mut record) = (vec![0; start.len()], Record::new(true));
    let (progress, mut done) = (out.progress("listing", shape::count_within(start) as u64), 0);
    while shape::advance(&mut position, start) {
        let value = values.of(&position).map_err(Error::said)?;
        record.start().numbers(position.iter().copied());
        out.write(record.numbers(value.grundy).numbers([value.length]).end())?;
        progress.tick(&mut done);
    }
    Ok(())
}
