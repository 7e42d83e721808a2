// EXPORT_STAMP
// A position is its row lengths, poisoned row first. A move is a row and a column,
// both counted from 1 at the poison. The queries give `None` if the rows grow or
// leave the board. This module uses only `core`, so it suits a `no_std` crate.

include!("parts/marks.rs"); // export: if Sample
pub const ROWS: usize = EXPORT_ROWS;
pub const COLUMNS: usize = EXPORT_COLUMNS;

/// Whether the player to move loses.
#[allow(dead_code)]
pub fn is_losing(rows: &[usize]) -> Option<bool> {
    for &turned in TURNS {
        let (lines, mut weights) = (lay(rows, turned)?, [1; LINES]);
        if holds((0..lines[0].into()).map(|j| weigh(&lines, &mut weights, 0, j)).sum()) {
            return Some(true);
        }
    }
    Some(false)
}

/// The winning moves, by row and then column.
#[allow(dead_code, clippy::useless_conversion)]
pub fn winning_moves(rows: &[usize]) -> Option<impl Iterator<Item = (usize, usize)> + '_> {
    // Each line has one at most.
    let mut wins = [0; LINES];
    for &turned in TURNS {
        let (lines, mut below) = (lay(rows, turned)?, 0);
        for i in 0..LINES {
            let (mut key, mut weights) = (below, [1; LINES]);
            for j in 0..lines[i].into() {
                if holds(key) {
                    let (line, cell) = if turned == TALL { (i, j) } else { (j, i) };
                    *wins.get_mut(line)? = cell as Length + 1;
                }
                below += u32::from(weights[i]);
                key += weigh(&lines, &mut weights, i, j);
            }
        }
    }
    let moves = (0..LINES).map(move |n| match TALL {
        true => (usize::from(wins[LINES - 1 - n]), LINES - n),
        false => (n + 1, usize::from(wins[n])),
    });
    Some(moves.filter(|&(row, column)| row > 0 && column > 0))
}

/// The first winning move, or else the last cell of the last row. The empty board gives
/// `Some(None)`.
#[allow(dead_code)]
pub fn choose_move(rows: &[usize]) -> Option<Option<(usize, usize)>> {
    let ends = rows.iter().enumerate().map(|(i, &cells)| (i + 1, cells));
    Some(winning_moves(rows)?.next().or_else(|| ends.rev().find(|end| end.1 > 0)))
}

// A key is a position's place in dictionary order, laid as lines along the long side
// of the board. A tall board is turned; a square is asked both ways, and keeps the
// smaller key.
const LINES: usize = EXPORT_LINES;
const TALL: bool = ROWS > COLUMNS;
const TURNS: &[bool] = if ROWS == COLUMNS { &[false, true] } else { &[TALL] };
type Length = EXPORT_LENGTH;
type Weight = EXPORT_WEIGHT;

fn lay(rows: &[usize], turned: bool) -> Option<[Length; LINES]> {
    let (mut lines, mut most) = ([0; LINES], COLUMNS);
    for (i, &cells) in rows.iter().enumerate() {
        if cells > most || (cells > 0 && i >= ROWS) {
            return None;
        }
        most = cells;
        if turned {
            lines.iter_mut().take(cells).for_each(|line| *line += 1);
        } else if cells > 0 {
            *lines.get_mut(i)? = cells as Length;
        }
    }
    Some(lines)
}

// A key sums a weight for each cell: Pascal's triangle, from the last line's start.
// This gives what cell j adds in the lines from `first` on, and moves the weights on.
#[allow(clippy::useless_conversion)]
fn weigh(lines: &[Length; LINES], weights: &mut [Weight; LINES], first: usize, j: usize) -> u32 {
    let (mut sum, mut next) = (0, 0);
    for i in (first..LINES).rev() {
        if j < lines[i].into() {
            sum += u32::from(weights[i]);
        }
        next += weights[i];
        weights[i] = next;
    }
    sum
}

// The losing keys, in pages of 2^EXPORT_BITS keys. From just before its page, a byte below
// 224 steps that far to a losing key, and 224 + n skips 2^n keys. So 2,232,7 are keys
// 1 and 264. A last skip leaves the page.
#[rustfmt::skip]
static TABLE: &[u8] = &[
EXPORT_BYTES
];
// export: if Paged
// Where each page starts.
#[rustfmt::skip]
static PAGES: &[EXPORT_START] = &[
EXPORT_PAGES
];
// export: end

fn holds(key: u32) -> bool {
    let table = TABLE;
    // export: if Paged
    let start = PAGES.get((key >> EXPORT_BITS) as usize).map_or(0, |&start| start as usize);
    let (table, key) = (table.get(start..).unwrap_or(&[]), key & ((1 << EXPORT_BITS) - 1));
    // export: end
    let mut rest = key + 1;
    for &byte in table {
        let step = u32::from(byte);
        let step = if byte < 224 { step } else { 1 << (byte & 31) }; // export: if Skips
        if step >= rest {
            return step == rest && byte < 224;
        }
        rest -= step;
    }
    false
}
