//! The cases where solutions go wrong.

use super::domain::{ChompCase, Domain, area, boards, shape};
use super::richest;
use crate::base::{Budget, Result};
use crate::contest::problem::spread;
use crate::solve::{Shape, Solved};
use std::{cmp::Reverse, iter};

/// The most telling come first. `solved` is the wide board of the limits.
pub fn find(domain: &Domain, solved: &Solved, budget: Budget) -> Result<Vec<ChompCase>> {
    let (height, width) = domain.limits;
    let full = |sides: (u16, u16)| domain.case(sides, Shape::rectangle(sides.0, sides.1));
    let snug = |position: Shape| domain.case((position.height(), position.width()), position);

    let mut richest = richest::positions(solved, budget)?.into_iter();
    let mut edges = vec![full(domain.limits), domain.cut(1, 1, &[]), full((1, 1))];
    edges.extend(richest.by_ref().take(2).map(snug));
    edges.extend([full((1, width)), full((height, 1)), domain.cut(5, 6, &[4, 2])]);

    // Nothing, the poison, a row, a column, and the row and the column together.
    let column = iter::repeat_n(1, usize::from(height) - 1);
    for (first, others) in [(0, 0), (1, 0), (width, 0), (1, height), (width, height)] {
        let lengths = iter::once(first).chain(column.clone().take(others.into()));
        edges.push(domain.case(domain.limits, shape(lengths)));
    }

    let openings = budget.run("finding edge cases", |solver| solver.openings_of(solved))?;
    let several = openings.iter().filter(|(_, moves)| moves.len() > 1);
    edges.extend(several.map(|(sides, _)| full(sides)));
    edges.extend(richest.map(snug));

    let widths = spread(width.into()).map(|number| number as u16 + 1);
    let mut rectangles: Vec<(u16, u16)> = boards(1..=height, widths).collect();
    rectangles.sort_by_key(|&sides| Reverse(area(sides)));
    edges.extend(rectangles.into_iter().map(full));
    Ok(edges.into_iter().flatten().collect())
}
