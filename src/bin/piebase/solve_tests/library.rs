//! `Solved`, `Solver` and `Shape`, as a user of the library meets them.

use crate::solve::{Shape, SolveError, Solved, Solver, solve};
use crate::verify::live;
use piebase::chomp::{Board, Move, Position, PositionError, Table, TableError};
use std::io::{self, Cursor};
use std::ops::ControlFlow::{Break, Continue};
use std::{env, fs, process};

const STORED: &[u8] = include_bytes!("../../../../data/10x10-v1.pie");

fn board(rows: u16, columns: u16) -> Board {
    Board::new(rows, columns).unwrap()
}

#[test]
fn a_solved_board_answers_as_the_live_solver_in_either_orientation() {
    for (m, n) in [(1, 1), (1, 300), (90, 2), (3, 40), (8, 5), (8, 9)] {
        let (solved, turned) = (solve(m, n).unwrap(), solve(n, m).unwrap());
        let (mut positions, mut losing) = (solved.positions(), Vec::new());
        live::chomp::solve(m, n, |rows, wins, is_losing| {
            let shape = positions.next().unwrap();
            assert_eq!(Shape::new(rows).as_ref(), Ok(&shape));
            for solved in [&solved, &turned] {
                assert_eq!(solved.is_losing(&shape), Ok(is_losing), "{shape}");
                let found = solved.winning_moves(rows).unwrap().map(|cell| (cell.row, cell.column));
                assert!(found.eq(wins.iter().copied()), "{shape}");
            }
            losing.extend(is_losing.then_some(shape));
        });
        assert_eq!(positions.next(), None);
        if m > n {
            losing.sort_by_key(Shape::transpose);
        }
        assert_eq!(solved.losing_count(), losing.len() as u64);
        assert!(solved.losing_positions().eq(losing.iter().cloned()));

        let mut bytes = Vec::new();
        Solver::new().write(board(m, n), Cursor::new(&mut bytes)).unwrap();
        let table = Table::open(&bytes[..]).unwrap();
        let listed = table.losing_positions().map(|rows| rows.unwrap().collect::<Vec<_>>());
        assert!(listed.eq(losing.iter().map(|shape| shape.to_vec())));
    }
}

#[test]
fn ranks_past_32_bits_are_found() {
    let solved = solve(3, 3100).unwrap();
    assert!(solved.board().positions() > 1 << 32);
    for shape in solved.losing_positions().step_by(9973).filter(|shape| shape.width() < 3100) {
        let longer = [&[shape.width() + 1], &shape[1..]].concat();
        assert_eq!([&shape[..], &longer].map(|rows| solved.is_losing(rows)), [Ok(true), Ok(false)]);
        assert_eq!(solved.winning_moves(&shape).unwrap().len(), 0);
    }
    assert!(solved.is_losing(&[3100, 3099]).unwrap());
}

#[test]
fn every_way_to_write_gives_the_stored_bytes() {
    let (mut written, mut streamed) = (Cursor::new(b"kept".to_vec()), Vec::new());
    written.set_position(4);
    assert_eq!(Solver::new().write(board(10, 10), &mut written).unwrap(), 2612);
    assert_eq!(written.into_inner(), [b"kept", STORED].concat());
    assert_eq!(Solver::new().stream(board(10, 10), &mut streamed).unwrap(), 2612);
    assert_eq!(streamed, STORED);

    let path = env::temp_dir().join(format!("piebase-saved-{}", process::id()));
    solve(10, 10).unwrap().save(&path).unwrap();
    let (saved, loaded) = (fs::read(&path).unwrap(), Solved::load(&path).unwrap());
    let appended =
        Solver::new().write(board(3, 3), fs::File::options().append(true).open(&path).unwrap());
    let damaged = Solved::load(&path);
    fs::remove_file(&path).unwrap();
    assert_eq!(saved, STORED);
    assert!(loaded.losing_positions().eq(solve(10, 10).unwrap().losing_positions()));
    assert!(matches!(appended, Err(SolveError::Write(_))));
    assert!(matches!(damaged, Err(SolveError::Table(TableError::Extended { .. }))));
    let missing = Solved::load(&path).unwrap_err();
    let cause = std::error::Error::source(&missing).unwrap().downcast_ref::<std::io::Error>();
    assert_eq!(cause.unwrap().kind(), std::io::ErrorKind::NotFound);
    assert!(missing.to_string().contains(&format!("{}: ", path.display())), "{missing}");
    assert!(matches!(missing, SolveError::Table(TableError::Read(_))));
}

