// EXPORT_STAMP
#![allow(dead_code)] // export: if sample

include!("parts/marks.rs"); // export: if sample
pub const ROWS: usize = EXPORT_ROWS;
pub const COLUMNS: usize = EXPORT_COLUMNS;
const LINES: usize = EXPORT_LINES;

// Each line is a losing rank and the gaps to the next ones, in base 26. A small
// letter ends a number. Ranks run along the board's long side, and a square has
// only the smaller of its two.
static TABLE: &[&str] = &[
    EXPORT_LETTERS
];

fn ranks(line: &str) -> impl Iterator<Item = u64> + '_ {
    let (mut rank, mut gap) = (0, 0);
    line.bytes().filter_map(move |letter| {
        gap = 26 * gap + u64::from(letter % 32 - 1);
        if letter < b'a' {
            return None;
        }
        rank += gap;
        gap = 0;
        Some(rank)
    })
}

// Looks up the position with its lines from `cut` on cut to `most` cells.
fn find(lines: &[usize], cut: usize, most: usize) -> bool {
    let mut rank = 0;
    for (i, &cells) in lines.iter().enumerate().take(LINES) {
        let cells = if i < cut { cells } else { cells.min(most) };
        if cells > 0 {
            let (a, b) = ((LINES - i) as u64, cells as u64 - 1);
            rank += (0..a.min(b)).fold(1, |choose, k| choose * (a + b - k) / (k + 1));
        }
    }
    match TABLE.binary_search_by_key(&Some(rank), |line| ranks(line).next()) {
        Ok(_) => true,
        Err(next) => next > 0 && ranks(TABLE[next - 1]).any(|found| found == rank),
    }
}

// export: if moves
/// The winning moves, by row and then column.
pub fn winning_moves(rows: &[usize]) -> Option<impl Iterator<Item = (usize, usize)> + '_> {
    let turned: Vec<_> = (0..LINES).map(|j| rows.iter().filter(|&&n| n > j).count()).collect();
    let wins = move |i, j| ROWS == LINES && find(rows, i, j) || COLUMNS == LINES && find(&turned, j, i);
    let win = move |i| (0..rows[i]).find(|&j| wins(i, j)).map(|j| (i + 1, j + 1));
    Some((0..rows.len()).filter_map(win))
}
// export: end
// export: if outcome
/// Whether the player to move loses.
pub fn is_losing(rows: &[usize]) -> bool {
    let turned: Vec<_> = (0..LINES).map(|j| rows.iter().filter(|&&n| n > j).count()).collect();
    ROWS == LINES && find(rows, LINES, 0) || COLUMNS == LINES && find(&turned, LINES, 0)
}
// export: end

fn need(ok: bool) -> Option<()> {
    if ok { Some(()) } else { None }
}

// export: if number
fn number(input: &mut &str, least: usize, most: usize) -> Option<usize> {
    let text = input.trim_start().trim_start_matches('+');
    *input = text.trim_start_matches(|c: char| c.is_ascii_digit());
    text[..text.len() - input.len()].parse().ok().filter(|n| (least..=most).contains(n))
}

// export: end
// export: if letter
fn letter(input: &mut &str) -> Option<char> {
    let mut letters = input.trim_start().chars();
    let first = letters.next();
    *input = letters.as_str();
    first
}

// export: end
// export: if expect
fn expect(input: &mut &str, text: &str) -> Option<()> {
    need(text.chars().all(|wanted| letter(input) == Some(wanted)))
}

// export: end
// export: if digit
fn digit(input: &mut &str) -> Option<usize> {
    Some(letter(input)?.to_digit(10)? as usize)
}

// export: end
// export: if grid
// The number of cells in one line of a grid.
fn grid_row(input: &mut &str, n: usize, is_poisoned: bool) -> Option<usize> {
    let line: Vec<_> = (0..n).map(|_| letter(input)).collect::<Option<_>>()?;
    let line: Vec<_> = line.into_iter().rev().collect(); // export: if mirrored
    let looks = [EXPORT_CELL, EXPORT_POISON];
    let cells = (0..n).take_while(|&j| line[j] == looks[usize::from(is_poisoned && j == 0)]).count();
    need(line[cells..].iter().all(|&c| c == EXPORT_EATEN))?;
    Some(cells)
}

// export: end
// export: if lookahead
// Whether over `count` characters are left, blanks aside.
fn more(input: &str, count: usize) -> bool {
    input.chars().filter(|c| !c.is_whitespace()).nth(count).is_some()
}

// export: end
#[allow(clippy::all)]
#[allow(unused)] // export: if sample
fn answer() -> Option<()> {
    let mut text = String::new(); // export: unless files
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).ok()?; // export: unless files
    let text = std::fs::read_to_string(EXPORT_INPUT).ok()?; // export: if files
    let (input, mut out) = (&mut &*text, String::new());
    // export: put PROGRAM
    std::io::Write::write_all(&mut std::io::stdout(), out.as_bytes()).ok() // export: unless files
        ; // export: if sample
    std::fs::write(EXPORT_OUTPUT, out).ok() // export: if files
}

fn main() {
    if answer().is_none() {
        eprintln!("bad input or output");
        std::process::exit(2);
    }
}
