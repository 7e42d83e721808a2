//! Reads a position as people type or paste it: `5 4 3`, `[5, 4, 3]`, `"5";"4";"3"`, `5.0,4.0,,`
//! or `4x7`. What could mean two things is refused.

use super::words;
use crate::base::{Error, Result, fail};
use crate::solve::Shape;
use piebase::internal::contest::{CTRL_Z, is_blank};
use piebase::internal::rows::sides;
use std::ffi::OsString;

/// What stopped some text from being read.
pub struct BadCell {
    flaw: Flaw,
    /// Which of its numbers it is, counted from 1.
    pub place: usize,
    text: String,
}

#[derive(Clone, Copy)]
enum Flaw {
    NotANumber,
    Negative,
    Huge,
    Empty,
    Grouped,
    Side,
}

impl BadCell {
    /// The error in words, where the numbers are the lengths of rows.
    pub fn as_row(&self) -> Error {
        let Self { flaw, place, text } = self;
        Error::Said(match flaw {
            Flaw::NotANumber => format!("row {place} is not a whole number: {text}"),
            Flaw::Negative => format!("row {place} cannot be negative: {text}"),
            Flaw::Huge => format!("row {place} is too long: {text}; rows end at 65,535 cells"),
            Flaw::Empty => format!("row {place} is an empty cell before a number: {text}"),
            Flaw::Grouped => format!("{text} may be one number; write it with no digit groups"),
            Flaw::Side => format!("{text} is no board: a side must be 1 to 65,535"),
        })
    }
}

/// The start of some text, for a message that refuses it.
pub fn quote(text: &[u8]) -> String {
    format!("`{}`", words::excerpt(&String::from_utf8_lossy(text.trim_ascii()), 40))
}

/// The position that these arguments spell.
pub fn parse(words: &[OsString]) -> Result<Shape> {
    let mut rows = Vec::new();
    read(&super::lines::joined(words), &mut rows).map_err(|bad| bad.as_row())?;
    if rows.is_empty() {
        fail!("no position; give its row lengths, as in 5 4 3");
    }
    Shape::new(&rows).map_err(|error| match rows[..] {
        [m, n] if m > 0 => Error::Said(format!("{error}; for a full board, write {m}x{n}")),
        _ => Error::said(error),
    })
}

/// All the numbers in some words, so that `5 4 3`, `"5 4 3"` and `5,4,3` are alike.
pub fn numbers(words: &[OsString]) -> std::result::Result<Vec<u16>, BadCell> {
    let mut numbers = Vec::new();
    cells(unwrap(&super::lines::joined(words)), &mut numbers).map(|()| numbers)
}

/// Replaces `rows` with the row lengths in a line. A blank line has none.
#[inline]
pub fn read(line: &[u8], rows: &mut Vec<u16>) -> std::result::Result<(), BadCell> {
    rows.clear();
    let text = unwrap(line);
    if let Err(bad) = cells(text, rows) {
        let is_digits =
            |side: &str| side.trim_start_matches('+').bytes().all(|it| it.is_ascii_digit());
        let sides = str::from_utf8(text).ok().and_then(sides).map(|(m, n)| [m.trim(), n.trim()]);
        let sides = sides
            .filter(|sides| sides.iter().all(|it| !it.is_empty() && is_digits(it)))
            .ok_or(bad)?;
        let [Ok(height @ 1..), Ok(width @ 1..)] = sides.map(str::parse::<u16>) else {
            return Err(BadCell { flaw: Flaw::Side, place: 1, text: quote(text) });
        };
        *rows = vec![width; height.into()];
    }
    Ok(())
}

/// Replaces `rows` with the numbers in some cells of a table. Those at the end may be empty.
pub fn read_cells<'a>(
    cells: impl Iterator<Item = &'a [u8]>,
    rows: &mut Vec<u16>,
) -> std::result::Result<(), BadCell> {
    rows.clear();
    for (index, cell) in cells.enumerate().filter(|(_, cell)| !cell.is_empty()) {
        let bad = |flaw: Flaw| BadCell { flaw, place: rows.len() + 1, text: quote(cell) };
        let length = if index > rows.len() { Err(Flaw::Empty) } else { number(cell) };
        rows.push(length.map_err(bad)?);
    }
    Ok(())
}

