//! The words of an input, as a person may have typed or saved it.

use crate::cli::text::decoder::Decoder;
use crate::statement::Statement;
use crate::statement::scanner::{Words, digits_of};
use piebase::internal::contest::{CTRL_Z, END, is_blank};
use std::collections::VecDeque;

/// The most bytes in a word. The longest line of a grid has about half as many.
const LIMIT: usize = 512 << 10;

pub struct InputWords<I> {
    decoder: Decoder<I>,
    /// By an ASCII character, whether it parts words.
    blanks: [bool; 128],
    /// What ended the last word that was decoded.
    end: u8,
    /// Where the decoder is.
    decoder_line: u64,
    /// Words that were looked at and not yet taken, each with its line.
    ahead: VecDeque<(Vec<u8>, u64)>,
    /// That of the last word taken.
    pub line: u64,
}

impl<I: Iterator<Item = u8>> InputWords<I> {
    /// Commas and semicolons are blanks, unless the statement has a use for them.
    pub fn new(bytes: I, statement: &Statement) -> Self {
        let is_used =
            |character: u8| statement.inputs().iter().any(|text| text.uses(character.into()));
        let blanks = std::array::from_fn(|code| is_blank(code as u8) && !is_used(code as u8));
        let (decoder, ahead) = (Decoder::new(bytes), VecDeque::new());
        Self { decoder, blanks, end: b' ', decoder_line: 1, ahead, line: 1 }
    }

    /// The word after so many more, which is empty past the end.
    pub fn peek(&mut self, skipped: usize) -> &[u8] {
        while self.ahead.len() <= skipped {
            let mut word = Vec::new();
            let line = self.decode(&mut word);
            self.ahead.push_back((word, line));
        }
        &self.ahead[skipped].0
    }

    /// Reads a word, and returns its line.
    fn decode(&mut self, word: &mut Vec<u8>) -> u64 {
        let mut is_past_ctrl_z = false;
        loop {
            let (line, before) = (self.decoder_line, self.end);
            is_past_ctrl_z |= before == CTRL_Z;
            let is_end = |ascii: u8| self.blanks[usize::from(ascii) % 128];
            let end = self.decoder.read_until(is_end, LIMIT, word);
            self.end = end.unwrap_or(b' ');
            let is_crlf = (before, self.end) == (b'\r', b'\n') && word.is_empty();
            self.decoder_line += u64::from(matches!(self.end, b'\r' | b'\n') && !is_crlf);
            if !word.is_empty() {
                // A word that is cut short, or that follows the end of a DOS file, fits nothing.
                if end.is_none() || is_past_ctrl_z {
                    word.insert(0, CTRL_Z);
                }
                return line;
            } else if self.end == END {
                return line;
            }
        }
    }
}

impl<I: Iterator<Item = u8>> Words for InputWords<I> {
    const NAME: &str = "input";

    fn next(&mut self, word: &mut Vec<u8>) {
        let line = match self.ahead.pop_front() {
            Some((ahead, line)) => {
                *word = ahead;
                line
            }
            None => self.decode(word),
        };
        // An input that ends too soon does so where its last word is.
        if !word.is_empty() {
            self.line = line;
        }
    }

    /// Digits, which may follow a `+` and start with zeros.
    fn number(word: &[u8]) -> Result<i64, &'static str> {
        let digits = digits_of(word)?;
        if word[0] == b'-' {
            return Err("but it cannot be negative");
        }
        let append =
            |tens: i64, digit: &u8| tens.checked_mul(10)?.checked_add((digit - b'0').into());
        digits.iter().try_fold(0, append).ok_or("which is too large")
    }
}
