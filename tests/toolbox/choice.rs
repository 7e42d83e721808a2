//! Whatever `batch` chooses to solve, it answers as `moves` does, and holds no answer back.

use crate::common::{Folder, assert_same_lines, call, feed, join, seeded};
use proptest::collection::vec;
use proptest::prelude::*;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

/// Some positions within one shape, which may then be transposed.
fn family() -> impl Strategy<Value = Vec<Vec<u16>>> {
    let bounds = prop_oneof![
        (4..12_usize, 10..14_u16).prop_map(|(rows, columns)| vec![columns; rows]),
        (20..400_u16, 1..9_u16).prop_map(|(long, short)| vec![long, long, short]),
        (10..90_u16, 9..60_usize).prop_map(|(arm, leg)| [vec![arm, 3, 2], vec![1; leg]].concat()),
        (12..30_u16).prop_map(|cells| (1..=cells).map(|row| cells / row).collect()),
    ];
    (bounds, any::<bool>()).prop_flat_map(|(bounds, is_transposed)| {
        let lengths = Vec::from_iter(bounds.into_iter().map(|most| most / 2..=most));
        let position = lengths.prop_map(move |mut rows| {
            rows.sort_unstable_by(|a, b| b.cmp(a));
            rows.retain(|&length| length > 0);
            let height = |column| rows.iter().filter(|&&length| length > column).count() as u16;
            if is_transposed { (0..rows[0]).map(height).collect() } else { rows }
        });
        vec(position, 2..9)
    })
}

/// Up to three families in turn, rising, falling or shuffled.
fn positions() -> impl Strategy<Value = Vec<Vec<u16>>> {
    vec(family(), 1..4).prop_flat_map(|families| {
        let in_turn = families.concat();
        let mut rising = in_turn.clone();
        rising.sort_unstable();
        let falling = rising.iter().rev().cloned().collect();
        prop_oneof![Just(rising.clone()), Just(falling), Just(in_turn), Just(rising).prop_shuffle()]
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The least limit leaves no room for work, and the next ones too little for some.
    #[test]
    fn batch_answers_all_that_moves_does_under_the_same_limit(
        positions in positions(),
        kib in prop_oneof![5000..5500, 5500..8000, Just(1 << 20)],
        values in prop_oneof![Just(""), Just("--values")],
        threads in 1..4,
    ) {
        let options = format!("--json {values} --memory {kib}K --threads {threads}");
        let (mut input, mut expected) = (String::new(), String::new());
        for position in positions.iter().map(join) {
            let alone = call(&format!("piebase moves {position} {options}"));
            if alone.stdout.is_empty() {
                alone.refuses("--memory allows");
            } else {
                input += &format!("{position}\n");
                let json = alone.ok();
                expected += json.split(r#","after""#).next().unwrap().trim_end_matches("}\n");
                expected += "}\n";
            }
        }
        let together = feed(&format!("piebase batch --board 999x999 {options}"), input);
        assert_same_lines(&together.ok(), &expected);
    }
}

/// The last position takes minutes. Those before it are built in, solved alone, and looked up.
#[test]
fn finished_answers_are_printed_before_slow_work() {
    let quick = "3 2 1\n40 40 5\n39 39 5\n38 38 5\n";
    let expected = feed("piebase batch --board 99x99", quick).ok();
    let folder = Folder::new();
    folder.write("input", format!("{quick}60000 60000 60000\n"));
    let mut command = folder.command("piebase batch --board 99x65535 --threads 1 input");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let printed = String::from_iter(lines.take(4).map(|line| line.unwrap() + "\n"));
    let is_at_work = child.try_wait().unwrap().is_none();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(is_at_work);
    assert_eq!(printed, expected);
}

#[test]
fn a_program_that_gives_a_line_at_a_time_gets_each_answer() {
    let folder = Folder::new();
    let mut command = folder.command("piebase batch --board 999x999 --json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for position in ["3 2 1", "300 300 5", "299 299 5", "298 298 5", "20 1 1", "400 400 5"] {
        writeln!(input, "{position}").unwrap();
        let expected = call(&format!("piebase moves --json {position}")).ok();
        assert_eq!(answers.next().unwrap().unwrap() + "\n", expected);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
