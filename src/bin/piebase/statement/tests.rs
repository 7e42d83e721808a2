//! Drawn statements, and random bytes in place of each file.

use super::{Axis, Case, Judge, Reader, Statement};
use crate::random::Random;
use crate::solve::Shape;
use piebase::chomp::{Move, Position};

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    choices[random.up_to(choices.len() as u64 - 1) as usize]
}

const PLAIN: [&str; 14] =
    ["0", "1", "W", "-", "+", ",", ";", "(", "#", "{{", "}}", "\u{e0}", "\u{1F36B}", "END"];
const POSITIONS: [&str; 12] = [
    "{rows}",
    "{rows}",
    "{rows reversed}",
    "{rows joined}",
    "{columns}",
    "{columns reversed joined}",
    "{grid #.P}",
    "{grid 101 mirrored}",
    "{grid ,;, spaced reversed}",
    "{grid \u{2588}\u{2591}\u{e0} mirrored spaced}",
    "{grid ##P}",
    "",
];
const ROWS: [&str; 4] = ["{row}", "{row from0}", "{row reversed}", "{row reversed from0}"];
const COLUMNS: [&str; 4] =
    ["{column}", "{column from0}", "{column reversed}", "{column reversed from0}"];

/// The lines of one key: about half of these fields in any order, among other words.
fn lines(random: &mut Random, key: &str, fields: &[&str]) -> String {
    let mut parts: Vec<&str> = fields.iter().copied().filter(|_| random.up_to(1) == 0).collect();
    parts.extend((0..random.up_to(2)).map(|_| pick(random, &PLAIN)));
    if random.up_to(2) == 0 {
        random.shuffle(&mut parts);
    }
    let new_line = format!("\n{key} ");
    let joints = ["", " ", " ", " ", " ", " ", " \t", &new_line];
    parts.iter().fold(format!("{key} "), |text, part| text + part + pick(random, &joints)) + "\n"
}

/// Some are sound and some are not.
fn draw(random: &mut Random) -> String {
    let mut text = format!("board {}x{}\n", 1 + random.up_to(4), 1 + random.up_to(4));
    text += pick(random, &["", "cases 2\n", "cases 6\n"]);
    text += pick(random, &["", "", "", "least 2x1\n", "least 1x3\n"]);
    let position = pick(random, &POSITIONS);
    text += &lines(random, "case", &["{number}", "{m}", "{n}", position]);
    for key in ["first", "between", "last", "win", "loss", "each", "empty"] {
        let cell = format!("{} {}", pick(random, &ROWS), pick(random, &COLUMNS));
        let fields = match key {
            "first" => vec!["{cases}"],
            "between" | "last" => vec!["0 0", "1"],
            "empty" => vec!["{number}", "{count}"],
            _ => vec!["{number}", "{count}", &cell, pick(random, &POSITIONS)],
        };
        if matches!(key, "win" | "loss") || random.up_to(2) == 0 {
            text += &lines(random, key, &fields);
        }
    }
    text
}

fn draw_cases(statement: &Statement, random: &mut Random) -> Vec<Case> {
    let count = 1 + random.up_to(u64::from(statement.most_cases) - 1) as u32;
    let mut between = |least: u16, most: u16| least + random.up_to((most - least).into()) as u16;
    let case = |number: u32| {
        let [m, n] = Axis::BOTH.map(|it| between(it.of(statement.least), it.of(statement.largest)));
        let least = if statement.has_full_boards_only() { n } else { 0 };
        let mut rows: Vec<u16> = (0..m).map(|_| between(least, n)).collect();
        rows.sort_unstable_by(|a, b| b.cmp(a));
        rows[0] = rows[0].max((!statement.empty.is_given()).into());
        Case { number, sides: (m, n), rows: Shape::new(&rows).unwrap().to_vec() }
    };
    (1..=count).map(case).collect()
}

fn winning(case: &Case) -> Vec<Move> {
    Position::new(&case.rows).unwrap().winning_moves().collect()
}

fn read(statement: &Statement, input: &[u8]) -> crate::cli::Result<Vec<Case>> {
    let (mut reader, mut cases) = (Reader::new(statement, input.iter().copied()), Vec::new());
    while let Some(case) = reader.next()? {
        cases.push(case.clone());
    }
    Ok(cases)
}

fn accepts(statement: &Statement, cases: &[Case], output: &[u8]) -> bool {
    let mut judge = Judge::new(statement, output);
    cases.iter().all(|case| judge.case(case, &winning(case)).is_ok()) && judge.finish().is_ok()
}

