//! Where a board comes from: a built-in name, a file or standard input.

use std::path::Path;

use ladders::{BuiltIn, InvalidGame, Spec};

use crate::failure::{Failure, Outcome};

/// Whether a board may be read from standard input.
#[derive(Clone, Copy, Debug)]
pub enum Stdin {
    Free,
    /// The command needs it. The text says what for and what to do instead.
    Taken(&'static str),
}

/// An opened board, not yet checked.
pub struct Source {
    spec: Spec,
}

impl Source {
    /// Opens `board`. `squares` is the size that a flag will give it, if any.
    pub fn open(board: &Path, stdin: Stdin, _squares: Option<u32>) -> Outcome<Self> {
        if let (Some("-"), Stdin::Taken(why)) = (board.to_str(), stdin) {
            return Err(Failure::bad_input(format!(
                "the board cannot come from standard input: {why}"
            )));
        }
        let built_in = BuiltIn::named(&board.to_string_lossy()).map_err(Failure::bad_input)?;
        Ok(Self {
            spec: built_in.spec(),
        })
    }

    pub fn spec(&self) -> Spec {
        self.spec.clone()
    }

    /// The faults of the board, flags applied, as a message.
    pub fn explain(&self, invalid: &InvalidGame) -> Failure {
        Failure::bad_input(invalid)
    }
}
