//! `--statement`: five commands in a problem's own format.

#[path = "../common/mod.rs"]
mod common;

mod answers;
#[cfg(unix)]
mod check;
mod files;
mod own_size;
mod sets;

use common::Folder;
use common::statements::*;

/// A folder with this statement as `s`.
fn with(statement: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write("s", statement);
    folder
}
