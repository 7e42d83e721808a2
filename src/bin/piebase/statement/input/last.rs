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
//! A position that gives its own size may end after any word, so there the first letter must tell.

use super::Reader;
use crate::statement::{Listing, Size, Statement};

pub fn could_start_cases(statement: &Statement) -> bool {
    // `last` is tried before the first case, and before the `between` of each later one.
    fits_cases(statement, true) || statement.has_many_cases() && fits_cases(statement, false)
}

/// Whether all the words of `last` fit cases, from the input's first on or from a later one.
fn fits_cases(statement: &Statement, is_first: bool) -> bool {
    let words: Vec<&str> = statement.last.plain().collect();
    let mut reader = Reader::new(statement, words.join(" ").into_bytes().into_iter());
    reader.begun = u32::from(!is_first);
    let open = statement.case.position().filter(|(_, listing)| listing.size != Size::Board);
    loop {
        let is_whole_case = match open {
            Some((index, _)) => reader.read_up_to(index),
            None => reader.read_case().is_ok(),
        };
        // We count cases from 1, so a `{number}` of 0 is free to mean the end.
        if reader.case.number == 0 {
            return false;
        } else if !is_whole_case {
            return reader.scanner.has_run_out;
        } else if let Some((_, listing)) = open {
            return reader.could_go_on_with(listing);
        } else if reader.scanner.words.end_within(&words) {
            // After a case may come `last` itself.
            return true;
        }
        // With one case to an input, none has `between` before it.
        reader.begun = statement.has_many_cases().into();
    }
}

impl<I: Iterator<Item = u8>> Reader<'_, I> {
    /// Whether the words fit a case up to this one of its pieces.
    fn read_up_to(&mut self, index: usize) -> bool {
        self.begin_case().and_then(|()| self.read(&self.statement.case.pieces[..index])).is_ok()
    }

    fn could_go_on_with(&mut self, listing: Listing) -> bool {
        let mut letters = listing.letters();
        // Only the empty board has nothing in its first row or column.
        if listing.grid().is_none() && !listing.is_reversed && !self.statement.empty.is_given() {
            letters.retain(|&letter| letter != '0');
        }
        self.scanner.letter(&letters, "", false).is_ok() || self.scanner.has_run_out
    }
}
