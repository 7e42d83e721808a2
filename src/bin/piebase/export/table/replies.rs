//! What `templates/chopsticks.h` needs of a rule set, above all a best move for every position.

use crate::export::{Condition, Filling, template::list};
use piebase::chopsticks::{Attack, Hands, Move, Position, Rules, Side, Splits, Value};

/// Marks a reply that changes the mover's own hands.
const SPLIT: u8 = 0x80;

pub fn mark(filling: Filling, rules: Rules) -> Filling {
    let replies = positions().map(|position| format!("0x{:02x}", reply(rules, position)));
    let place = Rules::ALL.iter().position(|&known| known == rules).expect("all are listed");
    filling
        .with("REPLIES", list(replies, pairs().count() * "0x00,".len()))
        // The preprocessor reads a name that is not defined as 0.
        .with("RULES", place + 1)
        .with("LONGEST", longest_game(rules))
        .when(Condition::Rollover, rules.attack() == Attack::Rollover)
        .when(Condition::Cutoff, rules.attack() == Attack::Cutoff)
        .when(Condition::Splits, rules.splits() != Splits::None)
        .when(Condition::Wrap, rules.splits() == Splits::Wrap)
        .when(Condition::Free, rules.splits() == Splits::Free)
        .when(Condition::Live, rules.splits() == Splits::Live)
        .when(Condition::Even, rules.splits() == Splits::Even)
        .when(Condition::NoSplits, rules.splits() == Splits::None)
}

/// In the order of the header's table.
fn positions() -> impl Iterator<Item = Position> {
    pairs().flat_map(|mover| pairs().flat_map(move |other| Position::new(mover, other)))
}

/// The hands of a player who is not out, the smaller one first.
fn pairs() -> impl Iterator<Item = Hands> {
    (1..=Hands::MOST).flat_map(|more| (0..=more).flat_map(move |fewer| Hands::new(fewer, more)))
}

/// The most plies that perfect play takes from a position that is no draw.
fn longest_game(rules: Rules) -> u8 {
    let plies = |position| match rules.value(position) {
        Value::Win(plies) | Value::Loss(plies) => plies,
        Value::Draw => 0,
    };
    positions().map(plies).fold(0, u8::max)
}

fn reply(rules: Rules, position: Position) -> u8 {
    let best = rules.best_moves(position).next().expect("a game in progress has a move");
    let digits = |hands: Hands| 16 * hands.fingers(Side::Left) + hands.fingers(Side::Right);
    match best {
        Move::Split(hands) => SPLIT + digits(hands),
        Move::Attack { .. } => digits(rules.play(position, best).expect("it is legal").mover()),
    }
}
