//! Answers from outside the project, in a folder `shared` beside the checkout, and the original
//! solutions, in the folder that `PIEBASE_BASELINES` names.

mod common;

use common::statements::{CLK, NEW_YORK};
use common::{Folder, ROOT, assert_same_lines, built, call, feed, join, numbers, run};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

fn shared(path: &str) -> PathBuf {
    Path::new(ROOT).join("../shared").join(path)
}

/// An oracle's lines, without comments.
fn oracle(name: &str) -> Vec<String> {
    let text = fs::read_to_string(shared("oracles").join(name)).expect(name);
    text.lines()
        .filter(|line| !line.starts_with('#') && !line.trim().is_empty())
        .map(String::from)
        .collect()
}

fn baseline(name: &str) -> PathBuf {
    Path::new(&env::var_os("PIEBASE_BASELINES").expect("PIEBASE_BASELINES")).join(name)
}

#[test]
#[ignore = "needs ../shared"]
fn saved_files_are_read_or_refused() {
    let answers = |kind: &str| {
        let files = fs::read_dir(shared("inputs").join(kind)).unwrap();
        files.map(|file| feed("pie", fs::read(file.unwrap().path()).unwrap())).collect::<Vec<_>>()
    };
    let same: Vec<String> = answers("same").into_iter().map(|ran| ran.ok()).collect();
    assert!(!same.is_empty() && same.iter().all(|output| output == "1\n3 1\n"));
    let refused = answers("refused");
    refused.iter().for_each(|ran| ran.refuses("pie: "));
    let causes: BTreeSet<_> = refused.iter().map(|ran| &ran.stderr).collect();
    assert!(!causes.is_empty() && causes.len() == refused.len());
}

#[test]
#[ignore = "needs ../shared"]
fn saved_lines_are_read_or_refused() {
    for (kind, code) in [("same", 0), ("refused", 2)] {
        let files: Vec<_> = fs::read_dir(shared("inputs/lines").join(kind)).unwrap().collect();
        assert!(!files.is_empty());
        for file in files {
            let output = feed("piebase batch", fs::read(file.unwrap().path()).unwrap()).exits(code);
            match kind {
                "same" => assert_eq!(output, "1 3 1\n3 1 3 2 2 3 1\n"),
                _ => assert_eq!(output.matches("error").count(), 1),
            }
        }
    }
}

#[test]
#[ignore = "needs the original solutions"]
fn both_builds_of_pie_match_the_original_byte_for_byte() {
    // The set starts with its edge cases, which include every rectangle.
    let (set, folder) = (Folder::new(), Folder::new());
    set.run("piebase tests . --cases 2100").ok();
    let programs = [baseline("original_pie"), built("release", "pie"), built("tiny", "pie")];
    let inputs: BTreeSet<String> =
        (1..=2100).map(|number| set.read(&format!("{number:02}.in"))).collect();
    let rectangle = |m: usize, n: usize| format!("{m} {n}\n{}\n", join(vec![n; m]));
    assert!((1..=9).all(|m| (1..=9).all(|n| inputs.contains(&rectangle(m, n)))));
    for input in inputs {
        let [original, release, tiny] = programs.each_ref().map(|program| {
            folder.write("pie.in", &input).write("pie.out", "");
            run(Command::new(program).current_dir(&folder.0), "").ok();
            folder.read("pie.out")
        });
        assert_eq!([&release, &tiny], [&original; 2], "{input}");
    }
}

#[test]
#[ignore = "needs the original solutions"]
fn check_passes_both_originals() {
    for (options, name) in [("--files", "original_pie"), ("--game are", "original_are")] {
        run(Folder::new().command(&format!("piebase check {options} --")).arg(baseline(name)), "")
            .ok();
    }
}

