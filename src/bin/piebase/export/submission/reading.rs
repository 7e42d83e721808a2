//! The part of a submission that reads. It leaves a case in `m`, `n` and `rows`, and its number
//! in `k`.
//!
//! It takes blanks to be free between any two characters but a number's digits. That reads every
//! input as the statement does, and needs only the next number and the next letter.

use super::program::{Program, emit, pick, side};
use crate::statement::{Axis, Grid, InputField, InputText, Listing, MOST_CASES, Notation, Part};

impl Program<'_> {
    pub fn read_case(&mut self) {
        let case = &self.statement.case;
        for axis in Axis::BOTH.into_iter().filter(|&axis| !case.has(InputField::Side(axis))) {
            let (name, value) = (side(axis), axis.of(self.statement.largest));
            emit!(self,
                C: "int {name} = {value};",
                Rust: "let {name}: usize = {value};",
                Python: "{name} = {value}");
        }
        self.read(case);
        match case.listing() {
            Some(listing) => self.settle_rows(listing.axis),
            None => {
                self.declare(Axis::Row);
                emit!(self,
                    C: "for (int i = 0; i < m; i++) rows[i] = n;",
                    Rust: "let rows = vec![n; m];",
                    Python: "rows = [n] * m");
            }
        }
    }

    pub fn read_end(&mut self) {
        self.read(&self.statement.last);
        let has_ended = pick!(self,
            C: "!more()",
            Rust: "input.trim().is_empty()",
            Python: "not words");
        self.need(&has_ended);
    }

    /// The test of whether a case comes next. No case starts as `last` does, so it is enough to
    /// know that more than `last` is left.
    pub fn has_more_than_last(&mut self) -> String {
        let last: String = self.statement.last.plain().collect();
        let (bytes, letters) = (last.len(), last.chars().count());
        if last.is_empty() {
            return pick!(self, C: "more()", Rust: "!input.trim().is_empty()", Python: "words");
        }
        pick!(self,
            C: "more_than({bytes})",
            Rust: "more(input, {letters})",
            Python: "more({letters})")
    }

    pub fn read(&mut self, text: &InputText) {
        let mut plain = String::new();
        for piece in &text.pieces {
            match piece.part {
                Part::Plain(ref more) => plain += more,
                Part::Field(field) => {
                    self.expect(&std::mem::take(&mut plain));
                    self.read_field(field);
                }
            }
        }
        self.expect(&plain);
    }

    fn expect(&mut self, plain: &str) {
        if !plain.is_empty() {
            self.uses("letter");
            self.uses("expect");
            let plain = self.language.literal(plain);
            emit!(self,
                C: "expect({plain});",
                Rust: "expect(input, {plain})?;",
                Python: "expect({plain})");
        }
    }

    fn read_field(&mut self, field: InputField) {
        let statement = self.statement;
        match field {
            InputField::Cases if statement.has_many_cases() => {
                self.read_number(Some("cases"), 0, MOST_CASES)
            }
            InputField::Cases => self.read_number(None, 1, 1),
            InputField::Number => {
                self.read_number(self.prints_number().then_some("k"), 0, MOST_CASES)
            }
            InputField::Side(axis) => {
                let (least, most) = statement.sides(axis).into_inner();
                self.read_number(Some(side(axis)), least, most);
            }
            InputField::Position(listing) => self.read_lengths(listing),
        }
    }

    fn read_number(&mut self, name: Option<&str>, least: u32, most: u32) {
        let number = self.number(least, most);
        match name {
            Some(name) => emit!(self,
                C: "int {name} = {number};",
                Rust: "let {name} = {number}?;",
                Python: "{name} = {number}"),
            None => emit!(self, C: "{number};", Rust: "{number}?;", Python: "{number}"),
        }
    }

    fn number(&mut self, least: u32, most: u32) -> String {
        self.uses("number");
        pick!(self, C | Python: "number({least}, {most})", Rust: "number(input, {least}, {most})")
    }

    /// Into `rows` or `columns`, with the poisoned one first.
    fn read_lengths(&mut self, listing: Listing) {
        let (list, count) = (list(listing.axis), side(listing.axis));
        let mut index = "_";
        let length = match listing.notation {
            Notation::Numbers => self.number(0, self.statement.limit(listing.axis.other()).into()),
            Notation::Joined => {
                self.uses("letter");
                self.uses("digit");
                pick!(self, C | Python: "digit()", Rust: "digit(input)")
            }
            Notation::Grid(grid) => {
                self.use_grid(grid);
                index = "i";
                let poisoned = if listing.is_reversed { "m - 1" } else { "0" };
                pick!(self,
                    C | Python: "grid_row(n, i == {poisoned})",
                    Rust: "grid_row(input, n, i == {poisoned})")
            }
        };
        let place = if listing.is_reversed { format!("{count} - 1 - i") } else { "i".into() };
        self.declare(listing.axis);
        emit!(self,
            C: "for (int i = 0; i < {count}; i++) {list}[{place}] = {length};",
            Rust: "let {list}: Vec<_> = (0..{count}).map(|{index}| {length}).collect::<Option<_>>()?;",
            Python: "{list} = [{length} for {index} in range({count})]");
        if listing.is_reversed {
            emit!(self,
                Rust: "let {list}: Vec<_> = {list}.into_iter().rev().collect();",
                Python: "{list}.reverse()");
        }
    }

    fn use_grid(&mut self, grid: Grid) {
        self.uses("letter");
        self.uses("grid");
        if grid.is_mirrored {
            self.uses("mirrored");
        }
        for (name, letter) in [("CELL", grid.cell), ("EATEN", grid.eaten), ("POISON", grid.poison)]
        {
            self.filling.values.push((name, self.language.letter(letter)));
        }
    }

    /// Holds the lengths against the rules of the game and the limits, and makes `rows` of them.
    fn settle_rows(&mut self, axis: Axis) {
        let statement = self.statement;
        let (list, count, across) = (list(axis), side(axis), side(axis.other()));
        emit!(self,
            C: "for (int i = 0; i < {count}; i++) need({list}[i] <= (i ? {list}[i - 1] : {across}));",
            Rust: "need({list}[0] <= {across} && {list}.windows(2).all(|two| two[0] >= two[1]))?;",
            Python: "need({list}[0] <= {across} and {list} == sorted({list})[::-1])");
        if !statement.empty.is_given() {
            self.need(&format!("{list}[0] > 0"));
        }
        let is_padded = |axis: Axis| statement.limit(axis) < axis.of(statement.largest);
        if is_padded(axis) {
            self.need(&format!("{list}[{}] == 0", statement.limit(axis)));
        }
        if is_padded(axis.other()) {
            self.need(&format!("{list}[0] <= {}", statement.limit(axis.other())));
        }
        if axis == Axis::Column {
            self.declare(Axis::Row);
            emit!(self,
                C: "for (int i = 0, j = n; i < m; rows[i++] = j) while (j && columns[j - 1] <= i) j--;",
                Rust: "let rows: Vec<_> = (0..m).map(|i| columns.partition_point(|&h| h > i)).collect();",
                Python: "rows = [sum(h > i for h in columns) for i in range(m)]");
        }
    }

    fn declare(&mut self, axis: Axis) {
        let (list, most) = (list(axis), axis.of(self.statement.largest));
        emit!(self, C: "static int {list}[{most}];");
    }
}

/// The variable that has the lengths of the rows, or of the columns.
fn list(axis: Axis) -> &'static str {
    axis.of(("rows", "columns"))
}
