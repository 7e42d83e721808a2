//! A solution's standard streams.
//!
//! They are pipes, as in a shell: a file would be emptied each time `/dev/stdout` is opened.
//! Nothing that a solution does, or leaves behind, can make us wait on one.

use crate::base::system;
use std::io::{self, PipeReader, Read, Write};
use std::{process::Command, thread, time::Duration};

/// Every pipe holds this much before anyone reads.
const PIPE_BYTES: usize = 4096;

/// Standard input, of which we keep the reading end too.
pub struct Feed {
    pipe: PipeReader,
    bytes: u64,
}

impl Feed {
    pub fn attach(command: &mut Command, input: &str) -> io::Result<Self> {
        let (pipe, mut writer) = io::pipe()?;
        if input.len() <= PIPE_BYTES {
            writer.write_all(input.as_bytes())?;
        } else {
            let input = input.to_owned();
            thread::Builder::new().spawn(move || writer.write_all(input.as_bytes()))?;
        }
        command.stdin(pipe.try_clone()?);
        Ok(Self { pipe, bytes: input.len() as u64 })
    }

    /// Whether none of it was read.
    pub fn was_ignored(mut self) -> bool {
        io::copy(&mut self.pipe, &mut io::sink()).is_ok_and(|left| left == self.bytes)
    }
}

/// Standard output and standard error.
pub struct Capture {
    /// Each is `None` once it has ended.
    pipes: [Option<PipeReader>; 2],
    pub bytes: [Vec<u8>; 2],
    /// The most bytes on either.
    limit: u64,
}

impl Capture {
    pub fn attach(command: &mut Command, limit: u64) -> io::Result<Self> {
        let ((output, stdout), (errors, stderr)) = (io::pipe()?, io::pipe()?);
        command.stdout(stdout).stderr(stderr);
        Ok(Self { pipes: [Some(output), Some(errors)], bytes: Default::default(), limit })
    }

    pub fn is_open(&self) -> bool {
        self.pipes.iter().any(Option::is_some)
    }

    pub fn is_flooded(&self) -> bool {
        self.bytes.iter().any(|bytes| bytes.len() as u64 > self.limit)
    }

    /// Takes what comes within `patience`. Returns whether anything happened.
    pub fn read(&mut self, patience: Duration) -> io::Result<bool> {
        let ready = system::readable(self.pipes.each_ref().map(Option::as_ref), patience);
        let mut buffer = [0; PIPE_BYTES];
        for ((slot, bytes), is_ready) in self.pipes.iter_mut().zip(&mut self.bytes).zip(ready) {
            if let Some(pipe) = slot.as_mut().filter(|_| is_ready) {
                match pipe.read(&mut buffer)? {
                    0 => *slot = None,
                    count => bytes.extend(&buffer[..count]),
                }
            }
        }
        Ok(ready.contains(&true))
    }

    /// Takes what is left once the writers have been stopped.
    pub fn finish(&mut self) -> io::Result<()> {
        while self.is_open() && !self.is_flooded() && self.read(Duration::ZERO)? {}
        Ok(())
    }
}
