//! `values`, `--csv` and `batch --json`: whole tables for other programs to load.

use crate::common::{Folder, assert_same_lines, call, feed, join, live, live_batch};
use std::collections::HashMap;

const BOARDS: [(u16, u16); 4] = [(1, 1), (4, 11), (11, 4), (105, 2)];

fn header(rows: u16) -> String {
    join((1..=rows).map(|row| format!("row{row}"))).replace(' ', ",")
}

#[test]
fn values_lists_every_position_with_what_the_definitions_give() {
    for (m, n) in BOARDS {
        let mut expected = header(m) + ",grundy,length\n";
        let mut known: HashMap<Vec<u16>, (Option<u16>, u16)> = HashMap::new();
        live::chomp::solve(m, n, |rows, _, _| {
            let mut after = Vec::new();
            live::chomp::moves(rows, |_, left| after.push(known[left]));
            let lengths = || after.iter().map(|&(_, length)| length);
            let best = lengths().filter(|length| length % 2 == 1).min().or(lengths().max());
            let grundy = (0..).find(|&least| after.iter().all(|&(found, _)| found != Some(least)));
            known.insert(rows.to_vec(), best.map_or((None, 0), |best| (grundy, best + 1)));
            if let (Some(grundy), length) = known[rows] {
                expected += &format!("{} {grundy} {length}\n", join(rows)).replace(' ', ",");
            }
        });
        assert_same_lines(&call(&format!("piebase values {m}x{n}")).ok(), &expected);
    }
}

#[test]
fn values_within_a_position_are_the_part_of_its_boards_that_fits() {
    for bounds in [&[30, 30, 5][..], &[3, 2, 2, 1, 1], &[4, 4], &[1]] {
        let board = call(&format!("piebase values {}x{}", bounds.len(), bounds[0])).ok();
        let fits = |line: &&str| {
            line.split(',').zip(bounds).all(|(cell, &most)| cell.parse().unwrap_or(0) <= most)
        };
        let expected = String::from_iter(board.split_inclusive('\n').filter(fits));
        assert_same_lines(&call(&format!("piebase values {}", join(bounds))).ok(), &expected);
    }
    call("piebase values 4 5").refuses("rows cannot grow");
}

#[test]
fn csv_has_a_header_and_lines_of_one_length() {
    for (m, n) in BOARDS {
        let mut expected = header(m) + "\n";
        live::chomp::solve(m, n, |rows, _, is_losing| {
            expected.extend(is_losing.then(|| join(rows).replace(' ', ",") + "\n"));
        });
        assert_same_lines(&call(&format!("piebase losing {m}x{n} --csv")).ok(), &expected);
    }
    assert_eq!(
        call("piebase openings 2x2 --csv").ok(),
        "rows,columns,row,column\n1,2,1,2\n2,1,2,1\n2,2,2,2\n"
    );
    assert!(call("piebase openings 8x10 --csv").ok().ends_with("\n8,10,4,9\n8,10,5,6\n"));
}

#[test]
fn batch_prints_the_json_of_moves() {
    let positions = ["0", "1", "3 2 1 0", "2 2 2 2 2"];
    let moves = |options: &str| {
        positions.map(|rows| call(&format!("piebase moves --json {options} {rows}")).ok())
    };
    let batch = |options: &str| {
        feed(&format!("piebase batch --json --board 3x5 {options}"), positions.join("\n")).ok()
    };
    assert_eq!(batch(""), moves("").concat());
    let without_after = |line: String| line.split(r#","after""#).next().unwrap().to_owned() + "}\n";
    assert_eq!(batch("--values"), moves("--values").map(without_after).concat());
    assert_eq!(
        feed("piebase batch --json", "1 \"\\\n").exits(2),
        r#"{"error":"line 1: row 2 is not a whole number: `\"\\`"}"#.to_owned() + "\n"
    );
    call("piebase batch --values").refuses("--values needs --json");
}

#[test]
#[ignore = "needs Python with pandas"]
fn pandas_loads_each_with_no_options() {
    let script = r#"
import pandas
values, losing, openings = (pandas.read_csv(name) for name in ["values", "losing", "openings"])
answers = pandas.read_json("answers", lines=True)
assert all((table.dtypes == "int64").all() for table in [values, losing, openings])
assert values[values.grundy == 0].iloc[:, :4].values.tolist() == losing.values.tolist()
assert answers.grundy[1:330].tolist() == values.grundy.tolist()
print(values.shape, openings.shape, answers.shape, answers.error.count())
"#;
    let folder = Folder::new();
    folder.write("load.py", script).write("positions", live_batch(4, 7).0 + "1 2\n");
    let printed = folder.shell(
        "piebase values 4x7 > values; piebase losing 4x7 --csv > losing
         piebase openings 4x7 --csv > openings; piebase batch --json --values positions > answers
         ${PIEBASE_PANDAS:-python3} load.py",
    );
    assert_eq!(printed.ok(), "(329, 6) (27, 4) (331, 6) 1\n");
}
