//! Reads a case's position, and holds it against the rules of the game and the limits.

use super::{Reader, Reading, misfit};
use crate::base::text::words::count;
use crate::statement::{Axis, Case, Listing, Size};
use piebase::internal::rows::height;

impl<I: Iterator<Item = u8>> Reader<'_, I> {
    /// Each length is held against the rest as it comes, so an error has its line.
    pub(super) fn read_lengths(&mut self, listing: Listing, ends_word: bool) -> Reading {
        let widths = match listing.size {
            Size::Board => &[self.case.sides.1.into()][..],
            _ => &self.learn_sides(listing)?,
        };
        let (statement, sides, axis) = (self.statement, self.case.sides, listing.axis);
        let (name, lengths) = (axis.name(), &mut self.lengths);
        let longest = axis.other().of(sides).min(statement.limit(axis.other()));
        lengths.resize(axis.of(sides).into(), 0);
        let mut previous: Option<(u16, u16)> = None;
        let (outline, from_1) = ((axis.of(sides), widths), |index| index + 1);
        self.scanner.lengths(listing, outline, ends_word, from_1, |index, length| {
            let place = index + 1;
            let most = if index < statement.limit(axis) { longest } else { 0 };
            let length = match length {
                None => misfit!("{name} {place} has a hole, or the poison out of its place"),
                Some(0) if index == 0 && !statement.empty.is_given() => {
                    misfit!("{name} 1 has no cells, and the empty board is no case")
                }
                Some(0) if listing.size == Size::Trimmed => {
                    misfit!("{name} {place} is 0, but a `trimmed` position has no zeros")
                }
                Some(length) if length > most.into() => {
                    misfit!(
                        "{name} {place} has {}, over the limit of {most}",
                        count(length as u64, "cell")
                    )
                }
                Some(length) => length as u16,
            };
            if let Some(previous) = previous.replace((place, length)) {
                let (near, far) = (previous.min((place, length)), previous.max((place, length)));
                if far.1 > near.1 {
                    let cells = count(far.1.into(), "cell");
                    misfit!(
                        "{name} {} has {cells}, but {name} {} has only {}",
                        far.0,
                        near.0,
                        near.1
                    );
                }
            }
            lengths[usize::from(index)] = length;
            Ok(())
        })
    }

    /// Sets the sides that the position ahead gives, and returns the widths of a grid's lines.
    fn learn_sides(&mut self, listing: Listing) -> Reading<Vec<usize>> {
        let statement = self.statement;
        let outline =
            self.scanner.measure(listing, statement.largest, |it| self.enders.contains(&it));
        if self.scanner.words.is_full() {
            misfit!("the position is larger than --memory allows, since it gives its own size");
        }
        // So that an error has the position's line. Where there is none, reading it will say so.
        self.scanner.has_more();
        let widest = outline.widths.iter().copied().max().unwrap_or(0);
        for axis in Axis::BOTH.into_iter().filter(|&axis| listing.gives(axis)) {
            let side = if axis == listing.axis { outline.count } else { widest }.max(1);
            let (least, most) = (axis.of(statement.least), axis.of(statement.largest));
            if side > most.into() {
                misfit!("the position is over the limit of {}", count(most.into(), axis.name()));
            } else if side < least.into() && outline.count > 0 {
                misfit!("the position is under the least of {}", count(least.into(), axis.name()));
            }
            *axis.of((&mut self.case.sides.0, &mut self.case.sides.1)) = side as u16;
        }
        if listing.size == Size::Own && outline.widths.iter().any(|&width| width != widest) {
            misfit!("the lines of the grid differ in length, and it is not `trimmed`");
        }
        Ok(outline.widths)
    }

    /// Makes the case's rows from what was read.
    pub(super) fn settle_rows(&mut self) -> Reading {
        let (Case { sides, rows, .. }, lengths) = (&mut self.case, &self.lengths);
        rows.clear();
        let Some(Listing { axis, .. }) = self.statement.case.listing() else {
            rows.resize(sides.0.into(), sides.1);
            return Ok(());
        };
        // This side may have come after the lengths.
        let (side, letter) = (axis.other().of(*sides), axis.of(("N", "M")));
        if lengths[0] > side {
            misfit!("{} 1 has {} cells but {letter} is {side}", axis.name(), lengths[0]);
        }
        match axis {
            Axis::Row => rows.extend(&lengths[..height(lengths, 0)]),
            Axis::Column => rows.extend((0..lengths[0]).map(|row| height(lengths, row) as u16)),
        }
        Ok(())
    }
}
