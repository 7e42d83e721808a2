//! `batch` and `judge` on boards that are too large to solve, and the commands that refuse them.

use crate::common::{Folder, assert_same_lines, call, feed, join, live_batch};
use std::iter;

const MANY: &str = "board 100x100\ncases 9\ncase {m} {n}\ncase {rows}\nwin {row} {column}\nloss L";

fn hook(row: usize, column: usize) -> String {
    join(iter::once(row).chain(iter::repeat_n(1, column - 1)))
}

/// No theorem gives its moves.
fn nearly_square(side: usize) -> String {
    join(iter::repeat_n(side, side - 1).chain([side - 1]))
}

/// A hook is two heaps of Nim, so its winning move makes the arms alike.
#[test]
fn thin_hooks_get_the_moves_and_values_of_nim() {
    let arms = || (1..=30).flat_map(|row| (1..=30).map(move |column| (row, column)));
    let input: String = arms().map(|(row, column)| hook(row, column) + "\n").collect();
    let printed = feed("piebase batch --board 30x30 --json --values", input).ok();
    assert_eq!(printed.lines().count(), 900);
    for ((row, column), line) in arms().zip(printed.lines()) {
        let moves = match row.cmp(&column) {
            std::cmp::Ordering::Greater => format!("[1,{}]", column + 1),
            std::cmp::Ordering::Less => format!("[{},1]", row + 1),
            std::cmp::Ordering::Equal => String::new(),
        };
        let expected = format!(r#""moves":[{moves}],"grundy":{},"#, (row - 1) ^ (column - 1));
        assert!(line.contains(&expected), "{line}");
    }
}

/// On the way, positions are solved alone and in ever larger boards.
#[test]
fn the_answers_do_not_depend_on_the_limits_or_the_order() {
    let (wide, tall) = (live_batch(4, 18), live_batch(25, 3));
    let mut lines: Vec<(&str, &str)> =
        [&wide, &tall].into_iter().flat_map(|it| it.0.lines().zip(it.1.lines())).collect();
    for _ in 0..2 {
        let input: String = lines.iter().flat_map(|line| [line.0, "\n"]).collect();
        let expected: String = lines.iter().flat_map(|line| [line.1, "\n"]).collect();
        for board in ["4x25", "25x25", "65535x65535"] {
            let printed = feed(&format!("piebase batch --board {board}"), &input).ok();
            assert_same_lines(&printed, &expected);
        }
        lines.reverse();
    }
}

#[test]
fn values_are_those_of_the_whole_board() {
    let (folder, mut input, mut endings) = (Folder::new(), String::new(), Vec::new());
    for line in call("piebase values 4x14").ok().lines().skip(1) {
        let cells: Vec<&str> = line.split(',').collect();
        input += &(join(&cells[..4]) + "\n");
        endings.push(format!(r#""grundy":{},"length":{}}}"#, cells[4], cells[5]));
    }
    folder.run("piebase generate 14x4 -o t").ok();
    for limits in ["--board 4x14", "--board 65535x65535", "--table t"] {
        let printed = folder.feed(&format!("piebase batch --json --values {limits}"), &input).ok();
        assert_eq!(printed.lines().count(), endings.len());
        assert!(printed.lines().zip(&endings).all(|(line, end)| line.ends_with(end)), "{limits}");
    }
}

#[test]
fn a_position_that_is_too_large_is_the_error_of_its_line() {
    let lines =
        ["12 11", &nearly_square(30), &nearly_square(20), "31", "12 13", "12 12"].join("\n");
    let ran = feed("piebase batch --board 30x30 --memory 20M", lines);
    let causes = [
        "line 2: too large for any memory",
        "line 3: solving the position needs about",
        "line 4: the position does not fit 30 x 30",
        "line 5: row 2 has 13 cells",
    ];
    assert!(causes.iter().all(|cause| ran.stderr.contains(cause)), "{ran:?}");
    assert_eq!(ran.exits(2), "0\nerror\nerror\nerror\nerror\n1 2 12\n");

    let printed = feed("piebase batch --board 1x65535 --json --values", "32768\n3").exits(2);
    assert!(printed.contains("at most 32,767 cells") && printed.contains(r#""grundy":2"#));
}

#[test]
fn positions_are_answered_where_their_board_does_not_fit_the_memory() {
    let lines = "2000 1999\n3 3 3\n2000 2000 1\n".repeat(40);
    let printed = feed("piebase batch --board 3x2000 --memory 5M --threads 1", &lines).ok();
    assert_same_lines(&printed, &feed("piebase batch --board 3x2000", &lines).ok());
}

#[test]
fn a_side_may_have_65535_cells() {
    assert_eq!(feed("piebase batch --board 65535x65535", "65535 1").ok(), "1 1 3\n");
    call("piebase batch --board 65536x1").refuses("from 1 to 65535");

    let folder = Folder::new();
    let judge = |board: &str| folder.run(&format!("piebase judge in out --board {board}"));
    folder.write("in", format!("65535 65535\n{}", hook(2, 65_535))).write("out", "1\n3 1");
    judge("65535x65535").ok();
    assert!(judge("65534x65535").stderr.contains("over the limit of 65534"));
    judge("65535x65536").exits(3);
    folder.write("out", "0");
    judge("65535x65535").exits(1);
}

#[test]
fn a_statement_may_have_such_a_board() {
    let folder = Folder::new();
    let input = format!("1 1\n1\n70 90\n{}\n2 100\n100 100\n", hook(90, 70));
    folder.write("s", MANY).write("in", input).write("wrong", "L\n1 71\n2 99");
    let printed = folder.run("piebase batch --statement s in").ok();
    assert_eq!(printed, "L\n1 71\n2 100\n");
    folder.write("out", printed);
    let judge = |files: &str| folder.run(&format!("piebase judge --statement s in {files}"));
    judge("out out").ok();
    for (files, code) in [("wrong", 1), ("wrong out", 1), ("out wrong", 3), ("absent wrong", 3)] {
        let ran = judge(files);
        assert!(ran.code == Some(code) && ran.stderr.contains("case 3: "), "{ran:?}");
    }
    judge("absent out").exits(2);
}

#[test]
fn a_case_that_is_too_large_is_named() {
    let folder = Folder::new();
    folder.write("s", MANY).write("in", format!("1 1\n1\n40 40\n{}", nearly_square(40)));
    let ran = folder.run("piebase batch --statement s in");
    assert!(ran.stderr.contains("case 2: too large for any memory"), "{ran:?}");
    assert_eq!(ran.exits(2), "L\n");
    let ran = folder.write("out", "L\n2 2").run("piebase judge --statement s in out");
    assert!(ran.code == Some(3) && ran.stderr.contains("in: case 2: too large"), "{ran:?}");
}

#[test]
fn the_commands_that_need_the_whole_board_name_the_way_out() {
    let folder = Folder::new();
    // One has no ranks, one fits no memory, and one not this much.
    for (board, memory) in [("100x100", "1T"), ("25x25", "1G"), ("13x13", "5500K")] {
        folder.write("s", MANY.replace("100x100", board));
        for limits in ["--statement s".into(), format!("--board {board}")] {
            for (name, rest) in [("check", "-- pie"), ("tests", "set"), ("export", "--lang c")] {
                let ran = folder.run(&format!("piebase {name} {limits} --memory {memory} {rest}"));
                ran.refuses("--board");
            }
        }
    }
    assert_eq!(folder.names(), ["s"]);
}
