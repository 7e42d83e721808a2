//! `batch` and `judge`.

use super::{CHOCOLATE, CLK, DRAWINGS, LINES, LIST, NEW_YORK, PICTURES, PLAYER, SIDES};
use super::{batch, judge, with};
use crate::common::{assert_same_lines, join, live};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

#[test]
fn each_form_is_written_as_its_statement_says() {
    let cases = [
        (NEW_YORK, "3\n7 3 3 3\n0 100 99 0\n9 1 1 1", "7 W 2 2\n0 L\n9 W 1 2\n"),
        (NEW_YORK, "0", ""),
        (CLK, "2\n2 1 0 0 0 0 0 0 0 0\n2,2,0,0,0,0,0,0,0,0", "L\nW\n"),
        (CHOCOLATE, "+2 1 1 1 02 2 1", "WIN\nLOSE\n"),
        (PICTURES, "2 4\nP##.\n###.", "P##.\n##..\n"),
        (PICTURES, "1 1 P", "I resign\n"),
        (PLAYER, "0 2 2", "1 1\n"),
        (PLAYER, "0 1 2", "1 0\n"),
        (SIDES, "2 5\n1 1\n0 0", "Game #1: first\nGame #2: second\n"),
        (DRAWINGS, "3x2\n░ █ █\n░ █ ☠", "1-1 leaves 2 1 0\n"),
        (DRAWINGS, "2x2 ░ █ █ ☠ 2x2 ░ ░ ░ ░", "\n11\n00\nnothing\n"),
        (LIST, "3 3 2 1 3 END", "\n1 2 2\n1 1 3\n0 2 3\n"),
    ];
    for (statement, input, output) in cases {
        assert_eq!(batch(statement, input).ok(), output);
    }
}

#[test]
fn every_position_gets_the_move_that_a_perfect_player_chooses() {
    let statement =
        "board 11x4\ncases 9999\ncase {rows}\nwin W {row} {column}\nloss L {row} {column}";
    let (mut input, mut expected) = (String::new(), String::new());
    live::chomp::solve(11, 4, |rows, wins, _| {
        let Some(top) = rows.iter().rposition(|&cells| cells > 0) else { return };
        input += &(join(rows) + "\n");
        expected += &match wins.first() {
            Some((row, column)) => format!("W {row} {column}\n"),
            None => format!("L {} {}\n", top + 1, rows[top]),
        };
    });
    let folder = with(statement);
    assert_same_lines(&folder.feed("piebase batch --statement s", &input).ok(), &expected);
    folder.write("in", input).write("out", expected).run("piebase judge --statement s in out").ok();
}

