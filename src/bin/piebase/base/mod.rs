//! What every layer may use: errors, the terminal, memory, text and the system.

mod budget;
mod error;
pub mod parse;
mod progress;
mod random;
pub mod system;
mod terminal;
pub mod text;

pub use budget::Budget;
pub(crate) use error::fail;
pub use error::{DIFFERS, DONE, Error, Exit, Result, TROUBLE};
pub use progress::Progress;
pub use random::Random;
pub use terminal::{Output, Paint, Style, note, report};
