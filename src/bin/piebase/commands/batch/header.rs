//! The lines above a table of positions, and the columns that its header names.

use crate::cli::text::{rows, words};
use crate::cli::{Error, Result, fail};

/// Stands for any run of blanks.
const BLANKS: u8 = b' ';

/// Whether a line that is no position may be skipped above the table: a comment, a spreadsheet's
/// `sep=;`, or a title. That starts with a word, and has no more numbers than words.
pub fn is_preamble(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    let parts = line.split(|character: char| character.is_whitespace() || ",;".contains(character));
    let initials = parts.filter_map(|part| part.chars().find(|it| it.is_alphanumeric()));
    let are_numbers: Vec<bool> = initials.map(char::is_numeric).collect();
    let numbers = are_numbers.iter().filter(|&&is_number| is_number).count();
    let is_title = are_numbers.first() == Some(&false) && 2 * numbers <= are_numbers.len();
    is_title || line.trim_start_matches([' ', '\t', '"']).starts_with('#')
}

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
            let numbers = cells.iter().map(|cell| row_number(cell));
            let mut rows: Vec<(u16, usize)> =
                numbers.zip(0..).filter_map(|(it, at)| Some((it?, at))).collect();
            rows.sort_unstable();
            (separator, cells.len(), rows)
        };
        // Among equals, the last is taken.
        let ways = [b'|', BLANKS, b'\t', b';', b','].map(named);
        let (separator, count, rows) =
            ways.into_iter().max_by_key(|way| way.2.len()).expect("five");

        // A comment or a title may speak of a row without being a header.
        let is_comment = line.trim_ascii_start().starts_with(b"#");
        let is_prose = separator == BLANKS && (is_comment || rows.len() == 1);
        let Some(&(first, _)) = rows.first().filter(|_| !is_prose) else { return Ok(None) };
        for (wanted, &(found, _)) in (u32::from(first.min(1))..).zip(&rows) {
            match u32::from(found).cmp(&wanted) {
                std::cmp::Ordering::Equal => {}
                _ if is_comment => return Ok(None),
                std::cmp::Ordering::Less => fail!("the header has row{found} twice"),
                std::cmp::Ordering::Greater => {
                    fail!("the header has row{found} but no row{wanted}")
                }
            }
        }
        Ok(Some(Self { separator, count, of_rows: rows.into_iter().map(|(_, at)| at).collect() }))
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
        let filled = if self.are_plain() {
            rows::read(line, position).map_err(|bad| bad.as_row())?;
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
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let picked =
            self.of_rows.iter().map(|&column| cells.get(column).copied().unwrap_or_default());
        if is_unfinished {
            fail!("a quote is never closed: {}", rows::quote(line));
        }
        rows::read_cells(picked, position).map_err(|bad| bad.as_row())?;
        match position.is_empty() && filled > 0 {
            true => Err(Error::Said(format!("its rows are all blank: {}", rows::quote(line)))),
            false => Ok(filled),
        }
    }
}

/// The 3 of `row3`, `Row 3` or `ROW_3`.
fn row_number(cell: &[u8]) -> Option<u16> {
    let name = str::from_utf8(cell).ok()?.trim_start_matches(['#', ' ']).to_ascii_lowercase();
    let digits = name.strip_prefix("row")?.trim_start_matches([' ', '_', '-', '.']);
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

/// A line's cells, without the blanks and the quotes around them, and whether it ends within quotes.
/// As in RFC 4180, a quote opens only at the start of a cell, and `""` within is a quote.
fn split(line: &[u8], separator: u8) -> (Vec<&[u8]>, bool) {
    let is_separator = |byte: u8| byte == separator || separator == BLANKS && byte == b'\t';
    let (mut cells, mut start) = (Vec::new(), 0);
    let (mut is_quoted, mut may_open) = (false, true);
    for (at, &byte) in line.iter().enumerate() {
        if byte == b'"' && (is_quoted || may_open) {
            (is_quoted, may_open) = (!is_quoted, true);
        } else if !is_quoted && is_separator(byte) {
            cells.push(&line[start..at]);
            (start, may_open) = (at + 1, true);
        } else {
            may_open &= byte == b' ';
        }
    }
    cells.push(&line[start..]);
    cells.retain(|cell| separator != BLANKS || !cell.is_empty());
    for cell in &mut cells {
        *cell = match cell.trim_ascii() {
            [b'"', inner @ .., b'"'] => inner.trim_ascii(),
            bare => bare,
        };
    }
    (cells, is_quoted)
}
