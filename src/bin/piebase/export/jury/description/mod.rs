//! A problem's text, in LaTeX. It numbers rows and columns as the output does.

mod example;
mod formats;

use super::latex;
use crate::base::text::words;
use crate::export::{Condition, Filling};
use crate::statement::{Axis, Case, Numbering, Statement};
use piebase::chomp::Move;

/// A sample that is won, under its number among all the samples' cases, and its winning moves.
pub type Example = (Case, Vec<Move>);

#[derive(Clone, Copy)]
struct Description<'a> {
    statement: &'a Statement,
    numbering: Numbering,
}

pub fn fill(filling: Filling, statement: &Statement, example: Option<Example>) -> Filling {
    let it = Description { statement, numbering: statement.numbering(&statement.win) };
    let (input, output) = (it.input(), it.output());
    let [[row, rows, row_way], [column, columns, column_way]] = Axis::BOTH.map(|axis| {
        let [near, far] = it.ends(axis);
        match it.numbering.of(axis).is_reversed {
            true => [near.clone(), format!("from ${far}$ to ${near}$"), "less".into()],
            false => [near.clone(), format!("from ${near}$ to ${far}$"), "more".into()],
        }
    });
    filling
        .with("NUMBERS", format!("The rows are numbered {rows}, and the columns {columns}."))
        .with("POISON", format!("row ${row}$ and column ${column}$"))
        .with("EATEN", format!("row is $i$ or {row_way} and whose column is $j$ or {column_way}"))
        .when(Condition::BeyondAscii, !input.is_ascii() || !output.is_ascii())
        .with("INPUT_FORM", input)
        .with("OUTPUT_FORM", output)
        .when(Condition::Example, example.is_some())
        .with("EXAMPLE", example.map_or(String::new(), |example| it.example(&example)))
}

impl Description<'_> {
    /// The numbers of the poisoned row and of the furthest, or of those columns.
    fn ends(self, axis: Axis) -> [String; 2] {
        let coordinate = self.numbering.of(axis);
        let (low, high) = if coordinate.is_from_0 { ("0", "-1") } else { ("1", "") };
        let (low, high) = (low.into(), format!("{}{high}", side(axis)));
        if coordinate.is_reversed { [high, low] } else { [low, high] }
    }
}

fn side(axis: Axis) -> &'static str {
    axis.of(("M", "N"))
}

/// Lines that are set off from the text.
fn block<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let lines = lines.map(|line| if line.is_empty() { r"\emph{(a blank line)}" } else { line });
    format!("\\begin{{quote}}\n  {}\n\\end{{quote}}\n", words::join(lines, "\\\\\n  "))
}

fn quoted(letter: char) -> String {
    format!("``{}''", latex::code(&letter.to_string()))
}
