//! What is known without solving, at any size.

use piebase::chomp::Move;

/// The winning moves of a position with no zeros at its end, if a theorem gives them.
#[inline]
pub fn winning_moves(position: &[u16]) -> Option<Vec<Move>> {
    let (height, width) = (position.len() as u16, position.first().copied().unwrap_or(0));
    if position.get(1).is_none_or(|&second| second == 1) {
        // Only a first row and a first column are left, and a move shortens one of these arms. If they
        // are equal, the opponent copies each move on the other arm, until only the poison is left.
        // So a move wins just if it makes them equal.
        let in_row = (width > height).then(|| Move { row: 1, column: height + 1 });
        let in_column = (height > width).then(|| Move { row: width + 1, column: 1 });
        return Some(Vec::from_iter(in_row.or(in_column)));
    }
    // In a square, 2 2 leaves equal arms. Another move in the first row or column leaves a rectangle,
    // or else the empty board, and any other lets the opponent play 2 2.
    (height == width && is_won_rectangle(position)).then(|| vec![Move { row: 2, column: 2 }])
}

/// Every rectangle but the lone poison is a win. Either its far corner is a winning move, or the
/// opponent has a winning reply to that. But any reply eats that corner too, so it could come first.
/// This does not tell which move it is.
pub fn is_won_rectangle(position: &[u16]) -> bool {
    position.first() == position.last() && !matches!(position, [] | [1])
}
