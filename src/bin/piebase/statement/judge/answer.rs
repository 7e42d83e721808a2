//! One case's answer. It is read whole, and only then held against the truth.

use super::claim::Claim;
use crate::statement::scanner::{Misfit, Scanner};
use crate::statement::{Case, Outcome, OutputText, OutputWords, Statement};
use piebase::chomp::Move;

const POISON: Move = Move { row: 1, column: 1 };

/// A case and its winning moves.
#[derive(Clone, Copy)]
pub struct Truth<'a> {
    pub statement: &'a Statement,
    pub case: &'a Case,
    pub winning: &'a [Move],
}

impl Truth<'_> {
    pub fn outcome(self) -> Outcome {
        Outcome::of(self.case, self.winning)
    }

    /// A move of this text, for a message.
    fn name(self, cell: Move, text: &OutputText) -> String {
        self.statement.name_move(self.statement.numbering(text).shown(cell, self.case))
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
    pub fn assess(&self) -> Result<(), String> {
        let Truth { statement, case, winning } = self.truth;
        if let Some(cell) = self.head.legal_move(statement, case)?
            && self.outcome == Outcome::Win
            && !statement.wanted(winning).contains(&cell)
        {
            let name = self.truth.name(cell, &statement.win);
            return Err(match statement.prefer.filter(|_| winning.contains(&cell)) {
                Some(axis) => format!(
                    "the move {name} wins, but is not the one asked for: that in the {} nearest \
                     the poison",
                    axis.name()
                ),
                None => format!("the move {name} does not win"),
            });
        }
        // A list says more of what is wrong than its length does.
        self.list.as_ref().map_or(Ok(()), |list| self.tick_off(list))?;
        self.head.assess_count(winning.len())
    }

    /// Each winning move must be in the list once, and no other move.
    fn tick_off(&self, list: &[Claim]) -> Result<(), String> {
        let Truth { statement, case, winning } = self.truth;
        if let Some(count @ ..0) = self.head.count() {
            return Err(format!("the count is {count}; it cannot be negative"));
        }
        let name = |cell: Move| self.truth.name(cell, &statement.each);
        let mut missing = winning.to_vec();
        for claim in list {
            let cell = claim.legal_move(statement, case)?.expect("`each` gives a move");
            let Some(index) = missing.iter().position(|&other| other == cell) else {
                let flaw = match cell {
                    _ if winning.contains(&cell) => "repeated",
                    POISON => "extra: it eats the poison",
                    _ => "extra: it does not win",
                };
                return Err(format!("the move {} is {flaw}", name(cell)));
            };
            missing.remove(index);
            claim.assess_count(winning.len())?;
        }
        let missed = |&cell: &Move| Err(format!("the winning move {} is missing", name(cell)));
        missing.first().map_or(Ok(()), missed)
    }

    /// Whether a solution that had the outcome wrong could have meant it.
    pub fn is_plausible(&self) -> bool {
        self.head.legal_move(self.truth.statement, self.truth.case).is_ok()
    }

    /// What to say of it if its outcome is not the true one. A listed move tells more.
    pub fn mistaken_outcome(&self) -> String {
        if let (Some(_), Err(mistake)) = (&self.list, self.assess()) {
            return mistake;
        }
        let [real, claimed] = [self.truth.outcome(), self.outcome].map(|outcome| match outcome {
            Outcome::Win => "a win",
            Outcome::Loss => "a loss",
            Outcome::Empty => "the empty board",
        });
        format!("the position is {real}, but the output is that of {claimed}")
    }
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
        list.truncate(truth.winning.len() + 1);
    }
    Ok(list)
}
