//! Explains one winning sample: its position, the move and what that leaves.

use super::{Description, Example, block, latex};
use crate::base::text::words;
use crate::statement::{Axis, Case, length_left};
use piebase::chomp::Move;

impl Description<'_> {
    pub fn example(self, (case, winning): &Example) -> String {
        let (index, together) = (case.number - 1, self.statement.most_cases);
        let mut place = format!("sample ${}$", index / together + 1);
        if together > 1 {
            place = format!("case ${}$ of {place}", index % together + 1);
        }
        let cell = self.statement.wanted(winning)[0];
        let (row, column) = self.numbering.shown(cell, case);
        let which = match winning.len() {
            1 => "The only winning move".into(),
            count => format!("There are ${count}$ winning moves. One of them"),
        };
        format!(
            "In {place}, {}\n{which} picks the piece in row ${row}$ and column ${column}$.\nAfter it, {}\n\
             That position is a loss for your opponent, who can be forced to eat the poisoned piece.",
            self.position(case, None),
            self.position(case, Some(cell)),
        )
    }

    /// The end of a sentence about a case, or about what a move leaves of it.
    fn position(self, case: &Case, cell: Option<Move>) -> String {
        let listing = self.statement.case.listing();
        if let Some(grid) = listing.filter(|listing| listing.grid().is_some()) {
            let picture = grid.text(case, cell);
            let lines = Vec::from_iter(
                picture.lines().map(|line| words::join(line.split(' ').map(latex::code), "~")),
            );
            return format!(
                "the pie looks like this:\n{}",
                block(lines.iter().map(String::as_str)).trim_end()
            );
        }
        let axis = listing.map_or(Axis::Row, |listing| listing.axis);
        let line = |index: u16| {
            (
                self.numbering.of(axis).shown(index + 1, case.sides),
                length_left(&case.rows, cell, axis, index),
            )
        };
        let lines = Vec::from_iter((0..axis.of(case.sides)).map(line).filter(|line| line.1 > 0));
        let run = |run: &[(u16, u16)]| {
            let (name, pieces) = (axis.name(), words::count(run[0].1.into(), "piece"));
            match (run[0].0, run[run.len() - 1].0) {
                (first, last) if first == last => format!("{name} ${first}$ has {pieces} left"),
                (first, last) => format!(
                    "{name}s ${}$ to ${}$ have {pieces} left each",
                    first.min(last),
                    first.max(last)
                ),
            }
        };
        let mut runs = Vec::from_iter(lines.chunk_by(|a, b| a.1 == b.1).map(run));
        let last = runs.pop().expect("the poison is left");
        format!("{}{}{last}.", runs.join(", "), if runs.is_empty() { "" } else { " and " })
    }
}
