//! A statement's file, and the options that go with it.

use super::{CLK, NEW_YORK, ODD_TEXT, PIE, PLAYER, SIDES, batch, with};
use crate::common::{Folder, call};

const ENDING: &str = "\nwin W\nloss L\n";

#[test]
fn what_could_not_be_read_back_is_refused_with_its_line() {
    let cases = [
        ("cas {rows}", 1, "unknown key `cas`; did you mean `case"),
        ("# note\n\nformat {rows}", 3, "unknown key `format`; the keys are"),
        ("case {rosw}", 1, "unknown field `{rosw}`; did you mean `row"),
        ("case {}", 1, "unknown field"),
        (
            "case {rows from0}",
            1,
            "{rows} takes reversed, joined, commas, unsized, trimmed, not `from0`",
        ),
        ("case {m reversed}", 1, "{m} takes no words"),
        ("case {rows", 1, "never closed"),
        ("case {rows}}", 1, "closes no field"),
        ("case {grid}", 1, "wants a cell, an eaten cell and the poison"),
        ("case {grid #.PQ}", 1, "wants a cell"),
        ("case {grid ..P}", 1, "`.` stands for two things"),
        ("case {grid #PP}", 1, "`P` stands for two things"),
        ("first 1", 3, "ends without the key `case`"),
        ("board 3x3\nboard 4x4", 2, "given twice; it is on line 1"),
        ("board three", 1, "is not a board"),
        ("board 3x65536", 1, "from 1 to 65535"),
        ("case {a} {b} {c}", 1, "unknown field `{a}`; all the row lengths are one `{rows}`"),
        ("case {M}", 1, "did you mean `m`"),
        ("case {m} {rows unsized}", 1, "the position gives {m} by its own size"),
        ("case {grid #.P trimmed}\ncase\ncase {n}", 3, "the position gives {n}"),
        ("case {rows trimmed}\nempty E", 2, "`trimmed` case, which would be blank"),
        ("case {rows}\nwin {rows unsized}", 2, "`unsized` is for `case`"),
        ("case {rows unsized} 0", 1, "{rows} could run on into `case`"),
        ("case {rows trimmed} {n}", 1, "{rows} could run on"),
        ("cases 2\ncase {grid #.P unsized}", 2, "{grid} could run on into `case`"),
        ("case {grid #-P unsized}\nlast ---", 1, "could run on into `last`"),
        ("cases 2\ncase {rows}\nwin {grid W.P trimmed}", 3, "could run on into `win`"),
        ("case {rows}\nloss {grid L.P trimmed}\nloss", 2, "could run on into `loss`"),
        ("cases 2\ncase {rows unsized}\nlast 1 2", 3, "`last` is also a case"),
        ("cases 2\ncase {rows unsized reversed}\nlast 0", 3, "or the start of one"),
        ("case {rows}\nprefer left", 2, "not one of row, column"),
        ("case {rows}\nprefer row\nprefer row", 3, "given twice"),
        ("case {rows}\nprefer row", 2, "but `win` shows none"),
        ("case {rows}\nprefer row\neach {rows}", 2, "but `each` lists them all"),
        ("cases 0", 1, "from 1 to 999999999"),
        ("case {m} {n}\nleast 10x1", 2, "10 x 1, is past the largest, 9 x 9"),
        ("case {m} {n}\nleast 1x10", 2, "is past the largest"),
        ("case {rows}\ncase {m}", 1, "{rows} comes before the {m} that sizes it"),
        ("case {m} {grid #.P} {n}", 1, "{grid} comes before the {n}"),
        ("case {rows}\ncase {columns}", 2, "second position"),
        ("case {m} {m}", 1, "{m} is in `case` twice"),
        ("board 3x10\ncase {rows joined}", 2, "lengths go to 10"),
        ("board 10x3\ncase {columns joined}", 2, "lengths go to 10"),
        ("case {m}{n}", 1, "{m} touches {n}"),
        ("case 1{m}", 1, "{m} touches a digit"),
        ("case {rows}0", 1, "{rows} touches a digit"),
        ("case {rows} {cases}", 1, "{cases} cannot be in `case`"),
        ("case {rows} {count}", 1, "{count} cannot be in `case`"),
        ("case {rows}\nfirst {number}", 2, "{number} cannot be in `first`"),
        ("case {rows}\nwin {m}", 2, "{m} cannot be in `win`"),
        ("case {rows}\nwin {row}", 2, "has {row} but no {column}"),
        ("case {rows}\nloss {column}", 2, "has {column} but no {row}"),
        ("case {rows}\nempty {row} {column}", 2, "{row} cannot be in `empty`"),
        ("case {rows}\nempty {rows}", 2, "{rows} cannot be in `empty`"),
        ("case {rows}\neach !", 2, "`each` gives no move"),
        ("case {rows}\ncases 2\neach {row} {column}", 3, "needs a {count} in `win`"),
        ("case", 1, "`case` is blank"),
        ("case {rows}\nlast", 2, "`last` is blank"),
        ("case {rows}\ncases 2\nempty", 3, "`empty` is blank"),
        ("case {m} {n}\ncases 2\nlast 1 1", 3, "`last` is also a case"),
        ("case {m} {n}\ncases 2\nlast 1", 3, "or the start of one"),
        ("case {m} {n}\ncases 9\nlast 1 1 2", 3, "or the start of one"),
        ("case {m} {n}\ncases 2\nbetween --\nlast --", 4, "or the start of one"),
        ("case 0\ncases 2\nbetween -\nlast 0 0 0", 4, "or the start of one"),
        ("board 2x2\ncase {rows}\nempty E\nlast 0 0", 4, "`last` is also a case"),
        ("case {rows}\nwin a\u{7}", 2, "U+0007 is invisible"),
        ("case {rows}\nwin a\u{3000}b", 2, "U+3000 is invisible"),
        ("case {rows}\ncases 999999999", 2, "an input could take 17.7 GiB, over 1 GiB"),
        ("board 1x65535\ncase {n}\ncases 20000\nwin {grid #.P}", 3, "an output could take"),
    ];
    let folder = Folder::new();
    for (start, line, cause) in cases {
        let ran = folder.write("s", start.to_owned() + ENDING).run("piebase batch --statement s");
        ran.refuses(&format!("s: line {line}: "));
        ran.refuses(cause);
    }
    folder.write("s", b"case {rows}\nwin d\xE9j\xE0 vu\nloss L");
    folder.run("piebase batch --statement s").refuses("line 2: this is not UTF-8");
    folder.write("s", "").run("piebase batch --statement s").refuses("line 1: the statement ends");
    call("piebase batch --statement absent").refuses("cannot read absent");
}

