//! Reads a statement's file, and sets its limits.

use super::{Axis, Field, KeyText, MOST_CASES, Statement, rules};
use crate::cli::text::lines::Lines;
use crate::cli::text::{bounded, words};
use crate::cli::{Error, Result, fail, help, parse};
use piebase::chomp::Board;
use std::{fs::File, ops::RangeInclusive, path::Path};

/// The most bytes in the file.
const LIMIT: u64 = 64 << 10;

const POISONED_PIE: &str = include_str!("../../../../data/statements/poisoned-pie.statement");

const KEYS: [&str; 11] =
    ["board", "least", "cases", "first", "case", "between", "last", "win", "each", "loss", "empty"];

impl Statement {
    /// `board` replaces the file's limits.
    pub fn load(path: &Path, board: Option<Board>) -> Result<Self> {
        let read = File::open(path).and_then(|file| bounded::read(file, LIMIT));
        let bytes = read.map_err(Error::cannot("read", path))?;
        if bytes.len() as u64 > LIMIT {
            fail!("{} is over 64 KiB, the most for a statement", path.display());
        }
        Self::parse(&bytes, board).map_err(|error| error.at(path.display()))
    }

    /// What every command follows unless it is given another.
    pub fn poisoned_pie(board: Option<Board>) -> Self {
        Self::parse(POISONED_PIE.as_bytes(), board).expect("its form suits any board")
    }

    pub(super) fn parse(bytes: &[u8], board: Option<Board>) -> Result<Self> {
        let (mut keys, mut lines, mut number) =
            (Keys::default(), Lines::new(bytes.iter().copied()), 0);
        while let Some(Ok(line)) = lines.next() {
            number += 1;
            keys.add(line, number).map_err(rules::on_line(number))?;
        }
        for (key, text) in [("case", &keys.case), ("win", &keys.win), ("loss", &keys.loss)] {
            if !text.is_given() {
                let end = number - u64::from(number > 1 && bytes.ends_with(b"\n"));
                fail!("line {end}: the statement ends without the key `{key}`");
            }
        }
        let size_line = keys.cases.or(keys.board.map(|(_, line)| (1, line))).map_or(1, |it| it.1);
        let statement = keys.into_statement(board)?;
        rules::check(&statement, size_line)?;
        Ok(statement)
    }
}

/// A value and its line.
type Setting<T> = Option<(T, u64)>;

/// What the file says.
#[derive(Default)]
struct Keys {
    board: Setting<(u16, u16)>,
    least: Setting<(u16, u16)>,
    cases: Setting<u64>,
    first: KeyText,
    case: KeyText,
    between: KeyText,
    last: KeyText,
    win: KeyText,
    each: KeyText,
    loss: KeyText,
    empty: KeyText,
}

impl Keys {
    fn add(&mut self, line: &[u8], number: u64) -> Result {
        // DOS tools end a file with Ctrl-Z.
        let line = line.strip_suffix(b"\x1a").unwrap_or(line).trim_ascii();
        if line.is_empty() || line.starts_with(b"#") {
            return Ok(());
        }
        let line = visible(line)?;
        let (key, text) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let text = text.trim_start();
        match key {
            "board" => set(&mut self.board, key, parse::sides(text)?, number),
            "least" => set(&mut self.least, key, parse::sides(text)?, number),
            "cases" => {
                set(&mut self.cases, key, parse::number(text, 1..=MOST_CASES.into())?, number)
            }
            "first" => self.first.add_line(text, number),
            "case" => self.case.add_line(text, number),
            "between" => self.between.add_line(text, number),
            "last" => self.last.add_line(text, number),
            "win" => self.win.add_line(text, number),
            "each" => self.each.add_line(text, number),
            "loss" => self.loss.add_line(text, number),
            "empty" => self.empty.add_line(text, number),
            _ => {
                let all = || format!("the keys are {}", KEYS.join(", "));
                let hint = help::guess(key, KEYS.into_iter()).unwrap_or_else(all);
                fail!("unknown key `{}`; {hint}", words::excerpt(key, 30))
            }
        }
    }

    fn into_statement(self, wanted: Option<Board>) -> Result<Statement> {
        let [(rows, m), (columns, n)] = Axis::BOTH.map(|axis| self.side(axis, wanted));
        if let Some((least, line)) = self.least
            && (least.0 > *m.end() || least.1 > *n.end())
        {
            let ((rows, columns), (m, n)) = (least, (m.end(), n.end()));
            fail!(
                "line {line}: the least board, {rows} x {columns}, is past the largest, {m} x {n}"
            );
        }
        let line = self.board.map_or(1, |(_, line)| line);
        let Self { first, case, between, last, win, each, loss, empty, .. } = self;
        Ok(Statement {
            limits: parse::board_of(rows, columns).map_err(rules::on_line(line))?,
            sides: (m, n),
            most_cases: self.cases.map_or(1, |(cases, _)| cases as u32),
            first,
            case,
            between,
            last,
            win,
            each,
            loss,
            empty,
        })
    }

    /// How far a position may reach along an axis, and what that side of a case's board may be.
    /// A `wanted` board changes the limits, but never the form.
    fn side(&self, axis: Axis, wanted: Option<Board>) -> (u16, RangeInclusive<u16>) {
        let own = self.board.map_or(9, |(sides, _)| axis.of(sides));
        let wanted = wanted.map_or(own, |board| axis.of((board.rows(), board.columns())));
        let texts = [&self.case, &self.win, &self.each, &self.loss];
        if self.case.has(Field::Side(axis)) {
            (wanted, self.least.map_or(1, |(sides, _)| axis.of(sides))..=wanted)
        } else if self.case.listing().is_none() {
            (own, own..=own)
        } else if texts.iter().any(|text| text.is_sized_by(axis)) {
            (wanted.min(own), own..=own)
        } else {
            (wanted, wanted..=wanted)
        }
    }
}

fn set<T>(setting: &mut Setting<T>, key: &str, value: T, line: u64) -> Result {
    match setting.replace((value, line)) {
        Some((_, first)) => fail!("`{key}` is given twice; it is on line {first} too"),
        None => Ok(()),
    }
}

/// A line as text, unless it has what nobody could see, or what languages differ on as a blank.
fn visible(line: &[u8]) -> Result<&str> {
    let Some(line) = str::from_utf8(line).ok().filter(|line| !line.contains('\u{FFFD}')) else {
        fail!("this is not UTF-8 or UTF-16; save the file as one of those");
    };
    let is_hidden = |c: char| c.is_control() || c.is_whitespace() || c == '\u{FEFF}';
    match line.chars().find(|&c| is_hidden(c) && c != ' ' && c != '\t') {
        Some(hidden) => fail!("U+{:04X} is invisible; take it out", u32::from(hidden)),
        None => Ok(line),
    }
}
