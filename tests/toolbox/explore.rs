//! `moves`, `batch` and `chopsticks`.

use crate::common::{Folder, assert_same_lines, call, feed, join, live_batch, run};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

#[test]
fn moves_in_json() {
    let json = |rows: &str| call(&format!("piebase moves --json {rows}")).ok();
    assert_eq!(json("5 4 3"), "{\"position\":[5,4,3],\"outcome\":\"win\",\"moves\":[[3,1]]}\n");
    assert_eq!(json("5,4,3,0,0"), json("5 4 3"));
    assert_eq!(json("1"), "{\"position\":[1],\"outcome\":\"loss\",\"moves\":[]}\n");
    assert!(json("0 --values").contains(r#""outcome":"win","moves":[],"grundy":null,"length":0"#));
    assert!(json("2 2 2 --values").contains(r#""moves":[[3,2]],"grundy":4,"length":6"#));
    assert!(json(&join([10; 8])).contains("[[4,9],[5,6]]"));
}

#[test]
fn a_thin_position_is_solved_though_its_board_could_not_be() {
    let hook = call(&format!("piebase moves --json 60 {}", join([1; 39]))).ok();
    assert!(hook.contains(r#""moves":[[1,41]]"#), "{hook}");
}

#[test]
fn values_are_listed_by_row_and_column_whichever_way_a_position_is_solved() {
    let shown = call("piebase moves --values 2 2 2 1 --threads 3").ok();
    let table = shown.split_once("length\n").unwrap().1.lines();
    let cells: Vec<String> = table.map(|line| join(line.split_whitespace().take(2))).collect();
    assert_eq!(cells, ["1 1", "1 2", "2 1", "2 2", "3 1", "3 2", "4 1"]);
}

#[test]
fn values_name_the_limit_on_cells_before_that_on_memory() {
    for line in ["moves --values 3x40000", "moves --values 32767 1", "values 2x16384 --rectangles"]
    {
        call(&format!("piebase {line} --memory 5M")).refuses("at most 32,767 cells");
    }
    call("piebase moves --values 7x4681").refuses("needs about");
    assert!(call("piebase moves --values 32767x1").ok().contains("Grundy value 32766,"));
}

#[test]
fn rectangles_are_listed_by_rows_and_then_columns() {
    let listed = call("piebase values 3x2 --rectangles").ok();
    let lines = "rows,columns,grundy,length 1,1,0,1 1,2,1,2 2,1,1,2 2,2,2,4 3,1,2,2 3,2,4,6";
    assert!(listed.lines().eq(lines.split(' ')), "{listed}");
}

#[test]
fn the_committed_rectangles_start_as_a_new_run_does() {
    const WIDTH: usize = 250;
    let committed: Vec<&str> = include_str!("../../data/rectangles-3x3000.csv").lines().collect();
    let starts = committed[1..].chunks(3000).flat_map(|one_height| &one_height[..WIDTH]);
    let expected: String =
        committed[..1].iter().chain(starts).flat_map(|line| [line, "\n"]).collect();
    let folder = Folder::new();
    let mut command = folder.command(&format!("piebase values 3x{WIDTH} --rectangles"));
    assert_same_lines(&run(&mut command, "").ok(), &expected);
    assert_same_lines(&run(command.env("PIEBASE_PORTABLE", "1"), "").ok(), &expected);
}

#[test]
fn a_long_board_is_drawn_to_fit_a_screen() {
    for rows in [join([100; 3]), join([3; 100]), "100 57 12".into()] {
        let shown = call(&format!("piebase moves {rows}")).ok();
        assert!(
            shown.lines().count() < 30 && shown.lines().all(|line| line.len() <= 80),
            "{shown}"
        );
        let (grid, _) = shown.split_once("\n\n").unwrap();
        let listed = shown.split_once("(row column):\n").unwrap().1.lines().count();
        assert_eq!((grid.matches('X').count(), grid.matches('*').count()), (1, listed), "{shown}");
    }
}

#[test]
fn the_readme_picture_is_what_svg_saves() {
    let folder = Folder::new();
    folder.run("piebase moves 5 4 3 --svg p").ok();
    assert_eq!(folder.read("p"), include_str!("../../docs/position.svg"));
}

#[test]
fn batch_answers_every_embedded_position() {
    let (input, output) = live_batch(9, 9);
    assert_same_lines(&Folder::new().write("f", input).run("piebase batch f").ok(), &output);
}

#[test]
fn batch_goes_on_after_bad_lines() {
    let text = "5 4 3\r\n\r\n1 2\r\nx 1\r\n10\r\n1 é\r\n-1\r\n99999999999999999999999 1\r\n2,2";
    let utf16: Vec<u8> =
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.into(), text.replace('\r', "").into(), text.replace('\n', "").into(), utf16]
    {
        let ran = feed("piebase batch", input);
        let causes = [
            "3: row 2 has 2",
            "4: row 1 is not",
            "5: the position does not fit",
            "6: row 2 is not",
            "7: row 1 cannot",
            "8: row 1 is too long",
        ];
        assert_eq!(ran.stderr.lines().count(), causes.len(), "{ran:?}");
        assert!(
            ran.stderr
                .lines()
                .zip(causes)
                .all(|(line, cause)| line.starts_with(&format!("piebase: line {cause}"))),
            "{ran:?}"
        );
        assert_eq!(ran.exits(2), format!("1 3 1\n{}1 2 2\n", "error\n".repeat(6)));
    }
}

#[test]
fn a_batch_line_may_hold_64_kib_and_its_line_end() {
    let line = |bytes: usize| " ".repeat(bytes - 1) + "2";
    for end in ["\n", "\r\n", "\r"] {
        let input = [
            line(65_536),
            line(65_536),
            line(65_539),
            line(1),
            line(200_000),
            line(1),
            line(65_539),
        ]
        .join(end);
        let ran = feed("piebase batch", input);
        assert!(
            ran.stderr.starts_with("piebase: line 3: the line is over 64 KiB"),
            "{end:?} {ran:?}"
        );
        assert_eq!(ran.exits(2), "1 1 2\n1 1 2\nerror\n1 1 2\nerror\n1 1 2\nerror\n", "{end:?}");
    }
}

#[test]
fn batch_answers_each_line_before_the_next_comes() {
    let folder = Folder::new();
    let mut command = folder.command("piebase batch");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in
        [(&b"5 4 3\n"[..], "1 3 1"), (b"x\n", "error"), (b"\xC2\n", "error"), (b"1\r", "0")]
    {
        child.stdin.as_mut().unwrap().write_all(line).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn chopsticks_in_json() {
    let outcomes = [
        ("1 1 1 1", r#""draw","plies":null"#),
        ("1 2 0 4", r#""win","plies":1"#),
        ("0 0 1 1", r#""loss","plies":0"#),
        ("1 1 0 0", r#""win","plies":0"#),
    ];
    for (hands, outcome) in outcomes {
        let json = call(&format!("piebase chopsticks {hands} --json")).ok();
        assert!(
            json.starts_with(&format!(
                r#"{{"hands":[{}],"outcome":{outcome},"#,
                hands.replace(' ', ",")
            )),
            "{json}"
        );
    }
}
