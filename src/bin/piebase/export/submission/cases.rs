//! The part of a program that goes through an input's cases. It leaves each in `m`, `n` and `rows`,
//! its number in `k`, and how many it has begun in `begun`.

use super::program::{Body, Program, Role, emit, list, pick, side};
use crate::statement::{Axis, InputField, InputText, MOST_CASES, Size};

impl<'a> Program<'a> {
    pub fn each_case(&mut self, body: Body<'a, '_>) {
        let statement = self.statement;
        self.choose_reader();
        self.read_and_echo(&statement.first);
        if statement.has_many_cases() {
            self.start_output();
            self.many_cases(body);
            self.read_end();
        } else {
            self.read_case();
            self.read_end();
            self.start_output();
            body(self);
        }
    }

    /// A submission takes any number, since a judge's data may pass what its problem says.
    pub(super) fn most_cases(&self) -> u32 {
        if self.role == Role::Submission { MOST_CASES } else { self.statement.most_cases }
    }

    fn many_cases(&mut self, body: Body<'a, '_>) {
        let (statement, is_jury) = (self.statement, self.role != Role::Submission);
        let counts_for_output = self.prints_number() && !statement.case.has(InputField::Number);
        let keeps_count = is_jury
            || self.has_count()
            || self.has_code_for(&statement.between)
            || counts_for_output;
        if keeps_count {
            emit!(self, C: "int begun = 0;", Rust: "let mut begun = 0;", Python: "begun = 0");
        }
        let goes_on = self.has_another_case();
        emit!(self, C: "while ({goes_on}) {{", Rust: "while {goes_on} {{", Python: "while {goes_on}:");
        self.within(|program| {
            if is_jury {
                program.need(&format!("++begun <= {}", statement.most_cases));
            } else if keeps_count {
                program.run("begun += 1");
            }
            if program.has_code_for(&statement.between) {
                program.branch("begun > 1", |program| program.read_and_echo(&statement.between));
            }
            program.read_case();
            body(program);
        });
        if self.role == Role::Validator {
            self.need("begun > 0");
        }
    }

    /// Blank lines need no reading.
    fn has_code_for(&self, text: &InputText) -> bool {
        !text.pieces.is_empty() || self.role == Role::Validator && text.is_given()
    }

    fn has_count(&self) -> bool {
        self.statement.first.has(InputField::Cases)
    }

    /// The test for that. If `last` ends the cases, the test takes it.
    fn has_another_case(&mut self) -> String {
        if self.has_count() {
            return "begun < cases".into();
        } else if !self.statement.last.is_given() {
            return self.call("more", "");
        }
        let words: String = self.statement.last.plain().map(|word| format!("{word} ")).collect();
        let is_last = self.call("takes", &self.language.literal(&words));
        pick!(self, C | Rust: "!{is_last}", Python: "not {is_last}")
    }

    /// A judge may send more after a count of cases, or after `last`, so a submission stops there.
    fn read_end(&mut self) {
        let (statement, is_jury) = (self.statement, self.role != Role::Submission);
        let last_is_taken = statement.has_many_cases() && !self.has_count();
        if !last_is_taken && (is_jury || !self.has_count()) {
            self.read(&statement.last);
        }
        self.echo(&statement.last);
        let may_stop = statement.has_many_cases() || self.has_count() || statement.last.is_given();
        if is_jury || !may_stop {
            let more = self.call("more", "");
            self.need(&pick!(self, C | Rust: "!{more}", Python: "not {more}"));
        }
    }

    /// C prints as it goes, so it opens its file before that.
    fn start_output(&mut self) {
        if self.holds("files") {
            emit!(self, C: "start_output();");
        }
    }

    fn read_and_echo(&mut self, text: &InputText) {
        self.read(text);
        self.echo(text);
    }

    fn read_case(&mut self) {
        let case = &self.statement.case;
        // A validator has no use for a position that it does not read.
        let has_rows = self.role != Role::Validator || case.listing().is_some();
        for axis in Axis::BOTH.into_iter().filter(|&axis| has_rows && !case.gives(axis)) {
            self.define(side(axis), axis.of(self.statement.largest));
        }
        self.read(case);
        match case.listing() {
            Some(listing) => self.settle_rows(listing.axis, listing.size),
            None if has_rows => self.fill_rows("n"),
            None => {}
        }
        self.echo(case);
    }

    /// Holds the lengths against the rules of the game and the limits, and makes `rows` of them.
    fn settle_rows(&mut self, axis: Axis, size: Size) {
        let statement = self.statement;
        let (list, count, across) = (list(axis), side(axis), side(axis.other()));
        emit!(self,
            C: "for (int i = 0; i < {count}; i++) need({list}[i] <= (i ? {list}[i - 1] : {across}));",
            Rust: "need({list}[0] <= {across} && {list}.windows(2).all(|two| two[0] >= two[1]));",
            Python: "need({list}[0] <= {across} and {list} == sorted({list}, reverse=True))");
        if !statement.empty.is_given() && size != Size::Trimmed {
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
            // Where m shows in no output, the empty rows of a tall board need not be made.
            let shows_m = statement.outputs().iter().any(|text| text.is_sized_by(Axis::Row));
            if !shows_m && self.role != Role::Validator {
                emit!(self,
                    C: "m = columns[0] ? columns[0] : 1;",
                    Rust: "let m = std::cmp::max(columns[0], 1);",
                    Python: "m = max(columns[0], 1)");
            }
            let length = self.height(Axis::Column, "i");
            self.fill_rows(&length);
        }
    }

    fn fill_rows(&mut self, length: &str) {
        self.declare("rows", Axis::Row, "m");
        self.each("i", "m", false, |program| program.run(&format!("rows[i] = {length}")));
    }
}
