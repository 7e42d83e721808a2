//! The picture in characters. Its marks differ in shape, so it needs no colour.

use super::{Axis, Cell, Picture};
use crate::base::{Paint, Style, text::words};
use piebase::chomp::Move;

/// Which way round a picture is drawn, and how its sides are numbered.
pub struct View<'a> {
    pub has_poison_on_top: bool,
    pub has_poison_at_left: bool,
    /// Gives the numbers of a cell's row and column.
    pub numbers: &'a dyn Fn(Move) -> (u16, u16),
}

impl Picture<'_> {
    /// The grid, its numbered axes and a legend, each line with its end.
    pub fn text(&self, paint: Paint) -> String {
        let numbers = &|cell: Move| (cell.row, cell.column);
        self.text_in(&View { has_poison_on_top: false, has_poison_at_left: false, numbers }, paint)
    }

    pub fn text_in(&self, view: &View, paint: Paint) -> String {
        if self.position.is_empty() {
            return "(no cells)\n".into();
        }
        let row_number = |row: u16| (view.numbers)(Move { row, column: 1 }).0;
        let column_number = |column: u16| (view.numbers)(Move { row: 1, column }).1;
        let (rows, height) = labels(&self.rows, view.has_poison_on_top, row_number);
        let (columns, width) = labels(&self.columns, view.has_poison_at_left, column_number);
        let faint =
            |label: &str, width: usize| paint.apply(Style::Faint, format_args!("{label:>width$}"));

        let mut lines = Vec::new();
        for (down, label) in &rows {
            let symbol =
                |across: usize| symbol(self.cell(*down, across), label.is_empty(), width, paint);
            let cells: Vec<String> = columns.iter().map(|column| symbol(column.0)).collect();
            lines.push(format!("{}  {}", cells.join(" "), faint(label, height)));
        }
        lines.push(words::join(columns.iter().map(|column| faint(&column.1, width)), " "));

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

/// The index and the label of each line of an axis, in the order in which they are drawn, and the
/// width of the longest label.
fn labels(
    axis: &Axis,
    starts_at_poison: bool,
    number: impl Fn(u16) -> u16,
) -> (Vec<(usize, String)>, usize) {
    let label = |line: &Option<u16>| line.map_or(String::new(), |line| number(line).to_string());
    let mut labels = Vec::from_iter(axis.iter().map(label).enumerate());
    if starts_at_poison {
        labels.reverse();
    }
    let width = labels.iter().map(|(_, label)| label.len()).max();
    (labels, width.unwrap_or(0))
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
