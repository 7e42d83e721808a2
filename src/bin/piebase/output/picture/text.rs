//! The picture in characters. Its marks differ in shape, so it needs no colour.

use super::{Axis, Cell, Picture};
use crate::base::{Paint, Style, text::words};
use piebase::chomp::Move;

/// Which way round and in which characters a picture is drawn, and how its sides are numbered.
pub struct View<'a> {
    pub has_poison_on_top: bool,
    pub has_poison_at_left: bool,
    /// For a cell, an eaten cell and the poison, if not our own.
    pub letters: Option<[char; 3]>,
    /// Gives the numbers of a cell's row and column, which may be letters.
    pub numbers: &'a dyn Fn(Move) -> (String, String),
}

impl Picture<'_> {
    /// The grid, its numbered axes and a legend, each line with its end.
    pub fn text(&self, paint: Paint) -> String {
        let numbers = &|cell: Move| (cell.row.to_string(), cell.column.to_string());
        self.text_in(
            &View { has_poison_on_top: false, has_poison_at_left: false, letters: None, numbers },
            paint,
        )
    }

    pub fn text_in(&self, view: &View, paint: Paint) -> String {
        if self.position.is_empty()
            && (view.letters.is_none() || self.columns.is_empty() || self.rows.is_empty())
        {
            return "(no cells)\n".into();
        }
        let row_number = |row: u16| (view.numbers)(Move { row, column: 1 }).0;
        let column_number = |column: u16| (view.numbers)(Move { row: 1, column }).1;
        let (rows, height) = labels(&self.rows, view.has_poison_on_top, row_number);
        let (columns, width) = labels(&self.columns, view.has_poison_at_left, column_number);
        let faint =
            |label: &str, width: usize| paint.apply(Style::Faint, format_args!("{label:>width$}"));

        let letters = view.letters.unwrap_or(['o', ' ', 'X']);
        let mut lines = Vec::new();
        for (down, label) in &rows {
            let symbol = |across: usize| {
                symbol(self.cell(*down, across), letters, label.is_empty(), width, paint)
            };
            let cells: Vec<String> = columns.iter().map(|column| symbol(column.0)).collect();
            lines.push(format!("{}  {}", cells.join(" "), faint(label, height)));
        }
        lines.push(words::join(columns.iter().map(|column| faint(&column.1, width)), " "));

        let [cell, eaten, poison] = letters;
        let (row, column) = (row_number(1), column_number(1));
        let place = format!("poison, in row {row} and column {column}");
        let legend = [
            (view.letters.is_some(), Cell::Plain, "piece"),
            (eaten != ' ', Cell::Eaten, "eaten"),
            (true, Cell::Poison, if poison == cell { &place } else { "poison" }),
            (!self.winning.is_empty(), Cell::Winning, "winning move"),
        ];
        let explain = |(is_shown, cell, meaning): (bool, Cell, &str)| {
            is_shown.then(|| format!("{} {meaning}", symbol(cell, letters, false, 1, paint)))
        };
        let mut legend: Vec<String> = legend.into_iter().filter_map(explain).collect();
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
    number: impl Fn(u16) -> String,
) -> (Vec<(usize, String)>, usize) {
    let label = |line: &Option<u16>| line.map_or(String::new(), &number);
    let mut labels = Vec::from_iter(axis.iter().map(label).enumerate());
    if starts_at_poison {
        labels.reverse();
    }
    let width = labels.iter().map(|(_, label)| label.len()).max();
    (labels, width.unwrap_or(0))
}

fn symbol(
    cell: Cell,
    letters: [char; 3],
    is_in_run_of_rows: bool,
    width: usize,
    paint: Paint,
) -> String {
    let [plain, eaten, poison] = letters.map(String::from);
    let star = "*+@!".chars().find(|star| !letters.contains(star)).expect("three leave one free");
    let (style, symbol) = match cell {
        Cell::Eaten if eaten == " " => return " ".repeat(width),
        Cell::Eaten => (Style::Faint, eaten),
        Cell::Plain => (Style::Pastry, plain),
        Cell::Winning => (Style::Good, star.into()),
        Cell::Poison => (Style::Bad, poison),
        Cell::Run => (Style::Faint, if is_in_run_of_rows { ":" } else { ".." }.into()),
    };
    paint.apply(style, format_args!("{symbol:>width$}"))
}
