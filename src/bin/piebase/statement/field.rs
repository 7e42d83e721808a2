//! What stands between braces in a statement.

use super::Key::{self, Case, Each, Empty, First, Loss, Win};
use super::{Axis, Coordinate, Grid, Listing, Notation, Size};
use crate::base::text::{guess, words};
use crate::base::{Result, fail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputField {
    Cases,
    Number,
    /// `{m}` or `{n}`
    Side(Axis),
    /// `{rows}`, `{columns}` or `{grid}`
    Position(Listing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputField {
    Number,
    Count,
    /// `{row}` or `{column}`
    Move(Coordinate),
    /// What the move leaves.
    Position(Listing),
}

/// Each field's name, the words that may follow it, and the keys in which it may stand.
const FIELDS: [(&str, &[&str], &[Key]); 10] = [
    ("cases", &[], &[First]),
    ("number", &[], &[Case, Win, Each, Loss, Empty]),
    ("count", &[], &[Win, Each, Loss, Empty]),
    ("m", &[], &[Case]),
    ("n", &[], &[Case]),
    ("row", &["reversed", "from0"], &[Win, Each, Loss]),
    ("column", &["reversed", "from0"], &[Win, Each, Loss]),
    ("rows", &["reversed", "joined", "unsized", "trimmed"], &[Case, Win, Each, Loss]),
    ("columns", &["reversed", "joined", "unsized", "trimmed"], &[Case, Win, Each, Loss]),
    ("grid", &["reversed", "mirrored", "spaced", "unsized", "trimmed"], &[Case, Win, Each, Loss]),
];

pub trait Field: Copy + Eq {
    /// The least that a number, other than a length, starts with where we write one.
    const LEAST_DIGIT: char;

    fn new(braced: &Braced) -> Result<Self>;

    /// How it writes a position, if it does.
    fn listing(self) -> Option<Listing>;
}

impl Field for InputField {
    const LEAST_DIGIT: char = '1';

    fn new(braced: &Braced) -> Result<Self> {
        Ok(match braced.name {
            "cases" => Self::Cases,
            "number" => Self::Number,
            "m" | "n" => Self::Side(braced.axis()),
            _ => Self::Position(braced.listing()?),
        })
    }

    fn listing(self) -> Option<Listing> {
        if let Self::Position(listing) = self { Some(listing) } else { None }
    }
}

impl Field for OutputField {
    const LEAST_DIGIT: char = '0';

    fn new(braced: &Braced) -> Result<Self> {
        let (is_reversed, is_from_0) = (braced.has("reversed"), braced.has("from0"));
        Ok(match braced.name {
            "number" => Self::Number,
            "count" => Self::Count,
            _ if braced.has("unsized") => {
                fail!("`unsized` is for `case`; an output has its case's size, or is `trimmed`")
            }
            "row" | "column" => {
                Self::Move(Coordinate { axis: braced.axis(), is_reversed, is_from_0 })
            }
            _ => Self::Position(braced.listing()?),
        })
    }

    fn listing(self) -> Option<Listing> {
        if let Self::Position(listing) = self { Some(listing) } else { None }
    }
}

/// The words of a field that is known, and in its place.
pub struct Braced<'a> {
    pub(super) name: &'static str,
    /// Those of a grid.
    letters: &'a str,
    options: Vec<&'a str>,
}

impl<'a> Braced<'a> {
    pub(super) fn parse(inside: &'a str, key: Key) -> Result<Self> {
        let mut words = inside.split_whitespace();
        let typed = words.next().unwrap_or_default();
        let Some(&(name, allowed, keys)) = FIELDS.iter().find(|field| field.0 == typed) else {
            let (field, hint) = (words::excerpt(inside, 30), hint(typed, key));
            fail!("unknown field `{{{field}}}`; {hint}");
        };
        let letters = if name == "grid" { words.next().unwrap_or_default() } else { "" };
        let options: Vec<&str> = words.collect();
        if let Some(stranger) = options.iter().find(|option| !allowed.contains(option)) {
            let allowed = if allowed.is_empty() { "no words".into() } else { allowed.join(", ") };
            fail!("{{{name}}} takes {allowed}, not `{}`", words::excerpt(stranger, 30));
        } else if !keys.contains(&key) {
            fail!("{{{name}}} cannot be in `{key}`; it goes in {}", words::join(keys, ", "));
        }
        Ok(Self { name, letters, options })
    }

    fn has(&self, option: &str) -> bool {
        self.options.contains(&option)
    }

    fn axis(&self) -> Axis {
        if matches!(self.name, "n" | "column" | "columns") { Axis::Column } else { Axis::Row }
    }

    fn listing(&self) -> Result<Listing> {
        let notation = match self.name {
            "grid" => {
                Notation::Grid(Grid::new(self.letters, self.has("mirrored"), self.has("spaced"))?)
            }
            _ if self.has("joined") => Notation::Joined,
            _ => Notation::Numbers,
        };
        let size = match (self.has("trimmed"), self.has("unsized")) {
            (true, _) => Size::Trimmed,
            (_, true) => Size::Own,
            _ => Size::Board,
        };
        Ok(Listing { axis: self.axis(), is_reversed: self.has("reversed"), notation, size })
    }
}

/// For a name that is no field's. Any short name is near `m`, so few of those get a guess.
fn hint(typed: &str, key: Key) -> String {
    let guess = guess(typed, FIELDS.iter().map(|field| field.0));
    let usual =
        if key == Case { "all the row lengths are one `{rows}`" } else { "a brace is `{{`" };
    guess
        .filter(|_| typed.len() > 2 || matches!(typed, "M" | "N"))
        .unwrap_or_else(|| format!("{usual}, and `piebase help statement` has the fields"))
}
