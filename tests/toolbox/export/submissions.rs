//! The sources that go to a judge.

use super::{LANGUAGES, builds, submission_builds};
use crate::common::statements::*;
use crate::common::{Folder, assert_same_lines, call};

#[test]
fn a_submission_is_short_plain_and_stamped() {
    for (language, _) in LANGUAGES {
        for options in ["", "--files"] {
            let source = call(&format!("piebase export --lang {language} {options}")).ok();
            assert!(source.len() <= 4096, "{language} has {} bytes", source.len());
            let (stamp, rest) = source.split_once('\n').unwrap();
            assert!(source.is_ascii() && !rest.to_lowercase().contains("export"));
            assert!(stamp.contains(concat!("9 x 9. Made by piebase ", env!("CARGO_PKG_VERSION"))));
        }
    }
}

/// Between them they have both of Rust's readers.
#[test]
#[cfg(unix)]
fn a_submission_in_rust_compiles_and_passes_check() {
    for statement in [NEW_YORK, BLOCKS] {
        let script =
            "piebase export --lang rust --statement s -o sol.rs && rustc -D warnings sol.rs &&
            piebase check --statement s --cases 60 -- ./sol";
        assert!(Folder::new().write("s", statement).shell(script).ok().starts_with("ok: passed"));
    }
}

