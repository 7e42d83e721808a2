//! `piebase batch`

mod entries;
mod header;
mod stream;

use super::problem::{self, STATEMENT};
use crate::cli::memory::{Budget, MEMORY, THREADS};
use crate::cli::table::{self, BOARD, TABLE};
use crate::cli::text::{rows, words};
use crate::cli::{self, Arguments, Command, DONE, Error, Exit, Flag, Operands, Output, Result};
use crate::cli::{TROUBLE, fail};
use crate::output::record::Record;
use crate::solve::Shape;
use crate::statement::{Reader, Statement};
use crate::tablebase::Tablebase;
use entries::{Entries, Entry};
use piebase::chomp::{PositionError, TableError};
use piebase::internal::rows::height;
use std::path::Path;
use stream::{Shared, Stream};

const JSON: Flag = Flag::switch(&["--json"], "print a line of JSON for each position");
const VALUES: Flag = Flag::switch(&["--values"], "with --json: add Grundy values and game lengths");

pub const COMMAND: Command = Command {
    name: "batch",
    usage: "[FILE] [OPTIONS]",
    summary: "Answer one position a line, or a problem's input",
    details: "\
Reads FILE or standard input, and prints `K i1 j1 ...` for each position: its K
winning moves. Each line is answered before more input is awaited. A bad line
gives `error` and a message; the rest go on, and the exit code is 2. Titles are
skipped, and a header may name the position's columns row1, row2 and so on.
With --statement, it reads that problem's input and prints its output, and
stops at a bad case.",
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
        Some(statement) => {
            answer_cases(&statement, &problem::table(arguments, &statement)?, input, shared)
        }
        None => answer_lines(arguments, input, shared),
    }
}

fn answer_cases(
    statement: &Statement,
    table: &Tablebase,
    input: &mut Stream,
    shared: &Shared,
) -> Result<Exit> {
    let name = input.name;
    let mut reader = Reader::new(statement, input.bytes());
    let (mut moves, mut answer) = (Vec::new(), Vec::new());
    loop {
        let read = reader.next();
        shared.check()?;
        let Some(case) = read.map_err(|error| error.at(name.display()))? else { return Ok(DONE) };
        table.answer(&case.rows, &mut moves).map_err(|error| table.explain(error))?;
        answer.clear();
        statement.write_answer(case, &moves, &mut answer);
        shared.out.borrow_mut().write(&answer)?;
    }
}

fn answer_lines(arguments: &Arguments, input: &mut Stream, shared: &Shared) -> Result<Exit> {
    let is_json = arguments.has(JSON);
    if arguments.has(VALUES) && !is_json {
        fail!("--values needs --json");
    }
    let table = table::named_or_embedded(arguments)?;
    let (board, budget) = (Shape::from(table.board()), table.leaves(Budget::new(arguments)?));
    let find_values = || budget.run("finding values", |solver| solver.values(&board));
    let values = arguments.has(VALUES).then(find_values).transpose()?;

    let mut entries = Entries::new(input.bytes());
    let (mut position, mut moves, mut record) = (Vec::new(), Vec::new(), Record::new(is_json));
    let mut exit = DONE;
    while let Some((number, line)) = entries.next(&mut position)? {
        shared.check()?;
        let refusal = match line {
            Entry::Skipped => continue,
            Entry::Bad(error) => Some(error),
            Entry::Position { text } => match table.answer(&position, &mut moves) {
                Err(TableError::Position(error)) => Some(advise(error, text)),
                answered => answered.map(|()| None).map_err(|error| table.explain(error))?,
            },
        };
        let out = &mut shared.out.borrow_mut();
        if let Some(error) = refusal {
            refuse(&error.at(format_args!("line {number}")), is_json, out)?;
            exit = TROUBLE;
        } else if is_json {
            let position = &position[..height(&position, 0)];
            record.start().text("{").json_answer(position, &moves);
            if let Some(values) = &values {
                record.json_value(values.of(position).map_err(Error::said)?);
            }
            out.write(record.close("}").end())?;
        } else {
            out.write(record.start().moves(&moves).end())?;
        }
    }
    shared.check().map(|()| exit)
}

fn advise(error: PositionError, line: &[u8]) -> Error {
    let is_large = matches!(error, PositionError::TooLarge { .. });
    let advice = if is_large { "; use a larger --board" } else { "" };
    Error::Said(format!("{error}: {}{advice}", rows::quote(line)))
}

/// Keeps a bad line's place in the output, and reports it.
fn refuse(error: &Error, is_json: bool, out: &mut Output) -> Result {
    match is_json {
        true => writeln!(out, r#"{{"error":{}}}"#, words::json_string(&error.to_string())),
        false => out.write(b"error\n"),
    }?;
    out.flush()?;
    cli::note(error);
    Ok(())
}
