//! The part of a submission that reads. It leaves a case in `m`, `n` and `rows`, and its number
//! in `k`.
//!
//! It takes blanks to be free between any two characters but a number's digits. That reads every
//! input as the statement does, and needs only the next number and the next letter.

use super::program::{Program, emit, pick, side};
use crate::statement::{Axis, Field, Grid, KeyText, Listing, MOST_CASES, Notation, Part};

impl Program<'_> {
    pub fn read_case(&mut self) {
        let case = &self.statement.case;
        for axis in Axis::BOTH.into_iter().filter(|&axis| !case.has(Field::Side(axis))) {
            let (name, value) = (side(axis), axis.of(self.statement.largest_sides()));
            emit!(
                self,
                "int {name} = {value};",
                "let {name}: usize = {value};",
                "{name} = {value}"
            );
        }
        self.read(case);
        match case.listing() {
            Some(listing) => self.settle_rows(listing.axis),
            None => {
                self.declare(Axis::Row);
                emit!(
                    self,
                    "for (int i = 0; i < m; i++) rows[i] = n;",
                    "let rows = vec![n; m];",
                    "rows = [n] * m"
                );
            }
        }
    }

    pub fn read_end(&mut self) {
        self.read(&self.statement.last);
        let has_ended = pick!(self, "!more()", "input.trim().is_empty()", "not words");
        self.need(&has_ended);
    }

    /// The test of whether a case comes next. No case starts as `last` does, so it is enough to
    /// know that more than `last` is left.
    pub fn has_more_than_last(&mut self) -> String {
        let last: String = self.statement.last.plain().collect();
        let (bytes, letters) = (last.len(), last.chars().count());
        if last.is_empty() {
            return pick!(self, "more()", "!input.trim().is_empty()", "words");
        }
        pick!(self, "more_than({bytes})", "more(input, {letters})", "more({letters})")
    }

    pub fn read(&mut self, text: &KeyText) {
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
            emit!(self, "expect({plain});", "expect(input, {plain})?;", "expect({plain})");
        }
    }

    fn read_field(&mut self, field: Field) {
        let statement = self.statement;
        match field {
            Field::Cases if statement.has_many_cases() => {
                self.read_number(Some("cases"), 0, MOST_CASES)
            }
            Field::Cases => self.read_number(None, 1, 1),
            Field::Number => self.read_number(self.prints_number().then_some("k"), 0, MOST_CASES),
            Field::Side(axis) => {
                let allowed = axis.of((&statement.sides.0, &statement.sides.1));
                self.read_number(
                    Some(side(axis)),
                    (*allowed.start()).into(),
                    (*allowed.end()).into(),
                );
            }
            Field::Position(listing) => self.read_lengths(listing),
            Field::Count | Field::Move(_) => unreachable!("only outputs have it"),
        }
    }

    fn read_number(&mut self, name: Option<&str>, least: u32, most: u32) {
        let number = self.number(least, most);
        match name {
            Some(name) => emit!(
                self,
                "int {name} = {number};",
                "let {name} = {number}?;",
                "{name} = {number}"
            ),
            None => emit!(self, "{number};", "{number}?;", "{number}"),
        }
    }

    fn number(&mut self, least: u32, most: u32) -> String {
        self.uses("number");
        pick!(
            self,
            "number({least}, {most})",
            "number(input, {least}, {most})",
            "number({least}, {most})"
        )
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
                pick!(self, "digit()", "digit(input)", "digit()")
            }
            Notation::Grid(grid) => {
                self.use_grid(grid);
                index = "i";
                let poisoned = if listing.is_reversed { "m - 1" } else { "0" };
                pick!(
                    self,
                    "grid_row(n, i == {poisoned})",
                    "grid_row(input, n, i == {poisoned})",
                    "grid_row(n, i == {poisoned})"
                )
            }
        };
        let place = if listing.is_reversed { format!("{count} - 1 - i") } else { "i".into() };
        self.declare(listing.axis);
        emit!(
            self,
            "for (int i = 0; i < {count}; i++) {list}[{place}] = {length};",
            "let {list}: Vec<_> = (0..{count}).map(|{index}| {length}).collect::<Option<_>>()?;",
            "{list} = [{length} for {index} in range({count})]"
        );
        if listing.is_reversed {
            emit!(
                self,
                "",
                "let {list}: Vec<_> = {list}.into_iter().rev().collect();",
                "{list}.reverse()"
            );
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
            self.mark(name, self.language.letter(letter));
        }
    }

    /// Holds the lengths against the rules of the game and the limits, and makes `rows` of them.
    fn settle_rows(&mut self, axis: Axis) {
        let statement = self.statement;
        let (list, count, across) = (list(axis), side(axis), side(axis.other()));
        emit!(
            self,
            "for (int i = 0; i < {count}; i++) need({list}[i] <= (i ? {list}[i - 1] : {across}));",
            "need({list}[0] <= {across} && {list}.windows(2).all(|two| two[0] >= two[1]))?;",
            "need({list}[0] <= {across} and {list} == sorted({list})[::-1])"
        );
        if !statement.empty.is_given() {
            self.need(&format!("{list}[0] > 0"));
        }
        let is_padded = |axis: Axis| statement.limit(axis) < axis.of(statement.largest_sides());
        if is_padded(axis) {
            self.need(&format!("{list}[{}] == 0", statement.limit(axis)));
        }
        if is_padded(axis.other()) {
            self.need(&format!("{list}[0] <= {}", statement.limit(axis.other())));
        }
        if axis == Axis::Column {
            self.declare(Axis::Row);
            emit!(
                self,
                "for (int i = 0, j = n; i < m; rows[i++] = j) while (j && columns[j - 1] <= i) j--;",
                "let rows: Vec<_> = (0..m).map(|i| columns.partition_point(|&h| h > i)).collect();",
                "rows = [sum(h > i for h in columns) for i in range(m)]"
            );
        }
    }

    fn declare(&mut self, axis: Axis) {
        let (list, most) = (list(axis), axis.of(self.statement.largest_sides()));
        emit!(self, "static int {list}[{most}];", "", "");
    }
}

/// The variable that has the lengths of the rows, or of the columns.
fn list(axis: Axis) -> &'static str {
    axis.of(("rows", "columns"))
}
