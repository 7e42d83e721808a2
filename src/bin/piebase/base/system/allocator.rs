//! Ends the program as any other failure does when memory runs out, where std would abort.
//!
//! Work is admitted by an estimate, so this can happen under a tight `ulimit`.

use super::Unfinished;
use crate::base::TROUBLE;
use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::Once;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

struct Allocator;

// SAFETY: every call goes to `System` as it is, and so does every block that comes back.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

/// From now on, a large block goes back to the system when it is freed. glibc would keep more and
/// more of them, as holes that later and larger work does not fit.
pub fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::ffi::c_int;
        const M_MMAP_THRESHOLD: c_int = -3;
        unsafe extern "C" {
            safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        }
        mallopt(M_MMAP_THRESHOLD, 64 << 10);
    }
}

#[inline]
fn or_exit(block: *mut u8) -> *mut u8 {
    unsafe extern "C" {
        /// Unlike `exit`, it runs nothing that might allocate.
        safe fn _exit(code: std::ffi::c_int) -> !;
    }
    if block.is_null() {
        // Other threads that fail wait here for the end, so there is one message.
        static REPORT: Once = Once::new();
        REPORT.call_once(|| {
            Unfinished::remove_all();
            let _ =
                io::stderr().write_all(b"piebase: out of memory; allow more, or ask for less\n");
            _exit(TROUBLE.into())
        });
    }
    block
}
