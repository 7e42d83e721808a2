//! Pipes, devices and disks.

use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, PipeReader};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::path::{self, Component, Path, Prefix};
use std::{ptr::null_mut, thread, time::Duration};

/// `BY_HANDLE_FILE_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct Information {
    attributes: u32,
    times: [[u32; 2]; 3],
    volume: u32,
    size: [u32; 2],
    links: u32,
    index: [u32; 2],
}

unsafe extern "system" {
    fn GetFileInformationByHandle(file: RawHandle, information: &mut Information) -> i32;
    fn PeekNamedPipe(
        pipe: RawHandle,
        buffer: *mut u8,
        size: u32,
        copied: *mut u32,
        waiting: &mut u32,
        left_in_message: *mut u32,
    ) -> i32;
}

pub fn readable<const N: usize>(pipes: [Option<&PipeReader>; N], patience: Duration) -> [bool; N] {
    let is_ready = |pipe: &PipeReader| {
        let (pipe, mut waiting) = (pipe.as_raw_handle(), 0);
        // SAFETY: the handle is open, and each pointer may be null.
        let is_open = unsafe {
            PeekNamedPipe(pipe, null_mut(), 0, null_mut(), &mut waiting, null_mut()) != 0
        };
        !is_open || waiting > 0
    };
    let ready = pipes.map(|pipe| pipe.is_some_and(is_ready));
    if !ready.contains(&true) {
        thread::sleep(patience);
    }
    ready
}

/// Whether a name stands for a device or a pipe, as `NUL`, `CON` and `\\.\pipe\log` do.
///
/// Which names are reserved depends on the version of Windows, so we ask: in full, `NUL` is
/// `\\.\NUL`. A drive's name is there too, as in `\\.\C:\table`, and leads to ordinary files.
pub fn names_stream(path: &Path) -> bool {
    let Ok(full) = path::absolute(path) else { return false };
    let Some(Component::Prefix(prefix)) = full.components().next() else { return false };
    matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
}

/// Opens what [`names_stream`]. A console or a pipe takes the right to write, not just to append.
pub fn open_stream(path: &Path) -> io::Result<File> {
    File::options().write(true).open(path)
}

pub fn free_space(_: &File) -> Option<f64> {
    None
}

/// Waits until a file's bytes are on its disk, as far as its file system can tell.
pub fn sync(file: &File) -> io::Result<()> {
    const INVALID_FUNCTION: i32 = 1;
    const NOT_SUPPORTED: i32 = 50;
    match file.sync_data() {
        Err(error) if matches!(error.raw_os_error(), Some(INVALID_FUNCTION | NOT_SUPPORTED)) => {
            Ok(())
        }
        synced => synced,
    }
}

/// What tells a file from every other, under whatever name.
#[derive(PartialEq)]
pub struct Identity {
    volume: u32,
    index: [u32; 2],
}

impl Identity {
    pub fn of(file: &File) -> Option<Self> {
        let mut found = Information::default();
        // SAFETY: the handle is open, and the structure has the layout that the call fills.
        let is_known = unsafe { GetFileInformationByHandle(file.as_raw_handle(), &mut found) != 0 };
        is_known.then_some(Self { volume: found.volume, index: found.index })
    }

    /// That of the ordinary file to which a path leads.
    pub fn at(path: &Path) -> Option<Self> {
        if names_stream(path) {
            return None;
        }
        // Asking for no rights is allowed however others have it open. A folder does not open.
        Self::of(&File::options().access_mode(0).open(path).ok()?)
    }
}

pub fn make_private(_: &mut OpenOptions) {}

pub fn inherit(_: &File, _: &Metadata) {}
