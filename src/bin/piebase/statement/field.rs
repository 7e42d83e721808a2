//! What stands between braces in a statement.

use super::Key::{self, Case, Each, Empty, First, Loss, Win};
use super::{Alphabet, Axis, Coordinate, Grid, Listing, Notation, Size};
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Cases,
    Number,
    Count,
    Side(Axis),
    Move(Axis),
    List(Axis),
    Grid,
}

const FIELDS: [(&str, Kind); 10] = [
    ("cases", Kind::Cases),
    ("number", Kind::Number),
    ("count", Kind::Count),
    ("m", Kind::Side(Axis::Row)),
    ("n", Kind::Side(Axis::Column)),
    ("row", Kind::Move(Axis::Row)),
    ("column", Kind::Move(Axis::Column)),
    ("rows", Kind::List(Axis::Row)),
    ("columns", Kind::List(Axis::Column)),
    ("grid", Kind::Grid),
];

/// The words that contradict each other.
const RIVALS: [[&str; 2]; 3] = [["letter", "from0"], ["letter", "digit"], ["joined", "commas"]];

impl Kind {
    /// The words that may follow its name, and the keys in which it may stand.
    fn takes(self) -> (&'static [&'static str], &'static [Key]) {
        const ANY: &[Key] = &[Case, Win, Each, Loss];
        match self {
            Self::Cases => (&[], &[First]),
            Self::Number => (&[], &[Case, Win, Each, Loss, Empty]),
            Self::Count => (&[], &[Win, Each, Loss, Empty]),
            Self::Side(_) => (&[], &[Case]),
            Self::Move(_) => {
                (&["reversed", "from0", "letter", "lower", "digit"], &[Win, Each, Loss])
            }
            Self::List(_) => (&["reversed", "joined", "commas", "unsized", "trimmed"], ANY),
            Self::Grid => (&["reversed", "mirrored", "spaced", "unsized", "trimmed"], ANY),
        }
    }
}

pub trait Field: Copy + Eq {
    /// The least that a number, other than a length, starts with where we write one.
    const LEAST_DIGIT: char;

    fn new(braced: &Braced) -> Result<Self>;

    /// How it writes a position, if it does.
    fn listing(self) -> Option<Listing>;

    /// How it writes half of a move, if it does.
    fn coordinate(self) -> Option<Coordinate>;
}

impl Field for InputField {
    const LEAST_DIGIT: char = '1';

    fn new(braced: &Braced) -> Result<Self> {
        Ok(match braced.kind {
            Kind::Cases => Self::Cases,
            Kind::Number => Self::Number,
            Kind::Side(axis) => Self::Side(axis),
            Kind::List(axis) => Self::Position(braced.listing(axis)?),
            Kind::Grid => Self::Position(braced.listing(Axis::Row)?),
            Kind::Count | Kind::Move(_) => unreachable!("no input takes it"),
        })
    }

    fn listing(self) -> Option<Listing> {
        if let Self::Position(listing) = self { Some(listing) } else { None }
    }

    fn coordinate(self) -> Option<Coordinate> {
        None
    }
}

impl Field for OutputField {
    const LEAST_DIGIT: char = '0';

    fn new(braced: &Braced) -> Result<Self> {
        if braced.has("unsized") {
            fail!("`unsized` is for `case`; an output has its case's size, or is `trimmed`");
        }
        Ok(match braced.kind {
            Kind::Number => Self::Number,
            Kind::Count => Self::Count,
            Kind::Move(axis) => Self::Move(braced.coordinate(axis)?),
            Kind::List(axis) => Self::Position(braced.listing(axis)?),
            Kind::Grid => Self::Position(braced.listing(Axis::Row)?),
            Kind::Cases | Kind::Side(_) => unreachable!("no output takes it"),
        })
    }

    fn listing(self) -> Option<Listing> {
        if let Self::Position(listing) = self { Some(listing) } else { None }
    }

    fn coordinate(self) -> Option<Coordinate> {
        if let Self::Move(coordinate) = self { Some(coordinate) } else { None }
    }
}

/// The words of a field that is known, and in its place.
pub struct Braced<'a> {
    pub(super) name: &'static str,
    kind: Kind,
    /// Those of a grid.
    letters: &'a str,
    options: Vec<&'a str>,
}

impl<'a> Braced<'a> {
    pub(super) fn parse(inside: &'a str, key: Key) -> Result<Self> {
        let mut words = inside.split_whitespace();
        let typed = words.next().unwrap_or_default();
        let Some(&(name, kind)) = FIELDS.iter().find(|field| field.0 == typed) else {
            let (field, hint) = (words::excerpt(inside, 30), hint(typed, key));
            fail!("unknown field `{{{field}}}`; {hint}");
        };
        let (allowed, keys) = kind.takes();
        let letters = if kind == Kind::Grid { words.next().unwrap_or_default() } else { "" };
        let options: Vec<&str> = words.collect();
        if let Some(stranger) = options.iter().find(|option| !allowed.contains(option)) {
            let allowed = if allowed.is_empty() { "no words".into() } else { allowed.join(", ") };
            fail!("{{{name}}} takes {allowed}, not `{}`", words::excerpt(stranger, 30));
        } else if !keys.contains(&key) {
            fail!("{{{name}}} cannot be in `{key}`; it goes in {}", words::join(keys, ", "));
        } else if let Some([one, other]) =
            RIVALS.iter().find(|it| it.iter().all(|word| options.contains(word)))
        {
            fail!("{{{name}}} cannot have both `{one}` and `{other}`; keep one");
        }
        Ok(Self { name, kind, letters, options })
    }

    fn has(&self, option: &str) -> bool {
        self.options.contains(&option)
    }

    fn coordinate(&self, axis: Axis) -> Result<Coordinate> {
        let alphabet = match (self.has("letter"), self.has("lower")) {
            (true, false) => Some(Alphabet::CAPITALS),
            (true, true) => Some(Alphabet::SMALL),
            (false, true) => fail!("`lower` is for a `letter`; write both"),
            (false, false) => self.has("digit").then_some(Alphabet::DIGITS),
        };
        Ok(Coordinate {
            axis,
            is_reversed: self.has("reversed"),
            is_from_0: self.has("from0"),
            alphabet,
        })
    }

    fn listing(&self, axis: Axis) -> Result<Listing> {
        let notation = if self.kind == Kind::Grid {
            Notation::Grid(Grid::new(self.letters, self.has("mirrored"), self.has("spaced"))?)
        } else if self.has("joined") {
            Notation::Joined
        } else if self.has("commas") {
            Notation::Commas
        } else {
            Notation::Numbers
        };
        let size = match (self.has("trimmed"), self.has("unsized")) {
            (true, _) => Size::Trimmed,
            (_, true) => Size::Own,
            _ => Size::Board,
        };
        Ok(Listing { axis, is_reversed: self.has("reversed"), notation, size })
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
