//! What a solver is told is in the problem's own terms.

use super::{judge, with};
use crate::common::{live, seeded};
use proptest::{prelude::*, sample::Index};
use std::collections::BTreeSet;

/// The words of a `{row}` or a `{column}`, and what it writes for a cell on a board of this side.
fn counting(way: usize, side: u16) -> (&'static str, impl Fn(u16) -> u16) {
    let shown = move |at: u16| [at, at - 1, side + 1 - at, side - at][way];
    (["", " from0", " reversed", " reversed from0"][way], shown)
}

/// The lines of a report's picture, without its legend.
fn picture(report: &str) -> Vec<&str> {
    let (_, rest) = report.split_once("picture:\n").unwrap();
    rest.lines().take_while(|line| !line.is_empty()).collect()
}

/// The numbers beside and below each cell that has this mark.
fn marked(picture: &[&str], mark: char) -> BTreeSet<(u16, u16)> {
    let (numbers, rows) = picture.split_last().unwrap();
    let mut cells = BTreeSet::new();
    for line in rows {
        let row = line.rsplit(' ').next().unwrap().parse().unwrap();
        cells.extend(
            line.match_indices(mark).map(|(at, _)| (row, numbers[at..=at].parse().unwrap())),
        );
    }
    cells
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_report_names_the_outputs_cell_and_stars_the_right_ones(
        ways in [0..4_usize, 0..4],
        [is_reversed, is_mirrored, is_swapped] in any::<[bool; 3]>(),
        which in any::<[Index; 2]>(),
    ) {
        let ((row_words, row_of), (column_words, column_of)) = (counting(ways[0], 3), counting(ways[1], 4));
        let shown = |&(row, column): &(u16, u16)| (row_of(row), column_of(column));
        let order = |[a, b]: [String; 2]| if is_swapped { format!("{b}/{a}") } else { format!("{a}/{b}") };
        let grid = [(is_reversed, " reversed"), (is_mirrored, " mirrored")].map(|(is, word)| if is { word } else { "" });
        let win = order([format!("{{row{row_words}}}"), format!("{{column{column_words}}}")]);
        let statement = format!("board 3x4\ncase {{grid #.P{}}}\nwin {win}\nloss L", grid.concat());

        // The solution is wrong on one won position, where it picks a cell that does not win.
        let mut won = Vec::new();
        live::chomp::solve(3, 4, |rows, wins, _| won.extend((!wins.is_empty()).then(|| (rows.to_vec(), wins.to_vec()))));
        let (rows, wins) = which[0].get(&won);
        let cells = (1..=3).flat_map(|row| (1..=4).map(move |column| (row, column)));
        let (row, column) = shown(which[1].get(&Vec::from_iter(cells.filter(|it| !wins.contains(it)))));
        let mut lines: Vec<String> = rows.iter().map(|&n| format!("{:.<4}", "#".repeat(n.into()))).collect();
        lines[0].replace_range(..1, "P");
        lines.iter_mut().filter(|_| is_mirrored).for_each(|line| *line = line.chars().rev().collect());
        is_reversed.then(|| lines.reverse());
        let (input, output) = (lines.join("\n"), order([row, column].map(|it| it.to_string())));
        let script = format!("in=$(cat); [ \"$in\" = '{input}' ] && echo {output} || echo $in | piebase batch --statement s");

        let report = with(statement).write("sol", script).run("piebase check --statement s --all sh sol").exits(1);
        let name = format!("wrong answer: the move at row {row} and column {column} ");
        prop_assert!(report.starts_with(&name), "{}", report);
        let picture = picture(&report);
        prop_assert_eq!(marked(&picture, '*'), wins.iter().map(shown).collect());
        prop_assert_eq!(marked(&picture, 'P'), [shown(&(1, 1))].into());
        let poisoned = picture[if is_reversed { picture.len() - 2 } else { 0 }];
        let corner = if is_mirrored { poisoned.split_whitespace().nth_back(1) } else { poisoned.get(2..3) };
        prop_assert_eq!(corner, Some("P"), "{}", report);
    }
}

#[test]
fn a_lost_case_is_numbered_as_its_own_text_counts() {
    let folder =
        with("case {rows}\nboard 2x2\nwin {row} {column}\nloss {row from0} {column from0}");
    let report = folder.run("piebase check --statement s echo 1 1").exits(1);
    assert!(report.starts_with("wrong answer: the move at row 1 and column 1 is illegal"));
    assert_eq!(marked(&picture(&report), 'X'), [(0, 0)].into());
}

#[test]
fn a_reason_numbers_the_rows_of_a_position_as_the_problem_does() {
    let statement = "board 3x3\ncase {rows}\nwin {rows}\nloss {row from0} {column from0}";
    let reasons =
        [("3 x", "row 1 is `x`"), ("2 2 2", "the move at row 0 and column 2 does not win")];
    for (output, reason) in reasons {
        let ran = judge(statement, "3 3 3", output);
        assert!(ran.stderr.contains(reason), "{ran:?}");
    }
}
