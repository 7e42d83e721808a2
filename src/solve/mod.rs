//! The generator: sieves, values, table writing and tables in memory. It never prints.
//!
//! It is compiled into the library with the feature `std`, and always into the toolbox.

pub mod cells;
#[allow(unsafe_code)]
pub mod cpu;
mod disk;
mod error;
pub mod losing_set;
pub mod memory;
pub mod openings;
mod positions;
pub mod ranking;
pub mod shape;
pub mod sieve;
mod solved;
mod solver;
pub mod theorems;
pub mod threads;
pub mod values;
pub mod within;
mod writer;

pub use disk::Disk;
pub use error::SolveError;
pub use openings::Openings;
pub use shape::Shape;
pub use solved::Solved;
pub use solver::{Estimate, Solver, solve};
pub use values::{RectangleValues, Value, Values};

type Result<T = ()> = std::result::Result<T, SolveError>;