#[test]
fn what_only_looks_unreadable_is_taken() {
    let cases = [
        ("board 2x2\ncases 2\ncase {rows}\nlast 0 0", "2 1 0 0"),
        ("cases 2\ncase {number} {m} {n}\nlast 0", "1 1 1 0"),
        ("cases 9\ncase {m} {n}\nlast 1 1 END", "1 1 1 1 END"),
        ("board 1x9\nleast 1x9\ncase {n} {rows joined}", "9 1"),
        ("cases 2\ncase {rows unsized}\nlast 0", "2 1\n0"),
        ("cases 2\ncase {rows trimmed} 0", "2 1 0"),
        ("cases 2\ncase {grid #.P unsized}\nbetween", "P#\n#."),
        ("case {grid #-P trimmed}\nlast ---", "P#\n#\n---"),
    ];
    for (start, input) in cases {
        let folder = with(start.to_owned() + ENDING);
        assert_eq!(folder.feed("piebase batch --statement s", input).ok(), "L\n", "{start}");
    }
}

#[test]
fn each_limit_on_size_is_where_it_is_said_to_be() {
    let answer = |statement: String| batch(statement, "2 2");
    let padded = |bytes: usize| format!("case {{m}} {{n}}{ENDING}") + &"#".repeat(bytes - 26);
    answer(padded(64 << 10)).ok();
    answer(padded((64 << 10) + 1)).refuses("s is over 64 KiB");
    let long = |bytes: usize| format!("case {{m}} {{n}}\nwin {}\nloss L", "w".repeat(bytes));
    assert_eq!(answer(long(1000)).ok().len(), 1001);
    answer(long(1001)).refuses("line 2: this key's text is over 1,000 bytes");
    // A line end counts between two lines.
    answer(long(998) + "\nwin w").ok();
    answer(long(999) + "\nwin w").refuses("line 4: this key's text is over 1,000 bytes");
    // A case has 4 bytes.
    let many = |cases: u32| format!("case {{m}} {{n}}\ncases {cases}{ENDING}");
    answer(many(1 << 28)).ok();
    answer(many((1 << 28) + 1)).refuses("over 1 GiB");
    for command in ["check -- true", "tests set"] {
        let (name, rest) = command.split_once(' ').unwrap();
        let ran =
            with(many(1 << 28)).run(&format!("piebase {name} --statement s --memory 1G {rest}"));
        ran.refuses("--memory allows 1.0 GiB");
    }
}

