//! `check`, `tests` and statements.

use crate::common::{built, join, statements::CLK};
use crate::measure::{Bench, Task, peak_memory, race, row, time_row};
use crate::solve::Shape;

pub fn all(bench: &mut Bench) {
    check_all(bench);
    check_large(bench);
    tests_large(bench);
}

pub fn statements(bench: &mut Bench) {
    batch_cases(bench);
    check_cases(bench);
}

fn repeated(mut task: Task<'static>, times: u32) -> Option<Task<'static>> {
    Some(Box::new(move || (0..times).for_each(|_| task())))
}

fn check_all(bench: &Bench) {
    let pie = built("release", "pie");
    let check = |options: &str| {
        let mut command = bench.piebase(&format!("check --all {options} --"));
        command.arg(&pie);
        Some(bench.task(command, None))
    };
    let starts = repeated(bench.task(bench.command(&pie, "--version"), None), 184_736);
    let [all_cores, one_job, starts] = race(1, 1, [check(""), check("--jobs 1"), starts]);
    time_row("`check --all -- pie`, 9 x 9", all_cores, "as many starts", starts);
    time_row("`check --all -j1 -- pie`, 9 x 9", one_job, "as many starts", starts);
}

fn check_large(bench: &Bench) {
    let task = |arguments: &str| bench.task(bench.piebase(arguments), None);
    task("export --lang c --board 14x14 -o sol.c")();
    bench.folder.write("empty.in", "1 1\n0\n").shell("cc -O2 sol.c -o sol").ok();
    let start = bench.task(bench.command(bench.folder.0.join("sol"), ""), Some("empty.in"));
    let [all_cores, one_job, starts, generate] = race(
        3,
        1,
        [
            Some(task("check --board 14x14 -- ./sol")),
            Some(task("check --board 14x14 --jobs 1 -- ./sol")),
            repeated(start, 2000),
            Some(task("generate 14x14 -o table")),
        ],
    );
    let (name, both) = ("2,000 starts and `generate`", [starts, generate].into_iter().sum());
    time_row("`check`, 14 x 14, an exported solution", all_cores, name, both);
    time_row("`check -j1`, 14 x 14, an exported solution", one_job, name, both);
}

fn tests_large(bench: &Bench) {
    for (board, name) in [("16x16", "16 x 16"), ("3x20000", "3 x 20000")] {
        let commands =
            [format!("tests set --board {board} --force"), format!("generate {board} -o table")];
        let [tests, generate] = bench.race(5, commands.each_ref().map(String::as_str));
        time_row(&format!("`tests`, {name}"), tests, "`generate`", generate);
    }
}

/// Every position of a square but the empty one, padded with zeros, one a line.
fn lines(side: u16) -> impl Iterator<Item = String> + Clone {
    let padded =
        move |shape: Shape| join(shape.iter().chain([0].iter().cycle()).take(side.into())) + "\n";
    Shape::rectangle(side, side).positions().skip(1).map(padded)
}

fn batch_cases(bench: &Bench) {
    const STATEMENT: &str = "cases 10000000\ncase {rows}\nwin {count}\neach {row} {column}\nloss 0";
    let million: String = lines(9).cycle().take(1_000_000).collect();
    bench
        .folder
        .write("many", STATEMENT)
        .write("cases", &million)
        .write("more", million.repeat(10));
    let [cases, plain] = bench.race(30, ["batch --statement many cases", "batch cases"]);
    time_row("`batch --statement`, a million cases of 9 x 9", cases, "`batch`", plain);
    let peaks = ["cases", "more"]
        .map(|input| peak_memory(bench.piebase(&format!("batch --statement many {input}"))));
    row("its memory, and with ten times the cases", peaks.join(", "));
}

fn check_cases(bench: &Bench) {
    let task = |arguments: &str| bench.task(bench.piebase(arguments), None);
    bench.folder.write("clk", CLK).write("one", "1\n1 0 0 0 0 0 0 0 0 0\n");
    bench.folder.write("cases", lines(10).collect::<String>());
    task("export --lang c --statement clk -o sol.c")();
    bench.folder.shell("cc -O2 sol.c -o sol").ok();
    let start = bench.task(bench.command(bench.folder.0.join("sol"), ""), Some("one"));
    let tasks = [
        Some(task("check --all --statement clk -- ./sol")),
        repeated(start, 235),
        Some(task("batch --board 10x10 cases")),
    ];
    let [check, starts, batch] = race(5, 1, tasks);
    let both = [starts, batch].into_iter().sum();
    time_row("`check --all`, SPOJ CLK and its export", check, "235 starts and `batch`", both);
}
