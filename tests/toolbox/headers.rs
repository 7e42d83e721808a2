//! The text above the first position in `batch`: titles, comments and headers.

use crate::common::{call, feed, seeded};
use proptest::{collection::vec, prelude::*, sample::select};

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
        "# my positions",
        "# week 3,,",
        "# id,a,b,win",
        "# Mind, row 1 comes first",
        "\"# 4 5\"",
    ];
    for line in skipped {
        let ran = feed("piebase batch", format!("Chomp\n{line}\n5,4,3\n{line}\n"));
        assert_eq!(ran.stderr.matches("every column is read as a row").count(), 1, "{ran:?}");
        assert_eq!(ran.exits(2), "1 3 1\nerror\n");
    }
    for line in ["5 four", "x 4 3", "z|3|3|3", "1st", "?", "３", "#DIV/0!,4,3", "\"#N/A\",4"] {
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
        "# x1,x2,x3",
        "x,y,z",
        "a,b,c\n# id, top, win\nSaved today",
    ];
    for header in series {
        let ran = feed("piebase batch", format!("{header}\n5 4 3\n5,4,3,\n5,2,1,0"));
        assert!(ran.stderr.contains(": `5,2,1,0` has 4 cells, but the header has 3"));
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
        "x,y,z,win\n5,4,3,1",
        "X,Y,Z,[\n5,4,3,1",
        "# id,a,b\n9,5,4",
        "# id,a,b,c\n9,5,4,",
        "# a b win\n5 4 1",
        "#,top,mid,low\n9,5,4",
        "id,a,b\n# a comment\n9,5,4",
        "id,a,b\nPositions\n9,5,4",
        "\"top\" \"mid\"\n\"7\" 5 4",
    ];
    for table in tables {
        let ran = feed("piebase batch", table);
        ran.refuses("piebase: line 1: ");
        ran.refuses("name those row1, row2 and so on, or remove the line");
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
        "id row1 row2 row3\n# row1 and row2\n9 5 4 3\n8 2 1 0",
        "Chomp, week 3\na,b\nid,row1,row2,row3\n9,5,4,3\n8,2,1",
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

/// How a program writes a table.
#[derive(Clone, Debug)]
struct Writer {
    separator: &'static str,
    /// What stands before the header.
    comment: &'static str,
    quotes_names: bool,
    /// What follows each number.
    ending: &'static str,
    /// What it writes for the name of a first column, if not that name.
    index: Option<&'static str>,
}

fn writers() -> Vec<Writer> {
    let plain =
        |separator| Writer { separator, comment: "", quotes_names: false, ending: "", index: None };
    let spreadsheets = [",", ";", "\t"].map(plain);
    let pandas = [",", "\t"].map(|it| Writer { ending: ".0", index: Some(","), ..plain(it) });
    let numpy = [" ", ","].map(|it| Writer {
        comment: "# ",
        ending: ".000000000000000000e+00",
        ..plain(it)
    });
    let r = [(",", "\"\","), (";", "\"\";"), (" ", ""), ("\t", "")].map(|(it, index)| Writer {
        quotes_names: true,
        index: Some(index),
        ..plain(it)
    });
    [&spreadsheets[..], &pandas, &numpy, &r].concat()
}

proptest! {
    #![proptest_config(seeded(600))]

    /// The further column would pass for a row: it is the longest if first, and the shortest if last.
    #[test]
    fn a_further_column_is_never_read_as_a_row(
        writer in select(writers()),
        names in select(&[["row1", "row2", "row3"], ["a", "b", "c"], ["x", "y", "z"], ["top", "mid", "low"], ["x1", "x2", "x3"]][..]),
        further in select(&["id", "win", "n", "grundy", "No."][..]),
        is_first in any::<bool>(),
        height in 2..=3_usize,
        around in [(); 2].map(|()| vec(select(&["Chomp", "# week 3", "# my positions", "Week 3, part 2", ""][..]), 0..3)),
        table in vec([1..=8_u8, 1..=8, 1..=8], 1..4),
    ) {
        let Writer { separator, comment, quotes_names, ending, index } = writer;
        let line = |mut cells: Vec<String>, further: String| {
            cells.insert(if is_first { 0 } else { height }, further);
            cells.join(separator)
        };
        let name = |name: &str| if quotes_names { format!("\"{name}\"") } else { name.into() };
        let names = Vec::from_iter(names[..height].iter().map(|it| name(it)));
        let header = match index.filter(|_| is_first) {
            Some(index) => index.replace(',', separator) + &names.join(separator),
            None => line(names, name(further)),
        };
        let mut text = format!("{}\n{comment}{header}\n{}\n", around[0].join("\n"), around[1].join("\n"));
        let mut clean = String::new();
        for mut rows in table {
            rows.sort_unstable_by(|a, b| b.cmp(a));
            let cells = Vec::from_iter(rows[..height].iter().map(|length| format!("{length}{ending}")));
            clean += &(cells.join(" ") + "\n");
            text += &(line(cells, if is_first { name("9") } else { "1".into() }) + "\n");
        }
        let ran = feed("piebase batch", &text);
        prop_assert!(ran.code == Some(2) || ran.ok() == feed("piebase batch", clean).ok(), "{}", text);
    }
}
