//! A problem's text, in LaTeX. It numbers rows and columns as the output does.

mod example;
mod formats;
mod letters;

use super::latex;
use crate::base::text::words;
use crate::export::{Condition, Filling};
use crate::statement::{Axis, Case, Coordinate, Numbering, Statement};
use letters::{Letters, Thing};
use piebase::chomp::Move;

/// A sample that is won, under its number among all the samples' cases, and its winning moves.
pub type Example = (Case, Vec<Move>);

#[derive(Clone, Copy)]
struct Description<'a> {
    statement: &'a Statement,
    /// It has numbers, even where the output has letters.
    numbering: Numbering,
    letters: &'a Letters,
}

pub fn fill(filling: Filling, statement: &Statement, example: Option<Example>) -> Filling {
    let [row, column] = Axis::BOTH
        .map(|axis| Coordinate { alphabet: None, ..statement.numbering(&statement.win).of(axis) });
    let it = Description {
        statement,
        numbering: Numbering(row, column),
        letters: &Letters::new(statement),
    };
    let (pie, [i, j]) = (it.pie(), [row, column].map(|half| it.letters.of(Thing::Move(half))));
    let (input, output) = (it.input(), it.output());
    let [[row, rows, row_way], [column, columns, column_way]] = Axis::BOTH.map(|axis| {
        let [near, far] = it.ends(axis);
        match it.numbering.of(axis).is_reversed {
            true => [near.clone(), format!("from ${far}$ to ${near}$"), "less".into()],
            false => [near.clone(), format!("from ${near}$ to ${far}$"), "more".into()],
        }
    });
    filling
        .with("PIE", pie)
        .with("NUMBERS", format!("The rows are numbered {rows}, and the columns {columns}."))
        .with("POISON", format!("row ${row}$ and column ${column}$"))
        .with("PICKED", format!("row ${i}$ and column ${j}$"))
        .with(
            "EATEN",
            format!("row is ${i}$ or {row_way} and whose column is ${j}$ or {column_way}"),
        )
        .when(Condition::BeyondAscii, !input.is_ascii() || !output.is_ascii())
        .with("INPUT_FORM", input)
        .with("OUTPUT_FORM", output)
        .when(Condition::Example, example.is_some())
        .with("EXAMPLE", example.map_or(String::new(), |example| it.example(&example)))
}

impl Description<'_> {
    /// A side of the board, if every case has the same.
    fn fixed(self, axis: Axis) -> Option<u16> {
        Some(axis.of(self.statement.least))
            .filter(|&least| least == axis.of(self.statement.largest))
    }

    /// That number, or else a letter.
    fn side(self, axis: Axis) -> String {
        self.fixed(axis).map_or_else(|| self.letters.of(Thing::Side(axis)), |side| side.to_string())
    }

    /// `3 rows and N columns`
    fn pie(self) -> String {
        let plural = |axis: Axis| if self.fixed(axis) == Some(1) { "" } else { "s" };
        Axis::BOTH
            .map(|it| format!("${}$ {}{}", self.side(it), it.name(), plural(it)))
            .join(" and ")
    }

    /// The numbers of the poisoned row and of the furthest, or of those columns.
    fn ends(self, axis: Axis) -> [String; 2] {
        let Coordinate { is_reversed, is_from_0, .. } = self.numbering.of(axis);
        let high = match self.fixed(axis) {
            Some(side) => (side - u16::from(is_from_0)).to_string(),
            None => self.side(axis) + if is_from_0 { "-1" } else { "" },
        };
        let low = u8::from(!is_from_0).to_string();
        if is_reversed { [high, low] } else { [low, high] }
    }
}

/// Lines that are set off from the text.
fn block<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let lines = lines.map(|line| if line.is_empty() { r"\emph{(a blank line)}" } else { line });
    format!("\\begin{{quote}}\n  {}\n\\end{{quote}}\n", words::join(lines, "\\\\\n  "))
}

fn quoted(letter: char) -> String {
    format!("``{}''", latex::code(&letter.to_string()))
}
