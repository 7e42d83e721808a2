//! Finds values by sweeping the positions in rank order, with running sets of what moves leave.
//!
//! A position's Grundy value is the least that none of its moves leaves. The moves in one row leave
//! what they left when that row was a cell shorter, and one position more. So each row keeps a
//! *shadow*: for each position of the rows above it, the set of the values that this row's moves
//! leave. Here is 2 x 3, where only the first row needs one:
//!
//! ```text
//!             the first row's shadow,        the position's value,
//! first row   by the second row's length     by the second row's length
//!             0       1       2       3      0   1   2   3
//!     1       {}      {}                     0   1
//!     2       {0}     {1}     {1}            1   0   2
//!     3       {0,1}   {0,1}   {1,2}   {1,2}  2   3   0   4
//! ```
//!
//! The positions with one first row are a *layer*, and those that differ only in their top row are
//! a *line*. With two rows that is the same. The line of 3 goes so:
//!
//! 1. The shadow [widens](Ranking::widening). `3 3` is new, and any move in its first row cuts the
//!    second to 2 or less. So it starts with the set of `3 2`.
//! 2. `3 1` sees {0,1} in the shadow. Its move in the top row leaves `3 0`, so it also sees the
//!    line's values so far, {2}. The least that is missing is 3.
//! 3. That 3 joins the line's values, for `3 2`, and its own entry in the shadow, for `4 1`.
//!
//! **Bands.** Whole sets would be as long as the board has cells. But a value depends only on where
//! the values up to it are. So one pass settles the positions whose values are under 256, the next
//! those under 512, and so on, each with sets of just its *band*. All that a pass hands on is a bit
//! for each position that is still *open*. It does so a layer at a time, so the next pass can follow
//! it on another thread.
//!
//! **Game lengths** need a pass of their own, whose shadows keep the best [`Merit`] for each set.

mod band;
mod keeper;
mod lengths;
mod passes;
mod shadows;
mod walk;

use super::set::{BAND, Set};
use super::{Found, Merit, Wanted};
use crate::solve::ranking::Ranking;
use crate::solve::shape::{cells, count_within};
use crate::solve::solver::Report;
use crate::solve::{Result, threads};
use passes::{Layer, Passes};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

pub use shadows::entry_count;

/// A layer's own memory and that of a channel between bands, with room for the allocator.
const LAYER_BYTES: f64 = 160.0;
const CHANNEL_BYTES: f64 = 4096.0;
/// A layer's place in a channel. A thread may get so far ahead that all layers wait in places of
/// its making, and the allocator keeps those for it. `LAYER_BYTES` has the first thread's.
const PLACE_BYTES: f64 = (size_of::<Layer>() + 16) as f64;

enum Pass<'a> {
    Lengths(&'a mut [Merit]),
    Band { band: usize, layers: Receiver<Layer<'a>>, next: Sender<Layer<'a>> },
}

/// A Grundy value is less than the number of cells.
fn band_count(shape: &[u16]) -> usize {
    (cells(shape) as usize).div_ceil(BAND)
}

/// The peak memory of [`solve`], but for what it returns.
pub fn bytes(shape: &[u16], threads: usize) -> f64 {
    let lengths = entry_count(shape, 1) * size_of::<Merit>() as f64;
    let band = entry_count(shape, shadows::convoy(shape)) * size_of::<Set>() as f64;
    let bands_at_once = threads.min(band_count(shape)) as f64;
    let other_threads = (threads - 1).min(band_count(shape)) as f64;
    let layer = LAYER_BYTES + other_threads * PLACE_BYTES;
    let layers = count_within(shape) / 8.0 + layer * f64::from(shape[0]);
    let channels = CHANNEL_BYTES * band_count(shape) as f64;
    lengths + bands_at_once * band + layers + channels
}

/// Finds the values of the wanted positions within a shape that has a row.
pub fn solve(shape: &[u16], wanted: Wanted, threads: usize, report: Report) -> Result<Found> {
    let (ranking, bands) = (Ranking::within(shape), band_count(shape));
    let positions = ranking.before(ranking.rows(), ranking.columns() + 1);
    let mut found = Found::new(wanted.indices(0..positions).len());
    let passes = Passes::new(shape, &ranking, wanted, bands, report);

    // A pass waits only for the one before it, which some thread has taken by then.
    let mut queue = vec![Pass::Lengths(&mut found.merits)];
    let mut layers = passes.open_layers(&mut found.grundy);
    for band in 0..bands {
        let (next, passed_on) = mpsc::channel();
        queue.push(Pass::Band { band, layers, next });
        layers = passed_on;
    }
    let queue = Mutex::new(queue.into_iter());
    let take = || queue.lock().expect("taking a pass does not panic").next();
    threads::run(0..threads.min(bands + 1), |_| -> Result {
        let mut shadows = None;
        while let Some(pass) = take() {
            match pass {
                Pass::Lengths(merits) => passes.find_lengths(merits)?,
                Pass::Band { band, layers, next } => {
                    passes.settle(band, layers, next, &mut shadows)?
                }
            }
        }
        Ok(())
    })?;
    drop((queue, layers));
    Ok(found)
}
