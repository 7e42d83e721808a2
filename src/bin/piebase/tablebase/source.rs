//! A table's bytes, on disk or in memory.

use crate::base::{Error, Result, fail};
use crate::solve::Disk;
use piebase::chomp::ReadAt;
use std::fs::{self, File};
use std::{io, path::Path};

pub enum Source {
    File(File),
    Memory(Vec<u8>),
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        let cannot = Error::cannot("read", path);
        match fs::metadata(path).map_err(&cannot)? {
            found if found.is_file() => File::open(path).map(Self::File).map_err(cannot),
            found if found.is_dir() => fail!("{} is a folder, not a table", path.display()),
            _ => fail!("{} is not a table file; a pipe or a device will not do", path.display()),
        }
    }
}

impl ReadAt for Source {
    type Error = io::Error;

    fn size(&self) -> io::Result<u64> {
        match self {
            Self::File(file) => Disk(file).size(),
            Self::Memory(bytes) => Ok(bytes.len() as u64),
        }
    }

    #[inline]
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        match self {
            Self::File(file) => Disk(file).read_at(offset, buffer),
            Self::Memory(bytes) => bytes.read_at(offset, buffer).map_err(|never| match never {}),
        }
    }
}
