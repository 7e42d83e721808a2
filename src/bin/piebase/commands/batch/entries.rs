//! Reads one position a line, from a plain list or from a table with a header.

use super::header::{self, Columns};
use crate::cli::text::lines::{Lines, TooLong};
use crate::cli::text::rows;
use crate::cli::{self, Error, Result};

pub struct Entries<I> {
    lines: Lines<I>,
    place: Place,
    /// The lines read.
    count: u64,
}

enum Place {
    AboveTheTable,
    InAList,
    UnderAHeader(Columns),
}

/// What a line turned out to be.
pub enum Entry<'a> {
    /// It is blank, or above the table.
    Skipped,
    Position {
        text: &'a [u8],
    },
    Bad(Error),
}

impl<I: Iterator<Item = u8>> Entries<I> {
    pub fn new(bytes: I) -> Self {
        Self { lines: Lines::new(bytes), place: Place::AboveTheTable, count: 0 }
    }

    /// The next line and its number. Its position goes into `position`. An error is a header that
    /// leaves every line in doubt.
    #[inline]
    pub fn next(&mut self, position: &mut Vec<u16>) -> Result<Option<(u64, Entry<'_>)>> {
        self.count += 1;
        let number = self.count;
        let Some(mut read) = self.lines.next().map(|line| line.map(drop)) else { return Ok(None) };
        if let Place::UnderAHeader(columns) = &self.place {
            while read.is_ok() && columns.is_unfinished(self.lines.last()) {
                let Some(longer) = self.lines.extend() else { break };
                (read, self.count) = (longer, self.count + 1);
            }
        }
        if let Err(TooLong) = read {
            return Ok(Some((number, Entry::Bad(Error::said("the line is over 64 KiB")))));
        }

        let text = self.lines.last();
        let read = match &self.place {
            Place::UnderAHeader(columns) => columns.read(text, position),
            _ => rows::read(text, position).map_err(|bad| bad.as_row()),
        };
        let line = match (read, &self.place) {
            (Ok(()), _) if position.is_empty() => Entry::Skipped,
            (Ok(()), Place::AboveTheTable) => {
                self.place = Place::InAList;
                Entry::Position { text }
            }
            (Ok(()), _) => Entry::Position { text },
            (Err(error), Place::AboveTheTable) => {
                let columns =
                    Columns::named_by(text).map_err(|it| it.at(format!("line {number}")))?;
                if columns.is_none() && !header::is_preamble(text) {
                    return Ok(Some((number, Entry::Bad(error))));
                }
                let what = if columns.is_some() { "the header" } else { "the header or title" };
                cli::note(format_args!("line {number}: skipped {what} {}", rows::quote(text)));
                self.place = columns.map_or(Place::AboveTheTable, Place::UnderAHeader);
                Entry::Skipped
            }
            (Err(error), _) => Entry::Bad(error),
        };
        Ok(Some((number, line)))
    }
}
