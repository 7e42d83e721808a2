//! Exported submissions, and the exported checker.

use crate::common::statements::{CLK, NEW_YORK, PIE};
use crate::common::{ROOT, join};
use crate::measure::{Bench, Task, race, row, time_row};
use std::fs;

/// Each language, with the command that builds `sol` from `source`.
const LANGUAGES: [(&str, &str); 3] = [
    ("C", "cc -O2 -x c source -o sol"),
    ("Rust", "rustc -O source -o sol"),
    ("Python", "(echo \"#!$(python3 -c 'import sys; print(sys.executable)')\"; cat source) > sol"),
];

pub fn all(bench: &mut Bench) {
    sizes(bench);
    new_york(bench);
    ten_times_the_cases(bench);
    other_problems(bench);
    largest_boards(bench);
}

fn export(bench: &Bench, statement: &str, options: &str) -> usize {
    let line = format!("export --statement s -o source {}", options.to_lowercase());
    bench.folder.write("s", statement);
    bench.task(bench.piebase(&line), None)();
    bench.folder.bytes("source").len()
}

/// Builds the last export as `name`.
fn build(bench: &Bench, command: &str, name: &str) {
    bench.folder.shell(&format!("{command} && chmod +x sol && mv sol {name}")).ok();
}

fn run(bench: &Bench, program: &str, arguments: &str, input: &str) -> Option<Task<'static>> {
    Some(bench.task(bench.command(bench.folder.0.join(program), arguments), Some(input)))
}

/// Writes a statement's heaviest input as `name`, and its answer beside it.
fn full_input(bench: &Bench, statement: &str, name: &str) {
    bench.folder.write("s", statement);
    bench.task(bench.piebase("tests . --statement s --cases 1 --force"), None)();
    bench.folder.shell(&format!("mv 01.in {name} && mv 01.out {name}.out")).ok();
}

fn sizes(bench: &Bench) {
    for (name, statement) in [("\"Poisoned Pie\"", PIE), ("SPOJ CLK", CLK)] {
        let size = |(language, _)| export(bench, statement, &format!("--lang {language}"));
        let sizes = LANGUAGES.map(size).map(|bytes| format!("{bytes} B")).join(", ");
        row(&format!("the source for {name} in C, Rust and Python"), sizes);
    }
}

/// The official input is used where `../shared` has it, and else our heaviest.
fn new_york(bench: &mut Bench) {
    let plain = bench.baseline("plain_answer");
    full_input(bench, NEW_YORK, "in");
    let official = |ending: &str| fs::read(format!("{ROOT}/../shared/oracles/gny2013_f.{ending}"));
    let whose = match (official("in"), official("out")) {
        (Ok(input), Ok(output)) => {
            bench.folder.write("in", input).write("in.out", output);
            "official"
        }
        _ => "heaviest",
    };
    for (language, command) in LANGUAGES {
        export(bench, NEW_YORK, &format!("--lang {language}"));
        build(bench, command, language);
    }
    for (name, source, command) in [("C0", "int main(void) {}", 0), ("Rust0", "fn main() {}", 1)] {
        bench.folder.write("source", source);
        build(bench, LANGUAGES[command].1, name);
    }
    export(bench, NEW_YORK, "--lang c --checker");
    build(bench, LANGUAGES[0].1, "checker");

    let plain = plain.map(|program| bench.task(bench.command(program, ""), Some("in")));
    let [c, rust, python, empty_c, empty_rust] =
        ["C", "Rust", "Python", "C0", "Rust0"].map(|program| run(bench, program, "", "in"));
    let checker = run(bench, "checker", "in in.out in.out", "in");
    let [c, rust, python, empty_c, empty_rust, checker, plain] =
        race(20, 10, [c, rust, python, empty_c, empty_rust, checker, plain]);
    for ((language, _), time) in LANGUAGES.into_iter().zip([c, rust, python]) {
        let measure = format!("Greater New York's {whose} input, {language}");
        time_row(&measure, time, "`plain_answer`", plain);
    }
    time_row("an empty program in C", empty_c, "`plain_answer`", plain);
    time_row("an empty program in Rust", empty_rust, "`plain_answer`", plain);
    time_row("the checker on that input, with an answer", checker, "the C submission", c);
}

fn ten_times_the_cases(bench: &Bench) {
    let allowing = |cases: u32| NEW_YORK.replace("cases  1000", &format!("cases {cases}"));
    full_input(bench, &allowing(10_000), "few");
    full_input(bench, &allowing(100_000), "many");
    export(bench, &allowing(100_000), "--lang c --checker");
    build(bench, LANGUAGES[0].1, "checker");
    for program in ["C", "Rust", "Python", "checker"] {
        let task = |input: &str| {
            let files = format!("{input} {input}.out {input}.out");
            run(bench, program, if program == "checker" { &files } else { "" }, input)
        };
        let [few, many] = race(7, 1, ["few", "many"].map(task));
        time_row(&format!("100,000 such cases, {program}"), many, "10,000", few);
    }
}

fn other_problems(bench: &Bench) {
    full_input(bench, CLK, "clk.in");
    bench.folder.write("full.in", "9 9\n9 9 9 9 9 9 9 9 9\n");
    for (name, statement) in [("clk", CLK), ("pie", PIE)] {
        export(bench, statement, "--lang c");
        build(bench, LANGUAGES[0].1, name);
    }
    let runs = [("clk", "clk.in"), ("pie", "full.in"), ("C0", "full.in")];
    let [clk, pie, empty] = race(20, 20, runs.map(|(it, input)| run(bench, it, "", input)));
    time_row("a full input of SPOJ CLK, C", clk, "an empty program", empty);
    time_row("the full 9 x 9 board of \"Poisoned Pie\", C", pie, "an empty program", empty);
}

fn largest_boards(bench: &Bench) {
    for (m, n) in [(14, 14), (3, 1800), (2, 65535)] {
        export(bench, PIE, &format!("--lang c --board {m}x{n}"));
        build(bench, LANGUAGES[0].1, "large");
        bench.folder.write("full.in", format!("{m} {n}\n{}\n", join(vec![n; m])));
        let [time] = race(5, 3, [run(bench, "large", "", "full.in")]);
        time_row(&format!("the full {m} x {n} board, C"), time, "", None);
    }
}
