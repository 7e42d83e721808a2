//! Exported sources: their size, and what they do once compiled.

#[path = "../common/mod.rs"]
mod common;

use common::{Folder, assert_same_lines, call, live_batch};

const LANGUAGES: [(&str, &str); 3] = [("c", "c"), ("rust", "rs"), ("python", "py")];
const STRICT: &str = "-O2 -Wall -Wextra -pedantic -Werror";

/// The commands that check and build `NAME.ENDING`, each with the one that runs the result.
fn builds(ending: &str, name: &str) -> Vec<(String, String)> {
    let source = format!("{name}.{ending}");
    let compilers = match ending {
        "c" => [format!("cc -std=c99 {STRICT}"), format!("c++ -x c++ -std=c++11 {STRICT}")],
        "rs" => ["rustc --edition 2018", "clippy-driver --edition 2021"]
            .map(|rustc| format!("{rustc} -O -D warnings")),
        _ => {
            let lint = "ruff check --no-cache --target-version py38 *.py && mypy --strict *.py";
            return vec![(lint.into(), format!("python3.8 -S {source}"))];
        }
    };
    compilers.map(|compiler| (format!("{compiler} {source} -o {name}"), format!("./{name}"))).into()
}

#[test]
fn a_submission_is_short_plain_and_stamped() {
    for (language, _) in LANGUAGES {
        for options in ["", "--files"] {
            let source = call(&format!("piebase export --lang {language} {options}")).ok();
            assert!(source.len() <= 4096, "{language} has {} bytes", source.len());
            assert!(source.is_ascii() && !source.contains("export:"));
            assert!(
                source
                    .lines()
                    .next()
                    .unwrap()
                    .contains(concat!("9 x 9. Made by piebase ", env!("CARGO_PKG_VERSION")))
            );
        }
    }
}

#[test]
fn every_source_of_a_board_gives_the_same_export() {
    let folder = Folder::new();
    folder.run("piebase generate 9x9 -o t").ok();
    folder.run("piebase export --lang c --table t -o saved").ok();
    assert_eq!(folder.read("saved"), call("piebase export --lang c").ok());
    assert_eq!(folder.read("saved"), call("piebase export --lang c --board 9x9").ok());
}

#[test]
fn what_cannot_be_exported_is_refused() {
    call("piebase export").refuses("--lang");
    call("piebase export --lang java").refuses("not one of c, rust, python");
    call("piebase export --lang rust --game are").refuses("in C only");
    call("piebase export --lang c --game are --lib").refuses("--lib is for --game pie only");
    call("piebase export --lang c --lib --files").refuses("do not go together");
    call("piebase export --lang c --board 15x15").refuses("too large for a source file: 1.6 MiB");
    call("piebase export --lang c --board 25x25").refuses("too large for a source file: about");
}

#[test]
#[ignore = "needs C and C++ compilers, Python 3.8, ruff and mypy"]
fn each_submission_passes_check_and_refuses_bad_input() {
    let bad = [
        "",
        "3 5 5 4",
        "3 5 5 4 3 2",
        "2 5 4 5",
        "1 5 6",
        "0 5",
        "1 0 0",
        "10 1 1 1 1 1 1 1 1 1 1 0",
        "1 10 1",
        "1 5 -1",
        "1 5 x",
        "1 5 3.5",
        "1 5 4294967301",
    ];
    for (language, ending) in LANGUAGES {
        for (option, cases) in [("", 2000), ("--files", 200)] {
            let folder = Folder::new();
            folder.run(&format!("piebase export --lang {language} {option} -o sol.{ending}")).ok();
            for (build, command) in builds(ending, "sol") {
                folder.shell(&build).ok();
                folder
                    .run(&format!("piebase check --exact --cases {cases} {option} -- {command}"))
                    .ok();
                for input in bad {
                    folder
                        .write("pie.in", input)
                        .shell(&format!("{command} < pie.in"))
                        .refuses("bad input");
                    assert!(!folder.names().contains(&"pie.out".into()));
                }
            }
        }
    }
}

