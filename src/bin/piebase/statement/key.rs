//! The keys that have a text.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    First,
    Case,
    Between,
    Last,
    Win,
    Each,
    Loss,
    Empty,
}

pub const KEYS: [(&str, Key); 8] = [
    ("first", Key::First),
    ("case", Key::Case),
    ("between", Key::Between),
    ("last", Key::Last),
    ("win", Key::Win),
    ("each", Key::Each),
    ("loss", Key::Loss),
    ("empty", Key::Empty),
];

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(KEYS[*self as usize].0)
    }
}
