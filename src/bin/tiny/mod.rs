//! The runtime of `pie` and `are`: arguments, input, output and errors, over a few system calls.
//!
//! A program provides `HELP` and `run` at its root. Every failure ends it with a line and exit 2.

#[cfg_attr(freestanding, path = "linux.rs")]
#[cfg_attr(not(freestanding), path = "hosted.rs")]
mod system;

mod error;
mod input;
mod output;

use error::Error;
pub use input::open;
pub use output::Output;
pub use system::Path;
#[cfg(not(freestanding))]
pub use system::main;

const VERSION: &str = concat!(env!("CARGO_BIN_NAME"), " ", env!("CARGO_PKG_VERSION"), "\n");

pub enum Argument {
    None,
    Stdin,
    File(Path),
}

/// Runs the program, given its first argument and whether there are more.
fn start(first: Option<Path>, has_more: bool) -> ! {
    crate::run(match first {
        None => Argument::None,
        Some(path) => match path.bytes() {
            _ if has_more => misuse("too many arguments after @; see --help", path),
            b"-" => Argument::Stdin,
            option if is(option, "--help") || is(option, "-h") => print(crate::HELP),
            option if is(option, "--version") => print(VERSION),
            [b'-', ..] => misuse("unknown option @; see --help", path),
            _ => Argument::File(path),
        },
    });
    system::exit(0)
}

/// A loop, since `==` would call a `memcmp` that a freestanding program lacks.
fn is(argument: &[u8], option: &str) -> bool {
    argument.len() == option.len() && argument.iter().zip(option.as_bytes()).all(|(a, b)| a == b)
}

fn print(text: &str) -> ! {
    output::write(text.as_bytes(), None);
    system::exit(0)
}

fn misuse(template: &str, argument: Path) -> ! {
    let mut message = Output::new();
    message.begin(template, argument);
    message.fail()
}
