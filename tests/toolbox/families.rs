//! `losing` within a position and by cells, and what theorems answer.

use crate::common::{Folder, assert_same_lines, call, feed, join, live, move_line, numbers};
use std::collections::BTreeMap;

/// Every position of up to so many cells but the empty one, with its winning moves by the definition.
fn by_definition(cells: u16) -> BTreeMap<Vec<u16>, Vec<live::chomp::Cell>> {
    fn within(rows: Vec<u16>, left: u16, known: &mut BTreeMap<Vec<u16>, Vec<live::chomp::Cell>>) {
        for length in 1..=left.min(rows.last().copied().unwrap_or(left)) {
            let (rows, mut wins) = ([&rows[..], &[length]].concat(), Vec::new());
            live::chomp::moves(&rows, |cell, after| {
                let after = after.split(|&length| length == 0).next().unwrap();
                wins.extend(known.get(after).is_some_and(Vec::is_empty).then_some(cell));
            });
            known.insert(rows.clone(), wins);
            within(rows, left - length, known);
        }
    }
    let mut known = BTreeMap::new();
    within(Vec::new(), cells, &mut known);
    known
}

#[test]
fn by_cells_the_lists_the_counts_and_the_moves_are_those_of_the_definition() {
    let known = by_definition(30);
    let size = |rows: &[u16]| rows.iter().sum::<u16>();
    for (cells, threads) in (1..=13).chain([24, 30]).zip([1, 2, 5].into_iter().cycle()) {
        let losing = known.iter().filter(|(rows, wins)| wins.is_empty() && size(rows) <= cells);
        let listed = call(&format!("piebase losing --cells {cells} --threads {threads}")).ok();
        assert_same_lines(&listed, &String::from_iter(losing.map(|(rows, _)| join(rows) + "\n")));
    }
    let mut counts = [[0; 2]; 31];
    for (rows, wins) in &known {
        let [all, losing] = &mut counts[usize::from(size(rows))];
        (*all, *losing) = (*all + 1, *losing + u32::from(wins.is_empty()));
    }
    let counts =
        String::from_iter((1..=30).map(|cells| format!("{cells} {}\n", join(counts[cells]))));
    assert_same_lines(&call("piebase losing --cells 30 --counts").ok(), &counts);

    let input = String::from_iter(known.keys().map(|rows| join(rows) + "\n"));
    let expected = String::from_iter(known.values().map(|wins| move_line(wins) + "\n"));
    assert_same_lines(&feed("piebase batch --board 100x100", &input).ok(), &expected);
    let ran = feed("piebase batch --board 100x100", input + "2 11 1 1 1 1 1 1 1 1 1 1");
    assert!(ran.stderr.contains("rows cannot grow"), "{}", ran.stderr);
}

#[test]
fn the_committed_counts_start_as_a_new_run_does_on_any_number_of_threads() {
    let committed = include_str!("../../data/losing-by-cells.csv");
    let start = String::from_iter(committed.split_inclusive('\n').take(1 + 66));
    for (threads, portable) in [(1, "PIEBASE_PORTABLE=1"), (2, ""), (9, "")] {
        let line =
            format!("{portable} piebase losing --cells 66 --counts --csv --threads {threads}");
        assert_same_lines(&Folder::new().shell(&line).ok(), &start);
    }
}

#[test]
fn within_a_position_the_list_is_the_part_of_its_boards_that_fits() {
    // The last is so nearly a square that its whole board is solved.
    let positions = [
        "1",
        "5 4 3",
        "30 30 4",
        "9 2 2 1 1 1 1 1 1 1 1",
        "4 4 3 3 3 2 2 1 1",
        "12 12 12 12 12 12 12 12 12 11 11 9",
    ];
    for position in positions {
        let bounds: Vec<u16> = numbers(position);
        let board = call(&format!("piebase losing {}x{}", bounds.len(), bounds[0])).ok();
        let fits = |line: &&str| numbers::<u16>(line).iter().zip(&bounds).all(|(a, b)| a <= b);
        let expected = String::from_iter(board.split_inclusive('\n').filter(fits));
        assert_same_lines(&call(&format!("piebase losing {position}")).ok(), &expected);
    }
    assert_eq!(call("piebase losing 2 1 1 --csv").ok(), "row1,row2,row3\n1,0,0\n2,1,0\n");
    assert_eq!(call("piebase losing --cells 3 --csv").ok(), "row1,row2,row3\n1,0,0\n2,1,0\n");
    assert_eq!(call("piebase losing 0").ok(), "");
    // No board around this one could be solved.
    assert_eq!(call(&format!("piebase losing 90 {}", join([1; 99]))).ok().lines().count(), 90);
}

