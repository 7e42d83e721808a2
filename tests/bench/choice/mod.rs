//! How well `batch` chooses what to solve, and the estimates by which it chooses.

pub mod baseline;
#[allow(dead_code, reason = "the toolbox uses more of it")]
#[path = "../../../src/bin/piebase/tablebase/by_cells.rs"]
mod by_cells;
#[path = "../../../src/bin/piebase/tablebase/cost.rs"]
mod cost;
pub mod inputs;
#[path = "../../../src/bin/piebase/tablebase/within.rs"]
mod within;

use crate::measure::{Bench, Task, race, row, time_row, watch};
use crate::random::Random;
use crate::solve::{Shape, Solver};
use baseline::Families;
use inputs::Input;

/// What the toolbox keeps back for itself.
const PROGRAM_BYTES: u64 = 5376 << 10;
const AMPLE_BYTES: u64 = 8 << 30;

/// Each input in three orders, with and without values, with ample and with tight memory.
pub fn all(bench: &mut Bench) {
    let (mut worst_time, mut worst_memory) = (0.0_f64, 0.0_f64);
    for has_values in [false, true] {
        for mut input in inputs::all(has_values) {
            let tight = least_memory(&input, has_values);
            for order in ["rising", "falling", "shuffled"] {
                match order {
                    "rising" => input.positions.sort_unstable(),
                    "falling" => input.positions.reverse(),
                    _ => Random::new(1).shuffle(&mut input.positions),
                }
                let lines = input.positions.iter().map(|position| format!("{position}\n"));
                bench.folder.write("input", String::from_iter(lines));
                for (room, memory) in [("ample", AMPLE_BYTES), ("tight", tight)] {
                    let [ours, theirs] = measure(bench, &input, has_values, memory);
                    let values = if has_values { "values" } else { "moves" };
                    let name =
                        format!("{values} of {}, {order}, {room}: {:.0} MiB", input.name, ours.1);
                    time_row(&name, Some(ours.0), &format!("{:.0} MiB", theirs.1), Some(theirs.0));
                    worst_time =
                        worst_time.max(if ours.0 >= 0.1 { ours.0 / theirs.0 } else { 0.0 });
                    worst_memory = worst_memory.max((ours.1 - 16.0) / theirs.1);
                }
            }
        }
    }
    row(
        "`batch` over the better choice: the worst time of at least 0.1 s",
        format_args!("{worst_time:.2}"),
    );
    row("the same for the peak memory less 16 MiB", format_args!("{worst_memory:.2}"));
}

/// Within a tenth of the least in which the families can be solved.
fn least_memory(input: &Input, has_values: bool) -> u64 {
    let mut limits = std::iter::successors(Some(1 << 20), |bytes| Some(bytes + bytes / 10));
    limits.find(|&bytes| Families::solve(&input.families, has_values, bytes).is_ok()).unwrap()
}

/// The seconds and the MiB of `batch`, and of the quicker baseline.
fn measure(bench: &Bench, input: &Input, has_values: bool, memory: u64) -> [(f64, f64); 2] {
    let (values, limit) = (if has_values { "--json --values" } else { "" }, memory + PROGRAM_BYTES);
    let mut batch =
        bench.piebase(&format!("batch input --board 65535x65535 --memory {limit} {values}"));
    let baseline = |families: &str| {
        let arguments = format!("{} input {has_values} {memory} {families}", baseline::ROLE);
        bench.command(std::env::current_exe().unwrap(), &arguments)
    };
    let mut together = baseline(&input.families.join(" "));
    let [mut ours, mut theirs] = [(f64::INFINITY, None); 2];
    for _ in 0..2 {
        ours = watch(&mut batch, ours.0).unwrap_or(ours);
        theirs = watch(&mut together, theirs.0).unwrap_or(theirs);
    }
    theirs = watch(&mut baseline(""), theirs.0).unwrap_or(theirs);
    assert!(
        ours.1.is_none_or(|mib| mib <= limit as f64 / f64::from(1 << 20)),
        "{batch:?}: {ours:?}"
    );
    [ours, theirs].map(|(seconds, mib)| (seconds, mib.unwrap_or(f64::NAN)))
}

/// A row for each estimate, beside the time on one thread.
pub fn costs(_: &mut Bench) {
    let compare = |name: String, nanoseconds: f64, solve: Task| {
        let [time] = race(3, (1e7 / nanoseconds).ceil() as u32, [Some(solve)]);
        time_row(&format!("estimate for {name}"), Some(nanoseconds / 1e9), "the time", time);
    };
    let solver = || Solver::new().threads(1).memory(AMPLE_BYTES);
    let hook =
        |core: &[u16], arm: usize| Shape::new(&[core, &vec![1; arm]].concat()).unwrap().wide();
    let boards = [
        (2, 50),
        (2, 4000),
        (3, 30),
        (3, 300),
        (3, 2000),
        (4, 60),
        (4, 400),
        (6, 12),
        (6, 40),
        (8, 40),
        (10, 10),
        (12, 12),
        (15, 15),
    ];
    let mut shapes = Vec::from(boards.map(|(rows, columns)| Shape::rectangle(rows, columns)));
    shapes.extend(
        [&[1000, 1000, 5][..], &[20_000, 20_000, 100], &[900, 800, 9, 4], &[9000, 20, 10]]
            .map(|it| hook(it, 0)),
    );
    shapes.extend([
        hook(&[20, 5, 3, 2], 14),
        hook(&[100, 3, 2], 90),
        hook(&[300, 3, 2], 290),
        hook(&[300, 4, 4, 4], 290),
        hook(&[1500, 4, 4, 4], 300),
        hook(&[1500, 3, 2], 1400),
    ]);
    shapes.push(Shape::new(&Vec::from_iter((1..=16).rev())).unwrap());
    shapes.push(Shape::new(&Vec::from_iter((1..=36).map(|row| 36 / row))).unwrap());
    for has_values in [false, true] {
        for shape in &shapes {
            let (estimate, mut solver) = (cost::of_shape(shape, has_values), solver());
            let values = if has_values { "values" } else { "moves" };
            let name = format!(
                "the {values} of {} rows from {:?}",
                shape.len(),
                &shape[..shape.len().min(4)]
            );
            let solve =
                move || drop(within::Within::solve(shape, has_values, &mut solver).unwrap());
            if estimate < 1e9 {
                compare(name, estimate, Box::new(solve));
            }
        }
    }
    for cells in [15, 30, 45, 60, 80] {
        let mut solver = solver();
        let solve = move || drop(by_cells::ByCells::solve(cells, &mut solver).unwrap());
        compare(format!("{cells} cells"), cost::of_cells(cells), Box::new(solve));
    }
}