#[test]
#[ignore = "needs C and C++ compilers"]
fn the_are_submission_passes_check() {
    let folder = Folder::new();
    folder.run("piebase export --lang c --game are -o sol.c").ok();
    for (build, command) in builds("c", "sol") {
        folder.shell(&build).ok();
        folder.run(&format!("piebase check --game are -- {command}")).ok();
        folder
            .run(&format!("piebase check --game are --cases 200 --max-k {} -- {command}", u64::MAX))
            .ok();
        for input in [
            "2 1 1 1 1 1",
            "0 18446744073709551616 1 1 1 1",
            "0 1 1 1 1 5",
            "0 1 1 1 1",
            "0 1 1 1 1 1 1",
        ] {
            folder.shell(&format!("echo {input} | {command}")).refuses("bad input");
        }
    }
}

#[test]
#[ignore = "needs C and C++ compilers, Python 3.8, ruff and mypy"]
fn each_library_matches_on_all_positions() {
    let drivers = [include_str!("driver.c"), include_str!("driver.rs"), include_str!("driver.py")];
    for (m, n) in [(9, 9), (10, 10), (3, 100), (20, 3), (1, 1)] {
        let (mut input, answers) = live_batch(m, n);
        let verdict = |(index, line): (usize, &str)| {
            format!("{} {line}\n", if line == "0" && index > 0 { "L" } else { "W" })
        };
        let mut expected: String = answers.lines().enumerate().map(verdict).collect();
        input += &format!(
            "1{}\n0 1\n{}\n{}\n",
            " 0".repeat(150),
            n + 1,
            "1 ".repeat(usize::from(m) + 1)
        );
        expected += "L 0\ninvalid\ninvalid\ninvalid\n";

        for ((language, ending), driver) in LANGUAGES.into_iter().zip(drivers) {
            let (folder, library) = (Folder::new(), if ending == "c" { "h" } else { ending });
            folder.write("input", &input).write(&format!("driver.{ending}"), driver);
            folder
                .run(&format!(
                    "piebase export --lang {language} --lib --board {m}x{n} -o chomp.{library}"
                ))
                .ok();
            for (build, command) in builds(ending, "driver") {
                folder.shell(&build).ok();
                assert_same_lines(&folder.shell(&format!("{command} < input")).ok(), &expected);
            }
        }
    }
}

#[test]
#[ignore = "needs a C compiler and nm"]
fn the_libraries_need_no_runtime() {
    let folder = Folder::new();
    let user = r#"
        #include "chomp.h"
        #include "chomp.h"
        int f(int *r, int n, piebase_move *m) { return piebase_winning_moves(r, n, m); }
    "#;
    folder
        .write("user.c", user)
        .write("user.rs", "#![no_std]\nmod chomp;\npub use chomp::is_losing;\n");
    folder.run("piebase export --lang c --lib -o chomp.h").ok();
    folder.run("piebase export --lang rust --lib -o chomp.rs").ok();
    assert_eq!(
        folder
            .shell(&format!("cc {STRICT} -nostdinc -fno-stack-protector -c user.c && nm -u user.o"))
            .ok(),
        ""
    );
    folder.shell("rustc -D warnings --edition 2021 --crate-type lib user.rs").ok();
}

#[test]
#[ignore = "needs a C compiler"]
fn the_spoj_recipe_fits_that_judge() {
    let folder = Folder::new();
    let source = common::spoj_solution(&folder);
    assert!(source.len() <= 10_000, "{} bytes", source.len());
    let (input, answers) = live_batch(10, 10);
    folder.write(
        "input",
        format!("{}\n{}", answers.lines().count() - 1, input.split_once('\n').unwrap().1),
    );
    let expected: String =
        answers.lines().skip(1).map(|line| if line == "0" { "L\n" } else { "W\n" }).collect();
    assert_same_lines(&folder.shell("./clk < input").ok(), &expected);
}
