//! One case's answer. It is read whole, and only then held against the truth.

use super::claim::Claim;
use crate::statement::scanner::{Misfit, Scanner};
use crate::statement::{Case, Fault, Outcome, OutputText, OutputWords, Statement};
use crate::tablebase::Wins;
use piebase::chomp::Move;

const POISON: Move = Move { row: 1, column: 1 };

/// A case and its winning moves.
#[derive(Clone, Copy)]
pub struct Truth<'a> {
    pub statement: &'a Statement,
    pub case: &'a Case,
    pub wins: Wins<'a>,
}

impl Truth<'_> {
    pub fn outcome(self) -> Outcome {
        Outcome::of(self.case, self.wins)
    }

    /// A move of this text, for a message.
    fn name(self, cell: Move, text: &OutputText) -> String {
        self.statement.name_move(self.statement.numbering(text).shown(cell, self.case))
    }

    /// The fault of this text's move, which is legal but does not win.
    fn losing(self, cell: Move, text: &OutputText, reason: String) -> Fault {
        Fault { losing_move: Some((cell, self.statement.numbering(text))), ..Fault::wrong(reason) }
    }

    /// The wrong ones that the statement has a text for.
    pub fn other_outcomes(self) -> impl Iterator<Item = Outcome> {
        let has_text = move |outcome: Outcome| self.statement.text_of(outcome).is_given();
        let all = [Outcome::Win, Outcome::Loss, Outcome::Empty].into_iter();
        all.filter(move |&outcome| outcome != self.outcome() && has_text(outcome))
    }
}

/// Words that fit the text of one outcome.
pub struct Answer<'a> {
    truth: Truth<'a>,
    pub outcome: Outcome,
    head: Claim,
    /// The lines of `each`, if the outcome has them.
    list: Option<Vec<Claim>>,
}

impl<'a> Answer<'a> {
    pub fn read(
        outcome: Outcome,
        truth: Truth<'a>,
        output: &mut Scanner<OutputWords>,
    ) -> Result<Self, Misfit> {
        let Truth { statement, case, .. } = truth;
        let head = Claim::read(statement, statement.text_of(outcome), case, "", output)?;
        let has_list = outcome == Outcome::Win && statement.each.is_given();
        let list = has_list.then(|| read_list(head.count(), truth, output)).transpose()?;
        Ok(Self { truth, outcome, head, list })
    }

    /// The first thing that is wrong with it.
    pub fn assess(&self) -> Result<(), Fault> {
        let (Truth { statement, case, .. }, winning) = (self.truth, self.truth.wins.moves());
        if let Some(cell) = self.head.legal_move(statement, case).map_err(Fault::wrong)?
            && self.outcome == Outcome::Win
            && !statement.wanted(winning).contains(&cell)
        {
            let (text, name) = (&statement.win, self.truth.name(cell, &statement.win));
            return Err(match statement.prefer.filter(|_| winning.contains(&cell)) {
                Some(axis) => Fault::wrong(format!(
                    "the move {name} wins, but is not the one asked for: that in the {} nearest \
                     the poison",
                    axis.name()
                )),
                None => self.truth.losing(cell, text, format!("the move {name} {}", flaw(cell))),
            });
        }
        // A list says more of what is wrong than its length does.
        self.list.as_ref().map_or(Ok(()), |list| self.tick_off(list))?;
        self.head.assess_count(winning.len())
    }

    /// Each winning move must be in the list once, and no other move.
    fn tick_off(&self, list: &[Claim]) -> Result<(), Fault> {
        let (Truth { statement, case, .. }, winning) = (self.truth, self.truth.wins.moves());
        if let Some(count @ ..0) = self.head.count() {
            return Err(Fault::wrong(format!("the count is {count}; it cannot be negative")));
        }
        let name = |cell: Move| self.truth.name(cell, &statement.each);
        let mut missing = winning.to_vec();
        for claim in list {
            let cell = claim.legal_move(statement, case).map_err(Fault::wrong)?;
            let cell = cell.expect("`each` gives a move");
            if !winning.contains(&cell) {
                let reason = format!("the move {} is extra: it {}", name(cell), flaw(cell));
                return Err(self.truth.losing(cell, &statement.each, reason));
            } else if !missing.contains(&cell) {
                return Err(Fault::wrong(format!("the move {} is repeated", name(cell))));
            }
            missing.retain(|&other| other != cell);
            claim.assess_count(winning.len())?;
        }
        let missed = |&cell: &Move| format!("the winning move {} is missing", name(cell));
        missing.first().map(missed).map(Fault::wrong).map_or(Ok(()), Err)
    }

    /// Whether a solution that had the outcome wrong could have meant it.
    pub fn is_plausible(&self) -> bool {
        self.head.legal_move(self.truth.statement, self.truth.case).is_ok()
    }

    /// What to say of it if its outcome is not the true one. A listed move tells more.
    pub fn mistaken_outcome(&self) -> Fault {
        let losing_move = match self.assess() {
            Err(mistake) if self.list.is_some() => return mistake,
            assessed => assessed.err().and_then(|mistake| mistake.losing_move),
        };
        let [real, claimed] = [self.truth.outcome(), self.outcome].map(|outcome| match outcome {
            Outcome::Win => "a win",
            Outcome::Loss => "a loss",
            Outcome::Empty => "the empty board",
        });
        let poison = if matches!(losing_move, Some((POISON, _))) {
            "; its move eats the poison"
        } else {
            ""
        };
        let reason = format!("the position is {real}, but the output is that of {claimed}{poison}");
        Fault { losing_move, ..Fault::wrong(reason) }
    }
}

/// That of a legal move which is no winning one.
fn flaw(cell: Move) -> &'static str {
    if cell == POISON { "eats the poison" } else { "does not win" }
}

/// Reads so many lines of `each`, or without a count all that are left.
fn read_list(
    count: Option<i64>,
    truth: Truth,
    output: &mut Scanner<OutputWords>,
) -> Result<Vec<Claim>, Misfit> {
    let of_count = count.map(|count| format!(" of {count}")).unwrap_or_default();
    let mut list = Vec::new();
    for place in 1..=count.unwrap_or(i64::MAX) {
        if count.is_none() && output.words.unread().is_empty() {
            break;
        }
        let of_what = format_args!(" of move {place}{of_count}");
        list.push(Claim::read(
            truth.statement,
            &truth.statement.each,
            truth.case,
            of_what,
            output,
        )?);
        // One move too many is sure to show a mistake, so the rest are read and not kept.
        list.truncate(truth.wins.moves().len() + 1);
    }
    Ok(list)
}
