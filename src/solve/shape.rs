//! A position of any size.

use super::positions::Positions;
use piebase::chomp::{Board, Move, ParseError, Position, PositionError};
use piebase::internal::{Orientation, Transpose, rows};
use std::{fmt, ops::Deref, str::FromStr};

/// A position of any size: row lengths that never grow, with no zeros at the end.
///
/// It dereferences to those lengths, so `&shape` goes wherever a `&[u16]` does. Shapes are in
/// dictionary order, and the default is the empty board.
///
/// ```
/// use piebase::chomp::{Move, Shape};
///
/// let shape = Shape::new(&[12, 12, 3, 0])?;
/// let after = shape.play(Move { row: 2, column: 1 }).expect("that cell is there");
/// assert_eq!(shape.to_string(), "12 12 3");
/// assert_eq!(*after, [12]);
/// # Ok::<(), piebase::chomp::PositionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(Vec<u16>);

impl Shape {
    /// The position with these row lengths, poisoned row first. Zeros at the end change nothing.
    ///
    /// # Errors
    ///
    /// If a row is longer than the one before it, or there are over 65,535.
    pub fn new(lengths: &[u16]) -> Result<Self, PositionError> {
        rows::check(lengths)?;
        if rows::height(lengths, 0) > u16::MAX.into() {
            return Err(PositionError::TooLarge { rows: u16::MAX, columns: u16::MAX });
        }
        Ok(Self::trimmed(lengths.to_vec()))
    }

    /// The full board, which is empty if a side is 0.
    pub fn rectangle(rows: u16, columns: u16) -> Self {
        Self::trimmed(vec![columns; rows.into()])
    }

    /// Takes lengths that are known to be a position.
    pub(super) fn trimmed(mut lengths: Vec<u16>) -> Self {
        lengths.truncate(rows::height(&lengths, 0));
        Self(lengths)
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.len() as u16
    }

    /// The length of the poisoned row.
    pub fn width(&self) -> u16 {
        self.first().copied().unwrap_or(0)
    }

    /// The number of cells.
    pub fn cells(&self) -> u64 {
        cells(self)
    }

    /// Every legal move, by row and then column. Taking the poison is one of them.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        rows::moves(self.iter().copied())
    }

    /// The position after a move, or `None` if that cell is not there.
    #[must_use]
    pub fn play(&self, cell: Move) -> Option<Self> {
        let mut lengths = self.to_vec();
        cell.bite(&mut lengths).then(|| Self::trimmed(lengths))
    }

    /// The position with rows and columns exchanged. It has the same outcome and values.
    #[must_use]
    pub fn transpose(&self) -> Self {
        Self((0..self.width()).map(|column| rows::height(self, column) as u16).collect())
    }

    /// Every position that fits inside this one, in dictionary order, from the empty board to
    /// itself. `nth` leaps, in a time that does not depend on how far. `size_hint` is exact if a
    /// `usize` holds it.
    ///
    /// ```
    /// # use piebase::chomp::Shape;
    /// let inside: Vec<String> = Shape::new(&[2, 1])?.positions().map(|it| it.to_string()).collect();
    /// assert_eq!(inside, ["0", "1", "1 1", "2", "2 1"]);
    /// assert_eq!(Shape::rectangle(9, 9).positions().nth(916).as_deref(), Some(&[5, 4, 3][..]));
    /// # Ok::<(), piebase::chomp::PositionError>(())
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = Self> + Clone + use<> {
        Positions::within(self.clone())
    }

    pub(crate) fn orientation(&self) -> Orientation {
        Orientation::of_sides(self.height(), self.width())
    }

    /// Grows to the smallest shape that holds this position too.
    #[allow(dead_code, reason = "only the toolbox has a use for it")]
    pub(crate) fn include(&mut self, position: &[u16]) {
        self.0.iter_mut().zip(position).for_each(|(own, other)| *own = *other.max(own));
        self.0.extend(position.iter().skip(self.len()).filter(|&&length| length > 0));
    }

    /// Transposed if it is tall.
    pub(crate) fn wide(&self) -> Self {
        self.orientation().turn(self.clone())
    }
}

impl Transpose for Shape {
    fn transposed(self) -> Self {
        self.transpose()
    }
}

impl From<Position> for Shape {
    fn from(position: Position) -> Self {
        Self(position.rows().to_vec())
    }
}

/// The full board.
impl From<Board> for Shape {
    fn from(board: Board) -> Self {
        Self::rectangle(board.rows(), board.columns())
    }
}

impl Deref for Shape {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.0
    }
}

impl AsRef<[u16]> for Shape {
    fn as_ref(&self) -> &[u16] {
        self
    }
}

/// The row lengths with spaces between them, or `0` for the empty board.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rows::display(self, f)
    }
}

/// Row lengths with white space between them.
impl FromStr for Shape {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::new(&rows::numbers(text).collect::<Result<Vec<_>, _>>()?)?)
    }
}

pub fn cells(rows: &[u16]) -> u64 {
    rows.iter().copied().map(u64::from).sum()
}

/// Whether a position lies within the bounds as it is.
#[inline]
pub fn holds(bounds: &[u16], rows: &[u16]) -> bool {
    let is_too_high = rows.get(bounds.len()).is_some_and(|&length| length > 0);
    !is_too_high && rows.iter().zip(bounds).all(|(length, most)| length <= most)
}

/// Steps `position` to the next in dictionary order that fits within `bounds`, if there is one:
/// lengthens the last row that can grow, and empties those above it.
#[inline]
pub fn advance(position: &mut [u16], bounds: &[u16]) -> bool {
    let can_grow = |&row: &usize| {
        position[row] < bounds[row] && (row == 0 || position[row] < position[row - 1])
    };
    let Some(row) = (0..position.len()).rfind(can_grow) else { return false };
    position[row] += 1;
    position[row + 1..].fill(0);
    true
}

/// The number of positions that fit within `shape`, or 10³⁰ if there are more.
pub fn count_within(shape: &[u16]) -> f64 {
    counts_within(shape).last().unwrap_or_default()
}

/// [`count_within`] for no rows, for the top row, for the top two, and so on.
pub fn counts_within(shape: &[u16]) -> impl Iterator<Item = f64> {
    const PLENTY: f64 = 1e30;
    // By a length: the positions of the rows so far with none longer than that.
    let mut counts = vec![1.0];
    [0].iter().chain(shape.iter().rev()).map(move |&length| {
        if counts[counts.len() - 1] < PLENTY {
            counts.resize(usize::from(length) + 1, counts[counts.len() - 1]);
            (1..counts.len()).for_each(|index| counts[index] += counts[index - 1]);
        }
        counts[counts.len() - 1].min(PLENTY)
    })
}
