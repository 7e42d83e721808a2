//! Judges an output one case at a time. Every right answer is accepted, not only ours.
//!
//! An answer is read by the text of the true outcome, and then held against the truth. That alone
//! decides whether it is right. The other outcomes' texts only tell what to call a fault, and where
//! it lies. With `win W {row} {column}` and `loss L`, for a case that only 2 2 wins:
//!
//! | output | fits | is |
//! | --- | --- | --- |
//! | `W 2 2` | `win` | right |
//! | `W 1 2` | `win` | wrong: the move does not win |
//! | `L` | `loss` | wrong: the position is a win |
//! | `W 2 x` | neither, but `win` the furthest | unreadable: the column is `x` |

mod answer;
mod blame;
mod claim;

use super::scanner::Scanner;
use super::{Case, Fault, OutputWords, Statement};
use crate::tablebase::Wins;
use answer::{Answer, Truth};
use blame::{Rivals, Suspect};

pub struct Judge<'a> {
    statement: &'a Statement,
    output: Scanner<OutputWords<'a>>,
    /// The cases that were right.
    done: usize,
    /// One of those that may only have seemed so.
    suspect: Option<(usize, Suspect)>,
}

impl<'a> Judge<'a> {
    pub fn new(statement: &'a Statement, output: &'a [u8]) -> Self {
        Self { statement, output: Scanner::new(OutputWords::new(output)), done: 0, suspect: None }
    }

    /// Judges the answer to the next case.
    pub fn case(&mut self, case: &Case, wins: Wins) -> Result<(), Fault> {
        let truth = Truth { statement: self.statement, case, wins };
        let rivals = Rivals { truth, start: self.output.words };
        let fault = match Answer::read(truth.outcome(), truth, &mut self.output) {
            Err(misfit) => rivals.explain_misfit(misfit, &self.output),
            Ok(answer) => match answer.assess() {
                Err(mistake) => rivals.explain_mistake(mistake, self.output.words),
                Ok(()) => {
                    self.pass(rivals.suspect(self.output.words));
                    return Ok(());
                }
            },
        };
        Err(self.suspected(&fault).unwrap_or_else(|| self.in_case(self.done, fault)))
    }

    /// After the last case.
    pub fn finish(mut self) -> Result<(), Fault> {
        OutputWords::finish(&mut self.output).map_err(|it| self.suspected(&it).unwrap_or(it))
    }

    fn pass(&mut self, suspect: Option<Suspect>) {
        let earlier = self.suspect.take().filter(|(_, suspect)| suspect.is_strong);
        self.suspect = earlier.or(suspect.map(|suspect| (self.done, suspect)));
        self.done += 1;
    }

    /// The suspect's fault, if this one follows from it.
    fn suspected(&self, fault: &Fault) -> Option<Fault> {
        let (case, suspect) = self.suspect.as_ref()?;
        let is_cause = suspect.is_strong || !fault.is_readable;
        is_cause.then(|| self.in_case(*case, Fault::wrong(suspect.reason.clone())))
    }

    fn in_case(&self, case: usize, mut fault: Fault) -> Fault {
        if self.statement.has_many_cases() {
            fault.reason = format!("case {}: {}", case + 1, fault.reason);
        }
        Fault { case: Some(case), ..fault }
    }
}
