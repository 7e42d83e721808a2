//! Drawn statements, and random bytes in place of each file.

use super::drawn::{accepts, draw_cases, input_of, output_of, read, sound, spoil, winning};
use super::{Axis, Size, Statement};
use crate::solve::Shape;

#[test]
fn a_statement_is_refused_with_its_line_or_reads_back_what_it_writes() {
    const WORDS: [&str; 8] =
        ["unsized", "trimmed", "prefer row", "prefer column", "letter", "lower", "digit", "commas"];
    let (mut count, mut uses) = (0, [0; WORDS.len()]);
    for (statement, text, mut random) in sound(40_000) {
        count += 1;
        for (word, uses) in WORDS.iter().zip(&mut uses) {
            *uses += u32::from(text.contains(word));
        }
        for _ in 0..5 {
            let cases = draw_cases(&statement, &mut random);
            let (input, ours) = (input_of(&statement, &cases), output_of(&statement, &cases));
            let mut any = Vec::new();
            for case in &cases {
                let right: Vec<_> = statement.right_answers(case, &winning(case)).collect();
                any.extend(right[random.up_to(right.len() as u64 - 1) as usize].bytes());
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
    assert!((3000..36_000).contains(&count), "{count} were sound");
    assert!(uses.iter().all(|&uses| uses > 100), "{uses:?}");
}

#[test]
fn only_the_words_of_a_right_answer_are_accepted() {
    let words = |text: &[u8]| -> Vec<Vec<u8>> {
        text.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()).map(Vec::from).collect()
    };
    let closed_up = |text: &[u8]| Vec::from_iter(text.split(|&byte| byte == b',').map(words));
    // The lines of `each` may come in any order, so those have more right answers than these.
    for (statement, text, mut random) in sound(10_000).filter(|it| !it.0.each.is_given()) {
        let mut listings = statement.outputs().into_iter().flat_map(|text| text.listings());
        let minds_lines = listings.any(|listing| listing.size == Size::Trimmed);
        // Blanks beside a comma count only if it is none of a list's.
        let may_close_up = text.contains("commas");
        let case = &draw_cases(&statement, &mut random)[..1];
        let right: Vec<_> =
            statement.right_answers(&case[0], &winning(&case[0])).map(Vec::from).collect();
        for _ in 0..20 {
            let mut output = right[0].clone();
            spoil(&mut output, &mut random);
            let is_right = right.iter().any(|right| words(right) == words(&output));
            let is_accepted = accepts(&statement, case, &output);
            let is_close = right.iter().any(|right| closed_up(right) == closed_up(&output));
            let is_excused = if is_right { minds_lines } else { may_close_up && is_close };
            assert!(is_accepted == is_right || is_excused, "{text}{output:?}");
        }
    }
}

#[test]
fn no_bytes_make_it_panic_and_what_it_reads_is_a_position() {
    let mut read_anyway = 0;
    for (statement, text, mut random) in sound(10_000) {
        let cases = draw_cases(&statement, &mut random);
        let (mut input, mut output) = (input_of(&statement, &cases), output_of(&statement, &cases));
        let mut source = text.into_bytes();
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
