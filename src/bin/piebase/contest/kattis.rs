//! A problem package in the format that Kattis and DOMjudge share, version "legacy".

use super::problem::{Problem, Tests};
use super::test_set::{Series, TestSet};
use crate::base::{self, text::words};
use crate::export::Exporter;
use crate::export::jury::{Sources, Text, latex};
use std::ffi::OsStr;
use std::path::{self, Path};

/// What the format allows a submission's source by default.
const CODE_KIB: usize = 128;
/// And its output.
const OUTPUT_MIB: u64 = 8;
/// What DOMjudge allows a source by default, whatever the package says.
const DOMJUDGE_CODE_KIB: usize = 256;
/// DOMjudge reads this from `.timelimit`, and without that file allows 10.
const SECONDS: u32 = 2;

/// The `name` is for a statement that has no title.
pub fn package<P: Problem>(
    folder: &Path,
    problem: &P,
    exporter: &Exporter,
    name: Option<String>,
    sources: &Sources,
    mut secret: Tests<P::Case>,
) -> TestSet<P::Case> {
    let (text, plain, samples) = describe(problem, exporter, name, &secret);
    // A judge stops at the first failure, so that should be the smallest.
    secret.singles.sort_unstable();
    let series = |name: &str, tests: Tests<P::Case>| {
        let mut series = Series::new(folder.join("data").join(name), tests, "ans");
        (series.digits, series.has_groups) = (series.count.to_string().len(), true);
        series
    };
    let files = [
        (
            "problem.yaml",
            configuration(&text, sources, problem.size().output_bytes.saturating_mul(2)),
        ),
        (".timelimit", format!("{SECONDS}\n")),
        ("problem_statement/problem.en.tex", text.latex),
        ("problem_statement/problem.txt", plain),
        ("input_validators/strict/strict.c", sources.input_validator.clone()),
        ("output_validators/checker/checker.c", sources.checker.for_kattis()),
        ("submissions/accepted/table.c", sources.solution.clone()),
    ];
    TestSet {
        sources: files.map(|(name, text)| (folder.join(name), text)).into(),
        series: vec![series("sample", samples), series("secret", secret)],
    }
}

/// The text of a package with these tests, the same in plain text with the samples, and those.
pub fn describe<P: Problem>(
    problem: &P,
    exporter: &Exporter,
    name: Option<String>,
    secret: &Tests<P::Case>,
) -> (Text, String, Tests<P::Case>) {
    let samples = samples(problem, secret);
    let text = problem.text(exporter, name, &samples);
    let samples = Tests::packed(samples, problem.size().cases);
    let shown = (1..).zip(samples.iter()).map(|(number, cases)| {
        let (input, output) = (problem.input(&cases), problem.output(&cases));
        format!("\nSample input {number}\n\n{input}\nSample output {number}\n\n{output}")
    });
    let plain = latex::to_plain(&text.latex, &String::from_iter(shown));
    (text, plain, samples)
}

/// Up to three examples that are no secret test. One is won, even if that has to be a secret one.
fn samples<P: Problem>(problem: &P, secret: &Tests<P::Case>) -> Vec<P::Case> {
    let (examples, mut samples) = (problem.examples(), Vec::new());
    for case in &examples {
        let is_secret = problem.size().cases == 1 && secret.singles.contains(case);
        if !samples.contains(case) && !is_secret {
            samples.push(case.clone());
        }
    }
    if !samples.iter().take(3).any(|case| problem.is_won(case)) {
        let spare =
            examples.into_iter().chain(problem.edges()).min_by_key(|it| !problem.is_won(it));
        samples.retain(|case| Some(case) != spare.as_ref());
        samples.splice(..0, spare);
    }
    samples.truncate(3);
    samples
}

fn configuration(
    Text { title, credit, .. }: &Text,
    sources: &Sources,
    output_bytes: u64,
) -> String {
    let mut text = match credit {
        Some(credit) => format!("name: {title}\nsource: {credit}\n"),
        // A string of JSON's is one of YAML's.
        None => format!("name: {}\n", words::json_string(title)),
    };
    let (kib, mib) = (sources.solution.len().div_ceil(1024), output_bytes.div_ceil(1 << 20));
    let limits = [
        (mib > OUTPUT_MIB).then(|| format!("  output: {mib}\n")),
        (kib > CODE_KIB)
            .then(|| format!("  # The accepted solution carries a table.\n  code: {kib}\n")),
    ];
    // Without the flag, BAPCtools takes answers to ignore letter case.
    text += "validation: custom\nvalidator_flags: case_sensitive\n";
    text.extend(limits.iter().any(Option::is_some).then_some("limits:\n"));
    text.extend(limits.into_iter().flatten());
    text
}

/// The folder's name.
pub fn short_name(folder: &Path) -> String {
    let whole = folder.canonicalize().or_else(|_| path::absolute(folder)).unwrap_or_default();
    on_one_line(whole.file_name())
}

pub fn on_one_line(name: Option<&OsStr>) -> String {
    name.unwrap_or_default()
        .to_string_lossy()
        .replace(|letter: char| letter.is_control() || letter.is_whitespace(), " ")
}

/// Says what a judge system would refuse or drop.
pub fn warn(folder: &Path, sources: &Sources) {
    if sources.solution.len() > DOMJUDGE_CODE_KIB << 10 {
        base::note(format_args!(
            "warning: the accepted solution is over {DOMJUDGE_CODE_KIB} KiB, so DOMjudge drops it \
             unless its `sourcesize_limit` is raised"
        ));
    }
    let name = short_name(folder);
    if !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        base::note(format_args!("warning: rename `{name}`; a package's name has only a-z and 0-9"));
    }
}
