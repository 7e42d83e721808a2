//! Settles which run has the file `NAME.piebase-partial`. Any file of that name is ours.
//!
//! Only a run that holds the lock of the file at that name removes or renames it.

use crate::base::system::{self, Identity};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub fn name_for(target: &Path) -> PathBuf {
    let mut partial = target.to_owned();
    partial.as_mut_os_string().push(".piebase-partial");
    partial
}

/// A new, locked file at `path`, or `None` if another run has one there.
pub fn claim(path: &Path, is_private: bool) -> io::Result<Option<File>> {
    // Until it is locked, a file can lose its name.
    let is_stale =
        |found: &File| !lock(found).is_err_and(|why| is_taken(&why)) && is_at(found, path);
    let is_ours =
        |new: &File| !matches!(new.try_lock(), Err(TryLockError::WouldBlock)) && is_at(new, path);
    let options = &mut File::options();
    if is_private {
        system::make_private(options);
    }
    loop {
        match options.write(true).create_new(true).open(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return Ok(Some(created?).filter(is_ours)),
        }
        match open_to_lock(path) {
            Ok(Some(found)) if !is_stale(&found) => return Ok(None),
            Ok(_locked) => fs::remove_file(path)?,
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
    }
}

/// Gives `None` for anything but an ordinary file, since no run makes that.
///
/// NFS grants an exclusive lock only on a file that is open for writing (see flock(2)). We may not
/// be allowed to write another user's.
fn open_to_lock(path: &Path) -> io::Result<Option<File>> {
    if !path.symlink_metadata()?.is_file() {
        return Ok(None);
    }
    File::options().write(true).open(path).or_else(|_| File::open(path)).map(Some)
}

/// Takes the best lock to be had. A shared one needs no right to write, and a run's still bars it.
fn lock(file: &File) -> io::Result<()> {
    match file.try_lock().map_err(io::Error::from) {
        Err(error) if !is_taken(&error) => Ok(file.try_lock_shared()?),
        locked => locked,
    }
}

/// Whether a lock was refused because a run has it, and not because the file system has no locks.
/// Linux passes on an SMB server's "not granted" as `EACCES`.
fn is_taken(refusal: &io::Error) -> bool {
    matches!(refusal.kind(), ErrorKind::WouldBlock | ErrorKind::PermissionDenied)
}

/// Whether an open file still has this name.
pub fn is_at(file: &File, path: &Path) -> bool {
    let named = Identity::at(path);
    named.is_some() && named == Identity::of(file) && !path.is_symlink()
}
