//! Why a command stopped, and the exit code that says so.

use std::fmt::Display;
use std::io;

pub type Outcome<T = ()> = Result<T, Failure>;

/// The exit code for bad usage or bad input.
pub const BAD_INPUT: u8 = 2;
/// The exit code that shells give a program stopped by Ctrl-C.
pub const INTERRUPTED: u8 = 130;

#[derive(Debug)]
pub enum Failure {
    /// Bad usage or bad input. The message names the cause and the fix.
    BadInput(String),
    /// Anything else that went wrong.
    Other(String),
    /// The command has said all there is to say, and only this exit code is left.
    Exit(u8),
}

impl Failure {
    pub fn bad_input(message: impl Display) -> Self {
        Self::BadInput(message.to_string())
    }

    pub fn other(message: impl Display) -> Self {
        Self::Other(message.to_string())
    }
}

/// For errors of the standard streams. Errors of files are reported with the file's name.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            // The reader has what it wanted, as with `| head`.
            io::ErrorKind::BrokenPipe => Self::Exit(0),
            _ => Self::other(format!("cannot use standard input or output: {error}")),
        }
    }
}
