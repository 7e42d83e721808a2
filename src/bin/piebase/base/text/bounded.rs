//! Reads what someone else wrote, however long it is.

use super::words;
use crate::base::{Error, Result, fail};
use std::io::{self, Read};
use std::{fs::File, path::Path};

/// All of `source` or, if it has more than `limit` bytes, one more than that.
pub fn read(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// All of a file, which may have no more than `limit` bytes.
pub fn file(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let read = File::open(path).and_then(|file| read(file, limit));
    let bytes = read.map_err(Error::cannot("read", path))?;
    if bytes.len() as u64 > limit {
        fail!("{} is over {}", path.display(), words::size(limit as f64).replace(".0", ""));
    }
    Ok(bytes)
}
