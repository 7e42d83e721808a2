//! The code that goes through an input's cases. It leaves each in `m`, `n` and `rows`, its number in
//! `k`, and how many it has begun in `begun`.

use super::reading::{self, call, range};
use super::{Body, Program, emit, list, side};
use crate::export::Condition::{Apart, Number, Words};
use crate::statement::{Axis, InputField, InputText, Listing, MOST_CASES, Notation};
use crate::statement::{OutputField, Part, Piece, Size};

/// How a program reads its input, and what it does on the way.
#[derive(Default)]
pub struct Input<'a, 'b> {
    /// Whether it holds the input to the statement's limit on cases, and reads it to its end.
    /// Otherwise it takes what a judge's data may have: more cases, a `+`, and anything at the end.
    pub is_strict: bool,
    pub least_cases: u32,
    /// What follows the reading of each text.
    pub after_text: Option<fn(&mut Program, &InputText)>,
    /// What comes before the first answer.
    pub before_answers: Option<Body<'a, 'b>>,
    /// With none, it makes nothing that only an answer would need.
    pub answer: Option<Body<'a, 'b>>,
}

impl<'a> Input<'a, '_> {
    pub fn write(&self, program: &mut Program<'a>) {
        let statement = program.statement;
        let perform =
            |body: Option<Body<'a, '_>>, it: &mut _| body.iter().for_each(|body| body(it));
        self.choose_reader(program);
        self.take(program, &statement.first);
        if !statement.has_many_cases() {
            self.take_case(program);
            self.take_end(program);
            return [self.before_answers, self.answer]
                .into_iter()
                .for_each(|it| perform(it, program));
        }
        perform(self.before_answers, program);
        self.for_each_case(program, &|program| {
            self.take_case(program);
            perform(self.answer, program);
        });
        self.take_end(program);
    }

    /// The plainer the input's texts are, the more a reader can take for granted:
    ///
    /// | texts | such as | so |
    /// | --- | --- | --- |
    /// | any | `({m},{n})`, `{rows trimmed}` | a number is its digits, since a `+` could be text |
    /// | each number is a word: `Apart` | `Case {number} {grid #.P}` | it may have a `+`, and its word must end |
    /// | nothing but those: `Words` | `{m} {n} {rows}` | Rust and Python split lines, which is shorter and quicker |
    fn choose_reader(&self, program: &mut Program) {
        let pieces =
            Vec::from_iter(program.statement.inputs().into_iter().flat_map(|it| &it.pieces));
        let is_apart = |piece: &&Piece<InputField>| {
            let is_plain = |it: Listing| it.size == Size::Board && it.notation != Notation::Commas;
            matches!(piece.part, Part::Plain(_))
                || piece.listing().is_none_or(is_plain) && piece.ends_word()
        };
        if !self.is_strict && pieces.iter().all(is_apart) {
            program.uses(if pieces.into_iter().all(is_numbers) {
                &[Apart, Words]
            } else {
                &[Apart]
            });
        }
    }

    fn for_each_case(&self, program: &mut Program<'a>, body: Body<'a, '_>) {
        let statement = program.statement;
        // Blank lines need no reading.
        let has_between = !statement.between.pieces.is_empty()
            || self.after_text.is_some() && statement.between.is_given();
        let numbers_cases =
            statement.prints(OutputField::Number) && !statement.case.has(InputField::Number);
        let keeps_count = self.is_strict || has_count(program) || has_between || numbers_cases;
        if keeps_count {
            emit!(program, C: "int begun = 0;", Rust: "let mut begun = 0;", Python: "begun = 0");
        }
        let goes_on = has_another_case(program);
        emit!(program, C: "while ({goes_on}) {{", Rust: "while {goes_on} {{", Python: "while {goes_on}:");
        program.within(|program| {
            if self.is_strict {
                program.need(&format!("++begun <= {}", statement.most_cases));
            } else if keeps_count {
                program.run("begun += 1");
            }
            if has_between {
                program.branch("begun > 1", |program| self.take(program, &statement.between));
            }
            body(program);
        });
        if self.least_cases > 0 {
            program.need(&format!("begun > {}", self.least_cases - 1));
        }
    }

    /// What is left to read depends on how the cases ended. A strict program always wants the input
    /// to end there. Another stops as soon as it knows that no case can follow.
    fn take_end(&self, program: &mut Program) {
        let statement = program.statement;
        let (reads_last, is_sure) = if has_count(program) {
            (self.is_strict, true)
        } else if statement.has_many_cases() {
            // The loop has taken `last`, or else has met the end.
            (false, true)
        } else {
            (true, statement.last.is_given())
        };
        if reads_last {
            self.read(program, &statement.last);
        }
        self.after_text.iter().for_each(|after| after(program, &statement.last));
        if self.is_strict || !is_sure {
            let more = call(program, "more", "");
            program.need(&program.not(&more));
        }
    }

    fn take(&self, program: &mut Program, text: &InputText) {
        self.read(program, text);
        self.after_text.iter().for_each(|after| after(program, text));
    }

    fn take_case(&self, program: &mut Program) {
        let (case, largest) = (&program.statement.case, program.statement.largest);
        let has_rows = self.answer.is_some() || case.listing().is_some();
        for axis in Axis::BOTH.into_iter().filter(|&axis| has_rows && !case.gives(axis)) {
            program.define(side(axis), axis.of(largest));
        }
        self.read(program, case);
        match case.listing() {
            Some(listing) => self.settle_rows(program, listing),
            None if has_rows => fill_rows(program, "n"),
            None => {}
        }
        self.after_text.iter().for_each(|after| after(program, case));
    }

    /// The text must end its word, so that `END` does not take the start of `ENDS`. A position that is
    /// not plain numbers sees to that itself, and so do numbers that are [`Apart`].
    fn read(&self, program: &mut Program, text: &InputText) {
        reading::text(program, text, |program, field, ends| self.read_field(program, field, ends));
        let Some(last) = text.pieces.last() else { return };
        let has_ended =
            if is_numbers(last) { program.has_used(Apart) } else { last.listing().is_some() };
        if !has_ended {
            reading::end_word(program);
        }
    }

    fn read_field(&self, program: &mut Program, field: InputField, ends_word: bool) {
        let statement = program.statement;
        let (name, allowed) = match field {
            InputField::Cases if !statement.has_many_cases() => (None, 1..=1),
            InputField::Cases if self.is_strict => (Some("cases"), 0..=statement.most_cases),
            InputField::Cases => (Some("cases"), 0..=MOST_CASES),
            InputField::Number => {
                let is_kept = self.answer.is_some() && statement.prints(OutputField::Number);
                (is_kept.then_some("k"), 0..=MOST_CASES)
            }
            InputField::Side(axis) => (Some(side(axis)), statement.sides(axis)),
            InputField::Position(listing) => return reading::position(program, listing, ends_word),
        };
        program.uses(&[Number]);
        let number = call(program, "number", &range(allowed));
        match name {
            Some(name) => program.define(name, number),
            None => program.run(&number),
        }
    }

    /// Holds the lengths against the rules of the game and the limits, and makes `rows` of them.
    fn settle_rows(&self, program: &mut Program, Listing { axis, size, .. }: Listing) {
        let statement = program.statement;
        let (list, count, across) = (list(axis), side(axis), side(axis.other()));
        emit!(program,
            C: "for (int i = 0; i < {count}; i++) need({list}[i] <= (i ? {list}[i - 1] : {across}));",
            Rust: "need({list}[0] <= {across} && {list}.windows(2).all(|two| two[0] >= two[1]));",
            Python: "need({list}[0] <= {across} and {list} == sorted({list}, reverse=True))");
        if !statement.empty.is_given() && size != Size::Trimmed {
            program.need(&format!("{list}[0] > 0"));
        }
        let is_padded = |axis: Axis| statement.limit(axis) < axis.of(statement.largest);
        if is_padded(axis) {
            program.need(&format!("{list}[{}] == 0", statement.limit(axis)));
        }
        if is_padded(axis.other()) {
            program.need(&format!("{list}[0] <= {}", statement.limit(axis.other())));
        }
        if axis == Axis::Column {
            // Where m is never printed, the empty rows of a tall board need not be made.
            if !statement.prints_by_side(Axis::Row) && self.after_text.is_none() {
                emit!(program,
                    C: "m = columns[0] ? columns[0] : 1;",
                    Rust: "let m = std::cmp::max(columns[0], 1);",
                    Python: "m = max(columns[0], 1)");
            }
            let length = program.height(Axis::Column, "i");
            fill_rows(program, &length);
        }
    }
}

/// The test for that. If `last` ends the cases, the test takes it.
fn has_another_case(program: &mut Program) -> String {
    if has_count(program) {
        return "begun < cases".into();
    } else if !program.statement.last.is_given() {
        return call(program, "more", "");
    }
    let words: String = program.statement.last.plain().map(|word| format!("{word} ")).collect();
    program.uses(reading::TAKES);
    program.not(&call(program, "takes", &program.language.literal(&words)))
}

fn fill_rows(program: &mut Program, length: &str) {
    reading::declare(program, "rows", Axis::Row, "m");
    program.each("i", "m", false, |program| program.run(&format!("rows[i] = {length}")));
}

fn has_count(program: &Program) -> bool {
    program.statement.first.has(InputField::Cases)
}

fn is_numbers(piece: &Piece<InputField>) -> bool {
    let is_text = matches!(piece.part, Part::Plain(_));
    !is_text && piece.listing().is_none_or(|listing| listing.notation == Notation::Numbers)
}
