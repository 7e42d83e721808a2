//! Prints each size and speed beside its baseline: `cargo bench [-- PART...]`.
//!
//! `PIEBASE_BASELINES` names a folder with the outside baselines. Those that are not there are
//! skipped, and listed at the end.

mod allocator;
mod choice;
#[path = "../common/mod.rs"]
mod common;
mod contest;
mod demand;
mod families;
mod lookups;
mod measure;
mod programs;
#[allow(dead_code, reason = "the benchmarks only draw numbers")]
#[path = "../../src/bin/piebase/base/random.rs"]
mod random;
#[allow(dead_code, unused_imports, reason = "as in the toolbox, so that no feature is needed")]
#[path = "../../src/solve/mod.rs"]
mod solve;
mod submissions;
mod tables;
mod values;

use measure::Bench;

type Part = (&'static str, fn(&mut Bench));

const PARTS: [Part; 15] = [
    ("sizes", programs::sizes),
    ("pie", programs::pie),
    ("library", programs::library),
    ("are", programs::are),
    ("generate", tables::generate),
    ("large", tables::large),
    ("lookups", lookups::all),
    ("demand", demand::all),
    ("choice", choice::all),
    ("costs", choice::costs),
    ("families", families::all),
    ("values", values::all),
    ("contest", contest::all),
    ("statements", contest::statements),
    ("submissions", submissions::all),
];

fn main() {
    if let [_, role, plan @ ..] = &Vec::from_iter(std::env::args())[..]
        && role == choice::baseline::ROLE
    {
        return choice::baseline::run(plan);
    }
    let (flags, wanted): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    let names = PARTS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|word| !names.contains(&word.as_str())) {
        eprintln!("bench: no part `{unknown}`; there are {}", names.join(", "));
        std::process::exit(2);
    }
    // Cargo's folders in it would add 0.3 ms to the start of each program that is linked dynamically.
    // SAFETY: no other thread has been started.
    unsafe { std::env::remove_var("LD_LIBRARY_PATH") };
    let mut bench = Bench::new();
    println!("| measure | piebase | baseline | ratio |\n| --- | --- | --- | --- |");
    for (name, part) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part(&mut bench);
        }
    }
    bench.list_skipped();
}
