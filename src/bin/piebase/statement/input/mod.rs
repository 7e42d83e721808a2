//! Reads an input one case at a time, and holds each against the statement's limits.

pub mod last;
mod position;
mod words;

use super::scanner::{Misfit, Scanner};
use super::{Axis, Case, InputField, InputText, MOST_CASES, Part, Statement};
use crate::cli::text::words::count;
use crate::cli::{Error, Result};
use std::{fmt::Display, ops::RangeInclusive};
use words::InputWords;

/// Returns a misfit with this formatted reason.
macro_rules! misfit {
    ($($reason:tt)*) => {
        return Err($crate::statement::scanner::Misfit::of_field(format_args!($($reason)*)))
    };
}
use misfit;

type Reading<T = ()> = std::result::Result<T, Misfit>;

/// It reads no further than the case that it gives.
pub struct Reader<'a, I> {
    statement: &'a Statement,
    scanner: Scanner<InputWords<I>>,
    /// What `{cases}` said.
    promised: Option<u32>,
    /// The cases begun.
    begun: u32,
    case: Case,
    /// The case's rows or columns, as the statement has it.
    lengths: Vec<u16>,
}

impl<'a, I: Iterator<Item = u8>> Reader<'a, I> {
    pub fn new(statement: &'a Statement, bytes: I) -> Self {
        let scanner = Scanner::new(InputWords::new(bytes, statement));
        let (case, lengths) = Default::default();
        Self { statement, scanner, promised: None, begun: 0, case, lengths }
    }

    /// The next case, or `None` once the input has ended as it should.
    pub fn next(&mut self) -> Result<Option<&Case>> {
        if self.begun == 0 {
            self.read(&self.statement.first).map_err(|it| self.error(it, "before case 1"))?;
        }
        if !self.has_another_case() {
            let after = format!("after case {}", self.begun);
            return self.read_end().map(|()| None).map_err(|it| self.error(it, after));
        }
        match self.read_case() {
            Ok(()) => Ok(Some(&self.case)),
            Err(misfit) => Err(self.error(misfit, format_args!("case {}", self.begun))),
        }
    }

    fn error(&self, misfit: Misfit, case: impl Display) -> Error {
        Error::Said(format!("{} (line {}, {case})", misfit.reason, self.scanner.words.line))
    }

    fn has_another_case(&mut self) -> bool {
        let (statement, words) = (self.statement, &mut self.scanner.words);
        match self.promised {
            Some(promised) => self.begun < promised,
            None if !statement.has_many_cases() => self.begun == 0,
            None if statement.last.is_given() => {
                let mut last = statement.last.plain().enumerate();
                !last.all(|(index, word)| words.peek(index) == word.as_bytes())
            }
            None => self.begun == 0 || !words.peek(0).is_empty(),
        }
    }

    fn read_end(&mut self) -> Reading {
        self.read(&self.statement.last)?;
        match self.scanner.extra() {
            Some(extra) => misfit!("the input should end, but goes on with {extra}"),
            None => Ok(()),
        }
    }

    fn read_case(&mut self) -> Reading {
        let statement = self.statement;
        self.begun += 1;
        (self.case.number, self.case.sides) = (self.begun, statement.largest);
        if self.begun > 1 {
            self.read(&statement.between)?;
        }
        self.read(&statement.case)?;
        if self.begun > statement.most_cases {
            misfit!("the statement allows {}", count(statement.most_cases.into(), "case"));
        }
        self.settle_rows()
    }

    fn read(&mut self, text: &InputText) -> Reading {
        for piece in &text.pieces {
            let ends_word = piece.ends_word();
            match piece.part {
                Part::Plain(ref plain) => self.scanner.plain(plain, ends_word)?,
                Part::Field(InputField::Cases) => {
                    let allowed =
                        (!self.statement.has_many_cases()).into()..=self.statement.most_cases;
                    self.promised = Some(self.number("the number of cases", allowed, ends_word)?);
                }
                Part::Field(InputField::Number) => {
                    self.case.number =
                        self.number("the case's number", 0..=MOST_CASES, ends_word)?;
                }
                Part::Field(InputField::Side(axis)) => self.read_side(axis, ends_word)?,
                Part::Field(InputField::Position(listing)) => {
                    self.read_lengths(listing, ends_word)?
                }
            }
        }
        Ok(())
    }

    fn number(
        &mut self,
        name: &str,
        allowed: RangeInclusive<u32>,
        ends_word: bool,
    ) -> Reading<u32> {
        let (least, most) = allowed.into_inner();
        match self.scanner.number(name, ends_word)? {
            number if number > most.into() => {
                misfit!("{name} is {number}, over the limit of {most}")
            }
            number if number < least.into() => {
                misfit!("{name} is {number}; it must be {least} to {most}")
            }
            number => Ok(number as u32),
        }
    }

    fn read_side(&mut self, axis: Axis, ends_word: bool) -> Reading {
        let side = self.number(axis.of(("M", "N")), self.statement.sides(axis), ends_word)? as u16;
        *axis.of((&mut self.case.sides.0, &mut self.case.sides.1)) = side;
        Ok(())
    }
}
