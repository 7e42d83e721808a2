//! How much room a disk has left.

use std::{ffi::c_int, fs::File, os::fd::AsRawFd};

/// The start of macOS's `struct statfs`, and room for the rest of its 2,168 bytes. Its `statvfs`
/// cuts each count to 32 bits.
#[cfg(target_os = "macos")]
#[repr(C)]
#[derive(Default)]
struct Disk {
    block_bytes: u32,
    best_transfer: i32,
    blocks: u64,
    free: u64,
    available: u64,
    rest: [[u64; 32]; 9],
}

/// The start of `struct statvfs` as 64-bit Linux has it, and room for the rest.
#[cfg(not(target_os = "macos"))]
#[repr(C)]
#[derive(Default)]
struct Disk {
    best_transfer: u64,
    block_bytes: u64,
    blocks: u64,
    free: u64,
    available: u64,
    rest: [u64; 32],
}

unsafe extern "C" {
    // On an Intel Mac the plain name has an older layout.
    #[cfg_attr(all(target_os = "macos", target_arch = "x86_64"), link_name = "fstatfs$INODE64")]
    #[cfg_attr(all(target_os = "macos", not(target_arch = "x86_64")), link_name = "fstatfs")]
    #[cfg_attr(not(target_os = "macos"), link_name = "fstatvfs")]
    safe fn describe_disk(descriptor: c_int, disk: &mut Disk) -> c_int;
}

/// The bytes left on a file's disk, if the disk tells.
pub fn free_space(file: &File) -> Option<f64> {
    let mut disk = Disk::default();
    let is_known =
        cfg!(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64"))
            && describe_disk(file.as_raw_fd(), &mut disk) == 0
            && disk.blocks > 0;
    is_known.then_some(disk.available as f64 * disk.block_bytes as f64)
}
