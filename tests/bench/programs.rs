//! The embedded tables and the two tiny programs.

#[allow(dead_code, reason = "the baseline needs only the walk over a position's neighbours")]
#[path = "../../src/chomp/rank.rs"]
mod rank;

use crate::common::{ROOT, built};
use crate::measure::{Bench, Task, race, row, size_row, time_row};
use piebase::chomp::Position;
use piebase::internal::COUNT_BYTES;
use std::{hint::black_box, path::PathBuf};

pub fn sizes(_: &mut Bench) {
    let raw = Position::COUNT.div_ceil(8).into();
    size_row("embedded table of 9 x 9", piebase::internal::TABLE_BYTES as u64, "raw bitset", raw);
    row("embedded counting data", format_args!("{COUNT_BYTES} B"));
    for name in ["pie", "are"] {
        for profile in ["tiny", "release"] {
            let size = built(profile, name).metadata().unwrap().len();
            row(&format!("`{name}`, {profile} profile"), format_args!("{size} B"));
        }
    }
}

/// Builds `empty.rs`, linked as `pie` is.
fn empty_program(bench: &Bench) -> Option<PathBuf> {
    let mut rustc =
        bench.command("rustc", "-O -Cpanic=abort -Cstrip=symbols -Crelocation-model=static");
    let links = ["-nostartfiles", "-static", &format!("-T{ROOT}/src/bin/tiny/link.ld")];
    rustc
        .args(links.map(|flag| format!("-Clink-arg={flag}")))
        .arg(format!("{ROOT}/tests/bench/empty.rs"));
    let is_possible = cfg!(all(target_arch = "x86_64", target_os = "linux"));
    (is_possible && rustc.status().unwrap().success()).then(|| bench.folder.0.join("empty"))
}

pub fn pie(bench: &mut Bench) {
    const FULL: &str = "9 9\n9 9 9 9 9 9 9 9 9\n";
    let (original, empty) = (bench.baseline("original_pie"), empty_program(bench));
    let task = |program: PathBuf| bench.task(bench.command(program, ""), Some("input"));
    let ours = |profile: &str| Some(task(built(profile, "pie")));
    bench.folder.write("input", FULL);
    let [release, tiny, empty] = race(30, 200, [ours("release"), ours("tiny"), empty.map(task)]);
    time_row("`pie`, full 9 x 9 on standard input", release, "empty program", empty);
    time_row("tiny `pie`, full 9 x 9 on standard input", tiny, "empty program", empty);

    bench.folder.write("pie.in", FULL);
    let streams = Some(bench.task(bench.command(built("release", "pie"), "-"), Some("input")));
    let [streams, files, original] = race(5, 20, [streams, ours("release"), original.map(task)]);
    time_row("`pie -`, full 9 x 9", streams, "`original_pie`", original);
    time_row("`pie`, full 9 x 9 in pie.in", files, "`original_pie`", original);
    std::fs::remove_file(bench.folder.0.join("pie.in")).unwrap();
}

pub fn library(_: &mut Bench) {
    let positions: Vec<Position> = Position::all().collect();
    let rows: Vec<rank::Rows> = (0..Position::COUNT).map(rank::unrank).collect();
    let mut bitset = [0_u8; 1 << 13];
    for (rank, position) in positions.iter().enumerate() {
        bitset[rank / 8] |= u8::from(position.is_losing()) << (rank % 8);
    }
    let ours: Task = Box::new(|| {
        for &position in &positions {
            black_box(black_box(position).winning_moves().count());
        }
    });
    let raw: Task = Box::new(|| {
        let is_losing =
            |ranks: rank::Ranks| bitset[ranks.rank() / 8] >> (ranks.rank() % 8) & 1 == 1;
        for rows in &rows {
            black_box(rank::winning_moves(black_box(rows), is_losing));
        }
    });
    let each = |all: Option<f64>| all.map(|seconds| seconds / f64::from(Position::COUNT));
    let [ours, raw] = race(50, 1, [Some(ours), Some(raw)]).map(each);
    time_row("`Position::winning_moves`, 9 x 9, mean", ours, "raw bitset", raw);
}

pub fn are(bench: &mut Bench) {
    let original = bench.baseline("original_are");
    bench
        .folder
        .write("small", "0 100000 1 1 1 1\n")
        .write("huge", "0 1000000000000000000 1 1 1 1\n");
    let task = |program: PathBuf, input: &str| bench.task(bench.command(program, ""), Some(input));
    let [original] = race(3, 1, [original.map(|program| task(program, "small"))]);
    let [small, huge] =
        race(10, 100, ["small", "huge"].map(|input| Some(task(built("release", "are"), input))));
    time_row("`are`, K = 10⁵", small, "`original_are`", original);
    time_row("`are`, K = 10¹⁸", huge, "", None);
}
