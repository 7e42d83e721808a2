//! The toolbox: explores both games, generates and reads tables, and checks other solvers.

mod base;
mod cli;
mod contest;
mod export;
mod output;
#[allow(dead_code, unused_imports, reason = "the library offers more of it than the commands use")]
#[path = "../../solve/mod.rs"]
mod solve;
#[cfg(test)]
mod solve_tests;
mod statement;
mod tablebase;
mod verify;

use base::{DONE, Error, Exit, Output, Result, TROUBLE, fail};
use cli::commands::{COMMANDS, judge};
use cli::{Command, Request, help};
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut out = Output::new();
    let result = dispatch(std::env::args_os().skip(1), &mut out);
    // A verdict stands even if nobody reads the rest of it.
    let flushed = match out.flush() {
        Err(Error::ClosedPipe) => Ok(()),
        flushed => flushed,
    };
    ExitCode::from(match result.and_then(|exit| flushed.map(|()| exit)) {
        Ok(exit) => exit,
        Err(Error::ClosedPipe) => DONE,
        Err(Error::Said(message)) => {
            base::note(message);
            TROUBLE
        }
    })
}

fn dispatch(mut words: impl Iterator<Item = OsString>, out: &mut Output) -> Result<Exit> {
    let Some(name) = words.next() else {
        help::overview(COMMANDS).lines().for_each(base::report);
        return Ok(TROUBLE);
    };
    match &*name.to_string_lossy() {
        "--help" | "-h" | "help" => match words.next() {
            Some(name) if name == "statement" || name == "--statement" => {
                out.write(statement::HELP.as_bytes())?
            }
            Some(name) => help::page(find(&name.to_string_lossy())?, out)?,
            None => writeln!(out, "{}", help::overview(COMMANDS))?,
        },
        "--version" | "-V" => help::version(out)?,
        name => return run(find(name)?, words, out),
    }
    Ok(DONE)
}

fn find(name: &str) -> Result<&'static Command> {
    let Some(command) = COMMANDS.iter().find(|command| command.name == name) else {
        let names = COMMANDS.iter().map(|command| command.name).chain(["--help", "--version"]);
        fail!("unknown command `{name}`; {}", help::suggest(name, names, "piebase --help"));
    };
    Ok(command)
}

fn run(command: &Command, words: impl Iterator<Item = OsString>, out: &mut Output) -> Result<Exit> {
    let result = Request::parse(command, words).and_then(|request| match request {
        Request::Help => help::page(command, out).map(|()| DONE),
        Request::Version => help::version(out).map(|()| DONE),
        Request::Run(arguments) => (command.run)(&arguments, out),
    });
    match result {
        Err(Error::Said(message)) if command.name == judge::COMMAND.name => {
            Ok(judge::blame_jury(&message))
        }
        result => result,
    }
}
