//! The contest formats, however their text was saved.

use crate::common::{join, live, seeded};
use piebase::internal::contest::{INPUT_LIMIT, Input, Text, are, pie};
use piebase::internal::message::Message;
use proptest::{collection::vec, prelude::*, sample::select};

struct Bytes<'a>(std::slice::Iter<'a, u8>);

impl Iterator for Bytes<'_> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        self.0.next().copied()
    }
}

impl Input for Bytes<'_> {
    type Error = String;

    fn refuse(&self, message: Message) -> String {
        message.to_string()
    }
}

fn text(input: &[u8]) -> Text<Bytes<'_>> {
    Text::new(Bytes(input.iter()), INPUT_LIMIT)
}

fn solve(input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut output = String::new();
    pie::answer(pie::read(&mut text(input.as_ref()))?, &mut |byte| output.push(byte.into()));
    Ok(output)
}

#[test]
fn every_valid_input_gives_the_live_solvers_answer() {
    let mut inputs = 0;
    for (m, n) in (1..=9).flat_map(|m| (1..=9).map(move |n| (m, n))) {
        live::chomp::solve(m, n, |rows, wins, _| {
            let moves: String =
                wins.iter().map(|(row, column)| format!("{row} {column}\n")).collect();
            assert_eq!(
                solve(format!("{m} {n}\n{}\n", join(rows))),
                Ok(format!("{}\n{moves}", wins.len()))
            );
            inputs += 1;
        });
    }
    assert_eq!(inputs, 184_736);
}

#[test]
fn each_refusal_names_its_cause() {
    let pie_cases = [
        ("", "no input"),
        (" \r\n\t", "no input"),
        ("\u{FEFF}", "no input"),
        ("3", "the input ends before N"),
        ("3 5 5 4", "the input ends before row 3"),
        ("3 5 5 4 3 0", "should end after row 3"),
        ("3 5 5 4 3\nend", "should end after row 3"),
        ("3 5 5\x1a 4 3", "row 2 is not a whole number"),
        ("3 5 5 4 3.0", "row 3 is not a whole number"),
        ("3 5 5 4 3e0", "row 3 is not a whole number"),
        ("3 5 5 4 +", "row 3 is not a whole number"),
        ("3 5 5 4+3", "row 2 is not a whole number"),
        ("3 5 5 4 ３", "row 3 is not a whole number"),
        ("3\0 5", "M is not a whole number"),
        ("3 5 5 -4 3", "row 2 cannot be negative"),
        ("0 5", "M is 0"),
        ("1 0 0", "N is 0"),
        ("10 5", "`piebase moves`"),
        ("3 261 5 4 3", "N is 261"),
        ("3 5 4294967301 4 3", "row 1 has 4294967301 cells but N is 5"),
        ("3 5 18446744073709551621 4 3", "row 1 is too large"),
        ("3 5 6 4 3", "row 1 has 6 cells but N is 5"),
        ("2 5 4 5", "row 2 has 5 cells but row 1 has 4; rows cannot grow"),
    ];
    let are_cases = [
        ("", "no input"),
        ("2 1 1 1 1 1", "N is 2; it must be 0 or 1"),
        ("0 18446744073709551616 1 1 1 1", "K is too large"),
        ("0 -1 1 1 1 1", "K cannot be negative"),
        ("0 1 1 5 1 1", "hand j has 5 fingers"),
        ("0 1 1 1 1", "ends before hand y"),
        ("0 1 1 1 1 1 1", "should end after hand y"),
    ];
    let pie_errors = pie_cases.map(|(input, cause)| (solve(input).unwrap_err(), cause));
    let are_errors = are_cases
        .map(|(input, cause)| (are::read(&mut text(input.as_bytes())).unwrap_err(), cause));
    for (error, cause) in pie_errors.into_iter().chain(are_errors) {
        assert!(error.contains(cause), "no {cause:?} in {error:?}");
    }
}

#[test]
fn input_may_fill_its_limit_and_no_more() {
    for filler in [" ", "\n", "0"] {
        let before = |size: usize| filler.repeat(size - 5) + "1 2 2";
        assert_eq!(solve(before(1 << 20)).unwrap(), "1\n1 2\n");
        assert_eq!(solve(before((1 << 20) + 1)).unwrap_err(), "the input is over 1 MiB");
    }
    assert_eq!(
        solve("1 2 2".to_owned() + &" ".repeat(1 << 20)).unwrap_err(),
        "the input is over 1 MiB"
    );
}

