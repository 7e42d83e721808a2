//! Why the generator stopped.

use super::threads::NoThread;
use piebase::chomp::{PositionError, TableError};
use piebase::internal::file;
use std::{error::Error, fmt, io, path::Path};

/// Why some work was refused, or did not finish.
///
/// ```
/// use piebase::chomp::{self, SolveError};
///
/// assert!(matches!(chomp::solve(40, 40), Err(SolveError::TooManyPositions)));
/// assert!(matches!(chomp::solve(28, 28), Err(SolveError::Memory { .. })));
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub enum SolveError {
    /// The row lengths are not a position.
    Position(PositionError),
    /// A side of the board is 0.
    NoCells,
    /// No memory would hold the positions: there are 2⁵⁶ or more, or all those of over 200 cells.
    TooManyPositions,
    /// Values were asked of a position that has over 32,767 cells.
    TooManyCells,
    /// The work would not fit, and was not begun.
    Memory {
        /// About the bytes that it takes.
        needed: u64,
        /// The bytes that it may take.
        limit: u64,
    },
    /// The progress callback asked to stop.
    Cancelled,
    /// The system would not start a thread.
    Thread(io::Error),
    /// The table could not be written.
    Write(io::Error),
    /// The table could not be read.
    Table(TableError<io::Error>),
}

impl SolveError {
    /// The failure of a table over any source.
    pub(super) fn of_table(error: TableError<impl Into<Box<dyn Error + Send + Sync>>>) -> Self {
        Self::Table(file::map_read(error, |cause| match cause.into().downcast::<io::Error>() {
            Ok(cause) => *cause,
            Err(cause) => io::Error::other(cause),
        }))
    }

    /// Puts a file's name before the system's error, which keeps its kind.
    pub(super) fn in_file(self, path: &Path) -> Self {
        let Self::Table(TableError::Read(cause)) = self else { return self };
        let named = io::Error::new(cause.kind(), format!("{}: {cause}", path.display()));
        Self::Table(TableError::Read(named))
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Position(error) => error.fmt(f),
            Self::NoCells => f.write_str("a board needs a row and a column"),
            Self::TooManyPositions => {
                f.write_str("too large for any memory: too many positions can arise from it")
            }
            Self::TooManyCells => f.write_str("values are found for at most 32,767 cells"),
            Self::Memory { needed, limit } => {
                write!(f, "the work needs about {needed} bytes of memory, but may take {limit}")
            }
            Self::Cancelled => f.write_str("the work was cancelled"),
            Self::Thread(error) => write!(f, "cannot start a thread: {error}; ask for fewer"),
            Self::Write(error) => write!(f, "cannot write the table: {error}"),
            Self::Table(error) => error.fmt(f),
        }
    }
}

/// The source is the system's error, if there is one.
impl Error for SolveError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::Thread(cause) | Self::Write(cause) => Some(cause),
            Self::Table(TableError::Read(cause)) => Some(cause),
            _ => None,
        }
    }
}

impl From<PositionError> for SolveError {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}

impl From<NoThread> for SolveError {
    fn from(NoThread(error): NoThread) -> Self {
        Self::Thread(error)
    }
}
