//! The options that name a table.

use super::{Arguments, Flag};
use crate::base::{Result, parse};
use crate::tablebase::Tablebase;

pub const TABLE: Flag = Flag::with(&["--table"], "FILE", "use this table file");
pub const BOARD: Flag =
    Flag::with(&["--board"], "MxN", "solve this board on the spot, and use that");

/// The file that `--table` names, if it is given.
pub fn file(arguments: &Arguments) -> Result<Option<Tablebase>> {
    arguments.path(TABLE).map(Tablebase::open).transpose()
}

/// The sides of that file's board, or else those that `--board` names, if either is given.
pub fn limits(arguments: &Arguments, file: Option<&Tablebase>) -> Result<Option<(u16, u16)>> {
    arguments.exclude(TABLE, BOARD)?;
    let held = file.map(|file| (file.board().rows(), file.board().columns()));
    Ok(arguments.value(BOARD, parse::sides)?.or(held))
}
