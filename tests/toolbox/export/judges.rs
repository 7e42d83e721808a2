//! Submissions, with what judges really send and on the largest boards.

use super::{LANGUAGES, submission_builds};
use crate::common::statements::*;
use crate::common::{Folder, join};

/// Builds a statement's submission in each language, with the oldest compilers. Gives the commands.
fn submissions(folder: &Folder, statement: &str) -> [String; 3] {
    folder.write("s", statement);
    LANGUAGES.map(|(language, ending)| {
        let name = format!("sol_{ending}");
        folder
            .run(&format!("piebase export --lang {language} --statement s -o {name}.{ending}"))
            .ok();
        let (build, command) = submission_builds(ending, &name).remove(0);
        folder.shell(if ending == "py" { "" } else { &build }).ok();
        command
    })
}

#[test]
#[ignore = "needs a C compiler, Rust 1.31 and Python 3.6"]
fn a_submission_stops_where_the_cases_do_and_takes_a_final_ctrl_z() {
    let alone = "case {m} {n}\nlast the end\nwin W\nloss L";
    let forms = [
        (NEW_YORK, "2\n1 3 3 3\n2 3 2 0", "1 W 2 2\n2 L\n", true),
        (CLK, "1\n0 0 0 0 0 0 0 0 0 0", "W\n", true),
        (SIDES, "2 2\n0\n0", "Game #1: first\n", true),
        (RAGGED, "XX\nX\n---\n---", "L\n", true),
        (alone, "2 2 the end", "W\n", true),
        (PICTURES, "1 1\nP", "I resign\n", false),
        (&LINES.replace("100x100", "9x9"), "5 4 3\r\n1", "5 4\n-\n", false),
        (&LINES.replace("100x100", "9x9"), "5 4 3\r1\r", "5 4\n-\n", false),
        (DRAWINGS, "2x2\n░ ░\n░ ░", "nothing\n", false),
    ];
    let folder = Folder::new();
    for (statement, input, output, has_an_end) in forms {
        for command in submissions(&folder, statement) {
            let run = |rest: &[u8]| {
                folder
                    .write("in", [input.as_bytes(), rest].concat())
                    .shell(&format!("{command} < in"))
            };
            for rest in ["", "\x1a", "\r\n\x1a", "\n\x1a\n"] {
                assert_eq!(run(rest.as_bytes()).ok(), output, "{command} {rest:?}");
            }
            if has_an_end {
                assert_eq!(run(b"\n1 1 1 1\n\xff\0 spare").ok(), output, "{command}");
                let endless = format!("(cat in; yes) | {command}");
                assert_eq!(folder.shell(&endless).ok(), output, "{command}");
            } else {
                assert_eq!(run(b"\nspare").code, Some(2), "{command}");
            }
        }
    }
}

#[test]
#[ignore = "needs a C compiler, Rust 1.31 and Python 3.6"]
fn each_shipped_statements_submission_passes_check() {
    let folder = Folder::new();
    for statement in [PIE, NEW_YORK, CLK, CHOCOLATE] {
        let [c, others @ ..] = submissions(&folder, statement);
        // A case of "Poisoned Pie" is a run of its own. So `chomp.rs` tries all of its positions in one.
        let (for_c, for_others) = match statement {
            PIE => ("--cases 2000", "--cases 100"),
            _ => ("--all", "--cases 2000"),
        };
        folder.run(&format!("piebase check --statement s {for_c} -- {c}")).ok();
        for command in others {
            folder.run(&format!("piebase check --statement s {for_others} -- {command}")).ok();
        }
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn on_the_largest_boards_the_c_submission_fits_32_mib() {
    let folder = Folder::new();
    for (m, n) in [(14, 14), (3, 1800), (1800, 3), (2, 65535), (65535, 2)] {
        let form = "cases 9\ncase {rows trimmed}\nwin {count}\neach {row} {column}\nloss 0";
        folder.write("s", format!("board {m}x{n}\n{form}")).write("in", join(vec![n; m]));
        let built = "piebase export --lang c --statement s -o sol.c && cc -O2 sol.c -o sol";
        // The limit is on all that it maps, the C library included.
        let found = folder.shell(&format!("{built} && ulimit -v 32768 && ./sol < in")).ok();
        assert_eq!(found, folder.run("piebase batch --statement s in").ok());
    }
}
