//! `piebase play`

mod chomp;
mod chopsticks;
mod dialogue;

use super::chopsticks::{ATTACK, SPLITS, is_asked_for, rules};
use crate::base::{DONE, Exit, Output, Result};
use crate::cli::{Arguments, Command, Flag, MEMORY, Operands, THREADS};
use dialogue::Player;

const SECOND: Flag = Flag::switch(&["--second"], "let the opponent start");

pub const COMMAND: Command = Command {
    name: "play",
    usage: "[MxN | ROW... | chopsticks [I J X Y]] [OPTIONS]",
    summary: "Play Chomp or chopsticks against a perfect opponent",
    details: "\
Chomp starts from 4x7, or from the board or the row lengths given, and a move is
`row column`. Chopsticks starts from 1 1 1 1, or from the four hands given, the
first mover's first. There a move is its number in a list, and a position that
comes a third time is a draw; `piebase chopsticks --help` explains the rules.
You can also type `hint`, `undo` or `quit`. The opponent wins as fast as it can,
and loses as slowly.",
    example: "5x8 --second",
    options: &[SECOND, THREADS, MEMORY, ATTACK, SPLITS],
    operands: Operands::Count(0..=usize::MAX),
    run,
};

fn run(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    let first = if arguments.has(SECOND) { Player::Computer } else { Player::Person };
    let (is_chopsticks, words) = is_asked_for(arguments, "play", &[THREADS, MEMORY])?;
    if is_chopsticks {
        let (rules, start) = (rules(arguments)?, chopsticks::start(words)?);
        dialogue::play(&rules, start, first, out)?;
    } else {
        let start = chomp::start(words)?;
        let values = arguments.budget()?.run("finding values", |solver| solver.values(&start))?;
        dialogue::play(&values, start, first, out)?;
    }
    Ok(DONE)
}
