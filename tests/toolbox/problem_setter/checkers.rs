//! The exported checker.

use super::{INPUT, OUTPUTS, RIGHT, STRICT};
use crate::common::statements::*;
use crate::common::{Folder, call};

/// Builds `checker` as C99, and sees that it is C++11 too.
fn checker(options: &str) -> Folder {
    let folder = Folder::new();
    let script = format!(
        "piebase export --lang c --checker {options} -o checker.c &&
         c++ -std=c++11 {STRICT} -fsyntax-only -x c++ checker.c &&
         cc -std=c99 {STRICT} checker.c -o checker"
    );
    folder.shell(&script).ok();
    folder
}

/// The code, the reason and the report must be the same.
#[track_caller]
fn assert_agree(folder: &Folder, options: &str, output: &str) {
    let [ours, theirs] = [&format!("piebase judge {options}"), "./checker"].map(|program| {
        let ran = folder.write("out", output).shell(&format!("{program} in out ans report -appes"));
        (ran.code, ran.stderr, folder.read("report"))
    });
    assert_eq!(ours, theirs, "{output:?}");
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn the_checker_agrees_with_judge() {
    let folder = checker("");
    folder.write("in", INPUT).write("ans", RIGHT);
    OUTPUTS.iter().for_each(|(output, ..)| assert_agree(&folder, "", output));
    let long = "9".repeat(40);
    let odd = ["", "0", "1", "2", "4", "-", "--1", "+0", "00", "-01", "1.0", "<&>", "1\0", &long];
    let words: Vec<&str> = RIGHT.split_whitespace().chain([""]).collect();
    for (place, word) in (0..words.len()).flat_map(|place| odd.map(|word| (place, word))) {
        let mut words = words.clone();
        words[place] = word;
        assert_agree(&folder, "", &words.join(" "));
    }

    folder.write("out", RIGHT).write("wrong", "0").write("large", "10 1\n0 0 0 0 0 0 0 0 0 0\n");
    folder.write("flood", RIGHT.to_owned() + &" ".repeat(1 << 20));
    let calls = [
        ("--testset tests in out --group 1", 0),
        ("in absent", 2),
        ("in flood", 2),
        ("in", 3),
        ("in out --bogus", 3),
        ("absent out", 3),
        ("large out", 3),
        ("in out absent", 3),
        ("in out wrong", 3),
        ("in out ans out", 3),
        ("in out ans absent/report", 3),
    ];
    super::assert_replaces_only_a_report(&folder, "./checker");
    for (arguments, code) in calls {
        folder.shell(&format!("piebase judge {arguments}")).exits(code);
        folder.shell(&format!("./checker {arguments}")).exits(code);
    }
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn the_checker_agrees_on_other_boards_and_on_are() {
    for options in ["--board 12x12", "--board 3x100", "--board 40x4", "--game are"] {
        let folder = checker(options);
        folder.run(&format!("piebase tests . --cases 16 {options}")).ok();
        let mut other = "0".to_owned();
        for number in 1..=16 {
            let right = folder.read(&format!("{number:02}.out"));
            folder.write("in", folder.read(&format!("{number:02}.in"))).write("ans", &right);
            [&right, &other].iter().for_each(|output| assert_agree(&folder, options, output));
            other = right;
        }
        let limits = ["9223372036854775807", "9223372036854775808", "-9223372036854775808"];
        let unreduced = other.trim().parse().map_or(0, |count: u64| count + 5_000_000_035);
        for output in limits.into_iter().chain([&*unreduced.to_string()]) {
            assert_agree(&folder, options, output);
        }
    }
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn the_checker_names_a_move_as_judge_does() {
    let forms = [
        (PLAYER, "1 2 3", &["2 0", "0 5", "-1 0"][..]),
        (NEW_YORK, "1 1 3 2 1", &["1 W 2 1", "1 W 1 4", "2 W 2 2"]),
        (DIGITS, "321", &["320", "111"]),
        (
            "case {rows}\nboard 3x3\nwin {count}\neach {column from0},{row reversed}\nloss 0",
            "3 2 1",
            &["0", "1 0,3"],
        ),
    ];
    for (statement, input, outputs) in forms {
        let place = Folder::new();
        let options = format!("--statement '{}/s'", place.write("s", statement).0.display());
        let folder = checker(&options);
        folder.write("in", input).shell(&format!("piebase batch {options} in > ans")).ok();
        outputs.iter().for_each(|output| assert_agree(&folder, &options, output));
    }
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn the_text_of_another_outcome_is_a_wrong_answer_to_both() {
    for (win, loss) in
        [("{row} {column}", "none"), ("{row} {column}", "-1"), ("First", "First loses")]
    {
        let place = Folder::new();
        place.write("s", format!("board 2x2\ncase {{rows}}\nwin {win}\nloss {loss}"));
        let options = format!("--statement '{}/s'", place.0.display());
        let folder = checker(&options);
        for (output, code) in
            [(loss, 1), (&*format!("{} x", win.replace("{row} {column}", "2")), 2)]
        {
            for judge in [&format!("piebase judge {options}"), "./checker"] {
                folder
                    .write("in", "2 2")
                    .write("out", output)
                    .shell(&format!("{judge} in out"))
                    .exits(code);
            }
        }
    }
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn the_checker_takes_no_other_blanks_than_judge_does() {
    let statement = Folder::new();
    let folder = checker(&format!("--statement '{}/s'", statement.write("s", CRUMBS).0.display()));
    for (output, code) in [("0 \r\n\t", 0), ("0 \x0b", 2), ("0 \x0c", 2), ("0 \x1a", 2)] {
        folder.write("in", "1 0 0").write("out", output).shell("./checker in out").exits(code);
    }
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn the_checker_follows_ejudge_or_cms_if_it_is_built_for_one() {
    let folder = checker("");
    for system in ["EJUDGE", "CMS"] {
        folder.shell(&format!("c++ {STRICT} -D{system} -x c++ checker.c -o {system}")).ok();
    }
    folder.write("in", INPUT).write("ans", RIGHT).write("inf", "params = 1");
    for &(output, code, _) in OUTPUTS {
        let testlib = folder.write("out", output).shell("./checker in out ans");
        let ejudge = folder.shell("./EJUDGE in out ans inf folder folder");
        let cms = folder.shell("./CMS in ans out");
        assert!(testlib.stderr.ends_with(&ejudge.stderr) && ejudge.stderr.len() > 1, "{ejudge:?}");
        assert_eq!(ejudge.code, Some([0, 5, 4][code as usize]));
        // A contestant sees standard output in DMOJ, and standard error in CMS.
        assert_eq!(testlib.stdout, "");
        assert_eq!(cms.stderr, if code == 0 { "translate:success\n" } else { "translate:wrong\n" });
        assert_eq!(cms.ok(), if code == 0 { "1.0\n" } else { "0.0\n" });
    }
    assert_eq!(folder.read("inf"), "params = 1");
    folder.write("out", RIGHT).shell("./EJUDGE in out").ok();
    assert_eq!(folder.shell("./checker absent out").exits(3), "cannot read the input\n");
    for arguments in ["in", "absent out ans", "in inf inf"] {
        folder.shell(&format!("./EJUDGE {arguments}")).exits(6);
        assert_eq!(folder.shell(&format!("./CMS {arguments}")).exits(3), "");
    }
}

#[test]
fn a_checker_is_c_and_nothing_else() {
    call("piebase export --lang rust --checker").refuses("C only");
    call("piebase export --lang c --checker --lib").refuses("do not go together");
    call("piebase export --lang c --checker --input-file in").refuses("do not go together");
    call("piebase export --lang c --checker --board 25x25").refuses("too large for a source file");
}
