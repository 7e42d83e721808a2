//! A console prints escape sequences as they are, until it is told to obey them.

use std::os::windows::io::{AsRawHandle, RawHandle};

const ENABLE_PROCESSED_OUTPUT: u32 = 1;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;

unsafe extern "system" {
    fn GetConsoleMode(console: RawHandle, mode: &mut u32) -> i32;
    fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
}

/// Has a terminal obey escape sequences. Returns whether it will: before Windows 10, no console can.
pub fn enable_escapes(terminal: &impl AsRawHandle) -> bool {
    let (handle, mut mode) = (terminal.as_raw_handle(), 0);
    // SAFETY: the handle is open.
    if unsafe { GetConsoleMode(handle, &mut mode) } == 0 {
        // It is a terminal of MSYS or Cygwin, which always does.
        return true;
    }
    mode |= ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    // SAFETY: the handle is open.
    unsafe { SetConsoleMode(handle, mode) != 0 }
}