#[test]
fn a_bad_case_stops_the_run_and_is_named_with_its_line() {
    let cases = [
        (
            CHOCOLATE,
            "2\r\n1 1 1\r\n\r\n2 3 1\r\n",
            "row 2 has 3 cells, but row 1 has only 2 (line 4, case 2)",
        ),
        (
            CHOCOLATE,
            "2\n1 1 1\n26 1 1",
            "row 1 has 26 cells, over the limit of 25 (line 3, case 2)",
        ),
        (CHOCOLATE, "2\n1 1 1\n0 0 0", "the empty board is no case (line 3, case 2)"),
        (CHOCOLATE, "2\n1 1 1\n2 x 1", "row 2 is `x`, not a whole number (line 3, case 2)"),
        (CHOCOLATE, "2\n1 1 1\n2 -1 1", "`-1`, but it cannot be negative"),
        (CHOCOLATE, "2\n1 1 1\n99999999999999999999", "which is too large"),
        (CHOCOLATE, "2\n1 1 1\n2 2\n\n", "the input ends before row 3 (line 3, case 2)"),
        (CHOCOLATE, "2\n1 1 1\x1a\n2 2 1", "not a whole number (line 3, case 2)"),
        (CHOCOLATE, "1\n1 1 1\n2 2 1", "goes on with `2` (line 3, after case 1)"),
        (LIST, "1 1 1 ENDS", "`ENDS` stands where `END` should (line 1, after case 1)"),
        (SIDES, "2 2\n0 3", "M is 0; it must be 1 to 5 (line 2, case 2)"),
        (SIDES, "2 2\n5 7", "N is 7, over the limit of 6 (line 2, case 2)"),
        (SIDES, "2 2\n", "the input ends before M (line 1, case 2)"),
        (DRAWINGS, "2x2 █ █ █ ☠\n1x2", "N is 1; it must be 2 to 3 (line 2, case 2)"),
        (DRAWINGS, "2x2 █ █ █ ☠\n2*2", "`*2` stands where `x` should (line 2, case 2)"),
    ];
    for (statement, input, cause) in cases {
        let ran = with(statement).write("in", input).run("piebase batch --statement s in");
        assert!(ran.stderr.starts_with("piebase: in: ") && ran.stderr.contains(cause), "{ran:?}");
        assert_eq!((ran.stderr.lines().count(), ran.exits(2).lines().count()), (1, 1));
    }
    let long = "0".repeat(600_000) + "1 1 1 1";
    let cases = [
        (CHOCOLATE, "101", "too many cases: the statement allows 100 cases; `cases` sets that"),
        (CHOCOLATE, &long, "not a whole number"),
        (PICTURES, "2 3\nP#.\n#.#", "row 2 has a hole, or the poison out of its place (line 3"),
        (PICTURES, "2 3\n##.\n#..", "row 1 has a hole, or the poison"),
        (PICTURES, "2 3\nP#.\n#.", "row 2 is too short"),
        (PICTURES, "2 3\nP#..\n#..", "row 1 is too long"),
        (PICTURES, "2 3\nP#.\n#o.", "not one of `#.P`: `#o.`"),
        (PLAYER, "2 1 3", "row 3 has 2 cells, but row 2 has only 1"),
        (LIST, "1 3 2 END", "row 1 has 3 cells but N is 2"),
        (DRAWINGS, "", "the input ends before N (line 1, case 1)"),
    ];
    for (statement, input, cause) in cases {
        batch(statement, input).refuses(cause);
    }
    let batch = |cases: usize| batch(SIDES, "1 2\n".repeat(cases) + "0 0");
    assert_eq!(batch(40).ok().lines().count(), 40);
    assert!(
        batch(41)
            .stderr
            .contains("allows 40 cases; `cases` sets that, and is 1 if absent (line 41, case 41)")
    );
}

#[test]
fn what_may_be_one_number_in_digit_groups_is_refused() {
    let own_size = "board 2x2000\ncase {rows unsized}\nwin W\nloss L";
    let sized = own_size.replace(" unsized", "");
    for statement in [own_size, &sized] {
        for input in ["1,000", "1 000", "1\u{202F}000", "12,005"] {
            batch(statement, input).refuses("may be a part of the number before it");
        }
        for input in ["1,0", "1,00", "1, 000", "1\t000", "1;000", "01,000", "100,099"] {
            assert_eq!(batch(statement, input).ok(), "L\n", "{input}");
        }
    }
    assert_eq!(
        batch("board 3x3\ncase {m} {rows joined reversed}\nwin W\nloss L", "3 012").ok(),
        "L\n"
    );
}

#[test]
fn a_statement_that_lacks_cases_is_told_so() {
    let forms = [
        ("last 0 0", "2 2\n1 1\n0 0", true),
        ("first {cases}", "2\n2 2\n1 1", true),
        ("between -", "2 2\n-\n1 1", true),
        ("", "2 2\n1 1", true),
        ("", "2 2\n1", false),
    ];
    for (key, input, is_told) in forms {
        let folder = with(format!("{key}\ncase {{m}} {{n}}\nwin W\nloss L"));
        let ran = folder.feed("piebase batch --statement s", input);
        assert_eq!(
            ran.stderr.contains("`cases` sets that, and is 1 if absent"),
            is_told,
            "{ran:?}"
        );
        ran.exits(2);
    }
}

