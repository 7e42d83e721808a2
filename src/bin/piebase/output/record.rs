//! Lines of numbers, for the commands that print millions.

use crate::base::text::words;
use crate::solve::Value;
use piebase::chomp::Move;
use piebase::internal::message::print_number;

/// `row1,row2,…`
pub fn row_names(rows: u16) -> String {
    words::join((1..=rows).map(|row| format!("row{row}")), ",")
}

/// A line that is being put together. Its room serves for the next.
pub struct Record {
    bytes: Vec<u8>,
    separator: u8,
}

impl Record {
    /// With commas between its numbers, or else spaces.
    pub fn new(has_commas: bool) -> Self {
        Self { bytes: Vec::new(), separator: if has_commas { b',' } else { b' ' } }
    }

    pub fn start(&mut self) -> &mut Self {
        self.bytes.clear();
        self
    }

    /// Adds numbers, each with a separator after it.
    #[inline]
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = u16>) -> &mut Self {
        for number in numbers {
            let digit = |number: u16| b'0' + number as u8;
            match number {
                ..10 => self.bytes.extend([digit(number), self.separator]),
                10..100 => {
                    self.bytes.extend([digit(number / 10), digit(number % 10), self.separator])
                }
                _ => {
                    print_number(number.into(), &mut |byte| self.bytes.push(byte));
                    self.bytes.push(self.separator);
                }
            }
        }
        self
    }

    /// Adds one number so many times.
    pub fn run(&mut self, number: u16, count: u16) -> &mut Self {
        let start = self.bytes.len();
        let size = (self.numbers([number]).bytes.len() - start) * usize::from(count);
        while self.bytes.len() < start + size {
            self.bytes.extend_from_within(start..);
        }
        self.bytes.truncate(start + size);
        self
    }

    /// Adds `K i1 j1 …`.
    #[inline]
    pub fn moves(&mut self, moves: &[Move]) -> &mut Self {
        self.numbers([moves.len() as u16])
            .numbers(moves.iter().flat_map(|cell| [cell.row, cell.column]))
    }

    /// Adds the JSON fields of a position that has these winning moves. The record needs commas.
    pub fn json_answer(&mut self, position: &[u16], moves: &[Move]) -> &mut Self {
        let outcome = if moves.is_empty() && !position.is_empty() { "loss" } else { "win" };
        self.text(r#""position":["#).numbers(position.iter().copied()).close("],");
        self.text(r#""outcome":""#).text(outcome).text(r#"","moves":["#);
        for cell in moves {
            self.text("[").numbers([cell.row, cell.column]).close("],");
        }
        self.close("],")
    }

    /// Adds the JSON fields of a value.
    pub fn json_value(&mut self, Value { grundy, length }: Value) -> &mut Self {
        self.text(r#""grundy":"#).numbers(grundy).text(if grundy.is_some() { "" } else { "null," });
        self.text(r#""length":"#).numbers([length])
    }

    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bytes.extend_from_slice(text.as_bytes());
        self
    }

    /// Adds some text in place of the last separator.
    #[inline]
    pub fn close(&mut self, text: &str) -> &mut Self {
        self.bytes.pop_if(|last| *last == self.separator);
        self.text(text)
    }

    #[inline]
    pub fn end(&mut self) -> &[u8] {
        &self.close("\n").bytes
    }
}
