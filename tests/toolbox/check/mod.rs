//! `piebase check`, on right solutions and on wrong and unruly ones written in shell.

#![cfg(unix)]

mod boards;
mod faults;
mod marks;
mod processes;
#[allow(dead_code, reason = "it is a program of its own, and here for the lints")]
mod student;

use crate::common::{Folder, Ran, call};

fn check(options: &str, script: &str) -> Ran {
    Folder::new().write("sol", script).run(&format!("piebase check {options} -- sh sol"))
}

/// Asserts the verdict, and the input that the failure shrinks to.
#[track_caller]
fn assert_caught(options: &str, script: &str, verdict: &str, input: &str) {
    let report = check(&format!("--json {options}"), script).exits(1);
    let is_right = report.contains(&format!(r#""verdict":"{verdict}""#))
        && report.contains(&format!(r#""input":"{input}\n""#));
    assert!(is_right, "{script}: {report}");
}

/// `pie`, but for the inputs that `pattern` matches, where it runs `wrong`.
fn except(pattern: &str, wrong: &str) -> String {
    format!(
        "read -r board; read -r rows
         case \"$board/$rows\" in {pattern}) {wrong};; *) echo $board $rows | pie;; esac"
    )
}

#[test]
fn our_own_programs_pass() {
    assert_eq!(call("piebase check --exact -- pie").ok(), "ok: passed 2,000 cases\n");
    assert_eq!(
        call("piebase check --files --cases 200 --json pie").ok(),
        "{\"verdict\":\"ok\",\"passed\":200}\n"
    );
    call("piebase check --game are --cases 50 --max-k 18446744073709551615 -- are").ok();
}

/// Wrong solutions to "Poisoned Pie", each with the input that its failure shrinks to.
fn wrong_solutions() -> [(String, &'static str); 10] {
    let filtered = |filter: &str| format!("pie | awk '{filter}'");
    [
        (filtered("NR == 1; NR > 1 { print $2, $1 }"), r"1 2\n2"),
        (filtered("NR == 1; NR > 1 { print $1 - 1, $2 - 1 }"), r"1 2\n2"),
        (filtered("NR == 1 { print ($1 > 0) } NR == 2"), r"3 3\n3 2 1"),
        (filtered("NR == 1 { print ($1 > 4 ? 4 : $1) } NR > 1 && NR < 6"), ""),
        (filtered("NR == 1 { print 2 * $1 } NR > 1 { print; print }"), r"1 2\n2"),
        (except("1\\ 1/1", "echo 1 1 1"), r"1 1\n1"),
        // The empty board as losing makes the poison a winning move.
        (except("*/[1-9]*", "echo 1 1 1"), r"1 1\n1"),
        (except("9*", "echo 0"), r"9 1\n1 1 0 0 0 0 0 0 0"),
        (except("*9/*", "echo 0"), r"1 9\n2"),
        (except("*/[1-9]*\\ 0", "echo 1 1 2"), r"2 1\n1 0"),
    ]
}

#[test]
fn the_default_test_set_catches_the_wrong_solutions() {
    let folder = Folder::new();
    let judging =
        "for input in *.in; do sh sol < $input > out; piebase judge $input out || exit; done";
    folder.run("piebase tests .").ok();
    folder.write("sol", "pie").shell(judging).ok();
    for (script, _) in wrong_solutions() {
        folder.write("sol", script).shell(judging).exits(1);
    }
}

#[test]
fn the_default_run_catches_wrong_solutions_at_their_smallest() {
    for (script, smallest) in wrong_solutions() {
        match smallest {
            "" => assert!(check("", &script).exits(1).contains("is missing")),
            _ => assert_caught("", &script, "wrong-answer", smallest),
        }
    }
}

#[test]
#[ignore = "starts a shell some ten thousand times"]
fn all_catches_a_solution_that_is_wrong_on_one_input() {
    let script = except("7\\ 6/4\\ 3\\ 3\\ 1\\ 0\\ 0\\ 0", "echo 1 1 1");
    check("", &script).ok();
    assert_caught("--all --board 7x6", &script, "wrong-answer", r"7 6\n4 3 3 1 0 0 0");
}

#[test]
fn order_matters_only_with_exact() {
    let reversed = "pie | { read count; echo $count; sort -r; }";
    check("--cases 60", reversed).ok();
    assert_caught("--exact", reversed, "wrong-answer", r"3 3\n3 2 1");
}

#[test]
fn exact_takes_no_other_line_ends_here() {
    let crlf = r#"pie | awk '{ printf "%s\r\n", $0 }'"#;
    check("--cases 4", crlf).ok();
    assert_caught("--exact --cases 4", crlf, "wrong-answer", r"1 1\n0");
}

#[test]
fn each_kind_of_failure_is_told_apart() {
    let failures = [
        ("", "echo none", "bad-output"),
        ("", "true", "bad-output"),
        ("", "yes", "bad-output"),
        ("", "yes >&2", "bad-output"),
        ("--files", "pie -  < pie.in", "bad-output"),
        ("--files", "yes > pie.out", "bad-output"),
        ("--files", "mkfifo pie.out", "bad-output"),
        ("", "pie; exit 3", "crash"),
        ("", "kill -KILL $$", "crash"),
        ("--time-limit 0.2", "pie; sleep 600", "timeout"),
        ("--time-limit 0.2", "trap '' TERM INT; exec >&- 2>&-; sleep 600", "timeout"),
    ];
    for (options, script, verdict) in failures {
        assert_caught(&format!("--cases 6 {options}"), script, verdict, r"1 1\n0");
    }
    call("piebase check -- ./absent").refuses("cannot start ./absent");
    assert!(check("", "echo 0").exits(1).contains("it never read standard input"));
}

#[test]
fn a_command_that_cannot_start_says_what_it_is() {
    let folder = Folder::new();
    folder.write("bob.c", "int main() {}").write("sol", "#!/bin/sh\npie");
    folder.shell("mkdir students; echo '#!/absent' > odd; chmod +x sol odd").ok();
    let causes = [
        ("students/", "it is a folder"),
        ("./students", "it is a folder"),
        ("bob.c", "it is not a program"),
        ("./bob.c", "it is not a program"),
        ("sol", "it is not in PATH; write ./sol"),
        ("./odd", "no such file"),
    ];
    for (word, cause) in causes {
        for options in ["", "--files", "--keep-going"] {
            let ran = folder.run(&format!("piebase check {options} -- {word}"));
            ran.refuses(&format!("{}: {cause}", word.trim_start_matches("./")));
        }
    }
}

#[test]
fn output_is_what_a_pipe_would_carry() {
    assert_caught("", "echo debug; pie - > /dev/stdout", "bad-output", r"1 1\n0");
    check("--cases 40", "pie | while read -r line; do echo $line > /dev/stdout; done").ok();
    check("--cases 4", "yes '' | head -n 300000 | tee /dev/stderr; pie").ok();
}

#[test]
fn a_solution_may_print_4_mib() {
    // Its answer has two bytes.
    let prints = |bytes: usize| format!("pie; head -c {} /dev/zero | tr '\\0' ' '", bytes - 2);
    let in_file = |bytes: usize| {
        format!("({}) > out; mv out pie.out", prints(bytes).replace("pie;", "pie pie.in;"))
    };
    check("--cases 1 --board 1x1", &prints(4 << 20)).ok();
    check("--cases 1 --board 1x1 --files", &in_file(4 << 20)).ok();
    for (options, script) in [("", prints((4 << 20) + 1)), ("--files", in_file((4 << 20) + 1))] {
        let report = check(&format!("--cases 1 --board 1x1 {options}"), &script).exits(1);
        assert!(report.contains("flooded its output, and was stopped past 4.0 MiB"), "{report}");
    }
}

#[test]
fn the_time_limit_is_two_seconds_by_default() {
    let report = check("--board 1x1 --cases 1", &except("*/1", "exec sleep 600")).exits(1);
    assert!(report.contains("still running after 2 s"), "{report}");
}

#[test]
fn passed_counts_on_from_one_batch_to_the_next() {
    let folder = Folder::new();
    let statement = "board 7x8\ncases 3000\ncase {rows}\nwin W\nloss L";
    // With one job, five inputs of this size make a batch.
    folder
        .write("s", statement)
        .write("sol", "echo >> runs; test $(wc -l < runs) -le 51 && piebase batch --statement s");
    let report = folder.run("piebase check --statement s --all -j1 --json -- sh sol").exits(1);
    assert!(report.contains(r#""passed":3050,"#), "{report}");
}

#[test]
fn output_is_shown_escaped() {
    for options in ["", "--json"] {
        let report = check(options, r"printf '\033[2J\r\377\302\233'; printf '\007' >&2").exits(1);
        assert!(
            report.contains("[2J") && report.chars().all(|c| c == '\n' || !c.is_control()),
            "{report:?}"
        );
    }
}

#[test]
fn the_repeat_line_repeats_the_failure() {
    let folder = Folder::new();
    folder.write("it's", "echo 7 seven; echo 7 seven > pie.out");
    for options in ["", "--files"] {
        let report = folder.run(&format!("piebase check {options} -- sh it's")).exits(1);
        let repeated =
            folder.shell(&format!("export TMPDIR=$PWD; {}", report.lines().last().unwrap()));
        assert!(repeated.ok().ends_with("7 seven\n"));
    }
}

#[test]
fn files_runs_apart_from_the_users_files() {
    let folder = Folder::new();
    folder
        .write("pie.in", "mine")
        .write("pie.out", "mine")
        .write("sol", "#!/bin/sh\n! test -e seen && touch seen && pie");
    folder.shell("chmod +x sol; piebase check --files --cases 20 -- ./sol").ok();
    folder.run("piebase check --files --cases 20 -- sh sol").ok();
    assert_eq!(folder.names(), ["pie.in", "pie.out", "sol"]);
    assert_eq!([folder.read("pie.in"), folder.read("pie.out")], ["mine", "mine"]);
    assert!(
        folder
            .run("piebase check --cases 2 -- pie -")
            .stderr
            .contains("warning: a solution may read the pie.in")
    );
}

#[test]
fn the_files_can_have_any_names_in_both_games() {
    let folder = Folder::new();
    let names = "--input-file=-in.txt --output-file it's";
    for game in ["pie", "are"] {
        folder.write("sol", format!(r#"{game} ./-in.txt > "it's""#));
        folder.run(&format!("piebase check --cases 20 --game {game} {names} -- sh sol")).ok();
    }
    folder.write("sol", r#"cat ./-in.txt > "it's""#);
    let report = folder.run(&format!("piebase check {names} -- sh sol")).exits(1);
    let repeated = folder.shell(&format!("export TMPDIR=$PWD; {}", report.lines().last().unwrap()));
    assert_eq!(repeated.ok(), "1 1\n0\n");

    check("--cases 20 --input-file input.txt", "pie input.txt > pie.out").ok();
    assert!(check("--output-file output.txt", "pie").exits(1).contains("it wrote no output.txt"));
    for name in ["../in", "/in", "a/b", "..", ".", "in/", ""] {
        check(&format!("--input-file={name}"), "").refuses("is not a file's name");
    }
    check("--input-file PIE.OUT", "").refuses("give them different names");
}

#[test]
#[ignore = "starts a shell for each of 1,250 starts, several times over"]
fn the_least_k_of_are_is_found_even_where_no_step_leads_to_it() {
    let unreduced = "read n k rest; echo $(( $(echo $n $k $rest | are) + (k > 30) * 1000000007 ))";
    assert_caught("--game are --time-limit 0.5", unreduced, "wrong-answer", "0 31 0 0 0 0");
    assert_caught("--game are", "read n rest; echo 0 $rest | are", "wrong-answer", "1 1 0 1 0 4");
    let script = "read n k rest
        case \"$k $n $rest\" in [2-4]' 1 0 1 3 2') echo -1;; [0-4]' '*) echo $n $k $rest | are;; *) echo -1;; esac";
    assert_caught("--game are", script, "wrong-answer", "1 2 0 1 3 2");
}
