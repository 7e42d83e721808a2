//! Holds the values against their definitions.

use crate::solve::cpu::Cpu;
use crate::solve::values::plan::{Method, Plan};
use crate::solve::{Shape, SolveError, Solver, Value, Values, shape::count_within};
use crate::verify::live;
use piebase::chomp::{Board, Move, PositionError};
use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};
use std::panic::{self, AssertUnwindSafe};

const METHODS: [Method; 2] = [Method::Sweep, Method::Gather];

fn values_by(method: Method, threads: usize, rows: &[u16]) -> Values {
    Solver::new().values_by(Plan::new(&Shape::new(rows).unwrap(), method, threads)).unwrap()
}

/// Runs of rows, each as a count and a length.
fn shape(runs: &[(usize, u16)]) -> Shape {
    let rows: Vec<u16> = runs.iter().flat_map(|&(count, length)| vec![length; count]).collect();
    Shape::new(&rows).unwrap()
}

fn by_definition(position: &[u16], known: &mut HashMap<Vec<u16>, Value>) -> Value {
    if let Some(&value) = known.get(position) {
        return value;
    }
    let mut after = Vec::new();
    live::chomp::moves(position, |_, left| after.push(by_definition(left, known)));
    let is_left = |grundy: &u16| after.iter().any(|value| value.grundy == Some(*grundy));
    let lengths = |wins: bool| {
        after.iter().filter(move |value| value.is_losing() == wins).map(|value| value.length)
    };
    let value = match lengths(true).min().or(lengths(false).max()) {
        Some(length) => Value { grundy: (0..).find(|grundy| !is_left(grundy)), length: length + 1 },
        None => Value { grundy: None, length: 0 },
    };
    known.insert(position.to_vec(), value);
    value
}

#[test]
fn both_methods_match_on_every_position_within_each_shape() {
    let shapes: [&[(usize, u16)]; 12] = [
        &[],
        &[(1, 1)],
        &[(1, 256)],
        &[(1, 257)],
        &[(300, 1)],
        &[(8, 8)],
        &[(2, 180)],
        &[(25, 3)],
        &[(3, 30)],
        &[(1, 12), (2, 9), (1, 4), (2, 2), (1, 1)],
        &[(1, 40), (1, 3), (6, 1)],
        &[(1, 30), (5, 2), (9, 1)],
    ];
    for shape in shapes.map(shape) {
        let mut known = HashMap::new();
        by_definition(if shape.is_empty() { &[0] } else { &shape }, &mut known);
        assert_eq!(known.len() as f64, count_within(&shape));
        for (method, threads) in METHODS.into_iter().flat_map(|method| [(method, 1), (method, 3)]) {
            let values = values_by(method, threads, &shape);
            for (position, &value) in &known {
                assert_eq!(values.of(position), Ok(value), "{method:?} {position:?}");
            }
        }
    }
}

#[test]
fn the_methods_agree_where_values_pass_the_first_band() {
    for shape in [
        shape(&[(3, 125)]),
        shape(&[(1, 270), (1, 7), (2, 4), (3, 2), (2, 1)]),
        shape(&[(1, 300), (1, 110), (1, 2)]),
    ] {
        let [swept, gathered] = METHODS.map(|method| values_by(method, 2, &shape));
        let mut greatest = None;
        for position in shape.positions() {
            assert_eq!(swept.of(&position), gathered.of(&position), "{position}");
            greatest = greatest.max(swept.of(&position).unwrap().grundy);
        }
        assert!(greatest > Some(256));
    }
}

#[test]
fn every_small_position_matches_as_a_shape_of_its_own() {
    let mut known = HashMap::new();
    live::chomp::solve(5, 6, |position, _, _| {
        let (own, mut after) = (by_definition(position, &mut known), Vec::new());
        live::chomp::moves(position, |(row, column), left| {
            after.push((Move { row, column }, by_definition(left, &mut known)));
        });
        after.sort_by_key(|&(cell, _)| cell);
        for values in METHODS.map(|method| values_by(method, 1, position)) {
            assert_eq!(values.of(position), Ok(own), "{position:?}");
            assert_eq!(values.after(position).as_ref(), Ok(&after), "{position:?}");
        }
        let few = Solver::new().threads(1).move_values(&Shape::new(position).unwrap()).unwrap();
        assert_eq!((few.own, few.after), (own, after), "{position:?}");
    });
}

#[test]
fn keeping_a_few_values_changes_none() {
    for shape in [shape(&[(2, 700)]), shape(&[(150, 3)]), shape(&[(1, 300), (1, 2), (400, 1)])] {
        let all = Solver::new().values(&shape).unwrap();
        let few = Solver::new().threads(3).move_values(&shape).unwrap();
        assert_eq!(Ok(few.own), all.of(&shape));
        assert!(few.after.iter().map(|&(cell, _)| cell).eq(shape.moves()));
        assert_eq!(Ok(few.after), all.after(&shape));
    }
}

