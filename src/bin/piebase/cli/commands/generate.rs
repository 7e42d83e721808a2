//! `piebase generate`

use crate::base::{self, DONE, Exit, Output, Result, fail, parse, text::words};
use crate::cli::{Arguments, Command, Flag, MEMORY, Operands, THREADS};
use crate::output::draft::Draft;
use crate::solve::SolveError;
use std::{io::Seek, time::Instant};

const OUTPUT: Flag = Flag::with(&["-o", "--output"], "FILE", "where the table goes");

pub const COMMAND: Command = Command {
    name: "generate",
    usage: "MxN -o FILE [OPTIONS]",
    summary: "Solve a board into a table file",
    details: "\
Sides go up to 65,535, as far as memory allows. The table gets its name only
when it is whole. It is the same for any number of threads.",
    example: "3x100 -o 3x100.pie",
    options: &[OUTPUT, THREADS, MEMORY],
    operands: Operands::Count(1..=1),
    run,
};

fn run(arguments: &Arguments, _: &mut Output) -> Result<Exit> {
    let board = parse::board(&arguments.operands[0].to_string_lossy())?;
    let Some(path) = arguments.path(OUTPUT) else { fail!("say where the table goes: -o FILE") };
    let budget = arguments.budget()?;
    let estimate = budget.solver().estimate(board);
    let work =
        format!("solving {board} into a file of about {}", words::size(estimate.file as f64));
    let memory = budget.admit(&work, estimate.memory as f64)?;

    let mut draft = Draft::create(path)?;
    draft.require_room(estimate.file as f64)?;
    base::note(format_args!("{work}, with about {} of memory", words::size(memory)));
    let started = Instant::now();
    let written =
        budget.attempt(&format!("solving {board}"), |solver| solver.write(board, &draft.file));
    let losing = written.map_err(|error| match error {
        SolveError::Write(error) => draft.failure(error),
        error => budget.explain(&work, error),
    })?;
    let size = draft.file.stream_position().map_err(|error| draft.failure(error))?;
    draft.publish()?;
    base::note(format_args!(
        "wrote {} in {}: {} of {} positions are losing, {}",
        path.display(),
        words::duration(started.elapsed().as_secs_f64()),
        words::grouped(losing),
        words::grouped(board.positions()),
        words::size(size as f64),
    ));
    Ok(DONE)
}
