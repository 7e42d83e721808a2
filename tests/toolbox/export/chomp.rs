//! The exported Chomp queries, on boards of every shape.

use super::{LANGUAGES, STRICT, builds};
use crate::common::live::{self, chomp::Cell};
use crate::common::{Folder, assert_same_lines, call, join, move_line, numbers};
use piebase::chomp::Move;

const DRIVERS: [&str; 3] =
    [include_str!("driver.c"), include_str!("driver.rs"), include_str!("driver.py")];

/// Positions as the drivers read them, and what they must print.
#[derive(Default)]
struct Exam {
    input: String,
    /// From a submission.
    moves: String,
    /// From a library: those, whether it is losing, and the chosen move.
    answers: String,
}

impl Exam {
    fn add(&mut self, rows: &[u16], wins: &[Cell]) {
        let top = (1..=u16::MAX).zip(rows.iter().copied()).rfind(|&(_, cells)| cells > 0);
        let is_losing = u8::from(wins.is_empty() && top.is_some());
        let choice = wins.first().copied().or(top).map_or("none".into(), |(i, j)| join([i, j]));
        self.input += &format!("{} {}\n", rows.len(), join(rows));
        self.moves += &format!("{}\n", move_line(wins));
        self.answers += &format!("{}, {is_losing}, {choice}\n", move_line(wins));
    }

    /// Gives it to each form in each language, as the first `compilers` of that language build it.
    fn hold(mut self, folder: &Folder, m: u16, n: u16, compilers: usize) {
        let past = [
            format!("1 {}", u32::from(n) + 1),
            format!("{}{}", u32::from(m) + 1, " 1".repeat(usize::from(m) + 1)),
        ];
        let invalid = format!("2 0 1\n1 65536\n1 -1\n1 2147483647\n{}\n", past.join("\n"));
        let (valid, moves) = (self.input.clone(), self.moves.clone());
        self.add(&[], &[]);
        self.add(&[[1].as_slice(), &[0; 300]].concat(), &[]);
        let answers = self.answers + &"invalid\n".repeat(invalid.lines().count());

        folder.write("valid", valid).write("input", self.input + &invalid);
        folder.run(&format!("piebase generate {m}x{n} -o table")).ok();
        let form = "cases 2\ncase {m} {rows}\nwin {count}\neach {row} {column}\nloss 0\nempty 0";
        folder.write("statement", format!("board {m}x{n}\n{form}"));
        for ((language, ending), driver) in LANGUAGES.into_iter().zip(DRIVERS) {
            let name = if ending == "c" { "h" } else { ending };
            let export = format!("piebase export --lang {language} --table table");
            let ask = |build: &str, command: &str| {
                folder.shell(&format!("({build}) >&2 && {command}")).ok()
            };
            let builds = builds(ending, "driver");
            folder
                .write(&format!("driver.{ending}"), driver)
                .run(&format!("{export} --lib -o chomp.{name}"))
                .ok();
            for (build, command) in builds.iter().take(compilers) {
                assert_same_lines(&ask(build, &format!("{command} < input")), &answers);
            }
            folder.run(&format!("{export} --statement statement -o driver.{ending}")).ok();
            let (build, command) = &builds[0];
            let found = ask(build, &format!("{command} < valid"));
            assert!(found.split_whitespace().eq(moves.split_whitespace()), "{language}, {m} x {n}");
        }
    }
}

fn hold_all_positions(boards: [(u16, u16); 4]) {
    let folder = Folder::new();
    for (m, n) in boards {
        let mut exam = Exam::default();
        live::chomp::solve(m, n, |rows, wins, _| exam.add(rows, wins));
        exam.hold(&folder, m, n, usize::MAX);
    }
}

#[test]
#[ignore = "needs GCC, clang, Python 3.6, ruff and mypy"]
fn each_form_matches_on_all_positions_of_square_boards() {
    hold_all_positions([(1, 1), (2, 2), (6, 6), (9, 9)]);
}

#[test]
#[ignore = "needs GCC, clang, Python 3.6, ruff and mypy"]
fn each_form_matches_on_all_positions_of_wide_boards() {
    hold_all_positions([(1, 255), (4, 7), (3, 40), (2, 130)]);
}