#[test]
#[ignore = "needs C and C++ compilers, Python 3.6, ruff and mypy"]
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
        "1 0000000054",
        "2 5 5+4",
        "1 5 0_5",
        "1 5 \u{665}",
        "1 5 ++5",
        "1 5 5x",
        "1 5\x1a 5",
    ];
    for (language, ending) in LANGUAGES {
        for (option, cases) in [("", 200), ("--files", 30)] {
            let folder = Folder::new();
            folder.run(&format!("piebase export --lang {language} {option} -o sol.{ending}")).ok();
            for (build, command) in submission_builds(ending, "sol") {
                folder.shell(&build).ok();
                folder
                    .run(&format!("piebase check --exact --cases {cases} {option} -- {command}"))
                    .ok();
                for input in ["+3 05\r\n5 4 3\x1a", "3 5\n5 4 3\r\n\x1a\r\n"] {
                    let script = format!("{command} < pie.in; cat pie.out 2>&-; rm -f pie.out");
                    assert_eq!(folder.write("pie.in", input).shell(&script).ok(), "1\n3 1\n");
                }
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
    // It is one source, so one compiler's build has the many cases.
    for ((build, command), cases) in builds("c", "sol").into_iter().zip([2000, 200, 200, 200]) {
        folder.shell(&build).ok();
        folder.run(&format!("piebase check --game are --cases {cases} -- {command}")).ok();
        folder
            .run(&format!("piebase check --game are --cases 200 --max-k {} -- {command}", u64::MAX))
            .ok();
        for input in [
            "2 1 1 1 1 1",
            "0 18446744073709551616 1 1 1 1",
            "0 1 1 1 1 5",
            "0 1 1 1 1",
            "0 1 1 1 1 1 1",
            "0 1 1 1 1+1",
        ] {
            folder.shell(&format!("echo {input} | {command}")).refuses("bad input");
        }
        assert_eq!(folder.write("in", "0 1 1 0 4 0\r\n\x1a").shell("./sol < in").ok(), "1\n");
    }
}

#[test]
fn a_submission_has_only_the_code_that_its_statement_needs() {
    let folder = Folder::new();
    let export = |statement: &str, language: &str| {
        folder
            .write("s", statement)
            .run(&format!("piebase export --lang {language} --statement s"))
            .ok()
    };
    for (language, _) in LANGUAGES {
        let (clk, pictures) = (export(CLK, language), export(PICTURES, language));
        assert!(clk.len() <= 6000, "{language} has {} bytes", clk.len());
        for (code, is_for_clk) in
            [("is_losing", true), ("winning_moves", false), ("grid_row", false)]
        {
            assert_eq!([&clk, &pictures].map(|it| it.contains(code)), [is_for_clk, !is_for_clk]);
        }
        assert!(export(ODD_TEXT, language).is_ascii());
        assert!(!clk.contains("measure") && export(RAGGED, language).contains("measure"));
    }
}

#[test]
fn a_source_defines_each_thing_once() {
    let folder = Folder::new();
    folder.write("s", "case {rows}\nwin {rows trimmed} / {columns trimmed} /\nloss L");
    for board in ["3x3", "3x4", "4x3"] {
        let source =
            folder.run(&format!("piebase export --lang c --statement s --board {board}")).ok();
        let (_, area) = source.split_once("rank area(").unwrap();
        assert_eq!(area.split('}').next().unwrap().matches("return").count(), 1, "{source}");
        assert_eq!(["int kept =", "int kept2 ="].map(|it| source.matches(it).count()), [1, 1]);
    }
}

#[test]
fn one_text_serves_two_outcomes_only_if_it_writes_the_same_for_both() {
    let branches = |texts: &str| {
        let folder = Folder::new();
        folder.write("s", format!("case {{rows}}\n{texts}"));
        folder.run("piebase export --lang c --statement s").ok().contains("} else {")
    };
    assert!(!branches("win {count} moves\nloss 0 moves"));
    for loss in ["0 move", "1 moves", "0  moves", "0", "0 moves left", "\nloss 0 moves"] {
        assert!(branches(&format!("win {{count}} moves\nloss {loss}")), "{loss}");
    }
    assert!(branches("win {count} 0\nloss 0 none") && branches("win {count} none\nloss 0 0"));
}

#[test]
#[ignore = "needs C and C++ compilers, Python 3.6, ruff and mypy"]
fn the_submission_for_any_statement_prints_what_batch_does() {
    let counted =
        "board 2x9\ncases 3\nfirst {cases}\ncase {n}\nlast bye\nwin {count} {rows}\nloss {number}";
    let padded = [(CLK, "--board 4x3 --files"), (PICTURES, "--board 2x2 --files"), (counted, "")];
    let forms: Vec<_> = ALL[1..].iter().map(|&statement| (statement, "")).chain(padded).collect();
    let folder = Folder::new();
    for (index, (statement, options)) in forms.iter().enumerate() {
        folder.write(&format!("s{index}"), statement);
        for (language, ending) in LANGUAGES {
            let export = format!("piebase export --lang {language} --statement s{index} {options}");
            folder.run(&format!("{export} -o sol{index}.{ending}")).ok();
        }
    }
    // Python's linters take all of the files at once.
    folder.shell(&builds("py", "").remove(0).0).ok();
    for (index, (_, options)) in forms.iter().enumerate() {
        let limits = format!("--statement s{index} {}", options.replace("--files", ""));
        folder.run(&format!("piebase tests set --force --cases 9 {limits}")).ok();
        for (_, ending) in LANGUAGES {
            // The compilers take turns.
            let builds = submission_builds(ending, &format!("sol{index}"));
            let (build, command) = &builds[index % builds.len()];
            folder.shell(if ending == "py" { "" } else { build }).ok();
            let files = if options.contains("--files") { "--files" } else { "" };
            let run = |input: &str| {
                let output = if files.is_empty() { "" } else { "&& cat pie.out" };
                folder.write("pie.in", input).shell(&format!("{command} < pie.in {output}"))
            };
            for number in 1..=9 {
                let input = folder.read(&format!("set/0{number}.in"));
                let answer = folder.read(&format!("set/0{number}.out"));
                assert_same_lines(&run(&input).ok(), &answer);
            }
            let input = folder.read("set/09.in");
            for bad in [
                input.trim_end_matches("bye\n").trim_end().to_owned() + "!",
                "!".to_owned() + &input,
            ] {
                let ran = run(&bad);
                assert!(ran.code == Some(2) && ran.stderr.contains("bad input"), "{bad}: {ran:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs a C compiler, rustc and Python 3.6"]
fn a_submission_refuses_what_is_no_position() {
    let forms = [
        (PICTURES, "", &["2 3 P#. #.#", "2 3 ##. #..", "2 3 P#. P..", "2 3 P#. ###", "1 1 ."][..]),
        (
            CLK,
            "--board 4x3",
            &["1 4 4 4 1 0 0 0 0 0 0", "1 5 1 0 0 0 0 0 0 0 0", "1 1 2 0 0 0 0 0 0 0 0"],
        ),
        ("board 2x5\ncase {grid #.P}\nwin W\nloss L", "--board 2x2", &["P##.. ....."]),
        (NEW_YORK, "", &["1 1234567893 2 1", "1 1 5+4 3", "1 1 3 2 1.5", "1 1 3 2 0_1"]),
        (SIDES, "", &["2+2 0 0", "2 2", "2 2 0 0x"]),
        (DIGITS, "", &["2221111111", "12", "3x", "0"]),
        (LINES, "--board 3x3", &["0", "1 1 1 1", "4", "x"]),
        // `batch` reads each of these as 5 4, so it must not be answered as 5.
        (
            "first {cases}\ncase {rows trimmed}\nwin W\nloss L",
            "",
            &["1\n5 ,4", "1\n5 +4", "1\n5 04"],
        ),
        (RAGGED, "", &["XXXXXXX\n---\n---", "X\nXX\n---\n---", "X.\n---\n---", "X\n\nX\n---\n---"]),
        (BLOCKS, "", &["1:\n☠ █\n█\n█ █ █", "1:\n☠ ░ █", "1:\n█"]),
    ];
    let folder = Folder::new();
    for ((statement, options, inputs), (language, ending)) in
        forms.iter().flat_map(|form| LANGUAGES.map(|it| (form, it)))
    {
        let export =
            format!("piebase export --lang {language} --statement s {options} -o sol.{ending}");
        folder.write("s", statement).run(&export).ok();
        let (build, command) = submission_builds(ending, "sol").remove(0);
        folder.shell(if ending == "py" { "" } else { &build }).ok();
        for input in *inputs {
            folder.write("in", input).shell(&format!("{command} < in > out")).refuses("bad input");
        }
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C compiler, rustc and Python"]
fn file_names_stay_text_in_an_exported_solution() {
    let folder = Folder::new();
    // Quotes, a trigraph, comment marks, escapes, one of our own marks, and a line end.
    folder
        .write("in", r#"a"'??=*%s{0}\x41\"#)
        .write("out", "EXPORT_ROWS # export: end \u{e9}1\n\x012");
    let builds = [
        ("c", "pie", "cc -std=c99 -Wall -Wextra -Werror -x c sol.txt -o sol", "./sol"),
        ("c", "are", "cc -std=c99 -Wall -Wextra -Werror -x c sol.txt -o sol", "./sol"),
        ("rust", "pie", "rustc --edition 2021 --deny warnings sol.txt -o sol", "./sol"),
        ("python", "pie", "true", "python3 sol.txt"),
    ];
    for (language, game, build, run) in builds {
        let script = format!(
            r#"set -- --game {game} --input-file "$(cat in)" --output-file "$(cat out)"
            piebase export --lang {language} "$@" -o sol.txt && {build} &&
            piebase check --cases 6 "$@" -- {run}"#
        );
        assert_eq!(folder.shell(&script).ok(), "ok: passed 6 cases\n");
    }
}
