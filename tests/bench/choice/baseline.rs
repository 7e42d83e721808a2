//! What `batch` would do if it knew its input: solve each of some families once and look the answers
//! up, or with no families solve each position alone. This program does that as a process of its own,
//! so that its time and memory are measured as those of `batch` are.

use super::by_cells::ByCells;
use super::within::Within;
use crate::solve::{Shape, SolveError, Solver, theorems};
use piebase::internal::Orientation;
use std::io::{BufRead, BufReader};
use std::{fs::File, hint::black_box};

/// The first argument with which it is started. Then come a file, whether values are wanted, the
/// bytes of memory, and each family: its rows with commas between, or its cells and a `c`.
pub const ROLE: &str = "baseline";

#[derive(Default)]
pub struct Families {
    shapes: Vec<Within>,
    by_cells: Vec<ByCells>,
    bytes: u64,
}

impl Families {
    pub fn solve(names: &[String], has_values: bool, memory: u64) -> Result<Self, SolveError> {
        let mut all = Self::default();
        for name in names {
            let solver = &mut Solver::new().memory(memory.saturating_sub(all.bytes));
            if let Some(cells) = name.strip_suffix('c') {
                let solved = ByCells::solve(cells.parse().unwrap(), solver)?;
                all.bytes += solved.bytes;
                all.by_cells.push(solved);
            } else {
                let shape: Shape = name.replace(',', " ").parse().unwrap();
                let solved = Within::solve(&shape.wide(), has_values, solver)?;
                all.bytes += solved.bytes;
                all.shapes.push(solved);
            }
        }
        Ok(all)
    }

    /// Returns whether one holds the position.
    fn look_up(&mut self, position: &Shape) -> bool {
        let mut moves = Vec::new();
        let mut ask = |rows: &[u16], turn: Orientation| {
            let family = self.shapes.iter_mut().find(|it| it.holds(rows));
            family.map(|it| black_box(it.answer(rows, turn, &mut moves))).is_some()
        };
        let by_cells = self.by_cells.iter().find_map(|it| it.winning_moves(position));
        by_cells.map(|moves| black_box(moves.count())).is_some()
            || ask(position, Orientation::Wide)
            || ask(&position.transpose(), Orientation::Tall)
    }
}

pub fn run(arguments: &[String]) {
    let [file, has_values, memory, names @ ..] = arguments else { panic!("{arguments:?}") };
    let (has_values, memory) = (has_values == "true", memory.parse().unwrap());
    let mut families = Families::solve(names, has_values, memory).unwrap();
    let mut solver = Solver::new().memory(memory);
    for line in BufReader::new(File::open(file).unwrap()).lines() {
        let position: Shape = line.unwrap().parse().unwrap();
        if !has_values && theorems::winning_moves(&position).is_some()
            || families.look_up(&position)
        {
            continue;
        } else if has_values {
            black_box(solver.move_values(&position).unwrap());
        } else {
            black_box(solver.winning_moves(&position).unwrap());
        }
    }
}
