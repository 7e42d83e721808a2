//! Writing a file loses nothing, whatever its name stands for and however the run ends.

#![cfg(unix)]

#[cfg(target_os = "linux")]
mod network;

use crate::common::{Folder, call, eventually, signals};
use std::os::unix::fs::MetadataExt;
use std::process::Stdio;

#[test]
fn text_joins_a_stream_that_the_shell_opened() {
    let source = call("piebase export --lang c").ok();
    let ways = ["- >> log", "/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/7 7>> log"];
    for way in ways.into_iter().chain(["link >> log", "/dev/stdout | cat >> log"]) {
        let folder = Folder::new();
        let script = format!("ln -s /dev/stdout link; piebase export --lang c -o {way}");
        folder.write("log", "old\n").shell(&script).ok();
        assert_eq!(folder.read("log"), format!("old\n{source}"), "{way}");
        assert_eq!(folder.names(), ["link", "log"]);
    }
    let script = "{ echo a; piebase export --lang c -o /dev/stdout; echo z; } > log; cat log";
    assert_eq!(Folder::new().shell(script).ok(), format!("a\n{source}z\n"));

    let folder = Folder::new();
    folder.write("in", "1 1 1").write("out", "0").write("log", "old\n");
    folder.shell("piebase judge in out out /dev/stdout >> log").ok();
    assert_eq!(folder.read("log"), "old\npiebase verdict: the answer is right\n");
}

#[test]
fn a_table_needs_a_file_of_its_own() {
    let folder = Folder::new();
    folder.write("log", "old").shell("piebase generate 3x3 -o /dev/stdout >> log").refuses("holds");
    folder.run("piebase generate 3x3 -o -").refuses("only text");
    assert_eq!((folder.names(), &*folder.read("log")), (vec!["log".into()], "old"));
    folder.shell("piebase generate 3x3 -o /dev/stdout > t && piebase verify t").ok();
    folder.run("piebase generate 3x3 -o /dev/null").ok();
}

#[test]
fn a_file_that_is_being_read_is_not_written() {
    let folder = Folder::new();
    folder
        .shell("piebase generate 3x3 -o t && ln -s t soft && ln t hard && cp t u.piebase-partial")
        .ok();
    let table = folder.bytes("t");
    for name in ["t", "./t", "soft", "hard", "/dev/stdout >> t"] {
        for command in ["export --lang c --table t -o", "moves 2 1 --table t --svg"] {
            folder.shell(&format!("piebase {command} {name}")).refuses("would destroy t");
        }
    }
    folder
        .run("piebase export --lang c --table u.piebase-partial -o u")
        .refuses("destroy u.piebase-partial");
    assert!(folder.bytes("t") == table && folder.bytes("u.piebase-partial") == table);

    for (name, text) in [("in", "1 1 1"), ("out", "0"), ("ans", "0")] {
        folder.write("in", "1 1 1").write("out", "0").write("ans", "0");
        folder.run(&format!("piebase judge in out ans {name}")).exits(3);
        assert_eq!(folder.read(name), text);
    }
}

#[test]
fn a_test_set_spares_its_statement() {
    let statement = "case {m} {n}\nwin W\nloss L";
    let places =
        [("01.in", "plain"), ("02.out.piebase-partial", "plain"), ("problem.yaml", "kattis")];
    for (name, format) in places {
        let folder = Folder::new();
        let line = format!("piebase tests . --statement {name} --format {format} --force");
        folder.write(name, statement).run(&line).refuses("would destroy");
        assert_eq!((folder.names(), &*folder.read(name)), (vec![name.into()], statement));
    }
}

#[test]
fn a_file_that_only_looks_like_a_draft_is_left_alone() {
    for command in ["generate 3x3 -o t", "export --lang c -o t", "moves 1 --svg t", "tests ."] {
        let folder = Folder::new();
        folder.write("t.partial", "mine").write("01.in.partial", "mine");
        folder.run(&format!("piebase {command}")).ok();
        assert_eq!(["t.partial", "01.in.partial"].map(|name| folder.read(name)), ["mine"; 2]);
    }
}

#[test]
fn a_replaced_file_keeps_its_mode_and_a_dangling_link_gets_its_file() {
    for command in ["generate 3x3 -o", "export --lang c -o", "moves 2 1 --svg"] {
        let folder = Folder::new();
        for mode in [0o600, 0o755] {
            folder.shell(&format!("touch t; chmod {mode:o} t; piebase {command} t")).ok();
            assert_eq!(folder.0.join("t").metadata().unwrap().mode() & 0o777, mode);
        }
        let links = "mkdir d; ln -s d/next link; ln -s real d/next; ln -s loop loop";
        folder.shell(&format!("{links}; piebase {command} link && test -L link")).ok();
        assert_eq!(folder.bytes("d/real"), folder.bytes("t"));
        folder.run(&format!("piebase {command} loop")).refuses("too many levels");
    }
}

