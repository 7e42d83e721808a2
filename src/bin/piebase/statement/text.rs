//! The lines that a statement gives for one key, in pieces.

use super::field::Braced;
use super::{Alphabet, Axis, Coordinate, Field, InputField, Key, Listing, OutputField, Size};
use crate::base::{Result, fail};

/// The most bytes in one key's lines, with a line end between two. A C99 compiler need take no
/// string past 4,095.
pub(super) const LIMIT: usize = 1000;

pub type InputText = KeyText<InputField>;
pub type OutputText = KeyText<OutputField>;

pub struct KeyText<F> {
    pub key: Key,
    /// The blank lines before the first piece.
    pub lead: String,
    pub pieces: Vec<Piece<F>>,
    /// Where the key first stands in the file, if it does.
    pub(super) line: Option<u64>,
    bytes: usize,
}

/// `Case #{number}: won` has five: `Case`, `#`, `{number}`, `:` and `won`.
pub struct Piece<F> {
    pub part: Part<F>,
    /// What follows it, line ends included. There are none within a word.
    pub blanks: String,
    /// That of its field, for messages.
    pub(super) name: &'static str,
    pub(super) line: u64,
}

#[derive(PartialEq, Eq)]
pub enum Part<F> {
    /// It has no blanks.
    Plain(String),
    Field(F),
}

impl<F: Field> Piece<F> {
    pub fn ends_word(&self) -> bool {
        !self.blanks.is_empty()
    }

    pub(super) fn field(&self) -> Option<F> {
        if let Part::Field(field) = self.part { Some(field) } else { None }
    }

    pub fn listing(&self) -> Option<Listing> {
        self.field().and_then(F::listing)
    }

    /// That of its field, if that is one character.
    pub fn alphabet(&self) -> Option<Alphabet> {
        self.field()?.coordinate()?.alphabet
    }
}

impl<F: Field> KeyText<F> {
    /// The text of a key that is absent.
    pub(super) fn new(key: Key) -> Self {
        Self { key, lead: String::new(), pieces: Vec::new(), line: None, bytes: 0 }
    }

    /// Adds a line, which has no blanks at its ends.
    pub(super) fn add_line(&mut self, mut rest: &str, line: u64) -> Result {
        self.bytes += usize::from(self.is_given()) + rest.len();
        self.line.get_or_insert(line);
        if self.bytes > LIMIT {
            fail!("this key's text is over 1,000 bytes");
        }
        while let Some(character) = rest.chars().next() {
            let mut taken = character.len_utf8();
            match character {
                ' ' | '\t' => self.add_blank(character),
                _ if rest.starts_with("{{") || rest.starts_with("}}") => {
                    self.add_plain(character, line);
                    taken = 2;
                }
                '{' => {
                    let Some((inside, _)) = rest[1..].split_once('}') else {
                        fail!("a `{{` is never closed; write `{{{{` for a brace");
                    };
                    let braced = Braced::parse(inside, self.key)?;
                    self.add(Part::Field(F::new(&braced)?), braced.name, line);
                    taken = inside.len() + 2;
                }
                '}' => fail!("a `}}` closes no field; write `}}}}` for a brace"),
                _ => self.add_plain(character, line),
            }
            rest = &rest[taken..];
        }
        self.add_blank('\n');
        Ok(())
    }

    fn add(&mut self, part: Part<F>, name: &'static str, line: u64) {
        self.pieces.push(Piece { part, blanks: String::new(), name, line });
    }

    fn add_blank(&mut self, blank: char) {
        self.pieces.last_mut().map_or(&mut self.lead, |last| &mut last.blanks).push(blank);
    }

    fn add_plain(&mut self, character: char, line: u64) {
        match self.pieces.last_mut() {
            Some(Piece { part: Part::Plain(plain), blanks, .. }) if blanks.is_empty() => {
                plain.push(character);
            }
            _ => self.add(Part::Plain(character.into()), "", line),
        }
    }

    pub fn is_given(&self) -> bool {
        self.line.is_some()
    }

    pub fn fields(&self) -> impl Iterator<Item = F> {
        self.pieces.iter().filter_map(Piece::field)
    }

    pub fn has(&self, field: F) -> bool {
        self.fields().any(|own| own == field)
    }

    /// The pieces that are not fields.
    pub fn plain(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|piece| match &piece.part {
            Part::Plain(plain) => Some(plain.as_str()),
            Part::Field(_) => None,
        })
    }

    pub fn listings(&self) -> impl Iterator<Item = Listing> {
        self.fields().filter_map(F::listing)
    }

    /// It writes no more, if no field writes more than `most` says.
    pub(super) fn most_bytes(&self, most: impl Fn(F) -> u64) -> u64 {
        let plain = self.plain().map(str::len).sum::<usize>();
        let blanks = self.pieces.iter().map(|piece| piece.blanks.len()).sum::<usize>();
        (self.lead.len() + plain + blanks) as u64 + self.fields().map(most).sum::<u64>()
    }
}

impl InputText {
    /// That of its position. It has no second one.
    pub fn listing(&self) -> Option<Listing> {
        self.listings().next()
    }

    /// Whether it gives this side of the board, as a number or by its position.
    pub fn gives(&self, axis: Axis) -> bool {
        self.has(InputField::Side(axis)) || self.listing().is_some_and(|it| it.gives(axis))
    }

    /// Whether it can write this character, which is no digit, other than as a blank.
    pub(super) fn uses(&self, character: char) -> bool {
        // Even a grid that is trimmed has a use for its eaten cell, which is to be refused.
        let in_position =
            |it: Listing| Listing { size: Size::Board, ..it }.letters().contains(&character);
        self.listing().is_some_and(in_position)
            || self.plain().any(|plain| plain.contains(character))
    }
}

impl OutputText {
    /// Whether the two write the same where `{count}` is 0.
    pub fn is_like_at_count_0(&self, other: &Self) -> bool {
        let zeros = [Part::Field(OutputField::Count), Part::Plain("0".into())];
        let is_same = |(a, b): (&Piece<_>, &Piece<_>)| {
            let are_zeros = zeros.contains(&a.part) && zeros.contains(&b.part);
            (a.part == b.part || are_zeros) && a.blanks == b.blanks
        };
        (&self.lead, self.pieces.len()) == (&other.lead, other.pieces.len())
            && self.pieces.iter().zip(&other.pieces).all(is_same)
    }

    pub fn coordinates(&self) -> impl Iterator<Item = Coordinate> {
        self.fields().filter_map(Field::coordinate)
    }

    /// Whether it gives a move, or what one leaves.
    pub fn has_move(&self) -> bool {
        self.fields().any(|field| matches!(field, OutputField::Move(_) | OutputField::Position(_)))
    }

    /// Whether what it writes depends on this side of the board, and not on the position alone.
    pub fn is_sized_by(&self, axis: Axis) -> bool {
        self.coordinates().any(|coordinate| coordinate.axis == axis && coordinate.is_reversed)
            || self.listings().any(|listing| listing.is_sized_by(axis))
    }
}
