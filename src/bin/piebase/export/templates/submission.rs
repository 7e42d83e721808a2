// EXPORT_STAMP
#![allow(clippy::all)]
#![allow(unused)] // export: if Sample

include!("parts/marks.rs"); // export: if Sample
// The gaps between the losing ranks, in base 26. A small letter ends a number.
static TABLE: &[&str] = &[
    EXPORT_LETTERS
];

// Makes the function that answers a position.
fn unpack() -> impl Fn(&[usize]) -> EXPORT_ANSWER {
    let (mut losing, mut rank, mut gap) = (vec![0_u8; EXPORT_SET_BYTES], 0, 0);
    // export: if Folded
    // There is no room for a bit each, so ranks share them, and this list has the last word.
    let mut ranks = vec![];
    // export: end
    for letter in TABLE.concat().bytes() {
        gap = 26 * gap + letter as usize % 32 - 1;
        if letter >= b'a' {
            rank += gap;
            gap = 0;
            losing[rank / 8] |= 1 << (rank % 8); // export: unless Folded
            losing[rank / 8 % EXPORT_SET_BYTES] |= 1 << (rank % 8); // export: if Folded
            ranks.push(rank); // export: if Folded
        }
    }
    let loses = move |rank: u64| {
        let rank = (rank as u32).min((rank >> 32) as u32) as usize; // export: if Square
        let rank = rank as usize; // export: unless Square
        losing[rank / 8] >> (rank % 8) & 1 == 1 // export: unless Folded
            && // export: if Sample
        losing[rank / 8 % EXPORT_SET_BYTES] >> (rank % 8) & 1 == 1 && ranks.binary_search(&rank).is_ok() // export: if Folded
    };

    // A rank, or place in dictionary order, is a sum over cells. This is a rectangle's.
    // export: if Square
    // Its transpose's goes beside it, since the table has only the smaller.
    // export: end
    let mut p = vec![[1_u64; EXPORT_LINES + 1]; EXPORT_LONG_SIDE + 1];
    for j in 1..p.len() {
        for i in (0..EXPORT_LINES).rev() { p[j][i] = p[j][i + 1] + p[j - 1][i]; }
    }
    let (p, loses) = (&*p.leak(), &*Box::leak(Box::new(loses))); // export: if Sample
    let area = move |i: usize, j: usize| p[j][0] - p[j][i]; // export: if Wide
    let area = move |i: usize, j: usize| p[i][0] - p[i][j]; // export: if Tall
    let area = move |i: usize, j: usize| (p[j][0] - p[j][i]) << 32 | (p[i][0] - p[i][j]); // export: if Square

    // export: if Outcome
    move |rows: &[usize]| {
        let rows = rows.iter().enumerate().take_while(|row| *row.1 > 0);
        loses(rows.map(|(i, &cells)| area(i + 1, cells) - area(i, cells)).sum())
    }
    // export: end
    ; // export: if Sample
    // export: if Moves
    // A move leaves the rows above and the columns to the left, less their overlap.
    move |rows: &[usize]| {
        let (mut left, mut i) = (vec![0; rows[0] + 1], rows.len());
        for j in 0..rows[0] {
            while rows[i - 1] <= j { i -= 1; }
            left[j + 1] = left[j] + area(i, j + 1) - area(i, j);
        }
        let (mut moves, mut above) = (vec![], 0);
        for (i, &cells) in rows.iter().enumerate().filter(|row| *row.1 > 0) {
            let win = (0..cells).find(|&j| loses(above + left[j] - area(i, j)));
            moves.extend(win.map(|j| (i + 1, j + 1)));
            if win.is_some() { break; } // The first will do. // export: if FirstMove
            above += area(i + 1, cells) - area(i, cells);
        }
        moves
    }
    // export: end
}

// export: if Height
// How many of the lengths are over j.
fn height(lengths: &[usize], j: usize) -> usize {
    lengths.iter().filter(|&&length| length > j).count()
}

// export: end
fn need(ok: bool) {
    if !ok {
        eprintln!("bad input or output");
        std::process::exit(2);
    }
}

mod words { use super::need; // export: if Sample
// export: if Words
include!("parts/words.rs"); // export: include
// export: end
} // export: if Sample
// export: unless Words
include!("parts/letters.rs"); // export: include
// export: end
fn main() {
    let winning_moves = unpack(); // export: if Moves
    let is_losing = unpack(); // export: if Outcome
    let (input, mut out) = (&mut Input::new(), String::new());
    // export: if Files
    let file = std::fs::read(EXPORT_INPUT).map(|bytes| String::from_utf8_lossy(&bytes).to_string());
    // export: if Words
    #[cfg(any())] // export: if Sample
    need(file.map(|text| *input = split(&text)).is_ok());
    // export: end
    need(file.map(|text| input.extend(text.chars())).is_ok()); // export: unless Words
    // export: end
    // export: put PROGRAM
    need(std::io::Write::write_all(&mut std::io::stdout(), out.as_bytes()).is_ok()); // export: unless Files
    need(std::fs::write(EXPORT_OUTPUT, out).is_ok()); // export: if Files
}
