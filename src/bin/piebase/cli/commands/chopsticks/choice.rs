//! The moves that a player is offered.

use piebase::chopsticks::{Move, Position, Rules, Value};

/// A legal move, with what comes of it.
pub struct Choice {
    before: Position,
    played: Move,
    pub after: Position,
    /// For the player who makes it.
    pub value: Value,
}

impl Choice {
    pub fn all(rules: Rules, before: Position) -> Vec<Self> {
        let choice = |played: Move| {
            let after = rules.play(before, played)?;
            Some(Self { before, played, after, value: rules.value(after).before_move() })
        };
        rules.moves(before).filter_map(choice).collect()
    }

    /// The move in words, given the words for "the mover's" and "the other player's".
    pub fn describe(&self, movers: &str, others: &str) -> String {
        let Move::Attack { with, on } = self.played else { return self.played.to_string() };
        let (blow, target) = (self.before.mover().fingers(with), self.before.other().fingers(on));
        format!("hit {others} {on} {target} with {movers} {with} {blow}")
    }
}
