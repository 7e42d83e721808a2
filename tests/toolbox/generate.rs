//! Generating table files, and the commands that read them.

use crate::common::{self, Folder, assert_same_lines, call, join, live, live_batch};

#[test]
fn a_table_answers_as_the_live_solver_in_either_orientation() {
    for (m, n) in [(1, 1), (1, 40), (2, 70), (3, 20), (5, 8)] {
        let folder = Folder::new();
        folder.run(&format!("piebase generate {m}x{n} -o wide")).ok();
        folder.run(&format!("piebase generate {n}x{m} -o tall")).ok();
        for (input, output) in [live_batch(m, n), live_batch(n, m)] {
            for table in ["wide", "tall"] {
                assert_same_lines(
                    &folder.feed(&format!("piebase batch --table {table}"), &input).ok(),
                    &output,
                );
            }
        }
    }
}

#[test]
fn losing_lists_the_board_as_it_was_given() {
    for (m, n) in [(4, 11), (11, 4)] {
        let mut expected = String::new();
        live::chomp::solve(m, n, |rows, _, is_losing| {
            expected
                .extend(is_losing.then(|| join(rows.iter().filter(|&&length| length > 0)) + "\n"));
        });
        assert_same_lines(&call(&format!("piebase losing --board {m}x{n}")).ok(), &expected);
    }
    assert_same_lines(&call("piebase losing").ok(), include_str!("../../data/losing-9x9.txt"));
}

#[test]
fn the_file_is_the_same_for_any_thread_count() {
    let folder = Folder::new();
    for board in ["12x13", "6x25", "3x300"] {
        let table = |threads: u8| {
            folder.run(&format!("piebase generate {board} -o t --threads {threads}")).ok();
            folder.bytes("t")
        };
        let alone = table(1);
        assert!(table(2) == alone && table(7) == alone, "{board}");
    }
    assert_eq!(folder.names(), ["t"]);
}

#[test]
fn the_stored_version_1_file_is_what_the_generator_writes() {
    let folder = Folder::new();
    folder.run("piebase generate 10x10 -o t").ok();
    assert_eq!(folder.bytes("t"), include_bytes!("../../data/10x10-v1.pie"));
    assert_eq!(
        folder.run("piebase info t --json").ok(),
        "{\"rows\":10,\"columns\":10,\"positions\":184756,\"losing\":2612,\"bytes\":2428}\n"
    );
    assert!(folder.run("piebase verify t").ok().contains("all 184,756 positions"));
}

#[test]
fn sides_reach_65535() {
    let folder = Folder::new();
    folder.run("piebase generate 65535x1 -o t").ok();
    assert_eq!(folder.feed("piebase batch --table t", "65535\n1 1 1\n").ok(), "1 1 2\n1 2 1\n");
    assert_eq!(
        folder.feed("piebase batch --board 2x5000", "5000 5000\n5000 4999\n").ok(),
        "1 2 5000\n0\n"
    );
}

