//! Refuses a statement whose inputs or outputs could not be read back.

use super::ending::Successor;
use super::input::last;
use super::{Alphabet, Coordinate, Field, InputField, InputText, Key, KeyText, Notation};
use super::{OutputField, OutputText, Part, Size, Statement};
use crate::base::{Error, Result, text::words};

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
pub fn check(statement: &Statement, size_line: u64, prefer_line: Option<u64>) -> Result {
    for text in statement.inputs() {
        fields_stand_apart(text)?;
        joined_lengths_are_digits(text, statement)?;
        has_words_if_it_must(text, matches!(text.key, Key::Case | Key::Last))?;
        fields_come_once(text)?;
    }
    sides_come_first(&statement.case)?;
    own_size_is_clear(statement)?;
    positions_end(&statement.case, &statement.after_case())?;
    for text in statement.outputs() {
        fields_stand_apart(text)?;
        joined_lengths_are_digits(text, statement)?;
        has_words_if_it_must(text, statement.has_many_cases())?;
        moves_are_whole(text)?;
        characters_suffice(text, statement)?;
        positions_end(text, &statement.after_output(text))?;
    }
    prefer_line.map_or(Ok(()), |line| prefer_has_one_move(statement, line))?;
    each_can_be_read(statement)?;
    sizes_are_within_limits(statement, size_line)?;
    last_is_no_case(statement)
}

fn fields_stand_apart(text: &KeyText<impl Field>) -> Result {
    let is_digit = |character: char| character.is_ascii_digit();
    for (left, right) in text.pieces.iter().zip(text.pieces.iter().skip(1)) {
        let (name, neighbour) = match (&left.part, &right.part) {
            _ if left.ends_word() => continue,
            // One character ends by itself, and a letter ends a number.
            _ if left.alphabet().is_some() && right.listing().is_none() => continue,
            _ if left.listing().is_none()
                && right.alphabet().is_some_and(|it| it != Alphabet::DIGITS) =>
            {
                continue;
            }
            (Part::Field(_), Part::Field(_)) => (left.name, &*format!("{{{}}}", right.name)),
            (_, Part::Plain(after)) if after.starts_with(is_digit) => (left.name, "a digit"),
            (Part::Plain(before), _) if before.ends_with(is_digit) => (right.name, "a digit"),
            _ => continue,
        };
        refuse!(left.line, "{{{name}}} touches {neighbour}, so the two cannot be told apart");
    }
    Ok(())
}

fn joined_lengths_are_digits(text: &KeyText<impl Field>, statement: &Statement) -> Result {
    for piece in &text.pieces {
        let Some(listing) = piece.listing() else { continue };
        let (name, longest) = (piece.name, statement.limit(listing.axis.other()));
        if listing.notation == Notation::Joined && longest > 9 {
            refuse!(
                piece.line,
                "{{{name}}} is `joined`, a digit each, but lengths go to {longest}"
            );
        }
    }
    Ok(())
}

/// A text with no words marks no place in a list of words.
fn has_words_if_it_must(text: &KeyText<impl Field>, must: bool) -> Result {
    match text.line {
        Some(line) if must && text.pieces.is_empty() => {
            refuse!(line, "`{}` is blank, so it could not be found among words", text.key)
        }
        _ => Ok(()),
    }
}

fn fields_come_once(text: &InputText) -> Result {
    for (index, piece) in text.pieces.iter().enumerate() {
        let (name, key, before) = (piece.name, text.key, &text.pieces[..index]);
        if piece.listing().is_some() && before.iter().any(|it| it.listing().is_some()) {
            refuse!(piece.line, "{{{name}}} is a second position in `{key}`; keep one");
        } else if piece.field().is_some() && before.iter().any(|it| it.part == piece.part) {
            refuse!(piece.line, "{{{name}}} is in `{key}` twice; keep one");
        }
    }
    Ok(())
}

fn sides_come_first(case: &InputText) -> Result {
    for (index, piece) in case.pieces.iter().enumerate() {
        let Some(InputField::Side(axis)) = piece.field() else { continue };
        let mut before = case.pieces[..index].iter();
        if let Some(early) = before.find(|it| it.listing().is_some_and(|it| it.is_sized_by(axis))) {
            let (position, side) = (early.name, piece.name);
            refuse!(early.line, "{{{position}}} comes before the {{{side}}} that sizes it");
        }
    }
    Ok(())
}

fn own_size_is_clear(Statement { case, empty, .. }: &Statement) -> Result {
    let Some(listing) = case.listing() else { return Ok(()) };
    for piece in &case.pieces {
        if matches!(piece.field(), Some(InputField::Side(axis)) if listing.gives(axis)) {
            refuse!(piece.line, "the position gives {{{}}} by its own size; keep one", piece.name);
        }
    }
    match empty.line {
        Some(line) if listing.size == Size::Trimmed => {
            refuse!(line, "`empty` cannot go with a `trimmed` case, which would be blank")
        }
        _ => Ok(()),
    }
}

fn positions_end<F: Field>(text: &KeyText<F>, successors: &[Successor<F>]) -> Result {
    for (index, piece) in text.pieces.iter().enumerate() {
        if let Some(key) = text.runs_into(index, successors) {
            refuse!(
                piece.line,
                "{{{}}} could run on into `{key}`; put a text after it that it cannot have",
                piece.name
            );
        }
    }
    Ok(())
}

fn prefer_has_one_move(statement: &Statement, line: u64) -> Result {
    if statement.each.is_given() {
        refuse!(line, "`prefer` picks one winning move, but `each` lists them all");
    } else if !statement.win.has_move() {
        refuse!(line, "`prefer` picks a winning move, but `win` shows none");
    }
    Ok(())
}

fn moves_are_whole(text: &OutputText) -> Result {
    for piece in &text.pieces {
        let Some(OutputField::Move(coordinate)) = piece.field() else { continue };
        let other = coordinate.axis.other();
        if !text.coordinates().any(|coordinate| coordinate.axis == other) {
            let (key, name, other) = (text.key, piece.name, other.name());
            refuse!(piece.line, "`{key}` has {{{name}}} but no {{{other}}}; a move is both");
        }
    }
    Ok(())
}

fn characters_suffice(text: &OutputText, statement: &Statement) -> Result {
    for piece in &text.pieces {
        let Some(Coordinate { axis, is_from_0, alphabet: Some(alphabet), .. }) =
            piece.field().and_then(Field::coordinate)
        else {
            continue;
        };
        let (name, side) = (piece.name, axis.of(statement.largest));
        let most = u16::from(alphabet.most) + u16::from(is_from_0);
        if side > most {
            refuse!(
                piece.line,
                "{{{name}}} is {}, which allows {most} {name}s, but there are {side}",
                alphabet.name
            );
        }
    }
    Ok(())
}

fn each_can_be_read(statement: &Statement) -> Result {
    let Some(line) = statement.each.line else { return Ok(()) };
    if !statement.each.has_move() {
        refuse!(line, "`each` gives no move; it needs {{row}} and {{column}}, or a position");
    } else if statement.has_many_cases() && !statement.win.has(OutputField::Count) {
        refuse!(line, "with many cases, `each` needs a {{count}} in `win` to say where it ends");
    }
    Ok(())
}

/// We write no input for a board that cannot be solved whole, so there the sizes do not matter.
fn sizes_are_within_limits(statement: &Statement, line: u64) -> Result {
    let sizes =
        [("input", statement.most_input_bytes()), ("output", statement.most_output_bytes())];
    match sizes.into_iter().find(|&(_, bytes)| bytes > MOST_BYTES && statement.board().is_ok()) {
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