#[test]
fn what_does_not_go_together_or_cannot_fit_is_refused() {
    let refusals = [
        ("--cells 9 3x3", "do not go together"),
        ("--cells 9 5 4", "do not go together"),
        ("--cells 9 --board 3x3", "do not go together"),
        ("--cells 9 --table t", "do not go together"),
        ("--counts", "--counts needs --cells"),
        ("3x3 --counts", "--counts needs --cells"),
        ("--cells 0", "from 1 to 200"),
        ("--cells 201", "from 1 to 200"),
        ("--cells 200 --counts --memory 100G", "needs about"),
        ("--cells 100 --csv --memory 20M", "--memory allows"),
        ("900 900 900 900 900 5 --csv --memory 20M", "--memory allows"),
        ("4 5", "rows cannot grow"),
    ];
    for (arguments, cause) in refusals {
        call(&format!("piebase losing {arguments}")).refuses(cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_list_stops_when_its_output_does() {
    for family in ["--cells 110", "4000 4000 4000 90"] {
        let line = format!("piebase losing {family} --threads 3");
        assert_eq!(Folder::new().shell(&format!("{line} | head -n 2")).ok(), "1\n2 1\n");
        Folder::new().shell(&format!("{line} > /dev/full")).refuses("cannot write the output");
    }
}

/// The first row and the first column alone.
fn arms(width: usize, height: usize) -> String {
    format!("{width} {}", join(vec![1; height - 1]))
}

#[test]
fn the_theorems_agree_with_the_solver() {
    let folder = Folder::new();
    // With a table that holds them, positions are looked up and not derived.
    let agree = |board: &str, lines: String| {
        folder.run(&format!("piebase generate {board} -o t")).ok();
        let [solved, derived] = ["--table t", "--board 99x99 --memory 1"]
            .map(|limits| folder.feed(&format!("piebase batch {limits}"), &lines).ok());
        assert_same_lines(&derived, &solved);
    };
    agree("15x15", String::from_iter((1..=15).map(|side| format!("{side}x{side}\n"))));
    let sides =
        (1..=12).flat_map(|short| (1..=16).flat_map(move |long| [(short, long), (long, short)]));
    agree("12x16", String::from_iter(sides.map(|(width, height)| arms(width, height) + "\n")));

    let openings = include_str!("../../data/openings-22x22.txt").lines().map(numbers::<u16>);
    let (mut input, mut outcomes) = (String::new(), String::new());
    for line in openings {
        assert!(line[0] != line[1] || line[0] == 1 || line[2..] == [1, 2, 2], "{line:?}");
        input += &format!("{} {}\n", line[0], line[1]);
        outcomes += if line[2] > 0 { "W\n" } else { "L\n" };
    }
    folder.write("s", "board 22x22\ncases 999\ncase {m} {n}\nwin W\nloss L");
    assert_same_lines(
        &folder.feed("piebase batch --statement s --memory 1", input).ok(),
        &outcomes,
    );
}

/// With one byte of memory, no solver can have run.
#[test]
fn the_theorems_hold_at_the_largest_size() {
    let moves = |position: &str| call(&format!("piebase moves --memory 1 {position}"));
    assert!(moves("65535x65535").ok().ends_with("(row column):\n2 2\n"));
    assert!(moves(&arms(65535, 30000)).ok().ends_with(":\n1 30001\n"));
    assert!(moves(&arms(8000, 8000)).ok().contains("A loss"));
    moves("50x51").refuses("every rectangle is a win, but this one cannot be solved: too large");
    moves("50x50 --values").refuses("needs about");

    let folder = Folder::new();
    let judge = |win: &str, input: &str, output: &str| {
        folder.write("s", format!("board 65535x65535\ncase {{m}} {{n}}\nwin {win}\nloss L"));
        folder.write("in", input).write("out", output).run("piebase judge --statement s in out")
    };
    judge("W", "65535 65534", "W").ok();
    judge("W", "65535 65534", "L").exits(1);
    judge("{row} {column}", "65535 65535", "2 2").ok();
    for win in ["{count}", "{row} {column}"] {
        assert!(
            judge(win, "65535 65534", "1")
                .stderr
                .starts_with("FAIL in: case 1: every rectangle is a win")
        );
    }
}
