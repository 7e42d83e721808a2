//! Tells how a trial went.

use super::marks::{Marks, PARTS, Score};
use super::{Failure, Solution, Summary, Verdict};
use crate::base::{DIFFERS, DONE, Exit, Output, Result, Style, text::words};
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
    let Summary { passed, failure, marks, .. } = summary;
    if is_json {
        print_json(problem, summary, out)?;
    } else if let Some(marks) = marks {
        print_marks(problem, marks, out)?;
    } else if failure.is_none() {
        writeln!(
            out,
            "{}: passed {}",
            out.paint.apply(Style::Good, "ok"),
            words::count(*passed, "case")
        )?;
    }
    if let Some(failure) = failure.as_ref().filter(|_| !is_json) {
        print_failure(problem, failure, summary, solution, out)?;
    }
    Ok(if failure.is_some() { DIFFERS } else { DONE })
}

/// A verdict in JSON and in words.
fn names(verdict: Option<Verdict>) -> (&'static str, &'static str) {
    match verdict {
        None => ("ok", "ok"),
        Some(Verdict::WrongAnswer) => ("wrong-answer", "wrong answer"),
        Some(Verdict::BadOutput) => ("bad-output", "unreadable output"),
        Some(Verdict::Crash) => ("crash", "crash"),
        Some(Verdict::Timeout) => ("timeout", "time-out"),
    }
}

fn print_marks<P: Problem>(problem: &P, marks: &Marks, out: &mut Output) -> Result {
    let Score { tried, passed } = marks.all;
    writeln!(out, "passed {} of {}", words::grouped(passed), words::count(tried, "case"))?;
    writeln!(out, "\nby kind of case:")?;
    for (name, Score { tried, passed }) in P::PARTS.into_iter().zip(marks.parts) {
        if tried > 0 {
            writeln!(out, "  {name}: {} of {}", words::grouped(passed), words::grouped(tried))?;
        }
    }
    writeln!(out, "\nby verdict:")?;
    for (&verdict, &count) in &marks.verdicts {
        writeln!(out, "  {}: {}", names(verdict).1, words::grouped(count))?;
    }
    let Some(full) = marks.full else { return Ok(()) };
    writeln!(out, "\nwith several cases in one input:")?;
    writeln!(
        out,
        "  cases that were right alone, but lost their marks: {}",
        words::grouped(marks.lost)
    )?;
    let most = words::grouped(problem.size().cases as u64);
    writeln!(out, "  inputs of {most} cases, the most that one may have: {}", names(full).1)
}

fn print_failure<P: Problem>(
    problem: &P,
    failure: &Failure<P::Case>,
    summary: &Summary<P::Case>,
    solution: &Solution,
    out: &mut Output,
) -> Result {
    let Failure { cases, wrong_case, verdict, reason, output, errors } = failure;
    let verdict = out.paint.apply(Style::Bad, names(Some(*verdict)).1);
    let (gap, before) = match summary.marks {
        Some(_) => ("\n", String::new()),
        None => ("", format!("It passed {} first. ", words::count(summary.passed, "case"))),
    };
    writeln!(out, "{gap}{verdict}: {}", words::escape(reason))?;
    let smaller = match summary.is_cut_short {
        true => "The search for a smaller input ran out of time, so a smaller one may fail too.",
        false => "The input below is the smallest that was found to fail.",
    };
    writeln!(out, "{before}{smaller}")?;
    if cases.len() > 1 && !summary.is_cut_short {
        writeln!(
            out,
            "With fewer cases it passes. Look at their number, and at what one case leaves to the next."
        )?;
    }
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

fn print_json<P: Problem>(problem: &P, found: &Summary<P::Case>, out: &mut Output) -> Result {
    let verdict = names(found.failure.as_ref().map(|failure| failure.verdict)).0;
    write!(out, r#"{{"verdict":"{verdict}","passed":{}"#, found.passed)?;
    found.marks.iter().try_for_each(|marks| print_json_marks(marks, out))?;
    if let Some(Failure { cases, wrong_case, reason, output, .. }) = &found.failure {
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

fn print_json_marks(marks: &Marks, out: &mut Output) -> Result {
    let verdicts = marks.verdicts.iter().map(|(&it, n)| format!(r#""{}":{n}"#, names(it).0));
    let parts = PARTS.into_iter().zip(marks.parts).map(|(name, Score { tried, passed })| {
        format!(r#""{name}":{{"tried":{tried},"passed":{passed}}}"#)
    });
    let (verdicts, parts) = (words::join(verdicts, ","), words::join(parts, ","));
    write!(out, r#","tried":{},"verdicts":{{{verdicts}}},"parts":{{{parts}}}"#, marks.all.tried)?;
    marks.full.map_or(Ok(()), |full| write!(out, r#","full":"{}""#, names(full).0))
}
