//! The package for Kattis.

use super::STRICT;
use crate::common::statements::*;
use crate::common::{Folder, ROOT};
use std::{fs, path::Path};

#[test]
#[ignore = "needs a C compiler"]
fn the_input_validators_take_only_the_strict_format() {
    let pie = [
        "3 5\n5 4 3",
        "3 5 5 4 3\n",
        "3 5\n5 4 3 \n",
        "3 5\n5  4 3\n",
        "3 5\n5 4 3\n\n",
        "3 5\r\n5 4 3\r\n",
        " 3 5\n5 4 3\n",
        "3 5\n05 4 3\n",
        "3 5\n+5 4 3\n",
        "3 5\n6 4 3\n",
        "3 5\n4 5 3\n",
        "3 5\n5 4\n",
        "0 5\n\n",
        "1 0\n0\n",
        "1 10\n0\n",
        "1 18446744073709551621\n0\n",
        "",
    ];
    let are =
        ["2 9 1 1 1 1\n", "0 1001 1 1 1 1\n", "0 9 1 1 1 5\n", "0 9 1 1 1\n", "0 9\n1 1 1 1\n"];
    for (game, valid, invalid) in
        [("pie", "3 5\n5 4 0\n", &pie[..]), ("are", "1 1000 0 4 1 1\n", &are)]
    {
        let folder = Folder::new();
        folder.run(&format!("piebase tests p --format kattis --game {game}")).ok();
        folder.shell(&format!("cc -std=c99 {STRICT} p/input_validators/*/*.c -o valid")).ok();
        folder.write("in", valid).shell("./valid < in").exits(42);
        let shared =
            ["same", "refused"].map(|name| Path::new(ROOT).join("../shared/inputs").join(name));
        let saved = shared.iter().flat_map(fs::read_dir).flatten();
        let saved = saved.map(|entry| fs::read(entry.unwrap().path()).unwrap());
        for input in invalid.iter().map(|&text| text.into()).chain(saved) {
            folder.write("in", input).shell("./valid < in").exits(43);
        }
    }
}

