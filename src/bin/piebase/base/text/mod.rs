//! Text as people type and save it, and as messages show it.

pub mod bounded;
pub mod decoder;
mod guess;
pub mod lines;
pub mod rows;
pub mod words;

pub use guess::guess;
