//! Holds the shadows of one pass, and takes the layers through them.
//!
//! A *layer* is the positions with one length of the first row. That row's *shadow* has an entry
//! for each position of the rows above it, which sums up what the moves in the first row leave. So
//! `5 3 1` reads the entry of `3 1`, to which `3 3 1` and `4 3 1` have added themselves, and then
//! adds itself for `6 3 1`. The other rows have such shadows too, but those start afresh in each
//! layer, and a [`Walk`] keeps them.
//!
//! **Widening.** Layer 4 is the first to have `4 2` above its first row. Every move in that row
//! cuts `4 2` as it cuts `3 2`, so the new entry starts as a copy of that one. The copy must have
//! all that layer 3 added, and nothing of layer 4.
//!
//! **Convoys.** The first row's shadow is the largest by far, and would pass through the cache once
//! for each layer. So a few layers go together, and take turns in each *slice*: the entries with
//! one length of the second row. After layer 3, the convoy of 4 and 5 goes from `a` to `h`:
//!
//! ```text
//! slice      0   1   2   3   4   5
//! layer 4    a   c   e   g   g          before g, widen to 4: slice 4 is copied from slice 3
//! layer 5    b   d   f   h   h   h      before h, widen to 5: slice 5 is copied from slice 4
//! ```
//!
//! That finds what one layer after the other would. Each layer keeps its order, each entry meets
//! layer 4 before layer 5, and each copy is made after one layer has ended and before the next
//! has touched the slice that is copied.

use super::walk::{Line, Walk, widen};
use crate::solve::ranking::Ranking;
use crate::solve::shape::{count_within, counts_within};
use crate::solve::values::merit::LANES;
use piebase::internal::rows;

/// The most layers in a convoy, and the most entries that they may have of their own.
const LONGEST_CONVOY: usize = 8;
const CONVOY_ENTRIES: f64 = (1 << 17) as f64;
/// The next pass waits for a whole convoy, so there should be many.
const LEAST_CONVOYS: usize = 48;

/// How many rows have a shadow, from the first on. The others are the top row, or rows of one cell.
/// The positions that differ only there are a [`Line`], which is solved at one go.
///
/// So it is 2 for `5 4 3`, for `5 4 1 1` and for `5 4 1`. The first row always has one, even in `5`
/// and `1 1`, since that is what one layer hands to the next.
fn shadowed_rows(shape: &[u16]) -> usize {
    let (longer_than_one, below_the_top) = (rows::height(shape, 1), shape.len() - 1);
    longer_than_one.min(below_the_top).max(1)
}

/// The entries in the shadows of all rows but the first: for each, the positions of the rows above
/// it. `5 4 3 2` has 9 for its second row, those within `3 2`, and 3 for its third.
fn own_entries(shape: &[u16]) -> f64 {
    // The count for n top rows comes nth, and the last row with a shadow has the fewest above it.
    let (fewest, most) = (shape.len() - shadowed_rows(shape), shape.len() - 1);
    counts_within(shape).take(most).skip(fewest).sum()
}

/// The entries in all the shadows, for a convoy of so many layers.
pub fn entry_count(shape: &[u16], convoy: usize) -> f64 {
    count_within(&shape[1..]) + convoy as f64 * own_entries(shape)
}

/// How many layers should go together.
pub fn convoy(shape: &[u16]) -> usize {
    let in_the_cache = (CONVOY_ENTRIES / own_entries(shape)) as usize;
    in_the_cache.min(usize::from(shape[0]) / LEAST_CONVOYS).clamp(1, LONGEST_CONVOY)
}

/// The shadows of a convoy. The default entry stands for no moves.
pub struct Shadows<'a, T> {
    ranking: &'a Ranking,
    /// One for each layer of the convoy.
    walks: Vec<Walk<'a>>,
    /// Not if only the first row has a shadow. Then a layer is one line, which is solved whole.
    has_slices: bool,
    /// Each layer's own shadows, and then the first row's, which they share. That comes last so
    /// that it can grow. For four rows and two layers:
    ///
    /// ```text
    /// | row 2 | row 3 | row 2 | row 3 | row 1 …
    ///   one layer's     the other's     ^ first_entry
    /// ```
    entries: Vec<T>,
    first_entry: usize,
    /// The layer that the first row's shadow has been widened for.
    width: usize,
}

impl<'a, T: Copy + Default> Shadows<'a, T> {
    pub fn new(shape: &[u16], ranking: &'a Ranking, convoy: usize) -> Self {
        let (rows, first_entry) = (shadowed_rows(shape), convoy * own_entries(shape) as usize);
        let (mut walks, mut free) = (Vec::new(), 0);
        for _ in 0..convoy {
            let mut starts = vec![first_entry];
            for row in 1..rows {
                starts.push(free);
                // An entry for each position of the rows above.
                free += ranking.count(shape.len() - 1 - row, ranking.columns());
            }
            walks.push(Walk::new(ranking, starts.into_iter()));
        }
        let mut entries = Vec::with_capacity(entry_count(shape, convoy) as usize + LANES);
        entries.resize(first_entry + 1, T::default());
        Self { ranking, walks, has_slices: rows > 1, entries, first_entry, width: 0 }
    }

    /// Goes back to the empty board.
    pub fn restart(&mut self) {
        (self.width, self.entries[self.first_entry]) = (0, T::default());
    }

    /// Gives `solve` each line of the layers whose first rows have these `lengths`, with the
    /// layer's index among them. It must add each position to that position's entries. Layers come
    /// in order, but one that would add nothing may be left out.
    #[inline(always)]
    pub fn sweep(&mut self, lengths: &[usize], mut solve: impl FnMut(usize, Line<T>)) {
        self.walks.iter_mut().zip(lengths).for_each(|(walk, &length)| walk.start(length));
        // Steps `a` to `f`: turns in each slice that widening will not copy from.
        let last_slice = self.width.min(self.ranking.longest(self.ranking.rows() - 1));
        let shared_slices = if self.has_slices { last_slice } else { 0 };
        for slice in 0..shared_slices {
            for layer in 0..lengths.len() {
                self.walk_through(slice, layer, &mut solve);
            }
        }
        // Steps `g` and `h`: each layer goes to its end, where the second row is as long as the first.
        for (layer, &length) in lengths.iter().enumerate() {
            self.widen_to(length);
            self.walk_through(length, layer, &mut solve);
        }
    }

    /// Takes a layer from where it stands to the end of a slice.
    #[inline(always)]
    fn walk_through(&mut self, slice: usize, layer: usize, solve: &mut impl FnMut(usize, Line<T>)) {
        let end = self.ranking.count(self.ranking.rows() - 1, slice);
        self.walks[layer].go(
            &mut self.entries,
            end,
            #[inline(always)]
            |line| solve(layer, line),
        );
    }

    /// Makes the first row's shadow ready for a layer, by way of any that were left out.
    fn widen_to(&mut self, length: usize) {
        let upper_rows = self.ranking.rows() - 1;
        // Lanes may be read from the last entry on.
        let end = self.first_entry + self.ranking.count(upper_rows, length) + LANES;
        self.entries.resize(end.max(self.entries.len()), T::default());
        while self.width < length {
            self.width += 1;
            widen(&mut self.entries[self.first_entry..], self.ranking, upper_rows, self.width);
        }
    }
}