#[test]
#[ignore = "needs GCC, clang, Python 3.6, ruff and mypy"]
fn each_form_matches_on_all_positions_of_tall_boards() {
    hold_all_positions([(256, 1), (7, 4), (20, 3), (11, 8)]);
}

#[test]
#[ignore = "needs a C compiler, Python 3.6, ruff and mypy"]
fn each_form_matches_on_games_of_the_largest_boards() {
    let folder = Folder::new();
    for (m, n) in [(2, u16::MAX), (3, 1454), (14, 14)] {
        // The full board, with ever more bitten from a diagonal of its cells.
        let (mut rows, mut game) = (vec![n; m.into()], String::new());
        for step in 1..=4 {
            game += &(join(&rows) + "\n");
            let (row, column) = (usize::from(m) * (5 - step) / 5, usize::from(n) * step / 4);
            rows[row..].iter_mut().for_each(|cells| *cells = (*cells).min(column as u16));
        }
        let (mut wide, mut tall) = (Exam::default(), Exam::default());
        let mut add = |rows: &[u16], wins: &[Cell]| {
            let height = |column| rows.iter().filter(|&&cells| cells > column).count() as u16;
            let turned: Vec<_> = wins.iter().rev().map(|&(row, column)| (column, row)).collect();
            wide.add(rows, wins);
            tall.add(&(0..n).map(height).collect::<Vec<_>>(), &turned);
        };
        let answers = folder.feed(&format!("piebase batch --board {m}x{n}"), &game).ok();
        for (rows, line) in game.lines().zip(answers.lines()) {
            let mut rows: Vec<u16> = numbers(rows);
            let wins: Vec<_> =
                numbers(line)[1..].chunks(2).map(|cell| (cell[0], cell[1])).collect();
            add(&rows, &wins);
            if let Some(&(row, column)) = wins.first() {
                assert!(Move { row, column }.bite(&mut rows));
                add(&rows, &[]);
            }
        }
        tall.hold(&folder, n, m, 1);
        if m == 2 {
            wide.hold(&folder, m, n, 1);
        }
    }
}

/// Each has many losing positions for its size.
#[test]
#[ignore = "solves large boards"]
fn the_limit_on_size_admits_thick_boards_that_come_near_it() {
    for board in ["55x6", "7x38", "11x19"] {
        call(&format!("piebase export --lang c --lib --board {board}")).ok();
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_second_header_must_be_of_the_same_board() {
    let header = |board| call(&format!("piebase export --lang c --lib --board {board}")).ok();
    let after_4_x_7 = |board| {
        let source = header("4x7") + &header(board);
        Folder::new().write("both.c", source).shell("cc -fsyntax-only both.c")
    };
    after_4_x_7("4x7").ok();
    for ran in ["4x8", "5x7", "7x4"].map(after_4_x_7) {
        assert!(ran.code != Some(0) && ran.stderr.contains("another board's"), "{ran:?}");
    }
}

#[test]
#[ignore = "needs a C compiler and nm"]
fn the_libraries_need_no_runtime() {
    let folder = Folder::new();
    let user = r#"
        #include "chomp.h"
        #include "chomp.h"
        #include "chopsticks.h"
        #include "chopsticks.h"
        piebase_rank rank = PIEBASE_ROWS * PIEBASE_COLUMNS;
        int g(int *r, int n, piebase_move *m) { return piebase_choose_move(r, n, m); }
        int h(int *r, int n) { return piebase_is_losing(r, n) + piebase_chopsticks_reply(r); }
        int e(int *r, int after[][4]) { return piebase_chopsticks_moves(r, after); }
        int f(int *r, int n, piebase_move *m) { return piebase_winning_moves(r, n, m); }
    "#;
    folder
        .write("user.c", user)
        .write("user.rs", "#![no_std]\nmod chomp;\npub use chomp::is_losing;\n");
    folder.run("piebase export --lang c --lib -o chomp.h").ok();
    folder.run("piebase export --lang c --lib --game chopsticks -o chopsticks.h").ok();
    folder.run("piebase export --lang rust --lib -o chomp.rs").ok();
    assert_eq!(
        folder
            .shell(&format!(
                "cc {STRICT} -Wconversion -nostdinc -fno-stack-protector -c user.c && nm -u user.o"
            ))
            .ok(),
        ""
    );
    folder.shell("rustc -D warnings --edition 2021 --crate-type lib user.rs").ok();
}
