//! Gathers positions into unions, each of which may be worth solving as a whole.
//!
//! The smallest shape that holds two positions takes the longer of each row. That covers boards, thin
//! shapes and hooks alike: `9 9 2` and `12 4 3` make `12 9 3`.

use super::{cost, within::Within};
use crate::solve::Shape;
use std::mem;

/// The most unions that are kept.
const MOST: usize = 16;
/// A position may raise a union's cost by so many times its own. So strays do not blow one up.
const REACH: f64 = 4.0;
/// Each solving of a union may cost so many times the last, and a position may raise it that far.
pub const GROWTH: f64 = 2.0;
/// The notches of a shape are filled as long as it costs no more than so many times as much.
const ROUNDING: f64 = 1.5;

/// Whether there is room to solve a wide shape.
pub type Fits<'a> = &'a dyn Fn(&Shape) -> bool;

#[derive(Default)]
pub struct Union {
    /// That of its positions since it was last solved, and that of those of the round before as well.
    /// Older ones are forgotten, or a stray that came early would make it dearer for good.
    recent: Shape,
    shape: Shape,
    /// That when it was last solved, and what the solving cost.
    last_shape: Shape,
    last_cost: f64,
    /// What its positions have cost alone since then, and what it has cost in all.
    pub paid: f64,
    spent: f64,
    pub solved: Option<Within>,
}

pub struct Unions {
    /// The one that was used last comes first.
    list: Vec<Union>,
    /// The sides of the wide board that every position fits.
    limits: (u16, u16),
    has_values: bool,
}

impl Unions {
    pub fn new(limits: (u16, u16), has_values: bool) -> Self {
        Self { list: Vec::new(), limits, has_values }
    }

    pub fn cost(&self, shape: &[u16]) -> f64 {
        cost::of_shape(shape, self.has_values)
    }

    pub fn bytes(&self) -> u64 {
        let bytes = |it: &Union| {
            2 * (it.shape.len() + it.last_shape.len()) as u64
                + it.solved.as_ref().map_or(0, |it| it.bytes)
        };
        self.list.iter().map(bytes).sum()
    }

    pub fn clear(&mut self) {
        self.list.clear();
    }

    /// What was solved that holds a position which has been turned so.
    #[inline]
    pub fn holding(&mut self, rows: &[u16]) -> Option<&mut Within> {
        let index =
            self.list.iter().position(|it| it.solved.as_ref().is_some_and(|it| it.holds(rows)))?;
        self.list[..=index].rotate_right(1);
        self.list[0].include(rows);
        self.list[0].solved.as_mut()
    }

    /// Takes out the union that a position raises least, with the position in it. That is a new one
    /// if no other is in reach, and none if even that does not fit.
    pub fn take_for(&mut self, position: &Shape, fits: Fits) -> Option<Union> {
        let (reach, mut options) = (REACH * self.cost(position), Vec::new());
        for turned in [position.clone(), position.transpose()] {
            for (index, union) in self.list.iter().enumerate() {
                let mut joint = union.shape.clone();
                joint.include(&turned);
                let cost = self.cost(&joint);
                let raise = cost - self.cost(&union.shape);
                if raise <= reach || cost <= GROWTH * union.last_cost {
                    options.push((raise, joint, index, turned.clone()));
                }
            }
        }
        // A board may take less memory than a part of it.
        let is_solvable =
            |shape: &Shape| fits(&shape.wide()) || self.rounded(shape, fits).is_some();
        options.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (mut union, turned) = match options.into_iter().find(|it| is_solvable(&it.1)) {
            Some((_, _, index, turned)) => (self.list.remove(index), turned),
            None => is_solvable(position).then(|| (Union::default(), position.clone()))?,
        };
        union.include(&turned);
        Some(union)
    }

