//! Asks for every position's winning moves and sums them up, on the device and on the host alike.

use piebase::chomp::{Move, Position};

/// Gives `take` each winning move.
#[inline(never)]
pub fn query(rows: &[u16; 9], take: &mut dyn FnMut(Move)) {
    if let Ok(position) = Position::new(rows) {
        position.winning_moves().for_each(take);
    }
}

/// The number of positions, and the FNV-1a hash of their answers.
pub fn digest(mut ask: impl FnMut(&[u16; 9], &mut dyn FnMut(Move))) -> (u32, u32) {
    let (mut rows, mut count, mut hash) = ([0; 9], 0, 0x811C_9DC5_u32);
    let mut mix = |value: u16| hash = (hash ^ u32::from(value)).wrapping_mul(0x0100_0193);
    loop {
        ask(&rows, &mut |cell| mix(16 * cell.row + cell.column));
        mix(0);
        count += 1;
        // The next position: lengthen the last row that can grow, and empty those above it.
        let mut limit = 9;
        let can_grow =
            |&(_, &length): &(usize, &u16)| length < core::mem::replace(&mut limit, length);
        let Some((last, _)) =
            rows.iter().enumerate().filter(can_grow).fold(None, |_, row| Some(row))
        else {
            return (count, hash);
        };
        for (row, length) in rows.iter_mut().enumerate().skip(last) {
            *length = if row == last { *length + 1 } else { 0 };
        }
    }
}
