//! Ends the program at a signal, with no unfinished file left behind.

use crate::base::system::MOST_UNFINISHED;
use std::ffi::{CString, c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::sync::Once;
use std::sync::atomic::{AtomicI32, AtomicPtr, AtomicUsize, Ordering::SeqCst};
use std::{path::Path, ptr};

pub const KILL: c_int = 9;
pub const TERMINATE: c_int = 15;
pub const CHILD_ENDED: c_int = if cfg!(target_os = "linux") { 17 } else { 20 };
/// Hang-up, interrupt, quit, terminate, and the limits on CPU time and file size.
const ENDING: [c_int; 6] = [1, 2, 3, TERMINATE, 24, 25];
const DEFAULT: usize = 0;
const IGNORE: usize = 1;

unsafe extern "C" {
    pub safe fn kill(process: c_int, signal: c_int) -> c_int;
    safe fn raise(signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn unlink(path: *const c_char) -> c_int;
}

static CAUGHT: AtomicI32 = AtomicI32::new(0);
static DEFERRALS: AtomicUsize = AtomicUsize::new(0);
/// The process that gets our signals in our place, or 0.
static HEIR: AtomicI32 = AtomicI32::new(0);
/// Each is null, or a C string that belongs to whoever takes it out.
static UNFINISHED: [AtomicPtr<c_char>; MOST_UNFINISHED] =
    [const { AtomicPtr::new(ptr::null_mut()) }; MOST_UNFINISHED];

extern "C" fn handle(number: c_int) {
    CAUGHT.store(number, SeqCst);
    if let heir @ 1.. = HEIR.load(SeqCst) {
        kill(heir, number);
    } else if DEFERRALS.load(SeqCst) == 0 {
        die(number);
    }
}

pub fn die(number: c_int) {
    Unfinished::remove_all();
    reset(number);
    raise(number);
}

pub fn reset(number: c_int) {
    // SAFETY: the default handler is always valid.
    unsafe { signal(number, DEFAULT) };
}

/// While one lives, a signal that would end the program waits.
pub struct Deferral(());

impl Deferral {
    pub fn start() -> Self {
        static HANDLERS: Once = Once::new();
        DEFERRALS.fetch_add(1, SeqCst);
        HANDLERS.call_once(|| {
            for number in ENDING {
                // SAFETY: the handler uses only atomics and calls that are async-signal-safe.
                unsafe {
                    // Whoever started us with a signal ignored wants us to outlive it.
                    if signal(number, handle as extern "C" fn(c_int) as usize) == IGNORE {
                        signal(number, IGNORE);
                        let _ = CAUGHT.compare_exchange(number, 0, SeqCst, SeqCst);
                    }
                }
            }
        });
        Self(())
    }

    pub fn is_interrupted(&self) -> bool {
        CAUGHT.load(SeqCst) != 0
    }

    /// Sends the waiting signal, and each that follows, to another process.
    #[cfg(target_os = "linux")]
    pub(super) fn pass_to(&self, heir: c_int) {
        HEIR.store(heir, SeqCst);
        if self.is_interrupted() {
            kill(heir, CAUGHT.load(SeqCst));
        }
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        if DEFERRALS.fetch_sub(1, SeqCst) == 1 && self.is_interrupted() {
            die(CAUGHT.load(SeqCst));
        }
    }
}

/// While it lives, a file is removed if the program has to end at once.
pub struct Unfinished(&'static AtomicPtr<c_char>);

impl Unfinished {
    /// The deferral covers the time since the file was made.
    pub fn mark(path: &Path, _: &Deferral) -> Self {
        let path = CString::new(path.as_os_str().as_bytes()).expect("a file's path has no NUL");
        let path = path.into_raw();
        let claim = |slot: &&AtomicPtr<c_char>| {
            slot.compare_exchange(ptr::null_mut(), path, SeqCst, SeqCst).is_ok()
        };
        Self(UNFINISHED.iter().find(claim).expect("few files are written at a time"))
    }

    /// For a program that is about to end. It neither allocates nor takes a lock.
    pub fn remove_all() {
        for path in UNFINISHED.iter().map(|slot| slot.swap(ptr::null_mut(), SeqCst)) {
            if !path.is_null() {
                // SAFETY: it is a C string, and nobody else can free it now.
                unsafe { unlink(path) };
            }
        }
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        let path = self.0.swap(ptr::null_mut(), SeqCst);
        if !path.is_null() {
            // SAFETY: it came from `into_raw`, and taking it out made it ours.
            drop(unsafe { CString::from_raw(path) });
        }
    }
}
