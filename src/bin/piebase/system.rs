//! What std lacks: process groups and signals. These are the toolbox's only foreign calls.
//!
//! Off Unix, only a solution's own process is stopped, not its children, and Ctrl-C is left to the
//! console, which sends it to all of them.

#[cfg(not(unix))]
pub use fallback::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::ffi::c_int;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::atomic::{AtomicI32, Ordering};
    use std::{fs, ptr};

    // These numbers are the same on every Unix.
    const HANG_UP: c_int = 1;
    const INTERRUPT: c_int = 2;
    const QUIT: c_int = 3;
    const KILL: c_int = 9;
    const TERMINATE: c_int = 15;
    const DEFAULT: usize = 0;
    const IGNORE: usize = 1;
    const NO_HANG: c_int = 1;
    const ANY: c_int = -1;

    unsafe extern "C" {
        safe fn kill(process: c_int, signal: c_int) -> c_int;
        safe fn raise(signal: c_int) -> c_int;
        fn signal(signal: c_int, handler: usize) -> usize;
        fn waitpid(process: c_int, status: *mut c_int, options: c_int) -> c_int;
        #[cfg(target_os = "linux")]
        fn prctl(option: c_int, ...) -> c_int;
    }

    static CAUGHT: AtomicI32 = AtomicI32::new(0);

    /// While it lives, signals only set a flag, and on Linux orphans become our children. Dropping
    /// it lets a signal that came take its course.
    pub struct Supervisor(());

    impl Supervisor {
        pub fn start() -> Self {
            extern "C" fn remember(signal: c_int) {
                CAUGHT.store(signal, Ordering::Relaxed);
            }
            for number in [HANG_UP, INTERRUPT, QUIT, TERMINATE] {
                // SAFETY: the handler only stores to an atomic.
                unsafe {
                    let before = signal(number, remember as extern "C" fn(c_int) as usize);
                    if (number, before) == (HANG_UP, IGNORE) {
                        signal(number, IGNORE);
                    }
                }
            }
            #[cfg(target_os = "linux")]
            // SAFETY: PR_SET_CHILD_SUBREAPER takes one integer.
            unsafe {
                prctl(36, 1_usize);
            }
            Self(())
        }

        pub fn is_interrupted(&self) -> bool {
            CAUGHT.load(Ordering::Relaxed) != 0
        }

        /// Kills the processes that left their solution's group. Returns whether there were any.
        /// No solution may be running.
        pub fn sweep(&self) -> bool {
            let mut any = false;
            // Each one that dies hands us its own children.
            loop {
                while reap(ANY, NO_HANG) {}
                let is_killed = |&stray: &c_int| kill(stray, KILL) == 0 && reap(stray, 0);
                if children().into_iter().filter(is_killed).count() == 0 {
                    return any;
                }
                any = true;
            }
        }
    }

    impl Drop for Supervisor {
        fn drop(&mut self) {
            if let number @ 1.. = CAUGHT.load(Ordering::Relaxed) {
                // SAFETY: the default handler is always valid.
                unsafe { signal(number, DEFAULT) };
                raise(number);
            }
        }
    }

    /// Gives a command a process group of its own.
    pub fn isolate(command: &mut Command) {
        command.process_group(0);
    }

    /// Kills what is left of an isolated child's group. Returns whether anything was.
    pub fn kill_group(leader: &Child) -> bool {
        let group = -(leader.id() as c_int);
        while reap(group, NO_HANG) {}
        let any = kill(group, KILL) == 0;
        while any && reap(group, 0) {}
        any
    }

    /// Collects a dead child with this number, or in this group if the number is negative.
    fn reap(process: c_int, options: c_int) -> bool {
        // SAFETY: the status may be null.
        unsafe { waitpid(process, ptr::null_mut(), options) > 0 }
    }

    /// Our children, as far as `/proc` tells.
    fn children() -> Vec<c_int> {
        let child = |entry: fs::DirEntry| {
            let process = entry.file_name().to_str()?.parse().ok()?;
            let status = fs::read(entry.path().join("stat")).ok()?;
            let status = String::from_utf8_lossy(&status);
            let parent = status.rsplit_once(") ")?.1.split(' ').nth(1)?;
            (parent.parse() == Ok(std::process::id())).then_some(process)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}

#[cfg(not(unix))]
mod fallback {
    use std::process::{Child, Command};

    pub struct Supervisor(());

    impl Supervisor {
        pub fn start() -> Self {
            Self(())
        }

        pub fn is_interrupted(&self) -> bool {
            false
        }

        pub fn sweep(&self) -> bool {
            false
        }
    }

    pub fn isolate(_: &mut Command) {}

    pub fn kill_group(_: &Child) -> bool {
        false
    }
}
