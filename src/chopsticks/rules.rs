//! Positions, and the moves between them.

use super::hands::{FINGERS, Hands, HandsError, Side};

/// A move. Each hand counts by itself, so `1 1` has four attacks on `1 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Adds one of the mover's hands to one of the other player's, modulo 5.
    Attack {
        /// The mover's hand.
        with: Side,
        /// The other player's hand.
        on: Side,
    },
    /// Changes the mover's hands to these.
    Split(Hands),
}

impl Move {
    /// Four attacks, then a split to every pair of hands.
    const COUNT: u8 = 4 + FINGERS * FINGERS;

    fn nth(index: u8) -> Self {
        let side = |bit: u8| if index & bit == 0 { Side::Left } else { Side::Right };
        match index.checked_sub(4) {
            None => Self::Attack { with: side(2), on: side(1) },
            Some(split) => Self::Split(Hands([split / FINGERS, split % FINGERS])),
        }
    }
}

/// The hands of the player to move and of the other player.
///
/// ```
/// use piebase::chopsticks::{Hands, Move, Position};
///
/// let start = Position::new(Hands::new(4, 4)?, Hands::new(1, 1)?)?;
/// let after = start.play(Move::Split(Hands::new(1, 2)?)).expect("a split may wrap");
/// assert_eq!((after.mover(), after.other()), (Hands::new(1, 1)?, Hands::new(1, 2)?));
/// assert_eq!(after.moves().count(), 6);
/// # Ok::<(), piebase::chopsticks::HandsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    mover: Hands,
    other: Hands,
}

impl Position {
    /// The position in which `mover` is to move.
    ///
    /// # Errors
    ///
    /// If both players have `0 0`.
    pub const fn new(mover: Hands, other: Hands) -> Result<Self, HandsError> {
        if mover.is_out() && other.is_out() {
            return Err(HandsError::BothOut);
        }
        Ok(Self { mover, other })
    }

    /// The hands of the player to move.
    pub const fn mover(self) -> Hands {
        self.mover
    }

    /// The hands of the other player.
    pub const fn other(self) -> Hands {
        self.other
    }

    /// Every legal move, attacks first. There are at most eight, and none once a player is out.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        self.successors().map(|(played, _)| played)
    }

    /// The position after a move, with the other player to move, or `None` if it is not legal.
    #[must_use]
    pub fn play(self, played: Move) -> Option<Self> {
        let Self { mut mover, mut other } = self;
        let legal = match played {
            Move::Attack { with, on } => {
                let (blow, target) = (mover.fingers(with), other.fingers(on));
                other.0[on as usize] = (blow + target) % FINGERS;
                blow > 0 && target > 0
            }
            Move::Split(hands) => {
                let (before, after) = (mover.0[0] + mover.0[1], hands.0[0] + hands.0[1]);
                let changes = hands.kind() != mover.kind();
                mover = hands;
                after > 0 && (after == before || after + FINGERS == before) && changes
            }
        };
        (legal && !self.other.is_out()).then_some(Self { mover: other, other: mover })
    }

    /// Every legal move with the position that it leads to.
    pub(crate) fn successors(self) -> impl Iterator<Item = (Move, Self)> {
        (0..Move::COUNT).map(Move::nth).filter_map(move |played| Some((played, self.play(played)?)))
    }

    /// One position for each pair of kinds of hands, but for two players who are out.
    pub(crate) fn kinds() -> impl Iterator<Item = Self> {
        (1..Hands::KINDS * Hands::KINDS).map(|index| Self {
            mover: Hands::of_kind(index / Hands::KINDS),
            other: Hands::of_kind(index % Hands::KINDS),
        })
    }
}
