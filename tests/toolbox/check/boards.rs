//! `check --board`

use super::{assert_caught, check};
use crate::common::call;

/// A solution for a board, through `batch`. It first runs `step`, which has `$m` and `$rows`.
fn solution(board: &str, step: &str) -> String {
    format!("read m n; read rows; {step}\necho $rows | piebase batch --board {board}")
}

#[test]
fn a_right_solution_passes() {
    for board in ["1x1", "2x3", "10x10", "3x60", "60x3"] {
        check(&format!("--board {board} --cases 30"), &solution(board, "")).ok();
    }
    call("piebase check --board 5x5 --exact -- pie").ok();
    call("piebase check --board 9x4 --exact -- pie").ok();
}

#[test]
fn a_solution_that_breaks_at_a_row_of_ten_is_caught() {
    let cuts_rows = "read m n; read rows; test $m -gt 9 && m=9
        echo $m 9 $(echo $rows | sed 's/1[0-9]/9/g' | cut -d ' ' -f 1-9) | pie";
    assert_caught("--board 9x12", cuts_rows, "wrong-answer", r"2 10\n10 8");
    let script = solution("12x12", "case $rows in 1[0-9]*) echo 0; exit;; esac");
    assert_caught("--board 12x12", &script, "wrong-answer", r"1 10\n10");
}

#[test]
fn a_failure_on_a_long_or_a_tall_board_shrinks_to_its_threshold() {
    let long = solution("2x3000", "test ${rows%% *} -ge 1234 && exit 1");
    assert_caught("--board 2x3000 --cases 4", &long, "crash", r"1 1234\n1234");
    let tall = solution("3000x2", "test $m -ge 1234 && exit 1");
    assert_caught(
        "--board 3000x2 --cases 4",
        &tall,
        "crash",
        &format!(r"1234 1\n0{}", " 0".repeat(1233)),
    );
}

#[test]
fn an_input_may_be_larger_than_a_pipe() {
    let script =
        "tail -n 1 | tr -cd 1 | wc -c | { read cells; test $cells -gt 1 && echo 1 2 1 || echo 0; }";
    check("--board 65535x1 --cases 12", script).ok();
    assert!(check("--board 65535x1 --cases 1", "echo 0").exits(1).contains("never read"));
}

#[test]
fn all_says_how_many_runs_it_makes() {
    let ran = call("piebase check --all --board 4x3 -- pie");
    assert!(ran.stderr.contains("--all makes 117 runs"), "{ran:?}");
    assert_eq!(ran.ok(), "ok: passed 117 cases\n");
    let ran = call("piebase check --all --board 14x14 -- false");
    assert!(ran.code == Some(1) && ran.stderr.contains("155,117,490 runs"), "{ran:?}");
    call("piebase check --all --board 25x25 -- pie").refuses("495,918,532,948,052 runs");
    call("piebase check --game are --board 3x3 -- are").refuses("--board is for --game pie only");
}
