//! The table that is shortest as source text: numbers in base 26, written in letters.
//!
//! A number's digits come highest first. The last is a small letter and the others are capitals, so
//! `bCa` is 1 and then 52. Letters need no escapes in any language, and hold no trigraph.

use crate::export::template::list;

/// The most letters in a line.
const WIDTH: usize = 94;

pub fn numbers(numbers: &[u32]) -> String {
    lines(numbers.iter().map(|&number| (number, number)))
}

/// Gives each key's distance from the one before, but opens each line with a whole key, so that a
/// reader can bisect the lines.
pub fn gaps(keys: &[u32]) -> String {
    lines(keys.iter().zip([0].iter().chain(keys)).map(|(&key, previous)| (key - previous, key)))
}

/// Takes each number with what stands for it at the start of a line.
fn lines(numbers: impl Iterator<Item = (u32, u32)>) -> String {
    let mut lines = Vec::<String>::new();
    for (number, opener) in numbers {
        let letters = spell(number, b'a');
        match lines.last_mut() {
            Some(line) if line.len() + letters.len() <= WIDTH => *line += &letters,
            _ => lines.push(spell(opener, b'a')),
        }
    }
    list(lines.iter().map(|line| format!("\"{line}\"")), 0)
}

fn spell(number: u32, zero: u8) -> String {
    let mut letters = if number < 26 { String::new() } else { spell(number / 26, b'A') };
    letters.push((zero + (number % 26) as u8).into());
    letters
}
