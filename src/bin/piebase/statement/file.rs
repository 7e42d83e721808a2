//! Reads a statement's file, and sets its limits.

use super::key::KEYS;
use super::rules::{self, on_line};
use super::{Axis, Field, Key, KeyText, MOST_CASES, Statement, text};
use crate::base::text::lines::Lines;
use crate::base::text::{bounded, guess, words};
use crate::base::{self, Result, fail, parse};
use std::path::Path;

/// The most bytes in the file.
const LIMIT: u64 = 64 << 10;

const POISONED_PIE: &str = include_str!("../../../../data/statements/poisoned-pie.statement");

impl Statement {
    /// `board` replaces the file's limits.
    pub fn load(path: &Path, board: Option<(u16, u16)>) -> Result<Self> {
        let bytes = bounded::file(path, LIMIT)?;
        let file = Contents::read(&bytes).map_err(|error| error.at(path.display()))?;
        let statement = file.statement(board).map_err(|error| error.at(path.display()))?;
        for (key, _, line) in file.texts.iter().filter(|(_, text, _)| looks_remarked(text)) {
            base::note(format_args!(
                "{}: line {line}: `#` and what follows are part of the text of `{key}`; a remark \
                 needs a line of its own",
                path.display()
            ));
        }
        Ok(statement)
    }

    /// What every command follows unless it is given another.
    pub fn poisoned_pie(board: Option<(u16, u16)>) -> Self {
        Self::parse(POISONED_PIE.as_bytes(), board).expect("its form suits any board")
    }

    pub(super) fn parse(bytes: &[u8], board: Option<(u16, u16)>) -> Result<Self> {
        Contents::read(bytes)?.statement(board)
    }

    fn set_sides(&mut self, file: &Contents, wanted: Option<(u16, u16)>) -> Result {
        let own = file.board.map_or((9, 9), |(sides, _)| sides);
        let (least, least_line) = file.least.unwrap_or(((1, 1), 1));
        let wanted = wanted.unwrap_or(own);
        let [m, n] = Axis::BOTH.map(|it| self.side(it, it.of(least), it.of(own), it.of(wanted)));
        if least.0 > m.largest || least.1 > n.largest {
            let ((rows, columns), m, n) = (least, m.largest, n.largest);
            fail!(
                "line {least_line}: the least board, {rows} x {columns}, is past the largest, \
                 {m} x {n}"
            );
        }
        self.limits = (m.limit, n.limit);
        (self.least, self.largest) = ((m.least, n.least), (m.largest, n.largest));
        Ok(())
    }

    /// One side of the board, where the file says `own` and `--board` says `wanted`. The option
    /// changes the limits, but never the form. With `board 3x9` and `--board 2x5`:
    ///
    /// | `case` | m | n | since |
    /// | --- | --- | --- | --- |
    /// | `{m} {n}` | 1 to 2 | 1 to 5 | each case gives its sides |
    /// | `{n}` | 3 | 1 to 5 | a full board has no zeros to be padded with |
    /// | `{rows}` | 3, of which 2 have cells | 5 | a case is three numbers, and n does not show |
    fn side(&self, axis: Axis, least: u16, own: u16, wanted: u16) -> Side {
        if self.case.gives(axis) {
            return Side { least, largest: wanted, limit: wanted };
        }
        let Some(listing) = self.case.listing() else {
            return Side { least: own, largest: own, limit: own };
        };
        let shapes_the_text = listing.is_sized_by(axis) || self.prints_by_side(axis);
        let fixed = if shapes_the_text { own } else { wanted };
        Side { least: fixed, largest: fixed, limit: wanted.min(fixed) }
    }
}

/// What m, or n, may be, and how far a position may reach that way.
struct Side {
    least: u16,
    largest: u16,
    limit: u16,
}

/// A value and its line.
type Setting<T> = Option<(T, u64)>;

/// What the file says.
#[derive(Default)]
struct Contents {
    title: Setting<String>,
    board: Setting<(u16, u16)>,
    least: Setting<(u16, u16)>,
    cases: Setting<u64>,
    prefer: Setting<Axis>,
    texts: Vec<(Key, String, u64)>,
    last_line: u64,
}

