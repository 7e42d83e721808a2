//! Which method `verify` takes for a board.

use crate::base::Budget;
use crate::verify::method::Method;
use piebase::chomp::Board;

/// Of boards that grow with a side, the largest side for which the method is the live solver, is an
/// independent one, and is any.
fn reaches(board: impl Fn(u16) -> Option<Board>, is_thorough: bool, memory: u64) -> [usize; 3] {
    let grade = |side: u16| {
        let board = board(side)?;
        Some(match Method::choose(board, is_thorough, Budget::new(Some(memory), 2)).ok()?? {
            Method::Live => 0,
            sieve if sieve.is_independent(board) => 1,
            _ => 2,
        })
    };
    let sides: Vec<u16> = (1..=u16::MAX).collect();
    [0, 1, 2].map(|most| sides.partition_point(|&side| grade(side).is_some_and(|it| it <= most)))
}

/// It goes by estimates and not by a clock, so a file gets the same check on any machine.
#[test]
fn the_choice_changes_at_fixed_sizes() {
    const PLENTY: u64 = 64 << 30;
    let of_rows = |rows: u16| move |columns: u16| Board::new(rows, columns);
    let square = |side: u16| Board::new(side, side);

    assert_eq!(reaches(of_rows(2), false, PLENTY), [1076, 1076, 65_535]);
    assert_eq!(reaches(of_rows(3), false, PLENTY), [222, 222, 36_740]);
    assert_eq!(reaches(of_rows(6), false, PLENTY), [27, 37, 197]);
    assert_eq!(reaches(of_rows(10), false, PLENTY), [13, 33, 45]);
    assert_eq!(reaches(square, false, PLENTY), [11, 17, 18]);

    assert_eq!(reaches(of_rows(3), true, PLENTY), [222, 222, 65_535]);
    assert_eq!(reaches(of_rows(10), true, PLENTY), [13, 39, 71]);
    assert_eq!(reaches(square, true, PLENTY), [11, 20, 23]);

    assert_eq!(reaches(of_rows(6), true, 12 << 20), [33, 33, 73]);
    assert_eq!(reaches(of_rows(10), true, 12 << 20), [13, 19, 20]);
}
