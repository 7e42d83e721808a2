//! Tells how a trial went.

use super::{Failure, Solution, Summary, Verdict};
use crate::cli::text::words;
use crate::cli::{self, DIFFERS, DONE, Exit, Output, Result, Style};
use crate::contest::problem::Problem;

/// How much of a solution's output is shown.
const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 100;

pub fn report<P: Problem>(
    problem: &P,
    summary: &Summary<P::Case>,
    solution: &Solution,
    is_json: bool,
    out: &mut Output,
) -> Result<Exit> {
    if summary.left_children {
        cli::note("warning: the solution left child processes running; they were stopped");
    }
    let passed = words::count(summary.passed, "case");
    match &summary.failure {
        _ if is_json => print_json(problem, summary, out),
        None => writeln!(out, "{}: passed {passed}", out.paint.apply(Style::Good, "ok")),
        Some(failure) => {
            print_failure(problem, failure, &passed, summary.is_cut_short, solution, out)
        }
    }?;
    Ok(if summary.failure.is_some() { DIFFERS } else { DONE })
}

/// A verdict in JSON and in words.
fn names(verdict: Verdict) -> (&'static str, &'static str) {
    match verdict {
        Verdict::WrongAnswer => ("wrong-answer", "wrong answer"),
        Verdict::BadOutput => ("bad-output", "unreadable output"),
        Verdict::Crash => ("crash", "crash"),
        Verdict::Timeout => ("timeout", "time-out"),
    }
}

fn print_failure<P: Problem>(
    problem: &P,
    failure: &Failure<P::Case>,
    passed: &str,
    is_cut_short: bool,
    solution: &Solution,
    out: &mut Output,
) -> Result {
    let Failure { cases, wrong_case, verdict, reason, output, errors } = failure;
    writeln!(out, "{}: {}", out.paint.apply(Style::Bad, names(*verdict).1), words::escape(reason))?;
    let smaller = match is_cut_short {
        true => "Shrinking ran out of time, so a smaller input may fail too.",
        false => "No smaller neighbour of this input fails.",
    };
    writeln!(out, "It passed {passed} first. {smaller}")?;
    let input = problem.input(cases);
    let mut sections = vec![("input".to_owned(), input.clone())];
    sections.extend(match (&cases[..], *wrong_case) {
        ([case], _) => Some(("picture".into(), problem.picture(case, out.paint))),
        (_, wrong) => wrong.map(|index| {
            (format!("picture of case {}", index + 1), problem.picture(&cases[index], out.paint))
        }),
    });
    sections.extend([("expected".into(), problem.output(cases)), ("got".into(), quote(output))]);
    sections.extend((!errors.is_empty()).then(|| ("standard error".into(), quote(errors))));
    sections.push(("to repeat".into(), solution.repeat(&input)));
    for (title, text) in sections {
        writeln!(out, "\n{title}:")?;
        text.lines().try_for_each(|line| writeln!(out, "{}", format!("  {line}").trim_end()))?;
    }
    Ok(())
}

/// The start of a solution's output, made safe to show.
fn quote(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    let shown = text.split_terminator('\n').take(SHOWN_LINES + 1);
    let mut lines: Vec<String> =
        shown.map(|line| words::escape(&words::excerpt(line, SHOWN_COLUMNS))).collect();
    if let Some(last) = lines.get_mut(SHOWN_LINES) {
        *last = format!("... ({} in all)", words::size(output.len() as f64));
    }
    if lines.is_empty() { "(nothing)".into() } else { lines.join("\n") }
}

fn print_json<P: Problem>(problem: &P, summary: &Summary<P::Case>, out: &mut Output) -> Result {
    let verdict = summary.failure.as_ref().map_or("ok", |failure| names(failure.verdict).0);
    write!(out, r#"{{"verdict":"{verdict}","passed":{}"#, summary.passed)?;
    if let Some(Failure { cases, wrong_case, reason, output, .. }) = &summary.failure {
        let output = words::excerpt(&String::from_utf8_lossy(output), SHOWN_LINES * SHOWN_COLUMNS);
        let (input, expected) = (problem.input(cases), problem.output(cases));
        for (key, text) in
            [("input", &input), ("expected", &expected), ("output", &output), ("reason", reason)]
        {
            write!(out, r#","{key}":{}"#, words::json_string(text))?;
        }
        if let Some(index) = wrong_case.filter(|_| problem.size().cases > 1) {
            write!(out, r#","case":{}"#, index + 1)?;
        }
    }
    writeln!(out, "}}")
}
