//! Walks the positions that fit within a shape, a step or a leap at a time.

use super::{Shape, shape};
use std::sync::OnceLock;

/// The positions within some bounds, in dictionary order.
#[derive(Clone)]
pub struct Positions {
    bounds: Shape,
    /// The next position and its rank, or `None` after the last.
    upcoming: Option<(Shape, u128)>,
    /// Made when they are first needed, since a step needs none.
    counts: OnceLock<Counts>,
}

impl Positions {
    pub fn within(bounds: Shape) -> Self {
        Self { bounds, upcoming: Some((Shape::default(), 0)), counts: OnceLock::new() }
    }

    fn counts(&self) -> &Counts {
        self.counts.get_or_init(|| Counts::new(&self.bounds))
    }
}

impl Iterator for Positions {
    type Item = Shape;

    fn next(&mut self) -> Option<Shape> {
        let (position, rank) = self.upcoming.take()?;
        // Only the first of the empty rows can grow.
        let mut rows = Vec::from_iter(position.iter().copied().chain([0]).take(self.bounds.len()));
        let has_next = shape::advance(&mut rows, &self.bounds);
        self.upcoming = has_next.then(|| (Shape::trimmed(rows), rank + 1));
        Some(position)
    }

    fn nth(&mut self, skipped: usize) -> Option<Shape> {
        if skipped > 0 {
            let rank = self.upcoming.as_ref()?.1 + skipped as u128;
            self.upcoming = self.counts().position(rank).map(|position| (position, rank));
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let Some((_, rank)) = self.upcoming else { return (0, Some(0)) };
        let all = self.counts().0.iter().flatten().next_back().expect("no list is empty");
        usize::try_from(all - rank).map_or((usize::MAX, None), |left| (left, Some(left)))
    }
}

/// By a number of top rows and a length: how many positions of those rows have none longer.
///
/// A [`Ranking`](super::ranking::Ranking) needs under 2⁶⁴ positions, and a shape may have any
/// number. So a list here ends once it reaches the largest `u128`, which no run of leaps will.
#[derive(Clone)]
struct Counts(Vec<Vec<u128>>);

impl Counts {
    fn new(bounds: &[u16]) -> Self {
        let mut lists = vec![vec![1]];
        for &longest in bounds.iter().rev() {
            let above = &lists[lists.len() - 1];
            let (mut list, mut count) = (Vec::new(), 0_u128);
            while list.len() <= longest.into() && count < u128::MAX {
                let with_this_length = above[list.len().min(above.len() - 1)];
                count = count.saturating_add(with_this_length);
                list.push(count);
            }
            lists.push(list);
        }
        Self(lists)
    }

    /// The position with this rank, if there are so many.
    fn position(&self, mut rank: u128) -> Option<Shape> {
        let mut rows = Vec::new();
        for list in self.0.iter().rev() {
            let length = list.partition_point(|&count| count <= rank);
            if length == list.len() {
                return None;
            }
            if length == 0 {
                break;
            }
            rank -= list[length - 1];
            rows.push(length as u16);
        }
        Some(Shape::trimmed(rows))
    }
}
