//! What std lacks: signals, process groups, waiting on pipes, and facts about files and consoles.

mod allocator;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use allocator::return_large_blocks;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

use std::io::IsTerminal;

/// The most files that may be [`Unfinished`] at once. macOS lets a process open 256.
pub const MOST_UNFINISHED: usize = 64;

/// Whether colours and progress bars can go to a stream. If so, it is made ready for them.
pub fn takes_escapes(stream: &(impl IsTerminal + Handle)) -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    stream.is_terminal() && !is_dumb && enable_escapes(stream)
}
