//! Refuses a statement whose inputs or outputs could not be read back.

use super::input::last;
use super::{Axis, Field, KeyText, Notation, Part, Statement};
use crate::cli::text::words;
use crate::cli::{Error, Result};

/// The most bytes in an input, and in an output.
const MOST_BYTES: u64 = 1 << 30;

/// For `map_err`.
pub fn on_line(line: u64) -> impl Fn(Error) -> Error {
    move |error| error.at(format_args!("line {line}"))
}

/// Returns an error on this line, with this formatted message.
macro_rules! refuse {
    ($line:expr, $($message:tt)*) => {
        return Err(on_line($line)(Error::Said(format!($($message)*))))
    };
}

/// `size_line` is blamed if the inputs would be too large.
pub fn check(statement: &Statement, size_line: u64) -> Result {
    let Statement { first, case, between, last, win, each, loss, empty, .. } = statement;
    let inputs = [("first", first), ("case", case), ("between", between), ("last", last)];
    let outputs = [("win", win), ("each", each), ("loss", loss), ("empty", empty)];
    for (key, text) in inputs.into_iter().chain(outputs) {
        fields_belong(key, text)?;
        fields_stand_apart(text)?;
        joined_lengths_are_digits(text, statement)?;
        has_words_if_it_must(key, text, statement)?;
    }
    inputs.into_iter().try_for_each(|(key, text)| fields_come_once(key, text))?;
    sides_come_first(case)?;
    outputs.into_iter().try_for_each(|(key, text)| moves_are_whole(key, text))?;
    each_can_be_read(statement)?;
    sizes_are_within_limits(statement, size_line)?;
    last_is_no_case(statement)
}

fn fields_belong(key: &str, text: &KeyText) -> Result {
    for piece in &text.pieces {
        let Some(field) = piece.field() else { continue };
        let keys: &[&str] = match field {
            Field::Cases => &["first"],
            Field::Side(_) => &["case"],
            Field::Number => &["case", "win", "each", "loss", "empty"],
            Field::Count => &["win", "each", "loss", "empty"],
            Field::Move(_) => &["win", "each", "loss"],
            Field::Position(_) => &["case", "win", "each", "loss"],
        };
        if !keys.contains(&key) {
            refuse!(piece.line, "{field} cannot be in `{key}`; it goes in {}", keys.join(", "));
        }
    }
    Ok(())
}

fn fields_stand_apart(text: &KeyText) -> Result {
    let is_digit = |character: char| character.is_ascii_digit();
    for (left, right) in text.pieces.iter().zip(text.pieces.iter().skip(1)) {
        let (field, neighbour) = match (&left.part, &right.part) {
            _ if left.ends_word() => continue,
            (Part::Field(field), Part::Field(next)) => (field, next.to_string()),
            (Part::Field(field), Part::Plain(after)) if after.starts_with(is_digit) => {
                (field, "a digit".into())
            }
            (Part::Plain(before), Part::Field(field)) if before.ends_with(is_digit) => {
                (field, "a digit".into())
            }
            _ => continue,
        };
        refuse!(left.line, "{field} touches {neighbour}, so the two cannot be told apart");
    }
    Ok(())
}

fn joined_lengths_are_digits(text: &KeyText, statement: &Statement) -> Result {
    for piece in &text.pieces {
        let Some(field @ Field::Position(listing)) = piece.field() else { continue };
        let longest = statement.limit(listing.axis.other());
        if listing.notation == Notation::Joined && longest > 9 {
            refuse!(piece.line, "{field} is `joined`, a digit each, but lengths go to {longest}");
        }
    }
    Ok(())
}

/// A text with no words marks no place in a list of words.
fn has_words_if_it_must(key: &str, text: &KeyText, statement: &Statement) -> Result {
    let must = match key {
        "first" | "between" => false,
        "case" | "last" => true,
        _ => statement.has_many_cases(),
    };
    match text.line {
        Some(line) if must && text.pieces.is_empty() => {
            refuse!(line, "`{key}` is blank, so it could not be found among words")
        }
        _ => Ok(()),
    }
}

fn fields_come_once(key: &str, text: &KeyText) -> Result {
    let is_position = |field: &Field| matches!(field, Field::Position(_));
    let mut seen: Vec<Field> = Vec::new();
    for piece in &text.pieces {
        let Some(field) = piece.field() else { continue };
        if is_position(&field) && seen.iter().any(is_position) {
            refuse!(piece.line, "{field} is a second position in `{key}`; keep one");
        } else if seen.contains(&field) {
            refuse!(piece.line, "{field} is in `{key}` twice; keep one");
        }
        seen.push(field);
    }
    Ok(())
}

fn sides_come_first(case: &KeyText) -> Result {
    let mut position = None;
    for piece in &case.pieces {
        match (piece.field(), position) {
            (Some(Field::Position(listing)), _) => position = Some((listing, piece.line)),
            (Some(side @ Field::Side(axis)), Some((listing, line)))
                if listing.is_sized_by(axis) =>
            {
                refuse!(line, "{} comes before the {side} that sizes it", Field::Position(listing))
            }
            _ => {}
        }
    }
    Ok(())
}

fn moves_are_whole(key: &str, text: &KeyText) -> Result {
    for piece in &text.pieces {
        let Some(field @ Field::Move(coordinate)) = piece.field() else { continue };
        let other: Axis = coordinate.axis.other();
        if !text.coordinates().any(|coordinate| coordinate.axis == other) {
            refuse!(piece.line, "`{key}` has {field} but no {{{}}}; a move is both", other.name());
        }
    }
    Ok(())
}

fn each_can_be_read(statement: &Statement) -> Result {
    let Some(line) = statement.each.line else { return Ok(()) };
    if !statement.each.has_move() {
        refuse!(line, "`each` gives no move; it needs {{row}} and {{column}}, or a position");
    } else if statement.has_many_cases() && !statement.win.has(Field::Count) {
        refuse!(line, "with many cases, `each` needs a {{count}} in `win` to say where it ends");
    }
    Ok(())
}

fn sizes_are_within_limits(statement: &Statement, line: u64) -> Result {
    let sizes =
        [("input", statement.most_input_bytes()), ("output", statement.most_output_bytes())];
    match sizes.into_iter().find(|&(_, bytes)| bytes > MOST_BYTES) {
        Some((what, bytes)) => {
            refuse!(line, "an {what} could take {}, over 1 GiB", words::size(bytes as f64))
        }
        None => Ok(()),
    }
}

fn last_is_no_case(statement: &Statement) -> Result {
    match statement.last.line {
        Some(line) if last::could_start_cases(statement) => {
            refuse!(line, "`last` is also a case, or the start of one")
        }
        _ => Ok(()),
    }
}
