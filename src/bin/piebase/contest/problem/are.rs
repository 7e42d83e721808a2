//! The inputs of "Are".

use super::{Problem, Selection, Size, spread};
use crate::base::{Error, Paint, Random, Result, fail, text::words};
use crate::export::{Exporter, jury};
use crate::statement::{Fault, OutputWords};
use piebase::chopsticks::{Hands, MODULUS, Side, Turn};
use piebase::internal::contest::{INPUT_LIMIT, Input, Text, are};
use piebase::internal::message::Message;
use std::collections::BTreeSet;

/// Who moves first, times the four hands.
const STARTS: u64 = 2 * 5 * 5 * 5 * 5;

pub struct Are {
    pub max_k: u64,
}

impl Are {
    fn case(&self, opponent_starts: bool, plies: u64, fingers: [u8; 4]) -> AreCase {
        AreCase { plies: plies.min(self.max_k), fingers, opponent_starts }
    }

    /// With one of the [`STARTS`], which are numbered smallest first.
    fn started(&self, start: u64, plies: u64) -> AreCase {
        self.case(start % 2 == 1, plies, [250, 50, 10, 2].map(|unit| (start / unit % 5) as u8))
    }
}

impl Problem for Are {
    type Case = AreCase;

    const PARTS: [&str; 3] =
        ["special, such as K = 0 or a player with no fingers", "with a large K", "all others"];

    fn size(&self) -> Size {
        let different = STARTS.saturating_mul(self.max_k.saturating_add(1));
        Size { cases: 1, different, case_bytes: 64, input_bytes: 32, output_bytes: 11 }
    }

    fn input(&self, cases: &[AreCase]) -> String {
        let AreCase { plies, fingers, opponent_starts } = cases[0];
        format!("{} {plies} {}\n", u8::from(opponent_starts), words::join(fingers, " "))
    }

    fn output(&self, cases: &[AreCase]) -> String {
        format!("{}\n", cases[0].query().count())
    }

    fn judge(&self, cases: &[AreCase], output: &[u8]) -> std::result::Result<(), Fault> {
        cases[0].judge(output)
    }

    fn judge_given(&self, input: &[u8], output: &[u8]) -> Result<Option<Fault>> {
        let case = AreCase::read(input)?;
        if case.plies > self.max_k {
            fail!("K is {}, over the limit of {}", case.plies, self.max_k);
        }
        Ok(case.judge(output).err())
    }

    fn picture(&self, case: &AreCase, _: Paint) -> String {
        let are::Query { player, opponent, .. } = case.query();
        let first = if case.opponent_starts { "Your opponent moves" } else { "You move" };
        format!(
            "You have {player} and your opponent has {opponent}. {first} first, and K is {}.\n",
            case.plies
        )
    }

    /// With fewer plies, fewer fingers on one hand, or the player first.
    fn smaller(&self, &case: &AreCase) -> Vec<AreCase> {
        let mut smaller: Vec<AreCase> =
            spread(case.plies).map(|plies| AreCase { plies, ..case }).collect();
        for (hand, &fingers) in case.fingers.iter().enumerate() {
            smaller.extend((0..fingers).map(|fewer| {
                let mut case = case;
                case.fingers[hand] = fewer;
                case
            }));
        }
        smaller.extend(case.opponent_starts.then_some(AreCase { opponent_starts: false, ..case }));
        smaller
    }

    /// A count includes those of all smaller K, so what is wrong for some K is mostly wrong for the
    /// next too. If no start fails with one ply fewer, K is then the least.
    fn remote(&self, case: &AreCase) -> [Vec<AreCase>; 2] {
        const FEW_PLIES: u64 = 8;
        let starts = |plies: u64| (0..STARTS).map(move |start| self.started(start, plies));
        let fewer = case.plies.saturating_sub(1);
        let likely = (fewer..=case.plies).flat_map(starts).filter(|other| other < case);
        [likely.collect(), (0..fewer.min(FEW_PLIES)).flat_map(starts).collect()]
    }

    fn text(&self, exporter: &Exporter, _: Option<String>, samples: &[AreCase]) -> jury::Text {
        exporter.are_text(self.max_k, samples.first() == self.examples().first())
    }

    fn sources(&self, exporter: &Exporter) -> Result<jury::Sources> {
        Ok(exporter.are_sources(self.max_k))
    }

    /// The text explains the first.
    fn examples(&self) -> Vec<AreCase> {
        vec![self.case(false, 1, [2, 2, 0, 3]), self.case(true, 6, [1, 2, 1, 3])]
    }

