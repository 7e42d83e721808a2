//! The cells of a line in a table, and the rows that they name.

/// As a separator, it stands for any run of blanks.
pub const BLANKS: u8 = b' ';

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

/// The number of cells up to the last that is not empty.
pub fn filled(cells: &[&[u8]]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

/// The row that is a cell's whole name: the 3 of `row3`, `Row 3` or `ROW_3`.
pub fn row_named(cell: &[u8]) -> Option<u16> {
    let name = str::from_utf8(cell).ok()?.trim_start_matches(['#', ' ']).to_ascii_lowercase();
    let (row, rest) = leading_row(name.strip_prefix("row")?)?;
    rest.is_empty().then_some(row)
}

/// The first row that a cell speaks of: also the 3 of `'row3'`, `row3_x` or `top (row 3)`.
pub fn row_mentioned(cell: &[u8]) -> Option<u16> {
    let name = String::from_utf8_lossy(cell).to_ascii_lowercase();
    name.split("row").skip(1).find_map(|after| Some(leading_row(after)?.0))
}

/// The number that follows the word `row`, and the text after that.
fn leading_row(after_the_word: &str) -> Option<(u16, &str)> {
    let text = after_the_word.trim_start_matches([' ', '_', '-', '.']);
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
