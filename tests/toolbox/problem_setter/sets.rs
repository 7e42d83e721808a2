//! What is in a test set.

use crate::common::{Folder, live, numbers};
use std::collections::{BTreeMap, BTreeSet};

struct Test {
    sides: [u16; 2],
    /// Without the empty ones.
    rows: Vec<u16>,
    output: Vec<u16>,
}

fn tests(options: &str) -> Vec<Test> {
    let folder = Folder::new();
    folder.run(&format!("piebase tests . {options}")).ok();
    let read = |number: usize| {
        let [input, output]: [Vec<u16>; 2] =
            ["in", "out"].map(|ending| numbers(&folder.read(&format!("{number:02}.{ending}"))));
        let (sides, rows) = input.split_first_chunk::<2>().unwrap();
        assert!(rows.len() == usize::from(sides[0]) && rows[0] <= sides[1]);
        Test { sides: *sides, rows: rows.iter().copied().filter(|&row| row > 0).collect(), output }
    };
    (1..=folder.names().len() / 2).map(read).collect()
}

#[test]
fn on_any_board_the_answers_are_the_live_solvers_and_the_most_moves_are_there() {
    for (m, n) in [(1, 1), (1, 40), (3, 2), (5, 5), (9, 9), (10, 8), (3, 40), (20, 4)] {
        let mut answers = BTreeMap::new();
        live::chomp::solve(m, n, |rows, wins, _| {
            let rows: Vec<u16> = rows.iter().copied().filter(|&row| row > 0).collect();
            answers.insert(rows, numbers::<u16>(&crate::common::move_line(wins)));
        });
        let set = tests(&format!("--board {m}x{n}"));
        for test in &set {
            assert!(test.sides[0] <= m && test.sides[1] <= n);
            assert_eq!(test.output, answers[&test.rows], "{:?}", test.rows);
        }
        let most = answers.values().map(|output| output[0]).max();
        assert_eq!(set.iter().map(|test| test.output[0]).max(), most, "{m} x {n}");
    }
}

#[test]
fn the_rectangles_with_several_winning_moves_are_there() {
    let set = tests("--board 12x13");
    for [m, n] in [[6, 13], [8, 10], [10, 8], [9, 10], [10, 9], [12, 13]] {
        let test = set.iter().find(|test| test.rows == vec![n; m.into()]).unwrap();
        assert_eq!(test.output[0], 2);
    }
}

#[test]
fn a_third_of_a_set_fills_over_half_of_the_board_with_both_outcomes() {
    for (m, n) in [(9, 9), (5, 5), (11, 11), (2, 300), (3, 100), (60, 4)] {
        for count in [2, 3, 4, 7, 50, 120] {
            let set = tests(&format!("--board {m}x{n} --cases {count} --seed {count}"));
            let large = set.iter().filter(|test| 2 * test.rows.iter().sum::<u16>() > m * n);
            let losing: Vec<bool> = large.map(|test| test.output == [0]).collect();
            let is_mixed = losing.contains(&true) && losing.contains(&false);
            assert!(is_mixed && 3 * losing.len() >= count, "{m} x {n}, {count}: {losing:?}");
        }
    }
}

#[test]
fn large_losses_are_on_several_boards_and_many_are_well_past_half() {
    let cells = |test: &Test| test.rows.iter().sum::<u16>();
    let mut losses = tests("--board 12x12 --cases 600");
    losses.retain(|test| test.output == [0] && 2 * cells(test) > 144);
    assert!(losses.iter().map(|test| test.sides).collect::<BTreeSet<_>>().len() >= 4);
    let dense = losses.iter().filter(|test| 3 * cells(test) > 2 * 144).count();
    assert!(10 * dense >= losses.len(), "{dense} of {}", losses.len());
}

#[test]
fn no_set_is_passed_by_printing_0() {
    for options in ["", "--board 1x2", "--game are", "--game are --max-k 1"] {
        for count in 1..=3 {
            let folder = Folder::new();
            folder.run(&format!("piebase tests . --cases {count} {options}")).ok();
            assert!((1..=count).any(|number| folder.read(&format!("0{number}.out")) != "0\n"));
        }
    }
}

