//! The cases that a statement allows.
//!
//! Where the limits are tall, all of this is kept transposed until it is shown. So a case never has
//! more than a few rows, and only long rows need thought.

use crate::contest::problem::spread;
use crate::solve::Shape;
use crate::statement::{Axis, Case, Size, Statement};
use piebase::chomp::{Board, Move};
use piebase::internal::Orientation;
use std::{iter, ops::RangeInclusive};

/// A position on a board.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChompCase {
    /// The position's cells and then the board's, so that the order is by size.
    size: (u32, u32),
    pub(super) sides: (u16, u16),
    pub(super) position: Shape,
}

pub struct Domain {
    pub(super) orientation: Orientation,
    /// The sides that every position fits.
    pub(super) limits: (u16, u16),
    /// The sides of a case's board.
    least: (u16, u16),
    most: (u16, u16),
    /// Whether the board is just as high as the position, and just as wide, as `trimmed` has it.
    is_snug: (bool, bool),
    has_full_boards_only: bool,
    has_empty_board: bool,
}

impl Domain {
    pub fn new(statement: &Statement) -> Self {
        let orientation = Orientation::of_sides(statement.limits.0, statement.limits.1);
        let trimmed = statement.case.listing().filter(|listing| listing.size == Size::Trimmed);
        let [high, wide] =
            Axis::BOTH.map(|axis| trimmed.is_some_and(|listing| listing.gives(axis)));
        Self {
            orientation,
            is_snug: if orientation.is_tall() { (wide, high) } else { (high, wide) },
            limits: orientation.turn(statement.limits),
            least: orientation.turn(statement.least),
            most: orientation.turn(statement.largest),
            has_full_boards_only: statement.has_full_boards_only(),
            has_empty_board: statement.empty.is_given(),
        }
    }

    /// The allowed case that is nearest to this one, which is within the limits.
    pub(super) fn case(
        &self,
        (height, width): (u16, u16),
        mut position: Shape,
    ) -> Option<ChompCase> {
        let sides = (
            if self.is_snug.0 { position.height() } else { height.max(self.least.0) },
            if self.is_snug.1 { position.width() } else { width.max(self.least.1) },
        );
        if self.has_full_boards_only {
            position = Shape::rectangle(sides.0, sides.1);
        }
        let size = (position.cells() as u32, area(sides) as u32);
        let is_large_enough = sides.0 >= self.least.0 && sides.1 >= self.least.1;
        (is_large_enough && (self.has_empty_board || !position.is_empty())).then_some(ChompCase {
            size,
            sides,
            position,
        })
    }

    /// As [`case`](Self::case), from sides and rows as an input has them, less what is past the
    /// limits.
    pub(super) fn cut(&self, m: u16, n: u16, lengths: &[u16]) -> Option<ChompCase> {
        let limits = self.orientation.turn(self.limits);
        let (m, n) = (m.min(limits.0), n.min(limits.1));
        let position = shape(lengths.iter().take(m.into()).map(|&length| length.min(n)));
        self.case(self.orientation.turn((m, n)), self.orientation.turn(position))
    }

    /// As an input has it, under this number.
    pub(super) fn shown(&self, case: &ChompCase, number: u32) -> Case {
        let rows = self.orientation.turn(case.position.clone()).to_vec();
        Case { number, sides: self.orientation.turn(case.sides), rows }
    }

    /// How many cases there are.
    pub fn count(&self) -> u64 {
        let positions = |sides: (u16, u16)| {
            let (rows, columns) = self.free_part(sides);
            let all = Board::new(rows, columns).map_or(1, Board::positions);
            let has_spare = !self.has_empty_board && self.is_snug == (false, false);
            if self.has_full_boards_only { 1 } else { all - u64::from(has_spare) }
        };
        self.boards().map(positions).fold(0, u64::saturating_add)
    }

    /// Every case, the smallest board first.
    pub fn all(&self) -> impl Iterator<Item = ChompCase> {
        let mut boards: Vec<(u16, u16)> = self.boards().collect();
        boards.sort_by_key(|&sides| area(sides));
        boards.into_iter().flat_map(move |sides| {
            let (rows, columns) = self.free_part(sides);
            // Any position stands for the full board.
            let most = if self.has_full_boards_only { 1 } else { usize::MAX };
            let positions = Shape::rectangle(rows, columns).positions().take(most);
            positions.filter_map(move |free| self.case(sides, self.framed(free, sides)))
        })
    }

    /// The part of a board in which its positions differ. One that is as high as the board has all
    /// of the first column, and one that is as wide has all of the first row.
    fn free_part(&self, sides: (u16, u16)) -> (u16, u16) {
        let (rows, columns) = self.reach(sides);
        (rows - u16::from(self.is_snug.1), columns - u16::from(self.is_snug.0))
    }

    /// The position that has this [free part](Self::free_part).
    fn framed(&self, free: Shape, sides: (u16, u16)) -> Shape {
        if self.is_snug == (false, false) {
            return free;
        }
        let (rows, columns) = self.reach(sides);
        let others = free.iter().chain(iter::repeat(&0)).map(|it| it + u16::from(self.is_snug.0));
        shape(self.is_snug.1.then_some(columns).into_iter().chain(others).take(rows.into()))
    }

    fn boards(&self) -> impl Iterator<Item = (u16, u16)> + use<> {
        boards(self.least.0..=self.most.0, self.least.1..=self.most.1)
    }

    /// The part of a board that is not padding.
    fn reach(&self, (height, width): (u16, u16)) -> (u16, u16) {
        (height.min(self.limits.0), width.min(self.limits.1))
    }

    /// After a move, without one of the board's rows, or without some of its columns.
    pub(super) fn smaller(&self, case: &ChompCase) -> Vec<ChompCase> {
        let ((height, width), position) = (self.reach(case.sides), &case.position);
        let below = |end: u16| spread(end.into()).map(|number| number as u16);
        let mut smaller = Vec::new();
        for (row, &length) in (1..).zip(position.iter()) {
            let bite = |kept: u16| position.play(Move { row, column: kept + 1 });
            smaller.extend(below(length).filter_map(bite).map(|after| ((height, width), after)));
        }
        for row in (0..height).filter(|_| height > 1) {
            let others = (0..).zip(position.iter()).filter(|&(other, _)| other != row);
            smaller.push(((height - 1, width), shape(others.map(|(_, &length)| length))));
        }
        // The columns between two row ends are alike, so it matters only how many of them go.
        let mut end = width;
        for start in position.iter().copied().chain([0]) {
            for gone in below(end - start).map(|kept| end - start - kept) {
                let shortened = |&length: &u16| if length < end { length } else { length - gone };
                let lengths = position.iter().map(shortened);
                smaller.extend((gone < width).then(|| ((height, width - gone), shape(lengths))));
            }
            end = start;
        }
        let allowed =
            smaller.into_iter().filter_map(|(sides, position)| self.case(sides, position));
        allowed.filter(|other| other < case).collect()
    }
}

pub(super) fn boards<W>(heights: RangeInclusive<u16>, widths: W) -> impl Iterator<Item = (u16, u16)>
where
    W: Iterator<Item = u16> + Clone,
{
    heights.flat_map(move |height| widths.clone().map(move |width| (height, width)))
}

pub(super) fn area((height, width): (u16, u16)) -> u64 {
    u64::from(height) * u64::from(width)
}

pub(super) fn shape(lengths: impl Iterator<Item = u16>) -> Shape {
    Shape::new(&lengths.collect::<Vec<_>>()).expect("the rows never grow")
}
