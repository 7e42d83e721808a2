//! The lines above the first position. Only the last can be a header, and it must say which columns
//! are rows.
//!
//! | that line | above | is |
//! | --- | --- | --- |
//! | `id,row1,row2` | `9,5,4` | a header that names its rows |
//! | `# week 3` | `5 4` | a comment |
//! | `a,b` | `5,4` | a series, in which each column is a row |
//! | `id,a,b`; `top bottom` | `9,5,4`; `5 4` | refused, since it may name other columns |
//! | `Positions of week 3` | `5 4` | a title |

use super::columns::{BLANKS, Columns, SEPARATORS, split};
use crate::base::text::{rows, words};
use crate::base::{self, Result, fail};

/// What a spreadsheet saves in place of a number. Each starts as a comment does.
const ERROR_CELLS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

#[derive(Default)]
pub struct Above {
    /// The last line of text, and its number.
    last: Option<(Vec<u8>, u64)>,
    /// Whether that names rows. Then it outlasts a comment, and other text below it is data.
    pub names_rows: bool,
    is_comment: bool,
    /// Whether any line so far was other text than a comment.
    has_title: bool,
}

impl Above {
    /// Whether a line still lies above the first position.
    pub fn takes(&mut self, line: &[u8], number: u64) -> bool {
        let names_rows = Columns::named_by(line).is_some();
        let text = String::from_utf8_lossy(line);
        let text = text.trim_start_matches([' ', '\t', '"']);
        let is_comment = text.starts_with('#');
        if ERROR_CELLS.iter().any(|error| text.starts_with(error)) {
            return false;
        } else if text.starts_with("sep=") || self.names_rows && !names_rows {
            return is_comment || text.starts_with("sep=");
        }
        let is_text = names_rows || is_comment || is_wordy(text);
        if is_text {
            self.last = Some((line.to_vec(), number));
            (self.names_rows, self.is_comment) = (names_rows, is_comment);
            self.has_title |= !is_comment;
        }
        is_text
    }

    /// The header's columns, if there is one. `width` is how many numbers the first position has,
    /// unless the input has ended without one.
    pub fn header(self, width: Option<usize>) -> Result<Option<Columns>> {
        let Some((line, number)) = self.last else { return Ok(None) };
        let (place, quoted) = (format!("line {number}"), rows::quote(&line));
        let named = Columns::named_by(&line).transpose().map_err(|error| error.at(&place))?;
        if let Some(columns) = named.or_else(|| Columns::of_series(&line)) {
            let rows = words::count(columns.of_rows.len() as u64, "row");
            base::note(format_args!("{place}: skipped the header {quoted}, which names {rows}"));
            return Ok(Some(columns));
        } else if width.is_none() && self.has_title {
            fail!("the input has text but no position; {place} is {quoted}");
        } else if !self.is_comment && width.is_some_and(|it| may_name_columns(&line, it)) {
            fail!(
                "{place}: {quoted} does not say which columns are rows; name those row1, row2 and \
                 so on, or start the line with # if it is no header"
            );
        }
        base::note(format_args!("{place}: skipped {quoted}; every column is read as a row"));
        Ok(None)
    }
}

/// Whether a line starts with a word, and has no more numbers than words. `x 4 3` is a bad position.
fn is_wordy(line: &str) -> bool {
    let parts = line.split(|it: char| it.is_whitespace() || ",;".contains(it));
    let initials = parts.filter_map(|part| part.chars().find(|it| it.is_alphanumeric()));
    let are_numbers: Vec<bool> = initials.map(char::is_numeric).collect();
    let numbers = are_numbers.iter().filter(|&&is_number| is_number).count();
    are_numbers.first() == Some(&false) && 2 * numbers <= are_numbers.len()
}

/// Whether a line has several filled cells, or a word for each of several numbers.
fn may_name_columns(line: &[u8], width: usize) -> bool {
    // `Row 1` is one name, even among blanks.
    let line = String::from_utf8_lossy(line).to_lowercase().replace("row ", "row");
    SEPARATORS.into_iter().any(|separator| {
        let filled = split(line.as_bytes(), separator).0.into_iter().filter(|it| !it.is_empty());
        matches!(filled.count(), count @ 2.. if separator != BLANKS || count == width)
    })
}
