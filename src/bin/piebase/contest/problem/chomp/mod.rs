//! Chomp as a statement puts it. "Poisoned Pie" is one such.

mod domain;
mod edges;
mod richest;
mod sample;

pub use domain::{ChompCase, Domain};

use super::{Problem, Selection, Size};
use crate::base::{Budget, Paint, Random, Result};
use crate::export::{Exporter, Keys, jury::Sources, jury::Text};
use crate::output::picture::{Picture, View};
use crate::solve::{Shape, Solved};
use crate::statement::{Axis, Case, Fault, Judge, Listing, Reader, Size::Trimmed, Statement};
use crate::tablebase::{self, Wins};
use piebase::chomp::Move;

/// A search for small cases looks at no more than this.
const SMALL_CASES: usize = 2000;

pub struct Chomp<'a> {
    statement: &'a Statement,
    pub domain: Domain,
    /// The wide board of the limits.
    solved: Solved,
    edges: Vec<ChompCase>,
    size: Size,
    /// What the table leaves.
    budget: Budget,
}

impl<'a> Chomp<'a> {
    pub fn size(statement: &Statement) -> Result<Size> {
        // A case, its share of a tree, and its rows on the heap.
        let rows = u64::from(statement.board()?.wide().rows());
        Ok(Size {
            cases: statement.most_cases as usize,
            different: Domain::new(statement).count(),
            case_bytes: 2 * size_of::<ChompCase>() as u64 + 32 + 2 * rows,
            input_bytes: statement.most_input_bytes(),
            output_bytes: statement.most_output_bytes(),
        })
    }

    pub fn new(statement: &'a Statement, budget: Budget) -> Result<Self> {
        let (solved, budget) = tablebase::solve(statement.board()?, budget)?;
        let domain = Domain::new(statement);
        let edges = edges::find(&domain, &solved, budget)?;
        Ok(Self { statement, domain, solved, edges, size: Self::size(statement)?, budget })
    }

    fn wide_winning_moves(&self, position: &Shape) -> impl ExactSizeIterator<Item = Move> + use<> {
        self.solved.winning_moves(position).expect("a case is within the limits")
    }

    /// By row and then column, as the input has the case.
    fn winning_moves(&self, case: &ChompCase) -> Vec<Move> {
        let turn = |cell: Move| self.domain.orientation.turn(cell);
        let mut moves: Vec<Move> = self.wide_winning_moves(&case.position).map(turn).collect();
        moves.sort_unstable();
        moves
    }

    /// Adds how the opponent beats a move that does not win.
    fn with_reply(&self, mut fault: Fault, case: &Case) -> Fault {
        let Some((cell, numbering)) = fault.losing_move else { return fault };
        let mut after = case.rows.clone();
        cell.bite(&mut after);
        if let Some(reply) =
            self.solved.winning_moves(&after).expect("it is within the limits").next()
        {
            let name = self.statement.name_move(numbering.shown(reply, case));
            fault.reason += &format!("; the opponent replies with the winning move {name}");
        }
        fault
    }

    /// An input's cases, numbered from 1.
    fn shown(&self, cases: &[ChompCase]) -> impl ExactSizeIterator<Item = Case> {
        cases.iter().enumerate().map(|(index, case)| self.domain.shown(case, index as u32 + 1))
    }

    /// Whether one output is right for each of these cases.
    fn share_an_answer(&self, cases: &[ChompCase]) -> bool {
        // A lost case may take any move, so a won one has fewer answers to try.
        let won = cases.iter().find(|case| self.is_won(case));
        let anchor = won.or(cases.iter().min()).expect("there are cases");
        let (shown, winning) = (self.domain.shown(anchor, 1), self.winning_moves(anchor));
        let mut answers = self.statement.right_answers(&shown, &winning);
        answers
            .any(|answer| cases.chunks(1).all(|case| self.judge(case, answer.as_bytes()).is_ok()))
    }
}

