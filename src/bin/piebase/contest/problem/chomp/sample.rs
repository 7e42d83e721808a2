//! Draws random cases. An even draw from all of them would give few small boards, and hardly a
//! losing position.

use super::Chomp;
use super::domain::{ChompCase, shape};
use crate::base::Random;
use crate::contest::problem::{Problem, Selection};
use crate::solve::Shape;

/// After this many draws in a row that give nothing new, a kind of case is taken to be used up.
const TRIES: usize = 300;

/// A third of the selection will fill over half of the limits' board. The rest is on any board.
pub fn draw(chomp: &Chomp, random: Random, selection: &mut Selection<ChompCase>) {
    let mut drawer = Drawer { chomp, random };
    let large = selection.iter().filter(|case| chomp.is_large(case)).count();
    // No edge case need be both large and losing, but the first that is drawn will be.
    let wanted = selection.count.div_ceil(3).saturating_sub(large).max(selection.count / 8).max(1);
    take_turns(selection, wanted, |is_losing| drawer.large(is_losing));
    take_turns(selection, usize::MAX, |is_losing| drawer.any(is_losing));
}

/// Adds up to `count` cases, losing and winning in turn while both last.
fn take_turns(
    selection: &mut Selection<ChompCase>,
    count: usize,
    mut draw: impl FnMut(bool) -> Option<ChompCase>,
) {
    let (mut outcomes, end) = (vec![true, false], selection.room().saturating_sub(count));
    while selection.room() > end && !outcomes.is_empty() {
        let is_losing = outcomes.remove(0);
        if (0..TRIES).any(|_| draw(is_losing).is_some_and(|case| selection.add(case))) {
            outcomes.push(is_losing);
        }
    }
}

struct Drawer<'a> {
    chomp: &'a Chomp<'a>,
    random: Random,
}

impl Drawer<'_> {
    fn large(&mut self, is_losing: bool) -> Option<ChompCase> {
        // Half of the time a side is at its limit.
        let (height, width) = self.chomp.domain.limits;
        let [height, width] =
            [height, width].map(|side| side - self.up_to(side / 3) * self.up_to(1));
        let shortest = self.up_to(width / 2 + 1).min(width) * self.up_to(1);
        let position = self.position(height, shortest, width, is_losing)?;
        self.chomp.domain.case((height, width), position).filter(|case| self.chomp.is_large(case))
    }

    fn any(&mut self, is_losing: bool) -> Option<ChompCase> {
        let (height, width) = self.chomp.domain.limits;
        let height = 1 + self.up_to(height - 1);
        let width = 1 + self.random.of_any_magnitude(u64::from(width) - 1) as u16;
        self.chomp.domain.case((height, width), self.position(height, 0, width, is_losing)?)
    }

    /// Rows of `least` to `most` cells or, for a loss, what a winning move leaves of such rows.
    fn position(&mut self, rows: u16, least: u16, most: u16, is_losing: bool) -> Option<Shape> {
        let mut lengths: Vec<u16> = (0..rows).map(|_| least + self.up_to(most - least)).collect();
        lengths.sort_unstable();
        let position = shape(lengths.into_iter().rev());
        let mut winning = self.chomp.wide_winning_moves(&position);
        match (is_losing, winning.len() as u16) {
            (true, count @ 1..) => position.play(winning.nth(self.up_to(count - 1).into())?),
            (false, 0) => None,
            _ => Some(position),
        }
    }

    fn up_to(&mut self, most: u16) -> u16 {
        self.random.up_to(most.into()) as u16
    }
}
