//! Why a command stopped, and its exit code.

use crate::solve::{SolveError, threads::NoThread};
use std::fmt::{self, Display};
use std::{io, path::Path};

/// The exit code of a command that ran to its end.
pub type Exit = u8;
pub const DONE: Exit = 0;
/// A check found a difference.
pub const DIFFERS: Exit = 1;
/// Bad input, bad usage or an I/O failure.
pub const TROUBLE: Exit = 2;

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    /// What is wrong, where, and what would be right.
    Said(String),
    /// Nobody reads the output any more. The program ends without a word.
    ClosedPipe,
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if let Self::Said(message) = self { message } else { "the pipe is closed" })
    }
}

impl From<NoThread> for Error {
    fn from(error: NoThread) -> Self {
        Self::said(SolveError::from(error))
    }
}

/// Returns an error with this formatted message.
macro_rules! fail {
    ($($message:tt)*) => {
        return Err($crate::base::Error::Said(format!($($message)*)))
    };
}
pub(crate) use fail;

impl Error {
    pub fn said(message: impl Display) -> Self {
        Self::Said(message.to_string())
    }

    /// For `map_err`: a failure to `verb` the file at `path`.
    pub fn cannot(verb: &str, path: &(impl AsRef<Path> + ?Sized)) -> impl Fn(io::Error) -> Self {
        move |error| {
            if error.kind() == io::ErrorKind::BrokenPipe {
                return Self::ClosedPipe;
            }
            let cause = error.to_string().to_lowercase();
            let cause = cause.split(" (os error").next().unwrap_or_default();
            Self::Said(format!("cannot {verb} {}: {cause}", path.as_ref().display()))
        }
    }

    /// Puts the place of the error before its message.
    #[must_use]
    pub fn at(self, place: impl Display) -> Self {
        match self {
            Self::Said(message) => Self::Said(format!("{place}: {message}")),
            Self::ClosedPipe => self,
        }
    }
}
