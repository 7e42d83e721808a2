//! Queries of boards past 9 x 9: in the library, in `batch`, and in `openings` and `verify`.

use crate::allocator::allocated;
use crate::measure::{Bench, Task, peak_memory, race, row, size_row, time_row};
use crate::random::Random;
use crate::solve::{Shape, Solved, ranking::Ranking, solve};
use piebase::chomp::Board;
use std::hint::black_box;

pub fn all(bench: &mut Bench) {
    library();
    memory(bench);
    batch(bench);
    whole_tables(bench);
}

/// So many positions, drawn evenly.
pub fn drawn(board: &str, count: usize) -> Vec<Shape> {
    let board: Board = board.parse().unwrap();
    let (ranking, mut random) = (Ranking::new(board), Random::new(1));
    (0..count).map(|_| ranking.position(random.up_to(board.positions() - 1))).collect()
}

fn library() {
    for (m, n, count) in [(12, 12, 50_000), (16, 16, 50_000), (3, 100, 50_000), (3, 1000, 10_000)] {
        let (solved, positions) = (solve(m, n).unwrap(), drawn(&format!("{m}x{n}"), count));
        let ranking = Ranking::new(solved.board());
        let mut bitset = vec![0_u8; solved.board().positions().div_ceil(8) as usize];
        for rank in solved.losing_positions().map(|position| ranking.rank(&position)) {
            bitset[rank as usize / 8] |= 1 << (rank % 8);
        }
        let is_losing = |rank: u64| bitset[rank as usize / 8] >> (rank % 8) & 1 == 1;
        let ours = |rows: &Shape| solved.winning_moves(rows).unwrap().len();
        let raw = |rows: &Shape| solved.moves_to(rows, is_losing).unwrap().len();
        assert!(positions.iter().map(ours).eq(positions.iter().map(raw)));
        let tasks: [Task; 2] = [
            Box::new(|| _ = black_box(positions.iter().map(ours).sum::<usize>())),
            Box::new(|| _ = black_box(positions.iter().map(raw).sum::<usize>())),
        ];
        let [ours, raw] = race(7, 1, tasks.map(Some)).map(|all| Some(all? / count as f64));
        time_row(&format!("`Solved::winning_moves`, {m} x {n}, mean"), ours, "raw bitset", raw);
    }
}

fn memory(bench: &Bench) {
    for board in ["16 x 16", "4 x 500", "3 x 5000"] {
        bench.task(bench.piebase(&format!("generate {} -o t", board.replace(' ', ""))), None)();
        let file = bench.folder.bytes("t").len() as f64;
        let before = allocated();
        let _solved = Solved::load(bench.folder.0.join("t")).unwrap();
        size_row(
            &format!("a `Solved` of {board}"),
            (allocated() - before) as u64,
            "its file",
            file,
        );
    }
}

fn batch(bench: &Bench) {
    let lines = |board: &str, count: usize| -> String {
        drawn(board, count).iter().map(|position| format!("{position}\n")).collect()
    };
    let million = lines("9x9", 1_000_000);
    bench.folder.write("9x9", &million).write("ten-million", million.repeat(10));
    bench.folder.write("12x12", lines("12x12", 1_000_000)).write("16x16", lines("16x16", 100_000));
    bench.task(bench.piebase("generate 16x16 -o t"), None)();
    let commands = ["batch 9x9", "batch --board 12x12 12x12", "batch --table t 16x16"];
    let [small, large, stored] = commands.map(|line| Some(bench.task(bench.piebase(line), None)));
    let [small, large, stored, wc] = race(5, 1, [small, large, stored, bench.count_words("9x9")]);
    time_row("`batch`, a million lines of 9 x 9", small, "`wc -w`", wc);
    let [few, many] =
        ["9x9", "ten-million"].map(|file| peak_memory(bench.piebase(&format!("batch {file}"))));
    row("its peak memory on 9 x 9, and at ten million", format_args!("{few}, {many}"));
    time_row("`batch --board`, a million lines of 12 x 12", large, "those of 9 x 9", small);
    time_row("`batch --table`, 100,000 lines of 16 x 16", stored, "", None);
}

fn whole_tables(bench: &Bench) {
    let jobs = [
        ("`openings`, 3 x 20000", "openings 3x20000", "3x20000"),
        ("`verify --all`, 16 x 16", "verify t --all", "16x16"),
    ];
    for (name, job, board) in jobs {
        let [generate, job] = bench.race(3, [&format!("generate {board} -o t"), job]);
        time_row(name, job, "`generate`", generate);
    }

    bench.task(bench.piebase("generate 2x60000 -o two-rows"), None)();
    let [wide, tall, verify] =
        bench.race(3, ["openings 2x60000", "openings 65535x1", "verify two-rows"]);
    time_row("`openings`, 2 x 60000", wide, "", None);
    time_row("`openings`, 65535 x 1", tall, "", None);
    time_row("`verify`, 2 x 60000", verify, "", None);

    let [openings, generate] =
        ["openings 4x1000", "generate 4x1000 -o t"].map(|line| peak_memory(bench.piebase(line)));
    row(
        "peak memory of `openings`, and of `generate`, 4 x 1000",
        format!("{openings}, {generate}"),
    );
}