/// What is inside a pair of quotes, a pair of brackets or both, if they hold all of a line.
#[inline]
fn unwrap(line: &[u8]) -> &[u8] {
    // A list's item may keep its comma, and a file's last line its Ctrl-Z.
    let end = line.iter().rposition(|&byte| !is_blank(byte)).map_or(0, |last| last + 1);
    match line[..end].trim_ascii_start() {
        [b'"', inner @ .., b'"'] if !inner.contains(&b'"') => unwrap(inner),
        [b'[', inner @ .., b']'] | [b'(', inner @ .., b')'] => match inner.trim_ascii() {
            [] => b"0",
            inner => inner,
        },
        text => text,
    }
}

#[inline]
fn cells(text: &[u8], numbers: &mut Vec<u16>) -> std::result::Result<(), BadCell> {
    let is_gap = |byte: u8| is_blank(byte) && byte != CTRL_Z;
    // The cell before, and how many cells have ended since the one before that.
    let (mut last, mut ended, mut at) = (0..0, 1, 0);
    while let Some(&first) = text.get(at) {
        if is_gap(first) {
            ended += usize::from(matches!(first, b',' | b';'));
            at += 1;
            continue;
        }
        let (start, mut is_quoted) = (at, false);
        while let Some(&byte) = text.get(at).filter(|&&byte| is_quoted || !is_gap(byte)) {
            is_quoted ^= byte == b'"';
            at += 1;
        }
        let place = numbers.len() + 1;
        let bad = |flaw: Flaw, text: &[u8]| BadCell { flaw, place, text: quote(text) };
        let cell = match &text[start..at] {
            [b'"', inner @ .., b'"'] => inner.trim_ascii(),
            cell => cell,
        };
        if cell.is_empty() {
            ended = 2;
            continue;
        } else if is_grouped(&text[last.start..at]) {
            return Err(bad(Flaw::Grouped, &text[last.start..at]));
        }
        let number = number(cell).map_err(|flaw| bad(flaw, cell))?;
        if ended > 1 {
            return Err(bad(Flaw::Empty, text));
        }
        numbers.push(number);
        (last, ended) = (start..at, 0);
    }
    Ok(())
}

/// Whether some text starts as `1,000`, `1.000` or `1 000` does.
#[inline]
fn is_grouped(text: &[u8]) -> bool {
    let mark = text.iter().take(3).position(|byte| b",. ".contains(byte));
    mark.is_some_and(|mark| is_thousands(&text[..mark]) && is_group(&text[mark + 1..]))
}

/// Whether a group could follow these digits. Three would be past any row, so `100,100` is two rows.
#[inline]
pub fn is_thousands(digits: &[u8]) -> bool {
    matches!(digits, [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'])
}

/// A group that starts with another digit than 0 is a row that grows, or a fraction.
#[inline]
pub fn is_group(text: &[u8]) -> bool {
    matches!(text, [b'0', b'0'..=b'9', b'0'..=b'9'] | [b'0', b'0'..=b'9', b'0'..=b'9', b'.', ..])
}

/// `5`, `05`, `+5`, `5.0` or `5.0e+00`.
#[inline]
fn number(cell: &[u8]) -> std::result::Result<u16, Flaw> {
    let unsigned = if let [b'+' | b'-', rest @ ..] = cell { rest } else { cell };
    let (mut value, mut rest) = (0_u32, unsigned);
    while let [digit @ b'0'..=b'9', more @ ..] = rest {
        (value, rest) = ((10 * value + u32::from(digit - b'0')).min(1 << 16), more);
    }
    match rest {
        _ if rest.len() == unsigned.len() => Err(Flaw::NotANumber),
        _ if cell[0] == b'-' => Err(Flaw::Negative),
        [] => value.try_into().map_err(|_| Flaw::Huge),
        _ if is_grouped(unsigned) => Err(Flaw::Grouped),
        _ => match str::from_utf8(unsigned).map(str::parse::<f64>) {
            Ok(Ok(value)) if value > u16::MAX.into() => Err(Flaw::Huge),
            Ok(Ok(value)) if value.fract() == 0.0 => Ok(value as u16),
            _ => Err(Flaw::NotANumber),
        },
    }
}
