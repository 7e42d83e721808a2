//! Draws a Chomp position, by default with its poison at the bottom right.

mod svg;
mod text;

pub use text::View;

use crate::solve::Shape;
use piebase::chomp::Move;

/// The most rows or columns that are drawn, if runs of equal ones can be left out. It fits 80
/// characters.
const MOST_SHOWN: usize = 24;

/// The rows or columns to draw, far end first. `None` stands for a run that is left out.
type Axis = Vec<Option<u16>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Eaten,
    Plain,
    Winning,
    Poison,
    /// Lines that are left out.
    Run,
}

pub struct Picture<'a> {
    position: &'a Shape,
    winning: &'a [Move],
    rows: Axis,
    columns: Axis,
}

impl<'a> Picture<'a> {
    pub fn new(position: &'a Shape, winning: &'a [Move]) -> Self {
        Self::on_board(position, winning, (0, 0))
    }

    /// With the eaten rows and columns of a board of these sides.
    pub fn on_board(position: &'a Shape, winning: &'a [Move], (m, n): (u16, u16)) -> Self {
        let rows = axis(&position.transpose(), winning.iter().map(|cell| cell.row).chain([m]));
        let columns = axis(position, winning.iter().map(|cell| cell.column).chain([n]));
        Self { position, winning, rows, columns }
    }

    fn cell(&self, down: usize, across: usize) -> Cell {
        // A run has no corner in it, so it looks like the line at its far side.
        let line = |axis: &Axis, index: usize| axis[..=index].iter().rev().find_map(|&line| line);
        let (Some(row), Some(column)) = (line(&self.rows, down), line(&self.columns, across))
        else {
            unreachable!("the far end of an axis is always drawn");
        };
        let is_spare_run = self.rows[down].is_none() && row > self.position.height()
            || self.columns[across].is_none() && column > self.position.width();
        let length = self.position.get(usize::from(row) - 1).copied().unwrap_or(0);
        match (row, column) {
            _ if column > length && !is_spare_run => Cell::Eaten,
            _ if self.rows[down].is_none() || self.columns[across].is_none() => Cell::Run,
            (1, 1) => Cell::Poison,
            _ if self.winning.contains(&Move { row, column }) => Cell::Winning,
            _ => Cell::Plain,
        }
    }
}

/// Keeps the first line, those where the pie has a corner and those with a mark, and as many of
/// their neighbours as fit.
fn axis(corners: &[u16], marks: impl Iterator<Item = u16>) -> Axis {
    let mut landmarks: Vec<u16> =
        corners.iter().copied().chain(marks).filter(|&it| it > 0).collect();
    let Some(&last) = landmarks.iter().max() else { return Vec::new() };
    landmarks.push(1);
    landmarks.sort_unstable();
    landmarks.dedup();
    let with_margin = |margin: u16| {
        let is_near =
            |line: u16| landmarks.iter().any(|landmark| landmark.abs_diff(line) <= margin);
        // A run of one would save nothing.
        let is_shown = |line: u16| is_near(line) || is_near(line - 1) && is_near(line + 1);
        let mut axis: Axis = (1..=last).rev().map(|line| is_shown(line).then_some(line)).collect();
        axis.dedup();
        axis
    };
    let margins = if usize::from(last) <= MOST_SHOWN { vec![last] } else { vec![2, 1] };
    let fitting = margins.into_iter().map(with_margin).find(|axis| axis.len() <= MOST_SHOWN);
    fitting.unwrap_or_else(|| with_margin(0))
}
