//! Moves as letters and digits, and lists with commas.

use super::{CHESS, PYTHON, batch, judge};

const LETTERS: &str = "board 2x3\ncase {rows}\nwin {column letter}{row}\nloss -";
const DIGITS: &str = "board 2x3\ncase {rows}\nwin {row digit}{column digit}\nloss -";
const TUPLE: &str = "board 2x3\ncase {rows}\nwin ({rows trimmed commas})\nloss -";

#[test]
fn each_is_printed() {
    let answers = [
        (LETTERS, "3 3", "C2\n"),
        (DIGITS, "3 3", "23\n"),
        (TUPLE, "3 3", "(3, 2)\n"),
        (TUPLE, "3 0", "(1)\n"),
        (CHESS, "2 26 26,26", "z1\n"),
        (CHESS, "2 26 26 , 25", "Y2\n"),
        (PYTHON, "[3, 3]\n[2,1]", "1\n22 leaves (2, 2, 1)\n0\n"),
    ];
    for (statement, input, output) in answers {
        assert_eq!(batch(statement, input).ok(), output);
    }
    batch(PYTHON, "[3 3]").refuses("stands where `,` should");
}

#[test]
fn a_near_miss_is_shown_the_right_form() {
    let misses: [(_, _, &[&str]); 3] = [
        (LETTERS, "C2", &["2C", "c2", "C 2", "3 2", "CC2", "C"]),
        (DIGITS, "23", &["2 3", "233", "2", "2,3"]),
        (TUPLE, "(3, 2)", &["[3, 2]", "(3 2)", "3, 2", "(3, 2,)", "(3,, 2)"]),
    ];
    for (statement, right, misses) in misses {
        judge(statement, "3 3", right).ok();
        for miss in misses {
            let ran = judge(statement, "3 3", miss);
            assert!(ran.stderr.contains(&format!("like `{right}`, but found `{miss}`")), "{ran:?}");
            ran.exits(2);
        }
    }
    for right in ["(3,2)", "(3 ,2)", "(3 , 2)"] {
        judge(TUPLE, "3 3", right).ok();
    }
    for (wrong, reason) in [("B2", "row 2 and column B does not win"), ("Z1", "Z is illegal")] {
        let ran = judge(LETTERS, "3 3", wrong);
        assert!(ran.code == Some(1) && ran.stderr.contains(reason), "{ran:?}");
    }
}

#[test]
fn one_character_must_do_for_every_row() {
    let limits = [("letter", 26, "Z"), ("letter lower", 26, "z"), ("digit", 9, "9")];
    for (words, most, last) in limits.into_iter().chain([("digit from0", 10, "9")]) {
        let form = format!("case {{m}} {{n}}\nwin {{row {words}}} {{column}}\nloss -");
        let answer = |rows: u16| batch(format!("board {rows}x2\n{form}"), format!("{rows} 2"));
        assert_eq!(answer(most).ok(), format!("{last} 2\n"));
        answer(most + 1).refuses(&format!("allows {most} rows, but there are {}", most + 1));
    }
}

#[test]
fn words_that_do_not_go_together_are_refused() {
    let refusals = [
        ("{row letter from0} {column}", "both `letter` and `from0`"),
        ("{row letter digit} {column}", "both `letter` and `digit`"),
        ("{row lower} {column}", "`lower` is for a `letter`"),
        ("{rows joined commas}", "both `joined` and `commas`"),
        ("{grid #.P commas}", "not `commas`"),
        ("{row}{column digit}", "{row} touches {column}"),
        ("{rows trimmed commas}, done", "could run on"),
    ];
    for (win, cause) in refusals {
        let ran = batch(format!("case {{m}} {{n}}\nwin {win}\nloss -"), "2 2");
        ran.refuses("line 2: ");
        ran.refuses(cause);
    }
}
