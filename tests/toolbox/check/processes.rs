//! What `check` does to processes: the solution's, the user's and its own.

use crate::common::{Folder, eventually, signals};
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

fn assert_all_gone(folder: &Folder) {
    let processes = folder.read("pids");
    assert!(!processes.is_empty());
    for process in processes.lines() {
        eventually(|| folder.shell(&format!("kill -0 {process}")).code != Some(0));
    }
}

#[test]
fn children_are_stopped_and_reported() {
    // Only Linux lets us find a child that has left its group.
    for prefix in ["", "setsid"].iter().take(if cfg!(target_os = "linux") { 2 } else { 1 }) {
        let folder = Folder::new();
        let ran = folder
            .write("sol", format!("{prefix} sleep 600 & echo $! >> pids; pie"))
            .run("piebase check --cases 6 -- sh sol");
        assert!(ran.stderr.contains("left child processes running"), "{ran:?}");
        assert_all_gone(&folder);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn bystanders_are_left_alone() {
    // One is a child from before the `exec`, and one is orphaned while the check runs.
    let script = "exec 2> errors
        sleep 600 > /dev/null & echo $! > child
        (sleep 600 & echo $! > orphan; until test -e pids; do sleep 0.01; done
            : > left) > /dev/null &
        exec piebase check --cases 4 -- sh sol";
    let solution =
        "setsid sleep 600 & echo $! >> pids; until test -e left; do sleep 0.01; done; pie";
    let folder = Folder::new();
    let ran = folder.write("sol", solution).shell(script);
    folder.shell("kill $(cat child) && kill $(cat orphan)").ok();
    assert_eq!(ran.ok(), "ok: passed 4 cases\n");
    assert_all_gone(&folder);

    let logged = "bash -c 'piebase check --cases 5 -- pie > >(cat; echo alive)' 2>&1";
    assert_eq!(folder.shell(logged).ok(), "ok: passed 5 cases\nalive\n");
}

#[test]
fn a_signal_leaves_nothing_behind() {
    let kill = cfg!(target_os = "linux").then_some(signals::KILL);
    let signals = [signals::INTERRUPT, signals::TERMINATE].into_iter().chain(kill);
    for (signal, mode) in signals.flat_map(|signal| [(signal, ""), (signal, "--keep-going")]) {
        let (folder, scratch) = (Folder::new(), Folder::new());
        let mut command = folder
            .write("sol", "sleep 600 & echo $! >> pids; echo $$ >> pids; wait")
            .command(&format!("piebase check {mode} --time-limit 600 --jobs 2 -- sh sol"));
        let mut child = signals::spawn(command.env("TMPDIR", &scratch.0), &[]);
        eventually(|| {
            folder.names().contains(&"pids".into()) && folder.read("pids").lines().count() == 4
        });
        assert_eq!(signals::send(&mut child, signal).signal(), Some(signal));
        assert_all_gone(&folder);
        eventually(|| scratch.names().is_empty());
    }
}

#[test]
fn signals_that_the_parent_ignores_change_nothing() {
    let folder = Folder::new();
    folder.write("sol", "kill -INT $PPID; pie");
    let mut command = folder.command("piebase check --cases 4 -- sh sol");
    let ignored = [signals::INTERRUPT, signals::CHILD_ENDED];
    let child = signals::spawn(command.stdout(Stdio::piped()), &ignored);
    assert_eq!(child.wait_with_output().unwrap().stdout, b"ok: passed 4 cases\n");
}

#[test]
fn an_interrupt_ends_a_report_that_nobody_reads() {
    // The report repeats the command, and so is larger than a pipe.
    let mut command = Folder::new().command("piebase check -- true");
    command.current_dir("/").args(vec!["word".repeat(1000); 50]).stdout(Stdio::piped());
    let mut child = signals::spawn(&mut command, &[]);
    let mut report = child.stdout.take().unwrap();
    report.read_exact(&mut [0]).unwrap();
    assert_eq!(signals::send(&mut child, signals::INTERRUPT).signal(), Some(signals::INTERRUPT));
}

#[test]
fn a_time_out_counts_only_if_it_repeats_alone() {
    // It hangs whenever it finds an earlier run still going.
    let crowded = "for run in $(cat runs); do kill -0 $run && sleep 600; done
        echo $$ >> runs; sleep 0.05; pie";
    let hangs_once = "mkdir seen && sleep 600; pie";
    for (jobs, script) in [(1, hangs_once), (4, &format!("mkdir first || sleep 0.02; {crowded}"))] {
        for mode in ["", "--keep-going"] {
            let line = format!("piebase check {mode} --cases 8 --time-limit 1 -j {jobs} -- sh sol");
            assert!(Folder::new().write("sol", script).run(&line).ok().contains(" 8 cases\n"));
        }
    }
}

#[test]
fn shrinking_a_time_out_is_announced_and_bounded() {
    // The least K that hangs is some thirty halvings away.
    let script = "read n k rest; test $k -gt 777777777777 && sleep 600; echo $n $k $rest | are";
    let line = "piebase check --game are --max-k 999999999999 --cases 2 --time-limit 0.3 -- sh sol";
    let ran = Folder::new().write("sol", script).run(line);
    assert!(ran.stderr.contains("shrinking its input for at most 3.0 s"), "{ran:?}");
    assert!(ran.exits(1).contains("smaller input ran out of time"));
}

#[test]
fn a_full_disk_is_not_the_solutions_fault() {
    for options in ["", "--files"] {
        let script = format!("trap '' XFSZ; ulimit -f 0; TMPDIR=. piebase check {options} -- pie");
        let folder = Folder::new();
        folder.shell(&script).refuses("cannot write to the disk of .: file too large");
        assert!(folder.names().is_empty());
    }
    // Here the room goes during the run.
    for options in ["--files", "--keep-going"] {
        let check = format!("piebase check {options} -j 1 -- sh -c 'rm -r $TMPDIR; exit 1'");
        let script = format!("mkdir tmp; TMPDIR=$PWD/tmp {check}");
        Folder::new().shell(&script).refuses("cannot write to the disk of");
    }
}
