//! Network disks, as `network.c` plays them.

use crate::common::{Folder, Ran, eventually, run, signals};
use std::process::{Command, Stdio};

/// Each way to save a file, and the name that it gets.
const SAVERS: [(&str, &str); 4] = [
    ("piebase generate 3x3 -o t", "t"),
    ("piebase export --lang c -o t", "t"),
    ("piebase moves 2 1 --svg t", "t"),
    ("piebase tests . --force", "01.in"),
];

struct Mount {
    library: Folder,
}

impl Mount {
    /// With these of the library's macros.
    fn with(refusals: &str) -> Self {
        let library = Folder::new();
        library.write("network.c", include_str!("network.c"));
        let compile = "cc -Wall -Wextra -Werror -shared -fPIC network.c -o network.so";
        library.shell(&format!("{compile} {refusals}")).ok();
        Self { library }
    }

    fn command(&self, folder: &Folder, line: &str) -> Command {
        let mut command = folder.command(line);
        // By its name alone, since the list cannot hold a path with a space.
        command.env("LD_PRELOAD", "network.so").env("LD_LIBRARY_PATH", &self.library.0);
        command
    }

    fn run(&self, folder: &Folder, line: &str) -> Ran {
        run(&mut self.command(folder, line), "")
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_disk_that_has_no_sync_keeps_the_file() {
    for error in ["ENOTSUP", "EINVAL", "ENOTTY", "ENOSYS"] {
        for plain_sync in ["", &format!("-DSYNC={error}")] {
            let mount = Mount::with(&format!("-DDATASYNC={error} {plain_sync}"));
            for (line, name) in SAVERS {
                let (local, remote) = (Folder::new(), Folder::new());
                local.run(line).ok();
                mount.run(&remote, line).ok();
                assert_eq!(remote.names(), local.names());
                assert!(remote.bytes(name) == local.bytes(name), "{line} with {error}");
            }
        }
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_sync_that_fails_leaves_the_old_file() {
    let failures = [
        ("-DDATASYNC=EIO", "input/output error"),
        ("-DDATASYNC=ENOSPC", "no space left"),
        ("-DDATASYNC=ENOTSUP -DSYNC=EIO", "input/output error"),
        ("-DDATASYNC=EINVAL -DSYNC=EDQUOT", "quota exceeded"),
    ];
    for (refusals, cause) in failures {
        let mount = Mount::with(refusals);
        for (line, name) in SAVERS {
            let folder = Folder::new();
            let ran = mount.run(folder.write(name, "old"), line);
            assert!(ran.code == Some(2) && ran.stderr.contains(cause), "{line}: {ran:?}");
            assert_eq!((folder.names(), &*folder.read(name)), (vec![name.into()], "old"));
        }
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_second_run_is_refused_until_the_first_has_ended() {
    for refusals in ["-DNFS", "-DNFS -DOTHERS", "-DOTHERS", "-DTAKEN=EACCES"] {
        let (mount, folder) = (Mount::with(refusals), Folder::new());
        let mut slow = mount.command(&folder, "piebase generate 19x19 -o t --threads 1");
        let mut slow = signals::spawn(slow.stderr(Stdio::null()), &[]);
        // It has the lock before it writes.
        eventually(|| {
            folder.0.join("t.piebase-partial").metadata().is_ok_and(|found| found.len() > 0)
        });
        let second = mount.run(&folder, "piebase generate 3x3 -o t");
        assert_eq!(signals::send(&mut slow, signals::KILL).code(), None);
        second.refuses("another run is writing t");
        assert_eq!(folder.names(), ["t.piebase-partial"], "{refusals}");

        mount.run(&folder, "piebase generate 3x3 -o t").ok();
        assert_eq!(folder.names(), ["t"], "{refusals}");
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_disk_that_has_no_locks_is_still_written() {
    for (error, is_stale) in [("ENOLCK", true), ("ENOTSUP", true), ("EACCES", false)] {
        let folder = Folder::new();
        if is_stale {
            folder.write("t.piebase-partial", "stale");
        }
        Mount::with(&format!("-DLOCKS={error}")).run(&folder, "piebase generate 3x3 -o t").ok();
        assert_eq!(folder.names(), ["t"], "{error}");
    }
}
