//! Finds out whether `last` can be told from a case.
//!
//! A reader tries `last` before each case, so no cases that we write may start with its words. To
//! see if some do, read those words as cases. With `case {m} {n}`:
//!
//! | `last` | read as cases | so it is |
//! | --- | --- | --- |
//! | `0 0` | a misfit: M cannot be 0 | safe |
//! | `1 1 END` | a case, and then a misfit | safe |
//! | `1 1` | a case | refused |
//! | `1 1 2` | a case, and the start of another | refused |
//!
//! A position that gives its own size may end after any word, so there its first letter must tell.
//! With `case {rows unsized}`, `END` is safe and `7 END` is refused.

use super::Reader;
use crate::statement::{Listing, Size, Statement};

pub fn could_start_cases(statement: &Statement) -> bool {
    // `last` is tried before the first case, and before the `between` of each later one.
    fits_cases(statement, 0) || statement.has_many_cases() && fits_cases(statement, 1)
}

/// Whether the words of `last` could be what we write next, after so many cases.
fn fits_cases(statement: &Statement, cases_before: u32) -> bool {
    let words: Vec<&str> = statement.last.plain().collect();
    let mut reader = Reader::new(statement, words.join(" ").into_bytes().into_iter());
    reader.begun = cases_before;
    if let Some((index, listing)) = statement.case.position().filter(|it| it.1.size != Size::Board)
    {
        let before = &statement.case.pieces[..index];
        let fit = reader.begin_case().and_then(|()| reader.read(before)).is_ok();
        return reader.has_our_number()
            && (fit && reader.starts(listing) || reader.scanner.has_run_out);
    }
    // Each round takes a case off the words. If they run out within one, they are the start of it.
    while reader.read_case().is_ok() && reader.has_our_number() {
        // What is left may be the start of the real `last`, which follows the cases.
        if reader.scanner.words.end_within(&words) {
            return true;
        }
        // With one case to an input, none has `between` before it.
        reader.begun = statement.has_many_cases().into();
    }
    reader.has_our_number() && reader.scanner.has_run_out
}

impl<I: Iterator<Item = u8>> Reader<'_, I> {
    /// We count cases from 1, so a `{number}` of 0 is free to mean the end.
    fn has_our_number(&self) -> bool {
        self.case.number > 0
    }

    /// Whether the next letter could be the first of such a position.
    fn starts(&mut self, listing: Listing) -> bool {
        let mut letters = listing.letters();
        // Only the empty board has nothing in its first row or column.
        if listing.grid().is_none() && !listing.is_reversed && !self.statement.empty.is_given() {
            letters.retain(|&letter| letter != '0');
        }
        self.scanner.letter(&letters, "", false).is_ok()
    }
}
