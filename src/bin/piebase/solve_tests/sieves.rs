//! Holds each sieve against the live solver, and against the other.

use crate::solve::{
    Shape, SolveError, Solved, Solver,
    cpu::Cpu,
    ranking::Ranking,
    sieve::{Job, Sieve},
    solve,
};
use crate::verify::live;
use piebase::chomp::Board;
use std::ops::ControlFlow;

const SIEVES: [Sieve; 2] = [Sieve::Block, Sieve::Row];

fn ranks(sieve: Sieve, cpu: Cpu, (rows, columns): (u16, u16), threads: usize) -> Vec<u64> {
    let mut all = Vec::new();
    let emit = &mut |ranks: &[u64]| {
        all.extend(ranks);
        Ok(())
    };
    Job::new(sieve, Board::new(rows, columns).unwrap()).run(threads, cpu, emit).unwrap();
    all
}

fn live_ranks((rows, columns): (u16, u16)) -> Vec<u64> {
    let mut outcomes = Vec::new();
    live::chomp::solve(rows, columns, |_, _, is_losing| outcomes.push(is_losing));
    (0..).zip(outcomes).filter_map(|(rank, is_losing)| is_losing.then_some(rank)).collect()
}

#[test]
fn both_equal_the_live_solver() {
    let small = (1..=9).flat_map(|rows| (rows..=9).map(move |columns| (rows, columns)));
    for board in small.chain([(1, 30), (2, 30), (3, 28), (4, 24), (6, 14)]) {
        let expected = live_ranks(board);
        for sieve in SIEVES {
            assert!(ranks(sieve, Cpu::detect(), board, 1) == expected, "{sieve:?} {board:?}");
            assert!(ranks(sieve, Cpu::PORTABLE, board, 3) == expected, "{sieve:?} {board:?}");
        }
    }
}

#[test]
fn the_row_sieve_equals_the_live_solver_on_rows_of_several_words() {
    for board in [(1, 700), (2, 200), (3, 70)] {
        assert!(ranks(Sieve::Row, Cpu::detect(), board, 2) == live_ranks(board), "{board:?}");
    }
}

/// Holds every position within a shape against the board around it.
fn assert_solved_within(shape: &Shape, board: &Solved, threads: usize) {
    let (job, mut found) = (Job::position(shape), Vec::new());
    job.run(threads, Cpu::detect(), &mut |ranks| {
        found.extend_from_slice(ranks);
        Ok(())
    })
    .unwrap();
    let (ranking, within) = (Ranking::within(&job.bounds), job.bounds.positions());
    let losing = within.filter(|position| board.is_losing(position).unwrap());
    assert!(losing.map(|position| ranking.rank(&position)).eq(found), "{shape}");
}

#[test]
fn within_a_shape_the_row_sieve_finds_what_it_does_on_the_board() {
    let shapes: [(_, &[&[u16]]); 3] = [
        ((3, 600), &[&[600, 600], &[600, 400, 200], &[600, 70, 64], &[200, 130, 63], &[600, 1, 1]]),
        ((5, 80), &[&[80, 80, 80, 2], &[70, 70, 70, 64], &[80, 50, 50, 20, 1], &[80, 3, 3, 3, 3]]),
        ((12, 14), &[&[14, 13, 12, 9, 9, 9, 5, 5, 4, 2, 1, 1], &[14, 14, 2, 2, 2, 2, 2, 2, 2, 2]]),
    ];
    for ((rows, columns), shapes) in shapes {
        let board = solve(rows, columns).unwrap();
        for (threads, rows) in (1..).zip(shapes) {
            assert_solved_within(&Shape::new(rows).unwrap(), &board, threads);
        }
    }
}

#[test]
fn one_position_gets_the_live_solvers_moves() {
    let solver = &mut Solver::new().threads(1).memory(1 << 30);
    live::chomp::solve(6, 7, |rows, wins, _| {
        let found = solver.winning_moves(rows).unwrap();
        assert!(
            found.iter().map(|cell| (cell.row, cell.column)).eq(wins.iter().copied()),
            "{rows:?}"
        );
    });
    // Nearly a square, so the block sieve takes it.
    let rows = [13, 13, 13, 13, 12, 12, 12, 12, 11, 11, 11, 9, 6];
    let expected: Vec<_> = solve(13, 13).unwrap().winning_moves(&rows).unwrap().collect();
    assert_eq!(solver.winning_moves(&rows).unwrap(), expected);
}

/// No theorem is asked for a list.
#[test]
fn a_hook_is_losing_if_its_arms_are_equal() {
    let hook = |width: u16, height: u16| [vec![width], vec![1; usize::from(height) - 1]].concat();
    for (width, height) in [(65_535, 4), (3, 65_535), (700, 600), (500, 500)] {
        let mut expected = (1..=width.min(height)).map(|arm| hook(arm, arm));
        let visit = |rows: &[u16]| {
            assert_eq!(Some(rows), expected.next().as_deref());
            ControlFlow::Continue(())
        };
        Solver::new().losing_within(&hook(width, height), visit).unwrap();
        assert_eq!(expected.next(), None);
    }
}

fn assert_agree(boards: &[(u16, u16)]) {
    for &board in boards {
        let [by_blocks, by_rows] = SIEVES.map(|sieve| ranks(sieve, Cpu::detect(), board, 2));
        assert!(by_blocks == by_rows, "{board:?}");
    }
}

#[test]
fn they_equal_each_other_on_larger_boards() {
    assert_agree(&[(13, 13), (11, 15), (7, 26)]);
}

#[test]
#[ignore = "takes half a minute"]
fn they_equal_each_other_on_billions_of_positions() {
    assert_agree(&[(17, 17), (12, 24)]);
}

#[test]
fn a_failed_write_stops_every_thread() {
    for (sieve, allowed) in SIEVES.into_iter().flat_map(|sieve| [(sieve, 0), (sieve, 5)]) {
        let mut calls = 0..allowed;
        let emit = &mut |_: &[u64]| calls.next().map(drop).ok_or(SolveError::Cancelled);
        let solved = Job::new(sieve, Board::new(10, 10).unwrap()).run(4, Cpu::detect(), emit);
        assert!(matches!(solved, Err(SolveError::Cancelled)));
    }
}
