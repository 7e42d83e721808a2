//! The library as a WebAssembly module. A position crosses to JavaScript as its rank, and a move as
//! 16 · row + column, so the two share no memory.

#![no_std]

use piebase::chomp::{Move, Position};

/// What stands for no position, and for no move.
const NONE: i32 = -1;

fn position(rank: u32) -> Option<Position> {
    Position::from_rank(rank.try_into().ok()?)
}

fn rank(position: Option<Position>) -> i32 {
    position.map_or(NONE, |position| position.rank().into())
}

/// The full board.
#[unsafe(no_mangle)]
pub extern "C" fn rectangle(rows: usize, columns: u16) -> i32 {
    rank([columns; 9].get(..rows).and_then(|rows| Position::new(rows).ok()))
}

/// The position after a move, if that cell is there.
#[unsafe(no_mangle)]
pub extern "C" fn play(from: u32, cell: u16) -> i32 {
    rank(position(from).and_then(|from| from.play(Move { row: cell / 16, column: cell % 16 })))
}

/// A position's winning move with this index, if it has that many.
#[unsafe(no_mangle)]
pub extern "C" fn winning(from: u32, index: usize) -> i32 {
    let cell = position(from).and_then(|from| from.winning_moves().nth(index));
    cell.map_or(NONE, |cell| (16 * cell.row + cell.column).into())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
