//! The count for any number of plies, from the recurrence that `build.rs` found.
//!
//! The counts of one start, round by round, are the coefficients of a fraction P(x) / Q(x). Q is
//! the same for every start and is embedded. P follows from the first terms, which are counted
//! directly. The method of Bostan and Mori then halves the wanted index at each step.

use super::Hands;
use super::rounds::{self, MODULUS, Rounds};

/// The number of first terms and of coefficients as two `u64`, then each coefficient as a `u32`.
const TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/count.bin"));
const WORDS: &[[u8; 4]] = TABLE.as_chunks().0;
const TERMS: usize = u32::from_le_bytes(WORDS[0]) as usize;
const P: u64 = MODULUS as u64;

/// The size of the embedded data.
pub const COUNT_BYTES: usize = TABLE.len();

/// Coefficients, lowest power first.
type Polynomial = [u32; TERMS];

/// Q, which is the recurrence.
pub static RECURRENCE: Polynomial = {
    let coefficients = WORDS.split_at(4).1;
    let mut q = [0; TERMS];
    q[0] = 1;
    let mut power = 1;
    while power <= coefficients.len() {
        q[power] = u32::from_le_bytes(coefficients[power - 1]);
        power += 1;
    }
    q
};

/// Who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// The player whose wins are counted.
    Player,
    /// Their opponent.
    Opponent,
}

/// How many move sequences give `player` a win within `plies`, modulo [`MODULUS`].
///
/// The player may make any move. The opponent looks one move ahead: it wins at once if it can, and
/// allows an immediate win only if every move does. A start with a player who is out counts 0.
///
/// This takes about 22 KB of stack, and time logarithmic in `plies`.
///
/// ```
/// use piebase::chopsticks::{Hands, Turn, count_wins};
///
/// let (player, opponent) = (Hands::new(1, 1)?, Hands::new(0, 4)?);
/// assert_eq!(count_wins(player, opponent, Turn::Player, 1), 2);
/// assert_eq!(count_wins(player, opponent, Turn::Opponent, 1), 0);
/// # Ok::<(), piebase::chopsticks::HandsError>(())
/// ```
pub fn count_wins(player: Hands, opponent: Hands, first: Turn, plies: u64) -> u32 {
    if player.is_out() || opponent.is_out() {
        return 0;
    }
    // The player's own moves among the plies.
    let mut index = plies / 2 + u64::from(first == Turn::Player) * (plies % 2);

    let mut terms = [0; TERMS];
    let mut rounds = Rounds::new();
    for (round, term) in terms.iter_mut().enumerate() {
        let count = match first {
            Turn::Player => rounds.player[usize::from(rounds::place(player, opponent))],
            Turn::Opponent => rounds.opponent[usize::from(rounds::place(opponent, player))],
        };
        *term = (count % P) as u32;
        if round as u64 == index {
            return *term;
        }
        rounds.advance();
    }

    let mut q = RECURRENCE;
    let mut p = multiply(&terms, &q, 0, 1, index);
    while index > 0 {
        // Q(x) Q(−x) has even powers alone, so only half of P(x) Q(−x) can reach the index.
        let mut mirrored = q;
        for pair in mirrored.as_chunks_mut::<2>().0 {
            pair[1] = MODULUS - pair[1];
        }
        p = multiply(&p, &mirrored, (index % 2) as usize, 2, index / 2);
        q = multiply(&q, &mirrored, 0, 2, index / 2);
        index /= 2;
    }
    p[0]
}

/// The coefficients `first`, `first + step`, … of a product. Those after number `last` stay 0.
fn multiply(a: &Polynomial, b: &Polynomial, first: usize, step: usize, last: u64) -> Polynomial {
    // With b reversed, each coefficient is a dot product of two slices. That vectorizes, and
    // without shuffles if the numbers are already as wide as their products.
    let (mut wide, mut reversed) = ([0; TERMS], [0; TERMS]);
    for power in 0..TERMS {
        (wide[power], reversed[TERMS - 1 - power]) = (a[power].into(), b[power].into());
    }
    let mut product = [0; TERMS];
    for (number, coefficient) in product.iter_mut().enumerate() {
        if number as u64 > last {
            break;
        }
        let power = first + number * step;
        let a = wide.get(power.saturating_sub(TERMS - 1)..).unwrap_or_default();
        *coefficient = dot(a, &reversed[(TERMS - 1).saturating_sub(power)..]);
    }
    product
}

fn dot(a: &[u64], b: &[u64]) -> u32 {
    // The sum overflows 64 bits. The high halves, added apart, tell what was lost.
    let (mut wrapped, mut high) = (0_u64, 0_u64);
    for (&a, &b) in a.iter().zip(b) {
        let product = u64::from(a as u32) * u64::from(b as u32);
        wrapped = wrapped.wrapping_add(product);
        high += product >> 32;
    }
    let low = wrapped.wrapping_sub(high << 32);
    ((((high % P) << 32) + low) % P) as u32
}
