//! Exported sources: their size, and what they do once compiled.

mod chomp;
mod chopsticks;
mod judges;
mod submissions;
#[cfg(unix)]
mod templates;

use crate::common::{self, Folder, ROOT, call};

const LANGUAGES: [(&str, &str); 3] = [("c", "c"), ("rust", "rs"), ("python", "py")];
const STRICT: &str = "-O2 -Wall -Wextra -pedantic -Werror";

/// The commands that check and build `NAME.ENDING`, each with the one that runs the result.
fn builds(ending: &str, name: &str) -> Vec<(String, String)> {
    let source = format!("{name}.{ending}");
    let compilers = match ending {
        "c" => {
            ["cc -std=c99", "c++ -x c++ -std=c++11", "clang -std=c99", "clang -x c++ -std=c++11"]
                .map(|cc| format!("{cc} {STRICT}"))
                .to_vec()
        }
        "rs" => ["rustc --edition 2018", "clippy-driver --edition 2021"]
            .map(|rustc| format!("{rustc} -O -C codegen-units=1 -D warnings"))
            .to_vec(),
        _ => {
            let lint = "ruff check --no-cache --target-version py37 *.py && mypy --strict *.py";
            let pypy = (String::from("true"), format!("pypy3 -S {source}"));
            return vec![(lint.into(), format!("python3.6 -S {source}")), pypy];
        }
    };
    let build = |compiler: String| (format!("{compiler} {source} -o {name}"), format!("./{name}"));
    compilers.into_iter().map(build).collect()
}

/// Those, and for Rust what judges have.
fn submission_builds(ending: &str, name: &str) -> Vec<(String, String)> {
    let old = |rustc: &str| (format!("{rustc} -O -D warnings {name}.rs"), format!("./{name}"));
    let old = ["rustc-1.31", "rustc"].map(old).into_iter().filter(|_| ending == "rs");
    old.chain(builds(ending, name)).collect()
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
#[cfg(unix)]
fn a_stamp_has_the_command_that_makes_its_file_again_and_no_path() {
    let folder = Folder::new();
    folder.shell("mkdir secret; piebase generate 3x12 -o secret/t").ok();
    for name in ["it's * s", "secret/my form", "my form", "-s"] {
        folder.write(name, common::statements::PLAYER);
    }
    let odd = r#"--input-file $'coding: x??=*\n\\' --output-file=-é"#;
    let forms = [
        "export --lang c -o secret/made --table secret/t --memory 1G",
        "export -o secret/made --lang=rust --statement 'secret/my form' --board 2x4",
        r#"export -o secret/made --lang c --checker --statement "it's * s""#,
        "export -o secret/made --lang c --lib --game chopsticks --splits none",
        &format!("export -o secret/made --lang python --statement=-s {odd}"),
    ];
    let bash = |script: &str| folder.write("script", script).shell("bash script").ok();
    let command = |source: &str| {
        let (_, command) = source.lines().next().unwrap().split_once("licence): ").unwrap();
        let command = command.trim_end_matches(" */").to_owned();
        assert!(command.is_ascii() && !command.contains(['/', '*', '?', ':']), "{command}");
        command
    };
    for form in forms {
        let source = bash(&format!("piebase {form} && cat secret/made"));
        assert_eq!(bash(&command(&source)), source);
    }
    let text =
        bash("piebase tests secret/p --format kattis --cases 2; tail -c +3 secret/p/*/*.tex");
    assert_eq!(bash(&(command(&text) + "; diff -r p secret/p")), "");
}

#[test]
fn what_cannot_be_exported_is_refused() {
    call("piebase export").refuses("--lang");
    call("piebase export --lang java").refuses("not one of c, rust, python");
    call("piebase export --lang rust --game are").refuses("in C only");
    call("piebase export --lang c --game are --lib")
        .refuses("--lib is for --game pie or chopsticks");
    call("piebase export --lang c --game chopsticks").refuses("add --lib");
    call("piebase export --lang rust --lib --game chopsticks").refuses("in C only");
    call("piebase export --lang c --lib --game chopsticks --board 3x3").refuses("--game pie only");
    call("piebase export --lang c --lib --splits none").refuses("--game chopsticks only");
    call("piebase export --lang c --lib --files").refuses("do not go together");
    call("piebase export --lang c --board 15x15").refuses("losing positions, over 600,000");
    call("piebase export --lang c --board 25x25").refuses("too large for a source file: about");
}

#[test]
#[ignore = "needs a C compiler, clippy, ruff and mypy"]
fn the_templates_pass_their_linters_as_they_stand() {
    let lint = format!(
        "set -e; from='{ROOT}/src/bin/piebase/export/templates'
        for source in \"$from\"/are.c \"$from\"/submission.c \"$from\"/*.h; do cc -std=c99 {STRICT} -fsyntax-only \"$source\"; done
        clippy-driver --edition 2021 -D warnings --emit metadata \"$from/submission.rs\"
        clippy-driver --edition 2021 -D warnings --emit metadata --crate-type lib \"$from/chomp.rs\"
        ruff check --no-cache \"$from\"
        mypy --strict \"$from\""
    );
    Folder::new().shell(&lint).ok();
}
