//! Timing, peak memory, baselines and the rows of the table.

use crate::common::{Folder, built};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

pub struct Bench {
    pub folder: Folder,
    skipped: BTreeSet<&'static str>,
}

/// Something to time.
pub type Task<'a> = Box<dyn FnMut() + 'a>;

impl Bench {
    pub fn new() -> Self {
        Self { folder: Folder::new(), skipped: BTreeSet::new() }
    }

    pub fn baseline(&mut self, name: &'static str) -> Option<PathBuf> {
        let path = env::var_os("PIEBASE_BASELINES")
            .and_then(|folder| Path::new(&folder).join(name).canonicalize().ok());
        self.skipped.extend(path.is_none().then_some(name));
        path
    }

    pub fn list_skipped(&self) {
        if !self.skipped.is_empty() {
            let names = Vec::from_iter(self.skipped.iter().copied()).join(", ");
            println!("\nSkipped, since they are not in PIEBASE_BASELINES: {names}");
        }
    }

    /// A program with these arguments, in the scratch folder, with its output thrown away.
    pub fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(arguments.split_whitespace()).current_dir(&self.folder.0);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    pub fn piebase(&self, arguments: &str) -> Command {
        self.command(built("release", "piebase"), arguments)
    }

    /// The seconds that `piebase` takes with each of these arguments, as [`race`] gives them.
    pub fn race<const N: usize>(&self, rounds: u32, lines: [&str; N]) -> [Option<f64>; N] {
        race(rounds, 1, lines.map(|line| Some(self.task(self.piebase(line), None))))
    }

    pub fn count_words(&self, file: &str) -> Option<Task<'static>> {
        let mut command = self.command("wc", &format!("-w {file}"));
        command.env("LC_ALL", "C");
        Some(self.task(command, None))
    }

    /// Runs a command, with a file of the scratch folder as its input if one is named.
    pub fn task(&self, mut command: Command, input: Option<&str>) -> Task<'static> {
        let input = input.map(|name| self.folder.0.join(name));
        Box::new(move || {
            if let Some(input) = &input {
                command.stdin(fs::File::open(input).unwrap());
            }
            assert!(command.status().unwrap().success(), "{command:?}");
        })
    }
}

/// The seconds that each task takes: the best of `rounds` alternating rounds of `repeats` runs.
pub fn race<const N: usize>(
    rounds: u32,
    repeats: u32,
    mut tasks: [Option<Task>; N],
) -> [Option<f64>; N] {
    let mut best = [None; N];
    for _ in 0..rounds {
        for (task, best) in tasks.iter_mut().zip(&mut best) {
            let Some(task) = task else { continue };
            let started = Instant::now();
            (0..repeats).for_each(|_| task());
            let seconds = started.elapsed().as_secs_f64() / f64::from(repeats);
            *best = Some(seconds.min(best.unwrap_or(seconds)));
        }
    }
    best
}

/// Runs a command and gives its peak resident memory, as far as `/proc` tells it.
pub fn peak_memory(mut command: Command) -> String {
    let (_, mib) = watch(&mut command, f64::INFINITY).expect("it has all the time");
    mib.map_or("not known here".into(), |mib| format!("{mib:.1} MiB"))
}

/// A command's seconds and its peak in MiB, unless it is stopped after so many seconds.
pub fn watch(command: &mut Command, patience: f64) -> Option<(f64, Option<f64>)> {
    let started = Instant::now();
    let mut child = command.spawn().unwrap();
    let status = format!("/proc/{}/status", child.id());
    let peak = || {
        fs::read_to_string(&status)
            .ok()?
            .split_once("VmHWM:")?
            .1
            .split_whitespace()
            .next()?
            .parse::<f64>()
            .ok()
    };
    let mut kib = None;
    while child.try_wait().unwrap().is_none() {
        kib = peak().or(kib);
        thread::sleep(Duration::from_millis(1));
        if started.elapsed().as_secs_f64() > patience {
            child.kill().and_then(|()| child.wait()).unwrap();
            return None;
        }
    }
    assert!(child.wait().unwrap().success(), "{command:?}");
    Some((started.elapsed().as_secs_f64(), kib.map(|kib| kib / 1024.0)))
}

fn time(seconds: f64) -> String {
    let units = [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)];
    let (name, unit) = units.into_iter().find(|&(_, unit)| seconds >= unit).unwrap_or(("ns", 1e-9));
    let value = seconds / unit;
    format!("{value:.*} {name}", 2 - (value.log10() as usize).min(2))
}

pub fn row(measure: &str, ours: impl std::fmt::Display) {
    println!("| {measure} | {ours} | | |");
}

pub fn size_row(measure: &str, ours: u64, baseline: &str, theirs: f64) {
    println!("| {measure} | {ours} B | {baseline}: {theirs:.0} B | {:.2} |", ours as f64 / theirs);
}

pub fn time_row(measure: &str, ours: Option<f64>, baseline: &str, theirs: Option<f64>) {
    let Some(ours) = ours else { return };
    let Some(theirs) = theirs else { return row(measure, time(ours)) };
    let ratio = if theirs > 20.0 * ours {
        format!("1/{:.0}", theirs / ours)
    } else {
        format!("{:.2}", ours / theirs)
    };
    println!("| {measure} | {} | {baseline}: {} | {ratio} |", time(ours), time(theirs));
}
