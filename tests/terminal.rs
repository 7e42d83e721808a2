//! What changes on a terminal. `script` provides one.

mod common;

use common::Folder;

/// What a terminal shows of `command`. Its input never ends, and starts with `typed`.
fn on_terminal(command: &str, typed: &str) -> String {
    let script = format!(
        "unset NO_COLOR; mkfifo keys; exec 3<> keys; printf '{typed}' >&3
         TERM=xterm timeout 60 script --quiet --return --command '{command}' /dev/null < keys"
    );
    Folder::new().shell(&script).ok().replace("\r\n", "\n")
}

#[test]
#[ignore = "needs util-linux's script"]
fn programs_answer_when_the_last_line_is_entered() {
    assert!(on_terminal("pie", r"3 5\n5 4 3\n").ends_with("\n1\n3 1\n"));
    assert!(on_terminal("are", r"0 1 1 1 0 4\n").ends_with("\n2\n"));
    assert!(on_terminal("piebase play 1x3", r"1 2\n").contains("You win!"));
}

#[test]
#[ignore = "needs util-linux's script"]
fn colour_is_for_a_terminal_that_wants_it() {
    assert!(on_terminal("piebase moves 5 4 3", "").contains("\x1b[1;32m*"));
    assert!(!on_terminal("NO_COLOR=1 piebase moves 5 4 3", "").contains('\x1b'));
    assert!(!on_terminal("piebase moves 5 4 3 | cat", "").contains('\x1b'));
}

#[test]
#[ignore = "needs util-linux's script"]
fn slow_work_shows_progress_and_clears_it() {
    let shown = on_terminal(r#"piebase check --cases 8 --jobs 1 -- sh -c "sleep 0.1; pie""#, "");
    assert!(shown.contains("%, about ") && shown.contains("left\r\x1b[K\x1b[1;32mok"), "{shown:?}");
    let hangs = "piebase check --keep-going --cases 4 --time-limit 0.15 -j1 -- sleep 600; true";
    let shown = on_terminal(hangs, "");
    assert!(shown.contains("] 50%, about ") && shown.contains("passed 0 of 4 cases"), "{shown:?}");
    let shown = on_terminal("piebase openings 17x17 --threads 1", "");
    assert!(shown.contains("%, about ") && shown.contains("left\r\x1b[K1 1 0\n"), "{shown:?}");
}

#[test]
#[ignore = "needs util-linux's script"]
fn long_output_shows_progress_when_it_goes_elsewhere() {
    // The reader holds the output back, so that the work is slow on any machine.
    for command in ["losing --board 300x3", "values 9x9", "batch lines"] {
        let script = format!(
            "yes 3 2 1 | head -n 200000 > lines; piebase {command} | (sleep 0.5; cat > /dev/null)"
        );
        let shown = on_terminal(&script, "");
        assert!(shown.contains("%, about ") && shown.ends_with("\r\x1b[K"), "{command}: {shown:?}");
    }
}
