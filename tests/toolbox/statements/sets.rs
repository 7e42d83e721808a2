//! `tests`.

use super::{ALL, CHOCOLATE, CLK, PLAYER, SIDES, with};
use crate::common::{Folder, numbers};
use std::collections::BTreeSet;

/// Each test's input and output.
fn tests(folder: &Folder, options: &str) -> Vec<(String, String)> {
    let ran = folder.run(&format!("piebase tests set --statement s --force {options}"));
    let count: usize =
        ran.stderr.split("wrote ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    let read = |number: usize, ending: &str| folder.read(&format!("set/{number:02}.{ending}"));
    (1..=count).map(|number| (read(number, "in"), read(number, "out"))).collect()
}

#[test]
fn in_every_form_the_tests_differ_and_their_answers_are_batchs() {
    for statement in ALL {
        let folder = with(statement);
        let set = tests(&folder, "--cases 6");
        assert_eq!(set.iter().collect::<BTreeSet<_>>().len(), 6);
        for (input, output) in set {
            assert_eq!(folder.feed("piebase batch --statement s", input).ok(), output);
        }
        folder.run("piebase judge --statement s set/06.in set/06.out").ok();
    }
}

#[test]
fn a_third_of_the_tests_have_one_case_and_a_third_are_full() {
    let folder = with(CHOCOLATE);
    let set = tests(&folder, "--cases 30");
    let counts: Vec<u16> = set.iter().map(|(input, _)| numbers(input)[0]).collect();
    assert_eq!((&counts[..10], &counts[20..]), (&[1; 10][..], &[100; 10][..]));
    assert!(
        counts[10..20].iter().all(|&count| count > 1)
            && counts[10..20].iter().any(|&count| count < 50)
    );
    let cells = |(input, _): &(String, String)| numbers::<u32>(input).iter().sum::<u32>();
    assert!(set[..29].iter().all(|test| 5 * cells(test) < 4 * cells(&set[29])));
    assert!(set[20..].iter().all(|(_, output)| output.contains("WIN") && output.contains("LOSE")));
    assert!(set == tests(&folder, "--cases 30") && set != tests(&folder, "--cases 30 --seed 2"));
    assert_eq!(numbers::<u16>(&tests(&folder, "--cases 1")[0].0)[0], 100);
}

#[test]
fn the_cases_that_a_set_deals_from_count_against_its_memory() {
    let write = |limit: &str| {
        with(CLK).run(&format!(
            "piebase tests set --statement s --cases 20 --threads 1 --memory {limit}"
        ))
    };
    write("8M").refuses("writing the tests needs about");
    write("14M").ok();
}

#[test]
fn a_problem_with_few_inputs_gives_each_once() {
    let set = tests(&with("board 1x1\ncases 2\ncase {m} {n}\nwin W\nloss L"), "");
    assert_eq!(set.iter().map(|(_, output)| &**output).collect::<Vec<_>>(), ["L\n", "L\nL\n"]);
}

#[test]
fn no_set_of_two_is_passed_by_a_constant_answer() {
    let one_board = "board 7x7\ncase {m} {n}\nwin first\nloss second";
    let two_boards = "board 7x7\ncases 2\ncase {m} {n}\nwin first\nloss second";
    let squares = "board 4x4\nleast 2x2\ncase {m} {n}\nwin {row} {column}\nloss L";
    for seed in 1..=8 {
        for statement in [one_board, two_boards, SIDES, CHOCOLATE] {
            let set = tests(&with(statement), &format!("--cases 2 --seed {seed}"));
            let answers = set.iter().flat_map(|(_, output)| output.lines());
            let answers: BTreeSet<_> = answers.map(|line| line.rsplit(' ').next()).collect();
            assert_eq!(answers.len(), 2, "{set:?}");
        }
        // A move that wins one case may be legal in another that is lost.
        for statement in [PLAYER, squares] {
            let folder = with(statement);
            let set = tests(&folder, &format!("--cases 2 --seed {seed}"));
            for (_, output) in &set {
                let judge = |number| {
                    folder
                        .write("out", output)
                        .run(&format!("piebase judge --statement s set/0{number}.in out"))
                        .code
                };
                assert_ne!([1, 2].map(judge), [Some(0); 2], "{set:?}");
            }
        }
    }
    // Here every case has the one answer.
    let all_won = tests(&with("least 2x2\ncase {m} {n}\nwin W\nloss L"), "--cases 3");
    assert!(all_won.len() == 3 && all_won.iter().all(|(_, output)| output == "W\n"));
}

#[test]
fn another_test_in_the_folder_is_kept_only_if_it_is_right() {
    let old = "board 3x9\ncase {number} {rows}\nwin {number} W {row} {column}\nloss L";
    for (format, place, ending) in [("plain", "set", "out"), ("kattis", "set/data/secret", "ans")] {
        let folder = with(old);
        let write = |statement: &str, count: u8| {
            let line = format!("piebase tests set --statement s --format {format} --force");
            folder.write("s", statement).run(&format!("{line} --cases {count}"))
        };
        let everything = || folder.shell("find set -type f | sort | xargs tail -n +1").ok();
        write(old, 12).ok();
        // A setter's own test has its own number, and another move than ours.
        let own = |ending: &str| format!("{place}/own.{ending}");
        folder.write(&own("in"), "7 3 2 1").write(&own(ending), "7 W 3 1");
        folder.write(&format!("{place}/Makefile.in"), "all:");
        assert!(write(old, 5).stderr.contains("checked and kept"));
        assert_eq!(folder.read(&own(ending)), "7 W 3 1");

        let before = everything();
        write(&old.replace('W', "WIN"), 5).refuses(&format!(".{ending} would stay, but is wrong"));
        write(&old.replace("3x9", "3x2"), 5).refuses(".in would stay, but is wrong");
        assert_eq!(everything(), before);
        folder.write(&own(ending), "7 W 1 2");
        write(old, 12).refuses(&format!("{} would stay", own(ending)));
    }
}

#[test]
fn a_packages_groups_and_the_limit_on_k_are_held_to_as_well() {
    let folder = Folder::new();
    let line = "piebase tests p --game are --format kattis --cases 3 --force";
    folder.shell(&format!("{line} && mkdir p/data/secret/group")).ok();
    folder
        .write("p/data/secret/group/a.in", "0 1000 0 0 0 0")
        .write("p/data/secret/group/a.ans", "0");
    folder.run(line).ok();
    folder.run(&format!("{line} --max-k 999")).refuses("K is 1000, over the limit of 999");
}