#[test]
fn the_quick_part_of_the_22x22_openings_is_recomputed() {
    let stored = include_str!("../../data/openings-22x22.txt");
    assert_eq!(stored.lines().count(), 22 * 22);
    for (m, n) in [(14, 14), (8, 22), (22, 8)] {
        let fits =
            |line: &&str| common::numbers::<u16>(line).iter().zip([m, n]).all(|(&a, b)| a <= b);
        let expected: String = stored.lines().filter(fits).flat_map(|line| [line, "\n"]).collect();
        assert_same_lines(&call(&format!("piebase openings {m}x{n}")).ok(), &expected);
    }
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_old_table() {
    let folder = Folder::new();
    let ran =
        folder.write("t", "old").shell("trap '' XFSZ; ulimit -f 8; piebase generate 12x12 -o t");
    assert!(ran.stderr.contains("cannot write t: file too large"), "{ran:?}");
    assert_eq!((ran.code, folder.names(), &*folder.read("t")), (Some(2), vec!["t".into()], "old"));
}

#[test]
#[cfg(target_os = "linux")]
fn under_any_ulimit_a_run_ends_with_a_table_or_with_a_message_and_no_file() {
    let mut codes = std::collections::BTreeSet::new();
    for (limit, board) in [('v', "14x14"), ('d', "14x14"), ('d', "5x90")] {
        for kib in (12_000..60_000).step_by(4_000) {
            // The estimate refuses some; a false `--memory` lets the rest run into the limit.
            for memory in ["", "--memory 1G"] {
                let folder = Folder::new();
                let ran = folder.shell(&format!(
                    "ulimit -{limit} {kib}; piebase generate {board} -o t --threads 8 {memory}"
                ));
                let last = ran.stderr.lines().last().unwrap_or_default();
                let is_told = last.contains("memory") || last.contains("cannot start a thread");
                match ran.code {
                    Some(0) => assert_eq!(folder.names(), ["t"]),
                    Some(2) => assert!(is_told && folder.names().is_empty(), "{ran:?}"),
                    _ => panic!("ulimit -{limit} {kib}: {ran:?}"),
                }
                codes.insert((ran.code, last.contains("out of memory")));
            }
        }
    }
    assert_eq!(codes.len(), 3, "{codes:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn no_ulimit_leaves_a_thread_half_started() {
    // These steps cross the limit at which one more stack fits, and find the few pages after it.
    let script = "for kib in $(seq 20000 8 22200); do
        (ulimit -v $kib; piebase generate 4x16 -o t --threads 16 --memory 1G); echo $?; done";
    let folder = Folder::new();
    assert!(folder.shell(script).ok().lines().all(|code| code == "2") && folder.names().is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn batch_reads_little_for_its_first_line_and_works_in_less_memory_than_the_table() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;
    let folder = Folder::new();
    folder.run("piebase generate 15x15 -o t").ok();
    let (size, full) = (folder.bytes("t").len(), join([15; 15]) + "\n");
    for (memory, is_loaded) in [("1G", true), ("500K", false)] {
        let mut batch = folder.command(&format!("piebase batch --table t --memory {memory}"));
        let mut child = batch.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut read_after = |lines: usize| {
            child.stdin.as_mut().unwrap().write_all(full.repeat(lines).as_bytes()).unwrap();
            assert!(answers.by_ref().take(lines).all(|answer| answer.unwrap() == "1 2 2"));
            let counts = std::fs::read_to_string(format!("/proc/{}/io", child.id())).unwrap();
            counts.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap()
        };
        let [first, warm, later] = [1, 50, 50].map(&mut read_after);
        assert!(first < size / 5, "{first} of {size}");
        assert_eq!(later - warm < size / 100, is_loaded, "{warm} {later}");
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_killed_run_leaves_the_old_table_and_the_next_replaces_its_draft() {
    let folder = Folder::new();
    let mut slow = folder.write("t", "old").command("piebase generate 19x19 -o t --threads 1");
    let mut slow = slow.stderr(std::process::Stdio::null()).spawn().unwrap();
    common::eventually(|| {
        folder.0.join("t.piebase-partial").metadata().is_ok_and(|draft| draft.len() > 0)
    });
    let second = folder.run("piebase generate 3x3 -o t");
    slow.kill().unwrap();
    slow.wait().unwrap();
    second.refuses("another run is writing t");
    assert_eq!(folder.read("t"), "old");
    folder.run("piebase info t.piebase-partial").refuses("not a piebase table");

    folder.run("piebase generate 3x3 -o t").ok();
    assert_eq!(folder.names(), ["t"]);
    folder.run("piebase verify t").ok();
}

#[test]
#[cfg(unix)]
fn links_are_kept_and_never_written_through_by_a_draft() {
    let script = "ln -s real t; ln -s other real.piebase-partial
        piebase generate 2x2 -o t && test -L t && piebase info real";
    let folder = Folder::new();
    folder.write("real", "old").write("other", "kept").shell(script).ok();
    assert_eq!(folder.read("other"), "kept");
}

#[test]
fn openings_are_the_same_from_a_sieve_and_from_any_table_that_holds_the_board() {
    let folder = Folder::new();
    folder.run("piebase generate 4x40 -o wide").ok();
    folder.run("piebase generate 40x4 -o tall").ok();
    // The smallest are looked up, and the others take a pass over the file.
    for (m, n) in [(1, 1), (2, 3), (3, 31), (31, 3), (4, 40), (40, 4), (40, 1)] {
        let rectangles = || (1..=m).flat_map(|rows| (1..=n).map(move |columns| (rows, columns)));
        let full: String = rectangles().map(|(m, n)| join(vec![n; m]) + "\n").collect();
        let moves = folder.feed("piebase batch --table wide", full).ok();
        let expected: String =
            rectangles().zip(moves.lines()).map(|((m, n), it)| format!("{m} {n} {it}\n")).collect();
        for source in ["--threads 3", "--table wide", "--table tall", "--board 40x4"] {
            let printed = folder.run(&format!("piebase openings {m}x{n} {source}")).ok();
            assert_same_lines(&printed, &expected);
        }
    }
    let whole = folder.run("piebase openings 40x4").ok();
    for source in ["--table tall", "--board 40x4"] {
        assert_same_lines(&folder.run(&format!("piebase openings {source}")).ok(), &whole);
        for board in ["5x5", "4x41"] {
            folder.run(&format!("piebase openings {board} {source}")).refuses("does not fit");
        }
    }
}

#[test]
#[ignore = "solves 32 billion positions"]
fn eight_rows_of_73_have_two_openings() {
    let printed = call("piebase openings 8x73").ok();
    assert_eq!(printed.lines().last(), Some("8 73 2 6 66 7 57"));
}

#[test]
#[cfg(unix)]
fn losing_keeps_no_table_and_counts_its_sorting_against_the_limit() {
    let run = |line: &str| call(&format!("piebase {line} --threads 1"));
    run("losing 3x3000 --memory 7000K").ok();
    // The program takes 4.5 MiB, the sieve with its tables 5.1, and sorting 11.8.
    run("losing 3000x3 --csv --memory 21M").refuses("needs about");
    assert_eq!(
        Folder::new().shell("piebase losing 3000x3 --memory 22M --threads 1 | head -1").ok(),
        "1\n"
    );
}
