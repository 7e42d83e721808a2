//! Judges outputs for one given input, and solves only as much as that needs.

use crate::cli::memory::Budget;
use crate::cli::{Error, Result, parse};
use crate::solve::Shape;
use crate::statement::{Fault, Judge, Reader, Statement};
use crate::tablebase::{Tablebase, winning_moves_of};
use piebase::chomp::Move;
use piebase::internal::Orientation;

/// `K` is what it knows of the cases. They are read again for each output, and never kept.
pub struct Jury<'a, K> {
    statement: &'a Statement,
    input: &'a [u8],
    knows: K,
}

/// What there is to solve.
pub enum Extent {
    /// A thin position has far fewer inside it than its board has.
    Position(Shape),
    /// The wide board that holds each of several positions, as it is or turned.
    Board(u16, u16),
}

pub enum Answers {
    Moves(Vec<Move>),
    Table(Tablebase),
}

impl<'a> Jury<'a, Extent> {
    /// An error is in the input.
    pub fn read(statement: &'a Statement, input: &'a [u8]) -> Result<Self> {
        let mut reader = Reader::new(statement, input.iter().copied());
        let (mut board, mut first, mut count) = ((1, 1), None, 0);
        while let Some(case) = reader.next()? {
            let sides = (case.rows.len() as u16, case.rows.first().copied().unwrap_or(0));
            let (rows, columns) = Orientation::of_sides(sides.0, sides.1).turn(sides);
            (board, count) = ((rows.max(board.0), columns.max(board.1)), count + 1);
            first.get_or_insert_with(|| case.rows.clone());
        }
        let knows = match first.filter(|_| count == 1) {
            Some(rows) => Extent::Position(Shape::new(&rows).map_err(Error::said)?),
            None => Extent::Board(board.0, board.1),
        };
        Ok(Self { statement, input, knows })
    }

    pub fn solve(self, budget: Budget) -> Result<Jury<'a, Answers>> {
        let knows = match self.knows {
            Extent::Position(position) => Answers::Moves(winning_moves_of(&position, budget)?),
            Extent::Board(rows, columns) => {
                Answers::Table(Tablebase::covering(parse::board_of(rows, columns)?, budget)?)
            }
        };
        Ok(Jury { statement: self.statement, input: self.input, knows })
    }
}

impl Jury<'_, Answers> {
    /// What is wrong with an output.
    pub fn judge(&self, output: &[u8]) -> Result<Option<Fault>> {
        let mut reader = Reader::new(self.statement, self.input.iter().copied());
        let mut judge = Judge::new(self.statement, output);
        while let Some(case) = reader.next()? {
            let winning = match &self.knows {
                Answers::Moves(moves) => moves.clone(),
                Answers::Table(table) => table.winning_moves(&case.rows)?,
            };
            if let Err(fault) = judge.case(case, &winning) {
                return Ok(Some(fault));
            }
        }
        Ok(judge.finish().err())
    }
}
