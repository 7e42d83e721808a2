//! Positions as people type and paste them, in `batch` and in `moves`.

use crate::common::{self, call, feed, seeded};
use proptest::{collection::vec, prelude::*, sample::select};

/// `moves`, with the text as its one argument.
fn moves(text: &str) -> common::Ran {
    common::run(common::Folder::new().command("piebase moves --json --").arg(text), "")
}

#[test]
fn every_spelling_reads_as_the_clean_one() {
    let spellings = [
        "[5, 4, 3]",
        "  [5,4,3],",
        "(5, 4, 3,)",
        r#""5","4","3","","""#,
        r#"" 5";"4.0";3"#,
        r#""5 4 3""#,
        r#""[5, 4, 3]""#,
        "5.0,4.00,3.,,",
        "+5\t\t04\u{A0}3 0",
        "005,004,003",
        "5.000000000000000000e+00 4E0 0.3e1",
        "\u{FEFF}5 , 4 , 3\x1a",
    ];
    let clean = moves("5 4 3").ok();
    for text in spellings {
        let ran = feed("piebase batch", text);
        assert_eq!((&*ran.stdout, &*ran.stderr, ran.code), ("1 3 1\n", "", Some(0)), "{text}");
        assert_eq!(moves(text).ok(), clean, "{text}");
    }
    assert_eq!(feed("piebase batch", "[]\n,,,\n( )\n2x3\n2 × 3").ok(), "0\n0\n1 2 3\n1 2 3\n");
    assert_eq!(feed("piebase batch --board 2x100", "100,100\n100,099").ok(), "1 2 100\n0\n");
    assert_eq!(call("piebase moves 4x7").ok(), call("piebase moves 7 7 7 7").ok());
}

#[test]
fn what_is_unclear_is_refused_and_quoted() {
    let refusals = [
        ("5,,3", "row 2 is an empty cell before a number: `5,,3`"),
        (",4,3", "row 1 is an empty cell before a number: `,4,3`"),
        ("5; ;3", "row 2 is an empty cell"),
        (r#""5","","3""#, "row 2 is an empty cell"),
        ("1,000", "`1,000` may be one number"),
        ("[12,005.0, 3]", "`12,005.0` may be one number"),
        (r#""1,000","3""#, "`1,000`"),
        ("1.000", "`1.000` may be one number"),
        ("9 1.000", "`1.000` may be one number"),
        ("1\u{202F}000", "`1 000` may be one number"),
        ("5,4.5,3", "row 2 is not a whole number: `4.5`"),
        ("5 vier\u{E9} 3", "row 2 is not a whole number: `vier\u{E9}`"),
        ("5 4e-1", "`4e-1`"),
        ("1e999", "row 1 is too long"),
        ("5\u{FEFF}4", "row 1 is not a whole number"),
        ("5\x1a 4", "row 1 is not a whole number"),
        ("[5, 4)", "`[5`"),
        ("[[5], [4]]", "`[5]`"),
        (r#""5 4"#, r#"`"5 4`"#),
        ("0x10", "`0x10`"),
        ("3x65536", "`3x65536` is no board: a side must be 1 to 65,535"),
        ("5 d\u{E9}j\u{E0}", "`d\u{E9}j\u{E0}`"),
        ("3 -0", "row 2 cannot be negative: `-0`"),
        ("65536", "row 1 is too long: `65536`"),
    ];
    for (text, cause) in refusals {
        let ran = feed("piebase batch", text);
        assert!(
            ran.stderr.starts_with("piebase: line 1: ") && ran.stderr.contains(cause),
            "{ran:?}"
        );
        assert_eq!(ran.exits(2), "error\n");
        moves(text).refuses(cause);
    }
    let utf16: Vec<u8> = "\u{FEFF}5 пять".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert!(feed("piebase batch", utf16).stderr.contains("`пять`"));
}

#[test]
fn an_option_may_touch_its_value_and_a_board_may_be_an_operand() {
    assert_eq!(call("piebase losing 3x5").ok(), call("piebase losing --board 3x5").ok());
    for jobs in ["-j1", "-j=1", "-j 1"] {
        call(&format!("piebase check {jobs} --cases 2 -- pie")).ok();
    }
    call("piebase check -j0 -- pie").refuses("`0` is not a whole number from 1");
    assert_eq!(call("piebase moves 5 4 3 --svg -").ok(), include_str!("../../docs/position.svg"));
}

proptest! {
    #![proptest_config(seeded(20))]

    /// Each line gets one line of output, or none if it is blank, and messages steer no terminal.
    #[test]
    fn any_lines_get_an_answer_or_an_error(
        lines in vec(vec(select(&b"01359 ,;.\"[]()x-+\t\x1a\x1b\xC2\xE2\x80\xEF\0"[..]), 0..9), 200),
    ) {
        let numbered: Vec<u8> =
            lines.iter().flat_map(|line| [b"9 ", &line[..], b"\n"].concat()).collect();
        let ran = feed("piebase batch", numbered);
        prop_assert_eq!((ran.code, ran.stdout.lines().count()), (Some(2), lines.len()));
        prop_assert_eq!(ran.stdout.matches("error").count(), ran.stderr.lines().count());
        prop_assert!(ran.stderr.chars().all(|c| c == '\n' || !c.is_control()));
    }
}
