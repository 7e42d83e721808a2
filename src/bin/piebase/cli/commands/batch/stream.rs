//! The input of `batch`. It flushes the output before each wait, and ends early if either fails.

use crate::base::{Error, Output, Progress, Result};
use std::cell::{Cell, RefCell};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// What the reader of the input and the writer of the answers both use.
pub struct Shared<'a> {
    pub out: RefCell<&'a mut Output>,
    failure: Cell<Option<Error>>,
}

impl<'a> Shared<'a> {
    pub fn new(out: &'a mut Output) -> Self {
        Self { out: RefCell::new(out), failure: Cell::new(None) }
    }

    pub fn flush(&self) -> Result {
        self.out.borrow_mut().flush()
    }

    /// Fails if the input ended early, so that what it cut short is not taken as whole.
    #[inline]
    pub fn check(&self) -> Result {
        self.failure.take().map_or(Ok(()), Err)
    }
}

pub struct Stream<'a, 'b> {
    source: Box<dyn Read>,
    pub name: &'a Path,
    shared: &'a Shared<'b>,
    progress: Option<Progress>,
    size: u64,
    done: u64,
    buffer: [u8; 1 << 16],
}

impl<'a, 'b> Stream<'a, 'b> {
    /// A file, or else standard input.
    pub fn open(path: Option<&'a Path>, shared: &'a Shared<'b>) -> Result<Self> {
        let source: Box<dyn Read> = match path {
            Some(path) => Box::new(File::open(path).map_err(Error::cannot("read", path))?),
            None => Box::new(io::stdin()),
        };
        // Only a file has a size to measure progress by.
        let size = fs::metadata(path.unwrap_or("/dev/stdin".as_ref())).map_or(0, |it| it.len());
        let name = path.unwrap_or("the input".as_ref());
        Ok(Self { source, name, shared, progress: None, size, done: 0, buffer: [0; _] })
    }

    /// The cursor lives apart from the buffer, so that it and the lines' state stay in registers.
    pub fn bytes(&mut self) -> impl Iterator<Item = u8> {
        let (mut next, mut end) = (0, 0);
        std::iter::from_fn(move || {
            if next == end {
                (next, end) = (0, self.refill()?);
            }
            next += 1;
            Some(self.buffer[(next - 1) % self.buffer.len()])
        })
    }

    /// The number of new bytes, unless there are none.
    #[cold]
    fn refill(&mut self) -> Option<usize> {
        let read = self.shared.flush().and_then(|()| {
            loop {
                match self.source.read(&mut self.buffer) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    read => break read.map_err(Error::cannot("read", self.name)),
                }
            }
        });
        let count = read.map_err(|error| self.shared.failure.set(Some(error))).ok()?;
        self.done += count as u64;
        let start = || self.shared.out.borrow().progress("answering", self.size);
        self.progress.get_or_insert_with(start).set(self.done);
        (count > 0).then_some(count)
    }
}
