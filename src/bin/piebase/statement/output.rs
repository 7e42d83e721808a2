//! The words of a solution's output, as testlib reads them.

use super::Numbering;
use super::scanner::{LINE_END, Scanner, Words, digits_of};
use piebase::chomp::Move;
use std::{fmt::Display, marker::PhantomData, str::FromStr};

/// What is wrong with an output.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    /// Whether it is in the problem's format, and so a wrong answer.
    pub is_readable: bool,
    pub reason: String,
    /// Which of the input's cases it is in, from 0.
    pub case: Option<usize>,
    /// A legal move that it gives as winning, but that is not, and how it numbers that.
    pub losing_move: Option<(Move, Numbering)>,
}

impl Fault {
    pub fn wrong(reason: String) -> Self {
        Self { is_readable: true, reason, case: None, losing_move: None }
    }

    pub fn unreadable(reason: String) -> Self {
        Self { is_readable: false, ..Self::wrong(reason) }
    }
}

/// Its numbers must fit `T`.
#[derive(Clone, Copy)]
pub struct OutputWords<'a, T = i32> {
    rest: &'a [u8],
    numbers: PhantomData<T>,
}

impl<'a, T: FromStr + Display + Into<i64>> OutputWords<'a, T> {
    pub(super) fn new(output: &'a [u8]) -> Self {
        let rest = output.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(output);
        Self { rest, numbers: PhantomData }
    }

    /// Judges an output that should be one number, which messages call `name`.
    pub fn judge_number(
        output: &'a [u8],
        name: &str,
        assess: impl FnOnce(i64) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut scanner = Scanner::new(Self::new(output));
        assess(scanner.number(name, true).map_err(|misfit| Fault::unreadable(misfit.reason))?)?;
        Self::finish(&mut scanner)
    }

    /// For an answer that is right so far. A wrong one is wrong whatever follows it.
    pub(super) fn finish(scanner: &mut Scanner<Self>) -> Result<(), Fault> {
        match scanner.extra() {
            Some(extra) => {
                Err(Fault::unreadable(format!("extra output after the answer: {extra}")))
            }
            None => Ok(()),
        }
    }

    /// Whether no word is left on this line.
    pub(super) fn is_at_line_end(&self) -> bool {
        self.rest.iter().find(|byte| !b" \t\r".contains(byte)).is_none_or(|&byte| byte == b'\n')
    }

    /// The line that has the last word before `end`, from here on, and how many with words precede it.
    pub(super) fn line_before(&self, end: &Self) -> Option<(usize, &'a [u8])> {
        let read = &self.rest[..self.rest.len() - end.rest.len()];
        let index = filled_lines(read).count().checked_sub(1)?;
        Some((index, filled_lines(self.rest).nth(index)?))
    }

    /// The bytes from the next word on.
    pub(super) fn unread(&self) -> &'a [u8] {
        &self.rest[self.rest.iter().take_while(|byte| is_blank(byte)).count()..]
    }
}

impl<T: FromStr + Display + Into<i64>> Words for OutputWords<'_, T> {
    const NAME: &'static str = "output";

    fn next(&mut self, word: &mut Vec<u8>) {
        let unread = self.unread();
        let (next, rest) =
            unread.split_at(unread.iter().take_while(|byte| !is_blank(byte)).count());
        next.clone_into(word);
        self.rest = rest;
    }

    fn look_ahead(&mut self, mut goes_on: impl FnMut(&[u8]) -> bool) {
        let runs = self.rest.chunk_by(|a, b| !is_blank(a) && !is_blank(b));
        runs.filter(|&run| run == LINE_END || !is_blank(&run[0])).all(&mut goes_on);
    }

    /// It must be written as it would be printed: no `+5`, `05` or `-0`.
    fn number(&self, word: &[u8]) -> Result<i64, &'static str> {
        let digits = digits_of(word)?;
        match str::from_utf8(word).ok().and_then(|word| word.parse::<T>().ok()) {
            None => Err("which is out of range"),
            Some(_) if word[0] == b'+' || digits[0] == b'0' && word.len() > 1 => {
                Err("with a needless sign or zero")
            }
            Some(number) => Ok(number.into()),
        }
    }
}

/// Those that have a word, without the blanks around.
pub(super) fn filled_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

fn is_blank(byte: &u8) -> bool {
    b" \t\r\n".contains(byte)
}
