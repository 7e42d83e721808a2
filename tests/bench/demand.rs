//! `batch` on boards of which it solves only what the input needs.

use crate::common::join;
use crate::lookups::drawn;
use crate::measure::{Bench, Task, race, time_row};
use std::iter;

pub fn all(bench: &mut Bench) {
    hooks(bench);
    whole_board(bench);
    tiny_cases(bench);
}

fn hooks(bench: &Bench) {
    let hook =
        |(row, column): (u8, usize)| join(iter::once(row).chain(iter::repeat_n(1, column - 1)));
    let arms = (2..=30).flat_map(|row| (2..=30).map(move |column| (row, column)));
    let hooks: Vec<String> = arms.map(hook).collect();
    bench.folder.write("hooks", hooks.join("\n"));
    let moves = |hook| bench.task(bench.piebase(&format!("moves --values --json {hook}")), None);
    let mut processes: Vec<Task> = hooks.iter().map(moves).collect();
    let tasks: [Task; 2] = [
        bench.task(bench.piebase("batch --board 30x30 --values --json hooks"), None),
        Box::new(move || processes.iter_mut().for_each(|process| process())),
    ];
    let [batch, moves] = race(3, 1, tasks.map(Some));
    time_row("`batch --board 30x30 --values --json`, 841 hooks", batch, "a `moves` each", moves);
}

/// The baseline has its table from the start.
fn whole_board(bench: &Bench) {
    let line = |position| format!("{position}\n");
    bench.folder.write("14x14", drawn("14x14", 1_000_000).iter().map(line).collect::<String>());
    let jobs = ["generate 14x14 -o t", "batch --table t 14x14", "batch --board 14x14 14x14"];
    let [generate, stored, solved] = bench.race(5, jobs);
    let (name, both) = ("`generate` and `batch --table`", [generate, stored].into_iter().sum());
    time_row("`batch --board`, a million lines of 14 x 14", solved, name, both);
}

fn tiny_cases(bench: &Bench) {
    let cases = (1..=10).map(|length| format!("3 12\n{} {length} 1\n", length + 2));
    bench.folder.write("ten", cases.collect::<String>());
    bench.folder.write("s", "board 20x20\ncases 10\ncase {m} {n}\ncase {rows}\nwin W\nloss L");
    let task = |line| Some(bench.task(bench.piebase(line), None));
    let [batch, moves] = race(5, 100, ["batch --statement s ten", "moves 5 4 3"].map(task));
    time_row("`batch --statement`, ten tiny cases of 20 x 20", batch, "`moves 5 4 3`", moves);
}
