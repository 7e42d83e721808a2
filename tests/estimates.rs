//! What the generator says that work will take, against what it then takes.
//!
//! There is one test, since the allocator counts the bytes of all threads.

#![cfg(feature = "std")]

#[path = "bench/allocator.rs"]
mod allocator;

use allocator::peak_of;
use piebase::chomp::{Board, SolveError, Solver, Table};
use std::io::Cursor;

/// Large enough for each part of an estimate to matter. 12 x 14 has many losing positions for its
/// size, and 11 x 14 too.
const LARGE: [(u16, u16); 11] = [
    (1, 65_535),
    (2, 20_000),
    (3, 1500),
    (1500, 3),
    (4, 200),
    (6, 45),
    (8, 24),
    (11, 14),
    (12, 14),
    (14, 14),
    (14, 16),
];

#[test]
fn no_estimate_is_low_or_far_too_high() {
    let small = (1..=10).flat_map(|rows| (rows..=11).map(move |columns| (rows, columns)));
    let two_rows = [30, 75, 100, 500, 3000].map(|columns| (2, columns));
    for (rows, columns) in small.chain(two_rows).chain(LARGE) {
        check_board(Board::new(rows, columns).unwrap());
    }
    check_values();
    let hook = |arm: u16| [vec![arm, 2], vec![1; usize::from(arm) - 2]].concat();
    let staircase = (1..=14).rev().collect();
    for rows in [hook(1500), staircase, vec![60_000, 2, 1], vec![900, 800, 70], vec![14; 13]] {
        for threads in [1, 4] {
            let name = format!("the moves of {:?}", &rows[..3]);
            check_admitted(&name, threads, |solver| solver.winning_moves(&rows).map(drop));
        }
    }
}

/// Gathered in one band and in two, and swept with few rows, many rows and many bands.
fn check_values() {
    let boards = [(1, 1), (4, 4), (11, 11), (8, 14), (5, 30), (3, 200), (200, 3), (2, 1200)];
    let mut shapes: Vec<Vec<u16>> = boards.map(|(m, n)| vec![n; m]).into();
    let long_arms = |rows: &[u16]| [rows, &[1; 600]].concat();
    shapes.extend([vec![9000], vec![1; 9000], long_arms(&[700]), long_arms(&[20, 9, 4])]);
    shapes.extend([(1..=12).rev().collect(), [&[9; 3][..], &[3; 6], &[1; 250]].concat()]);
    for rows in &shapes {
        let name = format!("the values of {} rows from {}", rows.len(), rows[0]);
        let least = check_admitted(&name, 1, |solver| solver.values(rows).map(drop));
        // With more memory there are more threads, or a quicker method.
        for limit in [3 * least / 2, 3 * least] {
            let peak =
                peak_of(|| drop(Solver::new().threads(8).memory(limit).values(rows).unwrap()));
            assert!(peak as u64 <= limit, "{name}: {peak} B of {limit}");
        }
    }
    for board in boards.map(|(m, n)| Board::new(m as u16, n).unwrap()) {
        let name = format!("the rectangles of {board}");
        check_admitted(&name, 1, |solver| solver.rectangles(board).map(drop));
    }
}

fn check_board(board: Board) {
    let mut file = Vec::new();
    Solver::new().write(board, Cursor::new(&mut file)).unwrap();
    let estimated = Solver::new().estimate(board).file;
    let size = file.len() as u64;
    assert!((size..=2 * size).contains(&estimated), "{board}: {size} B, not {estimated}");

    for threads in [1, 4] {
        let estimate = Solver::new().threads(threads).estimate(board);
        let needed = check_admitted(&format!("writing {board}"), threads, |solver| {
            solver.write(board, Cursor::new(&mut file)).map(drop)
        });
        assert_eq!(needed, estimate.memory);
        let needed = check_admitted(&format!("solving {board}"), threads, |solver| {
            solver.solve(board).map(drop)
        });
        assert_eq!(needed, estimate.solved);
    }
    check_admitted(&format!("the openings of {board}"), 1, |it| it.openings(board).map(drop));
    let table = Table::open(&file[..]).unwrap();
    check_admitted(&format!("reading {board}"), 1, |solver| solver.read(&table).map(drop));
}

/// Asks what some work needs by letting it be refused, and then gives it just that.
fn check_admitted(
    name: &str,
    threads: usize,
    mut work: impl FnMut(&mut Solver) -> Result<(), SolveError>,
) -> u64 {
    let with = |bytes: u64| Solver::new().threads(threads).memory(bytes);
    let Err(SolveError::Memory { needed, .. }) = work(&mut with(0)) else { panic!("{name}") };
    assert!(work(&mut with(needed - 1)).is_err(), "{name}");
    let peak = peak_of(|| work(&mut with(needed)).unwrap()) as u64;
    // How far threads get ahead of each other is up to the system.
    let most = if threads == 1 { 5 * peak / 2 + (2 << 20) } else { u64::MAX };
    assert!((peak..=most).contains(&needed), "{name} on {threads}: {peak} B, not {needed}");
    needed
}