    /// Puts a union back, in place of any that it has solved.
    pub fn put(&mut self, union: Union) {
        if let Some(solved) = &union.solved {
            self.list.retain(|other| {
                !solved.holds(&other.shape) && !solved.holds(&other.shape.transpose())
            });
        }
        if self.list.len() == MOST {
            let idle = (MOST / 2..MOST).min_by_key(|&index| self.list[index].spent as u64);
            self.list.remove(idle.expect("there are some"));
        }
        self.list.insert(0, union);
    }

    /// What the next solving of a union should cost: up to twice what the last did, or what it must.
    pub fn price(&self, union: &Union) -> f64 {
        let least = self.cost(&union.shape);
        least.max(GROWTH * least.min(union.last_cost))
    }

    /// The shape to solve for a union, which is rounded and then grown as far as its price allows.
    pub fn grown(&self, union: &mut Union, fits: Fits) -> Option<Shape> {
        let price = self.price(union);
        let now = &self.rounded(&union.shape, fits)?;
        let before = &mem::replace(&mut union.last_shape, now.clone());
        let (most_rows, most_columns) = now.orientation().turn(self.limits);
        let grow = |times: f64| {
            let wider = stretched(now, before, times, most_columns).transpose();
            stretched(&wider, &before.transpose(), times, most_rows).transpose()
        };
        let mut times = 0.0;
        for step in (-5..=3).rev().map(|power| 2_f64.powi(power)) {
            let shape = grow(times + step);
            if self.cost(&shape) <= price && fits(&shape.wide()) {
                times += step;
            }
        }
        Some(grow(times))
    }

    /// Makes rows as long as the one before where that costs little, as in `900 900 9` for `900 700 9`.
    /// Of the shapes on the way, it gives the last that fits.
    fn rounded(&self, shape: &Shape, fits: Fits) -> Option<Shape> {
        let (most, mut steps) = (ROUNDING * self.cost(shape), vec![shape.clone()]);
        for notch in (1..shape.len()).filter(|&row| shape[row] < shape[row - 1]) {
            let mut filled = steps[steps.len() - 1].clone();
            let run_end = shape.partition_point(|&length| length >= shape[notch]);
            filled.include(&Shape::rectangle(run_end as u16, filled[notch - 1]));
            steps.extend((self.cost(&filled) <= most).then_some(filled));
        }
        steps.into_iter().rfind(|it| fits(&it.wide()))
    }
}

impl Union {
    fn include(&mut self, rows: &[u16]) {
        self.recent.include(rows);
        self.shape.include(rows);
    }

    pub fn is_new(&self) -> bool {
        self.spent == 0.0
    }

    pub fn pay(&mut self, cost: f64) {
        (self.paid, self.spent) = (self.paid + cost, self.spent + cost);
    }

    /// This shape has been solved for it, or else that has failed, at this cost.
    pub fn settle(&mut self, shape: &Shape, solved: Option<Within>, cost: f64) {
        // It must lie as what was solved does, which is wide.
        self.shape = shape.orientation().turn(mem::take(&mut self.recent));
        self.last_shape = shape.orientation().turn(mem::take(&mut self.last_shape));
        self.last_cost = cost;
        (self.solved, self.paid, self.spent) = (solved, 0.0, self.spent + cost);
    }
}

/// Lengthens the rows that cross the diagonal, by so many times what each has grown since `before`,
/// and a tenth of that old length. With 1, `200 200 9` after `150 150 9` becomes `265 265 9`.
fn stretched(now: &Shape, before: &Shape, times: f64, most: u16) -> Shape {
    let mut rows = now.to_vec();
    for index in (0..now.len()).rev().filter(|&index| usize::from(now[index]) > index) {
        let (length, old) = (f64::from(now[index]), before.get(index).map_or(0.0, |&it| it.into()));
        let longer = ((length + times * (length - 0.9 * old)) as u16).min(most).max(now[index]);
        rows[index] = longer.max(rows.get(index + 1).copied().unwrap_or(0));
    }
    Shape::new(&rows).expect("no row is longer than the one before")
}