#[test]
fn of_writers_that_race_each_publishes_its_own_file_or_says_why_not() {
    let folder = Folder::new();
    for round in 0..100 {
        if round % 2 == 0 {
            folder.write("t.piebase-partial", "stale");
        }
        let start = |side: u8| {
            let mut command = folder.command(&format!("piebase generate {side}x{side} -o t"));
            (side, command.stderr(Stdio::piped()).spawn().unwrap())
        };
        let mut winners = Vec::new();
        for (side, child) in [2, 3, 4].map(start) {
            let ended = child.wait_with_output().unwrap();
            let is_refused = String::from_utf8_lossy(&ended.stderr).contains("another run is");
            assert!(ended.status.success() != is_refused, "{ended:?}");
            winners.extend((!is_refused).then(|| format!(r#""rows":{side},"#)));
        }
        let info = folder.run("piebase info t --json").ok();
        assert!(winners.iter().any(|rows| info.contains(rows)), "{winners:?} {info}");
        assert_eq!(folder.names(), ["t"]);
    }
}

#[test]
fn a_signal_leaves_no_draft() {
    for signal in [signals::INTERRUPT, signals::TERMINATE] {
        let folder = Folder::new();
        let mut slow = folder.write("t", "old").command("piebase generate 19x19 -o t --threads 1");
        let mut slow = signals::spawn(slow.stderr(Stdio::null()), &[]);
        eventually(|| folder.0.join("t.piebase-partial").exists());
        assert_eq!(signals::send(&mut slow, signal).code(), None);
        assert_eq!((folder.names(), &*folder.read("t")), (vec!["t".into()], "old"));
    }
}

#[test]
fn a_stopped_or_failed_test_set_has_only_whole_tests() {
    for _ in 0..5 {
        let folder = Folder::new();
        let mut slow =
            signals::spawn(&mut folder.command("piebase tests . --game are --cases 20000"), &[]);
        eventually(|| folder.0.join("03.in").exists());
        assert_eq!(signals::send(&mut slow, signals::TERMINATE).code(), None);
        for pair in folder.names().chunks(2) {
            assert_eq!(pair[0].replace(".in", ".out"), pair[1]);
            assert!(pair.iter().all(|name| folder.read(name).ends_with('\n')));
        }
    }
    let folder = Folder::new();
    let script = "trap '' XFSZ; ulimit -f 0; piebase tests . --force";
    folder.write("01.in", "old").shell(script).refuses("cannot write ./01.in");
    assert_eq!((folder.names(), &*folder.read("01.in")), (vec!["01.in".into()], "old"));
}

#[test]
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
fn a_table_that_the_disk_cannot_hold_is_not_begun() {
    let folder = Folder::new();
    folder.run("piebase generate 29x29 -o t --memory 1000000T").refuses("but its disk has");
    assert!(folder.names().is_empty());
}

#[test]
#[ignore = "needs strace"]
fn the_file_is_synced_before_the_rename_and_its_folder_after() {
    let folder = Folder::new();
    folder.shell("strace -o calls -e trace=/sync,/rename piebase export --lang c -o t").ok();
    let calls = folder.read("calls");
    let starts: Vec<&str> = calls.lines().map(|line| &line[..5]).collect();
    assert_eq!(starts, ["fdata", "renam", "fsync", "+++ e"]);
}

#[test]
#[ignore = "needs strace"]
fn so_is_each_file_of_a_test_set() {
    // The set is synced in several parts, and the package has several folders.
    for options in ["--cases 70", "--cases 3 --format kattis"] {
        let folder = Folder::new();
        let strace = "strace --follow-forks --decode-fds --successful-only -e trace=/sync,/rename";
        folder.shell(&format!("{strace} -o calls piebase tests set {options}")).ok();
        let calls = folder.read("calls");
        for file in folder.shell("find set -type f").ok().lines() {
            let (parent, _) = file.rsplit_once('/').unwrap();
            let synced = calls.find(&format!("/{file}.piebase-partial>")).expect(file);
            let renamed = calls.find(&format!("\"{file}\"")).expect(file);
            let folder_synced = calls.rfind(&format!("/{parent}>)")).expect(parent);
            assert!(synced < renamed && renamed < folder_synced, "{file}: {calls}");
        }
    }
}
