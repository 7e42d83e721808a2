//! The lines of text above the first position. Each counts alike, with or without a `#`.
//!
//! | such a line | above | is |
//! | --- | --- | --- |
//! | `id,row1,row2` | `9,5,4` | a header that names its rows |
//! | `a,b`; `# x1 x2` | `5,4` | a series, in which each column is a row |
//! | `id,a,b`; `# a b win` | `9,5,4`; `5 4 1` | refused unless there is a header too |
//! | `Positions of week 3`; `# my positions` | `5 4 3` | skipped |

use super::columns::{BLANKS, Columns, SEPARATORS, split, uncommented};
use crate::base::text::{rows, words};
use crate::base::{self, Result, fail};
use std::collections::BTreeMap;

/// What a spreadsheet saves in place of a number. Each starts as a comment does.
const ERROR_CELLS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// A line's number, and its start in quotes.
type Line = (u64, String);

/// Of several headers, the last of the surest kind counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Series,
    NamedInComment,
    Named,
}

#[derive(Default)]
pub struct Above {
    header: Option<(Kind, Line, Result<Columns>)>,
    /// The lines that could name columns, by their separator and the [`widths`] that they suit.
    suspects: BTreeMap<(u8, Option<usize>), Line>,
    last: Option<Line>,
    /// Whether any line so far was other text than a comment.
    has_title: bool,
}

impl Above {
    /// Under a header that names rows, other text than a comment is a line of the table.
    pub fn names_rows(&self) -> bool {
        self.header.as_ref().is_some_and(|header| header.0 > Kind::Series)
    }

    /// Whether a line still lies above the first position.
    pub fn takes(&mut self, line: &[u8], number: u64) -> bool {
        let (text, named) = (String::from_utf8_lossy(line), Columns::named_by(line));
        let text = text.trim_start_matches([' ', '\t', '"']);
        // A spreadsheet may have a column that is called `#`.
        let is_comment = text.strip_prefix('#').is_some_and(|it| !it.starts_with([',', ';']));
        let is_text = named.is_some() || is_comment || !self.names_rows() && is_wordy(text);
        if !is_text || text.starts_with("sep=") || ERROR_CELLS.iter().any(|it| text.starts_with(it))
        {
            return text.starts_with("sep=");
        }
        let here = (number, rows::quote(line));
        let header = match named {
            Some(named) => {
                Some((if is_comment { Kind::NamedInComment } else { Kind::Named }, named))
            }
            None => Columns::of_series(line).map(|columns| (Kind::Series, Ok(columns))),
        };
        if let Some((kind, columns)) = header
            && self.header.as_ref().is_none_or(|earlier| earlier.0 <= kind)
        {
            self.header = Some((kind, here.clone(), columns));
        }
        self.suspects.extend(widths(line, is_comment).map(|width| (width, here.clone())));
        (self.last, self.has_title) = (Some(here), self.has_title || !is_comment);
        true
    }

    /// The header's columns, if there is one. `first` is the line of the first position and how many
    /// numbers it has, unless the input has ended without one.
    pub fn header(self, first: Option<(&[u8], usize)>) -> Result<Option<Columns>> {
        if let Some((_, (number, quoted), columns)) = self.header {
            let columns = columns.map_err(|error| error.at(format_args!("line {number}")))?;
            let rows = words::count(columns.of_rows.len() as u64, "row");
            base::note(format_args!(
                "line {number}: skipped the header {quoted}, which names {rows}"
            ));
            return Ok(Some(columns));
        }
        let Some((number, quoted)) = self.last else { return Ok(None) };
        if first.is_none() && self.has_title {
            fail!("the input has text but no position; line {number} is {quoted}");
        }
        // The first position may end with empty cells.
        let suits = |(separator, width): (u8, Option<usize>), (line, numbers): (&[u8], usize)| {
            width.is_none_or(|width| width == numbers || width == split(line, separator).0.len())
        };
        let suiting =
            self.suspects.iter().filter(|it| first.is_some_and(|first| suits(*it.0, first)));
        if let Some((number, quoted)) = suiting.map(|(_, line)| line).max() {
            fail!(
                "line {number}: {quoted} does not say which columns are rows; name those row1, row2 \
                 and so on, or remove the line"
            );
        }
        base::note(format_args!("line {number}: skipped {quoted}; every column is read as a row"));
        Ok(None)
    }
}

/// Whether a line starts with a word, and has no more numbers than words. `x 4 3` is a bad position.
fn is_wordy(line: &str) -> bool {
    let parts = line.split(|it: char| it.is_whitespace() || ",;|".contains(it));
    let initials = parts.filter_map(|part| part.chars().find(|it| it.is_alphanumeric()));
    let are_numbers: Vec<bool> = initials.map(char::is_numeric).collect();
    let numbers = are_numbers.iter().filter(|&&is_number| is_number).count();
    are_numbers.first() == Some(&false) && 2 * numbers <= are_numbers.len()
}

/// Each separator by which a line could name columns, with their number. That is `None` if the line
/// is plainly made of cells: R, for one, leaves the first column without a name.
fn widths(line: &[u8], is_comment: bool) -> impl Iterator<Item = (u8, Option<usize>)> {
    // `Row 1` is one name, even among blanks.
    let line = String::from_utf8_lossy(uncommented(line)).to_lowercase().replace("row ", "row");
    let is_number = |cell: &&[u8]| {
        let is_numeric = |byte: &u8| byte.is_ascii_digit() || byte.is_ascii_punctuation();
        cell.iter().all(is_numeric) && cell.iter().any(u8::is_ascii_digit)
    };
    SEPARATORS.into_iter().filter_map(move |separator| {
        let cells = split(line.as_bytes(), separator).0;
        let is_in_cells = separator != BLANKS || line.trim().starts_with('"');
        match cells.iter().filter(|cell| !cell.is_empty()).count() {
            ..2 => None,
            _ if is_in_cells && !is_comment => Some((separator, None)),
            _ => (!cells.iter().any(is_number)).then_some((separator, Some(cells.len()))),
        }
    })
}
