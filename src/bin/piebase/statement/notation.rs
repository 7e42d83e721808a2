//! The ways to write a move and a position. What reads, writes or exports them asks these types, so
//! another alphabet is one constant here, and its word in `field.rs`.

use crate::base::{Result, fail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

/// How one half of a move is counted and spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinate {
    pub axis: Axis,
    pub is_reversed: bool,
    pub is_from_0: bool,
    /// If it is one character, and not a number of any length.
    pub alphabet: Option<Alphabet>,
}

/// Characters in a row, each of which stands for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet {
    pub name: &'static str,
    /// A character's code, less the number that it stands for.
    pub offset: u8,
    pub least: u8,
    pub most: u8,
}

impl Alphabet {
    pub const DIGITS: Self = Self { name: "one digit", offset: b'0', least: 0, most: 9 };
    pub const CAPITALS: Self =
        Self { name: "a capital letter", offset: b'A' - 1, least: 1, most: 26 };
    pub const SMALL: Self = Self { name: "a small letter", offset: b'a' - 1, ..Self::CAPITALS };

    pub fn characters(self) -> Vec<char> {
        (self.least..=self.most).map(|number| char::from(self.offset + number)).collect()
    }
}

/// How a position is written: as the length of each row, or of each column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    pub axis: Axis,
    /// Whether the poisoned one comes last.
    pub is_reversed: bool,
    pub notation: Notation,
    pub size: Size,
}

/// How many lengths a position has, and how wide a grid is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// As its case's board.
    Board,
    /// `unsized`: it shows the size of the board.
    Own,
    /// `trimmed`: likewise, and what is eaten is left out.
    Trimmed,
}

/// How one length is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Numbers,
    Commas,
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

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];

    /// Its half of a pair that has the row first.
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
    /// How it writes a row or a column, which is counted from 1 at the poison, on such a board.
    pub fn shown(self, counted: u16, sides: (u16, u16)) -> u16 {
        let from_1 = if self.is_reversed { self.axis.of(sides) - counted + 1 } else { counted };
        from_1 - u16::from(self.is_from_0)
    }

    /// The text of a number that is [shown](Self::shown).
    pub fn spell(self, shown: i64) -> String {
        match self.alphabet.filter(|it| (it.least.into()..=it.most.into()).contains(&shown)) {
            Some(alphabet) => char::from(alphabet.offset + shown as u8).into(),
            None => shown.to_string(),
        }
    }

    /// What [`shown`](Self::shown) works out, from the names of the row or column and of its side.
    pub fn formula(self, counted: &str, side: &str) -> String {
        match (self.is_reversed, self.is_from_0) {
            (false, false) => counted.into(),
            (false, true) => format!("{counted} - 1"),
            (true, false) => format!("{side} + 1 - {counted}"),
            (true, true) => format!("{side} - {counted}"),
        }
    }

    /// The row or the column, counted from 1 at the poison, that it would write so.
    pub(super) fn meant(self, shown: i64, sides: (u16, u16)) -> i64 {
        let from_1 = shown + i64::from(self.is_from_0);
        if self.is_reversed { i64::from(self.axis.of(sides)) - from_1 + 1 } else { from_1 }
    }
}

impl Listing {
    pub fn grid(self) -> Option<Grid> {
        if let Notation::Grid(grid) = self.notation { Some(grid) } else { None }
    }

    /// Whether the look of the text depends on this side of the board.
    pub(super) fn is_sized_by(self, axis: Axis) -> bool {
        self.size == Size::Board && self.spans(axis)
    }

    /// Whether this side of the board is learnt from the text.
    pub fn gives(self, axis: Axis) -> bool {
        self.size != Size::Board && self.spans(axis)
    }

    fn spans(self, axis: Axis) -> bool {
        self.axis == axis || self.grid().is_some()
    }

    /// The most line ends that stand together within it.
    pub(super) fn reach(self) -> usize {
        self.grid().is_some().into()
    }

    /// What a length, or a cell of a grid, may start with, and a comma if that may come between.
    pub fn letters(self) -> Vec<char> {
        let least = if self.size == Size::Trimmed { '1' } else { '0' };
        match self.notation {
            Notation::Numbers | Notation::Joined => (least..='9').collect(),
            Notation::Commas => (least..='9').chain([',']).collect(),
            Notation::Grid(grid) => grid.letters(self.size),
        }
    }

    /// What stands between two lengths.
    pub fn separator(self) -> &'static str {
        match self.notation {
            Notation::Numbers => " ",
            Notation::Commas => ", ",
            Notation::Joined => "",
            Notation::Grid(_) => "\n",
        }
    }
}

impl Grid {
    pub(super) fn new(letters: &str, is_mirrored: bool, is_spaced: bool) -> Result<Self> {
        let [cell, eaten, poison] = letters.chars().collect::<Vec<_>>()[..] else {
            fail!("{{grid}} wants a cell, an eaten cell and the poison first, as in {{grid #.P}}");
        };
        if eaten == cell || eaten == poison {
            fail!("an eaten cell must look like no other, but `{eaten}` stands for two things");
        }
        Ok(Self { cell, eaten, poison, is_mirrored, is_spaced })
    }

    pub(super) fn letters(self, size: Size) -> Vec<char> {
        let eaten = (size != Size::Trimmed).then_some(self.eaten);
        let poison = (self.poison != self.cell).then_some(self.poison);
        [self.cell].into_iter().chain(eaten).chain(poison).collect()
    }

    /// What a cell that is still there looks like. Both are counted from 0.
    pub(super) fn uneaten(self, row: u16, column: u16) -> char {
        if (row, column) == (0, 0) { self.poison } else { self.cell }
    }
}

/// The numbers below `count`, in the order in which they are written.
pub(super) fn in_order(count: u16, is_reversed: bool) -> impl Iterator<Item = u16> {
    (0..count).map(move |place| if is_reversed { count - 1 - place } else { place })
}
