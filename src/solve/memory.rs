//! How much memory this process can get.

use std::{fs, path::Path};

/// What a machine is taken to have if it does not tell.
const ASSUMED: f64 = (8_u64 << 30) as f64;
/// The addresses that std and libc reserve for a thread: its stack, its signal stack and guards.
pub const STACK: f64 = ((2 << 20) + (128 << 10)) as f64;

/// The least of the machine's memory, the limits of its cgroups, and what `ulimit` leaves.
pub fn available(threads: usize) -> u64 {
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let limits = cgroup_limits("/sys/fs/cgroup".as_ref(), &groups);
    let total = installed().unwrap_or(ASSUMED);
    let addresses = addresses_left() - STACK * (threads - 1) as f64;
    limits.into_iter().fold(total.min(addresses), f64::min) as u64
}

/// What `ulimit -v` and `ulimit -d` leave. They count what is reserved, even if it is never touched.
pub fn addresses_left() -> f64 {
    let left = |(limit, used): (&str, &str)| {
        let limit = number_after("/proc/self/limits".as_ref(), limit)?;
        Some(limit - kib_after("/proc/self/status", used)?)
    };
    let limits = [("Max address space", "VmSize:"), ("Max data size", "VmData:")];
    limits.into_iter().filter_map(left).fold(isize::MAX as f64, f64::min)
}

/// The machine's memory.
#[cfg(not(any(target_os = "macos", windows)))]
fn installed() -> Option<f64> {
    kib_after("/proc/meminfo", "MemTotal:")
}

#[cfg(target_os = "macos")]
#[allow(unsafe_code)]
fn installed() -> Option<f64> {
    use std::ffi::{c_int, c_long};
    const PAGE_BYTES: c_int = 29;
    const PHYSICAL_PAGES: c_int = 200;
    unsafe extern "C" {
        safe fn sysconf(name: c_int) -> c_long;
    }
    let pages = sysconf(PHYSICAL_PAGES);
    (pages > 0).then(|| pages as f64 * sysconf(PAGE_BYTES) as f64)
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn installed() -> Option<f64> {
    /// `MEMORYSTATUSEX`
    #[repr(C)]
    #[derive(Default)]
    struct Status {
        size: u32,
        load: u32,
        physical: u64,
        rest: [u64; 6],
    }
    unsafe extern "system" {
        safe fn GlobalMemoryStatusEx(status: &mut Status) -> i32;
    }
    let mut status = Status { size: size_of::<Status>() as u32, ..Status::default() };
    (GlobalMemoryStatusEx(&mut status) != 0).then_some(status.physical as f64)
}

fn kib_after(file: &str, label: &str) -> Option<f64> {
    Some(1024.0 * number_after(file.as_ref(), label)?)
}

/// The memory limits of the groups that `membership` lists, and of those that hold them.
fn cgroup_limits(root: &Path, membership: &str) -> Vec<f64> {
    let mut limits = Vec::new();
    for line in membership.lines() {
        let (folder, file, group) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", group] => ("", "memory.max", group),
            [_, "memory", group] => ("memory", "memory.limit_in_bytes", group),
            _ => continue,
        };
        let groups = Path::new(group.trim_start_matches('/')).ancestors();
        let files = groups.map(|group| root.join(folder).join(group).join(file));
        limits.extend(files.filter_map(|file| number_after(&file, "")));
    }
    limits
}

fn number_after(file: &Path, label: &str) -> Option<f64> {
    let text = fs::read_to_string(file).ok()?;
    text.split_once(label)?.1.split_whitespace().next()?.parse().ok()
}

#[test]
fn finds_the_limits_of_both_kinds_of_cgroup() {
    let root = std::env::temp_dir().join(format!("piebase-cgroups-{}", std::process::id()));
    let files = [
        ("a/b/memory.max", "max\n"),
        ("a/memory.max", "7\n"),
        ("memory/memory.limit_in_bytes", "9"),
    ];
    for (file, limit) in files {
        fs::create_dir_all(root.join(file).parent().unwrap()).unwrap();
        fs::write(root.join(file), limit).unwrap();
    }
    let limits = cgroup_limits(&root, "0::/a/b\n3:cpu:/a\n4:memory:/not/mounted\n");
    fs::remove_dir_all(root).unwrap();
    assert_eq!(limits, [7.0, 9.0]);
}
