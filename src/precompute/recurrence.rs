//! Finds the one linear recurrence that the counts of every start obey, and proves it.

use super::library::rounds::{Counts, MODULUS, Rounds};

const P: u64 = MODULUS as u64;
/// Over twice the order of the recurrence, as Berlekamp–Massey needs. [`prove`] would catch less.
const SAMPLES: usize = 400;

/// The number of first terms t, and q₁ … qₙ with a(m) + Σ qⱼ a(m − j) = 0 for every m ≥ t.
pub fn derive() -> (usize, Vec<u32>) {
    // One start alone can obey a shorter recurrence, so mix all of them.
    let mix = |counts: Counts| counts.iter().fold(0, |sum, count| (sum * 31 + count) % P);
    let terms: Vec<u64> = player_counts().take(SAMPLES).map(mix).collect();
    let mut polynomial = berlekamp_massey(&terms);
    let first_terms = polynomial.len() - 1;
    while polynomial.pop_if(|last| *last == 0).is_some() {}
    (first_terms, polynomial[1..].iter().map(|&q| q as u32).collect())
}

/// Asserts that the recurrence holds for every start and every term from `first_terms` on.
///
/// A round maps the counts of all positions, together with the constant 1 of a finished game,
/// linearly to the next counts. So a combination of rounds that cancels in all of them once
/// cancels for ever. The counts with the opponent to move are linear in the same numbers.
pub fn prove(first_terms: usize, coefficients: &[u32]) {
    assert!(coefficients.len() < first_terms, "a query keeps Q in an array of the first terms");
    let polynomial = || [1].iter().chain(coefficients).map(|&q| u64::from(q));
    assert_eq!(polynomial().sum::<u64>() % P, 0, "the constant does not cancel");
    let rounds: Vec<Counts> = player_counts().take(first_terms + 1).collect();
    for place in 0..rounds[0].len() {
        let terms = rounds.iter().rev().map(|counts| counts[place]);
        assert_eq!(dot(polynomial(), terms), 0, "position {place} does not cancel");
    }
}

fn player_counts() -> impl Iterator<Item = Counts> {
    let mut rounds = Rounds::new();
    std::iter::repeat_with(move || {
        let counts = rounds.player;
        rounds.advance();
        counts
    })
}

fn dot(a: impl Iterator<Item = u64>, b: impl Iterator<Item = u64>) -> u64 {
    a.zip(b).fold(0, |sum, (a, b)| (sum + a * b) % P)
}

/// The shortest 1, q₁ … qₜ that cancels every run of t + 1 terms.
fn berlekamp_massey(terms: &[u64]) -> Vec<u64> {
    let mut current = vec![1];
    // The polynomial before the last lengthening, shifted and scaled to miss by exactly 1 here.
    let mut fallback = vec![1];
    for end in 1..=terms.len() {
        fallback.insert(0, 0);
        let miss = dot(current.iter().copied(), terms[..end].iter().rev().copied());
        if miss == 0 {
            continue;
        }
        let before = current.clone();
        current.resize(current.len().max(fallback.len()), 0);
        for (q, f) in current.iter_mut().zip(&fallback) {
            *q = (*q + (P - miss) * f) % P;
        }
        if current.len() > before.len() {
            let scale = inverse(miss);
            fallback = before.iter().map(|q| q * scale % P).collect();
        }
    }
    current
}

/// By Fermat's little theorem, `value` to the power P − 2.
fn inverse(value: u64) -> u64 {
    let step =
        |power: u64, bit: u32| power * power % P * value.pow(((P - 2) >> bit & 1) as u32) % P;
    (0..u32::BITS).rev().fold(1, step)
}
