//! Matches the pieces of a text against words.
//!
//! A piece may end within a word. Against `({row},{column})`, the word `(3,12)` is taken in five
//! steps: `(`, `3`, `,`, `12` and `)`. Only the last of them is told that it ends the word.

use crate::base::text::words;
use std::fmt::Display;

/// Stands for a line end among words.
pub const LINE_END: &[u8] = b"\n";

/// An input or an output, each with its own idea of a blank and of a number.
pub trait Words {
    /// Replaces `word` with the next one, which is empty at the end.
    fn next(&mut self, word: &mut Vec<u8>);

    /// Shows each word and [`LINE_END`] that comes, as long as it `goes_on`, and takes none.
    fn look_ahead(&mut self, goes_on: impl FnMut(&[u8]) -> bool);

    /// What messages call it.
    const NAME: &str;

    /// A word's value, or what is wrong with it.
    fn number(&self, word: &[u8]) -> Result<i64, &'static str>;
}

/// Why the words do not fit a text.
#[derive(Debug)]
pub struct Misfit {
    pub reason: String,
    pub cause: Cause,
}

/// In the order of how much a message tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// The words are not the text's own.
    Plain,
    /// A field has no value that it can have.
    Field,
}

impl Misfit {
    #[cold]
    pub fn of_field(reason: impl Display) -> Self {
        Self { reason: reason.to_string(), cause: Cause::Field }
    }
}

pub struct Scanner<W> {
    pub words: W,
    word: Vec<u8>,
    /// How much of `word` has been taken, or `None` between words.
    taken: Option<usize>,
    /// Whether a piece has found no word left.
    pub has_run_out: bool,
}

impl<W: Words> Scanner<W> {
    pub fn new(words: W) -> Self {
        Self { words, word: Vec::new(), taken: None, has_run_out: false }
    }

    pub fn plain(&mut self, plain: &str, ends_word: bool) -> Result<(), Misfit> {
        let misfit = |reason: String| Misfit { reason, cause: Cause::Plain };
        let rest = self.rest(format_args!("`{plain}`")).map_err(|ended| misfit(ended.reason))?;
        if !rest.starts_with(plain.as_bytes()) || ends_word && rest.len() > plain.len() {
            return Err(misfit(format!("{} stands where `{plain}` should", quote(rest))));
        }
        self.take(plain.len(), ends_word);
        Ok(())
    }

    /// A comma, with or without blanks on either side.
    pub fn comma(&mut self) -> Result<(), Misfit> {
        self.taken = self.taken.filter(|&taken| taken < self.word.len());
        self.plain(",", false)?;
        self.taken = self.taken.filter(|&taken| taken < self.word.len());
        Ok(())
    }

    /// A number, which messages call `name`.
    #[inline(always)]
    pub fn number(&mut self, name: impl Display, ends_word: bool) -> Result<i64, Misfit> {
        self.rest(&name)?;
        let rest = &self.word[self.taken.unwrap_or(0)..];
        let length = if ends_word { rest.len() } else { length_of_number(rest) };
        let number = self.words.number(&rest[..length]).map_err(|flaw| {
            Misfit::of_field(match if length == 0 { rest } else { &rest[..length] } {
                [] => format!("{name} should follow {} with no blank between", quote(&self.word)),
                shown => format!("{name} is {}, {flaw}", quote(shown)),
            })
        })?;
        self.take(length, ends_word);
        Ok(number)
    }

    /// One of some characters, which is a part of what messages call `name`.
    pub fn letter(
        &mut self,
        choices: &[char],
        name: impl Display,
        ends_word: bool,
    ) -> Result<char, Misfit> {
        let rest = self.rest(&name)?;
        let fits = |choice: &&char| rest.starts_with(choice.encode_utf8(&mut [0; 4]).as_bytes());
        let flaw = match choices.iter().find(fits) {
            None if rest.is_empty() => "is too short".into(),
            None => match choices {
                [first, _, _, .., last] => format!("has a character outside `{first}` to `{last}`"),
                _ => format!("has a character that is not one of `{}`", String::from_iter(choices)),
            },
            Some(letter) if ends_word && rest.len() > letter.len_utf8() => "is too long".into(),
            Some(&letter) => {
                self.take(letter.len_utf8(), ends_word);
                return Ok(letter);
            }
        };
        Err(Misfit::of_field(format_args!("{name} {flaw}: {}", quote(&self.word))))
    }

    /// Where a text ends its word with a field that has turned out to be empty.
    pub fn end_word(&mut self) -> Result<(), Misfit> {
        match self.taken.take().map(|taken| &self.word[taken..]) {
            None | Some([]) => Ok(()),
            Some(rest) => Err(Misfit::of_field(format_args!("{} is no position", quote(rest)))),
        }
    }

    /// As [`Words::look_ahead`], from what is left of this word on.
    pub fn look_ahead(&mut self, mut goes_on: impl FnMut(&[u8]) -> bool) {
        if self.taken.is_none_or(|taken| goes_on(&self.word[taken..])) {
            self.words.look_ahead(goes_on);
        }
    }

    pub fn has_more(&mut self) -> bool {
        self.rest("").is_ok()
    }

    /// The next word, as a message quotes it, if there is one.
    pub fn extra(&mut self) -> Option<String> {
        self.rest("").ok().map(quote)
    }

    /// What is left of this word, or between words all of the next.
    #[inline(always)]
    fn rest(&mut self, wanted: impl Display) -> Result<&[u8], Misfit> {
        if self.taken.is_none() {
            self.words.next(&mut self.word);
            self.has_run_out = self.word.is_empty();
        }
        if self.has_run_out {
            return Err(Misfit::of_field(format_args!("the {} ends before {wanted}", W::NAME)));
        }
        Ok(&self.word[*self.taken.get_or_insert(0)..])
    }

    #[inline]
    fn take(&mut self, bytes: usize, ends_word: bool) {
        self.taken = self.taken.filter(|_| !ends_word).map(|taken| taken + bytes);
    }
}

/// The digits of a word that has nothing else but a sign.
#[inline]
pub fn digits_of(word: &[u8]) -> Result<&[u8], &'static str> {
    let digits = if let [b'+' | b'-', digits @ ..] = word { digits } else { word };
    let is_whole = !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
    if is_whole { Ok(digits) } else { Err("not a whole number") }
}

/// Of the sign and the digits at the start of some text.
pub fn length_of_number(text: &[u8]) -> usize {
    let sign = usize::from(matches!(text, [b'+' | b'-', ..]));
    sign + text[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count()
}

fn quote(word: &[u8]) -> String {
    match word {
        [] => "a blank".into(),
        _ => format!("`{}`", words::excerpt(&String::from_utf8_lossy(word), 30)),
    }
}
