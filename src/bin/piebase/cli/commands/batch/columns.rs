//! The columns that a header names, and the positions under it.

use crate::base::text::{rows, words};
use crate::base::{Result, fail};
use std::cmp::Ordering;

/// As a separator, it stands for any run of blanks.
pub const BLANKS: u8 = b' ';
/// What may part cells. Where two do equally well, the later is taken.
pub const SEPARATORS: [u8; 5] = [b'|', BLANKS, b'\t', b';', b','];
/// A line with one of these beside its rows sums up the others, and is no position.
const TOTALS: [&[u8]; 5] = [b"total", b"totals", b"subtotal", b"grand total", b"sum"];

/// Which columns of a table are the position.
pub struct Columns {
    separator: u8,
    count: usize,
    /// The column of each row, the poisoned one first.
    pub of_rows: Vec<usize>,
}

impl Columns {
    /// Those of a line that names some as `row1`, `row2` and so on, or what is wrong with its names.
    pub fn named_by(line: &[u8]) -> Option<Result<Self>> {
        let line = uncommented(line);
        let named = |separator: u8| {
            let cells = split(line, separator).0;
            let numbered = |(column, cell): (usize, &&[u8])| Some((row_named(cell)?, column));
            let mut rows: Vec<_> = cells.iter().enumerate().filter_map(numbered).collect();
            rows.sort_unstable();
            (separator, cells, rows)
        };
        let (separator, cells, rows) =
            SEPARATORS.map(named).into_iter().max_by_key(|(_, _, rows)| rows.len())?;
        let is_sentence = separator == BLANKS && rows.len() == 1 && cells.len() > 2;
        if rows.is_empty() || is_sentence {
            return None;
        }
        let (rows, of_rows): (Vec<u16>, Vec<usize>) = rows.into_iter().unzip();
        let columns = Self { separator, count: cells.len(), of_rows };
        Some(require_each_once(&rows, &cells).map(|()| columns))
    }

    /// Those of a line that is one series, as `a,b`, `P Q R` and `x1,x2,x3` are. Each is a row.
    pub fn of_series(line: &[u8]) -> Option<Self> {
        let line = uncommented(line);
        // After a tab, the first column has no name.
        SEPARATORS.into_iter().rev().filter(|_| !line.starts_with(b"\t")).find_map(|separator| {
            let names = split(line, separator).0;
            let (count, of_rows) = (names.len(), Vec::from_iter(0..names.len()));
            (count > 1 && is_series(&names)).then_some(Self { separator, count, of_rows })
        })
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
        // A position on its own has no bars, and its tabs are only blanks.
        let needs_cells = b"|\t".contains(&self.separator) && line.contains(&self.separator);
        let filled = if self.are_plain() && !needs_cells {
            rows::read(line, position).map_err(|bad| bad.as_row())?;
            position.len()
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
        if is_unfinished {
            fail!("a quote is never closed: {}", rows::quote(line));
        }
        if cells.iter().any(|cell| TOTALS.iter().any(|total| cell.eq_ignore_ascii_case(total))) {
            fail!("{} looks like a line of totals, not a position", rows::quote(line));
        }
        let cell = |&column: &usize| cells.get(column).copied().unwrap_or_default();
        rows::read_cells(self.of_rows.iter().map(cell), position).map_err(|bad| bad.as_row())?;
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        if position.is_empty() && filled > 0 {
            fail!("its rows are all blank: {}", rows::quote(line));
        }
        Ok(filled)
    }
}

/// A line without the `#` that may start it.
pub fn uncommented(line: &[u8]) -> &[u8] {
    &line[line.iter().take_while(|byte| b"# ".contains(byte)).count()..]
}

/// A line's cells, without the blanks and the quotes around them, and whether it ends within quotes.
/// As in RFC 4180, a quote opens only at the start of a cell, and `""` within is a quote.
pub fn split(line: &[u8], separator: u8) -> (Vec<&[u8]>, bool) {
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

/// Letters from `a`, three or more letters in a row, or one name numbered from 1.
fn is_series(names: &[&[u8]]) -> bool {
    let first = String::from_utf8_lossy(names[0]);
    if let &[start @ (b'a'..=b'z' | b'A'..=b'Z')] = names[0] {
        let letters = (start..).take_while(u8::is_ascii_alphabetic).take(names.len());
        let are_in_a_row = names.iter().map(|name| name.to_vec()).eq(letters.map(|it| vec![it]));
        return are_in_a_row && (names.len() > 2 || first.eq_ignore_ascii_case("a"));
    }
    let is_numbered =
        |(name, n): (&&[u8], usize)| *name == first.replace('1', &n.to_string()).as_bytes();
    let is_name = first.contains(char::is_alphabetic) && first.matches(char::is_numeric).eq(["1"]);
    is_name && names.iter().zip(1..).all(is_numbered)
}

/// The row that is a cell's whole name: the 3 of `row3`, `Row 3` or `ROW_3`.
fn row_named(cell: &[u8]) -> Option<u16> {
    let name = str::from_utf8(cell).ok()?.to_ascii_lowercase();
    let (row, rest) = leading_row(name.strip_prefix("row")?)?;
    rest.is_empty().then_some(row)
}

/// The number that follows the word `row`, and the text after that.
fn leading_row(after_the_word: &str) -> Option<(u16, &str)> {
    let text = after_the_word.trim_start_matches([' ', '_', '-', '.']);
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// Refuses a header unless the `rows` that it names, in rising order, count up from 0 or 1 and
/// include every row that its `cells` speak of, as `row3 (top)` does.
fn require_each_once(rows: &[u16], cells: &[&[u8]]) -> Result {
    for cell in cells {
        let name = String::from_utf8_lossy(cell).to_ascii_lowercase();
        let mentioned = name.split("row").skip(1).find_map(leading_row);
        if let Some((row, _)) = mentioned.filter(|(row, _)| rows.binary_search(row).is_err()) {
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
