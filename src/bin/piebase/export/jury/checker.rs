//! The part of a checker that judges one case's answer, with the helpers of `parts/answer.h`.
//!
//! It reads the true outcome's text loosely, as a submission reads an input, and so learns which
//! move is meant. If that move is right, it prints the text with it, as a submission would, and
//! the output must have just those words. For `win W {column} {row}`:
//!
//! ```text
//! begin_text();
//! expect("W");
//! claim(1, shown("column", 1, INT_MAX));
//! claim(0, shown("row", 1, INT_MAX));
//! if (is_legal(rows, m) && wins(rows, m)) {
//!   print("W %d %d\n", column, row);
//! }
//! ```

use crate::export::submission::{Program, Role, side};
use crate::export::{Filling, Language};
use crate::statement::{Axis, Coordinate, Key, Listing, OutputField, OutputText, Size, Statement};
use std::cell::Cell;

pub fn fill(filling: Filling, statement: &Statement) -> Filling {
    let mut program = Program::new(statement, Language::C, Role::Checker, filling);
    let number = if statement.has_many_cases() { "begun" } else { "0" };
    program.each_case(&|program| {
        program.branch(&format!("begin_answer({number})"), |program| {
            program.is_reading_output = true;
            program.judge_answer();
            program.is_reading_output = false;
            program.run("end_answer()");
        });
    });
    // Two bare numbers name a move only where the statement writes it so.
    let bare = Axis::BOTH.map(|axis| Coordinate { axis, is_reversed: false, is_from_0: false });
    let is_bare = |text: &&OutputText| !text.has_move() || text.coordinates().eq(bare);
    let is_bare = statement.outputs().iter().all(is_bare);
    program.finish().with("MOVE", if is_bare { "%lld %lld" } else { "at row %lld and column %lld" })
}

impl Program<'_> {
    fn judge_answer(&mut self) {
        let is_won = self.solve(self.statement.prefer.is_some());
        self.define("is_won", is_won);
        self.run(r#"outcome = !rows[0] ? "the empty board" : is_won ? "a win" : "a loss""#);
        self.by_outcome("is_won", &|it| it.judge_win(), &|it, text| it.judge_text(text, "0"));
    }

    fn judge_win(&mut self) {
        let Statement { win, each, .. } = self.statement;
        self.judge_text(win, "count");
        if !each.is_given() {
            return;
        }
        self.uses("list");
        let goes_on = if win.has(OutputField::Count) { "place <= listed" } else { "begin_word()" };
        self.add(&format!("for (place = 1; {goes_on}; place++) {{"));
        self.within(|program| program.judge_text(each, "count"));
        self.run("end_list(moves, count)");
    }

    /// `count` is the expression for the number of winning moves.
    fn judge_text(&mut self, text: &OutputText, count: &str) {
        // The first count before a list says how long that is. The list says what is wrong with it.
        let is_list_next = Cell::new(text.key == Key::Win && self.statement.each.is_given());
        self.run("begin_text()");
        self.read_text(text, |program, field, ends_word| {
            let ends_word = u8::from(ends_word);
            let (helper, call) = match field {
                OutputField::Count if is_list_next.take() => {
                    ("count", format!("begin_list({ends_word})"))
                }
                OutputField::Count => ("same", format!(r#"same("count", {ends_word}, {count})"#)),
                OutputField::Number => {
                    let number = program.case_number();
                    ("same", format!(r#"same("case's number", {ends_word}, {number})"#))
                }
                OutputField::Move(coordinate) => ("claims", claim(coordinate, ends_word)),
                OutputField::Position(listing) => {
                    return program.claim_position(listing, text.key == Key::Loss);
                }
            };
            ["shown", helper].into_iter().for_each(|helper| program.uses(helper));
            program.run(&call);
        });
        let shown_count =
            if text.key == Key::Win && self.holds("count") { "(int)listed" } else { count };
        match self.test_of_move(text) {
            Some(test) => self.branch(&test, |program| program.print_output(text, shown_count)),
            None => self.print_output(text, shown_count),
        }
    }

    /// Whether the move that a text has claimed is right. If not, the test says why.
    fn test_of_move(&mut self, text: &OutputText) -> Option<String> {
        let (helper, test) = match text.key {
            _ if !text.has_move() => return None,
            Key::Win if self.statement.prefer.is_some() => {
                self.uses("prefer");
                ("wins", format!(" && wins(rows, m) && is_wanted({})", self.wanted()))
            }
            Key::Win => ("wins", " && wins(rows, m)".into()),
            Key::Each => ("list", " && tick_off(moves, count)".into()),
            _ => ("claims", String::new()),
        };
        self.uses(helper);
        Some(format!("is_legal(rows, m){test}"))
    }

    fn claim_position(&mut self, listing: Listing, may_be_empty: bool) {
        // What is trimmed is no larger than the case's position, however large its board is.
        let is_trimmed = listing.size == Size::Trimmed;
        let side = if is_trimmed { listing.axis.of(("m", "rows[0]")) } else { side(listing.axis) };
        let (given, mut count) = (self.fresh("given"), side.to_owned());
        if is_trimmed {
            let least = u8::from(!may_be_empty);
            let measured = self.measure_count(listing, &format!("{least}, {side}"));
            count = format!("{given}_count");
            self.define(&count, measured);
        }
        self.read_lengths(listing, (&given, &count), "1, n", false);
        ["claims", "left", "height"].into_iter().for_each(|helper| self.uses(helper));
        let axis = listing.axis.of((0, 1));
        self.run(&format!("claim_left({axis}, {given}, {count}, {side}, rows, m)"));
    }
}

/// The call that reads half of a move, and counts it from 1 at the poison.
fn claim(coordinate: Coordinate, ends_word: u8) -> String {
    let Coordinate { axis, is_reversed, is_from_0 } = coordinate;
    let shown = format!(r#"shown("{}", {ends_word}, INT_MAX)"#, axis.name());
    // Counting from the far side is its own inverse.
    let counted = match is_from_0 && !is_reversed {
        true => format!("{shown} + 1"),
        false => coordinate.formula(&shown, side(axis)),
    };
    format!("claim({}, {counted})", axis.of((0, 1)))
}
