mod files;
mod processes;
mod signals;
mod space;

pub use files::*;
pub use processes::*;
pub use signals::{Deferral, Unfinished};
pub use space::free_space;
pub use std::os::fd::AsRawFd as Handle;

/// Has a terminal obey escape sequences. Returns whether it will, and here each does.
pub fn enable_escapes(_terminal: &impl Handle) -> bool {
    true
}
