//! Writes tests, and whatever goes with them, to a folder.

use super::problem::{Problem, Tests};
use crate::base::text::{bounded, words};
use crate::base::{self, Error, Progress, Result, fail};
use crate::output::destination::folder_of;
use crate::output::draft::{self, Draft, Drafts};
use crate::statement::{Fault, file_limit};
use std::path::{Path, PathBuf};
use std::{collections::BTreeSet, fmt::Display, fs, hash::Hash};

/// What the answer to `01.in` is called: by us, by Kattis and by Polygon.
const ANSWER_ENDINGS: [&str; 3] = ["out", "ans", "a"];

pub struct TestSet<C> {
    /// Other files, with their texts.
    pub sources: Vec<(PathBuf, String)>,
    pub series: Vec<Series<C>>,
}

/// Tests that are numbered from 1 in one folder.
pub struct Series<C> {
    folder: PathBuf,
    tests: Tests<C>,
    pub count: usize,
    /// The least digits in a name.
    pub digits: usize,
    /// Whether the folders within it hold tests too.
    pub has_groups: bool,
    answer_ending: &'static str,
}

impl<C: Clone + Ord + Hash> TestSet<C> {
    pub fn plain(folder: &Path, tests: Tests<C>) -> Self {
        Self { sources: Vec::new(), series: vec![Series::new(folder.into(), tests, "out")] }
    }

    /// It writes nothing if that would destroy one of the `inputs`, or leave a wrong test beside its
    /// own. Without `force`, nor if any of the names is taken.
    pub fn write(&self, problem: &impl Problem<Case = C>, force: bool, inputs: &[&Path]) -> Result {
        let sources = self.sources.iter().map(|(path, _)| path.clone());
        for path in sources.chain(self.series.iter().flat_map(Series::all_paths).flatten()) {
            draft::spare(&path, inputs)?;
            if !force && path.symlink_metadata().is_ok() {
                fail!("{} is there already; pick another folder, or add --force", path.display());
            }
        }
        let mut kept = 0;
        for series in &self.series {
            series.check_answers_beside(problem)?;
            kept += series.check_others(&series.folder, problem)?;
        }

        let mut drafts = Drafts::default();
        for (path, text) in &self.sources {
            create_folder(folder_of(path))?;
            drafts.add([Draft::holding(text, path)?])?;
        }
        drafts.publish()?;
        self.series.iter().try_for_each(|series| series.write(problem))?;
        if kept > 0 {
            base::note(format_args!("checked and kept {}", words::count(kept, "other test")));
        }
        Ok(())
    }
}

impl<C: Clone + Ord + Hash> Series<C> {
    pub fn new(folder: PathBuf, tests: Tests<C>, answer_ending: &'static str) -> Self {
        let count = tests.iter().count();
        Self { folder, tests, count, digits: 2, has_groups: false, answer_ending }
    }

    fn paths(&self, number: usize) -> [PathBuf; 2] {
        let name = |ending: &str| format!("{number:0digits$}.{ending}", digits = self.digits);
        ["in", self.answer_ending].map(|ending| self.folder.join(name(ending)))
    }

    fn all_paths(&self) -> impl Iterator<Item = [PathBuf; 2]> {
        (1..=self.count).map(|number| self.paths(number))
    }

    fn write(&self, problem: &impl Problem<Case = C>) -> Result {
        create_folder(&self.folder)?;
        let progress = Progress::new("writing", self.count as u64);
        let mut drafts = Drafts::default();
        for (done, ([input, answer], cases)) in (0..).zip(self.all_paths().zip(self.tests.iter())) {
            let input = Draft::holding(&problem.input(&cases), &input)?;
            // An input never stands beside another's answer.
            drafts.add([input, Draft::holding(&problem.output(&cases), &answer)?])?;
            progress.set(done);
        }
        drafts.publish()
    }

    /// Refuses an answer of another name that would stand beside a new input, and be wrong for it.
    fn check_answers_beside(&self, problem: &impl Problem<Case = C>) -> Result {
        for ([input, ours], cases) in self.all_paths().zip(self.tests.iter()) {
            for answer in answers_to(&input).filter(|answer| *answer != ours) {
                check_answer(&answer, problem, |output| Ok(problem.judge(&cases, output).err()))?;
            }
        }
        Ok(())
    }

    /// Counts the tests in a folder that this series will not replace, and refuses a wrong one.
    fn check_others(&self, folder: &Path, problem: &impl Problem) -> Result<u64> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut count = 0;
        for path in BTreeSet::from_iter(entries.map(|entry| entry.path())) {
            if self.has_groups && path.is_dir() {
                count += self.check_others(&path, problem)?;
            } else if path.extension().is_some_and(|it| it == "in") && !self.has_input(&path) {
                count += u64::from(check_test(&path, problem)?);
            }
        }
        Ok(count)
    }

    fn has_input(&self, path: &Path) -> bool {
        number_of(path)
            .is_some_and(|it| (1..=self.count).contains(&it) && self.paths(it)[0] == path)
    }
}

/// Refuses an input, or an answer beside it, that is wrong for the problem. Returns whether it is a
/// test at all: `Makefile.in` has no answer and no number.
fn check_test(input: &Path, problem: &impl Problem) -> Result<bool> {
    if answers_to(input).next().is_none() && number_of(input).is_none() {
        return Ok(false);
    }
    let text = bounded::file(input, file_limit(problem.size().input_bytes))?;
    let judge = |output: &[u8]| problem.judge_given(&text, output).map_err(|it| refusal(input, it));
    judge(b"")?;
    answers_to(input).try_for_each(|answer| check_answer(&answer, problem, judge))?;
    Ok(true)
}

fn answers_to(input: &Path) -> impl Iterator<Item = PathBuf> {
    ANSWER_ENDINGS.map(|ending| input.with_extension(ending)).into_iter().filter(|it| it.exists())
}

fn check_answer(
    path: &Path,
    problem: &impl Problem,
    judge: impl Fn(&[u8]) -> Result<Option<Fault>>,
) -> Result {
    let fault = judge(&bounded::file(path, file_limit(problem.size().output_bytes))?)?;
    fault.map_or(Ok(()), |fault| Err(refusal(path, fault.reason)))
}

fn refusal(path: &Path, reason: impl Display) -> Error {
    let path = path.display();
    Error::Said(format!("{path} would stay, but is wrong for this problem: {reason}; remove it"))
}

fn number_of(test: &Path) -> Option<usize> {
    test.file_stem()?.to_str()?.parse().ok()
}

fn create_folder(folder: &Path) -> Result {
    fs::create_dir_all(folder).map_err(Error::cannot("create the folder", folder))
}
