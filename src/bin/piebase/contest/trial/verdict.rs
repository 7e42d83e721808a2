//! Says what was wrong with a run.

use super::runner::{End, Run, Runner};
use crate::base::text::words;
use crate::contest::problem::Problem;

/// The gravest comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    WrongAnswer,
    BadOutput,
    Crash,
    Timeout,
}

pub struct Failure<C> {
    pub cases: Vec<C>,
    /// Its index, if the output shows which it is.
    pub wrong_case: Option<usize>,
    pub verdict: Verdict,
    pub reason: String,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

/// With `exact`, an output must equal ours byte for byte.
pub fn assess<P: Problem>(
    problem: &P,
    cases: &[P::Case],
    run: Run,
    runner: &Runner,
    exact: bool,
) -> Option<Failure<P::Case>> {
    let (solution, mut wrong_case) = (runner.solution, None);
    let (verdict, mut reason) = match (run.end, &run.output) {
        (End::Flooded, _) => {
            let limit = words::size(runner.output_limit as f64);
            (Verdict::BadOutput, format!("it flooded its output, and was stopped past {limit}"))
        }
        (End::Stopped, _) => {
            let limit = solution.time_limit.as_secs_f64();
            (Verdict::Timeout, format!("it was still running after {limit} s, and was stopped"))
        }
        (End::Exited(status), _) if !status.success() => {
            (Verdict::Crash, format!("it ended with {status}"))
        }
        (_, None) => {
            let name = solution.files.as_ref().map_or("output", |files| files.output[0]);
            (Verdict::BadOutput, format!("it wrote no {name}"))
        }
        (_, Some(output)) => match problem.judge(cases, output) {
            Err(fault) => {
                wrong_case = fault.case;
                (
                    if fault.is_readable { Verdict::WrongAnswer } else { Verdict::BadOutput },
                    fault.reason,
                )
            }
            Ok(()) if exact && !is_exactly(output, &problem.output(cases)) => {
                (Verdict::WrongAnswer, "its order or spacing differs, and --exact is on".into())
            }
            Ok(()) => return None,
        },
    };
    if run.ignored_input {
        reason += "; it never read standard input (if it opens a file, see --input-file)";
    }
    if run.left_children {
        reason += "; it left processes behind";
    }
    let (output, errors) = (run.output.unwrap_or_default(), run.errors);
    Some(Failure { cases: cases.to_vec(), wrong_case, verdict, reason, output, errors })
}

/// On Windows, a program that prints a line end writes CRLF unless it takes pains not to.
fn is_exactly(output: &[u8], ours: &str) -> bool {
    output == ours.as_bytes() || cfg!(windows) && output == ours.replace('\n', "\r\n").as_bytes()
}
