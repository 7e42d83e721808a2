//! A game of chopsticks.

use super::dialogue::{Ending, Opponent, Player, Typed};
use crate::base::{Output, Result, Style, fail, text::words};
use crate::cli::commands::chopsticks::{self, Choice};
use piebase::chopsticks::{Attack, Hands, Position, Rules, Side, Splits, Value};
use std::ffi::OsString;

/// The position that these arguments spell, or with none the usual start.
pub fn start(words: &[OsString]) -> Result<Position> {
    let usual = ["1 1 1 1".into()];
    let start = chopsticks::position(if words.is_empty() { &usual } else { words })?;
    if start.mover().is_out() || start.other().is_out() {
        fail!("a player with 0 0 has lost, so there is no game to play; give both a finger");
    }
    Ok(start)
}

impl Opponent for Rules {
    type Position = Position;

    const MOVE: &str = "its number";

    fn introduction(&self) -> String {
        let attack = match self.attack() {
            Attack::Rollover => "A hand that reaches 5 or more drops five fingers; at 0 it is out.",
            Attack::Cutoff => "A hand that reaches 5 or more is out.",
        };
        let splits = match self.splits() {
            Splits::Wrap => "You may instead split your fingers anew, all of them or five fewer.",
            Splits::Free => "You may instead split your fingers anew between your hands.",
            Splits::Live => "You may instead split your fingers anew, with some on each hand.",
            Splits::Even => "You may instead split 0 2 to 1 1, or 0 4 to 2 2.",
            Splits::None => "You may not move fingers between your own hands.",
        };
        format!(
            "Hit a hand of mine with one of yours, to add your fingers to it.\n{attack}\n{splits}\n\
             Whoever has no fingers loses. The same position a third time is a draw."
        )
    }

    fn draw(&self, position: &Position, out: &mut Output) -> Result {
        let paint = out.paint;
        writeln!(out, "\n{}", paint.apply(Style::Faint, "       left     right"))?;
        for (owner, hands) in [("me", position.other()), ("you", position.mover())] {
            let [left, right] = [Side::Left, Side::Right].map(|side| {
                let raised = hands.fingers(side);
                let up = paint.apply(Style::Pastry, "|".repeat(raised.into()));
                let down = paint.apply(Style::Faint, ".".repeat((Hands::MOST - raised).into()));
                format!("{up}{down} {raised}")
            });
            writeln!(out, "{owner:>5}  {left}   {right}")?;
        }
        writeln!(out, "\n{}", paint.apply(Style::Faint, format_args!("{:42}you  me", "")))?;
        for (number, choice) in (1..).zip(Choice::all(*self, *position)) {
            let (you, me) = (choice.after.other(), choice.after.mover());
            writeln!(out, "{number:>5}  {:<35}{you}  {me}", choice.describe("your", "my"))?;
        }
        Ok(())
    }

    fn read(&self, position: &Position, line: &str) -> Typed<Position> {
        let Ok(number) = line.parse::<usize>() else { return Typed::NoMove };
        match Choice::all(*self, *position).get(number.wrapping_sub(1)) {
            Some(choice) => Typed::Legal(choice.after),
            None => Typed::Illegal(format!("There is no move {number}.")),
        }
    }

    fn hint(&self, position: &Position, out: &mut Output) -> Result {
        let value = self.value(*position);
        let choices = (1..).zip(Choice::all(*self, *position));
        let best = choices.filter_map(|(number, choice)| (choice.value == value).then_some(number));
        let best = words::join(best, " or ");
        match value {
            Value::Win(_) => writeln!(out, "Play {best}: it wins the fastest."),
            Value::Draw => writeln!(out, "No move wins; {best} keeps the draw."),
            Value::Loss(_) => writeln!(out, "Every move loses; {best} holds out the longest."),
        }
    }

    fn reply(&self, position: &Position) -> Result<(String, Position)> {
        let mut choices = Choice::all(*self, *position).into_iter();
        let best = choices.find(|choice| choice.value == self.value(*position));
        let best = best.expect("the game is not over");
        Ok((best.describe("my", "your"), best.after))
    }

    fn ending(&self, history: &[Position], mover: Player) -> Option<Ending> {
        let position = history.last()?;
        // Repetition cannot cost the computer a win: each of its moves brings that nearer.
        let same_mover = history.iter().rev().step_by(2);
        let (reason, winner) = match mover {
            _ if same_mover.filter(|&past| past == position).count() == 3 => {
                ("This position has come a third time.", None)
            }
            _ if !position.mover().is_out() => return None,
            Player::Person => ("You are out of fingers.", Some(Player::Computer)),
            Player::Computer => ("I am out of fingers.", Some(Player::Person)),
        };
        Some(Ending { reason, winner })
    }
}
