//! The openings that one pass finds, against a query of each rectangle.

use crate::solve::{Shape, SolveError, Solver};
use piebase::chomp::{Board, Move};
use std::ops::ControlFlow::Break;

#[test]
fn each_rectangle_gets_its_winning_moves() {
    for (m, n) in [(1, 1), (1, 70), (2, 2), (2, 150), (3, 130), (4, 40), (6, 13), (12, 13)] {
        for board in [Board::new(m, n), Board::new(n, m)].map(Option::unwrap) {
            let solved = Solver::new().solve(board).unwrap();
            let openings = Solver::new().openings(board).unwrap();
            assert_eq!(openings, Solver::new().openings_of(&solved).unwrap());

            let mut listed = openings.iter();
            for rows in 1..=board.rows() {
                for columns in 1..=board.columns() {
                    let rectangle = Shape::rectangle(rows, columns);
                    let moves: Vec<Move> = solved.winning_moves(&rectangle).unwrap().collect();
                    assert_eq!(listed.next(), Some(((rows, columns), &moves[..])), "{board}");
                    assert_eq!(openings.of(rows, columns), Some(&moves[..]), "{board}");
                }
            }
            assert_eq!(listed.next(), None);
            for (rows, columns) in [(0, 1), (1, 0), (board.rows() + 1, 1), (1, board.columns() + 1)]
            {
                assert_eq!(openings.of(rows, columns), None);
            }
        }
    }
}

#[test]
fn the_pass_is_refused_or_cancelled_as_other_work_is() {
    let board = Board::new(3, 300).unwrap();
    let solved = Solver::new().solve(board).unwrap();
    let small = &mut Solver::new().memory(20_000);
    assert!(matches!(small.openings(board), Err(SolveError::Memory { .. })));
    assert!(matches!(small.openings_of(&solved), Err(SolveError::Memory { .. })));
    let impatient = &mut Solver::new().progress(|_| Break(()));
    assert!(matches!(impatient.openings(board), Err(SolveError::Cancelled)));
    assert!(matches!(impatient.openings_of(&solved), Err(SolveError::Cancelled)));
}
