//! `piebase verify`

use crate::base::{DIFFERS, DONE, Exit, Output, Random, Result, Style};
use crate::cli::{Arguments, Command, Flag, MEMORY, Operands, SEED, THREADS};
use crate::tablebase::Tablebase;
use crate::verify::{self, Finding};

const ALL: Flag = Flag::switch(&["--all"], "compare every position, however long it takes");

pub const COMMAND: Command = Command {
    name: "verify",
    usage: "[TABLE] [OPTIONS]",
    summary: "Check the embedded tables, or a table file",
    details: "\
The embedded tables are compared with live solvers that share no code with them.
Of a file, every checksum is checked. Then the board is solved again, by another
method if one serves, and every position is compared. If that would take more
than seconds, only a sample is held against the definition of losing.
Exit 1 means that a wrong answer was found, and exit 2 a damaged file.",
    example: "3x100.pie --all",
    options: &[ALL, SEED, THREADS, MEMORY],
    operands: Operands::Count(0..=1),
    run,
};

fn run(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    let (mut random, budget) = (Random::new(arguments.seed()?), arguments.budget()?);
    let mut exit = DONE;
    let mut show = |finding: Finding| {
        match finding {
            Finding::Right(checked) => {
                writeln!(out, "{}  {checked}", out.paint.apply(Style::Good, "ok"))
            }
            Finding::Wrong(wrong) => {
                exit = DIFFERS;
                writeln!(out, "{}  {wrong}", out.paint.apply(Style::Bad, "WRONG"))
            }
        }?;
        out.flush()
    };
    if let Some(path) = arguments.operands.first() {
        let table = Tablebase::open(path.as_ref())?;
        verify::file::check(&table, arguments.has(ALL), budget, &mut random, show)?;
    } else {
        verify::embedded::CHECKS.iter().try_for_each(|check| show(check()))?;
    }
    Ok(exit)
}
