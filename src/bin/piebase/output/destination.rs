//! Finds what a name given for output stands for.

use crate::base::system::{self, Identity};
use crate::base::{Result, fail};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The name for standard output.
pub const DASH: &str = "-";
/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

pub enum Destination {
    /// An ordinary file, there or not, by a path that does not end in a link.
    File(PathBuf),
    /// A device, a pipe or something that the shell has opened, which must not be replaced.
    Stream(Box<dyn Write>),
}

impl Destination {
    pub fn open(name: &Path) -> io::Result<Self> {
        if name.as_os_str() == DASH {
            return Ok(Self::Stream(Box::new(io::stdout())));
        }
        let path = follow_links(name);
        let stream = if is_replaceable(&path) {
            return Ok(Self::File(path));
        } else if system::names_stream(&path) {
            system::open_stream(&path)?
        } else {
            File::options().append(true).open(name)?
        };
        Ok(Self::Stream(Box::new(stream)))
    }
}

/// Where the links from `name` lead, even if nothing is there. Those in `/proc` stand for open
/// files and not for paths, so they are not followed.
pub fn follow_links(name: &Path) -> PathBuf {
    let mut path = name.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) if !is_within(&path, "/proc") => path = folder_of(&path).join(target),
            _ => break,
        }
    }
    path
}

/// Whether a file can be renamed to this path and do away with nothing but an ordinary file.
pub fn is_replaceable(path: &Path) -> bool {
    let is_plain = || path.symlink_metadata().map_or(true, |found| found.is_file());
    !system::names_stream(path) && path.file_name().is_some() && is_plain()
}

fn is_within(path: &Path, folder: &str) -> bool {
    fs::canonicalize(folder_of(path)).is_ok_and(|found| found.starts_with(folder))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

/// Refuses to write to a file that is being read, under whatever name.
pub fn spare(name: &Path, inputs: &[&Path]) -> Result {
    let is_written = |input| Identity::at(name).is_some_and(|it| Identity::at(input) == Some(it));
    if let Some(input) = inputs.iter().find(|input| name.as_os_str() != DASH && is_written(input)) {
        let (name, input) = (name.display(), input.display());
        fail!("writing {name} would destroy {input}, which is being read; pick another name");
    }
    Ok(())
}
