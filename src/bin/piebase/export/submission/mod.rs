//! Turns a statement into the source that reads its input and prints its output.
//!
//! A submission's template has the table and a few helpers, each kept only if it is used. The
//! program that calls them is written here, once for all three languages. For
//! `case {number} {rows}` and `win {number} W {column} {row}` on 3 x 100, its heart in Python is:
//!
//! ```text
//! k = number(0, 999999999)
//! for i in range(m):
//!     rows[i] = number(0, 100)
//! moves = winning_moves(rows)
//! if moves:
//!     row, column = moves[0]
//!     out.append(f"{k} W {column} {row}\n")
//! ```
//!
//! The jury's checker and validator are such programs too, which do something else with each case.

mod answering;
mod cases;
mod printing;
mod program;
mod reading;

pub(super) use program::{Program, Role, pick, side};

use super::{Filling, Language};
use crate::statement::Statement;

pub fn fill(filling: Filling, statement: &Statement, language: Language) -> Filling {
    let mut program = Program::new(statement, language, Role::Submission, filling);
    program.each_case(&|program| program.print_answer());
    let answer = if program.holds("moves") { "Vec<(usize, usize)>" } else { "bool" };
    let deque = if program.holds("plain") { "" } else { "\nfrom collections import deque" };
    let filling = program.finish().with("ANSWER", answer).with("LIST", "list");
    filling.with("IMPORTS", format_args!("import sys{deque}"))
}
