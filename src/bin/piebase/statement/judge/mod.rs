//! Judges an output one case at a time. Every right answer is accepted, not only ours.
//!
//! An answer is first read by the text of the true outcome, and then held against the truth. If it
//! does not fit that text, the other outcomes' texts tell what to call it. With
//! `win W {row} {column}` and `loss L`, for a case that only 2 2 wins:
//!
//! | output | fits | is |
//! | --- | --- | --- |
//! | `W 2 2` | `win` | right |
//! | `W 1 2` | `win` | wrong: the move does not win |
//! | `L` | `loss` | wrong: the position is a win |
//! | `W 2 x` | neither, but `win` the furthest | unreadable: the column is `x` |

mod answer;
mod claim;

use super::scanner::{Misfit, Scanner};
use super::{Case, Fault, OutputWords, Statement};
use answer::{Answer, Truth};
use piebase::chomp::Move;
use std::cmp::Reverse;

pub struct Judge<'a> {
    statement: &'a Statement,
    output: Scanner<OutputWords<'a>>,
    /// The cases that were right.
    done: usize,
}

impl<'a> Judge<'a> {
    pub fn new(statement: &'a Statement, output: &'a [u8]) -> Self {
        Self { statement, output: Scanner::new(OutputWords::new(output)), done: 0 }
    }

    /// Judges the answer to the next case, which has these winning moves.
    pub fn case(&mut self, case: &Case, winning: &[Move]) -> Result<(), Fault> {
        let truth = Truth { statement: self.statement, case, winning };
        let start = self.output.words;
        let judged = match Answer::read(truth.outcome(), truth, &mut self.output) {
            Ok(answer) => answer.assess().map_err(Fault::wrong),
            Err(misfit) => Err(self.explain(misfit, start, truth)),
        };
        judged.map(|()| self.done += 1).map_err(|fault| self.in_this_case(fault))
    }

    /// After the last case.
    pub fn finish(self) -> Result<(), Fault> {
        OutputWords::finish(self.output)
    }

    /// For an answer from `start` on that has just failed to fit the true outcome's text.
    fn explain(&self, misfit: Misfit, start: OutputWords, truth: Truth) -> Fault {
        let mut nearest = (nearness(&self.output, &misfit), misfit);
        for other in truth.other_outcomes() {
            // A blank text would fit anything.
            if self.statement.text_of(other).pieces.is_empty() && !start.unread().is_empty() {
                continue;
            }
            let mut output = Scanner::new(start);
            match Answer::read(other, truth, &mut output) {
                Ok(answer) => return Fault::wrong(answer.mistaken_outcome()),
                Err(misfit) if nearness(&output, &misfit) > nearest.0 => {
                    nearest = (nearness(&output, &misfit), misfit);
                }
                Err(_) => {}
            }
        }
        Fault::unreadable(nearest.1.reason)
    }

    fn in_this_case(&self, mut fault: Fault) -> Fault {
        if self.statement.has_many_cases() {
            fault.reason = format!("case {}: {}", self.done + 1, fault.reason);
        }
        Fault { case: Some(self.done), ..fault }
    }
}

/// How near a text came to fitting: how far it read, and then how much its misfit tells.
fn nearness(output: &Scanner<OutputWords>, misfit: &Misfit) -> impl Ord + use<> {
    (Reverse(output.words.unread().len()), output.has_run_out, misfit.cause)
}
