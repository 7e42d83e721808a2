//! Reads a file at any offset, from any thread.

use piebase::chomp::ReadAt;
use std::{borrow::Borrow, fs::File, io};

pub struct Disk<F>(pub F);

impl<F: Borrow<File>> ReadAt for Disk<F> {
    type Error = io::Error;

    fn size(&self) -> io::Result<u64> {
        Ok(self.0.borrow().metadata()?.len())
    }

    #[cfg(unix)]
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        std::os::unix::fs::FileExt::read_exact_at(self.0.borrow(), buffer, offset)
    }

    #[cfg(not(unix))]
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        use io::{Read, Seek};
        // All handles of a file share one cursor.
        static CURSORS: std::sync::Mutex<()> = std::sync::Mutex::new(());
        let (_turn, mut file) = (CURSORS.lock(), self.0.borrow());
        file.seek(io::SeekFrom::Start(offset))?;
        file.read_exact(buffer)
    }
}
