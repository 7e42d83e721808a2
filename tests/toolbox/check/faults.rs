//! The faults that students make. `check` catches each, and none gets full marks.

use crate::common::{Folder, ROOT, code_blocks};

const WAFFLE: &str = "board 6x7\ncases 20\nfirst {cases}\ncase {m} {n}\ncase {grid #.M reversed}
win Waffle #{number}: bite {row reversed} {column}\nloss Waffle #{number}: hopeless";

/// Each fault of `student.rs`, with what its report must say.
const FAULTS: [(&str, &str); 12] = [
    ("number", "case 2: the case's number should be 2, not 1"),
    ("line-end", "but found `Waffle #1: hopelessWaffle #2: "),
    ("blank", "expected a line like `Waffle #1: hopeless`, but found `Waffle # 1: hopeless`"),
    ("memo-size", "what one case leaves to the next"),
    ("memo-move", "what one case leaves to the next"),
    ("memo-key", "what one case leaves to the next"),
    ("kept-answer", "what one case leaves to the next"),
    ("few-cases", "input:\n  20\n"),
    ("few-rows", "input:\n  1\n  6 1\n"),
    ("exchanged", "the move at row 2 and column 1 is illegal"),
    ("from-0", "the move at row 0 and column "),
    ("poison", "eats the poison"),
];

fn class() -> Folder {
    let folder = Folder::new();
    folder.write("s", WAFFLE).write("sol.rs", include_str!("student.rs"));
    folder.shell("rustc -O --edition 2021 sol.rs").ok();
    folder
}

fn mark(report: &str) -> u32 {
    report.split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
#[ignore = "starts a solution some ten thousand times"]
fn each_fault_is_caught_explained_and_marked_down() {
    let folder = class();
    let check = |options: &str, fault: &str| {
        folder.run(&format!("piebase check --statement s --time-limit 0.6 {options} ./sol {fault}"))
    };
    for (seed, (fault, said)) in (1..).zip(FAULTS) {
        let marks = format!("--keep-going --cases 100 --seed {seed}");
        assert_eq!(mark(&check(&marks, "none").ok()), 100);
        let report = check(&marks, fault).exits(1);
        assert!(mark(&report) < 100 && report.contains(said), "{fault}: {report}");
        // These are right alone, and wrong in every input of several.
        assert!(!["number", "line-end"].contains(&fault) || mark(&report) == 50, "{report}");
        assert!(check("", fault).exits(1).contains(said), "{fault}");
    }
    let report = check("--keep-going --cases 2", "no-memo").exits(1);
    assert!(mark(&report) < 2 && report.contains("\ntime-out: "), "{report}");
}

#[test]
fn a_report_draws_the_problems_own_grid_and_beats_the_move() {
    let folder = Folder::new();
    let sol = r#"in=$(cat); case $(echo $in) in '1 3 4 .... ##.. M#..') echo Waffle '#1:' bite 2 1;;
        *) echo $in | piebase batch --statement s;; esac"#;
    folder.write("s", WAFFLE.replace("cases 20", "least 3x4")).write("sol", sol);
    let report = folder.run("piebase check --statement s --board 3x4 --all sh sol").exits(1);
    let reason = "at row 2 and column 1 does not win; the opponent replies with the winning move at row 3 and column 2\n";
    let picture = "  . . . .  1\n  # * . .  2\n  M # . .  3\n  1 2 3 4\n\n  # piece   . eaten   M poison   * winning move\n";
    assert!(report.contains(reason) && report.contains(picture), "{report}");
}

#[test]
#[ignore = "needs gcc and Python"]
fn the_manuals_script_marks_no_one_by_anothers_program_or_a_missing_compiler() {
    let page = std::fs::read_to_string(format!("{ROOT}/docs/walkthroughs.md")).unwrap();
    let folder = Folder::new();
    folder.write("mark.sh", code_blocks(&page, "sh")[0]).write("homework", WAFFLE);
    let solutions = "mkdir class; piebase export --lang c --statement homework -o class/a.c
        echo 'int main( {' > class/b.c; echo 'def (' > class/c.py; echo notes > class/d.txt";
    folder.shell(solutions).ok();
    let marks = |script: &str| {
        let csv = folder.shell(script).ok();
        Vec::from_iter(csv.lines().skip(1).map(|line| line.split(',').nth(1).unwrap().to_owned()))
    };
    assert_eq!(marks("sh mark.sh"), ["100", "0", "0", ""]);
    assert!(
        folder.read("feedback/b.c.txt").contains("error")
            && folder.read("feedback/c.py.txt").contains("SyntaxError")
    );
    // The program of an earlier run is not marked either.
    assert_eq!(marks("cp class/b.c class/a.c; sh mark.sh"), ["0", "0", "0", ""]);
    let ran = folder.shell("sed s/gcc/absent/ mark.sh | sh");
    assert!(ran.stderr.contains("absent") && ran.exits(2) == "file,passed,result\n");
}
