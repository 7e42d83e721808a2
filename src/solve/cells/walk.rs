//! Goes through the blocks in dictionary order, and keeps each row's shadow in step.

use super::Layout;
use super::tails::{SHORT, Tails};
use std::array;

/// Bits are combined this many words at a time. A chunk may reach past its block: what it reads there
/// is masked, and what it writes there is written again by a later block.
pub const CHUNK: usize = 4;

/// A losing position.
pub struct Found<'a> {
    head: &'a [usize],
    tails: &'a Tails,
    tail: usize,
    pub cells: usize,
}

impl Found<'_> {
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.head.iter().copied().chain(self.tails.rows(self.tail))
    }
}

/// A row's shadow over the blocks of the rows above it, and the one for its next length.
#[derive(Default)]
pub struct Shadows {
    pub current: Vec<u64>,
    pub next: Vec<u64>,
}

/// Where a block lies in one row's shadows. The current one was made when the row was a cell shorter,
/// so there the block is that of the head cut to that length.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub current: usize,
    pub next: usize,
    /// The length that the head is cut to from this row on, and the cells which that spares.
    cut: usize,
    spared: usize,
}

pub struct Walk<'a> {
    tails: &'a Tails,
    /// In words.
    layout: &'a Layout,
    head: Vec<usize>,
    pub shadows: Vec<Shadows>,
    /// By the number of rows in a head, the place in each of those rows.
    pub places: Vec<Vec<Place>>,
    losing: Vec<u64>,
}

/// The most words in a shadow of this row, counted from 0. It starts as a block and its seeds.
pub fn shadow_words(layout: &Layout, stride: usize, row: usize) -> usize {
    let seeds = stride * (layout.cells / (SHORT + 1) + 1 - row);
    seeds.max(if row == 0 { 0 } else { layout.largest(row + 1) as usize + CHUNK })
}

impl<'a> Walk<'a> {
    pub fn new(tails: &'a Tails, layout: &'a Layout) -> Self {
        let rows = 0..=layout.cells / (SHORT + 1);
        let zeros = |row: usize| vec![0; shadow_words(layout, tails.stride, row)];
        let shadows =
            rows.clone().map(|row| Shadows { current: zeros(row), next: zeros(row) }).collect();
        let places = rows.map(|rows| vec![Place::default(); rows]).collect();
        Self { tails, layout, head: Vec::new(), shadows, places, losing: vec![0; tails.stride] }
    }

    /// Adds a row to the head, which leaves so many cells so far.
    ///
    /// In a shadow, a block lies after those whose last row is shorter, so the new row adds one
    /// [size](Layout::size) to each place. With 20 cells, this is how the head `6` becomes `6 6`:
    ///
    /// | the first row's shadow | has the block as | which leaves | and comes after |
    /// | --- | --- | --- | --- |
    /// | next | `6 6` | 14 cells above `6` | `6`, `6 4 …` and `6 5 …`: `size(5, 14)` |
    /// | current | `5 5`, with 2 cells spared | 15 cells above `5` | `5` and `5 4 …`: `size(4, 15)` |
    ///
    /// A row of four has seeds for its current shadow. They lie a `stride` apart: after the block
    /// that made them comes the seed for `4`, then that for `4 4`, and so on.
    #[inline(always)]
    pub fn push(&mut self, length: usize, cells: usize) {
        let (rows, stride) = (self.head.len(), self.tails.stride);
        let [lower, places] = self.places.get_disjoint_mut([rows, rows + 1]).expect("the row fits");
        let skipped = self.layout.size(length - 1, cells) as usize;
        for (place, &Place { current, next, cut, spared }) in places.iter_mut().zip(&*lower) {
            let kept = length.min(cut);
            let before = self.layout.size(kept - 1, cells + spared) as usize;
            let current = current + if cut == SHORT { stride } else { before };
            *place = Place { current, next: next + skipped, cut, spared: spared + length - kept };
        }
        let current = if length == SHORT + 1 { stride } else { 0 };
        places[rows] = Place { current, next: 0, cut: length - 1, spared: 1 };
        self.head.push(length);
    }

    /// Takes the last row off, and makes its next shadow the current one.
    #[inline(always)]
    pub fn pop(&mut self) -> usize {
        let length = self.head.pop().expect("there is a row");
        let Shadows { current, next } = &mut self.shadows[self.head.len()];
        std::mem::swap(current, next);
        length
    }

    /// Solves the block of this head, which leaves so many cells, and all that start with it.
    #[inline(always)]
    pub fn solve_all(&mut self, mut cells: usize, found: &mut impl FnMut(Found)) {
        let given = self.head.len();
        loop {
            self.solve_block(cells, found);
            // The next head has one row more, or else a longer last row.
            let mut length = SHORT + 1;
            while length > cells.min(self.head[self.head.len() - 1]) {
                if self.head.len() == given {
                    return;
                }
                let last = self.pop();
                (length, cells) = (last + 1, cells + last);
            }
            self.push(length, cells);
            cells -= length;
        }
    }

    /// Leaves the seeds for a further row as that row's current shadow.
    #[inline(always)]
    pub fn solve_block(&mut self, cells: usize, found: &mut impl FnMut(Found)) {
        let Self { tails, layout, head, losing, .. } = self;
        let (shadows, [further, ..]) = self.shadows.split_at_mut(head.len()) else {
            unreachable!()
        };
        let (places, won) = (&self.places[head.len()], &mut further.current[..]);
        let count = tails.count(cells);
        let chunks = || (0..count.div_ceil(64)).step_by(CHUNK);

        for at in chunks() {
            let add = |bits, (row, place): (&Shadows, &Place)| {
                or(bits, &row.current[place.current + at..])
            };
            won[at..][..CHUNK].copy_from_slice(&shadows.iter().zip(places).fold([0; CHUNK], add));
        }
        for fours in 1..=cells / (SHORT + 1) {
            for at in (0..tails.count(cells - (SHORT + 1) * fours).div_ceil(64)).step_by(CHUNK) {
                won[fours * tails.stride + at..][..CHUNK].fill(0);
            }
        }
        // The empty board is not losing, and nothing past the last tail is.
        won[0] |= u64::from(head.is_empty());
        won[count / 64] |= u64::MAX << (count % 64);

        for word in 0..count.div_ceil(64) {
            let mut bits = 0;
            while won[word] | bits != u64::MAX {
                let bit = (won[word] | bits).trailing_ones() as usize;
                let tail = 64 * word + bit;
                bits |= 1 << bit;
                tails.mark_movers(tail, cells, won);
                found(Found { head, tails, tail, cells: layout.cells - cells + tails.cells(tail) });
            }
            losing[word] = bits;
        }

        for at in chunks() {
            let losing = or([0; CHUNK], &losing[at..]);
            for (row, place) in shadows.iter_mut().zip(places) {
                let bits = or(losing, &row.current[place.current + at..]);
                row.next[place.next + at..][..CHUNK].copy_from_slice(&bits);
            }
        }
    }
}

#[inline(always)]
fn or(bits: [u64; CHUNK], more: &[u64]) -> [u64; CHUNK] {
    let more = &more[..CHUNK];
    array::from_fn(|word| bits[word] | more[word])
}
