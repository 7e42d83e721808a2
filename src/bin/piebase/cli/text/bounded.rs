//! Reads what someone else wrote, however long it is.

use std::io::{self, Read};

/// All of `source` or, if it has more than `limit` bytes, one more than that.
pub fn read(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