#[test]
fn work_is_refused_with_its_cause() {
    assert!(matches!(solve(0, 5), Err(SolveError::NoCells)));
    assert!(matches!(solve(30, 30), Err(SolveError::TooManyPositions)));
    let small = &mut Solver::new().memory(1 << 20);
    assert!(small.solve(board(8, 8)).is_ok());
    assert!(matches!(small.solve(board(16, 16)), Err(SolveError::Memory { limit: 0x10_0000, .. })));
    assert!(matches!(small.stream(board(16, 16), io::sink()), Err(SolveError::Memory { .. })));
    assert!(matches!(small.values(&[12; 12]), Err(SolveError::Memory { .. })));
    assert!(matches!(small.values(&[1, 2]), Err(SolveError::Position(_))));
    assert!(matches!(Solver::new().values(&[40_000]), Err(SolveError::TooManyCells)));
    let full = Cursor::new([0; 100]);
    assert!(matches!(small.write(board(8, 8), full), Err(SolveError::Write(_))));

    let solved = solve(3, 5).unwrap();
    for rows in [&[6][..], &[4; 4], &[1; 6]] {
        assert_eq!(solved.is_losing(rows), Err(PositionError::TooLarge { rows: 3, columns: 5 }));
    }
    let values = Solver::new().values(&[3, 1]).unwrap();
    assert_eq!(values.of(&[2, 2]), Err(PositionError::Unreachable));
}

/// With one byte of memory, no solver can have run.
#[test]
fn squares_and_hooks_are_answered_at_any_size() {
    let moves = |rows: &[u16]| Solver::new().memory(1).winning_moves(rows).unwrap();
    assert_eq!(moves(&vec![65_535; 65_535]), [Move { row: 2, column: 2 }]);
    let hook = |width: u16| [vec![width], vec![1; 29_999]].concat();
    assert_eq!(moves(&hook(65_535)), [Move { row: 1, column: 30_001 }]);
    assert_eq!(moves(&hook(20_000)), [Move { row: 20_001, column: 1 }]);
    assert_eq!(moves(&hook(30_000)), []);
}

#[test]
fn the_losing_positions_within_one_come_in_order_until_the_visitor_breaks() {
    let solved = solve(4, 30).unwrap();
    for rows in [&[30, 30, 5][..], &[4, 4, 3, 3, 3, 2, 2, 1, 1], &[1], &[]] {
        let mut found = Vec::new();
        let keep = |losing: &[u16]| {
            found.push(Shape::new(losing).unwrap());
            Continue(())
        };
        Solver::new().losing_within(rows, keep).unwrap();
        let within = Shape::new(rows).unwrap().positions();
        assert!(within.filter(|it| solved.is_losing(it).unwrap()).eq(found), "{rows:?}");
    }
    let stopped = |rows: &[u16]| Solver::new().memory(1 << 20).losing_within(rows, |_| Break(()));
    assert!(matches!(stopped(&[30, 30, 5]), Err(SolveError::Cancelled)));
    assert!(matches!(stopped(&[2; 30]), Err(SolveError::Cancelled)));
    assert!(matches!(stopped(&[16; 16]), Err(SolveError::Memory { .. })));
    assert!(matches!(stopped(&[1, 2]), Err(SolveError::Position(_))));
}

#[test]
fn progress_rises_and_can_cancel() {
    for (m, n) in [(12, 12), (5, 40), (3, 200)] {
        let mut shares = Vec::new();
        let record = |share: f64| {
            shares.push(share);
            Continue(())
        };
        Solver::new().progress(record).solve(board(m, n)).unwrap();
        assert!(shares.len() > 2 && shares.is_sorted() && shares[shares.len() - 1] <= 1.0);

        let halfway = |share: f64| if share > 0.5 { Break(()) } else { Continue(()) };
        let solver = &mut Solver::new().threads(3).progress(halfway);
        assert!(matches!(solver.solve(board(m, n)), Err(SolveError::Cancelled)));
        assert!(matches!(solver.values(&vec![n; m.into()]), Err(SolveError::Cancelled)));
    }
}

#[test]
fn every_table_chooses_the_move_that_the_embedded_one_does() {
    let table = Table::open(STORED).unwrap();
    let solved = Solver::new().read(&table).unwrap();
    let tall = solve(9, 4).unwrap();
    for position in Position::all().step_by(7) {
        let (rows, expected) = (position.rows(), position.choose_move());
        assert_eq!(*Shape::from(position), *rows);
        assert_eq!(solved.choose_move(rows), Ok(expected), "{position}");
        assert_eq!(table.choose_move(rows), Ok(expected), "{position}");
        let fits = rows.len() <= 4 || rows[0] <= 4;
        assert_eq!(tall.choose_move(rows).ok(), fits.then_some(expected), "{position}");
    }
}

