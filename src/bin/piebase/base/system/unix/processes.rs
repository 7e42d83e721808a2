//! Keeps track of the processes that we start, and of no others.

use super::signals::{self, CHILD_ENDED, Deferral, KILL, kill};
use std::ffi::c_int;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

const NO_HANG: c_int = 1;

unsafe extern "C" {
    safe fn waitpid(process: c_int, status: &mut c_int, options: c_int) -> c_int;
}

/// While it lives, signals wait, and on Linux the orphans of our children become our children.
pub struct Supervisor(Deferral);

impl Supervisor {
    /// No other thread may be running.
    pub fn start() -> io::Result<Self> {
        let deferral = Deferral::start();
        // With this signal ignored, a child's status is thrown away.
        signals::reset(CHILD_ENDED);
        #[cfg(target_os = "linux")]
        orphans::adopt(&deferral)?;
        Ok(Self(deferral))
    }

    pub fn is_interrupted(&self) -> bool {
        self.0.is_interrupted()
    }

    /// Kills the processes that left their solution's group. Returns whether there were any.
    /// No solution may be running.
    pub fn sweep(&self) -> bool {
        #[cfg(target_os = "linux")]
        return orphans::sweep();
        #[cfg(not(target_os = "linux"))]
        false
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
    waitpid(process, &mut 0, options) > 0
}

#[cfg(target_os = "linux")]
mod orphans {
    use super::{Deferral, KILL, NO_HANG, c_int, io, kill, reap, signals, waitpid};
    use std::fs;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{self, ExitStatus};

    const ANY: c_int = -1;
    const SET_PARENT_DEATH_SIGNAL: c_int = 1;
    const SET_CHILD_SUBREAPER: c_int = 36;

    unsafe extern "C" {
        fn fork() -> c_int;
        fn prctl(option: c_int, ...) -> c_int;
    }

    /// A process keeps its children across `exec`, so ours may be the user's, as `tee` is in
    /// `piebase > >(tee log)`, and their orphans would come to us too. So this returns in a new
    /// process, which has no children. The old one passes signals on, and ends as the new one does.
    pub fn adopt(deferral: &Deferral) -> io::Result<()> {
        // SAFETY: no other thread is running, so the copy finds no lock held.
        let heir = unsafe { fork() };
        if heir == 0 {
            // SAFETY: each of these options takes one integer.
            unsafe {
                prctl(SET_PARENT_DEATH_SIGNAL, signals::TERMINATE as usize);
                prctl(SET_CHILD_SUBREAPER, 1_usize);
            }
            return Ok(());
        }
        let mut status = 0;
        if heir > 0 {
            deferral.pass_to(heir);
        }
        if heir < 0 || waitpid(heir, &mut status, 0) < 0 {
            return Err(io::Error::last_os_error());
        }
        let status = ExitStatus::from_raw(status);
        status.signal().into_iter().for_each(signals::die);
        process::exit(status.code().unwrap_or(crate::base::TROUBLE.into()))
    }

    pub fn sweep() -> bool {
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

    /// Our children, as far as `/proc` tells.
    fn children() -> Vec<c_int> {
        let child = |entry: fs::DirEntry| {
            let process = entry.file_name().to_str()?.parse().ok()?;
            let status = fs::read(entry.path().join("stat")).ok()?;
            let status = String::from_utf8_lossy(&status);
            let parent = status.rsplit_once(") ")?.1.split(' ').nth(1)?;
            (parent.parse() == Ok(process::id())).then_some(process)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}
