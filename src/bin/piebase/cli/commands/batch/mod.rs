//! `piebase batch`

mod columns;
mod entries;
mod header;
mod stream;

use super::problem::{self, STATEMENT};
use crate::base::text::{rows, words};
use crate::base::{self, DONE, Error, Exit, Output, Result, TROUBLE, fail};
use crate::cli::table::{self, TABLE};
use crate::cli::{Arguments, Command, Flag, MEMORY, Operands, THREADS};
use crate::contest::jury;
use crate::output::record::Record;
use crate::statement::{Reader, Statement};
use crate::tablebase::{self, EMBEDDED, OnDemand, Refusal, Wanted};
use entries::{Entries, Entry};
use piebase::chomp::PositionError;
use piebase::internal::rows::height;
use std::path::Path;
use stream::{Shared, Stream};

const JSON: Flag = Flag::switch(&["--json"], "print a line of JSON for each position");
const VALUES: Flag = Flag::switch(&["--values"], "with --json: add Grundy values and game lengths");
const BOARD: Flag = Flag::with(&["--board"], "MxN", "what positions must fit, up to 65535x65535");

pub const COMMAND: Command = Command {
    name: "batch",
    usage: "[FILE] [OPTIONS]",
    summary: "Answer one position a line, or a problem's input",
    details: "\
Reads FILE or standard input, and prints `K i1 j1 ...` for each position: its K
winning moves. Answers are printed before any wait for input or for a solver. A
bad line gives `error` and a message; the rest go on, and the exit code is 2. A
title is skipped. A header must name the position's columns row1, row2, ...
With --statement, it reads that problem's input and prints its output, and
stops at a bad case. Of a board, it solves only what its input needs.",
    example: "--board 3x100 positions.txt",
    options: &[JSON, VALUES, STATEMENT, TABLE, BOARD, MEMORY, THREADS],
    operands: Operands::Count(0..=1),
    run,
};

fn run(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    for flag in [JSON, VALUES] {
        problem::refuse_statement(arguments, arguments.has(flag), flag.name())?;
    }
    let path = arguments.operands.first().filter(|&path| path != "-").map(Path::new);
    let shared = &Shared::new(out);
    let input = &mut Stream::open(path, shared)?;
    match problem::statement(arguments)? {
        Some(statement) => answer_cases(arguments, &statement, input, shared),
        None => answer_lines(arguments, input, shared),
    }
}

fn answer_cases(
    arguments: &Arguments,
    statement: &Statement,
    input: &mut Stream,
    shared: &Shared,
) -> Result<Exit> {
    let budget = arguments.budget()?;
    let file = table::file(arguments)?;
    file.iter().try_for_each(|file| tablebase::require(file.board(), statement.board()?))?;
    let (budget, room) = jury::reserve_case(statement, budget)?;
    let mut solver =
        OnDemand::new(statement.limits, file.as_ref(), jury::wanted(statement), budget);
    let name = input.name;
    let mut reader = Reader::new(statement, input.bytes()).with_room(room);
    for count in 1_u64.. {
        let read = reader.next();
        shared.check()?;
        let Some(case) = read.map_err(|error| error.at(name.display()))? else { break };
        let (wins, _) =
            solver.answer(&case.rows, || shared.flush()).map_err(|it| it.in_case(count))?;
        shared.out.borrow_mut().write_with(|out| statement.write_answer(case, wins, out))?;
    }
    Ok(DONE)
}

fn answer_lines(arguments: &Arguments, input: &mut Stream, shared: &Shared) -> Result<Exit> {
    let is_json = arguments.has(JSON);
    if arguments.has(VALUES) && !is_json {
        fail!("--values needs --json");
    }
    let budget = arguments.budget()?;
    let file = table::file(arguments)?;
    let limits = table::limits(arguments, file.as_ref())?;
    let limits = limits.unwrap_or((EMBEDDED.rows(), EMBEDDED.columns()));
    let wanted = if arguments.has(VALUES) { Wanted::Values } else { Wanted::Moves };
    let mut solver = OnDemand::new(limits, file.as_ref(), wanted, budget);

    let mut entries = Entries::new(input.bytes());
    let (mut position, mut record) = (Vec::new(), Record::new(is_json));
    let mut exit = DONE;
    while let Some((number, line)) = entries.next(&mut position)? {
        shared.check()?;
        let answered = match line {
            Entry::Skipped => continue,
            Entry::Bad(error) => Err(error),
            Entry::Position { text } => match solver.answer(&position, || shared.flush()) {
                Ok((wins, value)) => Ok((wins.moves(), value)),
                Err(refusal) => Err(blame_line(refusal, text)?),
            },
        };
        let out = &mut shared.out.borrow_mut();
        match answered {
            Err(error) => {
                refuse(&error.at(format_args!("line {number}")), is_json, out)?;
                exit = TROUBLE;
            }
            Ok((moves, value)) if is_json => {
                record.start().text("{").json_answer(&position[..height(&position, 0)], moves);
                if let Some(value) = value {
                    record.json_value(value);
                }
                out.write(record.close("}").end())?;
            }
            Ok((moves, _)) => out.write(record.start().moves(moves).end())?,
        }
    }
    shared.check().map(|()| exit)
}

/// The error of one line. It fails if the line is not to blame.
fn blame_line(refusal: Refusal, line: &[u8]) -> Result<Error> {
    let advice = match refusal {
        Refusal::Failed(error) => return Err(error),
        Refusal::Position(PositionError::TooLarge { .. }) => "; use a larger --board",
        _ => "",
    };
    Ok(Error::Said(format!("{}: {}{advice}", Error::from(refusal), rows::quote(line))))
}

/// Keeps a bad line's place in the output, and reports it.
fn refuse(error: &Error, is_json: bool, out: &mut Output) -> Result {
    match is_json {
        true => writeln!(out, r#"{{"error":{}}}"#, words::json_string(&error.to_string())),
        false => out.write(b"error\n"),
    }?;
    out.flush()?;
    base::note(error);
    Ok(())
}
