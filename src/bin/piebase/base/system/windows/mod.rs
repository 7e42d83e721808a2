mod console;
mod files;
mod processes;

pub use console::*;
pub use files::*;
pub use processes::*;
pub use std::os::windows::io::AsRawHandle as Handle;
