//! Checks the embedded tables.

use super::Finding::{self, Right, Wrong};
use crate::base::text::words::{grouped, join};
use crate::verify::live::{self, chopsticks::State};
use piebase::chomp;
use piebase::chopsticks::{Hands, Position, Rules, Turn, Value, count_wins};

pub const CHECKS: [fn() -> Finding; 3] = [chomp_moves, chopsticks_values, chopsticks_counts];

/// Of either parity, and on both sides of the point where the recurrence takes over.
const PLIES: [usize; 10] = [0, 1, 2, 3, 40, 41, 313, 314, 1000, 1001];

fn chomp_moves() -> Finding {
    let (mut positions, mut moves, mut wrong) = (0, 0, None);
    live::chomp::solve(chomp::Position::SIDE, chomp::Position::SIDE, |rows, wins, is_losing| {
        let agrees = chomp::Position::new(rows).is_ok_and(|position| {
            let listed = position.winning_moves().map(|cell| (cell.row, cell.column));
            position.is_losing() == is_losing && listed.eq(wins.iter().copied())
        });
        if !agrees {
            wrong.get_or_insert_with(|| join(rows, " "));
        }
        (positions, moves) = (positions + 1, moves + wins.len() as u64);
    });
    let (positions, moves) = (grouped(positions), grouped(moves));
    match wrong {
        None => Right(format!("Chomp: all {positions} positions and their {moves} winning moves")),
        Some(rows) => Wrong(format!("Chomp: the live solver differs on {rows}")),
    }
}

fn hands(state: State) -> [Hands; 2] {
    [0, 2].map(|at| Hands::new(state[at], state[at + 1]).expect("a live hand has 0 to 4 fingers"))
}

fn chopsticks_values() -> Finding {
    let mut positions = 0;
    for rules in Rules::ALL {
        match chopsticks_values_under(rules) {
            Ok(compared) => positions = compared,
            Err(difference) => return Wrong(difference),
        }
    }
    let sets = Rules::ALL.len();
    Right(format!(
        "chopsticks: the moves and the value of all {positions} positions, by {sets} rule sets"
    ))
}

/// The number of positions compared, or the first difference.
fn chopsticks_values_under(rules: Rules) -> Result<u64, String> {
    let (attack, splits) = (rules.attack().to_string(), rules.splits().to_string());
    let outcomes = live::chopsticks::outcomes((&attack, &splits));
    let mut positions = 0;
    for state in live::chopsticks::states() {
        let [mover, other] = hands(state);
        let Ok(position) = Position::new(mover, other) else { continue };
        let value = match outcomes.get(&state) {
            Some(&(true, plies)) => Value::Win(plies),
            Some(&(false, plies)) => Value::Loss(plies),
            None => Value::Draw,
        };
        let played = rules.moves(position).filter_map(|played| rules.play(position, played));
        let played = played.map(|after| [after.mover(), after.other()]);
        let live_moves = live::chopsticks::successors((&attack, &splits), state);
        if rules.value(position) != value || !played.eq(live_moves.into_iter().map(hands)) {
            let case = format!("{mover} {other}, with {attack} attacks and {splits} splits");
            return Err(format!("chopsticks: the live solver differs on {case}"));
        }
        positions += 1;
    }
    Ok(positions)
}

fn chopsticks_counts() -> Finding {
    let mut counted = 0;
    let all = live::chopsticks::counts().enumerate();
    for (plies, counts) in all.filter(|(plies, _)| PLIES.contains(plies)).take(PLIES.len()) {
        for state in live::chopsticks::states() {
            let [mover, other] = hands(state);
            let starts = [(mover, other, Turn::Player), (other, mover, Turn::Opponent)];
            for (n, (player, opponent, first)) in starts.into_iter().enumerate() {
                let count = count_wins(player, opponent, first, plies as u64);
                if u64::from(count) != counts[n][live::chopsticks::number(state)] {
                    let input = format!("{n} {plies} {player} {opponent}");
                    return Wrong(format!("chopsticks: the live count differs on {input}"));
                }
                counted += 1;
            }
        }
    }
    let starts = grouped(counted / PLIES.len() as u64);
    Right(format!("chopsticks: the counts of all {starts} starts for K = {}", join(PLIES, ", ")))
}