#[test]
fn a_shape_lists_what_fits_inside_it_and_leaps_to_any_of_them() {
    for rows in [&[][..], &[1], &[4, 4, 4], &[7, 4, 4, 1], &[2, 1, 1, 1, 1]] {
        let (shape, mut inside) = (Shape::new(rows).unwrap(), Vec::new());
        live::chomp::solve(5, 7, |rows, _, _| {
            let fits = (0..5).all(|row| rows[row] <= shape.get(row).copied().unwrap_or(0));
            inside.extend(fits.then(|| Shape::new(rows).unwrap()));
        });
        for step in 1..=inside.len() + 1 {
            let expected = inside.iter().cloned().step_by(step);
            assert!(shape.positions().step_by(step).eq(expected), "{shape} by {step}");
        }
    }
}

#[test]
fn the_iterators_over_positions_know_how_many_are_left() {
    fn assert_exact(mut items: impl Iterator + Clone + Send + Sync) {
        for step in 0..20 {
            let left = items.clone().count();
            assert_eq!(items.size_hint(), (left, Some(left)));
            items.nth(step);
        }
    }
    for rows in [&[][..], &[1], &[7, 4, 4, 1], &[2, 1, 1, 1, 1]] {
        assert_exact(Shape::new(rows).unwrap().positions());
    }
    for (m, n) in [(1, 1), (3, 12), (9, 4)] {
        let solved = solve(m, n).unwrap();
        assert_exact(solved.positions());
        assert_exact(solved.losing_positions());
        assert_exact(Solver::new().openings(board(m, n)).unwrap().iter());
        assert_exact(Solver::new().rectangles(board(m, n)).unwrap().iter());
    }
    for side in [40, 300] {
        assert_eq!(Shape::rectangle(side, side).positions().size_hint(), (usize::MAX, None));
    }
}

#[test]
fn the_best_move_is_the_last_of_those_that_are_as_good() {
    let values = Solver::new().values(&[5; 3]).unwrap();
    // The last fits only when it is turned.
    for rows in [&[2, 1][..], &[4, 3], &[2, 2, 2, 1]] {
        let (after, best) = (values.after(rows).unwrap(), values.best_move(rows).unwrap());
        let length = values.of(rows).unwrap().length - 1;
        let tied: Vec<_> = after.iter().filter(|(_, value)| value.length == length).collect();
        assert!(tied.len() > 1, "{rows:?}");
        assert_eq!(best, tied.iter().map(|(cell, _)| *cell).max(), "{rows:?}");
    }
}

/// Stepping would take hours.
#[test]
#[cfg(target_pointer_width = "64")]
fn a_leap_may_be_of_any_length() {
    let (square, count) = (Shape::rectangle(20, 20), board(20, 20).positions() as usize);
    assert_eq!(square.positions().nth(count - 1).as_ref(), Some(&square));
    assert_eq!(square.positions().nth(count), None);
    // This one has more positions than any integer counts.
    let mut positions = Shape::rectangle(300, 300).positions();
    let after_five_columns = positions.nth(board(300, 5).positions() as usize).unwrap();
    assert_eq!(*after_five_columns, [6]);
    assert!(positions.nth(usize::MAX).unwrap() < positions.nth(usize::MAX).unwrap());
}

#[test]
fn a_shape_follows_the_rules() {
    fn is_shared<T: Send + Sync>() {}
    is_shared::<(Solved, SolveError, crate::solve::Values)>();
    live::chomp::solve(4, 5, |rows, _, _| {
        let shape = Shape::new(rows).unwrap();
        assert_eq!(shape.to_string().parse().as_ref(), Ok(&shape));
        assert_eq!(shape.transpose().transpose(), shape);
        assert!(shape.as_ref().iter().eq(rows.iter().filter(|&&length| length > 0)));
        let mut moves = shape.moves();
        live::chomp::moves(rows, |(row, column), after| {
            let cell = Move { row, column };
            assert_eq!((moves.next(), shape.play(cell)), (Some(cell), Shape::new(after).ok()));
            assert_eq!(
                shape.transpose().play(cell.transpose()),
                shape.play(cell).map(|it| it.transpose())
            );
        });
        assert_eq!(moves.next(), None);
    });
    assert_eq!(format!("{:>7}", Shape::rectangle(2, 10)), "  10 10");
    assert!(Shape::new(&[1; 65_535]).is_ok());
    assert!(Shape::new(&[1; 65_536]).is_err() && "2 3".parse::<Shape>().is_err());
}
