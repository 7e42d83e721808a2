//! The commands, a file each.

mod batch;
mod check;
mod chopsticks;
mod export;
mod generate;
mod info;
pub mod judge;
mod losing;
mod moves;
mod openings;
mod play;
mod problem;
mod tests;
mod values;
mod verify;

use crate::cli::Command;

pub const COMMANDS: &[Command] = &[
    moves::COMMAND,
    batch::COMMAND,
    play::COMMAND,
    chopsticks::COMMAND,
    verify::COMMAND,
    check::COMMAND,
    judge::COMMAND,
    tests::COMMAND,
    generate::COMMAND,
    info::COMMAND,
    losing::COMMAND,
    openings::COMMAND,
    values::COMMAND,
    export::COMMAND,
];
