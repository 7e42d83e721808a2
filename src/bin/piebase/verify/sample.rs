//! Holds a sample of a table against the definition: a losing position has no move to a losing one,
//! and a winning one has, but for the empty board.
//!
//! The sample is every rectangle, the smallest positions, and random ones.

use super::Finding::{self, Right, Wrong};
use crate::base::{Budget, Progress, Random, Result, text::words};
use crate::solve::{Shape, openings::Finder, ranking::Ranking};
use crate::tablebase::{Queries, Tablebase};
use piebase::internal::Orientation;
use std::collections::BTreeSet;

/// Every position within these sides is in the sample.
const SMALLEST: u16 = 7;
/// About the number of moves that the random part looks up.
const DRAWN_MOVES: u64 = 5_000_000;

pub fn check(table: &Tablebase, budget: Budget, random: &mut Random) -> Result<Finding> {
    let board = table.board().wide();
    let bytes = Finder::bytes(board, board) + Ranking::bytes(board);
    let mut queries = Queries::new(table, budget.reserve("checking a sample", bytes as u64)?);
    let ranking = Ranking::new(board);
    let ranks = draw(table, &ranking, random)?;

    let progress = Progress::new("checking a sample", ranks.len() as u64);
    // The drawing has checked the rectangles that it left out.
    let (mut sampled, mut losing) = (Shape::from(board).cells(), 0);
    // In rank order, a wrong position is met before those that it makes look wrong.
    for (done, &rank) in (0..).zip(&ranks) {
        let position = ranking.position(rank);
        let is_losing = queries.is_losing(&position)?;
        if let Some(fault) = fault(&mut queries, &position, is_losing)? {
            let position = Orientation::of(table.board()).turn(position);
            return Ok(Wrong(format!("{position} is stored as {fault}")));
        }
        let is_rectangle = position.last() == Some(&position.width());
        sampled += u64::from(!is_rectangle);
        losing += u64::from(is_losing);
        progress.set(done);
    }
    let [sampled, all, losing] = [sampled, board.positions(), losing].map(words::grouped);
    Ok(Right(format!(
        "{sampled} of {all} positions, {losing} of them losing, against the definition"
    )))
}

/// What is wrong with the outcome that is stored for a position, if anything.
fn fault(table: &mut Queries, position: &Shape, is_losing: bool) -> Result<Option<&'static str>> {
    if position.is_empty() {
        return Ok(is_losing.then_some("losing, but is empty"));
    }
    let mut moves = Vec::new();
    table.winning_moves(position, &mut moves)?;
    Ok(match (is_losing, !moves.is_empty()) {
        (true, true) => Some("losing, but has a winning move"),
        (false, false) => Some("winning, but has no winning move"),
        _ => None,
    })
}

/// The ranks to look up: the smallest positions, random ones, and the rectangles that are in doubt.
fn draw(table: &Tablebase, ranking: &Ranking, random: &mut Random) -> Result<BTreeSet<u64>> {
    let board = table.board().wide();
    let corner = Shape::rectangle(board.rows().min(SMALLEST), board.columns().min(SMALLEST));
    let mut ranks: BTreeSet<u64> = corner.positions().map(|it| ranking.rank(&it)).collect();

    let draws = (DRAWN_MOVES / Shape::from(board).cells()).clamp(50, 2000);
    let mut below = |end: u64| (0..draws).map(|_| random.up_to(end - 1)).collect::<BTreeSet<_>>();
    ranks.extend(below(board.positions()));

    // Few positions are losing, so as many again are drawn from those, by their order in the file.
    let mut picks = below(table.losing_count()).into_iter().peekable();
    let mut finder = Finder::new(board, board);
    let (progress, mut done) = (Progress::new("drawing a sample", table.losing_count()), 0);
    for rank in table.ranks() {
        let rank = rank?;
        ranks.extend(picks.next_if_eq(&done).map(|_| rank));
        finder.push(rank);
        progress.tick(&mut done);
    }
    let rank_of = |(rows, columns)| ranking.rank(&Shape::rectangle(rows, columns));
    ranks.extend(in_doubt(finder).into_iter().map(rank_of));
    Ok(ranks)
}

/// A rectangle that is stored as winning and has an opening meets the definition. These are the rest.
fn in_doubt(mut finder: Finder) -> Vec<(u16, u16)> {
    let mut rectangles = std::mem::take(&mut finder.losing_rectangles);
    let openings = finder.finish();
    rectangles
        .extend(openings.iter().filter(|(_, moves)| moves.is_empty()).map(|(sides, _)| sides));
    rectangles
}
