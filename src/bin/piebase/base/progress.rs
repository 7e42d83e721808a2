//! A progress bar with a time estimate, on standard error if that is a terminal.

use super::text::words;
use crate::base::system;
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const PERIOD: Duration = Duration::from_millis(200);
const WIDTH: usize = 24;
const CLEAR_LINE: &str = "\r\x1b[K";

static IS_SHOWN: AtomicBool = AtomicBool::new(false);

/// Shows nothing for quick work, and leaves nothing behind when dropped.
pub struct Progress {
    label: String,
    total: u64,
    started: Instant,
    /// When the bar was last drawn, or `None` if it never will be.
    drawn: Option<Mutex<Instant>>,
}

impl Progress {
    pub fn new(label: impl Into<String>, total: u64) -> Self {
        let started = Instant::now();
        let drawn = system::takes_escapes(&io::stderr()).then(|| Mutex::new(started));
        Self { label: label.into(), total, started, drawn }
    }

    #[must_use]
    pub fn shown_if(mut self, is_wanted: bool) -> Self {
        self.drawn.take_if(|_| !is_wanted);
        self
    }

    /// Counts one more of a great many small steps.
    #[inline]
    pub fn tick(&self, done: &mut u64) {
        *done += 1;
        if done.is_multiple_of(1 << 10) {
            self.set(*done);
        }
    }

    pub fn set(&self, done: u64) {
        let Some(Ok(mut drawn)) = self.drawn.as_ref().map(Mutex::try_lock) else { return };
        if drawn.elapsed() < PERIOD || !(1..=self.total).contains(&done) {
            return;
        }
        *drawn = Instant::now();
        let share = done as f64 / self.total as f64;
        let left = words::duration(self.started.elapsed().as_secs_f64() * (1.0 / share - 1.0));
        let bar = "#".repeat((share * WIDTH as f64) as usize);
        let (label, percent) = (&self.label, (100.0 * share) as u8);
        draw(&format!("{label} [{bar:-<WIDTH$}] {percent}%, about {left} left"));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        clear();
    }
}

/// Takes a bar off the screen, so that a message can have its line.
pub(super) fn clear() {
    if IS_SHOWN.load(Relaxed) {
        draw("");
    }
}

fn draw(line: &str) {
    IS_SHOWN.store(!line.is_empty(), Relaxed);
    let _ = io::stderr().write_all([CLEAR_LINE, line].concat().as_bytes());
}
