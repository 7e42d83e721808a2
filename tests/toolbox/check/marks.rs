//! `check --keep-going`, and how `--cases` bounds a run.

use super::{check, except};
use crate::common::{Folder, live, numbers};
use std::collections::BTreeSet;

const MANY: &str = "board 3x9\ncases 40\nfirst {cases}\ncase {rows}\nwin W\nloss L";

/// The number that follows `key` in a report.
#[track_caller]
fn number(report: &str, key: &str) -> usize {
    let (_, rest) = report.split_once(key).unwrap_or_else(|| panic!("no {key} in {report}"));
    rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

/// What was tried and what passed in each part.
fn parts(report: &str) -> [(usize, usize); 3] {
    ["edge", "large", "any"].map(|part| {
        let (_, score) = report.split_once(&format!(r#""{part}":"#)).unwrap();
        (number(score, r#""tried":"#), number(score, r#""passed":"#))
    })
}

#[test]
fn the_marks_of_all_cases_equal_a_count_by_the_definition() {
    // It crashes on boards of two rows, and else says that no move wins.
    let script = "read m n; read rows; test $m != 2 && echo 0";
    let (mut right, mut wrong, mut crashed) = (0, 0, 0);
    for (m, n) in (1..=3).flat_map(|m| (1..=4).map(move |n| (m, n))) {
        live::chomp::solve(m, n, |_, wins, _| match (m, wins) {
            (2, _) => crashed += 1,
            (_, []) => right += 1,
            _ => wrong += 1,
        });
    }
    let (tried, verdicts) = (
        right + wrong + crashed,
        format!(r#""ok":{right},"wrong-answer":{wrong},"crash":{crashed}"#),
    );
    let marks = format!(r#""passed":{right},"tried":{tried},"verdicts":{{{verdicts}}}"#);
    let reports = [1, 2, 7].map(|jobs| {
        check(&format!("--keep-going --all --board 3x4 --json -j{jobs}"), script).exits(1)
    });
    assert!(reports.iter().all(|report| *report == reports[0]), "{reports:?}");
    assert!(reports[0].contains(&marks) && !reports[0].contains("full"), "{reports:?} {marks}");
}

#[test]
fn every_solution_gets_the_same_sample_and_its_own_marks() {
    let (folder, options) = (Folder::new(), "--keep-going --cases 300 --json");
    let logs = "read m n; read rows; echo $m $n $rows | tee -a log | pie";
    let report = folder.write("sol", logs).run(&format!("piebase check {options} -- sh sol")).ok();
    assert!(report.contains(r#""verdict":"ok","passed":300,"tried":300,"verdicts":{"ok":300}"#));
    let cases: Vec<Vec<u16>> = folder.read("log").lines().map(numbers).collect();
    assert_eq!(cases.len(), 300);

    // With one row it says that no move wins, which is right for a cell or none.
    let is_wrong = |case: &&Vec<u16>| case[0] == 1 && case[2] > 1;
    let wrong = cases.iter().filter(is_wrong).count();
    for jobs in [1, 5] {
        let report = check(&format!("{options} -j{jobs}"), &except("1\\ *", "echo 0")).exits(1);
        assert_eq!(number(&report, r#""wrong-answer":"#), wrong);
        assert_eq!(number(&report, r#""passed":"#), 300 - wrong);
        assert!(report.contains(r#""input":"1 2\n2\n""#), "{report}");
        let [edge, large, any] = parts(&report);
        assert_eq!((edge.0 + large.0 + any.0, edge.1 + large.1 + any.1), (300, 300 - wrong));
        assert!(edge.1 < edge.0 && large.1 == large.0 && large.0 > 50, "{report}");
    }

    // Whatever fills over half of the board is an edge case or a large one.
    let large = cases.iter().filter(|case| case[2..].iter().sum::<u16>() > 40).count();
    let small_only = "read m n; read rows
        test $(($(echo $rows | tr ' ' +))) -le 40 && echo $m $n $rows | pie";
    let report = check(options, small_only).exits(1);
    assert_eq!(number(&report, r#""crash":"#), large);
    assert!(matches!(parts(&report), [_, (_, 0), (tried, passed)] if tried == passed), "{report}");
}

#[test]
fn each_verdict_is_counted() {
    let script = "read n k rest
        case $k/$n$rest in
            '0/00 0 0 0') exec sleep 600;;
            [01]/*) exit 1;;
            2/*) echo none;;
            3/*) echo -1;;
            *) echo $n $k $rest | are;;
        esac";
    let folder = Folder::new();
    let options = "--game are --max-k 4 --cases 200 --keep-going --json";
    folder.write("sol", "tee -a log | are").run(&format!("piebase check {options} sh sol")).ok();
    let plies: Vec<u8> = folder.read("log").lines().map(|line| numbers(line)[1]).collect();
    let report = check(&format!("{options} --time-limit 0.5 -j3"), script).exits(1);
    let with = |k: u8| plies.iter().filter(|&&plies| plies == k).count();
    let counts = ["timeout", "crash", "bad-output", "wrong-answer", "ok"]
        .map(|verdict| number(&report, &format!(r#""{verdict}":"#)));
    assert_eq!(counts, [1, with(0) + with(1) - 1, with(2), with(3), with(4)]);
}

#[test]
#[ignore = "starts a shell for each of 1,250 starts, several times over"]
fn a_large_case_of_are_has_over_half_the_plies_and_a_count() {
    let (folder, line) =
        (Folder::new(), "piebase check --game are --keep-going --cases 100 --time-limit 0.6");
    let small_only = "read n k rest; count=$(echo $n $k $rest | are)
        test $k -le 500 -o $count = 0 && echo $count";
    let report = folder.write("sol", small_only).run(&format!("{line} --json sh sol")).exits(1);
    let [_, large, any] = parts(&report);
    assert!(large.0 > 10 && large.1 == 0 && any.0 > 10 && any.1 == any.0, "{report}");
    assert!(folder.run(&format!("{line} echo 0")).exits(1).starts_with("passed 7 of 100 cases\n"));
    // A part with no cases is left out.
    let report = folder.run(&format!("{line} --max-k 0 echo 0")).ok();
    assert!(report.contains("  all others: ") && !report.contains("large"), "{report}");
}

#[test]
fn every_second_case_must_be_right_among_others_too() {
    let folder = Folder::new();
    let line = "piebase check --statement s --keep-going --cases 12";
    folder.write("s", MANY);
    let report = folder.run(&format!("{line} --json -- piebase batch --statement s")).ok();
    assert!(report.ends_with(",\"full\":\"ok\"}\n") && number(&report, r#""tried":"#) == 12);

    folder.write("sol", "piebase batch --statement s | head -n 1");
    let report = folder.run(&format!("{line} --json -- sh sol")).exits(1);
    assert!(report.starts_with(r#"{"verdict":"bad-output","passed":6,"tried":12,"#), "{report}");
    assert!(
        report.contains(r#"{"ok":6,"bad-output":6}"#) && report.contains(r#""full":"bad-output""#)
    );
    assert_eq!(
        parts(&report).into_iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1)),
        (12, 6)
    );
    let report = folder.run(&format!("{line} -- sh sol")).exits(1);
    assert!(
        report.starts_with("passed 6 of 12 cases\n") && report.contains("lost their marks: 6\n")
    );
    assert!(report.contains("may have: unreadable output\n") && report.contains("\n  2\n"));

    let lone = "piebase check --statement s --keep-going --cases 1";
    assert!(folder.run(&format!("{lone} sh sol")).exits(1).starts_with("passed 0 of 1 case\n"));
    assert!(folder.run(&format!("{lone} --json false")).exits(1).contains(r#""full":"crash""#));
}

/// The inputs that `check` gives a solution, each as the lines of its cases.
fn inputs(options: &str, filter: &str) -> (Vec<Vec<String>>, String) {
    let folder = Folder::new();
    folder
        .write("s", MANY)
        .write("sol", format!("tee -a log | {filter} piebase batch --statement s"));
    let report = folder.run(&format!("piebase check --statement s {options} -j1 sh sol")).stdout;
    let mut inputs: Vec<Vec<String>> = Vec::new();
    for line in folder.read("log").lines() {
        if line.contains(' ') {
            inputs.last_mut().unwrap().push(line.into())
        } else {
            inputs.push(Vec::new())
        }
    }
    (inputs, report)
}

#[test]
fn cases_bounds_the_runs_but_for_a_few_inputs_of_several() {
    let plans: [(&str, usize, &[usize]); 4] = [
        ("", 1, &[40]),
        ("", 10, &[40]),
        ("--keep-going", 10, &[2, 2, 2, 3, 5, 40]),
        ("--keep-going", 100, &[2, 2, 2, 3, 5, 40, 40, 40, 40]),
    ];
    for (options, alone, together) in plans {
        let (inputs, _) = inputs(&format!("{options} --cases {alone}"), "");
        assert_eq!(
            Vec::from_iter(inputs.iter().map(Vec::len)),
            [&vec![1; alone], together].concat()
        );
        if !options.is_empty() {
            let (alone, together) = inputs.split_at(alone);
            let seconds = BTreeSet::from_iter(alone.iter().step_by(2).flatten());
            assert_eq!(BTreeSet::from_iter(together.iter().flatten()), seconds);
            assert!(together[0].iter().rev().eq(&together[1]) && together[2][0] == together[2][1]);
        }
    }
}

#[test]
fn a_solution_that_is_wrong_on_certain_positions_loses_just_those() {
    let (inputs, report) = inputs("--keep-going --cases 60 --json", "sed 's/ 1$/ 1 x/' |");
    let right = inputs[..60].iter().filter(|input| !input[0].ends_with(" 1")).count();
    assert!(right < 60 && number(&report, r#""passed":"#) == right, "{right}: {report}");
    assert!(report.contains(r#""full":"ok""#), "{report}");
}
