//! Reads one position a line, from a plain list or from a table with a header.

use super::{columns::Columns, header::Above};
use crate::base::text::lines::{Lines, TooLong};
use crate::base::{Error, Result, text::rows};

pub struct Entries<I> {
    lines: Lines<I>,
    /// `None` from the first position on.
    above: Option<Above>,
    header: Option<Columns>,
    /// The lines read.
    count: u64,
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
        Self { lines: Lines::new(bytes), above: Some(Above::default()), header: None, count: 0 }
    }

    /// The next line and its number. Its position goes into `position`. An error is a header that
    /// leaves every line in doubt.
    #[inline]
    pub fn next(&mut self, position: &mut Vec<u16>) -> Result<Option<(u64, Entry<'_>)>> {
        self.count += 1;
        let number = self.count;
        let Some(mut read) = self.lines.next().map(|line| line.map(drop)) else {
            return self.above.take().map(|above| above.header(None)).transpose().map(|_| None);
        };
        if let Some(above) = self.above.as_mut().filter(|_| read.is_ok()) {
            let text = self.lines.last();
            let is_position = rows::read(text, position).is_ok();
            let is_blank = is_position && position.is_empty();
            if is_blank || !is_position && above.takes(text, number) {
                return Ok(Some((number, Entry::Skipped)));
            } else if let Some(above) = self.above.take_if(|it| is_position || it.names_rows()) {
                self.header = above.header(Some((text, position.len())))?;
            }
        }
        while read.is_ok() && self.header.iter().any(|it| it.is_unfinished(self.lines.last())) {
            let Some(longer) = self.lines.extend() else { break };
            (read, self.count) = (longer, self.count + 1);
        }

        let text = self.lines.last();
        let read = match (read, &self.header) {
            (Err(TooLong), _) => Err(Error::said("the line is over 64 KiB")),
            (_, Some(columns)) => columns.read(text, position),
            (_, None) => rows::read(text, position).map_err(|bad| bad.as_row()),
        };
        let entry = match read {
            Ok(()) if position.is_empty() => Entry::Skipped,
            Ok(()) => Entry::Position { text },
            Err(error) => Entry::Bad(error),
        };
        Ok(Some((number, entry)))
    }
}
