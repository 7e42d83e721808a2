//! The part of a checker that judges one case's answer, with the helpers of `parts/answer.h`.
//!
//! It reads the true outcome's text loosely, as a submission reads an input, and so learns which
//! move is meant. If that move is right, it prints the text with it, as a submission would, and
//! the output must have just those words. For `win W {column} {row}`:
//!
//! ```text
//! begin_text();
//! rival("L", "");
//! number_as(0, 0, 1);
//! number_as(1, 0, 1);
//! expect("W");
//! claim(1, shown("column", 1, INT_MAX));
//! claim(0, shown("row", 1, INT_MAX));
//! if (is_legal(rows, m) && wins(rows, m)) {
//!   print("W %d %d\n", column, row);
//! }
//! ```

use crate::export::Condition::*;
use crate::export::program::printing::{case_number, print_output};
use crate::export::program::{Program, input::Input, outcome, reading, side};
use crate::export::{Filling, Language};
use crate::statement::{Alphabet, Notation, Part, Size, Statement};
use crate::statement::{Axis, Coordinate, Key, Listing, OutputField, OutputText};
use std::cell::Cell;

pub fn fill(filling: Filling, statement: &Statement) -> Filling {
    let mut program = Program::new(statement, Language::C, "print");
    let coordinates = statement.outputs().into_iter().flat_map(OutputText::coordinates);
    program.uses(&Vec::from_iter(coordinates.filter_map(|it| it.alphabet.and(Some(Character)))));
    program.comma = Some("compare_comma()");
    let number = if statement.has_many_cases() { "begun" } else { "0" };
    let answer = |it: &mut Program| it.branch(&format!("begin_answer({number})"), judge_answer);
    Input { is_strict: true, answer: Some(&answer), ..Input::default() }.write(&mut program);
    let name = if statement.has_bare_moves() { "%lld %lld" } else { "at row %lld and column %lld" };
    let has_commas = statement
        .outputs()
        .iter()
        .flat_map(|it| it.listings())
        .any(|it| it.notation == Notation::Commas);
    program
        .finish(filling)
        .when(LooseComma, has_commas)
        .with("MOVE", name)
        .with("PREFERRED", statement.prefer.map_or("", Axis::name))
}

