//! Shares the blocks among threads. A *layer* is the positions with one first row, and threads take
//! the layers in turn.
//!
//! All that a layer needs of the one before is the first row's shadow. That comes in *slices*, one for
//! each length of the second row, so a thread can follow another at the distance of one slice. The
//! right to hand in what was found comes after the last, which keeps the layers in order.

use super::Layout;
use super::tails::{self, SHORT, Tails};
use super::walk::{CHUNK, Found, Walk, shadow_words};
use crate::solve::solver::Report;
use crate::solve::{Result, cpu::Cpu, threads};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};

/// Takes what was found in each layer.
type Collect<'a, T> = &'a mut (dyn FnMut(T) -> Result + Send);

enum Parcel<'a, T> {
    Slice(Vec<u64>),
    Turn(Collect<'a, T>),
}

pub struct Job {
    /// In words.
    layout: Layout,
    stride: usize,
    pub threads: usize,
}

impl Job {
    pub fn new(cells: usize, threads: usize) -> Self {
        let words = Vec::from_iter((0..=cells).map(|cells| tails::count(cells).div_ceil(64)));
        let layout = Layout::new(cells, SHORT, |cells| words[cells] as u64);
        // A layer has too few slices for more to work at once.
        Self { layout, stride: words[cells] + CHUNK, threads: threads.min(1 + cells / 8) }
    }

    /// The peak memory, on the high side.
    pub fn bytes(&self) -> f64 {
        let rows = 0..=self.layout.cells / (SHORT + 1);
        let own: usize = rows.map(|row| 2 * shadow_words(&self.layout, self.stride, row)).sum();
        let each = 8.0 * (own as u64 + 3 * self.layout.largest(2)) as f64 + threads::BYTES_EACH;
        Tails::bytes(self.layout.cells)
            + 8.0 * self.layout.largest(1) as f64
            + self.threads as f64 * each
    }

    /// Each layer starts with `nothing`, to which `note` adds its losing positions.
    pub fn run<T: Clone + Sync>(
        &self,
        report: Report,
        nothing: &T,
        note: impl Fn(&mut T, Found) + Sync,
        collect: Collect<T>,
    ) -> Result {
        let Self { layout, stride, threads } = self;
        let (cells, tails) = (layout.cells, &Tails::new(layout.cells, *stride));
        let (mut walk, mut finds) = (Walk::new(tails, layout), nothing.clone());
        // The block with no head seeds the first layer.
        walk.solve_block(cells, &mut |found| note(&mut finds, found));
        collect(finds)?;
        let (sender, mut from) = channel();
        for parcel in [Parcel::Slice(walk.shadows.swap_remove(0).current), Parcel::Turn(collect)] {
            sender.send(parcel).expect("the receiver is still here");
        }
        drop(walk);

        let layers = Vec::from_iter((SHORT + 1..=cells).map(|first| {
            let (to, next) = channel();
            (first, std::mem::replace(&mut from, next), to)
        }));
        let (layers, progress) = (Mutex::new(layers.into_iter()), Mutex::new((0, report)));
        let take = || layers.lock().expect("taking a layer does not panic").next();
        let advance = |words: usize| {
            let (done, report) = &mut *progress.lock().expect("a report does not panic");
            *done += words;
            report(*done as f64 / layout.size(cells, cells) as f64)
        };
        threads::run(0..*threads, |_| {
            let mut walk = Walk::new(tails, layout);
            while let Some((first, from, to)) = take() {
                let mut finds = nothing.clone();
                let found = &mut |found: Found| note(&mut finds, found);
                // A thread whose neighbour has failed just stops; the neighbour reports why.
                let Some(collect) =
                    self.solve_layer(&mut walk, first, (&from, &to), found, advance)?
                else {
                    break;
                };
                collect(finds)?;
                let _ = to.send(Parcel::Turn(collect));
            }
            Ok(())
        })
    }

    /// Solves a slice for each second row. Returns the turn, once it has come. For a first row of 6:
    ///
    /// | `second` | solves | reads the slice of | sends that of |
    /// | --- | --- | --- | --- |
    /// | 3, for no second row in the head | the block `6` | `5` | `6` |
    /// | 4 | all heads that start `6 4` | `5 4` | `6 4` |
    /// | 5 | `6 5` | `5 5` | `6 5` |
    /// | 6 | `6 6` | `5 5`, which it still has | `6 6` |
    ///
    /// [`Walk::push`] gives places in a whole shadow, but a slice is a list of its own, so they
    /// start from 0. The first row of 4 is the exception: it reads seeds, which come in one piece.
    fn solve_layer<'a, T>(
        &self,
        walk: &mut Walk,
        first: usize,
        (from, to): (&Receiver<Parcel<'a, T>>, &Sender<Parcel<'a, T>>),
        found: &mut impl FnMut(Found),
        advance: impl Fn(usize) -> Result,
    ) -> Result<Option<Collect<'a, T>>> {
        let cells = self.layout.cells - first;
        walk.push(first, self.layout.cells);
        for second in SHORT..=first.min(cells).max(SHORT) {
            if second < first {
                let Ok(Parcel::Slice(slice)) = from.recv() else { return Ok(None) };
                walk.shadows[0].current = slice;
            }
            let left = if second > SHORT { cells - second } else { cells };
            let words = self.layout.size(second, left) as usize;
            walk.shadows[0].next = vec![0; words + CHUNK];
            if second == SHORT {
                walk.solve_block(cells, found);
            } else {
                walk.push(second, cells);
                let (in_first_row, reads_seeds) = (&mut walk.places[2][0], first == SHORT + 1);
                in_first_row.current = if reads_seeds { in_first_row.current } else { 0 };
                in_first_row.next = 0;
                Cpu::detect().run(
                    #[inline(always)]
                    |_| walk.solve_all(left, found),
                );
                walk.pop();
            }
            let _ = to.send(Parcel::Slice(std::mem::take(&mut walk.shadows[0].next)));
            advance(words)?;
        }
        walk.pop();
        Ok(from
            .iter()
            .find_map(|parcel| if let Parcel::Turn(turn) = parcel { Some(turn) } else { None }))
    }
}
