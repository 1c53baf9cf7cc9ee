//! Where a board comes from: a built-in name, a file or standard input.

mod bytes;
mod fixes;

use std::path::Path;

use ladders::read::{BoardFile, ReadError, Remark};
use ladders::{BuiltIn, Fault, InvalidGame, Spec};

pub use self::bytes::bounded;
use crate::console;
use crate::failure::{Failure, Outcome};

/// Whether a board may be read from standard input.
#[derive(Clone, Copy, Debug)]
pub enum Stdin {
    Free,
    /// The command needs it. The text says what for and what to do instead.
    Taken(&'static str),
}

/// An opened board, not yet checked.
pub enum Source {
    BuiltIn(BuiltIn),
    File { name: String, file: Box<BoardFile> },
}

impl Source {
    /// Opens `board`. `squares` is the size that a flag will give it, if any. What was assumed or
    /// left out in reading a file goes to standard error.
    pub fn open(board: &Path, stdin: Stdin, squares: Option<u32>) -> Outcome<Self> {
        let name = board.to_string_lossy();
        let (name, bytes) = match BuiltIn::named(&name) {
            Ok(built_in) => return Ok(Self::BuiltIn(built_in)),
            Err(_) if name == "-" => ("standard input".into(), bytes::of_stdin(stdin)?),
            Err(unknown) => (name, bytes::of_file(board, stdin, &unknown)?),
        };
        let mut file =
            BoardFile::parse(&bytes).map_err(|error| Failure::bad_input(faults(&name, &error)))?;
        if let Some(squares) = squares {
            file.set_squares(squares);
        }
        for warning in file.warnings() {
            console::warn(format_args!("{}{warning}", place(&name, warning)));
        }
        for note in file.notes() {
            let is_on_size = file.assumes_size() && Some(note) == file.notes().last();
            let fix = if is_on_size {
                "; give --squares for another"
            } else {
                ""
            };
            console::note(format_args!("{}{note}{fix}", place(&name, note)));
        }
        Ok(Self::File {
            name: name.into_owned(),
            file: Box::new(file),
        })
    }

    pub fn spec(&self) -> Spec {
        match self {
            Self::BuiltIn(board) => board.spec(),
            Self::File { file, .. } => file.spec().clone(),
        }
    }

    /// The faults of the board, flags applied, as a message with their lines and fixes.
    pub fn explain(&self, invalid: &InvalidGame) -> Failure {
        let mut message = invalid.to_string();
        if let Self::File { name, file } = self {
            let located = file.locate(invalid);
            if located.faults().iter().any(|fault| fault.line().is_some()) {
                message = faults(name, &located);
            }
        }
        for fix in fixes::flags_for(invalid.faults()) {
            message += &format!("\nhelp: {fix}");
        }
        if let Self::BuiltIn(board) = self {
            let own_jumps = board.spec().jumps;
            let no_longer_fits = |fault: &Fault| matches!(fault, Fault::JumpOffBoard { jump, .. } if own_jumps.contains(jump));
            if invalid.faults().iter().any(no_longer_fits) {
                let name = board.name();
                message += &format!(
                    "\nhelp: these jumps are `{name}`'s; for a smaller board, start from `empty` or give --jumps"
                );
            }
        }
        Failure::bad_input(message)
    }
}

/// `error` as a message that names its file.
pub fn faults(name: &str, error: &ReadError) -> String {
    match error.faults() {
        [fault] => format!("{}{fault:#}", place(name, fault)),
        _ => format!("{name} has these faults:\n{error}"),
    }
}

/// What goes before `remark` to name its file.
fn place(name: &str, remark: &Remark) -> String {
    format!("{name}{} ", if remark.line().is_some() { "," } else { ":" })
}
