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
fn titles_and_comments_above_the_table_are_skipped_with_a_note() {
    let skipped = [
        "\nряд ряд",
        "week 3",
        "Saved 2024-05-17",
        "-- list",
        "Positions of week 3,,",
        ",Chomp,",
        "Mind that row1 comes first",
        "# 1 2 3",
        "# id,a,b",
        "# Mind, row 1 comes first",
        "\"# 4 5\"",
    ];
    for line in skipped {
        // Only the last line of text can be a header.
        let ran = feed("piebase batch", format!("id,a,b\n{line}\n5,4,3\n{line}\n"));
        assert_eq!(ran.stderr.matches("every column is read as a row").count(), 1, "{ran:?}");
        assert_eq!(ran.exits(2), "1 3 1\nerror\n");
    }
    for line in ["5 four", "x 4 3", "1st", "?", "３", "#DIV/0!,4,3", "\"#N/A\",4"] {
        assert_eq!(feed("piebase batch", line).exits(2), "error\n", "{line}");
    }
    assert_eq!(feed("piebase batch", "row1,row2\ntitle\n2,1").exits(2), "error\n0\n");
    assert_eq!(feed("piebase batch", "sep=;\n2;1").ok(), "0\n");
}

#[test]
fn a_series_is_a_header_of_rows() {
    let series = [
        "a,b,c",
        "P Q R",
        "x1;x2;x3",
        "\"V1\",\"V2\",\"V3\"",
        "'row1','row2','row3'",
        "Row 1 (cells);Row 2 (cells);Row 3 (cells)",
        "# row1 row2 row3",
    ];
    for header in series {
        let ran = feed("piebase batch", format!("{header}\n5 4 3\n5,4,3,\n5,2,1,0"));
        assert!(ran.stderr.contains("line 4: `5,2,1,0` has 4 cells, but the header has 3"));
        assert_eq!(ran.exits(2), "1 3 1\n1 3 1\nerror\n", "{header}");
    }
    assert_eq!(feed("piebase batch", "a,b\n2,1").ok(), "0\n");
}

#[test]
fn a_line_that_may_name_other_columns_is_refused() {
    let tables = [
        "id,a,b\n9,2,1",
        "m,n\n5,4",
        "m n\n5 4",
        "a,c,d\n5,4,3",
        "x2,x3\n5,4",
        "x10,x20\n5,4",
        "a,b,\n5,4,3",
        "top middle bottom\n5 4 3",
        "Chomp, week 3\n5",
        ",a,b,c\n\n9,5,4",
        "\"\";\"a\";\"b\"\n9;5;4",
        "\ta\tb\n9\t5\t4",
        "id|a|b\n9 5 4",
        "'id','row1','row2','row3'\n9,5,4,3",
        "row1_x,row2_x,row3_x,id\n5,4",
        "row2_x,row1_x\n4,4",
        "id Row 1 Row 2\n9 5 4",
    ];
    for table in tables {
        let ran = feed("piebase batch", table);
        ran.refuses("piebase: line 1: ");
        ran.refuses("name those row1, row2 and so on, or start the line with #");
    }
}

#[test]
fn text_with_no_position_is_refused() {
    let json = feed("piebase batch --json", "1\n2 1\n3 2").ok();
    for text in [&*json, "Positions", "Positions\n# none yet"] {
        feed("piebase batch", text).refuses("the input has text but no position");
    }
    for text in ["", "\n,,", "# none yet", "sep=;", "Positions\nid,row1", "a,b"] {
        assert_eq!(feed("piebase batch", text).ok(), "");
    }
}