#[test]
fn each_case_is_answered_before_the_next_is_awaited() {
    let dialogues = [
        (SIDES, [("1 1", "Game #1: second"), ("3 4", "Game #2: first")], "0 0\n"),
        (LINES, [("5 4 3", "5 4"), ("1 \r", "-")], ""),
    ];
    for (statement, cases, ending) in dialogues {
        let folder = with(statement);
        let mut command = folder.command("piebase batch --statement s");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut answers = BufReader::new(output).lines();
        for (case, answer) in cases {
            writeln!(input, "{case}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        write!(input, "{ending}").unwrap();
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn every_right_answer_is_accepted_and_a_wrong_one_is_explained() {
    // The second case's winning moves are 1 3, 2 2 and 3 1.
    let two = "2\n5 2 1 0\n6 3 2 1";
    let picture = "3 3\nP##\n##.\n#..";
    let cases = [
        (NEW_YORK, two, "5 L 6 W 3 1", 0, "ok"),
        (NEW_YORK, two, "5\nL\r\n6\tW 1 3", 0, "ok"),
        (NEW_YORK, two, "5 L 6 W 2 1", 1, "case 2: the move at row 1 and column 2 does not win"),
        (NEW_YORK, two, "5 L 6 W 4 1", 1, "case 2: the move at row 1 and column 4 is illegal"),
        (NEW_YORK, two, "5 L 6 W 1 0", 1, "case 2: the move at row 0 and column 1 is illegal"),
        (
            NEW_YORK,
            two,
            "5 L 6 L",
            1,
            "case 2: the position is a win, but the output is that of a loss",
        ),
        (
            NEW_YORK,
            two,
            "5 W 1 2",
            1,
            "case 1: the position is a loss, but the output is that of a win",
        ),
        (NEW_YORK, two, "1 L 2 W 3 1", 1, "case 1: the case's number should be 5, not 1"),
        (NEW_YORK, two, "5 L 6 w 3 1", 2, "case 2: `w` stands where `W` should"),
        (NEW_YORK, two, "5 W 1 x", 2, "case 1: the row is `x`"),
        (NEW_YORK, two, "5 L 6 W 03 1", 2, "case 2: the column is `03`, with a needless"),
        (NEW_YORK, two, "5 L", 2, "case 2: the output ends before the case's number"),
        (NEW_YORK, two, "5 L 6 W 3 1 7", 2, "extra output after the answer: `7`"),
        (
            SIDES,
            "1 1 0 0",
            "Game # 1: second",
            2,
            "case 1: the case's number should follow `#` with no blank",
        ),
        (SIDES, "1 1 0 0", "Game #1:second", 2, "`:second` stands where `:` should"),
        (PLAYER, "0 1 2", "2 0", 0, "ok"),
        (PLAYER, "0 1 2", "2 1", 0, "ok"),
        (PLAYER, "0 1 2", "0 0", 1, "the move at row 0 and column 0 is illegal"),
        (PLAYER, "0 2 2", "2 0", 1, "the move at row 2 and column 0 eats the poison"),
        (PICTURES, picture, "P## #.. #..", 0, "ok"),
        (PICTURES, picture, "P## ##. ...", 0, "ok"),
        (PICTURES, picture, "P.. #.. #..", 1, "the move at row 1 and column 2 does not win"),
        (PICTURES, picture, "P## ##. #..", 1, "no one move leaves that position"),
        (PICTURES, picture, "P#. ##. ...", 1, "no one move leaves"),
        (PICTURES, picture, "P## ### ...", 1, "no one move leaves"),
        (PICTURES, picture, "### ##. ...", 1, "no one move leaves"),
        (PICTURES, picture, "P## ##.", 2, "the output ends before row 3"),
        (PICTURES, picture, "I resign", 1, "that of a loss"),
        (DRAWINGS, "2x2 ░ █ █ ☠", "00 00", 0, "ok"),
        (DRAWINGS, "2x2 █ █ █ ☠", "0-1 leaves 2 0", 1, "the move does not leave that position"),
        (DRAWINGS, "2x2 █ █ █ ☠", "nothing", 1, "that of the empty board"),
        (LIST, "3 3 2 1 3 END", "0 2 3 1 2 2 1 1 3", 0, "ok"),
        (
            LIST,
            "3 3 2 1 3 END",
            "0 2 3 1 2 2",
            1,
            "the winning move at row 2 and column 2 is missing",
        ),
        (LIST, "3 3 2 1 3 END", "0 2 3 0 2 3", 1, "is repeated"),
        (LIST, "1 1 1 END", "", 1, "that of a win"),
        ("case {m} {n}\nwin {count}\nloss L", "8 8", "2", 1, "the count should be 1, not 2"),
        (
            "case {m} {n}\nwin {row} {column} {row}\nloss L",
            "2 2",
            "2 2 1",
            1,
            "two different rows for one move",
        ),
    ];
    for (statement, input, output, code, reason) in cases {
        let ran = judge(statement, input, output);
        assert!(ran.code == Some(code) && ran.stderr.contains(reason), "{output}: {ran:?}");
    }
}

#[test]
fn the_wrong_outcome_is_blamed_where_its_words_fit_the_right_ones_text() {
    let longer = "case {m} {n}\ncases 9\nwin First\nloss First loses";
    let two_lines = "case {m} {n}\ncases 9\nwin First\nloss First\nloss loses";
    let shorter = "case {m} {n}\ncases 9\nwin {row} {column}\nloss -1";
    let ones = "case {m} {n}\ncases 9\nwin 1\nloss 1 1";
    let zeros = "case {m} {n}\ncases 9\nwin {row} {column}\nloss 0 0";
    let (won, lost) = ("the position is a win, but", "the position is a loss, but");
    let cases = [
        (longer, "2 2", "First loses", 1, won),
        (longer, "1 1 2 2 3 3", "First loses\nFirst loses\nFirst", 2, won),
        (longer, "2 2 3 3", "First loses First", 1, won),
        (longer, "1 1 2 2", "First\nFirst", 1, lost),
        (two_lines, "2 2 3 3", "First\nloses\nFirst", 1, won),
        (shorter, "2 2 1 2", "-1\n1 2", 1, won),
        (shorter, "2 2 1 2 1 1", "-1 1 2 -1", 1, won),
        (shorter, "2 2 1 1", "-1\n-1", 1, won),
        (shorter, "1 1 2 2", "-1\n-1 1", 2, "the move -1 1 is illegal"),
        (ones, "2 2 2 2 2 2", "1 1\n1\n1", 1, won),
        (zeros, "2 2", "0 0", 1, won),
    ];
    for (statement, input, output, case, reason) in cases {
        let ran = judge(statement, input, output);
        assert!(ran.stderr.starts_with(&format!("wrong answer case {case}: {reason}")), "{ran:?}");
    }
    judge(longer, "1 1 2 2 1 1", "First\nloses First First loses").ok();
    judge(ones, "2 2 2 2 1 1", "1 1 1\n1").ok();
    // A right answer is not blamed for what is unreadable after it.
    assert!(judge(two_lines, "1 1 2 2", "First\nloses\n?").stderr.contains("case 2: `?`"));
}

#[test]
fn a_file_may_be_twice_as_long_as_any_that_we_write_or_else_1_mib() {
    // Each of its cases has 4 bytes, and each answer 2.
    let large = "cases 1000000\ncase {m} {n}\nwin W\nloss L";
    for (statement, [input_limit, output_limit]) in
        [(large, [8_000_000, 4_000_000]), (&large[14..], [1 << 20; 2])]
    {
        let folder = with(statement);
        let judge = |input: usize, output: usize| {
            folder.write("in", "2 2".to_owned() + &" ".repeat(input - 3));
            folder.write("out", "W".to_owned() + &" ".repeat(output - 1));
            folder.run("piebase judge --statement s in out").code
        };
        assert_eq!(judge(input_limit, output_limit), Some(0));
        assert_eq!(judge(input_limit, output_limit + 1), Some(2));
        assert_eq!(judge(input_limit + 1, output_limit), Some(3));
    }
}

#[test]
fn judge_solves_only_what_its_cases_need() {
    let folder = with("board 28x28\ncases 3\ncase {m} {n}\nwin {row} {column}\nloss L");
    folder.write("in", "2 28\n28 2\n3 3").write("out", "2 28\n28 2\n2 2");
    folder.run("piebase judge --statement s in out --memory 20M").ok();
}
