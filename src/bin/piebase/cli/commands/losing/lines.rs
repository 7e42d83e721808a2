//! Prints positions, and breaks if it cannot.

use crate::base::{Error, Output};
use crate::output::record::{self, Record};
use std::ops::ControlFlow;

pub struct Lines<'a> {
    out: &'a mut Output,
    record: Record,
    /// What CSV fills each line up to. The first line takes the header with it.
    csv_rows: Option<u16>,
    header: String,
    pub failure: Option<Error>,
}

impl<'a> Lines<'a> {
    pub fn new(rows: u16, is_csv: bool, out: &'a mut Output) -> Self {
        let header = if is_csv { record::row_names(rows) + "\n" } else { String::new() };
        Self {
            out,
            record: Record::new(is_csv),
            csv_rows: is_csv.then_some(rows),
            header,
            failure: None,
        }
    }

    pub fn print(&mut self, rows: &[u16]) -> ControlFlow<()> {
        self.record.start().text(&std::mem::take(&mut self.header));
        // A position that is far higher than wide has long runs of equal rows.
        let mut rest = rows;
        while rest.first().is_some_and(|&length| rest.len() > 4 * usize::from(length)) {
            let count = rest.partition_point(|&length| length == rest[0]);
            self.record.run(rest[0], count as u16);
            rest = &rest[count..];
        }
        let zeros = self.csv_rows.map_or(0, |all| all - rows.len() as u16);
        self.failure =
            self.out.write(self.record.numbers(rest.iter().copied()).run(0, zeros).end()).err();
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
