//! Reads text in the encodings that the contest formats take, and gives it as UTF-8.

use piebase::internal::contest::{Characters, END, MARK, is_blank};

/// A no-break space in a code page, which in UTF-8 is the end of letters such as `à`.
const NO_BREAK: u8 = 0xA0;

/// It never waits for a byte past the end of a line, so it suits a terminal or a pipe.
pub struct Decoder<I>(Characters<I>);

impl<I: Iterator<Item = u8>> Decoder<I> {
    pub fn new(bytes: I) -> Self {
        Self(Characters::new(bytes, i64::MAX))
    }

    /// Replaces `text` with what comes before the next ASCII character that `is_end`, or before
    /// [`END`], and returns that. Returns `None` as soon as `text` has over `limit` bytes.
    ///
    /// No-break spaces become plain ones, and a byte-order mark before a word is dropped.
    #[inline(always)]
    pub fn read_until(
        &mut self,
        is_end: impl Fn(u8) -> bool,
        limit: usize,
        text: &mut Vec<u8>,
    ) -> Option<u8> {
        text.clear();
        while text.len() <= limit {
            match self.0.next_with_code() {
                (b' ', code) if code == NO_BREAK.into() && ends_within_a_letter(text) => {
                    text.push(NO_BREAK);
                }
                (END, _) => return Some(END),
                (ascii @ ..0x80, _) if is_end(ascii) => return Some(ascii),
                (ascii @ ..0x80, _) => text.push(ascii),
                (MARK, _) if text.last().is_none_or(|&last| last.is_ascii() && is_blank(last)) => {}
                (_, code) => {
                    self.0.spell(code, |byte| text.push(byte));
                    // An end that cuts a character short is an end all the same.
                    if let Some(end) = text.pop_if(|last| last.is_ascii() && is_end(*last)) {
                        return Some(end);
                    }
                }
            }
        }
        None
    }
}

#[cold]
fn ends_within_a_letter(text: &[u8]) -> bool {
    let is_unfinished = |tail| {
        str::from_utf8(tail).is_err_and(|bad| bad.valid_up_to() == 0 && bad.error_len().is_none())
    };
    (1..=text.len().min(3)).any(|count| is_unfinished(&text[text.len() - count..]))
}
