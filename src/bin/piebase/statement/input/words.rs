//! The words of an input, as a person may have typed or saved it.

use crate::base::text::decoder::Decoder;
use crate::base::text::rows;
use crate::statement::Statement;
use crate::statement::scanner::{LINE_END, Words, digits_of};
use piebase::internal::contest::{CTRL_Z, END, is_blank};

/// The most bytes in a word. The longest line of a grid has about half as many.
const LIMIT: usize = 512 << 10;

/// What comes right after a word, which may be empty.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    /// A space or a comma, which may stand within one number.
    Narrow = b' ' as isize,
    Blank = b'\t' as isize,
    LineEnd = b'\n' as isize,
    End,
}

pub struct InputWords<I> {
    decoder: Decoder<I>,
    /// By an ASCII character, whether it parts words.
    blanks: [bool; 128],
    /// The last of those that was decoded.
    blank: u8,
    is_past_ctrl_z: bool,
    /// Words that were looked at, each with the character of its gap after it.
    ahead: Vec<u8>,
    /// The most bytes that may wait there.
    pub room: usize,
    /// How much of that has been taken since.
    taken: usize,
    /// Whether the last word taken could go on with a group of digits, and whether it is such a
    /// group itself, as `1` and `000` are in `1,000`.
    is_thousands: bool,
    is_group: bool,
    /// The line of the last word taken, and that of what follows its gap.
    pub line: u64,
    next_line: u64,
}

impl<I: Iterator<Item = u8>> InputWords<I> {
    /// Commas and semicolons are blanks, unless the statement has a use for them.
    pub fn new(bytes: I, statement: &Statement) -> Self {
        let is_used = |character: u8| statement.inputs().iter().any(|it| it.uses(character.into()));
        Self {
            decoder: Decoder::new(bytes),
            blanks: std::array::from_fn(|code| is_blank(code as u8) && !is_used(code as u8)),
            blank: b' ',
            is_past_ctrl_z: false,
            ahead: Vec::new(),
            room: usize::MAX,
            taken: 0,
            is_thousands: false,
            is_group: false,
            line: 1,
            next_line: 1,
        }
    }

    /// Whether these words come next, on any lines.
    pub fn come_next<'a>(&mut self, words: impl Iterator<Item = &'a str>) -> bool {
        let mut words = words.peekable();
        self.look_ahead(|found| {
            let fits = found == LINE_END || words.next_if(|it| it.as_bytes() == found).is_some();
            fits && words.peek().is_some()
        });
        words.peek().is_none()
    }

    /// Whether no words are left but some first ones of these.
    pub fn end_within(&mut self, words: &[&str]) -> bool {
        let (mut words, mut fits) = (words.iter(), true);
        self.look_ahead(|found| {
            fits = found == LINE_END || words.next().is_some_and(|it| it.as_bytes() == found);
            fits
        });
        fits
    }

    /// Whether the last look ahead may have stopped for want of room.
    pub fn is_full(&self) -> bool {
        self.ahead.len() > self.room
    }

    /// Reads up to the next blank. Inlining this and `next` saves `batch --statement` 9% of its
    /// instructions.
    #[inline(always)]
    fn decode(&mut self, word: &mut Vec<u8>) -> Gap {
        let is_end = |ascii: u8| self.blanks[usize::from(ascii) % 128];
        let end = self.decoder.read_until(is_end, LIMIT, word);
        // A word that is cut short, or that follows the end of a DOS file, fits nothing.
        if !word.is_empty() && (end.is_none() || self.is_past_ctrl_z) {
            word.insert(0, CTRL_Z);
        }
        let before = std::mem::replace(&mut self.blank, end.unwrap_or(b' '));
        self.is_past_ctrl_z |= self.blank == CTRL_Z;
        match self.blank {
            END => Gap::End,
            b'\n' if before == b'\r' && word.is_empty() => Gap::Blank,
            b'\r' | b'\n' => Gap::LineEnd,
            b' ' | b',' => Gap::Narrow,
            _ => Gap::Blank,
        }
    }

    /// The word that starts so far into `ahead`, if one does.
    fn word_ahead(&self, start: usize) -> Option<(&[u8], Gap)> {
        let rest = &self.ahead[start..];
        let length = rest.iter().position(|byte| b" \t\n".contains(byte))?;
        let gaps = [Gap::Narrow, Gap::Blank, Gap::LineEnd];
        Some((&rest[..length], gaps.into_iter().find(|&gap| gap as u8 == rest[length])?))
    }
}

impl<I: Iterator<Item = u8>> Words for InputWords<I> {
    const NAME: &str = "input";

    #[inline(always)]
    fn next(&mut self, word: &mut Vec<u8>) {
        loop {
            let gap = match self.word_ahead(self.taken) {
                Some((ahead, gap)) => {
                    ahead.clone_into(word);
                    self.taken += word.len() + 1;
                    gap
                }
                None => self.decode(word),
            };
            self.is_group = self.is_thousands && rows::is_group(word);
            self.is_thousands = gap == Gap::Narrow && rows::is_thousands(word);
            // An input that ends too soon does so where its last word is.
            if !word.is_empty() {
                self.line = self.next_line;
            }
            self.next_line += u64::from(gap == Gap::LineEnd);
            if !word.is_empty() || gap == Gap::End {
                return;
            }
        }
    }

    fn look_ahead(&mut self, mut goes_on: impl FnMut(&[u8]) -> bool) {
        self.ahead.drain(..std::mem::take(&mut self.taken));
        let (mut start, mut decoded) = (0, Vec::new());
        let mut is_wanted = self.next_line == self.line || goes_on(LINE_END);
        while is_wanted && start <= self.room {
            let Some((word, gap)) = self.word_ahead(start) else {
                let gap = self.decode(&mut decoded);
                if gap == Gap::End && decoded.is_empty() {
                    return;
                }
                self.ahead.extend(&decoded);
                self.ahead.push(if gap == Gap::End { Gap::Blank } else { gap } as u8);
                continue;
            };
            start += word.len() + 1;
            is_wanted =
                (word.is_empty() || goes_on(word)) && (gap != Gap::LineEnd || goes_on(LINE_END));
        }
    }

    /// Digits, which may follow a `+` and start with zeros.
    fn number(&self, word: &[u8]) -> Result<i64, &'static str> {
        let digits = digits_of(word)?;
        if word[0] == b'-' {
            return Err("but it cannot be negative");
        } else if self.is_group {
            return Err("which may be a part of the number before it; write no digit groups");
        }
        let append =
            |tens: i64, digit: &u8| tens.checked_mul(10)?.checked_add((digit - b'0').into());
        digits.iter().try_fold(0, append).ok_or("which is too large")
    }
}
