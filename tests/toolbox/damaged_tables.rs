//! A table file that is damaged, cut, foreign or newer gives an error, never a wrong answer.

use crate::common::{self, Folder, live, seeded};
use piebase::chomp::{Board, Move, ReadAt, Table, TableError};
use piebase::internal::file::{
    chunk::{self, Encoder},
    header::Header,
    scan,
};
use proptest::{collection::vec, prelude::*, sample::Index};
use std::cell::Cell;

const STORED: &[u8] = include_bytes!("../../data/10x10-v1.pie");

fn answer(bytes: &[u8], rows: &[u16]) -> Result<(bool, Vec<Move>), TableError> {
    let table = Table::open(bytes)?;
    Ok((table.is_losing(rows)?, table.winning_moves(rows)?.collect()))
}

fn scan(bytes: &[u8]) -> Result<Vec<u64>, TableError> {
    scan::ranks(&Table::open(bytes)?).collect()
}

/// A table with right checksums that says these ranks are losing, true or not.
fn forge(board: Board, mut ranks: &[u64]) -> Vec<u8> {
    let (losing, mut encoder, mut chunks, mut index) =
        (ranks.len() as u64, Encoder::default(), Vec::new(), vec![0]);
    while !ranks.is_empty() {
        ranks = encoder.fill(ranks);
        index.push(ranks.first().copied().unwrap_or(board.positions()));
        encoder.finish(index[index.len() - 1], ranks.is_empty(), |chunk| chunks.extend(chunk));
    }
    let header = Header { board, losing, chunk_bytes: chunks.len() as u64 }.encode();
    header.into_iter().chain(chunks).chain(index.into_iter().flat_map(u64::to_le_bytes)).collect()
}

#[test]
fn the_version_1_file_opens_whole() {
    let (mut rank, mut losing) = (0, Vec::new());
    live::chomp::solve(10, 10, |rows, wins, is_losing| {
        if is_losing || rank % 29 == 0 {
            let wins = wins.iter().map(|&(row, column)| Move { row, column }).collect();
            assert_eq!(answer(STORED, rows), Ok((is_losing, wins)));
        }
        losing.extend(is_losing.then_some(rank));
        rank += 1;
    });
    assert_eq!(scan(STORED), Ok(losing));
}

#[test]
fn every_flipped_bit_and_every_cut_is_found() {
    let mut bytes = STORED.to_vec();
    for bit in 0..8 * bytes.len() {
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(scan(&bytes).is_err(), "bit {bit}");
        bytes[bit / 8] ^= 1 << (bit % 8);
    }
    for length in 1..STORED.len() {
        assert!(matches!(scan(&STORED[..length]), Err(TableError::Cut { .. })), "length {length}");
    }
}

#[test]
fn the_toolbox_says_which_damage() {
    let changed = |at: usize, byte: u8| [&STORED[..at], &[byte], &STORED[at + 1..]].concat();
    let files = [
        (vec![], "not a piebase table"),
        (b"3 5\n5 4 3\n".repeat(9), "not a piebase table"),
        (changed(8, 2), "format version 2, newer"),
        (changed(12, 9), "header is damaged"),
        (changed(600, 0), "chunk 1 is damaged"),
        (STORED[..2000].to_vec(), "cut short: 2000 bytes of 2428"),
        ([STORED, b"\n"].concat(), "extra bytes"),
    ];
    for (bytes, cause) in files {
        let folder = Folder::new();
        folder.write("t", bytes).run("piebase verify t").refuses(cause);
        folder.run("piebase export --lang c --table t").refuses(cause);
    }
}

/// Asserts that `verify` names this position once its outcome is flipped in a table of the board.
#[track_caller]
fn assert_named(board: &str, position: &str, options: &str, by: &str) {
    let folder = Folder::new();
    folder.run(&format!("piebase generate {board} -o t")).ok();
    let (board, mut rows): (Board, Vec<u16>) = (board.parse().unwrap(), common::numbers(position));
    if board != board.wide() {
        let height = |column| rows.iter().filter(|&&length| length > column).count() as u16;
        rows = (0..rows[0]).map(height).collect();
    }
    // The positions that are alike up to a row, and shorter there.
    let shorter = |(above, &length): (u16, &u16)| match length {
        0 | 1 => length.into(),
        _ => Board::new(above, length - 1).unwrap().positions(),
    };
    let rank: u64 = (1..=board.wide().rows()).rev().zip(&rows).map(shorter).sum();
    let mut ranks = scan(&folder.bytes("t")).unwrap();
    let said = match ranks.binary_search(&rank) {
        Ok(place) => (ranks.remove(place), "winning").1,
        Err(place) => (ranks.insert(place, rank), "losing").1,
    };
    folder.write("t", forge(board, &ranks));
    let report = folder.run(&format!("piebase verify t {options}")).exits(1);
    let verdict = report.lines().last().unwrap();
    let is_named = verdict.starts_with(&format!("WRONG  {position} is stored as {said}, but"));
    assert!(is_named && verdict.contains(by), "{report}");
}

