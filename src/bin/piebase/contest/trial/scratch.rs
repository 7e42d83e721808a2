//! A private temporary folder.

use crate::base::{Error, Result};
use std::env;
use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

/// The room that a solution can expect for its own files.
const ROOM: usize = 64 << 10;

/// It is removed when dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn create() -> Result<Self> {
        let name = format!("piebase-check-{:016x}", RandomState::new().hash_one(()));
        let path = env::temp_dir().join(name);
        let builder = &mut DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&path).map_err(Self::failure)?;
        let scratch = Self(path);
        scratch.require_room()?;
        Ok(scratch)
    }

    pub fn folder(&self, job: usize) -> PathBuf {
        self.0.join(job.to_string())
    }

    /// A solution that cannot write its files fails, and is not to blame.
    pub fn require_room(&self) -> Result {
        let probe = self.0.join("probe");
        fs::write(&probe, vec![0; ROOM])
            .and_then(|()| fs::remove_file(probe))
            .map_err(Self::failure)
    }

    pub fn failure(error: std::io::Error) -> Error {
        let failure = Error::cannot("write to the disk of", &env::temp_dir())(error);
        Error::said(format_args!("{failure}; set TMPDIR to another folder"))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