impl Contents {
    fn read(bytes: &[u8]) -> Result<Self> {
        let (mut file, mut lines) = (Self::default(), Lines::new(bytes.iter().copied()));
        while let Some(Ok(line)) = lines.next() {
            file.last_line += 1;
            file.add(line).map_err(on_line(file.last_line))?;
        }
        file.last_line -= u64::from(file.last_line > 1 && bytes.ends_with(b"\n"));
        Ok(file)
    }

    fn add(&mut self, line: &[u8]) -> Result {
        // DOS tools end a file with Ctrl-Z.
        let line = line.strip_suffix(b"\x1a").unwrap_or(line).trim_ascii();
        if line.is_empty() || line.starts_with(b"#") {
            return Ok(());
        }
        let (line, number) = (visible(line)?, self.last_line);
        let (name, text) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let text = text.trim_start();
        match name {
            "title" if !(1..=text::LIMIT).contains(&text.len()) => {
                fail!("a title has 1 to 1,000 bytes")
            }
            "title" => set(&mut self.title, name, text.replace('\t', " "), number),
            "board" => set(&mut self.board, name, parse::sides(text)?, number),
            "least" => set(&mut self.least, name, parse::sides(text)?, number),
            "cases" => {
                set(&mut self.cases, name, parse::number(text, 1..=MOST_CASES.into())?, number)
            }
            "prefer" => {
                let axis = parse::choice(text, &Axis::BOTH.map(|axis| (axis.name(), axis)))?;
                set(&mut self.prefer, name, axis, number)
            }
            _ => key_named(name).map(|key| self.texts.push((key, text.into(), number))),
        }
    }

    fn statement(&self, board: Option<(u16, u16)>) -> Result<Statement> {
        let mut statement = Statement {
            title: self.title.clone().map(|(title, _)| title),
            // The texts decide these.
            limits: (1, 1),
            least: (1, 1),
            largest: (1, 1),
            most_cases: self.cases.map_or(1, |(cases, _)| cases as u32),
            prefer: self.prefer.map(|(axis, _)| axis),
            first: self.text(Key::First)?,
            case: self.text(Key::Case)?,
            between: self.text(Key::Between)?,
            last: self.text(Key::Last)?,
            win: self.text(Key::Win)?,
            each: self.text(Key::Each)?,
            loss: self.text(Key::Loss)?,
            empty: self.text(Key::Empty)?,
        };
        statement.set_sides(self, board)?;
        let size_line = self.cases.map(|it| it.1).or(self.board.map(|it| it.1)).unwrap_or(1);
        rules::check(&statement, size_line, self.prefer.map(|it| it.1)).map(|()| statement)
    }

    fn text<F: Field>(&self, key: Key) -> Result<KeyText<F>> {
        let mut text = KeyText::new(key);
        for (_, line, number) in self.texts.iter().filter(|line| line.0 == key) {
            text.add_line(line, *number).map_err(on_line(*number))?;
        }
        if !text.is_given() && matches!(key, Key::Case | Key::Win | Key::Loss) {
            fail!("line {}: the statement ends without the key `{key}`", self.last_line);
        }
        Ok(text)
    }
}

/// Whether a text has a `#` with blanks on both sides. Blanks part it from its key too.
fn looks_remarked(text: &str) -> bool {
    text.split([' ', '\t']).rev().skip(1).any(|word| word == "#")
}

fn key_named(name: &str) -> Result<Key> {
    let Some(&(_, key)) = KEYS.iter().find(|key| key.0 == name) else {
        let names =
            ["title", "board", "least", "cases", "prefer"].into_iter().chain(KEYS.map(|key| key.0));
        let all = format!("the keys are {}", words::join(names.clone(), ", "));
        let hint = guess(name, names).unwrap_or(all);
        fail!("unknown key `{}`; {hint}", words::excerpt(name, 30))
    };
    Ok(key)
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
