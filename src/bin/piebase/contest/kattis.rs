//! A problem package in the format that Kattis and DOMjudge share, version "legacy".

use super::problem::{Problem, Tests};
use super::test_set::{Series, TestSet};
use crate::cli;
use crate::export::jury::{Sources, plain_text};
use std::path::{self, Path};

/// What the format allows a submission's source by default.
const CODE_KIB: usize = 128;
/// What DOMjudge allows it by default, whatever the package says.
const DOMJUDGE_CODE_KIB: usize = 256;
/// DOMjudge reads this from `.timelimit`, and without that file allows 10.
const SECONDS: u32 = 2;

pub fn package<P: Problem>(
    folder: &Path,
    problem: &P,
    sources: &Sources,
    mut secret: Vec<P::Case>,
) -> TestSet<P::Case> {
    // A judge stops at the first failure, so that should be the smallest.
    secret.sort_unstable();
    let mut samples = Vec::new();
    for case in problem.examples() {
        if !samples.contains(&case) && secret.binary_search(&case).is_err() {
            samples.push(case);
        }
    }
    if samples.is_empty() {
        samples.extend(problem.examples().into_iter().take(1));
    }
    let series = |name: &str, cases: Vec<P::Case>| {
        let mut series = Series::new(folder.join("data").join(name), Tests::singles(cases), "ans");
        series.digits = series.count.to_string().len();
        series
    };
    let files = [
        ("problem.yaml", configuration(sources)),
        (".timelimit", format!("{SECONDS}\n")),
        ("problem_statement/problem.en.tex", sources.description()),
        ("problem_statement/problem.txt", plain_text::of(&sources.description())),
        ("input_validators/strict/strict.c", sources.input_validator()),
        ("output_validators/checker/checker.c", sources.output_validator()),
        ("submissions/accepted/table.c", sources.solution.clone()),
    ];
    TestSet {
        sources: files.map(|(name, text)| (folder.join(name), text)).into(),
        series: vec![series("sample", samples), series("secret", secret)],
    }
}

/// What the sources and a package's copies of them take: a table in each of four.
pub fn memory(sources: &Sources) -> u64 {
    4 * sources.solution.len() as u64
}

fn configuration(sources: &Sources) -> String {
    let Sources { name, credit, .. } = sources;
    let mut text = format!("name: {name}\nsource: {credit}\nvalidation: custom\n");
    let kib = sources.solution.len().div_ceil(1024);
    if kib > CODE_KIB {
        text += &format!("limits:\n  # The accepted solution carries a table.\n  code: {kib}\n");
    }
    text
}

/// Says what a judge system would refuse or drop.
pub fn warn(folder: &Path, sources: &Sources) {
    if sources.solution.len() > DOMJUDGE_CODE_KIB << 10 {
        cli::note(format_args!(
            "warning: the accepted solution is over {DOMJUDGE_CODE_KIB} KiB, so DOMjudge drops it \
             unless its `sourcesize_limit` is raised"
        ));
    }
    // The folder's name is the problem's short name, which the format restricts.
    let whole = path::absolute(folder).unwrap_or_default();
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    if !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        cli::note(format_args!("warning: rename `{name}`; a package's name has only a-z and 0-9"));
    }
}
