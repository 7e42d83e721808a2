//! The table that is shortest as source text: numbers in base 26, written in letters.
//!
//! A number's digits come highest first. The last is a small letter and the others are capitals, so
//! `bCa` is 1 and then 52. Letters need no escapes in any language, and hold no trigraph.

use crate::export::template::list;

/// The most letters in a line.
const WIDTH: usize = 94;

/// As a list of strings.
pub fn numbers(numbers: impl Iterator<Item = u32>) -> String {
    let mut lines = Vec::<String>::new();
    for letters in numbers.map(|number| spell(number, b'a')) {
        match lines.last_mut() {
            Some(line) if line.len() + letters.len() <= WIDTH => *line += &letters,
            _ => lines.push(letters),
        }
    }
    list(lines.iter().map(|line| format!("\"{line}\"")), 0)
}

/// Gives each key's distance from the one before.
pub fn gaps(keys: &[u32]) -> String {
    numbers(keys.iter().zip([0].iter().chain(keys)).map(|(key, previous)| key - previous))
}

fn spell(number: u32, zero: u8) -> String {
    let mut letters = if number < 26 { String::new() } else { spell(number / 26, b'A') };
    letters.push((zero + (number % 26) as u8).into());
    letters
}
