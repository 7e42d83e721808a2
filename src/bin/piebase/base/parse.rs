//! Reads the values of options and operands.

use super::{Result, fail};
use piebase::chomp::Board;
use piebase::internal::rows;
use std::{ops::RangeInclusive, time::Duration};

pub fn number(text: &str, allowed: RangeInclusive<u64>) -> Result<u64> {
    match text.parse() {
        Ok(number) if allowed.contains(&number) => Ok(number),
        _ => fail!("`{text}` is not a whole number from {} to {}", allowed.start(), allowed.end()),
    }
}

pub fn board(text: &str) -> Result<Board> {
    sides(text).and_then(|(rows, columns)| board_of(rows, columns))
}

/// Those of a board of any size.
pub fn sides(text: &str) -> Result<(u16, u16)> {
    let Some((rows, columns)) = rows::sides(text) else {
        fail!("`{text}` is not a board; write rows x columns, as in 4x7");
    };
    let side = |side: &str| {
        number(side.trim(), 1..=u16::MAX.into()).map_err(|e| e.at(format_args!("board `{text}`")))
    };
    Ok((side(rows)? as u16, side(columns)? as u16))
}

/// The board with these sides, which are at least 1.
pub fn board_of(rows: u16, columns: u16) -> Result<Board> {
    let Some(board) = Board::new(rows, columns) else {
        let factor = |k: u16| (1.0 + f64::from(columns) / f64::from(k)).log10();
        let digits = (1..=rows).map(factor).sum::<f64>().round();
        fail!(
            "a {rows} x {columns} board is too large for any memory: it has about 10^{digits} positions"
        );
    };
    Ok(board)
}

/// A number of bytes, such as `512M` or `1.5GiB`. Units are powers of 1,024.
pub fn size(text: &str) -> Result<f64> {
    let lower = text.to_lowercase();
    let (digits, unit) = lower.split_at(lower.find(char::is_alphabetic).unwrap_or(lower.len()));
    let prefix = unit.strip_suffix("ib").or(unit.strip_suffix('b')).unwrap_or(unit);
    let power = ["", "k", "m", "g", "t"].iter().position(|&known| known == prefix);
    match (digits.trim().parse::<f64>(), power) {
        (Ok(count), Some(power)) if count > 0.0 => Ok(count * 1024_f64.powi(power as i32)),
        _ => fail!("`{text}` is not a size; write it as 512M or 8G"),
    }
}

pub fn seconds(text: &str) -> Result<Duration> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(duration)) if !duration.is_zero() => Ok(duration),
        _ => fail!("`{text}` is not a time; write seconds above 0, as in 2 or 0.5"),
    }
}

pub fn choice<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T> {
    let Some(&(_, choice)) = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text))
    else {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        fail!("`{text}` is not one of {}", names.join(", "));
    };
    Ok(choice)
}
