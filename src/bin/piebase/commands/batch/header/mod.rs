//! The lines above a table of positions, and the columns that its header names.

mod cells;
mod title;

pub use title::Title;

use crate::cli::text::{rows, words};
use crate::cli::{Error, Result, fail};
use cells::{BLANKS, row_mentioned, row_named, split};
use std::cmp::Ordering;

/// A line with one of these beside its rows sums up the others, and is no position.
const TOTALS: [&[u8]; 5] = [b"total", b"totals", b"subtotal", b"grand total", b"sum"];

/// Which columns of a table are the position.
pub struct Columns {
    separator: u8,
    count: usize,
    /// The column of each row, the poisoned one first.
    of_rows: Vec<usize>,
}

impl Columns {
    /// Those of a header, if this line names any as `row1`, `row2` and so on.
    pub fn named_by(line: &[u8]) -> Result<Option<Self>> {
        let named = |separator: u8| {
            let cells = split(line, separator).0;
            let numbers = cells.iter().map(|cell| row_named(cell));
            let mut rows: Vec<(u16, usize)> =
                numbers.zip(0..).filter_map(|(it, at)| Some((it?, at))).collect();
            rows.sort_unstable();
            (separator, cells, rows)
        };
        // Among equals, the last is taken.
        let ways = [b'|', BLANKS, b'\t', b';', b','].map(named);
        let (separator, cells, rows) =
            ways.into_iter().max_by_key(|way| way.2.len()).expect("five");
        let (rows, of_rows): (Vec<u16>, Vec<usize>) = rows.into_iter().unzip();

        // A comment or a title may speak of a row without being a header.
        let is_comment = line.trim_ascii_start().starts_with(b"#");
        let is_prose = separator == BLANKS && (is_comment || rows.len() == 1);
        if rows.is_empty() || is_prose {
            return Ok(None);
        }
        match require_each_once(&rows, &cells) {
            Ok(()) => Ok(Some(Self { separator, count: cells.len(), of_rows })),
            Err(_) if is_comment => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// How many of them are rows.
    pub fn row_count(&self) -> usize {
        self.of_rows.len()
    }

    /// Whether the table has nothing but the rows in order, so that its lines may take any form.
    fn are_plain(&self) -> bool {
        self.of_rows.iter().copied().eq(0..self.count)
    }

    /// Whether a cell's quotes are still open at the end of this text, so that it goes on below.
    pub fn is_unfinished(&self, text: &[u8]) -> bool {
        !self.are_plain() && text.contains(&b'"') && split(text, self.separator).1
    }

    /// Replaces `position` with that of a line. A blank line has none.
    pub fn read(&self, line: &[u8], position: &mut Vec<u16>) -> Result {
        // Bars are the one separator that a position on its own cannot have.
        let filled = if self.are_plain() && !(self.separator == b'|' && line.contains(&b'|')) {
            let read = if self.separator == b'\t' { rows::read_tabbed } else { rows::read };
            read(line, position).map_err(|bad| bad.as_row())?;
            position.iter().rposition(|&length| length > 0).map_or(0, |last| last + 1)
        } else {
            self.pick(line, position)?
        };
        // With blanks between cells, one that is missing would shift the rest unseen.
        let is_short =
            self.separator == BLANKS && !self.are_plain() && (1..self.count).contains(&filled);
        if filled > self.count || is_short {
            let (cells, count) = (words::count(filled as u64, "cell"), self.count);
            fail!("{} has {cells}, but the header has {count}", rows::quote(line));
        }
        Ok(())
    }

    /// Returns the number of cells up to the last that is not empty.
    fn pick(&self, line: &[u8], position: &mut Vec<u16>) -> Result<usize> {
        let (cells, is_unfinished) =
            split(line.strip_suffix(b"\x1a").unwrap_or(line), self.separator);
        let filled = cells::filled(&cells);
        let picked =
            self.of_rows.iter().map(|&column| cells.get(column).copied().unwrap_or_default());
        if is_unfinished {
            fail!("a quote is never closed: {}", rows::quote(line));
        }
        if cells.iter().any(|cell| TOTALS.iter().any(|total| cell.eq_ignore_ascii_case(total))) {
            fail!("{} looks like a line of totals, not a position", rows::quote(line));
        }
        rows::read_cells(picked, position).map_err(|bad| bad.as_row())?;
        match position.is_empty() && filled > 0 {
            true => Err(Error::Said(format!("its rows are all blank: {}", rows::quote(line)))),
            false => Ok(filled),
        }
    }
}

/// Refuses a header unless the `rows` that it names, in rising order, count up from 0 or 1 and
/// include every row that its `cells` speak of.
fn require_each_once(rows: &[u16], cells: &[&[u8]]) -> Result {
    for cell in cells {
        if let Some(row) = row_mentioned(cell).filter(|row| rows.binary_search(row).is_err()) {
            fail!("the header has {} but no column called just row{row}", rows::quote(cell));
        }
    }
    for (wanted, &found) in (u32::from(rows[0].min(1))..).zip(rows) {
        match u32::from(found).cmp(&wanted) {
            Ordering::Equal => {}
            Ordering::Less => fail!("the header has row{found} twice"),
            Ordering::Greater => fail!("the header has row{found} but no row{wanted}"),
        }
    }
    Ok(())
}
