//! Reads one position a line, from a plain list or from a table with a header.

use super::header::{Columns, Title};
use crate::cli::text::lines::{Lines, TooLong};
use crate::cli::text::{rows, words};
use crate::cli::{self, Error, Result};

pub struct Entries<I> {
    lines: Lines<I>,
    place: Place,
    /// The lines read.
    count: u64,
}

enum Place {
    /// With the last line that was skipped.
    AboveTheTable(Option<Title>),
    InAList,
    /// Tabs part the line above the list, so they make cells.
    InATabbedList,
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
        Self { lines: Lines::new(bytes), place: Place::AboveTheTable(None), count: 0 }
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
        let is_above = matches!(self.place, Place::AboveTheTable(_));
        if is_above && self.place.skips(text, number, position)? {
            return Ok(Some((number, Entry::Skipped)));
        }
        let entry = match self.place.read(text, position) {
            Ok(()) if position.is_empty() => Entry::Skipped,
            Ok(()) => Entry::Position { text },
            Err(error) => Entry::Bad(error),
        };
        Ok(Some((number, entry)))
    }
}

impl Place {
    #[inline]
    fn read(&self, text: &[u8], position: &mut Vec<u16>) -> Result {
        match self {
            Self::UnderAHeader(columns) => columns.read(text, position),
            Self::InATabbedList => rows::read_tabbed(text, position).map_err(|bad| bad.as_row()),
            _ => rows::read(text, position).map_err(|bad| bad.as_row()),
        }
    }

    /// Above the table: whether a line is a header or a title. A header starts the table, and so
    /// does a position.
    fn skips(&mut self, text: &[u8], number: u64, position: &mut Vec<u16>) -> Result<bool> {
        if rows::read(text, position).is_ok() {
            if !position.is_empty() {
                *self = self.list_from(text, position.len())?;
            }
            return Ok(false);
        }
        let (line, quoted) = (format!("line {number}"), rows::quote(text));
        if let Some(columns) = Columns::named_by(text).map_err(|error| error.at(&line))? {
            let rows = words::count(columns.row_count() as u64, "row");
            cli::note(format_args!("{line}: skipped the header {quoted}, which names {rows}"));
            *self = Self::UnderAHeader(columns);
        } else if let Some(title) = Title::on(text, number) {
            cli::note(format_args!("{line}: skipped the header or title {quoted}"));
            *self = Self::AboveTheTable(Some(title));
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// The list that starts with this line of `width` numbers, where no header has come.
    fn list_from(&self, first: &[u8], width: usize) -> Result<Self> {
        let Self::AboveTheTable(Some(title)) = self else { return Ok(Self::InAList) };
        title.admit(first, width)?;
        cli::note("no header names row1, row2 and so on, so every column is read as a row");
        Ok(if title.is_tabbed() { Self::InATabbedList } else { Self::InAList })
    }
}
