//! The commands, a file each.

mod batch;
mod generate;
mod info;
mod losing;
mod openings;

use crate::cli::Command;

pub const COMMANDS: &[Command] =
    &[batch::COMMAND, generate::COMMAND, info::COMMAND, losing::COMMAND, openings::COMMAND];
