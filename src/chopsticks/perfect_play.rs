//! The table of values that `build.rs` made, and the queries that read it.

use super::{Hands, Move, Position, Value};

static VALUES: &[u8; Hands::KINDS * Hands::KINDS] =
    include_bytes!(concat!(env!("OUT_DIR"), "/values.bin"));

impl Position {
    /// The outcome for the player to move under perfect play.
    ///
    /// ```
    /// use piebase::chopsticks::{Hands, Position, Value};
    ///
    /// let position = Position::new(Hands::new(1, 2)?, Hands::new(0, 4)?)?;
    /// assert_eq!(position.value(), Value::Win(1));
    /// # Ok::<(), piebase::chopsticks::HandsError>(())
    /// ```
    pub fn value(self) -> Value {
        Value::look_up(VALUES.as_chunks().0, self)
    }

    /// The moves that keep the [value](Self::value): the fastest wins, else the draws, else the
    /// slowest losses.
    ///
    /// ```
    /// use piebase::chopsticks::{Hands, Move, Position, Side};
    ///
    /// let position = Position::new(Hands::new(1, 2)?, Hands::new(0, 4)?)?;
    /// assert!(position.best_moves().eq([Move::Attack { with: Side::Left, on: Side::Right }]));
    /// # Ok::<(), piebase::chopsticks::HandsError>(())
    /// ```
    pub fn best_moves(self) -> impl Iterator<Item = Move> {
        let is_best = move |after: Self| after.value().before_move() == self.value();
        self.successors().filter_map(move |(played, after)| is_best(after).then_some(played))
    }
}