#[test]
fn verify_names_a_position_that_is_missing_or_added() {
    for position in ["0", "1", "7 6", "7 7 7 7 7 7 7"] {
        assert_named("7x7", position, "", "the live solver");
    }
    assert_named("20x3", "3 3 2 1 1", "", "the live solver");
    for position in ["1", "12 11", "9 7 7 2 1", &common::join([12; 12])] {
        assert_named("12x12", position, "", "the row sieve, which did not make");
    }
    assert_named("9x16", "16 15", "--all", "the block sieve, which did not make");
    assert_named("3x400", "400 123 45", "", "the row sieve, which also made");
}

#[test]
fn a_sample_has_the_smallest_positions_and_every_rectangle_and_says_what_it_is() {
    // Neither sieve fits this much memory, and nor does the table.
    const SAMPLE: &str = "--memory 4M";
    for position in ["0", "1", "2 2 1", "11 11 11", &common::join([12; 12])] {
        assert_named("12x12", position, SAMPLE, "");
    }
    let folder = Folder::new();
    folder.run("piebase generate 12x12 -o t").ok();
    let report = folder.run(&format!("piebase verify t {SAMPLE}")).ok();
    assert!(report.lines().last().unwrap().starts_with("ok  only a sample"), "{report}");
    folder.run(&format!("piebase verify t {SAMPLE} --all")).refuses("--memory allows");
    assert!(folder.run("piebase verify t").ok().contains("all 2,704,156 positions"));

    let mut ranks = scan(&folder.bytes("t")).unwrap();
    ranks.retain(|&rank| rank < 1_000_000 || rank % 5 != 0);
    folder.write("t", forge(Board::new(12, 12).unwrap(), &ranks));
    let report = folder.run(&format!("piebase verify t {SAMPLE} --seed 5")).exits(1);
    assert!(report.contains("stored as winning, but has no winning move"), "{report}");
}

#[test]
fn a_sample_draws_from_all_positions_and_from_the_losing_ones_by_its_seed() {
    let folder = Folder::new();
    let sample = |board: &str, options: &str| -> Vec<u64> {
        folder.run(&format!("piebase generate {board} -o t")).ok();
        let report = folder.run(&format!("piebase verify t {options}")).ok().replace(',', "");
        let line = report.lines().find(|line| line.contains("a sample")).expect(&report);
        line.split(' ').filter_map(|word| word.parse().ok()).collect()
    };
    assert_eq!(sample("7x7", "--memory 4M"), [3432, 3432, 129]);

    // Beside those of 7 x 7, there are 2,000 draws of each kind, and a few are the same.
    let seeded = |seed: u8| sample("12x12", &format!("--memory 4M --seed {seed}"));
    let counts = seeded(1);
    assert!((7300..7600).contains(&counts[0]) && (2000..2200).contains(&counts[2]), "{counts:?}");
    assert!(seeded(1) == counts && seeded(2) != counts);

    // Only the sieve that made this one can solve it again, so it gets a sample as well.
    assert_eq!(sample("3x400", "")[1], 10_827_401);
}

#[test]
fn a_pass_over_the_rectangles_of_a_long_table_is_refused_unless_it_fits() {
    let folder = Folder::new();
    folder.run("piebase generate 2x60000 -o t").ok();
    folder.run("piebase openings --table t --memory 8M").refuses("2 x 60000 needs about 9.3 MiB");
    let ran = folder.run("piebase verify t --memory 8M");
    assert!(ran.stderr.contains("checking a sample needs about 10.2 MiB"), "{ran:?}");
    assert!(folder.run("piebase verify t --memory 11M").ok().contains("a sample"));
}

/// Fails once it has been read so many times.
struct Failing(Cell<u32>);

impl ReadAt for Failing {
    type Error = &'static str;

    fn size(&self) -> Result<u64, &'static str> {
        Ok(STORED.len() as u64)
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), &'static str> {
        self.0.set(self.0.get().checked_sub(1).ok_or("worn out")?);
        buffer.copy_from_slice(&STORED[offset as usize..][..buffer.len()]);
        Ok(())
    }
}

#[test]
fn a_failed_read_is_passed_on() {
    let query = |reads| {
        Table::open(Failing(Cell::new(reads)))?.winning_moves(&[10; 10]).map(Iterator::count)
    };
    let enough = (0..100).find(|&reads| query(reads) != Err(TableError::Read("worn out")));
    assert_eq!(enough.map(query), Some(Ok(1)));
}

