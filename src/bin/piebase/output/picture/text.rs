//! The picture in characters. Its marks differ in shape, so it needs no colour.

use super::{Cell, Picture};
use crate::base::{Paint, Style};

impl Picture<'_> {
    /// The grid, its numbered axes and a legend, each line with its end.
    pub fn text(&self, paint: Paint) -> String {
        let Some(&widest) = self.position.first() else { return "(no cells)\n".into() };
        let (width, height) = (widest.to_string().len(), self.position.len().to_string().len());
        let label = |line: Option<u16>, width: usize| {
            let number = line.map(|line| line.to_string()).unwrap_or_default();
            paint.apply(Style::Faint, format_args!("{number:>width$}"))
        };

        let mut lines = Vec::new();
        for (down, &row) in self.rows.iter().enumerate() {
            let symbol =
                |across: usize| symbol(self.cell(down, across), row.is_none(), width, paint);
            let cells: Vec<String> = (0..self.columns.len()).map(symbol).collect();
            lines.push(format!("{}  {}", cells.join(" "), label(row, height)));
        }
        let numbers: Vec<String> = self.columns.iter().map(|&line| label(line, width)).collect();
        lines.push(numbers.join(" "));

        let mut legend = vec![(Cell::Poison, "poison")];
        legend.extend((!self.winning.is_empty()).then_some((Cell::Winning, "winning move")));
        let explain = |&(cell, meaning)| format!("{} {meaning}", symbol(cell, false, 1, paint));
        let mut legend: Vec<String> = legend.iter().map(explain).collect();
        legend.extend(self.columns.contains(&None).then(|| ".. more of the same columns".into()));
        legend.extend(self.rows.contains(&None).then(|| ": more of the same rows".into()));
        lines.extend([String::new(), legend.join("   ")]);
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}

fn symbol(cell: Cell, is_in_run_of_rows: bool, width: usize, paint: Paint) -> String {
    let (style, symbol) = match cell {
        Cell::Eaten => return " ".repeat(width),
        Cell::Plain => (Style::Pastry, "o"),
        Cell::Winning => (Style::Good, "*"),
        Cell::Poison => (Style::Bad, "X"),
        Cell::Run => (Style::Faint, if is_in_run_of_rows { ":" } else { ".." }),
    };
    paint.apply(style, format_args!("{symbol:>width$}"))
}
