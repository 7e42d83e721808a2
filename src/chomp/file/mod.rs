//! Table files: the losing ranks of any board, in checksummed chunks under a sparse index.
//!
//! `docs/format.md` specifies the bytes. The writer is in the toolbox, and shares the codecs here.

pub mod board;
pub mod chunk;
mod crc;
mod cursor;
mod error;
pub mod header;
mod source;
mod table;

pub use error::TableError;
pub use source::ReadAt;
pub use table::Table;