fn position() -> impl Strategy<Value = Vec<u16>> {
    vec(0..=10_u16, 0..=10).prop_map(|mut rows| {
        rows.sort_by(|a, b| b.cmp(a));
        rows
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn changed_bytes_give_the_right_answer_or_none(
        changes in vec(any::<(Index, u8)>(), 1..4),
        near_the_index: bool,
        rows in position(),
    ) {
        let mut bytes = STORED.to_vec();
        let from = if near_the_index { STORED.len() - 48 } else { 0 };
        changes.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes[from..]) = *byte);
        let found = answer(&bytes, &rows);
        prop_assert!(found.is_err() || found == answer(STORED, &rows));
    }

    #[test]
    fn a_cut_or_extended_file_does_not_open(
        kept in 0..=STORED.len(),
        added in vec(any::<u8>(), 0..600),
        rows in position(),
    ) {
        let bytes = [&STORED[..kept], &added].concat();
        let (found, is_whole) = (answer(&bytes, &rows), bytes.len() == STORED.len());
        prop_assert!(found.is_err() || is_whole && found == answer(STORED, &rows));
    }

    #[test]
    fn gaps_of_any_size_survive_the_codec(gaps in vec((any::<u64>(), 10..64_u32), 1..1500)) {
        let board = Board::new(29, 29).unwrap();
        let sums = gaps.iter().scan(0, |rank, (gap, shift)| {
            *rank += (gap >> shift >> (gaps.len().ilog2())) + 1;
            Some(*rank)
        });
        let ranks: Vec<u64> = sums.take_while(|&rank| rank < board.positions()).collect();
        prop_assert_eq!(scan(&forge(board, &ranks)), Ok(ranks));
    }

    #[test]
    fn arbitrary_chunks_under_valid_checksums_get_one_reading_or_an_error(
        bodies in vec((prop_oneof![0..8_u8, any::<u8>()], vec(any::<u8>(), 0..508)), 1..4),
        mut starts in vec(0..190_000_u64, 3),
        rows in position(),
    ) {
        let board = Board::new(10, 10).unwrap();
        starts.sort_unstable();
        let index = [&[0], &starts[..bodies.len() - 1], &[board.positions()]].concat();
        let mut chunks = Vec::new();
        for (number, (order, codes)) in bodies.iter().enumerate() {
            let mut body = [&[*order], &codes[..]].concat();
            body.resize(if number + 1 < bodies.len() { 508 } else { body.len() }, 0);
            chunks.extend(&body);
            chunks.extend(chunk::checksum(&(index[number]..index[number + 1]), &body));
        }
        let file = |losing: u64| {
            let header = Header { board, losing, chunk_bytes: chunks.len() as u64 }.encode();
            let index = index.iter().flat_map(|start| start.to_le_bytes());
            header.into_iter().chain(chunks.iter().copied()).chain(index).collect::<Vec<u8>>()
        };
        // The header's count has to be right too, for a scan to pass.
        let counted = file(8 * chunks.len() as u64 - 1);
        let count = scan::ranks(&Table::open(&counted[..]).unwrap()).flatten().count();
        let bytes = file(count.max(1) as u64);
        let (table, answered) = (Table::open(&bytes[..]).unwrap(), answer(&bytes, &rows));
        let listed: Result<Vec<Vec<u16>>, _> =
            table.losing_positions().map(|rows| Ok(rows?.collect())).collect();
        prop_assert_eq!(table.check(), listed.clone().map(drop));
        if let Ok(listed) = listed {
            let is_listed = |rows: &[u16]| listed.iter().any(|it| it.iter().eq(rows.iter().filter(|&&n| n > 0)));
            let (is_losing, moves) = answered.unwrap();
            prop_assert_eq!(is_losing, is_listed(&rows));
            for cell in moves {
                let mut after = rows.clone();
                prop_assert!(cell.bite(&mut after) && is_listed(&after));
            }
        }
    }

    #[test]
    fn a_forged_table_causes_no_panic(
        ranks in prop::collection::btree_set(0..400_000_u64, 1..800),
        rows in position(),
    ) {
        let ranks: Vec<u64> = ranks.into_iter().collect();
        let (board, is_within) = (Board::new(10, 10).unwrap(), ranks[ranks.len() - 1] < 184_756);
        let bytes = forge(board, &ranks);
        prop_assert_eq!(scan(&bytes).is_ok(), is_within);
        prop_assert!(answer(&bytes, &rows).map_or(!is_within, |(_, moves)| moves.len() <= 10));
    }
}
