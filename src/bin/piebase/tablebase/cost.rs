//! About how long solving takes, in nanoseconds on one thread. Only the ratios of these matter.
//!
//! `cargo bench -- costs` sets each estimate beside the time, on shapes of every kind.

use crate::solve::shape;

/// To find the losing positions within a shape, or else all values.
pub fn of_shape(rows: &[u16], has_values: bool) -> f64 {
    let (positions, cells) = (shape::count_within(rows), shape::cells(rows) as f64);
    let short_side = rows.len().min(rows.first().map_or(0, |&length| length.into())) as f64;
    // A sieve starts with a table of counts and, from four rows on, with one of small positions.
    let start =
        10_000.0 + 40.0 * cells + if short_side > 3.0 { 15.0 * positions.min(4e4) } else { 0.0 };
    // It then takes a step for each row of a losing position, and about one in `cells` is losing.
    let sieve = 15.0 * short_side * positions / cells.max(1.0);
    // Values take a step for each position, and more as the largest value grows.
    start + sieve + if has_values { positions * (22.0 + cells / 300.0) } else { 0.0 }
}

/// To find the losing positions of up to so many cells.
pub fn of_cells(cells: u16) -> f64 {
    // About the number of positions, by Hardy and Ramanujan's formula.
    let root = f64::from(cells).sqrt();
    let positions = (2.565 * root).exp() / (8.0 * root);
    30_000.0 + f64::from(cells).powi(4) / 5.0 + 4.0 * positions
}