#[test]
#[ignore = "needs problemtools"]
fn verifyproblem_finds_no_error_and_tells_right_solutions_from_wrong() {
    // Each is our solution with one change.
    let each = "int at = 0; at < count; at++";
    let pie = [
        ("accepted/backwards.c", each, "int at = count; at--;"),
        ("wrong_answer/swapped.c", r#"\n", row, column"#, r#"\n", column, row"#),
        ("wrong_answer/two.c", r#"\n", count)"#, r#"\n", count = count < 2 ? count : 2)"#),
    ];
    let are = [("wrong_answer/first.c", "count_wins(second,", "count_wins(0 * second,")];
    let packages = [
        ("--board 9x9", &pie[..]),
        ("--board 12x12 --cases 12", &pie),
        ("--board 3x100 --cases 12", &pie),
        ("--game are --cases 24", &are),
    ];
    for (options, variants) in packages {
        let folder = Folder::new();
        folder
            .shell(&format!(
                "piebase tests p --format kattis {options} && mkdir p/submissions/wrong_answer"
            ))
            .ok();
        let solution = folder.read("p/submissions/accepted/table.c");
        for (name, old, new) in variants {
            assert!(solution.contains(old), "{old}");
            folder.write(&format!("p/submissions/{name}"), solution.replace(old, new));
        }
        let report =
            folder.shell("verifyproblem p -p config validators data submissions 2>&1").ok();
        // The licence and the UUID are the setter's to give.
        assert!(report.contains("p tested: 0 errors, 2 warnings"), "{report}");
        assert_eq!(report.matches(" OK: ").count(), 1 + variants.len(), "{report}");
    }
}

#[test]
#[ignore = "needs problemtools and LaTeX"]
fn verifyproblem_finds_no_error_in_the_package_of_a_statement() {
    // Ours picks the first winning move, and any later one is right too.
    let later = (
        "accepted/later.c",
        "return count; /* The first will do. */",
        "moves[0] = moves[count - 1];",
    );
    let blind = (
        "wrong_answer/blind.c",
        "losing[r / 8] >> r % 8 & 1",
        "losing[r / 8] >> r % 8 & 1 && r < 9",
    );
    let packages = [
        (PIE, &[blind][..]),
        (NEW_YORK, &[later, blind]),
        (CLK, &[blind]),
        (CHOCOLATE, &[blind]),
        (PICTURES, &[later, blind]),
        (ODD_TEXT, &[blind]),
        (CHESS, &[later, blind]),
        (PYTHON, &[blind]),
        (BLOCKS, &[("wrong_answer/later.c", later.1, later.2)]),
    ];
    for (statement, variants) in packages {
        let folder = Folder::new();
        let script = "piebase tests p --format kattis --statement s --cases 12";
        folder
            .write("s", statement)
            .shell(&format!("{script} && mkdir p/submissions/wrong_answer"))
            .ok();
        let solution = folder.read("p/submissions/accepted/table.c");
        for (name, old, new) in variants {
            assert!(solution.contains(old), "{old}");
            folder.write(&format!("p/submissions/{name}"), solution.replace(old, new));
        }
        let report = folder.shell("verifyproblem p 2>&1").ok();
        assert!(report.contains("p tested: 0 errors"), "{report}");
        assert_eq!(report.matches(" OK: ").count(), 1 + variants.len(), "{report}");
    }
}

/// Each is something else to C, LaTeX or YAML.
const ODD_WORDS: [&str; 8] = [
    r"100%d\n",
    "$x_1^2$",
    "#&~|+|",
    r#""q"'`"#,
    "a--b<<c,,",
    "déjà\\item",
    "It's",
    "Да--нет,,<<█",
];

const ODD_TITLE: &str = r#"no: "50% #1" \of {$_} <b>&"#;

fn package_of_odd_words(name: &str, more: &str) -> Folder {
    let folder = Folder::new();
    let words = ODD_WORDS.join(" ");
    folder.write("s", format!("case {words} {{m}} {{n}}\nwin {words} {{{{x}}}}\nloss L\n{more}"));
    let mut tests = folder.command("piebase tests --statement s --format kattis --cases 2");
    crate::common::run(tests.arg(name), "").ok();
    folder
}

#[test]
fn a_statements_package_has_its_title_or_its_folders_name_its_own_words_and_no_credit() {
    let [named, titled] =
        [(ODD_TITLE, String::new()), ("p", format!("title {ODD_TITLE}"))].map(|(name, key)| {
            let folder = package_of_odd_words(name, &key);
            ["problem.yaml", "problem_statement/problem.txt"]
                .map(|file| folder.read(&format!("{name}/{file}")))
        });
    assert_eq!(named, titled);
    let [configuration, text] = titled;
    assert_eq!(
        configuration,
        "name: \"no: \\\"50% #1\\\" \\\\of {$_} <b>&\"\nvalidation: custom\nvalidator_flags: case_sensitive\n"
    );
    let words = ODD_WORDS.join(" ");
    assert!(text.starts_with(&format!("{ODD_TITLE}\n")) && !text.contains("Credit"), "{text}");
    assert!(
        text.contains(&format!("  {words} ⟨M⟩ ⟨N⟩\n"))
            && text.contains(&format!("  {words} {{x}}\n"))
    );
}

#[test]
#[ignore = "needs problemtools and LaTeX"]
fn a_statements_words_stay_text_in_the_pdf_the_page_and_the_programs() {
    let folder = package_of_odd_words("p", &format!("title {ODD_TITLE}"));
    let pdf = folder.shell("problem2pdf -q p && pdftotext p.pdf -").ok();
    let untagged = "sed 's/<[^>]*>//g; s/&lt;/</g; s/&gt;/>/g; s/&amp;/\\&/g'";
    let page = folder
        .shell(&format!("problem2html -q p && tr '\\n' ' ' < p_html/index.html | {untagged}"));
    for text in [pdf, page.ok()] {
        let (rules, samples) = text.split_once("Sample Input").unwrap();
        assert!(rules.contains(ODD_TITLE), "{text}");
        for word in ODD_WORDS {
            assert!(rules.matches(word).count() == 2 && samples.contains(word), "{word} in {text}");
        }
    }
    assert!(folder.shell("verifyproblem p 2>&1").ok().contains("p tested: 0 errors"));
}

#[test]
fn a_package_of_many_cases_has_full_inputs_and_room_for_their_output() {
    let folder = Folder::new();
    folder
        .write("s", CHOCOLATE)
        .run("piebase tests p --statement s --format kattis --cases 3")
        .ok();
    let counts = ["sample/1", "secret/1", "secret/3"]
        .map(|name| crate::common::numbers::<u16>(&folder.read(&format!("p/data/{name}.in")))[0]);
    assert_eq!(counts, [3, 1, 100]);
    // An answer has 512 bytes, and a contestant's may take twice what ours does.
    for (cases, limits) in [(8192, ""), (8193, "limits:\n  output: 9\n")] {
        let win = "w".repeat(511);
        folder.write("s", format!("cases {cases}\ncase {{m}} {{n}}\nwin {win}\nloss L"));
        folder.run("piebase tests q --statement s --format kattis --cases 1 --force").ok();
        assert!(folder.read("q/problem.yaml").ends_with(&format!("case_sensitive\n{limits}")));
    }
}

#[test]
fn a_package_is_whole_and_spares_what_is_there() {
    let folder = Folder::new();
    let ran = folder.run("piebase tests Pie-1 --format kattis --board 4x7 --cases 100");
    assert!(ran.stderr.contains("rename `Pie-1`"), "{ran:?}");
    let statement = folder.read("Pie-1/problem_statement/problem.en.tex");
    assert!(statement.contains(r"M \le 4$") && statement.contains(r"N \le 7$"));
    let cells = |number: u8| {
        let input = folder.read(&format!("Pie-1/data/secret/{number:03}.in"));
        crate::common::numbers::<u16>(&input)[2..].iter().sum::<u16>()
    };
    assert!((1..=100).map(cells).is_sorted());

    folder
        .write("problem.yaml", "mine")
        .run("piebase tests . --format kattis")
        .refuses("problem.yaml is there");
    folder
        .run("piebase tests big --format kattis --board 25x25")
        .refuses("too large for a source file");
    assert_eq!(folder.names(), ["Pie-1", "problem.yaml"]);
}

#[test]
fn a_package_has_what_domjudge_reads() {
    let sentences = [("pie", "with 1 <= M <= 9 and"), ("are", "\n  3. If there is no such move")];
    for (game, sentence) in sentences {
        let folder = Folder::new();
        folder.run(&format!("piebase tests p --format kattis --game {game} --cases 1")).ok();
        let text = folder.read("p/problem_statement/problem.txt");
        assert!(text.contains(sentence) && text.contains("\nInput\n"), "{text}");
        assert!(!text.contains(['\\', '$', '{', '}', '%', '~', '`']), "{text}");
        assert_eq!(folder.read("p/.timelimit"), "2\n");
    }
}

#[test]
fn a_package_makes_room_for_its_solution_or_says_that_it_cannot() {
    for (board, has_limit, is_dropped) in
        [("12x12", false, false), ("3x600", true, false), ("3x820", true, true)]
    {
        let folder = Folder::new();
        let ran = folder.run(&format!("piebase tests p --format kattis --cases 1 --board {board}"));
        assert_eq!(ran.stderr.contains("DOMjudge drops it"), is_dropped, "{ran:?}");
        let kib = folder.read("p/submissions/accepted/table.c").len().div_ceil(1024);
        let configuration = folder.read("p/problem.yaml");
        assert_eq!(configuration.contains("limits:"), has_limit, "{board}: {kib} KiB");
        assert_eq!(configuration.ends_with(&format!("  code: {kib}\n")), has_limit);
    }
}

#[test]
fn samples_repeat_no_secret_test_unless_there_is_no_other() {
    let inputs = |options: &str| {
        let folder = Folder::new();
        folder.run(&format!("piebase tests p --format kattis {options}")).ok();
        ["sample", "secret"].map(|series| {
            let lines = format!("for input in p/data/{series}/*.in; do echo $(cat $input); done");
            folder.shell(&lines).ok().lines().map(String::from).collect::<Vec<_>>()
        })
    };
    // So many secret tests have some of the three examples, but not all.
    let counts = [90, 130, 170].map(|count| {
        let [samples, secret] = inputs(&format!("--board 3x5 --cases {count}"));
        assert!(samples.len() == 1 || samples.iter().all(|sample| !secret.contains(sample)));
        samples.len()
    });
    assert!(
        counts.iter().any(|&count| count < 3) && counts.iter().any(|&count| count > 1),
        "{counts:?}"
    );
    assert_eq!(inputs("--board 1x1")[0], ["1 1 1"]);
}
