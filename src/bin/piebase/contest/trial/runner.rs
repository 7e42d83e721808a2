//! Runs a solution once, within limits.

use super::pipes::{Capture, Feed};
use super::scratch::Scratch;
use super::solution::Solution;
use crate::base::{Error, Result, system, text::bounded};
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};

/// A run's streams close just before it ends. For this long after that it is watched without
/// sleeping, since the shortest sleep outlasts a tiny run.
const WATCHFUL: Duration = Duration::from_micros(300);
const LONGEST_NAP: Duration = Duration::from_millis(2);

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    /// Its time ran out, or it was no longer wanted.
    Stopped,
    Flooded,
}

pub struct Run {
    pub end: End,
    /// `None` if it should have written a file and did not.
    pub output: Option<Vec<u8>>,
    pub errors: Vec<u8>,
    pub ignored_input: bool,
    pub left_children: bool,
}

/// One job's place to run in.
pub struct Runner<'a> {
    pub solution: &'a Solution<'a>,
    /// With `--files`, it is made anew for each run.
    pub folder: PathBuf,
    /// The most bytes on either stream or in the output file.
    pub output_limit: u64,
}

impl Runner<'_> {
    pub fn run(&self, input: &str, is_moot: impl Fn() -> bool) -> Result<Run> {
        let trouble = Error::cannot("run", self.solution.program());
        let mut command = self.solution.command();
        let feed = if let Some(files) = &self.solution.files {
            self.lay_out(&files.input, input).map_err(Scratch::failure)?;
            command.current_dir(&self.folder).stdin(Stdio::null());
            None
        } else {
            Some(Feed::attach(&mut command, input).map_err(&trouble)?)
        };
        let mut capture = Capture::attach(&mut command, self.output_limit).map_err(&trouble)?;
        system::isolate(&mut command);
        let mut child = command.spawn().map_err(|error| self.solution.cannot_start(error))?;
        // It holds the pipes' writing ends.
        drop(command);

        let end = self.watch(&mut child, &mut capture, is_moot);
        let _ = child.kill();
        let _ = child.wait();
        let had_more = system::kill_group(&child);
        let end = capture.finish().and(end).map_err(&trouble)?;
        let left_children = had_more && matches!(end, End::Exited(_));

        let end = if self.is_flooded(&capture) { End::Flooded } else { end };
        let [stdout, errors] = capture.bytes;
        let output = match self.output_file() {
            _ if self.solution.files.is_none() => Some(stdout),
            path => {
                path.and_then(|path| bounded::read(File::open(path).ok()?, self.output_limit).ok())
            }
        };
        let ignored_input = feed.is_some_and(Feed::was_ignored);
        Ok(Run { end, output, errors, ignored_input, left_children })
    }

    fn lay_out(&self, names: &[&str], input: &str) -> io::Result<()> {
        let _ = fs::remove_dir_all(&self.folder);
        fs::create_dir(&self.folder)?;
        names.iter().try_for_each(|name| fs::write(self.folder.join(name), input))
    }

    fn output_file(&self) -> Option<PathBuf> {
        let names = self.solution.files.iter().flat_map(|files| &files.output);
        names.map(|name| self.folder.join(name)).find(|path| path.is_file())
    }

    fn is_flooded(&self, capture: &Capture) -> bool {
        let file = self.output_file().and_then(|path| fs::metadata(path).ok());
        capture.is_flooded() || file.is_some_and(|file| file.len() > self.output_limit)
    }

    fn watch(
        &self,
        child: &mut Child,
        capture: &mut Capture,
        is_moot: impl Fn() -> bool,
    ) -> io::Result<End> {
        let started = Instant::now();
        let mut last_open = started;
        loop {
            if capture.is_open() {
                capture.read(LONGEST_NAP)?;
                last_open = Instant::now();
            } else if last_open.elapsed() < WATCHFUL {
                thread::yield_now();
            } else {
                thread::sleep((last_open.elapsed() / 8).min(LONGEST_NAP));
            }
            if let Some(status) = child.try_wait()? {
                return Ok(End::Exited(status));
            } else if started.elapsed() > self.solution.time_limit || is_moot() {
                return Ok(End::Stopped);
            } else if self.is_flooded(capture) {
                return Ok(End::Flooded);
            }
        }
    }
}
