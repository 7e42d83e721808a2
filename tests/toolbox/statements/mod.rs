//! `--statement`: five commands in a problem's own format.

mod answers;
#[cfg(unix)]
mod check;
#[cfg(unix)]
mod feedback;
mod files;
mod handout;
mod own_size;
mod sets;
mod spellings;

use crate::common::statements::*;
use crate::common::{Folder, Ran};

const TRAY: &str = "board 6x8\ncases 20\nfirst {cases}\ncase {m} {n}\ncase {grid #.M}
win Tray {number}: bite ({row from0}, {column from0})\nloss Tray {number}: give up";

/// A folder with this statement as `s`.
fn with(statement: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write("s", statement);
    folder
}

fn batch(statement: impl AsRef<[u8]>, input: impl AsRef<[u8]>) -> Ran {
    with(statement).feed("piebase batch --statement s", input)
}

fn judge(statement: &str, input: &str, output: &str) -> Ran {
    with(statement)
        .write("in", input)
        .write("out", output)
        .run("piebase judge --statement s in out")
}
