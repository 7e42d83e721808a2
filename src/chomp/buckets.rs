//! The compressed bitset: 438 set bits out of 48,620, in 512 bytes that are read in place.
//!
//! It is a cuckoo table that stores only quotients. A key has one bucket on each of two sides, and
//! a bucket has two slots of a byte. A slot holds `key / 128`; its bucket implies the other seven
//! bits, so a lookup is exact. Key 916 is 7 · 128 + 20: it is in the set if there is a 7 in bucket
//! 20 of the first side, or in bucket (20 + 7 · 9) % 128 = 83 of the second.

pub const PER_SIDE: usize = 128;
pub const SLOTS: usize = 2;
/// Parts the keys that share a first bucket. The build fails if a value leaves a key no room.
const STRIDE: usize = 9;

pub type Bucket = [u8; SLOTS];
pub type Buckets = [[Bucket; PER_SIDE]; 2];

#[inline]
pub fn tag(key: u16) -> usize {
    usize::from(key) / PER_SIDE
}

/// The key's bucket on each side.
#[inline]
pub fn choices(key: u16) -> [usize; 2] {
    [usize::from(key) % PER_SIDE, (usize::from(key) + STRIDE * tag(key)) % PER_SIDE]
}

#[inline]
pub fn contains(buckets: &Buckets, key: u16) -> bool {
    let holds = |&[a, b]: &Bucket| usize::from(a) == tag(key) || usize::from(b) == tag(key);
    let [first, second] = choices(key);
    holds(&buckets[0][first]) || holds(&buckets[1][second])
}
