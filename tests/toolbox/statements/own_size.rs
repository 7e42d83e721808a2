//! `unsized`, `trimmed` and `prefer`, in `batch`, `judge` and `tests`.

use super::{BLOCKS, DIGITS, LINES, RAGGED, batch, judge, with};
use crate::common::numbers;

#[test]
fn a_position_ends_with_its_line_at_a_blank_line_or_at_the_text_after_it() {
    let bracketed = "cases 9\ncase [{rows unsized}] {n}\nbetween ;\nwin {grid #.P}\nloss L";
    let parted = "cases 9\ncase {grid #.P unsized mirrored}\nbetween\nwin {rows}\nloss L";
    let cases = [
        (DIGITS, "321", "221\n"),
        (DIGITS, "3210\r\n", "2210\n"),
        (LINES, "5 4 3\n1\n\n100 100", "5 4\n-\n100 99\n"),
        (LINES, "\u{FEFF}5, +4, 03 \r\n1\r2 2\x1a", "5 4\n-\n2 1\n"),
        (RAGGED, "XX\nXX\n---\nXX\r\nX ---\n---\n", "W\nL\n"),
        (BLOCKS, "7:\n☠ █\n█ █\n8: ░ ░ ░\n9: ☠ █\n█ ░", "█\n☠█\n\n─\n(1 1)\n"),
        (bracketed, "[2 2 0] 3 ; [1] 1", "P#.\n#..\n...\nL\n"),
        (parted, "#P\n##\n\n \n.P\n..", "2 1\nL\n"),
    ];
    for (statement, input, output) in cases {
        assert_eq!(batch(statement, input).ok(), output);
    }
}

#[test]
fn a_bad_position_gets_no_answer() {
    let least = "least 2x2\ncase {grid #.P unsized}\nwin W\nloss L";
    let cases = [
        (LINES, "\n5 x 3", "row 2 is `x`, not a whole number (line 2, case 1)"),
        (LINES, "5 -4", "it cannot be negative"),
        (LINES, "5 4 0", "row 3 is 0, but a `trimmed` position has no zeros"),
        (LINES, "101", "row 1 has 101 cells, over the limit of 100"),
        (LINES, &"1 ".repeat(101), "the position is over the limit of 100 rows (line 1"),
        (LINES, "", "the input ends before row 1"),
        (DIGITS, "1111111111", "over the limit of 9 columns"),
        (DIGITS, "33 21", "the list of columns is too short"),
        (RAGGED, "XX\nX.\n---\n---", "row 2 has a character that is not one of `X`"),
        (RAGGED, "X\nXX\n---\n---", "row 2 has 2 cells, but row 1 has only 1"),
        (RAGGED, "XX\n\nX\n---\n---", "`X` stands where `---` should (line 3"),
        (RAGGED, "XXXXXXX\n---\n---", "over the limit of 6 columns"),
        (BLOCKS, "1:\n☠ █\n█\n█ █ █", "the lines of the grid differ in length"),
        (least, "P#", "under the least of 2 rows"),
    ];
    for (statement, input, cause) in cases {
        batch(statement, input).refuses(cause);
    }
    let largest = [(LINES, "1 ".repeat(100)), (DIGITS, "1".repeat(9)), (least, "P.\n..".into())];
    for (statement, input) in largest {
        batch(statement, input).ok();
    }
}

#[test]
fn an_output_is_judged_by_its_lines_and_by_the_move_that_is_preferred() {
    let cases = [
        (LINES, "3 2 1\n1", "3 2\n-", 0, "ok"),
        (LINES, "3 2 1\n1", "\r\n2 2 1 -", 0, "ok"),
        (LINES, "3 2 1\n1", "2 2\n1\n-", 1, "case 1: no one move leaves"),
        (LINES, "3 2 1\n2 2", "3 2 2 1", 2, "case 1: the position from `3` on is larger"),
        (LINES, "3 2 1", "3 2 0", 2, "extra output after the answer: `0`"),
        (LINES, "3 2 1", "", 2, "the output ends before row 1"),
        ("case {rows}\nboard 1x1\nwin W\nloss left:{rows trimmed} end", "1", "left: end", 0, "ok"),
        (DIGITS, "321", "221", 0, "ok"),
        (DIGITS, "321", "320", 1, "wins, but is not the one asked for: that in the column"),
        (DIGITS, "321", "111", 1, "does not win"),
        (DIGITS, "321", "211", 1, "no one move leaves"),
        (BLOCKS, "1: ☠ █\n█ ░", "()", 0, "ok"),
        (BLOCKS, "1: ☠ █\n█ ░", "(2)", 0, "ok"),
        (BLOCKS, "1: ☠ █\n█ ░", "(2 1)", 1, "no one move leaves"),
        (BLOCKS, "1: ☠ █\n█ █", "█\n☠█", 0, "ok"),
        (BLOCKS, "1: ☠ █\n█ █", "█\n\n☠█", 1, "no one move leaves"),
    ];
    for (statement, input, output, code, reason) in cases {
        let ran = judge(statement, input, output);
        assert!(ran.code == Some(code) && ran.stderr.contains(reason), "{output}: {ran:?}");
    }
}

#[test]
fn a_set_that_is_large_enough_has_each_trimmed_case_once() {
    // 19 positions fit 3 x 3, and 3 of them have one row.
    let forms = [
        ("board 3x3\ncase {rows trimmed}", 19),
        ("board 3x3\nleast 2x1\ncase {rows trimmed}", 16),
        ("board 3x3\ncase {grid 101 trimmed spaced}", 19),
        ("board 4x2\ncase {columns trimmed}", 14),
        ("board 2x2\ncase {n} {rows trimmed}", 7),
    ];
    for (form, count) in forms {
        let folder = with(format!("{form}\nwin W\nloss L"));
        let ran = folder.run("piebase tests . --statement s");
        assert!(ran.stderr.contains(&format!("wrote {count} tests")), "{ran:?}");
        let inputs = (1..=count).map(|number| folder.read(&format!("{number:02}.in")));
        let inputs: std::collections::BTreeSet<_> = inputs.collect();
        assert!(inputs.len() == count && inputs.iter().all(|it| !numbers::<u8>(it).contains(&0)));
        let all = folder.run("piebase check --statement s --all -- piebase batch --statement s");
        assert!(all.stderr.contains(&format!("for the {count} cases")), "{all:?}");
        assert_eq!(all.ok(), format!("ok: passed {count} cases\n"));
    }
}
