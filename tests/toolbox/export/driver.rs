//! Answers positions through an export. Each is its number of rows, and then those.
//!
//! It is compiled dozens of times, so it uses few of the standard library's generic functions.

mod chomp;

use std::fmt::{Result, Write};

fn others(rows: &[usize], is_valid: bool, out: &mut String) -> Result {
    match (is_valid, chomp::is_losing(rows).map(u8::from), chomp::choose_move(rows)) {
        (true, Some(losing), Some(Some((i, j)))) => write!(out, ", {}, {} {}", losing, i, j),
        (true, Some(losing), Some(None)) => write!(out, ", {}, none", losing),
        (false, None, None) => write!(out, "invalid"),
        _ => panic!("the queries disagree on whether a position is valid"),
    }
}

fn main() -> Result {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (mut words, mut out) = (input.split_ascii_whitespace(), String::new());
    let mut number = || words.next().map(|word| word.parse::<isize>().unwrap() as usize);
    let (mut rows, mut cells) = (vec![0; 1 << 16], String::new());
    while let Some(count) = number() {
        let rows = &mut rows[..count];
        rows.fill_with(|| number().unwrap());
        let moves = chomp::winning_moves(rows);
        let is_valid = moves.is_some();
        if let Some(moves) = moves {
            let mut wins = 0;
            cells.clear();
            for (i, j) in moves {
                wins += 1;
                write!(cells, " {} {}", i, j)?;
            }
            write!(out, "{}{}", wins, cells)?;
        }
        others(rows, is_valid, &mut out)?;
        out.push('\n');
    }
    print!("{}", out);
    Ok(())
}
