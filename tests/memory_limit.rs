//! Each command stays within `--memory`, or refuses.

#![cfg(all(target_os = "linux", target_pointer_width = "64"))]

mod common;

use common::Folder;
use std::ffi::{c_int, c_long};
use std::fs::File;
use std::io::{self, Read};
use std::process::Stdio;

const TABLES: [&str; 5] = ["3x2000", "2x60000", "14x14", "5x90", "200x4"];

/// Each needs several times what the program does when idle. A table's name is its board.
const JOBS: &[&str] = &[
    "generate 12x12 -o t",
    "generate 13x13 -o t --threads 4",
    "generate 14x14 -o t",
    "generate 15x15 -o t",
    "generate 6x60 -o t --threads 8",
    "generate 2x65535 -o t",
    "openings 15x15",
    "openings 4x400",
    "openings 65535x2",
    "openings --table 3x2000",
    "openings --table 2x60000",
    "openings --table 14x14",
    "losing 5x90",
    "losing 200x4",
    "losing 2000 2000 90 3",
    "losing 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3",
    "losing --cells 75",
    "losing --cells 90 --counts --threads 1",
    "losing --cells 90 --counts --threads 6",
    "losing --table 200x4",
    "losing --table 3x2000",
    "verify 3x2000",
    "verify 2x60000",
    "verify 14x14",
    "verify 14x14 --all",
    "verify 5x90",
    "values 11x11",
    "values 200x3",
    "values 3x500 --rectangles --threads 8",
    "values 32767x1 --rectangles --threads 7",
    "moves --values 12x12 --threads 8",
    "moves --values 6x30",
    "moves --values --json 32767",
    "moves --values --json 32767x1",
    "batch --board 14x14 within14",
    "batch --table 3x2000 lines",
    "batch --board 12x12 --json --values within12",
    "batch --table 14x14 --json --values within12",
    "values 300 300 5",
    "batch --statement many --board 3x2000 input",
    "play 12x12",
    "play 3x300 --threads 8",
    "play 40x5 --second",
    "export --lang c --lib --board 3x1800",
    "export --lang rust --lib --table 2x60000",
    "export --lang python --table 14x14",
    "export --lang c --checker --board 3x1000",
    "tests set --force --board 13x13",
    "tests set --force --board 3x1000 --format kattis",
    "tests many.set --force --statement many --cases 3",
    "check --board 13x13 false",
    "check --game are --cases 100000 --max-k 9 -j1 false",
    "check --statement many --board 3x9 --cases 1 piebase batch --statement many --board 3x9",
    "judge --statement many input output",
];

/// In KiB. No work fits the first.
fn limits() -> impl Iterator<Item = c_long> {
    std::iter::successors(Some(5000), |kib| Some(kib + kib / 16))
}

#[test]
#[ignore = "needs an optimized build"]
fn each_command_stays_within_its_limit_or_refuses() {
    let folder = Folder::new();
    for board in TABLES {
        folder.run(&format!("piebase generate {board} -o {board}")).ok();
    }
    // A child's peak starts from this process's own, so that must never hold much.
    folder.write("many", "board 3x100\ncases 200000\ncase {rows}\nwin {rows}\nloss L");
    let inputs = "yes 3 2 1 | head -n 100000 > lines; yes 100 99 98 | head -n 200000 > input
        piebase batch --statement many input > output
        for side in 12 14; do piebase losing ${side}x$side | tail -n 9 > within$side; done";
    folder.shell(inputs).ok();
    let mut faults = Vec::new();
    for job in JOBS {
        let (name, rest) = job.split_once(' ').unwrap();
        let mut has_run = |limit: &c_long| {
            let (is_done, peak) = run(&folder, &format!("piebase {name} --memory {limit}K {rest}"));
            faults.extend((peak > *limit).then(|| format!("{job}: {peak} KiB of {limit}")));
            is_done
        };
        let least = limits().take(100).find(&mut has_run).expect(job);
        // With more, some commands choose a quicker way that takes it.
        assert!([3 * least / 2, 5 * least / 2].iter().all(has_run), "{job}");
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Whether a command was done and not refused, and its peak resident memory in KiB.
fn run(folder: &Folder, line: &str) -> (bool, c_long) {
    /// `struct rusage`: two times of two words each, `ru_maxrss`, and 13 other counts.
    type Usage = [c_long; 18];
    unsafe extern "C" {
        safe fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Usage) -> c_int;
    }
    let messages = File::create(folder.0.join("messages")).unwrap();
    let mut command = folder.command(line);
    let child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(messages).spawn();
    let (pid, mut status, mut usage) = (child.unwrap().id() as c_int, 0, [0; _]);
    assert_eq!(wait4(pid, &mut status, 0, &mut usage), pid);
    // There may be one for each line of the input.
    let messages = File::open(folder.0.join("messages")).unwrap().take(4096);
    let messages = io::read_to_string(messages).unwrap();
    // `check` exits 1 when it has caught a solution.
    let is_done = status == 0 || status == 1 << 8 && line.starts_with("piebase check");
    assert!(is_done || messages.contains("--memory allows"), "{line}: {messages}");
    (is_done, usage[4])
}

/// A long case takes room of its own, and a board is solved after positions and smaller boards.
#[test]
#[ignore = "needs an optimized build"]
fn batch_and_judge_stay_within_the_limit_whatever_they_solve() {
    let folder = Folder::new();
    folder.write("wide", "board 1x65535\ncases 10\ncase {columns}\nwin {columns}\nloss L");
    folder.write("tall", "board 65535x1\ncases 10\ncase {rows}\nwin {rows} {grid #.P}\nloss L");
    folder.write("drawn", "board 30000x30000\ncase {m} {n} {rows}\nwin {grid #.P}\nloss L");
    folder.write("measured", "board 3000x3000\ncase {grid #.P unsized}\nwin W\nloss L");
    let inputs = r#"(echo 1000 30000 2; yes 0 | head -n 999) > thin
        row=$(yes . | head -n 999 | tr -d '\n')
        (echo P$row; yes .$row | head -n 999) > grid
        yes 1 | head -n 655350 > in
        piebase batch --statement wide in > wide.out; piebase batch --statement tall in > tall.out
        for n in $(seq 10 10 3000); do echo $n $n $n; done > long
        piebase losing --cells 45 > cells
        for n in $(seq 1 40); do echo $n $n $n $n $n; done > thick
        for n in $(seq 5 9 300); do echo $n $n 5; echo $n 3 2 1 1 1 1 1 1 1 1 1 1 1; done > mixed"#;
    folder.shell(inputs).ok();
    let jobs = [
        "judge --statement wide in wide.out",
        "judge --statement wide in wide.out wide.out",
        "judge --statement tall in tall.out",
        "batch --statement tall in",
        "batch --statement drawn thin",
        "batch --statement measured grid",
        "batch --board 3x3000 long",
        "batch --board 99x99 cells",
        "batch --board 99x99 --json --values thick",
        "batch --board 999x999 --json --values mixed",
    ];
    for job in jobs {
        let mut done = 0;
        for limit in limits().take(24) {
            let (is_done, peak) = run(&folder, &format!("piebase {job} --memory {limit}K"));
            assert!(peak <= limit, "{job}: {peak} KiB of {limit}");
            done += u32::from(is_done);
        }
        assert!(done > 0, "{job}");
    }
}
