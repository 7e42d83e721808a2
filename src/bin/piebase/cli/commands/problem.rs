//! The options with which several commands choose a problem, and how its solutions take input.

use crate::base::{self, Error, Result, fail, parse, text::words};
use crate::cli::{Arguments, Flag};
use crate::contest::files::{Files, USUAL_INPUT, USUAL_OUTPUT};
use crate::contest::problem::Are;
use crate::statement::Statement;
use std::path::Path;

pub const GAME: Flag = Flag::with(&["--game"], "pie|are", "which problem (default pie)");
pub const STATEMENT: Flag =
    Flag::with(&["--statement"], "FILE", "a Chomp problem's format; see `help statement`");
pub const LIMITS: Flag =
    Flag::with(&["--board"], "MxN", "for Chomp: the limits on M and N (default 9x9)");
pub const MAX_K: Flag = Flag::with(&["--max-k"], "K", "for are: the largest K (default 1000)");

pub const FILES: Flag = Flag::switch(&["--files"], "the solution reads pie.in and writes pie.out");
pub const INPUT_FILE: Flag =
    Flag::with(&["--input-file"], "NAME", "in place of pie.in; implies --files");
pub const OUTPUT_FILE: Flag =
    Flag::with(&["--output-file"], "NAME", "in place of pie.out; implies --files");

pub enum Chosen {
    Chomp(Box<Statement>),
    Are(Are),
}

/// The problem that the options name. Refuses those that only the other game has.
pub fn chosen(arguments: &Arguments, chomp_only: &[Flag]) -> Result<Chosen> {
    let chomp_only = [chomp_only, &[STATEMENT, LIMITS]].concat();
    if game(arguments, GAME, &[("pie", &chomp_only), ("are", &[MAX_K])])? == "are" {
        let max_k = arguments.number(MAX_K, 0..=u64::MAX)?.unwrap_or(1000);
        return Ok(Chosen::Are(Are { max_k }));
    }
    let board = arguments.value(LIMITS, parse::sides)?;
    let statement = statement(arguments)?.unwrap_or_else(|| Statement::poisoned_pie(board));
    Ok(Chosen::Chomp(statement.into()))
}

/// The game that `flag` names, or else the first. Each comes with the options that not all of them
/// take, and those that only the others have are refused.
pub fn game<'a>(
    arguments: &Arguments,
    flag: Flag,
    games: &[(&'a str, &[Flag])],
) -> Result<&'a str> {
    let choices: Vec<_> = games.iter().map(|game| (game.0, game)).collect();
    let (game, own) = arguments.value(flag, |it| parse::choice(it, &choices))?.unwrap_or(&games[0]);
    for flag in games.iter().flat_map(|game| game.1).filter(|&&flag| arguments.has(flag)) {
        let takes = |flags: &[Flag]| flags.iter().any(|own| own.name() == flag.name());
        if !takes(own) {
            let owners = games.iter().filter(|game| takes(game.1)).map(|game| game.0);
            fail!("{} is for --game {} only", flag.name(), words::join(owners, " or "));
        }
    }
    Ok(game)
}

/// The one that `--statement` names, within the limits of `--board`.
pub fn statement(arguments: &Arguments) -> Result<Option<Statement>> {
    let Some(path) = arguments.path(STATEMENT) else { return Ok(None) };
    let wanted = arguments.value(LIMITS, parse::sides)?;
    let statement = Statement::load(path, wanted)?;
    if let Some((m, n)) = wanted.filter(|&wanted| wanted != statement.limits) {
        let (path, (rows, columns)) = (path.display(), statement.limits);
        base::note(format_args!(
            "the form of {path} fixes a side, so {m} x {n} becomes {rows} x {columns}"
        ));
    }
    Ok(Some(statement))
}

/// Refuses `--statement` beside something that has its own format.
pub fn refuse_statement(arguments: &Arguments, is_asked: bool, what: &str) -> Result {
    match is_asked && arguments.has(STATEMENT) {
        true => Err(Error::Said(format!("{what} does not follow a --statement; give one of them"))),
        false => Ok(()),
    }
}

/// Those that a solution uses, if it does not use the standard streams.
pub fn files(arguments: &Arguments) -> Result<Option<Files<'_>>> {
    let input = spellings(arguments, INPUT_FILE, USUAL_INPUT)?;
    let output = spellings(arguments, OUTPUT_FILE, USUAL_OUTPUT)?;
    // Many file systems ignore case.
    if input[0].eq_ignore_ascii_case(output[0]) {
        fail!("the input and the output are both {}; give them different names", input[0]);
    }
    let is_wanted = [FILES, INPUT_FILE, OUTPUT_FILE].iter().any(|&flag| arguments.has(flag));
    Ok(is_wanted.then_some(Files { input, output }))
}

fn spellings<'a>(
    arguments: &'a Arguments,
    flag: Flag,
    usual: [&'a str; 2],
) -> Result<Vec<&'a str>> {
    let Some(path) = arguments.path(flag) else { return Ok(usual.into()) };
    let is_bare = |name: &&str| Path::new(name).file_name() == Some(name.as_ref());
    match path.to_str().filter(is_bare) {
        Some(name) => Ok(vec![name]),
        None => fail!(
            "{}: `{}` is not a file's name; give one with no folder, as in input.txt",
            flag.name(),
            path.display()
        ),
    }
}
