//! Reads a position, in an input or an output, one row or column at a time.

use super::notation::in_order;
use super::scanner::{LINE_END, Misfit, Scanner, Words, length_of_number};
use super::{Alphabet, Grid, Listing, Notation};
use std::fmt::Arguments;

/// How much text a position has.
pub(super) struct Outline {
    /// Its rows, or its columns.
    pub count: usize,
    /// The letters on each line of a grid, from the first that is written. One stands for all.
    pub widths: Vec<usize>,
}

impl<W: Words> Scanner<W> {
    /// Looks ahead at a position that gives its own size, up to a character that `is_end`. It stops
    /// as soon as that has over `most` rows or columns.
    pub(super) fn measure(
        &mut self,
        listing: Listing,
        most: (u16, u16),
        is_end: impl Fn(char) -> bool,
    ) -> Outline {
        let is_grid = listing.grid().is_some();
        let most_items = if is_grid { most.1 } else { listing.axis.of(most) };
        // The numbers or letters on each line, and the line ends since the last of them.
        let (mut lines, mut line_ends) = (Vec::new(), 0);
        self.look_ahead(|word| {
            if word == LINE_END {
                line_ends += 1;
                return lines.is_empty() || line_ends <= listing.reach();
            }
            let (items, is_last) = items_in(word, listing.notation, &is_end);
            match lines.last_mut() {
                _ if items == 0 => return !is_last,
                Some(line) if line_ends == 0 => *line += items,
                _ => lines.push(items),
            }
            line_ends = 0;
            !is_last && lines.len() <= most.0.into() && lines[lines.len() - 1] <= most_items.into()
        });
        match is_grid {
            true => Outline { count: lines.len(), widths: lines },
            false => Outline { count: lines.pop().unwrap_or(0), widths: Vec::new() },
        }
    }

    /// Gives `take` each row or column as it is read: its index from 0 at the poison, and its
    /// length. That is `None` for a line of a grid that no game could leave, such as `o.o`.
    ///
    /// The `widths` are those of an [`Outline`], and fit 16 bits. Messages call a row or a column by
    /// the `number_of` its index.
    pub(super) fn lengths(
        &mut self,
        listing: Listing,
        (count, widths): (u16, &[usize]),
        ends_word: bool,
        number_of: impl Fn(u16) -> u16,
        mut take: impl FnMut(u16, Option<i64>) -> Result<(), Misfit>,
    ) -> Result<(), Misfit> {
        let (noun, mut widths) = (listing.axis.name(), widths.iter().cycle());
        let letters = match listing.notation {
            Notation::Numbers | Notation::Commas => Vec::new(),
            Notation::Joined => Alphabet::DIGITS.characters(),
            Notation::Grid(grid) => grid.letters(listing.size),
        };
        let is_a_word = matches!(listing.notation, Notation::Numbers | Notation::Grid(_));
        if count == 0 && ends_word {
            self.end_word()?;
        }
        for (place, index) in (1..=count).zip(in_order(count, listing.is_reversed)) {
            let ends_word = if place == count { ends_word } else { is_a_word };
            let name = format_args!("{noun} {}", number_of(index));
            let length = match listing.notation {
                Notation::Numbers => Some(self.number(name, ends_word)?),
                Notation::Commas => {
                    (place > 1).then(|| self.comma()).transpose()?;
                    Some(self.number(name, ends_word)?)
                }
                Notation::Joined => {
                    let digit =
                        self.letter(&letters, format_args!("the list of {noun}s"), ends_word)?;
                    digit.to_digit(10).map(i64::from)
                }
                Notation::Grid(grid) => {
                    let width = widths.next().map_or(1, |&width| width as u16);
                    self.grid_line(grid, &letters, (index, name), width, ends_word)?
                }
            };
            take(index, length)?;
        }
        Ok(())
    }

    fn grid_line(
        &mut self,
        grid: Grid,
        letters: &[char],
        (row, name): (u16, Arguments),
        width: u16,
        ends_word: bool,
    ) -> Result<Option<i64>, Misfit> {
        // A row has no hole if its cells reach no further than their number.
        let (mut cells, mut reach) = (0, 0);
        let mut is_poison_misplaced = false;
        for (place, column) in (1..=width).zip(in_order(width, grid.is_mirrored)) {
            let ends_word = if place == width { ends_word } else { grid.is_spaced };
            let letter = self.letter(letters, name, ends_word)?;
            if letter != grid.eaten {
                (cells, reach) = (cells + 1, reach.max(column + 1));
                is_poison_misplaced |= letter != grid.uneaten(row, column);
            }
        }
        Ok((cells == reach && !is_poison_misplaced).then_some(cells.into()))
    }
}

/// The numbers or letters of a position at the start of a word, and whether it ends after them.
fn items_in(word: &[u8], notation: Notation, is_end: &impl Fn(char) -> bool) -> (usize, bool) {
    let text = String::from_utf8_lossy(word);
    match notation {
        _ if text.is_empty() => (0, false),
        _ if text.starts_with(is_end) => (0, true),
        Notation::Numbers => (1, text[length_of_number(word)..].starts_with(is_end)),
        Notation::Commas => {
            word.split(|&byte| byte == b',').fold((0, false), |(items, is_last), part| {
                let (more, ends) =
                    if is_last { (0, true) } else { items_in(part, Notation::Numbers, is_end) };
                (items + more, ends)
            })
        }
        Notation::Joined | Notation::Grid(_) => {
            (text.chars().take_while(|&it| !is_end(it)).count(), text.contains(is_end))
        }
    }
}