#[test]
fn a_header_names_the_columns_of_the_position() {
    let tables = [
        "id,row1,row2,row3\n7,5,4,3\n\n,,,\n8,2,1\x1a",
        "#,Row 1,ROW_2,row3\n7,5,4,3\n8,2,1,",
        "# id,row1,row2,row3\n7,5.0,4.0,3.0\n8,2,1,0",
        "Notes on row1\nrow3\tname\trow2\trow1\n3\tmy, own\t4\t5\n\t\t1\t2",
        "sep=;\n\"a;b\";\"row1\";row2;row3\n1,5;\"5\";4;3\n;2;1;;",
        "sep=|\nid|row1|row2|row3\n9|5|4|3\n9|2|1|0",
        "id  row1 row2\trow3\n 7    5    4    3\n8 2 1 0",
        "row1,row2,row3,note\n5,4,3,\"two \"\"lines\"\",\r\n1,1,1\"\n2,1,0,5\" tall",
        "row0,row1,row2\n5,4,3\n2,1",
        "row1,row2,row3\n[5, 4, 3]\n2 1 0",
        "# row1 row2 row3 grundy\n5 4 3 1\n2 1 0 0",
        "name,row1,row2,row3\n# a remark\nAda,5,4,3\nBo,2,1,0",
        "Compare row2, row3\nrow1,row2,row3\n5,4,3\n2,1",
        "row1|row2|row3\n5|4|3\n2 1",
        "row1\trow2\trow3\n5\t4\t3\n\t\t\n2\t1\t\t",
        "row1,row2,row3,row1_after,note on row 3\n5,4,3,1,total loss\n2,1,0,1,",
    ];
    for table in tables {
        let ran = feed("piebase batch", table);
        assert!(ran.stderr.ends_with("which names 3 rows\n"), "{ran:?}");
        assert_eq!(ran.ok(), "1 3 1\n0\n", "{table}");
    }
    let (positions, values) = (call("piebase values 2x2").ok(), "0\n1 2 1\n1 1 2\n0\n1 2 2\n");
    assert_eq!(feed("piebase batch", positions).ok(), values);
}

#[test]
fn what_a_header_leaves_in_doubt_is_refused() {
    feed("piebase batch", "id,row1,row3\n1,2,1").refuses("line 1: the header has row3 but no row2");
    feed("piebase batch", "# id,row1,row2 (top)\n9,5,4").refuses("no column called just row2");
    feed("piebase batch", "row1,Row1\n1,1").refuses("the header has row1 twice");
    feed("piebase batch", "row1,row2,row3 (top)\n5,4,3")
        .refuses("line 1: the header has `row3 (top)` but no column called just row3");
    let long = format!("id,row1\n\"{0}\n{0}\",1", "x".repeat(40_000));
    let lines = [
        ("row1,row2\n7,5,4", "line 2: `7,5,4` has 3 cells, but the header has 2"),
        ("row1,row2,row3\n5,2,1,0", "`5,2,1,0` has 4 cells, but the header has 3"),
        ("id,row1\n\"a\nb\",5,4", "line 2: `\"a b\",5,4` has 3 cells"),
        ("id row1 row2\n5 4", "has 2 cells, but the header has 3"),
        ("id,row1,row2\n5 4 3", "its rows are all blank"),
        ("id,row1,row2\n1,,4", "row 1 is an empty cell"),
        ("row1\trow2\trow3\n5\t\t3", "line 2: row 2 is an empty cell"),
        ("row1\trow2\trow3\n \t4\t3", "row 1 is an empty cell"),
        ("a\tb\tc\n5\t\t3", "row 2 is an empty cell"),
        ("row1|row2|row3\n5||3", "row 2 is an empty cell"),
        ("id,row1,row2\nTotal,8,6", "`Total,8,6` looks like a line of totals"),
        ("id,row1,row2\n1,5 4,3", "row 1 is not a whole number"),
        ("id,row1,row2\n1,\"1,000\",3", "may be one number"),
        ("row1,note\n5,\"open\n4,", "a quote is never closed"),
        (&long, "over 64 KiB"),
    ];
    for (table, cause) in lines {
        let ran = feed("piebase batch", table);
        assert!(ran.stderr.contains(cause), "{ran:?}");
        assert_eq!(ran.exits(2), "error\n");
    }
    for aligned in ["5\t\t4\t\t3", "a\t\tb\t\tc\n5\t\t4\t\t3", "a b c\n\t5 4 3"] {
        assert_eq!(feed("piebase batch", aligned).ok(), "1 3 1\n");
    }
    assert!(feed("piebase batch", "n,row1\n\"a\nb\",1\nc,x").stderr.contains("line 4: "));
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
