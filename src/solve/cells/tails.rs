//! The tails, and for each the positions that move to it.
//!
//! Tails are numbered by their cells first: nothing, `1`, `1 1`, `2`, `1 1 1`, `2 1`, `3`, … So those
//! that fit a block are always the first so many, and a move leads to an earlier one.

use std::iter::repeat_n;

/// The longest row of a tail. With four the lists below would take five times the memory, and with
/// two there would be three times the blocks.
pub const SHORT: usize = 3;

/// A mark's low bits say which bit it sets. Its high ones are the cells of that position.
const BIT_WIDTH: u32 = 24;

/// How many rows have one cell, two and three.
type Tail = [usize; 3];

pub struct Tails {
    /// By a number of cells: how many tails have no more.
    counts: Vec<usize>,
    /// By number: its rows of each length, and then its cells.
    tails: Vec<[u8; 4]>,
    /// Where each tail's marks start. They come by rising cells, and end with one that fits no block.
    starts: Vec<u32>,
    marks: Vec<u32>,
    /// The words from a block's bits to its seed for one row of four, and from there to that for two.
    pub stride: usize,
}

/// The number of tails with up to so many cells.
pub fn count(cells: usize) -> usize {
    (0..=cells).map(|cells| ((cells + 3).pow(2) + 6) / 12).sum()
}

/// The tails with just so many cells, in order.
fn with_cells(cells: usize) -> impl Iterator<Item = Tail> {
    let with = move |threes: usize| {
        let rest = cells - 3 * threes;
        (0..=rest / 2).map(move |twos| [rest - 2 * twos, twos, threes])
    };
    (0..=cells / 3).flat_map(with)
}

impl Tails {
    /// The memory of those with up to so many cells: a mark for each cell, and some for seeds.
    pub fn bytes(cells: usize) -> f64 {
        (count(cells) * (4 * cells + 64) + 4 * (cells + 1).pow(2)) as f64
    }

    pub fn new(cells: usize, stride: usize) -> Self {
        let mut tails = Vec::new();
        // By its cells and its threes, the number of the first such tail.
        let mut firsts = vec![0; (cells + 1).pow(2)];
        for size in 0..=cells {
            for [ones, twos, threes] in with_cells(size) {
                firsts[size * (cells + 1) + threes] = tails.len() - twos;
                tails.push([ones, twos, threes, size].map(|count| count as u8));
            }
        }
        let number = |[a, b, c]: Tail| firsts[(a + 2 * b + 3 * c) * (cells + 1) + c] + b;

        // Each list is filled from its start, so the first pass finds where that is.
        let mut ends = vec![1; tails.len()];
        each_move(cells, |_, _, _, left| ends[number(left)] += 1);
        let mut total = 0;
        ends.iter_mut().for_each(|end| (*end, total) = (total, total + *end));
        let (starts, mut marks) = (ends.clone(), vec![u32::MAX; total as usize]);
        each_move(cells, |size, fours, tail, left| {
            let end = &mut ends[number(left)];
            marks[*end as usize] =
                (size << BIT_WIDTH | (64 * stride * fours + number(tail))) as u32;
            *end += 1;
        });
        Self { counts: (0..=cells).map(count).collect(), tails, starts, marks, stride }
    }

    #[inline(always)]
    pub fn count(&self, cells: usize) -> usize {
        self.counts[cells]
    }

    #[inline(always)]
    pub fn cells(&self, number: usize) -> usize {
        self.tails[number][3].into()
    }

    pub fn rows(&self, number: usize) -> impl Iterator<Item = usize> {
        (1..=SHORT)
            .rev()
            .flat_map(move |length| repeat_n(length, self.tails[number][length - 1].into()))
    }

    /// Marks what moves to this tail and has no more than so many cells, in a block and its seeds.
    #[inline(always)]
    pub fn mark_movers(&self, number: usize, cells: usize, bits: &mut [u64]) {
        let too_large = (cells as u32 + 1) << BIT_WIDTH;
        for mark in
            self.marks[self.starts[number] as usize..].iter().take_while(|&&it| it < too_large)
        {
            let bit = (mark % (1 << BIT_WIDTH)) as usize;
            bits[bit / 64] |= 1 << (bit % 64);
        }
    }
}

/// Visits every move in a tail, and every move in the first of some rows of four before a tail, by
/// rising cells. It gives those cells, the number of fours, the tail, and what the move leaves.
#[inline(always)]
fn each_move(cells: usize, mut visit: impl FnMut(usize, usize, Tail, Tail)) {
    for size in 0..=cells {
        for tail @ [ones, twos, threes] in with_cells(size) {
            // A move in the third column shortens some threes. One in the second cuts all twos too.
            (0..threes).for_each(|kept| visit(size, 0, tail, [ones, twos + threes - kept, kept]));
            let lowest = |rows: usize| {
                let (c, b) = (rows.min(threes), rows.saturating_sub(threes).min(twos));
                [rows - b - c, b, c]
            };
            for rows in 0..twos + threes {
                let [_, b, c] = lowest(rows);
                visit(size, 0, tail, [ones + twos + threes - rows, b, c]);
            }
            (0..ones + twos + threes).for_each(|rows| visit(size, 0, tail, lowest(rows)));
        }
        for fours in 1..=size / 4 {
            for tail @ [a, b, c] in with_cells(size - 4 * fours) {
                let lefts =
                    [[0; 3], [a + b + c + fours, 0, 0], [a, b + c + fours, 0], [a, b, c + fours]];
                lefts.into_iter().for_each(|left| visit(size, fours, tail, left));
            }
        }
    }
}
