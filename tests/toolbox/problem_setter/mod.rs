//! `piebase judge` and `piebase tests`, and the sources that a setter hands to a judge system.

#[cfg(unix)]
mod checkers;
#[cfg(unix)]
mod packages;
mod sets;

use crate::common::Folder;

#[cfg(unix)]
const STRICT: &str = "-O1 -Wall -Wextra -Werror -pedantic -fsanitize=address,undefined";

/// Its winning moves are 1 3, 2 2 and 3 1.
const INPUT: &str = "3 3\n3 2 1\n";
const RIGHT: &str = "3\n1 3\n2 2\n3 1\n";
/// Outputs for it, each with its exit code and the start of its reason.
const OUTPUTS: &[(&str, i32, &str)] = &[
    (RIGHT, 0, "ok "),
    ("\u{FEFF}3 3 1\r\n 1 3\t2 2", 0, "ok "),
    ("2\n1 3\n3 1\n", 1, "wrong answer the winning move 2 2 is missing"),
    ("4\n1 3\n2 2\n3 1\n1 2\n", 1, "wrong answer the move 1 2 is extra"),
    ("3\n1 3\n2 2\n1 3\n", 1, "wrong answer the move 1 3 is repeated"),
    ("1\n3 2\n", 1, "wrong answer the move 3 2 is illegal"),
    ("1\n65537 3\n", 1, "wrong answer the move 65537 3 is illegal"),
    ("1\n-1 3\n", 1, "wrong answer the move -1 3 is illegal"),
    ("-1\n", 1, "wrong answer the count is -1"),
    ("", 2, "wrong output format the output ends before the count"),
    ("2147483647\n1 3\n", 2, "wrong output format the output ends before the row of move 2"),
    ("2147483648\n1 3\n", 2, "wrong output format the count is `2147483648`, which is out of"),
    ("1 3 99999999999", 2, "wrong output format the column of move 1 of 1 is `99999999999`"),
    ("1 3 -2147483648", 1, "wrong answer the move 3 -2147483648 is illegal"),
    ("+3 1 3 2 2 3 1", 2, "wrong output format the count is `+3`, with a needless sign"),
    ("3 1 03 2 2 3 1", 2, "wrong output format the column of move 1 of 3 is `03`"),
    ("-0", 2, "wrong output format the count is `-0`"),
    ("3 1 3 2 2 3\x0c1", 2, "wrong output format the row of move 3 of 3 is `3\\x0c1`"),
    ("0 3 1", 1, "wrong answer the winning move 1 3 is missing"),
    ("3\n1,3\n2,2\n3,1\n", 2, "wrong output format the row of move 1 of 3 is `1,3`"),
    ("3\n1 3\n2 2\n3 1\ndone", 2, "wrong output format extra output"),
];

#[track_caller]
fn assert_judged(folder: &Folder, arguments: &str, code: i32, reason: &str) {
    let ran = folder.run(&format!("piebase judge {arguments}"));
    assert!(ran.stderr.starts_with(reason) && ran.stderr.lines().count() == 1, "{ran:?}");
    assert_eq!(ran.exits(code), "");
}

#[test]
fn outputs_get_testlibs_codes_and_a_reason() {
    let folder = Folder::new();
    for &(output, code, reason) in OUTPUTS {
        assert_judged(
            folder.write("in", INPUT).write("out", output).write("ans", RIGHT),
            "in out ans",
            code,
            reason,
        );
    }
    assert_judged(&folder, "in absent", 2, "wrong output format cannot read absent");
    assert_judged(
        folder.write("in", "0 1 1 1 0 4").write("out", "2"),
        "--game are in out",
        0,
        "ok ",
    );
    assert_judged(
        folder.write("out", "1000000009"),
        "--game are in out",
        1,
        "wrong answer the count should be 2, not",
    );
}

