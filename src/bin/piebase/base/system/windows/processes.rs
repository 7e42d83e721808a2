//! Only a solution's own process is stopped, not its children. Ctrl-C is left to the console, which
//! sends it to all of them, and an unfinished file is left for the next run to replace.

use std::process::{Child, Command};
use std::{io, path::Path};

pub struct Deferral;

impl Deferral {
    pub fn start() -> Self {
        Self
    }
}

pub struct Unfinished;

impl Unfinished {
    pub fn mark(_: &Path, _: &Deferral) -> Self {
        Self
    }

    pub fn remove_all() {}
}

pub struct Supervisor;

impl Supervisor {
    pub fn start() -> io::Result<Self> {
        Ok(Self)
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
