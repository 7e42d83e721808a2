//! What stands between braces in a statement.

use crate::cli::text::words;
use crate::cli::{Result, fail, help};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Cases,
    Number,
    Count,
    /// `{m}` or `{n}`
    Side(Axis),
    /// `{row}` or `{column}`
    Move(Coordinate),
    /// `{rows}`, `{columns}` or `{grid}`
    Position(Listing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

/// How one half of a move is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinate {
    pub axis: Axis,
    pub is_reversed: bool,
    pub is_from_0: bool,
}

/// How a position is written: as the length of each row, or of each column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    pub axis: Axis,
    /// Whether the poisoned one comes last.
    pub is_reversed: bool,
    pub notation: Notation,
}

/// How one length is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Numbers,
    Joined,
    Grid(Grid),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub cell: char,
    pub eaten: char,
    pub poison: char,
    pub is_mirrored: bool,
    pub is_spaced: bool,
}

/// Each field's name, with the words that may follow it.
const FIELDS: [(&str, &[&str]); 10] = [
    ("cases", &[]),
    ("number", &[]),
    ("count", &[]),
    ("m", &[]),
    ("n", &[]),
    ("row", &["reversed", "from0"]),
    ("column", &["reversed", "from0"]),
    ("rows", &["reversed", "joined"]),
    ("columns", &["reversed", "joined"]),
    ("grid", &["reversed", "mirrored", "spaced"]),
];

impl Field {
    /// From what is between the braces.
    pub(super) fn parse(inside: &str) -> Result<Self> {
        let mut words = inside.split_whitespace();
        let name = words.next().unwrap_or_default();
        let Some((_, allowed)) = FIELDS.iter().find(|(known, _)| *known == name) else {
            let names = FIELDS.map(|(name, _)| name);
            let hint = help::guess(name, names.into_iter()).unwrap_or("a brace is `{{`".into());
            fail!("unknown field `{{{}}}`; {hint}", words::excerpt(inside, 30));
        };
        let letters = if name == "grid" { words.next().unwrap_or_default() } else { "" };
        let options: Vec<&str> = words.collect();
        if let Some(stranger) = options.iter().find(|option| !allowed.contains(option)) {
            let allowed = if allowed.is_empty() { "no words".into() } else { allowed.join(", ") };
            fail!("{{{name}}} takes {allowed}, not `{}`", words::excerpt(stranger, 30));
        }

        let has = |option: &str| options.contains(&option);
        let is_reversed = has("reversed");
        let is_column = matches!(name, "n" | "column" | "columns");
        let axis = if is_column { Axis::Column } else { Axis::Row };
        let position = |notation: Notation| Self::Position(Listing { axis, is_reversed, notation });
        Ok(match name {
            "cases" => Self::Cases,
            "number" => Self::Number,
            "count" => Self::Count,
            "m" | "n" => Self::Side(axis),
            "row" | "column" => {
                Self::Move(Coordinate { axis, is_reversed, is_from_0: has("from0") })
            }
            "grid" => position(Notation::Grid(Grid::new(letters, has("mirrored"), has("spaced"))?)),
            _ => position(if has("joined") { Notation::Joined } else { Notation::Numbers }),
        })
    }
}

/// Its name in braces.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Cases => "cases",
            Self::Number => "number",
            Self::Count => "count",
            Self::Side(axis) => axis.of(("m", "n")),
            Self::Move(coordinate) => coordinate.axis.name(),
            Self::Position(Listing { notation: Notation::Grid(_), .. }) => "grid",
            Self::Position(listing) => listing.axis.of(("rows", "columns")),
        };
        write!(f, "{{{name}}}")
    }
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];

    /// Its half of a pair that has the row first.
    #[inline]
    pub fn of<T>(self, (row, column): (T, T)) -> T {
        if self == Self::Row { row } else { column }
    }

    pub fn other(self) -> Self {
        self.of((Self::Column, Self::Row))
    }

    pub fn name(self) -> &'static str {
        self.of(("row", "column"))
    }
}

impl Coordinate {
    /// How it writes a row or a column that is counted from 1 at the poison.
    pub(super) fn shown(self, counted: i64, sides: (u16, u16)) -> i64 {
        self.turned(counted, sides) - i64::from(self.is_from_0)
    }

    /// The inverse of [`shown`](Self::shown).
    pub(super) fn meant(self, shown: i64, sides: (u16, u16)) -> i64 {
        self.turned(shown + i64::from(self.is_from_0), sides)
    }

    fn turned(self, counted: i64, sides: (u16, u16)) -> i64 {
        if self.is_reversed { i64::from(self.axis.of(sides)) + 1 - counted } else { counted }
    }
}

impl Listing {
    /// Whether the look of the text depends on this side of the board.
    pub(super) fn is_sized_by(self, axis: Axis) -> bool {
        self.axis == axis || matches!(self.notation, Notation::Grid(_))
    }

    /// What stands between two lengths.
    pub fn separator(self) -> &'static str {
        match self.notation {
            Notation::Numbers => " ",
            Notation::Joined => "",
            Notation::Grid(_) => "\n",
        }
    }
}

impl Grid {
    fn new(letters: &str, is_mirrored: bool, is_spaced: bool) -> Result<Self> {
        let [cell, eaten, poison] = letters.chars().collect::<Vec<_>>()[..] else {
            fail!("{{grid}} wants a cell, an eaten cell and the poison first, as in {{grid #.P}}");
        };
        if eaten == cell || eaten == poison {
            fail!("an eaten cell must look like no other, but `{eaten}` stands for two things");
        }
        Ok(Self { cell, eaten, poison, is_mirrored, is_spaced })
    }

    /// What a cell that is still there looks like. Both are counted from 0.
    pub(super) fn uneaten(self, row: u16, column: u16) -> char {
        if (row, column) == (0, 0) { self.poison } else { self.cell }
    }
}

/// The numbers below `count`, in the order in which they are written.
#[inline]
pub(super) fn in_order(count: u16, is_reversed: bool) -> impl Iterator<Item = u16> {
    (0..count).map(move |place| if is_reversed { count - 1 - place } else { place })
}
