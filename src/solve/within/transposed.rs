//! Sorts wide positions as their transposes would be in dictionary order.
//!
//! That is by the last row first: `3 3 1` comes before `2 2 2`, as `3 2 2` does before `3 3`. A
//! position is kept as the number of those that come after it.

use crate::solve::{Result, Shape, ranking::Ranking};

pub struct Transposed {
    /// By a row and a length: the ways to fill the rows up to it, with at least so many cells in it.
    counts: Vec<Vec<u64>>,
    keys: Vec<u64>,
}

impl Transposed {
    /// The memory to sort so many positions within this one. A wide one needs no sorting.
    pub fn bytes(position: &Shape, count: f64) -> f64 {
        let is_tall = position.orientation().is_tall();
        if is_tall { Ranking::bytes_within(&position.wide()) + 8.0 * count } else { 0.0 }
    }

    pub fn within(wide: &Shape) -> Self {
        let mut counts: Vec<Vec<u64>> = Vec::new();
        for longest in wide.iter().map(|&length| usize::from(length)) {
            let mut ways = vec![0; longest + 2];
            for length in (0..=longest).rev() {
                ways[length] = ways[length + 1] + counts.last().map_or(1, |lower| lower[length]);
            }
            counts.push(ways);
        }
        Self { counts, keys: Vec::new() }
    }

    pub fn push(&mut self, rows: &[u16]) {
        let later = |(ways, &length): (&Vec<u64>, &u16)| ways[usize::from(length) + 1];
        self.keys.push(self.counts.iter().zip(rows).map(later).sum());
    }

    pub fn count(&self) -> u64 {
        self.keys.len() as u64
    }

    pub fn in_order(mut self, mut visit: impl FnMut(&[u16]) -> Result) -> Result {
        self.keys.sort_unstable();
        let mut rows = vec![0; self.counts.len()];
        self.keys.into_iter().rev().try_for_each(|mut key| {
            for (length, ways) in rows.iter_mut().zip(&self.counts).rev() {
                *length = ways[1..].partition_point(|&later| later > key) as u16;
                key -= ways[usize::from(*length) + 1];
            }
            visit(&rows)
        })
    }
}