impl Problem for Chomp<'_> {
    type Case = ChompCase;

    const PARTS: [&'static str; 3] = [
        "special, such as a full board or a single row",
        "over half as large as the largest board",
        "all others",
    ];

    fn size(&self) -> Size {
        self.size
    }

    fn input(&self, cases: &[ChompCase]) -> String {
        self.statement.input(self.shown(cases))
    }

    fn output(&self, cases: &[ChompCase]) -> String {
        let answer = |(shown, case)| self.statement.answer(&shown, &self.winning_moves(case));
        self.shown(cases).zip(cases).map(answer).collect()
    }

    fn judge(&self, cases: &[ChompCase], output: &[u8]) -> std::result::Result<(), Fault> {
        let mut judge = Judge::new(self.statement, output);
        for (shown, case) in self.shown(cases).zip(cases) {
            judge
                .case(&shown, Wins::All(&self.winning_moves(case)))
                .map_err(|it| self.with_reply(it, &shown))?;
        }
        judge.finish()
    }

    fn judge_given(&self, input: &[u8], output: &[u8]) -> Result<Option<Fault>> {
        let mut reader = Reader::new(self.statement, input.iter().copied());
        let (mut judge, mut fault) = (Judge::new(self.statement, output), None);
        while let Some(case) = reader.next()? {
            let winning = self.solved.winning_moves(&case.rows).expect("it is within the limits");
            fault = fault.or_else(|| judge.case(case, Wins::All(&Vec::from_iter(winning))).err());
        }
        Ok(fault.or_else(|| judge.finish().err()))
    }

    /// It looks as the problem's grid does, and is numbered as the right output's moves are.
    fn picture(&self, case: &ChompCase, paint: Paint) -> String {
        let (statement, shown, winning) =
            (self.statement, self.domain.shown(case, 1), self.winning_moves(case));
        let numbering =
            statement.numbering(if winning.is_empty() { &statement.loss } else { &statement.win });
        let printed = statement.outputs().into_iter().flat_map(|text| text.listings());
        let grid = statement.case.listings().chain(printed).find_map(|it| Some((it, it.grid()?)));
        let eaten = |listing: Listing, letter| if listing.size == Trimmed { ' ' } else { letter };
        let view = View {
            has_poison_on_top: grid.is_some_and(|(listing, _)| !listing.is_reversed),
            has_poison_at_left: grid.is_some_and(|(_, grid)| !grid.is_mirrored),
            letters: grid.map(|(listing, it)| [it.cell, eaten(listing, it.eaten), it.poison]),
            numbers: &|cell| numbering.shown(cell, &shown),
        };
        let [m, n] =
            Axis::BOTH.map(|axis| if statement.shows(axis) { axis.of(shown.sides) } else { 0 });
        let position = self.domain.orientation.turn(case.position.clone());
        Picture::on_board(&position, &winning, (m, n)).text_in(&view, paint)
    }

    /// No move leads from a loss to a loss, so for one it also gives what the replies leave.
    fn smaller(&self, case: &ChompCase) -> Vec<ChompCase> {
        let mut smaller = self.domain.smaller(case);
        if !self.is_won(case) {
            let replied = |next: &ChompCase| {
                let reply = self.wide_winning_moves(&next.position).next()?;
                self.domain.case(next.sides, next.position.play(reply)?)
            };
            let losses: Vec<ChompCase> = smaller.iter().filter_map(replied).collect();
            smaller.extend(losses);
        }
        smaller
    }

    fn smallest(&self, count: usize) -> Vec<ChompCase> {
        let mut cases: Vec<ChompCase> = self.domain.all().take(SMALL_CASES).collect();
        cases.sort_unstable();
        cases.into_iter().take(count).collect()
    }

    fn text(&self, exporter: &Exporter, name: Option<String>, samples: &[ChompCase]) -> Text {
        let won = (1..).zip(samples).find(|(_, case)| self.is_won(case));
        let example =
            won.map(|(number, case)| (self.domain.shown(case, number), self.winning_moves(case)));
        exporter.chomp_text(self.statement, name, example)
    }

    fn sources(&self, exporter: &Exporter) -> Result<Sources> {
        let keys = Keys::of(self.statement.board()?, &self.solved, self.budget)?;
        Ok(exporter.chomp_sources(self.statement, &keys))
    }

    fn examples(&self) -> Vec<ChompCase> {
        // On two rows the first three are lost. A rectangle is won on any board but 1 x 1.
        let examples: [(u16, u16, &[u16]); 4] =
            [(3, 5, &[5, 4, 3]), (3, 4, &[3, 2, 2]), (3, 4, &[4, 3]), (2, 3, &[3, 3])];
        examples.into_iter().filter_map(|(m, n, rows)| self.domain.cut(m, n, rows)).collect()
    }

    fn is_won(&self, case: &ChompCase) -> bool {
        self.wide_winning_moves(&case.position).len() > 0
    }

    fn edges(&self) -> Vec<ChompCase> {
        self.edges.clone()
    }

    fn is_large(&self, case: &ChompCase) -> bool {
        2 * case.position.cells() > domain::area(self.domain.limits)
    }

    fn sample(&self, random: Random, selection: &mut Selection<ChompCase>) {
        if (selection.count as u64) < self.size.different {
            sample::draw(self, random, selection);
        }
        if selection.room() > 0 {
            selection.fill(self.domain.all());
        }
    }

    /// Finds two cases with no right answer in common, keeping the set's first if it can.
    fn vary(&self, cases: &mut [ChompCase]) {
        if cases.len() < 2 || !self.share_an_answer(cases) {
            return;
        }
        let rivals = || self.edges.iter().cloned().chain(self.domain.all().take(SMALL_CASES));
        let anchors = cases.iter().take(1).chain(self.edges.iter().take(8));
        let mut pairs = anchors.flat_map(|anchor| rivals().map(|rival| [anchor.clone(), rival]));
        let Some(pair) = pairs.find(|pair| !self.share_an_answer(pair)) else { return };
        drop(pairs);
        for wanted in &pair {
            if !cases.contains(wanted) {
                let spare = cases.iter_mut().rfind(|case| !pair.contains(case));
                *spare.expect("the set has two or more") = wanted.clone();
            }
        }
    }
}