#[test]
fn a_small_board_gives_each_input_once() {
    // 3 x 3 has 62 inputs.
    for (count, expected) in [(61, 61), (62, 62), (500, 62)] {
        let set = tests(&format!("--board 3x3 --cases {count}"));
        let different: BTreeSet<_> = set.iter().map(|test| (test.sides, &test.rows)).collect();
        assert_eq!((set.len(), different.len()), (expected, expected));
    }
}

#[test]
fn a_small_k_gives_each_input_of_are_once() {
    // Either player starts, each of four hands has 0 to 4 fingers, and K is 0 or 1.
    let all = 2 * 5_usize.pow(4) * 2;
    let folder = Folder::new();
    folder.run(&format!("piebase tests . --game are --max-k 1 --cases {}", all + 1)).ok();
    let names = folder.names().into_iter().filter(|name| name.ends_with(".in"));
    let inputs: Vec<String> = names.map(|name| folder.read(&name)).collect();
    assert_eq!((inputs.len(), inputs.iter().collect::<BTreeSet<_>>().len()), (all, all));
}

#[test]
fn a_test_set_is_right_varied_and_seeded() {
    for game in ["pie", "are"] {
        let inputs = |seed: u8| {
            let folder = Folder::new();
            folder.run(&format!("piebase tests . --game {game} --cases 30 --seed {seed}")).ok();
            assert_eq!(folder.names().len(), 60);
            let check = |number: u8| {
                assert_eq!(
                    folder.run(&format!("{game} {number:02}.in")).ok(),
                    folder.read(&format!("{number:02}.out"))
                );
                folder.read(&format!("{number:02}.in"))
            };
            (1..=30).map(check).collect::<Vec<_>>()
        };
        let set = inputs(1);
        assert_eq!(set.iter().collect::<BTreeSet<_>>().len(), 30);
        assert!(set == inputs(1) && set != inputs(2));
    }
}

#[test]
fn a_fair_share_of_the_cases_is_losing() {
    let folder = Folder::new();
    folder.run("piebase tests . --cases 400").ok();
    let losing =
        (1..=400).filter(|number| folder.read(&format!("{number:02}.out")) == "0\n").count();
    assert!((100..=200).contains(&losing), "{losing}");
}

#[test]
fn nothing_is_overwritten_without_force() {
    let folder = Folder::new();
    folder
        .write("03.out", "mine")
        .run("piebase tests . --cases 3")
        .refuses("03.out is there already");
    assert_eq!((folder.names().len(), &*folder.read("03.out")), (1, "mine"));
    folder.run("piebase tests . --cases 3 --force").ok();
    assert_eq!(folder.read("03.out"), folder.run("pie 03.in").ok());
    let fewer = folder.run("piebase tests . --cases 2 --force");
    assert!(fewer.stderr.contains("checked and kept 1 other test"), "{fewer:?}");
}

#[test]
fn no_answer_stays_beside_an_input_that_it_is_wrong_for() {
    for (format, input, answer) in [
        ("plain", "01.in", "01.ans"),
        ("plain", "01.in", "01.a"),
        ("kattis", "data/secret/1.in", "data/secret/1.out"),
    ] {
        let (folder, tests) =
            (Folder::new(), format!("piebase tests . --cases 2 --force --format {format}"));
        folder.run(&tests).ok();
        folder.write(answer, folder.run(&format!("pie {input}")).ok()).run(&tests).ok();
        folder.write(input, "3 3 3 2 1").write(answer, "3 1 3 2 2 3 1");
        folder.run(&tests).refuses(&format!("{answer} would stay, but is wrong"));
        assert_eq!(folder.read(input), "3 3 3 2 1");
    }
}

#[test]
fn no_constant_passes_over_a_fifth_of_a_set_of_are() {
    for seed in 1..=6 {
        for options in ["--cases 100", "--format kattis"] {
            let folder = Folder::new();
            folder.run(&format!("piebase tests p --game are --seed {seed} {options}")).ok();
            let counts: Vec<u64> =
                numbers(&folder.shell("cat p/*.out p/data/secret/*.ans; true").ok());
            let most =
                counts.iter().map(|it| counts.iter().filter(|&other| other == it).count()).max();
            let different = counts.iter().collect::<BTreeSet<_>>().len();
            assert!(
                5 * most.unwrap() <= counts.len() && 3 * different > 2 * counts.len(),
                "{counts:?}"
            );
            assert!(counts.contains(&0));
        }
    }
}