#[test]
fn an_output_may_have_1_mib() {
    let folder = Folder::new();
    let padded = |bytes: usize| RIGHT.to_owned() + &" ".repeat(bytes - RIGHT.len());
    assert_judged(folder.write("in", INPUT).write("out", padded(1 << 20)), "in out", 0, "ok ");
    let reason = "wrong output format out is over 1 MiB";
    assert_judged(folder.write("out", padded((1 << 20) + 1)), "in out", 2, reason);
}

#[test]
fn the_jurys_mistakes_are_exit_3() {
    let folder = Folder::new();
    folder.write("in", INPUT).write("right", RIGHT).write("wrong", "0");
    let mistakes = [
        ("in", "too few arguments"),
        ("in right --gaem pie", "unknown option"),
        ("in right --game go", "--game"),
        ("absent right", "cannot read absent"),
        ("wrong right", "wrong: M is 0"),
        ("in right absent", "cannot read absent"),
        ("in wrong wrong", "the jury's answer wrong is wrong"),
        ("in right right absent/report", "cannot write"),
    ];
    for (arguments, reason) in mistakes {
        assert_judged(&folder, arguments, 3, &format!("FAIL {reason}"));
    }
}

#[test]
fn the_report_holds_the_reason_as_text() {
    let folder = Folder::new();
    folder
        .write("in", INPUT)
        .write("ans", RIGHT)
        .write("out", "<&\x1b")
        .run("piebase judge in out ans report")
        .exits(2);
    assert_eq!(
        folder.read("report"),
        "piebase verdict: the count is `<&\\x1b`, not a whole number\n"
    );
    folder.run("piebase judge --testset tests in out ans report -appes").exits(2);
    assert!(
        folder
            .read("report")
            .contains(r#"<result outcome = "presentation-error">the count is `&lt;&amp;\x1b`"#)
    );
}

/// `judge` is the command of either judge.
#[cfg(unix)]
fn assert_replaces_only_a_report(folder: &Folder, judge: &str) {
    let run = || {
        folder.write("in", INPUT).write("ans", RIGHT).shell(&format!("{judge} in ans ans 02.out"))
    };
    let report = "piebase verdict: the answer is right\n";
    for mine in ["0\n", "\n", "ok\n", "<?xml version=\"1.0\"?>", "\0", &format!("{report}my note")]
    {
        folder.write("02.out", mine);
        let ran = run();
        assert!(ran.stderr.starts_with("FAIL the fourth file is the REPORT, but"), "{ran:?}");
        assert_eq!((ran.code, &*folder.read("02.out")), (Some(3), mine));
    }
    for before in [": > 02.out", "rm 02.out", &format!("{judge} in in ans 02.out -appes"), ""] {
        folder.shell(before);
        run().ok();
        assert_eq!(folder.read("02.out"), report);
    }
    assert_eq!(folder.shell(&format!("{judge} in ans ans /dev/stdout")).ok(), report);
}

#[test]
#[cfg(unix)]
fn a_report_replaces_nothing_but_an_earlier_one() {
    assert_replaces_only_a_report(&Folder::new(), "piebase judge");
}

#[test]
fn the_board_sets_the_limits() {
    let folder = Folder::new();
    folder.write("in", "3 100\n100 100 100\n").write("out", "1\n2 59\n");
    assert_judged(&folder, "in out out --board 3x100", 0, "ok ");
    assert_judged(&folder, "in out --board 20x100", 0, "ok ");
    assert_judged(&folder, "in out", 3, "FAIL in: N is 100, over the limit of 9");
    assert_judged(&folder, "in out --board 2x100", 3, "FAIL in: M is 3, over the limit of 2");

    folder.write("in", format!("100 3 {}", "3 ".repeat(100)));
    assert_judged(&folder, "in out --board 100x3", 1, "wrong answer the move 2 59 is illegal");
    assert_judged(folder.write("out", "1 59 2"), "in out --board 100x3", 0, "ok ");
    // Only what the input needs is solved.
    assert_judged(folder.write("in", INPUT).write("out", RIGHT), "in out --board 29x29", 0, "ok ");
    folder.write("in", format!("29 29 29{}", " 1".repeat(28))).write("out", "0");
    assert_judged(&folder, "in out --board 29x29", 0, "ok ");
}
