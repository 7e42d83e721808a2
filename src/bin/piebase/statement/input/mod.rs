//! Reads an input one case at a time, and holds each against the statement's limits.

pub mod last;
mod position;
mod words;

use super::scanner::{Misfit, Scanner};
use super::{Axis, Case, InputField, MOST_CASES, Part, Piece, Statement};
use crate::base::text::words::count;
use crate::base::{Error, Result};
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
    /// What ends a position that gives its own size.
    enders: Vec<char>,
}

impl<'a, I: Iterator<Item = u8>> Reader<'a, I> {
    pub fn new(statement: &'a Statement, bytes: I) -> Self {
        let scanner = Scanner::new(InputWords::new(bytes, statement));
        let (case, lengths) = Default::default();
        Self {
            statement,
            scanner,
            promised: None,
            begun: 0,
            case,
            lengths,
            enders: statement.enders(),
        }
    }

    /// A grid that gives its own size is held in memory while it is measured. This limits that.
    #[must_use]
    pub fn with_room(mut self, bytes: u64) -> Self {
        self.scanner.words.room = bytes as usize;
        self
    }

    /// The next case, or `None` once the input has ended as it should.
    pub fn next(&mut self) -> Result<Option<&Case>> {
        if self.begun == 0 {
            self.read(&self.statement.first.pieces)
                .map_err(|it| self.error(it, "before case 1"))?;
        }
        if !self.has_another_case() {
            return self.finish().map(|()| None);
        }
        match self.read_case() {
            Ok(()) if self.begun <= self.statement.most_cases => Ok(Some(&self.case)),
            Ok(()) => Err(self.error(self.too_many(), format_args!("case {}", self.begun))),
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
            None if statement.last.is_given() => !words.come_next(statement.last.plain()),
            None => self.begun == 0 || self.scanner.has_more(),
        }
    }

    fn finish(&mut self) -> Result {
        let Err(misfit) = self.read_end() else { return Ok(()) };
        let error = self.error(misfit, format_args!("after case {}", self.begun));
        // The likeliest cause is a statement that lacks `cases`.
        if self.promised.is_none() && self.begun == 1 && self.read_case().is_ok() {
            return Err(self.error(self.too_many(), "case 2"));
        }
        Err(error)
    }

    fn too_many(&self) -> Misfit {
        let most = count(self.statement.most_cases.into(), "case");
        Misfit::of_field(format_args!(
            "there are too many cases: the statement allows {most}; `cases` sets that, and is 1 \
             if absent"
        ))
    }

    fn read_end(&mut self) -> Reading {
        self.read(&self.statement.last.pieces)?;
        match self.scanner.extra() {
            Some(extra) => misfit!("the input should end, but goes on with {extra}"),
            None => Ok(()),
        }
    }

    fn read_case(&mut self) -> Reading {
        self.begin_case()?;
        self.read(&self.statement.case.pieces)?;
        self.settle_rows()
    }

    fn begin_case(&mut self) -> Reading {
        self.begun += 1;
        (self.case.number, self.case.sides) = (self.begun, self.statement.largest);
        if self.begun > 1 { self.read(&self.statement.between.pieces) } else { Ok(()) }
    }

    fn read(&mut self, pieces: &[Piece<InputField>]) -> Reading {
        for piece in pieces {
            let ends_word = piece.ends_word();
            match piece.part {
                Part::Plain(ref plain) => self.scanner.plain(plain, ends_word)?,
                Part::Field(InputField::Cases) => self.read_count(ends_word)?,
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

    fn read_count(&mut self, ends_word: bool) -> Reading {
        let least = (!self.statement.has_many_cases()).into();
        let promised = self.number("the number of cases", least..=MOST_CASES, ends_word)?;
        self.promised = Some(promised);
        if promised > self.statement.most_cases { Err(self.too_many()) } else { Ok(()) }
    }

    fn read_side(&mut self, axis: Axis, ends_word: bool) -> Reading {
        let side = self.number(axis.of(("M", "N")), self.statement.sides(axis), ends_word)? as u16;
        *axis.of((&mut self.case.sides.0, &mut self.case.sides.1)) = side;
        Ok(())
    }
}