fn judge_answer(program: &mut Program) {
    let is_won = outcome::solve(program, program.statement.prefer.is_some());
    program.define("is_won", is_won);
    program.run(r#"outcome = !rows[0] ? "the empty board" : is_won ? "a win" : "a loss""#);
    outcome::branch(program, "is_won", &judge_win, &|it, text| judge_text(it, text, "0"));
    program.run("end_answer()");
}

fn judge_win(program: &mut Program) {
    let Statement { win, each, .. } = program.statement;
    judge_text(program, win, "count");
    if !each.is_given() {
        return;
    }
    let goes_on = if win.has(OutputField::Count) { "place <= listed" } else { "begin_word()" };
    program.add(&format!("for (place = 1; {goes_on}; place++) {{"));
    program.within(|program| judge_text(program, each, "count"));
    number_as(program, each);
    program.run("end_list(moves, count)");
}

/// `count` is the expression for the number of winning moves.
fn judge_text(program: &mut Program, text: &OutputText, count: &str) {
    // The first count before a list says how long that is. The list says what is wrong with it.
    let heads_a_list = text.key == Key::Win && program.statement.each.is_given();
    let is_list_next = Cell::new(heads_a_list);
    program.run("begin_text()");
    look_for_rivals(program, text);
    number_as(program, text);
    reading::text(program, text, |program, field, ends_word| {
        let ends_word = u8::from(ends_word);
        let (helper, call) = match field {
            OutputField::Count if is_list_next.take() => {
                (ListCount, format!("begin_list({ends_word})"))
            }
            OutputField::Count => (Same, format!(r#"same("count", {ends_word}, {count})"#)),
            OutputField::Number => {
                (Same, format!(r#"same("case's number", {ends_word}, {})"#, case_number(program)))
            }
            OutputField::Move(coordinate) => return claim(program, coordinate, ends_word),
            OutputField::Position(it) => return claim_position(program, it, text.key == Key::Loss),
        };
        program.uses(&[Shown, helper]);
        program.run(&call);
    });
    let count = if heads_a_list { "(int)listed" } else { count };
    match test_of_move(program, text) {
        Some(test) => program.branch(&test, |program| print_output(program, text, count)),
        None => print_output(program, text, count),
    }
}

/// An answer that is meant for another outcome is wrong, and not unreadable, as `judge` has it.
fn look_for_rivals(program: &mut Program, own: &OutputText) {
    let is_rival = |text: &&OutputText| {
        let are_outcomes = text.key != Key::Each && own.key != Key::Each;
        are_outcomes && text.is_given() && !text.is_like_at_count_0(own)
    };
    for text in program.statement.outputs().into_iter().filter(is_rival) {
        let (mut start, mut letters) = (String::new(), String::new());
        for piece in &text.pieces {
            match &piece.part {
                Part::Plain(plain) => start += plain,
                Part::Field(_) if piece.listing().is_none() && piece.alphabet().is_none() => {
                    start += "\n"
                }
                Part::Field(_) => {
                    letters
                        .extend(piece.starts().into_iter().filter(|_| !piece.may_vanish(text.key)));
                    break;
                }
            }
        }
        let [start, letters] = [start, letters].map(|it| Language::C.literal(&it));
        program.uses(&[Rivals]);
        program.run(&format!("rival({start}, {letters})"));
    }
}

/// Lets messages number a move as this text does, from its numbers for rows 0 and 1.
fn number_as(program: &mut Program, text: &OutputText) {
    for axis in Axis::BOTH.into_iter().filter(|_| text.has_move()) {
        let coordinate = program.statement.numbering(text).of(axis);
        let [zeroth, first] = ["0", "1"].map(|counted| coordinate.formula(counted, side(axis)));
        program.run(&format!("number_as({}, {zeroth}, {first})", axis.of((0, 1))));
        if program.has_used(Character) {
            let offset = coordinate.alphabet.map_or(0, |alphabet| alphabet.offset);
            program.run(&format!("offsets[{}] = {offset}", axis.of((0, 1))));
        }
    }
}

/// Whether the move that a text has claimed is right. If not, the test says why.
fn test_of_move(program: &mut Program, text: &OutputText) -> Option<String> {
    let (helpers, test): (&[_], String) = match text.key {
        _ if !text.has_move() => return None,
        Key::Win if program.statement.prefer.is_some() => (
            &[Wins, Prefer],
            format!(" && wins(rows, m) && is_wanted({})", outcome::wanted(program)),
        ),
        Key::Win => (&[Wins], " && wins(rows, m)".into()),
        Key::Each => (&[List], " && tick_off(moves, count)".into()),
        _ => (&[], String::new()),
    };
    program.uses(helpers);
    Some(format!("is_legal(rows, m){test}"))
}

fn claim_position(program: &mut Program, listing: Listing, may_be_empty: bool) {
    let position = reading::Position { listing, enders: "NULL", ends_word: false };
    // What is trimmed is no larger than the case's position, however large its board is.
    let is_trimmed = listing.size == Size::Trimmed;
    let side = if is_trimmed { listing.axis.of(("m", "rows[0]")) } else { side(listing.axis) };
    let (given, mut count) = (program.fresh("given"), side.to_owned());
    if is_trimmed {
        let measured =
            position.measure_count(program, &format!("{}, {side}", u8::from(!may_be_empty)));
        count = format!("{given}_count");
        program.define(&count, measured);
    }
    position.read(program, &given, &count, "1, n");
    program.uses(&[Claims, PositionLeft, Height]);
    let axis = listing.axis.of((0, 1));
    program.run(&format!("claim_left({axis}, {given}, {count}, {side}, rows, m)"));
}

/// Reads half of a move, and counts it from 1 at the poison.
fn claim(program: &mut Program, coordinate: Coordinate, ends_word: u8) {
    let Coordinate { axis, is_reversed, is_from_0, alphabet } = coordinate;
    let name = axis.name();
    let shown = match alphabet {
        Some(Alphabet { offset, least, most, .. }) => {
            format!(r#"character("{name}", {offset}, {least}, {most})"#)
        }
        None => {
            program.uses(&[Shown]);
            format!(r#"shown("{name}", {ends_word}, INT_MAX)"#)
        }
    };
    // Counting from the far side is its own inverse.
    let counted = match is_from_0 && !is_reversed {
        true => format!("{shown} + 1"),
        false => coordinate.formula(&shown, side(axis)),
    };
    program.uses(&[Claims]);
    program.run(&format!("claim({}, {counted})", axis.of((0, 1))));
}
