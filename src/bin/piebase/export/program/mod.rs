//! Writes the code that reads a statement's input and prints its texts, in any of three languages.
//!
//! A template has the table and a few helpers, each kept only if it is used. The lines that call
//! them are written here. For `case {number} {rows}` and `win {number} W {column} {row}` on 3 x 100,
//! they are in Python:
//!
//! ```text
//! k = number(0, 999999999)                   input, through reading
//! for i in range(m):
//!     rows[i] = number(0, 100)
//! moves = winning_moves(rows)                outcome
//! if moves:
//!     row, column = moves[0]
//!     out.append(f"{k} W {column} {row}\n")  printing
//! ```
//!
//! A submission, a checker and a validator each put these parts together in their own way.

mod code;
pub mod input;
pub mod outcome;
pub mod printing;
pub mod reading;

pub use code::{Body, Program, list, side};
pub(super) use code::{emit, pick};
