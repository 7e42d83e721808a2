//! Families of positions that are no board.

use crate::choice::inputs::complete;
use crate::lookups::drawn;
use crate::measure::{Bench, peak_memory, race, row, time_row};

pub fn all(bench: &mut Bench) {
    by_cells(bench);
    few_cells(bench);
    strays(bench);
    let [losing, moves] = bench.race(9, ["losing 20000 20000 120", "moves 20000 20000 120"]);
    time_row("`losing 20000 20000 120`", losing, "`moves`", moves);
}

fn by_cells(bench: &mut Bench) {
    let sieve = bench.baseline("cell_sieve");
    let ours = |cells: u8, threads: u8| {
        bench.piebase(&format!("losing --cells {cells} --counts --threads {threads}"))
    };
    let commands =
        [Some(ours(85, 1)), Some(ours(85, 2)), sieve.as_ref().map(|it| bench.command(it, "85"))];
    let [one, two, theirs] = race(5, 1, commands.map(|it| Some(bench.task(it?, None))));
    time_row("`losing --cells 85 --counts`, one thread", one, "`cell_sieve`", theirs);
    time_row("`losing --cells 85 --counts`, two threads", two, "`cell_sieve`", theirs);
    let [one, two] = [1, 2].map(|threads| peak_memory(ours(100, threads)));
    let theirs = sieve.map_or("skipped".into(), |it| peak_memory(bench.command(it, "100")));
    row(
        "peak memory at 100 cells: one thread, two, `cell_sieve`",
        format_args!("{one}, {two}, {theirs}"),
    );
}

fn squares(count: usize) -> String {
    drawn("14x14", count).iter().map(|position| format!("{position}\n")).collect()
}

fn few_cells(bench: &Bench) {
    let mut lines = Vec::new();
    complete(&mut Vec::new(), 44, &mut lines);
    let text = String::from_iter(lines.iter().map(|position| format!("{position}\n")));
    bench.folder.write("cells", text).write("squares", squares(lines.len()));
    let [cells, board] =
        bench.race(9, ["batch --board 100x100 cells", "batch --board 14x14 squares"]);
    time_row(
        "`batch --board 100x100`, all positions of 44 cells",
        cells,
        "as many of 14 x 14",
        board,
    );
}

fn strays(bench: &Bench) {
    let (squares, strays) = (
        squares(1000),
        ["100\n", "90 80\n", "70 9 3 2 1 1\n", "2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n"],
    );
    let among =
        |(index, line)| [if index % 8 == 0 && index < 32 { strays[index / 8] } else { "" }, line];
    let mixed: String = squares.split_inclusive('\n').enumerate().flat_map(among).collect();
    bench
        .folder
        .write("first", strays.concat() + &squares)
        .write("mixed", mixed)
        .write("last", squares + &strays.concat());
    let lines = ["first", "mixed", "last"].map(|order| format!("batch --board 100x100 {order}"));
    let times = bench.race(9, lines.each_ref().map(String::as_str)).into_iter().flatten();
    let (worst, best) = (times.clone().reduce(f64::max), times.reduce(f64::min));
    time_row("1,000 positions of 14 x 14 and four strays, worst order", worst, "the best", best);
}