/// Each sound statement among so many drawn, with its text.
fn sound(count: u64) -> impl Iterator<Item = (Statement, String, Random)> {
    (0..count).filter_map(|seed| {
        let mut random = Random::new(seed);
        let text = draw(&mut random);
        match Statement::parse(text.as_bytes(), None) {
            Ok(statement) => Some((statement, text, random)),
            Err(error) => {
                let error = error.to_string();
                let line = error.strip_prefix("line ").and_then(|rest| rest.split(':').next());
                let line: usize = line.and_then(|line| line.parse().ok()).expect(&error);
                assert!((1..=text.lines().count()).contains(&line), "{error} in\n{text}");
                None
            }
        }
    })
}

#[test]
fn a_statement_is_refused_with_its_line_or_reads_back_what_it_writes() {
    let mut count = 0;
    for (statement, text, mut random) in sound(20_000) {
        count += 1;
        for _ in 0..5 {
            let cases = draw_cases(&statement, &mut random);
            let (mut input, mut ours, mut any) = (Vec::new(), Vec::new(), Vec::new());
            statement.write_input(cases.iter().cloned(), &mut input);
            for case in &cases {
                statement.write_answer(case, &winning(case), &mut ours);
                let right: Vec<_> = statement.right_answers(case, &winning(case)).collect();
                any.extend(&right[random.up_to(right.len() as u64 - 1) as usize]);
            }
            assert_eq!(read(&statement, &input).as_ref(), Ok(&cases), "{text}");
            assert!(
                accepts(&statement, &cases, &ours) && accepts(&statement, &cases, &any),
                "{text}"
            );
            assert!(input.len() as u64 <= statement.most_input_bytes(), "{text}");
            assert!(ours.len().max(any.len()) as u64 <= statement.most_output_bytes(), "{text}");
        }
    }
    assert!((2000..18_000).contains(&count), "{count} were sound");
}

#[test]
fn only_the_words_of_a_right_answer_are_accepted() {
    let words = |text: &[u8]| -> Vec<Vec<u8>> {
        text.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()).map(Vec::from).collect()
    };
    // The lines of `each` may come in any order, so those have more right answers than these.
    for (statement, text, mut random) in sound(10_000).filter(|it| !it.0.each.is_given()) {
        let case = &draw_cases(&statement, &mut random)[..1];
        let right: Vec<_> = statement.right_answers(&case[0], &winning(&case[0])).collect();
        for _ in 0..20 {
            let mut output = right[0].clone();
            spoil(&mut output, &mut random);
            let is_right = right.iter().any(|right| words(right) == words(&output));
            assert_eq!(accepts(&statement, case, &output), is_right, "{text}{output:?}");
        }
    }
}

/// Changes, adds or drops a byte.
fn spoil(bytes: &mut Vec<u8>, random: &mut Random) {
    const LIKELY: &[u8] = b"0123456789 \n-#.P,{}\xC2\xE2\xEF\xFF\x1a\0";
    let at = random.up_to(bytes.len() as u64) as usize;
    let end = bytes.len().min(at + random.up_to(1) as usize);
    let new = (random.up_to(3) > 0).then(|| LIKELY[random.up_to(LIKELY.len() as u64 - 1) as usize]);
    bytes.splice(at..end, new);
}

#[test]
fn no_bytes_make_it_panic_and_what_it_reads_is_a_position() {
    let mut read_anyway = 0;
    for (statement, text, mut random) in sound(10_000) {
        let cases = draw_cases(&statement, &mut random);
        let (mut source, mut input, mut output) = (text.into_bytes(), Vec::new(), Vec::new());
        statement.write_input(cases.iter().cloned(), &mut input);
        cases.iter().for_each(|case| statement.write_answer(case, &winning(case), &mut output));
        for round in 0..12 {
            for bytes in [&mut source, &mut input, &mut output] {
                spoil(bytes, &mut random);
                if round == 11 {
                    bytes.fill_with(|| random.up_to(255) as u8);
                }
            }
            let _ = Statement::parse(&source, None);
            accepts(&statement, &cases, &output);
            for case in read(&statement, &input).unwrap_or_default() {
                let shape = Shape::new(&case.rows).expect("it is a position");
                assert!(shape.height() <= case.sides.0 && shape.width() <= case.sides.1);
                for axis in Axis::BOTH {
                    assert!(statement.sides(axis).contains(&axis.of(case.sides).into()));
                }
                read_anyway += 1;
            }
        }
    }
    assert!(read_anyway > 100, "{read_anyway}");
}
