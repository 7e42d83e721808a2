//! Reads a position, in an input or an output, one row or column at a time.

use super::notation::in_order;
use super::scanner::{Misfit, Scanner, Words};
use super::{Grid, Listing, Notation};

const DIGITS: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];

impl<W: Words> Scanner<W> {
    /// Gives `take` each row or column as it is read: its index from 0 at the poison, and its
    /// length. That is `None` for a line of a grid that no game could leave, such as `o.o`.
    #[inline]
    pub(super) fn lengths(
        &mut self,
        listing: Listing,
        sides: (u16, u16),
        ends_word: bool,
        mut take: impl FnMut(u16, Option<i64>) -> Result<(), Misfit>,
    ) -> Result<(), Misfit> {
        let (count, noun) = (listing.axis.of(sides), listing.axis.name());
        for (place, index) in (1..=count).zip(in_order(count, listing.is_reversed)) {
            let ends_word =
                if place == count { ends_word } else { listing.notation != Notation::Joined };
            let length = match listing.notation {
                Notation::Numbers => {
                    Some(self.number(format_args!("{noun} {}", index + 1), ends_word)?)
                }
                Notation::Joined => {
                    let digit =
                        self.letter(&DIGITS, format_args!("the list of {noun}s"), ends_word)?;
                    digit.to_digit(10).map(i64::from)
                }
                Notation::Grid(grid) => self.grid_line(grid, index, sides.1, ends_word)?,
            };
            take(index, length)?;
        }
        Ok(())
    }

    fn grid_line(
        &mut self,
        grid: Grid,
        row: u16,
        width: u16,
        ends_word: bool,
    ) -> Result<Option<i64>, Misfit> {
        let choices = [grid.cell, grid.eaten, grid.poison];
        // A row has no hole if its cells reach no further than their number.
        let (mut cells, mut reach) = (0, 0);
        let mut is_poison_misplaced = false;
        for (place, column) in (1..=width).zip(in_order(width, grid.is_mirrored)) {
            let ends_word = if place == width { ends_word } else { grid.is_spaced };
            let letter = self.letter(&choices, format_args!("row {}", row + 1), ends_word)?;
            if letter != grid.eaten {
                (cells, reach) = (cells + 1, reach.max(column + 1));
                is_poison_misplaced |= letter != grid.uneaten(row, column);
            }
        }
        Ok((cells == reach && !is_poison_misplaced).then_some(cells.into()))
    }
}
