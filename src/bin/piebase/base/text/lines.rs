//! Splits text into lines.

use super::decoder::Decoder;
use piebase::internal::contest::END;
use std::ffi::OsString;

/// The most bytes in a line, without its end.
const LIMIT: usize = 64 << 10;

/// A line is over 64 KiB. The rest of it will be skipped.
pub struct TooLong;

/// It never waits for a byte past the end of a line, so it suits a terminal or a pipe.
pub struct Lines<I> {
    decoder: Decoder<I>,
    limit: usize,
    /// What ended the last line, unless it was cut short.
    end: Option<u8>,
    line: Vec<u8>,
}

impl<I: Iterator<Item = u8>> Lines<I> {
    pub fn new(bytes: I) -> Self {
        Self { decoder: Decoder::new(bytes), limit: LIMIT, end: Some(b'\n'), line: Vec::new() }
    }

    /// The next line, with plain spaces for no-break ones.
    #[inline]
    pub fn next(&mut self) -> Option<Result<&[u8], TooLong>> {
        while self.end.is_none() {
            self.end = self.fill();
        }
        let before = self.end.filter(|&end| end != END)?;
        self.end = self.fill();
        if (before, self.end) == (b'\r', Some(b'\n')) && self.line.is_empty() {
            self.end = self.fill();
        }
        Some(self.end.map(|_| &self.line[..]).ok_or(TooLong))
    }

    /// The line that was read last.
    #[inline]
    pub fn last(&self) -> &[u8] {
        &self.line
    }

    /// Adds the next line to that, after a space. The limit is for the two together.
    pub fn extend(&mut self) -> Option<Result<(), TooLong>> {
        let start = [&self.line[..], b" "].concat();
        let read = self.next().map(|line| line.map(drop));
        if read.is_none() {
            self.line.clear();
        }
        self.line.splice(..0, start);
        read.map(|read| read.and(if self.line.len() > self.limit { Err(TooLong) } else { Ok(()) }))
    }

    /// Reads up to the end of the line and returns that, unless the limit comes first.
    #[inline]
    fn fill(&mut self) -> Option<u8> {
        self.decoder.read_until(|end| matches!(end, b'\n' | b'\r'), self.limit, &mut self.line)
    }
}

/// Some arguments as one line.
pub fn joined(words: &[OsString]) -> Vec<u8> {
    let text = words.join(" ".as_ref()).into_encoded_bytes();
    let (mut lines, mut joined) =
        (Lines { limit: usize::MAX, ..Lines::new(text.into_iter()) }, Vec::new());
    while let Some(Ok(line)) = lines.next() {
        joined.extend(line.iter().chain(b" "));
    }
    joined
}
