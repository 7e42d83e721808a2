//! `piebase values chopsticks`

use super::{outcome, rules};
use crate::base::{DONE, Exit, Output, Result};
use crate::cli::Arguments;
use piebase::chopsticks::{Hands, Position, Side};

/// Prints the value of each position in which both sides have fingers, in dictionary order.
pub fn list_values(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    let rules = rules(arguments)?;
    let cells =
        |hands: Hands| format!("{},{}", hands.fingers(Side::Left), hands.fingers(Side::Right));
    writeln!(out, "left,right,other_left,other_right,outcome,plies")?;
    for mover in hands_in_play() {
        for other in hands_in_play() {
            let position = Position::new(mover, other).expect("neither player is out");
            let (name, plies) = outcome(rules.value(position));
            let plies = plies.map_or(String::new(), |plies| plies.to_string());
            writeln!(out, "{},{},{name},{plies}", cells(mover), cells(other))?;
        }
    }
    Ok(DONE)
}

fn hands_in_play() -> impl Iterator<Item = Hands> {
    let with_left = |left| (0..=Hands::MOST).flat_map(move |right| Hands::new(left, right));
    (0..=Hands::MOST).flat_map(with_left).filter(|hands| !hands.is_out())
}
