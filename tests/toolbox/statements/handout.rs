//! The problem's text, as `export --text` prints it.

use super::{ALL, CHESS, PLAYER, TRAY, with};
use crate::common::{call, feed};

fn text(statement: &str) -> String {
    with(statement).run("piebase export --text --statement s").ok()
}

#[track_caller]
fn assert_says(statement: &str, parts: &[&str]) {
    let text = text(statement);
    parts.iter().for_each(|part| assert!(text.contains(part), "{part} in {text}"));
}

#[test]
fn it_is_the_text_of_a_package_with_that_packages_samples() {
    for options in ["", "--board 3x5", "--game are", "--statement s"] {
        let folder = with(CHESS);
        folder.run(&format!("piebase tests p --format kattis {options}")).ok();
        folder.run(&format!("piebase export --text {options} -o handout")).ok();
        let handout = folder.read("handout");
        assert_eq!(handout, folder.read("p/problem_statement/problem.txt"));
        for number in [1, 2] {
            let [input, output] = ["in", "ans"]
                .map(|ending| folder.read(&format!("p/data/sample/{number}.{ending}")));
            let sample = format!("input {number}\n\n{input}\nSample output {number}\n\n{output}");
            assert!(handout.contains(&sample), "{sample} in {handout}");
        }
    }
    for option in ["--lang c", "--lib", "--checker", "--files", "--table t", "--splits none"] {
        call(&format!("piebase export --text {option}")).refuses("do not go together");
    }
}

#[test]
fn it_counts_as_the_output_does_and_explains_a_sample() {
    let tray = [
        "The rows are numbered from 0 to P-1",
        "An eaten piece is shown as \".\".",
        "\n  Tray <c>: bite (<i>, <j>)\n",
        "  M####\n  ####.\n  ###..\nThe only winning move picks the piece in row 2 and column 0.",
        "  M####\n  ####.\n  .....\n",
    ];
    assert_says(TRAY, &tray);
    assert_says(PLAYER, &["row is i or less and whose column is j or more"]);
    // On two rows the usual examples are all lost.
    let two_rows = "board 2x30\ncase {rows}\nwin W\nloss L";
    assert_says(two_rows, &["In sample 1, rows 1 to 2 have 3 pieces left each."]);
    assert!(!text("board 1x1\ncase {rows}\nwin W\nloss L").contains("Example"));
}

#[test]
fn the_example_of_are_has_the_count_that_are_prints() {
    let text = call("piebase export --text --game are").ok();
    assert!(
        text.contains("Sample input 1\n\n0 1 2 2 0 3\n") && text.contains("In sample 1, K = 1")
    );
    assert!(text.contains(&format!("so the count is {}.", feed("are", "0 1 2 2 0 3").ok().trim())));
}

#[test]
fn a_letter_means_one_thing_and_a_fixed_size_has_none() {
    assert_says("case {m} {n}\nwin W\nloss L", &["  <M> <N>\n"]);
    assert_says("case {m} {n}\nwin N\nloss P", &["  <M> <Q>\n"]);
    assert_says("case {m} {n}\nwin i={row} {column}\nloss L", &["  i=<p> <j>\n"]);
    assert_says("case {m} {n}\nwin {grid #.X} or {grid 101}\nloss L", &["  <P> or <Q>\n"]);
    assert_says(PLAYER, &["into 3 rows and 7 columns", "The piece in row 2 and column 0"]);
    assert_says("board 3x4\nleast 3x1\ncase {m} {n}\nwin W\nloss L", &["  3 <N>\n"]);
}

#[test]
fn a_letter_is_explained_before_a_form_has_it() {
    for statement in ALL {
        let folder = with(statement);
        folder.run("piebase tests p --statement s --format kattis --cases 1").ok();
        let latex = folder.read("p/problem_statement/problem.en.tex");
        let (_, forms) = latex.split_once("angle brackets").unwrap();
        assert!(forms.contains(r"$\langle "), "{latex}");
        for (at, mark) in forms.match_indices(r"$\langle ") {
            let letter = forms[at + mark.len()..].split(['_', '\\']).next().unwrap();
            let before = &latex[..latex.len() - forms.len() + at];
            assert!(before.contains(&format!("${letter}")), "{letter} in {statement}");
        }
    }
}

#[test]
fn it_is_named_by_its_title_or_else_by_its_file() {
    let titled = |title: &str| {
        with(format!("title {title}\n{PLAYER}")).run("piebase export --text --statement s")
    };
    assert!(text(PLAYER).starts_with("s\n\n"));
    for title in [r#""A": 5% {of} $x$ \\ <b> ~ --"#, &"é".repeat(500)] {
        assert!(titled(title).ok().starts_with(&format!("{title}\n\n")));
    }
    titled(&"x".repeat(1001)).refuses("line 1: a title has 1 to 1,000 bytes");
    titled("").refuses("line 1: a title has 1 to 1,000 bytes");
    titled("a\ntitle b").refuses("given twice");
    titled("a\u{7}").refuses("U+0007 is invisible");
}
