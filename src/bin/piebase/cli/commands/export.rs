//! `piebase export`

use super::chopsticks::{self, ATTACK, SPLITS};
use super::problem::{self, Chosen, FILES, INPUT_FILE, OUTPUT_FILE, STATEMENT};
use super::tests::USUAL_COUNT;
use crate::base::{DONE, Exit, Output, Result, fail, parse};
use crate::cli::table::{self, BOARD, TABLE};
use crate::cli::{Arguments, Command, Flag, MEMORY, Operands, THREADS};
use crate::contest::kattis;
use crate::contest::problem::{Chomp, Inputs, Problem};
use crate::export::{self, Exporter, FileNames, Keys, Language};
use crate::output::draft;
use crate::statement::Statement;
use crate::tablebase::{self, EMBEDDED};
use piebase::chomp::Board;

const LANGUAGE: Flag = Flag::with(&["--lang"], "c|rust|python", "the language");
const LIBRARY: Flag = Flag::switch(&["--lib"], "no main: a header or a module to include");
const CHECKER: Flag = Flag::switch(&["--checker"], "a checker, with testlib's exit codes");
const TEXT: Flag = Flag::switch(&["--text"], "no source: the problem's text, as a handout");
const GAME: Flag = Flag::with(&["--game"], "GAME", "pie (default), are or chopsticks");
const OUTPUT: Flag = Flag::with(&["-o", "--output"], "FILE", "save it, and print nothing");

/// Each game, with the options that not all of them take.
const GAMES: [(&str, &[Flag]); 3] = [
    ("pie", &[LIBRARY, CHECKER, FILES, INPUT_FILE, OUTPUT_FILE, STATEMENT, TABLE, BOARD]),
    ("are", &[CHECKER, FILES, INPUT_FILE, OUTPUT_FILE]),
    ("chopsticks", &[LIBRARY, ATTACK, SPLITS]),
];

pub const COMMAND: Command = Command {
    name: "export",
    usage: "--lang c|rust|python | --text [OPTIONS]",
    summary: "Print a source file with a table inside",
    details: "\
The file is a whole contest submission, or with --lib something to include. It
is C99 that is also C++11, Rust or Python 3.6, and needs only the standard
library. A submission in Rust builds with 1.31. The submission for `are` comes
in C only. So do the checker, which accepts what `piebase judge` does, and the
header that plays chopsticks: --lang c --lib --game chopsticks.
--text prints what contestants read, samples included, and takes no --lang.",
    example: "--lang c --lib --board 10x10 -o chomp.h",
    options: &[
        LANGUAGE,
        LIBRARY,
        CHECKER,
        TEXT,
        FILES,
        INPUT_FILE,
        OUTPUT_FILE,
        GAME,
        STATEMENT,
        ATTACK,
        SPLITS,
        OUTPUT,
        TABLE,
        BOARD,
        MEMORY,
        THREADS,
    ],
    operands: Operands::Count(0..=0),
    run,
};

fn run(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    let source = if arguments.has(TEXT) { handout(arguments) } else { source(arguments) }?;
    match arguments.path(OUTPUT) {
        Some(path) => {
            let inputs: Vec<_> =
                [TABLE, STATEMENT].iter().filter_map(|&it| arguments.path(it)).collect();
            draft::save(path, &source, &inputs)
        }
        None => out.write(source.as_bytes()),
    }?;
    Ok(DONE)
}

/// The plain text of the package that `tests` would write. A statement's file stands for its folder.
fn handout(arguments: &Arguments) -> Result<String> {
    fn of(problem: &impl Problem, arguments: &Arguments) -> Result<String> {
        let tests = Inputs::new(problem.size(), arguments.seed()?).for_tests(problem, USUAL_COUNT);
        let name = arguments.path(STATEMENT).map(|path| kattis::on_one_line(path.file_stem()));
        Ok(kattis::describe(problem, &exporter(arguments, None), name, &tests).1)
    }
    for flag in [LANGUAGE, LIBRARY, CHECKER, FILES, INPUT_FILE, OUTPUT_FILE, TABLE, ATTACK, SPLITS]
    {
        arguments.exclude(TEXT, flag)?;
    }
    match problem::chosen(arguments, &[])? {
        Chosen::Chomp(statement) => of(&Chomp::new(&statement, arguments.budget()?)?, arguments),
        Chosen::Are(are) => of(&are, arguments),
    }
}

fn source(arguments: &Arguments) -> Result<String> {
    let Some(language) =
        arguments.value(LANGUAGE, |name| parse::choice(name, &export::LANGUAGES))?
    else {
        fail!("say which language: --lang c, rust or python; or ask for the --text");
    };
    arguments.exclude(LIBRARY, CHECKER)?;
    for flag in [FILES, INPUT_FILE, OUTPUT_FILE] {
        [LIBRARY, CHECKER].into_iter().try_for_each(|form| arguments.exclude(form, flag))?;
    }
    problem::refuse_statement(arguments, arguments.has(LIBRARY), LIBRARY.name())?;
    let is_checker = arguments.has(CHECKER);
    if is_checker && language != Language::C {
        fail!("--checker is exported in C only; use --lang c");
    }
    let files = problem::files(arguments)?.map(|files| (files.input[0], files.output[0]));
    Ok(match problem::game(arguments, GAME, &GAMES)? {
        "pie" => chomp(arguments, language, files)?,
        game if language != Language::C => {
            fail!("--game {game} is exported in C only; use --lang c")
        }
        "are" if is_checker => exporter(arguments, None).are_checker(u64::MAX).for_testlib(),
        "are" => exporter(arguments, None).are(files),
        _ if arguments.has(LIBRARY) => {
            let rules = chopsticks::rules(arguments)?;
            exporter(arguments, None).chopsticks(rules, &chopsticks::options(rules))
        }
        _ => {
            fail!("--game chopsticks is a header, so add --lib; for the submission, use --game are")
        }
    })
}

fn chomp(arguments: &Arguments, language: Language, files: FileNames) -> Result<String> {
    let budget = arguments.budget()?;
    let (statement, file) = (problem::statement(arguments)?, table::file(arguments)?);
    let statement = match statement {
        Some(statement) => statement,
        None => Statement::poisoned_pie(table::limits(arguments, file.as_ref())?),
    };
    let board = statement.board()?;
    export::admit(board)?;
    file.iter().try_for_each(|file| tablebase::require(file.board(), board))?;
    // A larger table would make a larger source.
    let keys = &match file.filter(|file| file.board() == board) {
        Some(file) => Keys::new(board, file.losing_count(), file.ranks(), budget)?,
        None => {
            tablebase::solve(board, budget).and_then(|(it, left)| Keys::of(board, &it, left))?
        }
    };
    let has_own_board =
        if arguments.has(STATEMENT) { arguments.has(BOARD) } else { board != EMBEDDED };
    let exporter = exporter(arguments, has_own_board.then_some(board));
    Ok(match (arguments.has(CHECKER), arguments.has(LIBRARY)) {
        (true, _) => exporter.chomp_checker(&statement, keys).for_testlib(),
        (_, true) => exporter.library(keys, language),
        _ => exporter.submission(&statement, keys, language, files),
    })
}

/// Its stamp has the options that shape a source. A board stands for any table of it.
fn exporter(arguments: &Arguments, board: Option<Board>) -> Exporter {
    let board = board.map(|board| (BOARD.name(), board.to_string().replace(' ', "")));
    Exporter::new(
        "export",
        arguments.all_but(&[OUTPUT, TABLE, BOARD, MEMORY, THREADS]).chain(board),
    )
}