    fn is_won(&self, case: &AreCase) -> bool {
        case.query().count() > 0
    }

    fn is_large(&self, case: &AreCase) -> bool {
        case.plies > self.max_k / 2 && self.is_won(case)
    }

    fn edges(&self) -> Vec<AreCase> {
        // A win at once, the usual start, and splits that wrap.
        let won = |plies: u64| {
            let hands = [[1, 1, 0, 4], [1, 1, 1, 1], [4, 4, 2, 3]];
            let cases = [false, true].map(|second| hands.map(|it| self.case(second, plies, it)));
            cases.into_iter().flatten().filter(|case| self.is_won(case))
        };
        // Each reason for a count of 0 comes once or twice: a player is out, the opponent wins at
        // once, or the plies are too few.
        let zeros = [
            self.case(false, self.max_k, [0, 0, 1, 1]),
            self.case(false, self.max_k, [1, 1, 0, 0]),
            self.case(true, self.max_k, [1, 1, 0, 0]),
            self.case(true, self.max_k, [0, 4, 1, 1]),
            self.case(false, 0, [0, 0, 0, 0]),
            self.case(false, 0, [1, 1, 0, 4]),
            self.case(true, 1, [1, 1, 0, 4]),
        ];
        let others = [1, 2, 3, self.max_k.saturating_sub(1)].into_iter().flat_map(won);
        won(self.max_k).chain(zeros).chain(others).collect()
    }

    /// Every start once with a K of any magnitude, then every start again with its next K. Of the
    /// first round, the cases whose counts are new come first, so that guessing passes few.
    fn sample(&self, mut random: Random, selection: &mut Selection<AreCase>) {
        let mut draw = |start: u64| (start, random.of_any_magnitude(self.max_k));
        let mut starts: Vec<(u64, u64)> = (0..STARTS).map(&mut draw).collect();
        random.shuffle(&mut starts);
        let round = |round: u64| {
            starts.iter().map(move |&(start, plies)| {
                let turned = (u128::from(plies) + u128::from(round)) % (u128::from(self.max_k) + 1);
                self.started(start, turned as u64)
            })
        };
        // A selection that will hold all of that round has no order to choose.
        if selection.room() < starts.len() {
            let mut counts = BTreeSet::from_iter(selection.iter().map(|case| case.query().count()));
            counts.insert(0);
            selection.fill(round(0).filter(|case| counts.insert(case.query().count())));
        }
        selection.fill((0..=self.max_k).flat_map(round));
    }
}

/// The numbers of an input, in the order that makes one smaller than another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AreCase {
    plies: u64,
    fingers: [u8; 4],
    opponent_starts: bool,
}

impl AreCase {
    pub fn read(input: &[u8]) -> Result<Self> {
        let text = &mut Text::new(Bytes(input.iter()), INPUT_LIMIT);
        let are::Query { first, plies, player, opponent } = are::read(text)?;
        let [[i, j], [x, y]] = [player, opponent]
            .map(|hands| [Side::Left, Side::Right].map(|side| hands.fingers(side)));
        Ok(Self { plies, fingers: [i, j, x, y], opponent_starts: first == Turn::Opponent })
    }

    pub fn judge(self, output: &[u8]) -> std::result::Result<(), Fault> {
        OutputWords::<i64>::judge_number(output, "the count", |found| {
            let count = i64::from(self.query().count());
            if found == count {
                return Ok(());
            }
            let is_unreduced = found.rem_euclid(MODULUS.into()) == count;
            let hint = if is_unreduced { "; reduce it modulo 1,000,000,007" } else { "" };
            Err(Fault::wrong(format!("the count should be {count}, not {found}{hint}")))
        })
    }

    fn query(self) -> are::Query {
        let hands = |at: usize| {
            Hands::new(self.fingers[at], self.fingers[at + 1]).expect("a hand has 0 to 4 fingers")
        };
        let first = if self.opponent_starts { Turn::Opponent } else { Turn::Player };
        are::Query { first, plies: self.plies, player: hands(0), opponent: hands(2) }
    }
}

/// An input that is in memory.
struct Bytes<'a>(std::slice::Iter<'a, u8>);

impl Iterator for Bytes<'_> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        self.0.next().copied()
    }
}

impl Input for Bytes<'_> {
    type Error = Error;

    fn refuse(&self, message: Message) -> Error {
        Error::said(message)
    }
}
