//! Lays out the positions of up to so many cells in dictionary order.

/// After some rows, those that may follow depend only on the last row's length and on the cells that
/// are left. So one table has the size of each such family, and a place is a sum with a term a row.
///
/// With four cells, `2 1` comes after `0`, `1`, `1 1`, `1 1 1` and `1 1 1 1`, which are
/// `size(1, 4)`, and then after `2`, which is `size(0, 2)`. Its rank is 6.
pub struct Layout {
    pub cells: usize,
    /// By the longest row and then the cells.
    sizes: Vec<u64>,
}

impl Layout {
    /// Each position takes one place, so a place is its rank.
    pub fn of_ranks(cells: u16) -> Self {
        Self::new(cells.into(), 0, |_| 1)
    }

    /// Only rows of over `short` cells count. With no such row, so many cells take `own` places.
    pub fn new(cells: usize, short: usize, own: impl Fn(usize) -> u64) -> Self {
        let mut layout = Self { cells, sizes: Vec::new() };
        for longest in 0..=cells.max(short) {
            for left in 0..=cells {
                layout.sizes.push(match left.checked_sub(longest) {
                    _ if longest <= short => own(left),
                    None => layout.size(longest - 1, left),
                    Some(rest) => layout.size(longest - 1, left) + layout.size(longest, rest),
                });
            }
        }
        layout
    }

    /// The places of the positions with up to so many cells, and no row over `longest`.
    #[inline(always)]
    pub fn size(&self, longest: usize, cells: usize) -> u64 {
        self.sizes[longest * (self.cells + 1) + cells]
    }

    /// The most places that positions take if so many first rows are given.
    pub fn largest(&self, rows: usize) -> u64 {
        let after = |length: usize| self.size(length, self.cells - rows * length);
        (0..=self.cells / rows).map(after).max().unwrap_or(0)
    }

    /// That of a position with no zeros.
    #[inline]
    pub fn rank(&self, rows: impl Iterator<Item = usize>) -> u64 {
        let add = |(rank, left), length| (rank + self.size(length - 1, left), left - length);
        rows.fold((0, self.cells), add).0
    }

    pub fn unrank<'a>(&self, mut rank: u64, rows: &'a mut Vec<u16>) -> &'a [u16] {
        rows.clear();
        let (mut length, mut left) = (self.cells, self.cells);
        while rank > 0 {
            while self.size(length - 1, left) > rank {
                length -= 1;
            }
            (rank, left) = (rank - self.size(length - 1, left), left - length);
            rows.push(length as u16);
        }
        rows
    }
}
