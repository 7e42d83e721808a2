//! `piebase check`

use super::problem::{
    self, Chosen, FILES, GAME, INPUT_FILE, LIMITS, MAX_K, OUTPUT_FILE, STATEMENT,
};
use crate::base::{self, Budget, Exit, Output, Result, fail, parse, text::words};
use crate::cli::{Arguments, Command, Flag, JSON, MEMORY, Operands, SEED, THREADS};
use crate::contest::files::USUAL_INPUT;
use crate::contest::problem::{Chomp, Inputs, Problem, Size};
use crate::contest::trial::{self, Settings, Solution, report};
use crate::statement::Statement;
use std::{path::Path, time::Duration};

const ALL: Flag = Flag::switch(&["--all"], "for Chomp: try every case; 184,736 on 9 x 9");
const CASES: Flag = Flag::with(&["--cases"], "N", "how many to try (default 2000)");
const KEEP_GOING: Flag =
    Flag::switch(&["--keep-going"], "try every case, and count the right ones");
const TIME_LIMIT: Flag = Flag::with(&["--time-limit"], "SECONDS", "for each run (default 2)");
const JOBS: Flag = Flag::with(&["--jobs", "-j"], "N", "runs at a time (default: one a core)");
const EXACT: Flag = Flag::switch(&["--exact"], "want our output byte for byte, moves in order");

pub const COMMAND: Command = Command {
    name: "check",
    usage: "[OPTIONS] -- COMMAND...",
    summary: "Find the smallest input that a solution fails",
    details: "\
Runs COMMAND on edge cases and then on a seeded sample, smallest first, and
shrinks the first failure. It reads standard input or, with --files, a file in
a scratch folder. Where a statement allows many cases in an input, it tries
full inputs too. --keep-going gives marks: it runs each case alone, and every
second one among others too. The same options give each solution the same cases.
Exit 0: all passed. 1: one failed. 2: the command cannot start.",
    example: "--files -- python3 sol.py",
    options: &[
        GAME,
        STATEMENT,
        LIMITS,
        MAX_K,
        FILES,
        INPUT_FILE,
        OUTPUT_FILE,
        ALL,
        CASES,
        KEEP_GOING,
        SEED,
        TIME_LIMIT,
        JOBS,
        MEMORY,
        THREADS,
        EXACT,
        JSON,
    ],
    operands: Operands::Program,
    run,
};

/// Days of runs, even for the quickest solution.
const MOST_FOR_ALL: u64 = 1_000_000_000;

fn run(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    arguments.exclude(ALL, CASES)?;
    let chosen = problem::chosen(arguments, &[ALL])?;
    let time_limit = arguments.value(TIME_LIMIT, parse::seconds)?.unwrap_or(Duration::from_secs(2));
    let order = TrialOrder {
        solution: Solution::new(&arguments.operands, problem::files(arguments)?, time_limit),
        settings: Settings {
            jobs: arguments.workers(JOBS)?,
            exact: arguments.has(EXACT),
            keeps_going: arguments.has(KEEP_GOING),
        },
        count: arguments.number(CASES, 1..=10_000_000)?.unwrap_or(2000),
        seed: arguments.seed()?,
        budget: arguments.budget()?,
        is_json: arguments.has(JSON),
    };
    match chosen {
        Chosen::Are(are) => {
            order.admit_sample(are.size()).and_then(|_| order.try_sample(&are, out))
        }
        Chosen::Chomp(statement) => order.try_chomp(&statement, arguments.has(ALL), out),
    }
}

struct TrialOrder<'a> {
    solution: Solution<'a>,
    settings: Settings,
    count: u64,
    seed: u64,
    budget: Budget,
    is_json: bool,
}

impl TrialOrder<'_> {
    fn try_chomp(&self, statement: &Statement, wants_all: bool, out: &mut Output) -> Result<Exit> {
        if self.settings.exact && statement.takes_any_move() {
            fail!("--exact wants our own move, but this statement takes any that is right");
        }
        let is_here = |name: &&str| self.solution.files.is_none() && Path::new(name).is_file();
        if let Some(name) = USUAL_INPUT.into_iter().find(is_here) {
            base::note(format_args!(
                "warning: a solution may read the {name} in this folder and not its input; \
                 --files keeps each run apart"
            ));
        }
        let size = Chomp::size(statement)?;
        if !wants_all {
            return self.try_sample(&Chomp::new(statement, self.admit_sample(size)?)?, out);
        }

        let (count, limits) = (size.different, statement.board()?);
        let runs = match (self.settings.keeps_going, size.cases) {
            (true, 2..) => format!("over {}", words::count(count, "run")),
            _ => words::count(Inputs::new(size, self.seed).runs(count), "run"),
        };
        if count > MOST_FOR_ALL {
            let most = words::grouped(MOST_FOR_ALL);
            fail!("--all would make {runs} on {limits}, and the most is {most} cases; use --cases");
        }
        // Each case is made when its turn comes, so none is kept.
        let budget = self.admit(size, Inputs::new(size, self.seed).cases_tried(count), 0)?;
        let cases = words::count(count, "case");
        base::note(format_args!("--all makes {runs}, for the {cases} up to {limits}"));
        let chomp = Chomp::new(statement, budget)?;
        self.try_cases(&chomp, |_| chomp.domain.all(), count, out)
    }

    /// Refuses a sample that would not fit, and returns what it leaves of the budget. All of its
    /// cases are selected before the first is run, and are kept to the end.
    fn admit_sample(&self, size: Size) -> Result<Budget> {
        let tried = Inputs::new(size, self.seed).cases_tried(self.count);
        self.admit(size, tried, tried.min(size.different))
    }

    /// The same for a trial that runs so many cases, and keeps so many besides its inputs.
    fn admit(&self, size: Size, tried: u64, kept: u64) -> Result<Budget> {
        let in_hand = Inputs::new(size, self.seed).cases_in_hand(tried, self.settings.jobs);
        // Marks keep half of the cases in a tree and in a list, and then in the inputs that they share.
        let marked = if self.settings.keeps_going && size.cases > 1 { 2 * tried } else { 0 };
        self.budget.reserve("checking", size.memory(kept + in_hand + marked, self.settings.jobs))
    }

    fn try_sample<P: Problem>(&self, problem: &P, out: &mut Output) -> Result<Exit> {
        let select = |count: u64| problem.select(count as usize, self.seed).into_iter();
        self.try_cases(problem, select, self.count.min(problem.size().different), out)
    }

    fn try_cases<P: Problem, I: Iterator<Item = P::Case> + Send>(
        &self,
        problem: &P,
        select: impl Fn(u64) -> I,
        count: u64,
        out: &mut Output,
    ) -> Result<Exit> {
        let plan = Inputs::new(problem.size(), self.seed);
        let summary = trial::run(problem, &self.solution, plan, select, count, self.settings)?;
        report(problem, &summary, &self.solution, self.is_json, out)
    }
}