#[test]
fn a_statement_and_its_input_read_the_same_however_they_were_saved() {
    let input = "-'%s' 2 ??/\n<7>=[0123]\n*/ \\n \"déjà\" EXPORT_ROWS // export: end\n<8>=[0012]\n";
    let clean = batch(ODD_TEXT, input).ok();
    assert!(clean.starts_with("\"7\" 100%d {3} \\ ??/ */ 🍫\n(1,2) 221\n"), "{clean}");
    assert!(clean.ends_with("\n{'Раз'} \\\n"), "{clean}");
    let ways: [fn(&str) -> Vec<u8>; 5] = [
        |text| format!("\u{FEFF}{}\x1a", text.replace('\n', " \r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.replace(' ', "\u{A0}").into(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for save in ways {
        assert_eq!(batch(save(ODD_TEXT), save(input)).ok(), clean);
    }
}

#[test]
fn poisoned_pie_as_a_file_is_what_the_commands_do_without_one() {
    let folder = with(PIE);
    for command in
        ["export --lang c", "export --lang python --board 4x7", "export --lang c --checker"]
    {
        let plain = call(&format!("piebase {command}")).ok();
        let stated = folder.run(&format!("piebase {command} --statement s")).ok();
        assert_eq!(stated.replacen(" --statement s", "", 1), plain);
    }
    assert_eq!(
        folder.run("piebase check --statement s --exact --cases 99 pie").ok(),
        "ok: passed 99 cases\n"
    );
}

#[test]
fn a_board_replaces_the_limits_but_not_the_form() {
    let batch = |statement: &str, board: &str, input: &str| {
        with(statement).feed(&format!("piebase batch --statement s --board {board}"), input)
    };
    assert_eq!(batch(CLK, "2x3", "1 2 2 1 0 0 0 0 0 0 0").ok(), "L\n");
    batch(CLK, "2x3", "1 3 2 1 0 0 0 0 0 0 0").refuses("column 1 has 3 cells, over the limit of 2");
    batch(CLK, "2x3", "1 2 2 1 1 0 0 0 0 0 0").refuses("column 4 has 1 cell, over the limit of 0");
    assert_eq!(batch(PLAYER, "2x30", "0 30 30").ok(), "1 29\n");
    assert_eq!(batch(SIDES, "7x2", "7 2 0 0").ok(), "Game #1: first\n");

    let ran = batch(NEW_YORK, "5x200", "1 1 200 199 0");
    assert!(ran.stderr.contains("5 x 200 becomes 3 x 200"), "{ran:?}");
    assert_eq!(ran.ok(), "1 L\n");
    // With no position, a side that is not given cannot be padded.
    assert_eq!(
        batch("board 2x9\ncase {n}\nwin {row} {column}\nloss L", "1x20", "20").ok(),
        "2 20\n"
    );
    batch("board 3x9\ncase {rows joined}\nwin W\nloss L", "3x10", "").refuses("lengths go to 10");
    batch("board 999x999\ncase {m} {n}\nwin W\nloss L", "3x3", "3 3").ok();
}

#[test]
fn a_remark_after_a_text_stays_text_and_gets_a_note() {
    let answer = |win: &str| {
        let folder = with(format!("case {{m}} {{n}}\nwin {win}\nloss L"));
        let ran = folder.feed("piebase batch --statement s", "2 2");
        assert_eq!(ran.stdout, format!("{win}\n"));
        ran.stderr
    };
    for win in ["W # first player", "# W", "W\t#\t1"] {
        assert!(answer(win).starts_with("piebase: s: line 2: `#` and what follows"), "{win}");
    }
    ["W #1", "W #", "W# 1"].iter().for_each(|win| assert_eq!(answer(win), ""));
}

#[test]
fn the_help_fits_a_screen_and_has_each_word_and_a_sound_example() {
    let help = call("piebase help statement").ok();
    assert!(help.lines().count() < 24 && help.lines().all(|line| line.len() < 80));
    let listed = |statement: &str, before: &str| {
        let refusal = with(statement).run("piebase batch --statement s").stderr;
        let (_, list) = refusal.split_once(before).unwrap();
        let list = list.split(", not").next().unwrap().trim();
        list.split(", ").for_each(|word| assert!(help.contains(word), "{word}"));
    };
    listed("format x", "the keys are ");
    for field in ["rows x", "grid #.P x", "row x"] {
        listed(&format!("case {{m}}\nwin {{{field}}}"), " takes ");
    }
    let example: Vec<&str> = help.lines().skip(1).take_while(|it| it.starts_with(' ')).collect();
    let folder = with(example.join("\n"));
    assert_eq!(folder.feed("piebase batch --statement s", "1 3 3 3").ok(), "1 W 2 2\n");
}

#[test]
fn a_table_must_hold_the_board() {
    let folder = with(PLAYER);
    folder.run("piebase generate 8x3 -o holds").ok();
    folder.run("piebase generate 3x6 -o small").ok();
    assert_eq!(folder.feed("piebase batch --statement s --table holds", "3 4 5").ok(), "0 0\n");
    let export = "piebase export --lang c --statement s";
    assert_eq!(folder.run(&format!("{export} --table holds")).ok(), folder.run(export).ok());
    for command in ["piebase batch --statement s", export] {
        folder.run(&format!("{command} --table small")).refuses("3 x 7 does not fit the 3 x 6");
    }
}

#[test]
fn what_has_another_format_refuses_a_statement() {
    let folder = with(PLAYER);
    let refusals = [
        ("batch --json", "--json does not follow a --statement"),
        ("batch --values", "--values does not follow"),
        ("export --lang c --lib", "--lib does not follow"),
        ("export --lang c --game are", "--statement is for --game pie only"),
        ("export --lang c -o s", "would destroy s"),
        ("tests set --game are", "--statement is for --game pie only"),
    ];
    for (command, cause) in refusals {
        folder.run(&format!("piebase {command} --statement s")).refuses(cause);
    }
    folder.run("piebase check --statement s --game are true").refuses("--game pie only");
    folder.run("piebase check --statement s --exact true").refuses("takes any that is right");
    folder
        .write("in", "0 0 1")
        .write("out", "2 0")
        .run("piebase judge --statement s in out out s")
        .exits(3);
    assert_eq!((folder.names().len(), &*folder.read("s")), (3, PLAYER));
}