const BLANKS: [&str; 9] = [" ", "\t", "\n", "\r\n", "\r", ",", ";", "\u{A0}", "\u{202F}"];

/// These numbers, with any blanks, signs and leading zeros, in any encoding.
fn saved(numbers: Vec<u64>) -> impl Strategy<Value = Vec<u8>> {
    let blanks = |least| vec(select(&BLANKS[..]), least..4).prop_map(|blanks| blanks.concat());
    let dress = vec((blanks(1), select(&["", "+", "0", "+000"][..])), numbers.len());
    (dress, any::<bool>(), blanks(0), select(&["", "\x1a"][..]), 0..5).prop_map(
        move |(dress, is_indented, end, ctrl_z, encoding)| {
            let words = dress
                .iter()
                .zip(&numbers)
                .map(|((blank, sign), number)| format!("{blank}{sign}{number}"));
            let text = words.collect::<String>() + &end + ctrl_z;
            let text = if is_indented { &text } else { &text[dress[0].0.len()..] };
            let marked = format!("\u{FEFF}{text}");
            match encoding {
                0 => text.into(),
                1 => marked.into(),
                2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                _ => {
                    text.chars().map(|character| u8::try_from(character).unwrap_or(0xA0)).collect()
                }
            }
        },
    )
}

/// Some numbers as a clean file and as a saved one.
fn both(numbers: impl Strategy<Value = Vec<u64>>) -> impl Strategy<Value = (String, Vec<u8>)> {
    numbers.prop_flat_map(|numbers| (Just(join(&numbers)), saved(numbers)))
}

fn valid_pie() -> impl Strategy<Value = Vec<u64>> {
    (1..=9_u64).prop_flat_map(|n| (Just(n), vec(0..=n, 1..=9))).prop_map(|(n, mut rows)| {
        rows.sort_by(|a, b| b.cmp(a));
        [vec![rows.len() as u64, n], rows].concat()
    })
}

fn valid_are() -> impl Strategy<Value = Vec<u64>> {
    (0..2_u64, any::<u64>(), vec(0..5_u64, 4))
        .prop_map(|(n, k, hands)| [vec![n, k], hands].concat())
}

/// Any byte, but often one that the reader gives a meaning.
fn telling_byte() -> impl Strategy<Value = u8> {
    prop_oneof![any::<u8>(), select(&b"0123 \n\r\0\xFF\xFE\xEF\xBB\xBF\xC2\xA0"[..])]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_saved_pie_input_reads_as_the_clean_one((clean, saved) in both(valid_pie())) {
        prop_assert_eq!(solve(saved), Ok(solve(clean).unwrap()));
    }

    #[test]
    fn a_saved_bad_input_is_refused_as_the_clean_one((clean, saved) in both(vec(0..12_u64, 1..8))) {
        prop_assert_eq!(solve(saved), solve(clean));
    }

    #[test]
    fn a_saved_are_input_reads_as_the_clean_one((clean, saved) in both(valid_are())) {
        let query = are::read(&mut text(&saved)).unwrap();
        let n = u8::from(query.first == piebase::chopsticks::Turn::Opponent);
        prop_assert_eq!(format!("{n} {} {} {}", query.plies, query.player, query.opponent), clean);
    }

    #[test]
    fn a_stray_byte_is_never_passed_over(
        numbers in valid_pie(),
        place: prop::sample::Index,
        byte: u8,
    ) {
        let mut input = join(numbers).into_bytes();
        input.insert(place.index(input.len() + 1), byte);
        let has_meaning = byte.is_ascii_digit() || b" \t\n\x0b\x0c\r,;+\x1a\xA0".contains(&byte);
        prop_assert!(has_meaning || solve(input).is_err());
    }

    #[test]
    fn any_bytes_get_an_answer_or_one_printable_line(input in vec(telling_byte(), 0..30)) {
        if let Err(message) = solve(input) {
            prop_assert!(message.bytes().all(|byte| matches!(byte, b' '..=b'~')), "{:?}", message);
        }
    }
}
