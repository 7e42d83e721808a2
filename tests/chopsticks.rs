//! The count of "Are", against a count by plies and a matrix power.

mod common;

use common::live::chopsticks::{self as live, MODULUS, State};
use piebase::chopsticks::{Hands, Turn, count_wins};
use piebase::internal::COUNT_BYTES;
use std::collections::BTreeSet;

fn hands(state: State) -> (Hands, Hands) {
    (Hands::new(state[0], state[1]).unwrap(), Hands::new(state[2], state[3]).unwrap())
}

/// The library's count for a live state, whose mover is the player on turn 0.
fn count(turn: usize, state: State, plies: u64) -> u64 {
    let (mover, other) = hands(state);
    match turn {
        0 => count_wins(mover, other, Turn::Player, plies).into(),
        _ => count_wins(other, mover, Turn::Opponent, plies).into(),
    }
}

/// Compares each K up to 400 on every `stride`-th start, from another one each time. Of the starts that
/// differ only in the order of a player's hands, each K has one.
fn compare_by_plies(stride: usize, offset: usize) {
    for (plies, counts) in live::counts().take(401).enumerate() {
        let is_in_turn =
            |left: u8, right: u8, bit: usize| left == right || (left < right) == (plies & bit == 0);
        let states =
            live::states().filter(|&[a, b, c, d]| is_in_turn(a, b, 2) && is_in_turn(c, d, 4));
        let starts = states.flat_map(|state| [(0, state), (1, state)]);
        for (turn, state) in starts.skip((plies + offset) % stride).step_by(stride) {
            assert_eq!(
                count(turn, state, plies as u64),
                counts[turn][live::number(state)],
                "{turn} {plies} {state:?}"
            );
        }
    }
}

#[test]
fn one_start_in_37_matches_a_count_by_plies_for_each_k_to_400() {
    compare_by_plies(37, 0);
}

#[test]
#[ignore = "180,000 counts take half a minute"]
fn all_starts_match_a_count_by_plies_for_all_k_to_400() {
    std::thread::scope(|scope| {
        for offset in 0..4 {
            scope.spawn(move || compare_by_plies(4, offset));
        }
    });
}

type Matrix = Vec<Vec<u64>>;

fn dot(a: &[u64], b: &[u64]) -> u64 {
    let sum =
        a.iter().zip(b).fold(0_u128, |sum, (a, b)| sum.wrapping_add(a.wrapping_mul(*b).into()));
    (sum % u128::from(MODULUS)) as u64
}

fn square(matrix: &Matrix) -> Matrix {
    let columns: Matrix =
        (0..matrix.len()).map(|j| matrix.iter().map(|row| row[j]).collect()).collect();
    matrix.iter().map(|row| columns.iter().map(|column| dot(row, column)).collect()).collect()
}

#[test]
fn one_start_in_23_matches_a_matrix_power_for_huge_k() {
    // Swapping a player's hands changes no count, which keeps the matrix small.
    let sorted = |[a, b, c, d]: State| [a.min(b), a.max(b), c.min(d), c.max(d)];
    let states: Vec<State> =
        live::states().map(sorted).collect::<BTreeSet<_>>().into_iter().collect();
    let place = |state: State| states.binary_search(&sorted(state)).unwrap();
    // Two plies from the player's turn. The last place is the constant 1 of a finished game.
    let won = states.len();
    let mut round = vec![vec![0; won + 1]; won + 1];
    round[won][won] = 1;
    for (row, &state) in round.iter_mut().zip(&states) {
        for after in live::successors(live::ARE, state) {
            row[won] += u64::from(after[..2] == [0, 0]);
            live::careful_successors(after).into_iter().for_each(|reply| row[place(reply)] += 1);
        }
    }
    let powers: Vec<Matrix> =
        std::iter::successors(Some(round), |power| Some(square(power))).take(64).collect();
    let within = |own_moves: u64| {
        let start: Vec<u64> = (0..=won).map(|place| u64::from(place == won)).collect();
        let used = powers.iter().enumerate().filter(|(bit, _)| own_moves >> bit & 1 == 1);
        used.fold(start, |counts, (_, power)| power.iter().map(|row| dot(row, &counts)).collect())
    };

    let huge = [100_000, (1 << 32) + 1, 10_u64.pow(18), 1 << 63, u64::MAX - 1, u64::MAX];
    for (skip, plies) in huge.into_iter().enumerate() {
        let (first, second) = (within(plies.div_ceil(2)), within(plies / 2));
        for state in live::states().skip(skip).step_by(23) {
            let replies =
                live::careful_successors(state).into_iter().map(|reply| second[place(reply)]);
            assert_eq!(count(0, state, plies), first[place(state)], "{plies} {state:?}");
            assert_eq!(count(1, state, plies), replies.sum::<u64>() % MODULUS, "{plies} {state:?}");
        }
    }
}

#[test]
fn the_counting_data_keeps_its_size() {
    assert_eq!(COUNT_BYTES, 636);
}