#[test]
#[ignore = "needs ../shared"]
fn are_counts() {
    let cases = oracle("are_counts.tsv");
    assert!(cases.len() > 1);
    for case in &cases[1..] {
        let (input, answer) = case.rsplit_once('\t').unwrap();
        assert_eq!(feed("are", input).ok().trim(), answer, "{input}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn greater_new_york_2013() {
    let folder = Folder::new();
    let official = oracle("gny2013_f.out").join("\n");
    folder.write("s", NEW_YORK).write("in", oracle("gny2013_f.in").join("\n"));
    let ours = folder.run("piebase batch --statement s in").ok();
    let differing = ours.lines().zip(official.lines()).filter(|(a, b)| a != b).count();
    assert!(ours.lines().count() == 1000 && (50..200).contains(&differing), "{differing}");
    let judge =
        |output: &str| folder.write("out", output).run("piebase judge --statement s in out");
    judge(&ours).ok();
    judge(&official).ok();
    let changed = judge(&official.replacen("\n2 W 3 1", "\n2 W 2 1", 1));
    assert!(
        changed.stderr.contains("case 2: the move at row 1 and column 2 does not win"),
        "{changed:?}"
    );
    changed.exits(1);
}

#[test]
#[ignore = "needs ../shared"]
fn spoj_clk() {
    let input = oracle("spoj_clk_sample.in").join("\n");
    let output = Folder::new().write("s", CLK).feed("piebase batch --statement s", input).ok();
    assert!(output.lines().eq(oracle("spoj_clk_sample.out")));
}

#[test]
#[ignore = "needs ../shared"]
fn the_example_statements_accept_their_outputs() {
    let statements = ["grid", "player", "sides"].map(|name| format!("statements/{name}"));
    let forms = ["digits", "lines", "pictures"].map(|name| format!("forms/{name}"));
    for name in statements.iter().chain(&forms) {
        let folder = Folder::new();
        for ending in ["statement", "in", "out"] {
            folder.write(ending, fs::read(shared(&format!("inputs/{name}.{ending}"))).unwrap());
        }
        folder.run("piebase judge --statement statement in out").ok();
        if forms.contains(name) {
            assert_eq!(
                folder.run("piebase batch --statement statement in").ok(),
                folder.read("out")
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn tables_with_headers_are_read() {
    let files: Vec<_> = fs::read_dir(shared("inputs/headers")).unwrap().collect();
    assert!(!files.is_empty());
    for file in files {
        let table = fs::read(file.unwrap().path()).unwrap();
        assert_eq!(feed("piebase batch", table).ok(), "1 3 1\n3 1 3 2 2 3 1\n");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn brouwers_three_row_table() {
    let mut expected = BTreeSet::new();
    for line in oracle("brouwer_3row_table_24.txt") {
        let line: Vec<u16> = numbers(&line);
        expected.extend(
            (line[0]..)
                .zip(&line[1..])
                .filter(|&(q, &f)| f >= q)
                .map(|(q, &f)| vec![f, q, line[0]]),
        );
    }
    let losing = call("piebase losing --board 3x60").ok();
    let padded = losing.lines().map(|line| numbers::<u16>(&format!("{line} 0 0"))[..3].to_vec());
    assert_eq!(padded.filter(|rows| rows[1] <= 24).collect::<BTreeSet<_>>(), expected);
}

#[test]
#[ignore = "needs ../shared"]
fn openings_to_20x20() {
    let published = oracle("openings_20x20.txt");
    let upto = |lines: &mut dyn Iterator<Item = &str>, side: u16| {
        let is_kept =
            |line: &&str| matches!(numbers::<u16>(line)[..], [m, n, ..] if m <= n && n <= side);
        lines.filter(is_kept).flat_map(|line| [line, "\n"]).collect::<String>()
    };
    let sources = [
        (include_str!("../data/openings-22x22.txt").into(), 20),
        (call("piebase openings 18x18").ok(), 18),
    ];
    for (ours, side) in sources {
        assert_same_lines(
            &upto(&mut ours.lines(), side),
            &upto(&mut published.iter().map(|line| &**line), side),
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn counts_by_cells() {
    let published = oracle("losing_by_cells.txt").join("\n") + "\n";
    assert_same_lines(&call("piebase losing --cells 110 --counts").ok(), &published);
    let committed = include_str!("../data/losing-by-cells.csv").replace(',', " ");
    assert!(committed.split_once('\n').unwrap().1.starts_with(&published));
}

#[test]
#[ignore = "needs ../shared"]
fn losing_counts_and_the_three_openings() {
    let folder = Folder::new();
    for line in oracle("losing_counts.txt") {
        let [m, n, count] = numbers::<u64>(&line)[..] else { panic!("{line}") };
        // The two larger ones take minutes.
        if count < 200_000_000 {
            folder.run(&format!("piebase generate {m}x{n} -o {m}x{n}")).ok();
            assert!(
                folder
                    .run(&format!("piebase info {m}x{n} --json"))
                    .ok()
                    .contains(&format!("\"losing\":{count},")),
                "{line}"
            );
        }
    }
    assert_eq!(
        folder.feed("piebase batch --table 10x42", join([42; 10])).ok(),
        "3 5 36 7 30 8 26\n"
    );
}
