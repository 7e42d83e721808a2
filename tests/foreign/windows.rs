//! x86-64 Windows, under Wine.

use crate::common::{Folder, Ran, call, eventually, run};
use crate::wine::{WINE, compile};
use crate::{System, assert_main_jobs};
use std::process::Stdio;

/// A folder with `sol.exe`, built from a C source.
fn solution(source: &str) -> Folder {
    let folder = Folder::new();
    compile(&folder, source, &[], "sol.exe");
    folder
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn the_main_jobs_give_the_same_bytes() {
    assert_main_jobs(&*WINE);
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn work_is_held_against_all_of_the_machines_memory() {
    let facts = std::fs::read_to_string("/proc/meminfo").unwrap();
    let total = facts.split_once("MemTotal:").unwrap().1.split_whitespace().next().unwrap();
    let limit_in = |ran: Ran| ran.stderr.split_whitespace().rev().take(2).collect::<String>();
    let job = "piebase generate 28x28 -o t";
    let (there, here) = (WINE.run(&Folder::new(), job), call(&format!("{job} --memory {total}K")));
    there.refuses("this process can get");
    assert_eq!(limit_in(there), limit_in(here));
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn check_passes_our_own_programs() {
    for options in ["--exact -- pie", "--files -- pie", "--game are -- are"] {
        let line = format!("piebase check --cases 5 --time-limit 60 {options}");
        assert_eq!(WINE.run(&Folder::new(), &line).ok(), "ok: passed 5 cases\n");
    }
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn check_stops_a_solution_that_hangs() {
    let folder = solution("#include <windows.h>\nint main(void) { Sleep(INFINITE); }");
    let report = WINE.run(&folder, "piebase check --time-limit 0.2 --json -- ./sol.exe").exits(1);
    assert!(report.contains(r#""verdict":"timeout""#), "{report}");
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn an_exact_check_takes_the_line_ends_of_c_and_nothing_else() {
    let check = "piebase check --board 1x1 --exact --time-limit 60 -- ./sol.exe";
    let printing = |text: &str| {
        solution(&format!("#include <stdio.h>\nint main(void) {{ fputs({text:?}, stdout); }}"))
    };
    WINE.run(&printing("0\n"), check).ok();
    for text in ["0 \n", "0\r\n", "0\n\n"] {
        assert!(WINE.run(&printing(text), check).exits(1).contains("--exact"), "{text:?}");
    }

    let exported = solution(&call("piebase export --lang c").ok());
    WINE.run(&exported, "piebase check --cases 10 --exact --time-limit 60 -- ./sol.exe").ok();
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn a_device_is_written_in_place() {
    let folder = Folder::new();
    for device in ["NUL", "nul", r".\NUL", r"\\.\NUL"] {
        for command in ["generate 3x3 -o", "export --lang c -o", "moves 2 1 --svg"] {
            WINE.run(&folder, &format!("piebase {command} {device}")).ok();
        }
    }
    assert!(folder.names().is_empty());

    let by_drive = format!(r"\\.\Z:{}\t", folder.0.display());
    let mut generate = WINE.command(folder.write("t", "old"), "piebase generate 3x3 -o");
    run(generate.arg(by_drive), "").ok();
    folder.run("piebase verify t").ok();
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn a_file_that_is_being_read_is_told_from_its_copy() {
    let folder = Folder::new();
    folder.shell("piebase generate 3x3 -o t && ln t hard && cp -p t copy").ok();
    let export = |name| WINE.run(&folder, &format!("piebase export --lang c --table t -o {name}"));
    for name in ["t", "T", r".\t", "hard"] {
        export(name).refuses("would destroy t");
    }
    export("copy").ok();
    assert_eq!(folder.read("copy"), folder.run("piebase export --lang c --table t").ok());
}

#[test]
#[ignore = "needs Wine and MinGW"]
fn a_second_run_is_refused_until_the_first_has_ended() {
    let folder = Folder::new();
    let mut slow = WINE.command(&folder, "piebase generate 17x17 -o t --threads 1");
    let mut slow = slow.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    // It has the lock before it writes.
    eventually(|| folder.0.join("t.piebase-partial").metadata().is_ok_and(|found| found.len() > 0));
    let second = WINE.run(&folder, "piebase generate 3x3 -o t");
    slow.kill().unwrap();
    slow.wait().unwrap();
    second.refuses("another run is writing t");

    // Wine's server may take a moment to learn of the end.
    eventually(|| WINE.run(&folder, "piebase generate 3x3 -o t").code == Some(0));
    assert_eq!(folder.names(), ["t"]);
}

#[test]
#[ignore = "needs Wine, MinGW and util-linux's script"]
fn a_console_is_told_to_obey_colours_and_progress_bars() {
    let folder = solution(include_str!("console.c"));
    let mode_after = |command: &str| {
        let script = "unset NO_COLOR; mkfifo keys; exec 3<> keys; rm keys
            TERM=xterm timeout 60 script --quiet --return --command 'wine sol.exe' /dev/null <&3";
        run(WINE.shell(&folder, script).env("COMMAND", command), "").ok();
        folder.read("mode")
    };
    // The flag for escape sequences is 4.
    assert_eq!(mode_after("piebase moves 5 4 3 2> NUL"), "7");
    assert_eq!(mode_after("piebase generate 10x10 -o t > NUL"), "7");
    assert_eq!(mode_after("piebase moves 5 4 3 > NUL 2> NUL"), "3");
}
