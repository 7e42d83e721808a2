//! The lines above a table that name none of its columns.

use super::cells::{self, BLANKS, row_mentioned, split};
use crate::cli::text::rows;
use crate::cli::{Result, fail};

/// What a spreadsheet saves in place of a number. Each starts as a comment does.
const ERROR_CELLS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// A line that is skipped: a comment, a spreadsheet's `sep=;`, or a title proper. That starts with
/// a word, and has no more numbers than words.
pub struct Title {
    text: Vec<u8>,
    /// That of its line.
    number: u64,
}

impl Title {
    /// The title on a line that is neither a position nor a header, if it is one.
    pub fn on(text: &[u8], number: u64) -> Option<Self> {
        let line = String::from_utf8_lossy(text);
        let parts = line.split(|it: char| it.is_whitespace() || ",;".contains(it));
        let initials = parts.filter_map(|part| part.chars().find(|it| it.is_alphanumeric()));
        let are_numbers: Vec<bool> = initials.map(char::is_numeric).collect();
        let numbers = are_numbers.iter().filter(|&&is_number| is_number).count();
        let is_wordy = are_numbers.first() == Some(&false) && 2 * numbers <= are_numbers.len();

        let start = line.trim_start_matches([' ', '\t', '"']);
        let is_data = ERROR_CELLS.iter().any(|error| start.starts_with(error));
        ((is_wordy || start.starts_with('#')) && !is_data)
            .then(|| Self { text: text.to_vec(), number })
    }

    /// Whether tabs part it into cells, as they then do the lines below. Two in a row only align it.
    pub fn is_tabbed(&self) -> bool {
        let (separator, names) = self.names();
        separator == b'\t' && !names.iter().any(Vec::is_empty)
    }

    /// Every column below a title is read as a row. This refuses a title that may say otherwise,
    /// given the `first` line of the list and its `width` in numbers.
    ///
    /// | over three numbers | is | since |
    /// | --- | --- | --- |
    /// | `# row1 is the one with the poison` | admitted | it does not fit them as a header would |
    /// | `a,b,c` | admitted | it speaks of no row |
    /// | `'row1','row2','row3'` | admitted | it speaks of each in turn |
    /// | `# row1 row2 grundy` | refused | it speaks of some |
    /// | `,a,b` | refused | its first column has no name |
    pub fn admit(&self, first: &[u8], width: usize) -> Result {
        let (separator, names) = self.names();
        let may_end_early = separator != BLANKS && first.contains(&separator);
        let fits = names.len() == width || names.len() > width && may_end_early;
        if !fits || names.len() < 2 {
            return Ok(());
        }

        let rows: Vec<Option<u16>> = names.iter().map(|name| row_mentioned(name)).collect();
        let count_from =
            |start| rows.iter().zip(start..=u16::MAX).all(|(&it, row)| it == Some(row));
        let doubt = if names[0].is_empty() {
            "whose first column is an index"
        } else if rows.iter().any(Option::is_some) && !count_from(0) && !count_from(1) {
            "whose columns are not just the rows in order"
        } else {
            return Ok(());
        };
        let (number, text) = (self.number, rows::quote(&self.text));
        let mark = if self.text.starts_with(b"#") { ", with no #" } else { "" };
        fail!(
            "line {number}: {text} may be a header {doubt}; \
             call the position's columns just row1, row2 and so on{mark}"
        )
    }

    /// Taken as a header: its separator, and its cells up to the last that is not empty.
    fn names(&self) -> (u8, Vec<Vec<u8>>) {
        let separator = b"\t;,".iter().copied().find(|it| self.text.contains(it)).unwrap_or(BLANKS);
        let text = String::from_utf8_lossy(&self.text).to_ascii_lowercase();
        // `row 1` is one name, even among blanks.
        let text = text.trim_start_matches(['#', ' ']).replace("row ", "row");
        let names = split(text.as_bytes(), separator).0;
        (separator, names[..cells::filled(&names)].iter().map(|name| name.to_vec()).collect())
    }
}
