//! The table that is smallest once compiled: a byte for most gaps between keys, in pages.
//!
//! `templates/chomp.h` gives the layout. A lookup goes straight to its page and adds up bytes.

use crate::export::language::Language;
use crate::export::{Condition, Filling, template::list};

/// This byte and those above it skip a power of two.
const SKIP: u8 = 224;
/// The fewest losing positions in an average page. Each page costs about three bytes, and a lookup
/// reads half of one.
const PER_PAGE: u64 = 32;
/// The most bytes in an array where `ptrdiff_t` has 16 bits, as on an AVR.
const MOST_ON_AVR: usize = i16::MAX as usize;
const WIDTH: usize = 96;

pub struct Pages {
    /// A page spans two to this power of keys.
    bits: u32,
    starts: Vec<u32>,
    bytes: Vec<u8>,
    /// If not, a page's last byte leaves it even when read as a plain step, and a reader needs no
    /// code for skips.
    needs_skips: bool,
}

impl Pages {
    pub fn new(mut keys: &[u32], positions: u64, losing: u64) -> Self {
        let span =
            (PER_PAGE * positions).div_ceil(losing.max(1)).min(positions).next_power_of_two();
        let (starts, bytes) = Default::default();
        let mut pages = Self { bits: span.ilog2(), starts, bytes, needs_skips: false };
        for first in (0..positions).step_by(span as usize) {
            let (end, mut next) = (positions.min(first + span), first);
            pages.starts.push(pages.bytes.len() as u32);
            let count = keys.partition_point(|&key| u64::from(key) < end);
            for &key in keys.split_off(..count).unwrap_or_default() {
                pages.step(u64::from(key) + 1 - next);
                next = u64::from(key) + 1;
            }
            pages.needs_skips |= end - next > SKIP.into();
            pages.bytes.push(SKIP + pages.bits as u8);
        }
        pages
    }

    fn step(&mut self, mut gap: u64) {
        while gap >= SKIP.into() {
            let power = (gap - 1).ilog2();
            self.bytes.push(SKIP + power as u8);
            self.needs_skips = true;
            gap -= 1 << power;
        }
        self.bytes.push(gap as u8);
    }

    pub fn mark(&self, filling: Filling, language: Language) -> Filling {
        filling
            .with("BYTES", list(&self.bytes, WIDTH))
            .with("PAGES", list(&self.starts, WIDTH))
            .with("BITS", self.bits)
            .with("START", language.unsigned(self.bytes.len() as u64))
            // C's `int` may have only 16 bits.
            .with("OFFSET", if self.bits < 15 { "int" } else { "long" })
            .when(Condition::Paged, self.starts.len() > 1)
            .when(Condition::Huge, self.bytes.len() > MOST_ON_AVR)
            .when(Condition::Skips, self.needs_skips)
    }
}
