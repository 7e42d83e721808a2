//! `piebase chopsticks`

mod choice;
mod input;
mod values;

pub use choice::Choice;
pub use input::{ATTACK, SPLITS, is_asked_for, options, position, rules};
pub use values::list_values;

use crate::base::{DONE, Exit, Output, Result, Style, text::words};
use crate::cli::{Arguments, Command, JSON, Operands};
use piebase::chopsticks::{Hands, Position, Rules, Value};
use std::cmp::Reverse;

pub const COMMAND: Command = Command {
    name: "chopsticks",
    usage: "I J X Y [OPTIONS]",
    summary: "Show a chopsticks position's value and each move's",
    details: "\
You have the hands I J and are to move; your opponent has X Y. A hand has 0 to 4
fingers, and a player with 0 0 has lost. A ply is one player's move. Both sides
play perfectly: the winner hurries and the loser stalls.

An attack adds one of your hands to one of theirs. A hand that reaches 5 or more
  rollover  keeps the remainder
  cutoff    is out
A split deals your fingers out anew, but not to 0 0 and not just swapped:
  wrap      all of them or five fewer
  free      all of them; a hand may be left empty
  live      all of them; neither hand may be left empty
  even      only from 0 2 to 1 1 and from 0 4 to 2 2
  none      never",
    example: "3 2 2 2 --attack cutoff --splits none",
    options: &[ATTACK, SPLITS, JSON],
    operands: Operands::Count(1..=usize::MAX),
    run,
};

fn run(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    let (rules, position) = (rules(arguments)?, position(&arguments.operands)?);
    let mut choices = Choice::all(rules, position);
    choices.sort_by_key(|choice| Reverse(choice.value));
    if arguments.has(JSON) {
        print_json(rules, position, &choices, out)?;
    } else {
        print(rules, position, &choices, out)?;
    }
    Ok(DONE)
}

/// A value as the fields `outcome` and `plies` of CSV and JSON.
fn outcome(value: Value) -> (&'static str, Option<u8>) {
    match value {
        Value::Win(plies) => ("win", Some(plies)),
        Value::Draw => ("draw", None),
        Value::Loss(plies) => ("loss", Some(plies)),
    }
}

fn print(rules: Rules, position: Position, choices: &[Choice], out: &mut Output) -> Result {
    let paint = out.paint;
    let in_words = |value: Value| match value {
        Value::Win(_) => paint.apply(Style::Good, value),
        Value::Draw => value.to_string(),
        Value::Loss(_) => paint.apply(Style::Bad, value),
    };
    let why = match rules.value(position) {
        Value::Win(0) => "your opponent is out of fingers",
        Value::Loss(0) => "you are out of fingers",
        Value::Win(_) => "you can force it",
        Value::Loss(_) => "your opponent can force it",
        Value::Draw => "neither player can force a win, so the game goes on for ever",
    };
    writeln!(
        out,
        "You have {} and are to move; your opponent has {}.",
        position.mover(),
        position.other()
    )?;
    writeln!(out, "A {}: {why}.", in_words(rules.value(position)))?;
    if !choices.is_empty() {
        writeln!(out, "\n  {:<37}you  them  outcome", "move (* is best)")?;
    }
    for choice in choices {
        let mark = if choice.value == rules.value(position) { '*' } else { ' ' };
        let (played, you, them) =
            (choice.describe("your", "their"), choice.after.other(), choice.after.mover());
        writeln!(out, "{mark} {played:<37}{you}  {them}   {}", in_words(choice.value))?;
    }
    writeln!(out, "\nRules: {}", options(rules))
}

fn print_json(rules: Rules, position: Position, choices: &[Choice], out: &mut Output) -> Result {
    let fields = |you: Hands, them: Hands, value: Value| {
        let hands = format!("{you} {them}").replace(' ', ",");
        let (name, plies) = outcome(value);
        let plies = plies.map_or("null".into(), |plies| plies.to_string());
        format!(r#""hands":[{hands}],"outcome":"{name}","plies":{plies}"#)
    };
    let entry = |choice: &Choice| {
        let after = fields(choice.after.other(), choice.after.mover(), choice.value);
        format!(r#"{{"move":"{}",{after}}}"#, choice.describe("your", "their"))
    };
    let own = fields(position.mover(), position.other(), rules.value(position));
    let moves = words::join(choices.iter().map(entry), ",");
    let (attack, splits) = (rules.attack(), rules.splits());
    writeln!(out, r#"{{{own},"moves":[{moves}],"attack":"{attack}","splits":"{splits}"}}"#)
}
