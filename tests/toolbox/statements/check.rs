//! `check`, on solutions written in awk.

use super::*;
use crate::common::{Folder, Ran, numbers};

const NEW_YORK_SOLUTION: &str = r#"NR > 1 {
    if (split(win($2 " " $3 " " $4), move, " ")) print $1, "W", move[2], move[1]; else print $1, "L"
}"#;

const PLAYER_SOLUTION: &str = r#"{
    if (!split(win($3 " " $2 " " $1), move, " ")) move[1] = move[2] = 1
    print 3 - move[1], move[2] - 1
}"#;

const SIDES_SOLUTION: &str =
    r#"$1 { print "Game #" NR ":", (win(full($1, $2)) == "" ? "second" : "first") }"#;

const PICTURES_SOLUTION: &str = r##"
NR == 1 { m = $1; n = $2 }
NR > 1 { position = position (NR > 2 ? " " : "") gsub(/[P#]/, "") }
END {
    if (!split(win(position), move, " ")) { print "I resign"; exit }
    split(bite(position, move[1], move[2]), rows, " ")
    for (i = 1; i <= m; i++)
        for (j = 1; j <= n; j++) printf "%s%s", (j > rows[i] ? "." : i + j > 2 ? "#" : "P"), (j < n ? "" : "\n")
}"##;

/// The last winning move is the one furthest left.
const DIGITS_SOLUTION: &str = r#"{
    n = length($0)
    for (i = 1; i <= substr($0, 1, 1); i++) {
        for (j = 0; j < n && substr($0, j + 1, 1) + 0 >= i;) j++
        position = position (i > 1 ? " " : "") j
    }
    if (!split(win(position), move, " ")) { print "none"; exit }
    for (j = 1; j <= n; j++) {
        height = substr($0, j, 1) + 0
        printf "%d", (j >= move[2] && height >= move[1] ? move[1] - 1 : height)
    }
    print ""
}"#;

const LINES_SOLUTION: &str = r#"{
    if (!split(win($0), move, " ")) { print "-"; next }
    left = bite($0, move[1], move[2])
    gsub(/ 0/, "", left)
    print left
}"#;

const RAGGED_SOLUTION: &str = r#"
/X/ { position = position (position == "" ? "" : " ") length($0) }
/-/ && position != "" { print (win(position) == "" ? "L" : "W"); position = "" }"#;

fn check_in(folder: &Folder, options: &str, solution: &str) -> Ran {
    folder.write("sol", include_str!("solver.awk").to_owned() + solution);
    folder.run(&format!("piebase check --statement s {options} -- awk -f sol"))
}

/// Asserts the verdict, and returns the input that the failure shrinks to.
#[track_caller]
fn caught(statement: &str, options: &str, solution: &str, verdict: &str) -> String {
    let report = check_in(&with(statement), &format!("--json {options}"), solution).exits(1);
    assert!(report.contains(&format!(r#""verdict":"{verdict}""#)), "{report}");
    let (_, input) = report.split_once(r#""input":""#).unwrap();
    input.split('"').next().unwrap().replace(r"\n", "\n")
}

/// A right solution with one change.
fn broken(solution: &str, right: &str, wrong: &str) -> String {
    assert!(solution.contains(right), "{right}");
    solution.replace(right, wrong)
}

#[test]
fn solutions_that_choose_other_moves_than_ours_pass() {
    let solutions = [
        (NEW_YORK, "--board 3x9", NEW_YORK_SOLUTION, "219"),
        (PLAYER, "--all", PLAYER_SOLUTION, "119"),
        (SIDES, "--all", SIDES_SOLUTION, "30"),
        (PICTURES, "--cases 120", PICTURES_SOLUTION, "120"),
        (DIGITS, "--board 3x4 --all --exact", DIGITS_SOLUTION, "65"),
        (LINES, "--board 4x4 --all", LINES_SOLUTION, "69"),
        (RAGGED, "--board 4x4 --all", RAGGED_SOLUTION, "69"),
    ];
    for (statement, options, solution, passed) in solutions {
        let report = check_in(&with(statement), options, solution).ok();
        assert_eq!(report, format!("ok: passed {passed} cases\n"));
    }
}

#[test]
fn batch_passes_in_every_form() {
    for statement in ALL {
        let folder = with(statement);
        let limits = "--statement s --board 3x4";
        folder.run(&format!("piebase check {limits} --cases 25 -- piebase batch {limits}")).ok();
    }
}

#[test]
fn plain_mistakes_are_caught_at_their_smallest() {
    let swapped = broken(NEW_YORK_SOLUTION, "move[2], move[1]", "move[1], move[2]");
    assert_eq!(caught(NEW_YORK, "--board 3x9", &swapped, "wrong-answer"), "1\n1 1 1 0\n");
    let passes = broken(PLAYER_SOLUTION, "move[1] = move[2] = 1", r#"{ print "pass"; exit }"#);
    assert_eq!(caught(PLAYER, "", &passes, "bad-output"), "0 0 1\n");
    let flipped = broken(SIDES_SOLUTION, r#"== """#, r#"== "" || $0 == "4 5""#);
    assert_eq!(caught(SIDES, "", &flipped, "wrong-answer"), "4 5\n0 0\n");
}

#[test]
fn mistakes_in_a_position_of_its_own_size_are_caught() {
    let by_row = DIGITS.replace("prefer column", "prefer row");
    assert_eq!(caught(&by_row, "--board 3x4", DIGITS_SOLUTION, "wrong-answer"), "321\n");
    let report = check_in(&with(by_row), "--board 3x4", DIGITS_SOLUTION).exits(1);
    assert!(report.contains("wins, but is not the one asked for"), "{report}");
    let zeros = broken(LINES_SOLUTION, r#"gsub(/ 0/, "", left)"#, "");
    assert_eq!(caught(LINES, "--board 4x4", &zeros, "bad-output"), "1 1\n");
    let square = broken(RAGGED_SOLUTION, "length($0)", "(position ? position + 0 : length($0))");
    assert_eq!(caught(RAGGED, "--board 4x4", &square, "wrong-answer"), "XX\nX\n---\n---\n");
}

#[test]
fn a_stale_memo_shrinks_to_two_cases_and_the_wrong_one_is_drawn() {
    // The last row is no part of the key.
    let stale = r#"NR > 1 {
        key = $1 " " $2
        if (!(key in seen)) seen[key] = win($0) == "" ? "LOSE" : "WIN"
        print seen[key]
    }"#;
    for seed in 1..=3 {
        let input = caught(CHOCOLATE, &format!("--board 3x8 --seed {seed}"), stale, "wrong-answer");
        assert_eq!(input, "2\n2 1 0\n2 1 1\n");
    }
    let folder = with(CHOCOLATE);
    let report = check_in(&folder, "--board 3x8", stale).exits(1);
    assert!(
        report.starts_with("wrong answer: case 2: ") && report.contains("\npicture of case 2:\n")
    );
    assert!(
        report.contains("It passed 50 cases first. The input below is the smallest"),
        "{report}"
    );
    assert!(check_in(&folder, "--board 3x8 --json", stale).exits(1).contains(r#","case":2}"#));
}

#[test]
fn a_lost_case_shrinks_through_other_losses() {
    let blind = r#"NR > 1 { print (win($0) == "" && (NR == 2 || $1 < 6) ? "LOSE" : "WIN") }"#;
    assert_eq!(caught(CHOCOLATE, "--board 3x14", blind, "wrong-answer"), "2\n1 0 0\n6 3 3\n");
}

#[test]
fn a_failure_that_needs_many_cases_shrinks_to_the_fewest_and_smallest() {
    let overflows = format!("NR > 21 {{ exit 1 }} {SIDES_SOLUTION}");
    assert_eq!(caught(SIDES, "--cases 1", &overflows, "crash"), "1 1\n".repeat(21) + "0 0\n");
}

#[test]
fn a_solution_that_is_slow_only_on_a_full_input_is_caught() {
    let slow = format!(r#"NR == 40 {{ system("sleep 600") }} {SIDES_SOLUTION}"#);
    let input = caught(SIDES, "--cases 2 --time-limit 0.5", &slow, "timeout");
    assert!((40..=41).contains(&input.lines().count()), "{input}");
}

#[test]
fn every_case_is_tried_once_in_inputs_that_mix_large_and_small() {
    let folder = with(CHOCOLATE);
    folder.write("sol", "tee -a log | piebase batch --statement s");
    let ran = folder.run("piebase check --statement s --all --board 3x12 -j1 --exact -- sh sol");
    assert!(ran.stderr.contains("--all makes 55 runs, for the 454 cases"), "{ran:?}");
    assert_eq!(ran.ok(), "ok: passed 454 cases\n");

    let mut inputs: Vec<Vec<Vec<u16>>> = Vec::new();
    for line in folder.read("log").lines().map(numbers) {
        if line.len() == 1 {
            inputs.push(Vec::new())
        } else {
            inputs.last_mut().unwrap().push(line)
        }
    }
    let lengths: Vec<usize> = inputs.iter().map(Vec::len).collect();
    assert_eq!(lengths, [vec![1; 50], vec![100; 4], vec![4]].concat());
    assert_eq!(inputs.concat().into_iter().collect::<std::collections::BTreeSet<_>>().len(), 454);
    let cells: Vec<u16> = inputs[50].iter().map(|rows| rows.iter().sum()).collect();
    let rises = cells.windows(2).filter(|pair| pair[0] < pair[1]).count();
    assert!(
        cells.contains(&36) && cells.iter().any(|&cells| cells < 14) && (30..70).contains(&rises)
    );
    assert!(cells.iter().filter(|&&cells| cells >= 25).count() >= 75, "{cells:?}");
}

#[test]
fn the_repeat_line_gives_any_text_back() {
    let folder = with(ODD_TEXT);
    folder
        .write("sol", "cat > seen; test $(wc -l < seen) -lt 4 && piebase batch --statement s seen");
    let report = folder.run("piebase check --statement s -j1 -- sh sol").exits(1);
    folder.shell(report.lines().last().unwrap()).exits(1);
    let between = r#"*/ \n "déjà" EXPORT_ROWS // export: end"#;
    assert_eq!(folder.read("seen"), format!("-'%s' 2 ??/\n<1>=[0000]\n{between}\n<2>=[0000]\n"));
}
