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

use super::Reader;
use crate::statement::Statement;

pub fn could_start_cases(statement: &Statement) -> bool {
    // `last` is tried before the first case, and before the `between` of each later one.
    fits_cases(statement, true) || statement.has_many_cases() && fits_cases(statement, false)
}

/// Whether all the words of `last` fit cases, from the input's first on or from a later one.
fn fits_cases(statement: &Statement, mut is_first: bool) -> bool {
    let words: Vec<&str> = statement.last.plain().collect();
    let mut reader = Reader::new(statement, words.join(" ").into_bytes().into_iter());
    loop {
        // Each is read as case 1 or 2, so that the limit on cases never makes a misfit.
        reader.begun = u32::from(!is_first);
        let is_whole_case = reader.read_case().is_ok();
        // We count cases from 1, so a `{number}` of 0 is free to mean the end.
        if reader.case.number == 0 {
            return false;
        } else if !is_whole_case {
            return reader.scanner.has_run_out;
        } else if reader.scanner.words.peek(0).is_empty() {
            return true;
        }
        is_first = !statement.has_many_cases();
    }
}
