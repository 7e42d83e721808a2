//! Reads an answer by the texts of the wrong outcomes, to see if the solution meant one of those.
//!
//! Words alone may fit two texts. Solutions end their answers with their lines, so that decides.
//! For a won case, with `/` for a line end:
//!
//! | `win` | `loss` | output | by `win` it is | but by `loss` it |
//! | --- | --- | --- | --- | --- |
//! | `{row} {column}` | `-1` | `-1 / 2 2` | the illegal move -1 2 | ends its line, so it is blamed |
//! | `First` | `First loses` | `First loses` | right, with a word left | ends its line, so it is a suspect |

use super::answer::{Answer, Truth};
use crate::base::text::rows;
use crate::statement::output::filled_lines;
use crate::statement::scanner::{Misfit, Scanner};
use crate::statement::{Fault, Outcome, OutputWords};
use std::cmp::Reverse;

/// The readings of one answer by the wrong outcomes' texts.
#[derive(Clone, Copy)]
pub struct Rivals<'a> {
    pub truth: Truth<'a>,
    pub start: OutputWords<'a>,
}

/// A right answer whose words may have been meant as a wrong one.
pub struct Suspect {
    pub reason: String,
    /// Whether the lines say so, and it explains any later fault. Otherwise it explains only words
    /// that fit nothing, right after it.
    pub is_strong: bool,
}

type Reading<'a> = (Result<Answer<'a>, Misfit>, Scanner<OutputWords<'a>>);

impl<'a> Rivals<'a> {
    /// The true outcome's text has not fitted, and has left `output` so.
    pub fn explain_misfit(self, misfit: Misfit, output: &Scanner<OutputWords>) -> Fault {
        let mut nearest = (nearness(output, &misfit), misfit);
        for (read, output) in self.readings() {
            match read {
                Ok(answer) => return answer.mistaken_outcome(),
                Err(misfit) if nearness(&output, &misfit) > nearest.0 => {
                    nearest = (nearness(&output, &misfit), misfit);
                }
                Err(_) => {}
            }
        }
        Fault::unreadable(nearest.1.reason + &self.contrast(output.words).unwrap_or_default())
    }

    /// Sets the line that was read last beside ours, unless that is only numbers with no form to miss.
    fn contrast(self, end: OutputWords) -> Option<String> {
        let Truth { statement, case, wins } = self.truth;
        let (index, found) = self.start.line_before(&end)?;
        // A grid may take gigabytes, so only the start of our answer is written.
        let mut ours = [b'\n'; 4096];
        let _ = statement.write_answer(case, wins, &mut &mut ours[..]);
        let expected = filled_lines(&ours).take(index + 1).last()?;
        let is_numbers = expected.iter().all(|byte| byte.is_ascii_digit() || *byte == b' ');
        let [expected, found] = [expected, found].map(rows::quote);
        (!is_numbers || !statement.has_bare_moves())
            .then(|| format!("; expected a line like {expected}, but found {found}"))
    }

    /// The true outcome's text has fitted up to `end`, but with this mistake. That is reported,
    /// unless a wrong outcome's text is the likelier meaning. For a won case with `win {row} {column}`:
    ///
    /// | `loss` | output | is reported as | since `loss` |
    /// | --- | --- | --- | --- |
    /// | `0 0` | `0 0` | a loss | fits, and is no move |
    /// | `1` | `1 2` | a move that does not win | would stop within a line that `win` ends |
    /// | `{row} {column}` | `1 2` | a move that does not win | reads the same words in the same way |
    pub fn explain_mistake(self, mistake: Fault, end: OutputWords) -> Fault {
        let text = |outcome: Outcome| self.truth.statement.text_of(outcome);
        let is_likelier = |(rival, its_end): &(Answer, OutputWords)| {
            let (its_text, true_text) = (text(rival.outcome), text(self.truth.outcome()));
            let ends_worse = end.is_at_line_end() && !its_end.is_at_line_end();
            let reads_same_words = its_end.unread().len() == end.unread().len();
            let reads_them_alike = its_text.has_move() || its_text.is_like_at_count_0(true_text);
            !(ends_worse || reads_same_words && reads_them_alike)
        };
        let rival = self.plausible().find(is_likelier);
        rival.map_or(mistake, |(rival, _)| rival.mistaken_outcome())
    }

    /// The answer was right up to `end`.
    pub fn suspect(self, end: OutputWords) -> Option<Suspect> {
        self.plausible().find_map(|(rival, its_end)| {
            let is_strong = its_end.is_at_line_end() && !end.is_at_line_end();
            let is_longer = its_end.unread().len() < end.unread().len();
            (is_strong || is_longer)
                .then(|| Suspect { reason: rival.mistaken_outcome().reason, is_strong })
        })
    }

    /// Those that fit and make sense, each with its end.
    fn plausible(self) -> impl Iterator<Item = (Answer<'a>, OutputWords<'a>)> {
        let fitting = self.readings().filter_map(|(read, output)| Some((read.ok()?, output.words)));
        fitting.filter(|(answer, _)| answer.is_plausible())
    }

    fn readings(self) -> impl Iterator<Item = Reading<'a>> {
        let (truth, unread) = (self.truth, self.start.unread().len());
        let read = move |outcome: Outcome| {
            let mut output = Scanner::new(self.start);
            let read = Answer::read(outcome, truth, &mut output);
            // A text of no words would fit anything.
            (output.words.unread().len() < unread || unread == 0).then_some((read, output))
        };
        truth.other_outcomes().filter_map(read)
    }
}

/// How near a text came to fitting: how far it read, and then how much its misfit tells.
fn nearness(output: &Scanner<OutputWords>, misfit: &Misfit) -> impl Ord + use<> {
    (Reverse(output.words.unread().len()), output.has_run_out, misfit.cause)
}
