//! Statements, cases and spoiled files that a seed picks, for property tests.

use super::{Axis, Case, Fault, Judge, Reader, Size, Statement};
use crate::base::Random;
use crate::solve::Shape;
use crate::tablebase::Wins;
use piebase::chomp::{Move, Position};

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    choices[random.up_to(choices.len() as u64 - 1) as usize]
}

const PLAIN: [&str; 14] =
    ["0", "1", "W", "-", "+", ",", ";", "(", "#", "{{", "}}", "\u{e0}", "\u{1F36B}", "END"];
const POSITIONS: [&str; 15] = [
    "{rows commas}",
    "[{rows commas}]",
    "({columns reversed commas})",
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
/// For a position. An output that draws `unsized` is refused.
const SIZES: [&str; 8] = ["}", "}", "}", "}", " trimmed}", " trimmed}", " trimmed}", " unsized}"];
/// For a half of a move.
const COUNTINGS: [&str; 10] = [
    "",
    "",
    " from0",
    " reversed",
    " reversed from0",
    " letter",
    " letter lower reversed",
    " digit",
    " digit",
    " digit from0",
];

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

fn position(random: &mut Random, sizes: &[&str]) -> String {
    pick(random, &POSITIONS).replace('}', pick(random, sizes))
}

/// Some are sound and some are not.
fn draw(random: &mut Random) -> String {
    let mut text = format!("board {}x{}\n", 1 + random.up_to(4), 1 + random.up_to(4));
    text += pick(random, &["", "cases 2\n", "cases 6\n"]);
    text += pick(random, &["", "", "", "least 2x1\n", "least 1x3\n"]);
    text += pick(random, &["", "", "", "", "", "", "prefer row\n", "prefer column\n"]);
    text += &match random.up_to(1) {
        0 => {
            let position = position(random, &SIZES);
            lines(random, "case", &["{number}", "{m}", "{n}", &position])
        }
        _ => {
            let position = position(random, &SIZES[6..]);
            let before = pick(random, &["", "", "{number} ", "{m} ", "{n} ", "[", "#\ncase "]);
            let after = pick(random, &["", "", "", " {n}", "]", " 0", "\ncase", "\ncase --"]);
            format!("case {before}{position}{after}\n")
        }
    };
    for key in ["first", "between", "last", "win", "loss", "each", "empty"] {
        let mut halves =
            ["row", "column"].map(|it| format!("{{{it}{}}}", pick(random, &COUNTINGS)));
        random.shuffle(&mut halves);
        let cell = halves.join(pick(random, &[" ", " ", ""]));
        let position = position(random, &SIZES);
        let fields = match key {
            "first" => vec!["{cases}"],
            "between" | "last" => vec!["0 0", "1"],
            "empty" => vec!["{number}", "{count}"],
            _ => vec!["{number}", "{count}", &cell, &position],
        };
        if matches!(key, "win" | "loss") || random.up_to(2) == 0 {
            text += &lines(random, key, &fields);
        }
    }
    text
}

pub fn draw_cases(statement: &Statement, random: &mut Random) -> Vec<Case> {
    let count = 1 + random.up_to(u64::from(statement.most_cases) - 1) as u32;
    let mut between = |least: u16, most: u16| least + random.up_to((most - least).into()) as u16;
    let case = |number: u32| {
        let [m, n] = Axis::BOTH.map(|it| between(it.of(statement.least), it.of(statement.largest)));
        let least = if statement.has_full_boards_only() { n } else { 0 };
        let mut rows: Vec<u16> = (0..m).map(|_| between(least, n)).collect();
        rows.sort_unstable_by(|a, b| b.cmp(a));
        rows[0] = rows[0].max((!statement.empty.is_given()).into());
        // A trimmed position reaches the sides that it gives.
        let trimmed = statement.case.listing().filter(|listing| listing.size == Size::Trimmed);
        if trimmed.is_some_and(|listing| listing.gives(Axis::Row)) {
            rows.iter_mut().for_each(|length| *length = (*length).max(1));
        }
        if trimmed.is_some_and(|listing| listing.gives(Axis::Column)) {
            rows[0] = n;
        }
        Case { number, sides: (m, n), rows: Shape::new(&rows).unwrap().to_vec() }
    };
    (1..=count).map(case).collect()
}

pub fn winning(case: &Case) -> Vec<Move> {
    Position::new(&case.rows).unwrap().winning_moves().collect()
}

pub fn input_of(statement: &Statement, cases: &[Case]) -> Vec<u8> {
    statement.input(cases.iter().cloned()).into()
}

pub fn output_of(statement: &Statement, cases: &[Case]) -> Vec<u8> {
    cases.iter().flat_map(|case| statement.answer(case, &winning(case)).into_bytes()).collect()
}

pub fn fault_of(statement: &Statement, cases: &[Case], output: &[u8]) -> Option<Fault> {
    let mut judge = Judge::new(statement, output);
    let judged = cases.iter().try_for_each(|case| judge.case(case, Wins::All(&winning(case))));
    judged.and_then(|()| judge.finish()).err()
}

pub fn accepts(statement: &Statement, cases: &[Case], output: &[u8]) -> bool {
    fault_of(statement, cases, output).is_none()
}

/// Each sound statement among so many drawn, with its text.
pub fn sound(count: u64) -> impl Iterator<Item = (Statement, String, Random)> {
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

/// Changes, adds or drops a byte.
pub fn spoil(bytes: &mut Vec<u8>, random: &mut Random) {
    const LIKELY: &[u8] = b"0123456789 \n\n-#.PBb,{}\xC2\xE2\xEF\xFF\x1a\0";
    let at = random.up_to(bytes.len() as u64) as usize;
    let end = bytes.len().min(at + random.up_to(1) as usize);
    let new = (random.up_to(3) > 0).then(|| LIKELY[random.up_to(LIKELY.len() as u64 - 1) as usize]);
    bytes.splice(at..end, new);
}

/// Does to a text what people and their programs do, which leaves many an input readable.
pub fn retype(bytes: &mut Vec<u8>, random: &mut Random) {
    const LINE_ENDS: [&str; 6] = ["\r", "\r\n", "\r\r", " \n", ",\n", "\n\n"];
    const BLANKS: [&str; 13] =
        ["\r", "\n", "\t", "\x0b", "\x0c", ",", " ,", ", ", ";", " +", " 0", "\u{A0}", " \u{FEFF}"];
    let text = String::from_utf8_lossy(bytes).into_owned();
    let blanks: Vec<usize> = text.match_indices([' ', '\n']).map(|(at, _)| at).collect();
    // What follows the last case is never read, so a mistake near it is the likeliest to pass.
    let at = blanks[blanks.len() - 1 - random.of_any_magnitude(blanks.len() as u64 - 1) as usize];
    *bytes = match random.up_to(3) {
        0 => text.replace('\n', pick(random, &LINE_ENDS)),
        1 => [&text[..=at], pick(random, &BLANKS), &text[at + 1..]].concat(),
        _ => [&text[..at], pick(random, &BLANKS), &text[at + 1..]].concat(),
    }
    .into();
}

pub fn read(statement: &Statement, input: &[u8]) -> crate::base::Result<Vec<Case>> {
    let (mut reader, mut cases) = (Reader::new(statement, input.iter().copied()), Vec::new());
    while let Some(case) = reader.next()? {
        cases.push(case.clone());
    }
    Ok(cases)
}
