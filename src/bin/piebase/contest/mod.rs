//! The two contest problems: their inputs and test sets, and running and judging other people's
//! solutions.

pub mod files;
pub mod jury;
pub mod kattis;
pub mod problem;
pub mod test_set;
pub mod trial;
