//! `piebase tests`

use super::problem::{self, Chosen, GAME, LIMITS, MAX_K, STATEMENT};
use crate::base::{self, Budget, DONE, Exit, Output, Result, parse, text::words};
use crate::cli::{Arguments, Command, Flag, MEMORY, Operands, SEED, THREADS};
use crate::contest::problem::{Chomp, Inputs, Problem, Size};
use crate::contest::{kattis, test_set::TestSet};
use crate::export::{self, Exporter};
use std::path::Path;

const CASES: Flag = Flag::with(&["--cases"], "N", "how many tests (default 50)");
const FORMAT: Flag = Flag::with(&["--format"], "FORMAT", "plain (default) or kattis");
const FORCE: Flag = Flag::switch(&["--force"], "replace files that are there");

pub const USUAL_COUNT: usize = 50;

pub const COMMAND: Command = Command {
    name: "tests",
    usage: "FOLDER [OPTIONS]",
    summary: "Write a test set with its answers",
    details: "\
Writes 01.in, 01.out and so on: edge cases, which take up to half, then seeded
ones. No two are alike. `piebase judge` is the checker that goes with them.
Where a statement allows many cases in an input, a third of the tests are full.
--format kattis writes a whole problem package for Kattis and DOMjudge.",
    example: "pie12 --board 12x12 --format kattis",
    options: &[GAME, STATEMENT, LIMITS, MAX_K, CASES, SEED, FORMAT, FORCE, MEMORY, THREADS],
    operands: Operands::Count(1..=1),
    run,
};

fn run(arguments: &Arguments, _: &mut Output) -> Result<Exit> {
    let format = |name: &str| parse::choice(name, &[("plain", false), ("kattis", true)]);
    let order = SetOrder {
        folder: Path::new(&arguments.operands[0]),
        count: arguments.number(CASES, 1..=1_000_000)?.map_or(USUAL_COUNT, |count| count as usize),
        seed: arguments.seed()?,
        force: arguments.has(FORCE),
        is_package: arguments.value(FORMAT, format)?.unwrap_or(false),
        statement: arguments.path(STATEMENT),
    };
    let budget = arguments.budget()?;
    let name = kattis::short_name(order.folder);
    let shaping = arguments.all_but(&[FORCE, MEMORY, THREADS]);
    let exporter = Exporter::new("tests", shaping.chain([("--", name)]));
    match problem::chosen(arguments, &[])? {
        Chosen::Chomp(statement) => {
            let budget = order.admit(Chomp::size(&statement)?, budget)?;
            if order.is_package {
                export::admit(statement.board()?)?;
            }
            order.write(&Chomp::new(&statement, budget)?, &exporter)
        }
        Chosen::Are(are) => {
            order.admit(are.size(), budget)?;
            order.write(&are, &exporter)
        }
    }
}

struct SetOrder<'a> {
    folder: &'a Path,
    count: usize,
    seed: u64,
    force: bool,
    is_package: bool,
    statement: Option<&'a Path>,
}

impl SetOrder<'_> {
    /// Refuses a set whose cases would not fit. Returns what they leave of the budget.
    fn admit(&self, size: Size, budget: Budget) -> Result<Budget> {
        let selected = Inputs::new(size, self.seed).cases_for_tests(self.count) as u64;
        // The last test is picked from a copy of them all.
        let copies = if size.cases > 1 { 2 } else { 1 };
        let cases = copies * (selected.min(size.different) + size.cases as u64);
        budget.reserve("writing the tests", size.memory(cases, 1))
    }

    fn write(&self, problem: &impl Problem, exporter: &Exporter) -> Result<Exit> {
        let tests = Inputs::new(problem.size(), self.seed).for_tests(problem, self.count);
        let sources = self.is_package.then(|| problem.sources(exporter)).transpose()?;
        let name = self.statement.map(|_| kattis::short_name(self.folder));
        let set = match &sources {
            Some(sources) => kattis::package(self.folder, problem, exporter, name, sources, tests),
            None => TestSet::plain(self.folder, tests),
        };
        set.write(problem, self.force, self.statement.as_slice())?;
        let count = set.series.last().map_or(0, |series| series.count);
        let (tests, folder) = (words::count(count as u64, "test"), self.folder.display());
        if let Some(sources) = &sources {
            base::note(format_args!("wrote a package with {tests} to {folder}"));
            kattis::warn(self.folder, sources);
        } else {
            base::note(format_args!("wrote {tests} to {folder}"));
        }
        Ok(DONE)
    }
}
