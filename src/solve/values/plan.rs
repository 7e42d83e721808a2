//! Chooses how to find the values within a shape.

use super::{Found, Merit, Wanted, gather, sweep};
use crate::solve::ranking::Ranking;
use crate::solve::shape::{cells, count_within};
use crate::solve::solver::Report;
use crate::solve::{Result, Shape, SolveError, Solver, threads};
use piebase::internal::{Orientation, rows};
use std::iter;

/// With fewer positions than this for each entry of its shadows, a sweep is slower than gathering.
const POSITIONS_AN_ENTRY: f64 = 3.0;
/// The most bytes for each cell in rankings, and in the lists of moves or rectangles.
const BYTES_A_CELL: f64 = 48.0;
const BYTES_A_ROW: f64 = 96.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Sweep,
    Gather,
}

/// How many values are to be kept.
#[derive(Clone, Copy)]
pub enum Keep {
    All,
    /// About one for each cell.
    Few,
}

pub struct Plan {
    /// The shape as it is solved. It has a row, if only of 0.
    pub bounds: Vec<u16>,
    /// That of the shape as it was given.
    pub orientation: Orientation,
    method: Method,
    threads: usize,
}

impl Plan {
    pub fn new(shape: &Shape, method: Method, threads: usize) -> Self {
        let orientation = match method {
            Method::Gather => shape.orientation(),
            // The arms of a hook cost a sweep little, however long they are.
            Method::Sweep => {
                let (thick_rows, thick_columns) = (rows::height(shape, 1), shape.get(1));
                Orientation::of_sides(thick_rows as u16, *thick_columns.unwrap_or(&1))
            }
        };
        let bounds =
            if shape.is_empty() { vec![0] } else { orientation.turn(shape.clone()).to_vec() };
        Self { bounds, orientation, method, threads }
    }

    /// The quickest plan that fits the solver's memory, with some bytes `beside`.
    pub fn choose(shape: &Shape, keep: Keep, solver: &Solver, beside: f64) -> Result<Self> {
        if shape.cells() > Merit::MOST_CELLS {
            return Err(SolveError::TooManyCells);
        }
        let halved = |threads: &usize| Some(threads / 2).filter(|&half| half > 0);
        for &method in methods(shape) {
            for threads in iter::successors(Some(solver.threads), halved) {
                let plan = Self::new(shape, method, threads);
                if solver.admit(plan.bytes(keep) + beside).is_ok() {
                    return Ok(plan);
                }
            }
        }
        // The refusal names the least that would do.
        let plans = methods(shape).iter().map(|&method| Self::new(shape, method, 1));
        let smallest = plans.min_by_key(|plan| plan.bytes(keep) as u64).expect("there is a method");
        solver.admit(smallest.bytes(keep) + beside).map(|()| smallest)
    }

    /// The peak memory, on the high side.
    pub fn bytes(&self, keep: Keep) -> f64 {
        let all = Found::BYTES_EACH * count_within(&self.bounds);
        let work = match (self.method, keep) {
            (Method::Gather, _) => all + gather::bytes(&self.bounds, self.threads),
            (Method::Sweep, Keep::All) => all + sweep::bytes(&self.bounds, self.threads),
            (Method::Sweep, Keep::Few) => sweep::bytes(&self.bounds, self.threads),
        };
        let (cells, rows) = (cells(&self.bounds) as f64, self.bounds.len() as f64);
        work + BYTES_A_CELL * cells + BYTES_A_ROW * rows + threads::BYTES_EACH * self.threads as f64
    }

    pub fn ranking(&self) -> Ranking {
        Ranking::within(&self.bounds)
    }

    pub(super) fn solve(&self, wanted: Wanted, report: Report) -> Result<Found> {
        match self.method {
            Method::Sweep => sweep::solve(&self.bounds, wanted, self.threads, report),
            Method::Gather => Ok(wanted.pick(gather::solve(&self.bounds, self.threads, report)?)),
        }
    }
}

/// The methods that can take a shape, the quickest first.
fn methods(shape: &Shape) -> &'static [Method] {
    let swept = Plan::new(shape, Method::Sweep, 1).bounds;
    if shape.cells() > gather::MOST_CELLS {
        &[Method::Sweep]
    } else if count_within(&swept) < POSITIONS_AN_ENTRY * sweep::entry_count(&swept, 1) {
        &[Method::Gather, Method::Sweep]
    } else {
        &[Method::Sweep, Method::Gather]
    }
}
