//! Solves the 9 x 9 board and packs its losing positions into buckets.

use super::library::buckets::{self, Buckets};
use super::library::rank::{self, POSITIONS, Ranks};

/// Whether each position is losing, by rank. Every move lowers the rank, so one pass is enough.
pub fn solve() -> Vec<bool> {
    // The empty board is a win with no moves.
    let mut losing = vec![false];
    for rank in 1..POSITIONS {
        let wins = rank::winning_moves(&rank::unrank(rank), |after| losing[after.rank()]);
        assert!(wins.count <= 5, "rank {rank} has too many winning moves");
        losing.push(wins.count == 0);
    }
    losing
}

/// Stores the folded rank of every losing position.
pub fn pack(losing: &[bool]) -> Buckets {
    let mut slots: Slots = [[[None; _]; _]; _];
    let (asked, unasked): (Vec<u16>, Vec<u16>) = (0..POSITIONS).partition(|&r| fold(r) == r);
    for key in asked.into_iter().filter(|&key| losing[usize::from(key)]) {
        assert!(insert(&mut slots, key, &mut Vec::new()), "no room for rank {key}");
    }
    // Every byte stands for some key, so the spare slots get keys that no query asks for.
    for key in unasked {
        if let Some((side, bucket, slot)) = homes(key).find(|&(s, b, i)| slots[s][b][i].is_none()) {
            slots[side][bucket][slot] = Some(key);
        }
    }
    let tag = |key: Option<u16>| buckets::tag(key.expect("every slot is filled"));
    slots.map(|side| side.map(|keys| keys.map(|key| tag(key).try_into().expect("tags are bytes"))))
}

/// Asserts that the packed table answers every position as the solver did.
pub fn prove(packed: &Buckets, losing: &[bool]) {
    for (rank, &losing) in (0..POSITIONS).zip(losing) {
        assert_eq!(Ranks::of(&rank::unrank(rank)).rank(), usize::from(rank));
        assert_eq!(buckets::contains(packed, fold(rank)), losing, "rank {rank}");
    }
}

type Slots = [[[Option<u16>; buckets::SLOTS]; buckets::PER_SIDE]; 2];
/// A side, a bucket on that side and a slot in that bucket.
type Home = (usize, usize, usize);

fn fold(rank: u16) -> u16 {
    Ranks::of(&rank::unrank(rank)).folded()
}

fn homes(key: u16) -> impl Iterator<Item = Home> {
    let buckets = buckets::choices(key).into_iter().enumerate();
    buckets.flat_map(|(side, bucket)| (0..buckets::SLOTS).map(move |slot| (side, bucket, slot)))
}

/// Finds `key` a slot, moving other keys to their other homes as needed: an augmenting path.
fn insert(slots: &mut Slots, key: u16, tried: &mut Vec<Home>) -> bool {
    for home @ (side, bucket, slot) in homes(key) {
        if tried.contains(&home) {
            continue;
        }
        tried.push(home);
        if slots[side][bucket][slot].is_none_or(|tenant| insert(slots, tenant, tried)) {
            slots[side][bucket][slot] = Some(key);
            return true;
        }
    }
    false
}
