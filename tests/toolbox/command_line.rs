//! Help, usage errors and the conventions that all of the toolbox keeps.

use crate::common;
use crate::common::call;

fn commands() -> Vec<String> {
    let overview = call("piebase --help").ok();
    let listed = overview.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    listed.map(String::from).collect()
}

#[test]
fn every_command_has_help_with_an_example() {
    assert_eq!(commands().len(), 14);
    for name in commands() {
        let page = call(&format!("piebase {name} --help")).ok();
        assert!(
            page.contains(&format!("Usage: piebase {name} "))
                && page.contains(&format!("Example: piebase {name} "))
        );
        assert_eq!(call(&format!("piebase help {name}")).ok(), page);
        assert_eq!(page.lines().find(|line| line.len() > 80), None);
    }
    assert_eq!(
        call("piebase --version").ok(),
        concat!("piebase ", env!("CARGO_PKG_VERSION"), "\n")
    );
    assert!(call("piebase").stderr.contains("Usage:"));
}

#[test]
fn mistakes_get_one_line_that_helps() {
    let mistakes = [
        ("mvoes 3", "did you mean `moves`?"),
        ("gen 3x3", "did you mean `generate`?"),
        ("--verison", "did you mean `--version`?"),
        ("frobnicate", "see `piebase --help`"),
        ("moves 3 --value", "did you mean `--values`?"),
        ("moves 3 --zzz", "see `piebase moves --help`"),
        ("moves 3 --svg", "--svg needs a value"),
        ("moves 3 --svg --json", "--svg needs a value"),
        ("moves 3 --json=1", "--json takes no value"),
        ("moves 3 --json --json", "given twice"),
        ("moves", "too few arguments"),
        ("moves 3 -1", "row 2 cannot be negative"),
        ("moves 3 x", "row 2 is not a whole number"),
        ("moves 65536", "row 1 is too long"),
        ("moves 3 4", "rows cannot grow"),
        ("moves 4 --board 3x3", "does not fit 3 x 3"),
        ("openings 3x3 3x4", "unexpected argument `3x4`"),
        ("losing 3x3 --table t", "do not go together"),
        ("losing --board 3x3 --table t", "do not go together"),
        ("losing --table absent", "cannot read absent"),
        ("losing --table .", "is a folder"),
        ("openings 3", "not a board"),
        ("openings 0x3", "`0` is not a whole number from 1"),
        ("openings 4x4 --board 3x9", "does not fit"),
        ("generate 3x3", "-o FILE"),
        ("generate 3x3 -o t --threads 0", "--threads: `0`"),
        ("generate 3x3 -o t --memory lots", "--memory: `lots` is not a size"),
        ("generate 3x3 -o absent/t", "cannot write absent/t"),
        ("check --time-limit 0 -- pie", "is not a time"),
        ("check --time-limit nan -- pie", "is not a time"),
        ("check --game go -- pie", "not one of pie, are"),
        ("check --game are --all -- are", "--all is for --game pie only"),
        ("check --max-k 5 -- pie", "--max-k is for --game are only"),
        ("chopsticks 1 2 3", "got 3 hands"),
        ("chopsticks 1 2 3 260", "0 to 4 fingers"),
        ("chopsticks 1 -2 3 4", "hand J"),
        ("chopsticks 0 0 0 0", "both players"),
        ("\x1b[2J", r"`\x1b[2J`"),
    ];
    for (line, cause) in mistakes {
        call(&format!("piebase {line}")).refuses(cause);
    }
}

#[test]
fn work_that_cannot_fit_is_refused_at_once() {
    let square = |side: usize| common::join(vec![side; side]);
    call("piebase generate 20x20 -o t --memory 100M")
        .refuses("of memory, but --memory allows 100.0 MiB");
    call("piebase generate 40x40 -o t").refuses("it has about 10^23 positions");
    for line in ["openings 28x28", "play 28x28", "losing --board 5x5000", "play 3x10000"] {
        call(&format!("piebase {line}")).refuses("needs about");
    }
    call(&format!("piebase moves {} 1", square(27))).refuses("needs about");
    call(&format!("piebase moves {} --values", square(25))).refuses("needs about");
}

#[test]
fn a_board_has_several_spellings() {
    let expected = call("piebase losing --board 2x3").ok();
    assert_eq!(expected, "1\n2 1\n3 2\n");
    for spelling in ["--board 2X3", "--board 2×3", "--board=2*3"] {
        assert_eq!(call(&format!("piebase losing {spelling}")).ok(), expected);
    }
}

#[test]
fn verify_says_how_much_it_checked() {
    let report = call("piebase verify").ok();
    assert_eq!(report.lines().filter(|line| line.starts_with("ok")).count(), 3);
    assert!(["48,620", "624", "1,250"].iter().all(|count| report.contains(count)), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_reported() {
    common::Folder::new()
        .shell("piebase losing > /dev/full")
        .refuses("cannot write the output: no space left");
}
