//! Pipes, descriptors and disks.

use std::ffi::{c_int, c_short};
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, PipeReader};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::{path::Path, time::Duration};

/// `struct pollfd`
#[repr(C)]
struct Watch {
    descriptor: c_int,
    wanted: c_short,
    found: c_short,
}

/// `nfds_t`
#[cfg(target_os = "linux")]
type Count = std::ffi::c_ulong;
#[cfg(not(target_os = "linux"))]
type Count = std::ffi::c_uint;

unsafe extern "C" {
    fn poll(watches: *mut Watch, count: Count, milliseconds: c_int) -> c_int;
    fn fcntl(descriptor: c_int, command: c_int, ...) -> c_int;
    safe fn fsync(descriptor: c_int) -> c_int;
}

/// Which of the pipes can be read without waiting. Waits at most `patience` for the first.
pub fn readable<const N: usize>(pipes: [Option<&PipeReader>; N], patience: Duration) -> [bool; N] {
    const INPUT: c_short = 1;
    let descriptors = pipes.map(|pipe| pipe.map_or(-1, AsRawFd::as_raw_fd));
    let mut watches = descriptors.map(|descriptor| Watch { descriptor, wanted: INPUT, found: 0 });
    // SAFETY: there are `N` watches. If a signal cuts the call short, none is marked as found.
    unsafe { poll(watches.as_mut_ptr(), N as Count, patience.as_millis() as c_int) };
    watches.map(|watch| watch.found != 0)
}

/// Whether a name stands for something that the shell has opened, as `/dev/fd/1` does.
pub fn names_stream(path: &Path) -> bool {
    descriptor_named(path).is_some()
}

/// Copies the descriptor of what [`names_stream`], with its offset and its mode. Linux would open
/// the file behind it anew.
pub fn open_stream(path: &Path) -> io::Result<File> {
    const DUPLICATE: c_int = 0;
    let descriptor = descriptor_named(path).ok_or(ErrorKind::NotFound)?;
    // SAFETY: the command takes one integer, and nothing else owns the descriptor that it returns.
    unsafe {
        match fcntl(descriptor, DUPLICATE, 0) {
            ..0 => Err(io::Error::last_os_error()),
            copy => Ok(File::from_raw_fd(copy)),
        }
    }
}

fn descriptor_named(path: &Path) -> Option<c_int> {
    let descriptor = path.file_name()?.to_str()?.parse().ok()?;
    let folder = fs::canonicalize(path.parent()?).ok()?;
    (folder == fs::canonicalize("/dev/fd").ok()?).then_some(descriptor)
}

/// Waits until a file's bytes are on its disk, as far as its file system can tell.
pub fn sync(file: &File) -> io::Result<()> {
    // On macOS, std asks for `F_FULLFSYNC`, which SMB and WebDAV lack though they have `fsync`.
    let mut synced = file.sync_data();
    if synced.as_ref().is_err_and(is_unsupported) {
        let is_synced = fsync(file.as_raw_fd()) == 0;
        synced = if is_synced { Ok(()) } else { Err(io::Error::last_os_error()) };
    }
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Whether a file system says that it has no such call, rather than that the call failed.
fn is_unsupported(error: &io::Error) -> bool {
    const EINVAL: c_int = 22;
    const ENOTTY: c_int = 25;
    const ENOTSUP: c_int = if cfg!(target_os = "linux") { 95 } else { 45 };
    error.kind() == ErrorKind::Unsupported
        || matches!(error.raw_os_error(), Some(EINVAL | ENOTTY | ENOTSUP))
}

/// What tells a file from every other, under whatever name.
#[derive(PartialEq)]
pub struct Identity {
    device: u64,
    inode: u64,
}

impl Identity {
    pub fn of(file: &File) -> Option<Self> {
        file.metadata().ok().map(Self::new)
    }

    /// That of the ordinary file to which a path leads.
    pub fn at(path: &Path) -> Option<Self> {
        path.metadata().ok().filter(Metadata::is_file).map(Self::new)
    }

    fn new(file: Metadata) -> Self {
        Self { device: file.dev(), inode: file.ino() }
    }
}

/// Makes a new file that only its owner can open.
pub fn make_private(options: &mut OpenOptions) {
    options.mode(0o600);
}

/// Gives a file the mode of the one that it replaces and, as far as we may, its group and owner.
pub fn inherit(file: &File, old: &Metadata) {
    let _ = std::os::unix::fs::fchown(file, None, Some(old.gid()));
    let _ = std::os::unix::fs::fchown(file, Some(old.uid()), None);
    // Not every file system has modes.
    let _ = file.set_permissions(old.permissions());
}
