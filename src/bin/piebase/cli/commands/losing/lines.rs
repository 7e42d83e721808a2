//! Prints positions, and breaks if it cannot.

use crate::base::{Error, Output};
use crate::output::record::{self, Record};
use std::ops::ControlFlow;

pub struct Lines<'a> {
    pub out: &'a mut Output,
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
        self.record.start().text(&std::mem::take(&mut self.header)).numbers(rows.iter().copied());
        self.end_line(rows.len() as u16)
    }

    /// Each column that is higher than the next ends a run of equal rows.
    pub fn print_columns(&mut self, columns: &[u16]) -> ControlFlow<()> {
        self.record.start().text(&std::mem::take(&mut self.header));
        let mut rows = 0;
        for (length, &height) in (1..=columns.len() as u16).zip(columns).rev() {
            self.record.run(length, height - rows);
            rows = height;
        }
        self.end_line(rows)
    }

    fn end_line(&mut self, rows: u16) -> ControlFlow<()> {
        let zeros = self.csv_rows.map_or(0, |all| all - rows);
        self.failure = self.out.write(self.record.run(0, zeros).end()).err();
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