#[test]
fn rectangles_have_the_values_of_their_positions() {
    for (m, n) in [(1, 1), (1, 300), (300, 1), (2, 2), (7, 7), (3, 130), (40, 4)] {
        let board = Board::new(m, n).unwrap();
        let all = Solver::new().values(&Shape::from(board)).unwrap();
        let rectangles = Solver::new().rectangles(board).unwrap();
        let sides = (1..=m).flat_map(|rows| (1..=n).map(move |columns| (rows, columns)));
        assert!(rectangles.iter().map(|(sides, _)| sides).eq(sides));
        for ((rows, columns), value) in rectangles.iter() {
            assert_eq!(all.of(&Shape::rectangle(rows, columns)), Ok(value), "{rows} x {columns}");
            assert_eq!(rectangles.of(rows, columns), Some(value));
        }
        for (rows, columns) in [(0, 1), (1, 0), (m + 1, 1), (1, n + 1)] {
            assert_eq!(rectangles.of(rows, columns), None);
        }
    }
}

#[test]
fn a_position_may_come_transposed() {
    for solved in [shape(&[(2, 5), (1, 1)]), shape(&[(1, 3), (4, 2)])] {
        let values = Solver::new().values(&solved).unwrap();
        for position in solved.positions().map(|inside| inside.transpose()) {
            let own = Solver::new().threads(1).values(&position).unwrap();
            assert_eq!(values.of(&position), own.of(&position));
            assert_eq!(values.after(&position), own.after(&position));
        }
        for outside in [&[6][..], &[1; 6], &[3; 3]] {
            assert_eq!(values.of(outside), Err(PositionError::Unreachable));
            assert_eq!(values.after(outside), Err(PositionError::Unreachable));
        }
        assert!(values.of(&[1, 2]).is_err() && values.after(&[1, 2]).is_err());
    }
}

#[test]
fn the_most_cells_are_taken_and_one_more_is_refused() {
    let value = Solver::new().values(&[1; 32_767]).unwrap().of(&[32_767]);
    assert_eq!(value, Ok(Value { grundy: Some(32_766), length: 2 }));
    // No memory would lift this limit, so it is named first.
    let solver = &mut Solver::new().memory(0);
    assert!(matches!(solver.values(&[32_767]), Err(SolveError::Memory { .. })));
    assert!(matches!(solver.values(&[32_767, 1]), Err(SolveError::TooManyCells)));
    let board = Board::new(2, 16_384).unwrap();
    assert!(matches!(solver.rectangles(board), Err(SolveError::TooManyCells)));
}

/// Gathered, swept in one band, and swept in several.
const KINDS: [(u16, u16); 3] = [(10, 10), (5, 30), (2, 900)];

#[test]
fn progress_rises_to_one_and_can_cancel() {
    for (m, n) in KINDS {
        let (board, mut shares) = (Board::new(m, n).unwrap(), Vec::new());
        let record = |share: f64| {
            shares.push(share);
            Continue(())
        };
        Solver::new().threads(3).progress(record).rectangles(board).unwrap();
        assert!(shares.len() > 20 && shares.is_sorted() && shares.last() == Some(&1.0));

        let mut calls = 0;
        let stop_at_the_tenth = |_| {
            calls += 1;
            if calls == 10 { Break(()) } else { Continue(()) }
        };
        let result = Solver::new().threads(3).progress(stop_at_the_tenth).rectangles(board);
        assert!(matches!(result, Err(SolveError::Cancelled)));
        assert_eq!(calls, 10);
    }
}

#[test]
fn a_panic_in_the_callback_reaches_the_caller() {
    for (m, n) in KINDS {
        let halfway = |share: f64| {
            if share > 0.5 { panic::resume_unwind(Box::new("halfway")) } else { Continue(()) }
        };
        let solve = || Solver::new().threads(4).progress(halfway).values(&Shape::rectangle(m, n));
        let cause = panic::catch_unwind(AssertUnwindSafe(solve)).unwrap_err();
        assert_eq!(cause.downcast_ref(), Some(&"halfway"));
    }
}

#[test]
fn every_processor_finds_the_lowest_clear_bit() {
    for cpu in [Cpu::PORTABLE, Cpu::detect()] {
        assert_eq!((cpu.full_words([!0; 4]), cpu.lowest_clear([!0; 4])), (0b1111, [0; 4]));
        for (lowest, other) in (0..256).flat_map(|low| (low..256).map(move |high| (low, high))) {
            let (mut words, mut only) = ([!0_u64; 4], [0; 4]);
            [lowest, other].into_iter().for_each(|bit| words[bit / 64] &= !(1 << (bit % 64)));
            only[lowest / 64] = 1 << (lowest % 64);
            assert_eq!(cpu.lowest_clear(words), only);
            assert_eq!(cpu.full_words(words), 0b1111 & !(1 << (lowest / 64) | 1 << (other / 64)));
        }
    }
}
