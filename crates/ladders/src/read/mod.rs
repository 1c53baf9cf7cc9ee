//! Board files: opening whatever people save, and saving in the native format.
//!
//! [`BoardFile::parse`] takes TOML, JSON, YAML, a spreadsheet's CSV or copied cells, plain pairs of squares, or a
//! map or list pasted from a program. The content decides which. A file is understood or it is
//! refused, with the line at fault, and whatever it holds that is not used is named in a note or
//! a warning. [`Game::to_toml`] and [`Game::to_json`] write it back.
//! [`LabelFile`] reads the words for the squares from a file of their own.
//!
//! ```
//! use ladders::read::BoardFile;
//!
//! let file = BoardFile::parse(br#"{"size": 30, "ladders": [[3, 22]], "chutes": {"27": 1}}"#)?;
//! let game = file.game()?;
//! assert_eq!(game.board().jumps().len(), 2);
//! assert_eq!(BoardFile::parse(game.to_toml().as_bytes())?.game()?, game);
//! # Ok::<(), ladders::read::ReadError>(())
//! ```

mod builder;
mod decode;
mod labels;
mod lines;
mod nested;
mod number;
mod pairs;
mod program;
mod remark;
mod roster;
mod rules;
mod syntax;
mod table;
mod vocabulary;
mod write;

pub use labels::LabelFile;
#[doc(hidden)]
pub use labels::Words;
pub use remark::{ReadError, Remark};
#[doc(hidden)]
pub use roster::roster;

use crate::{Fault, Game, InvalidGame, Jump, Spec};
use builder::Places;
use remark::Diagnostic;

/// The size of the largest file that is read: 16 MiB. Stop reading one byte past it.
pub const MAX_BYTES: usize = 16 << 20;

/// The latest version of the native format.
const VERSION: u32 = 2;

const CONTENT: &str = "a pair of squares such as `16 6` on each line";

/// The text of a board file in any encoding, and a note if that is a guess.
#[doc(hidden)]
pub fn decoded(bytes: &[u8]) -> Result<(String, Option<String>), ReadError> {
    let (text, guess) = decode::text(bytes, decode::any, CONTENT)?;
    let note = Remark::list(&text, guess).pop();
    Ok((text, note.as_ref().map(ToString::to_string)))
}

/// A board file that was understood, and is not yet checked as a game.
///
/// ```
/// use ladders::read::BoardFile;
///
/// let file = BoardFile::parse(b"ladders = [[3, 22]]\nsnakes = [[127, 1]]")?;
/// assert!(file.notes()[0].message().contains("100 squares"));
/// assert_eq!(file.game().unwrap_err().faults()[0].line(), Some(2));
/// # Ok::<(), ladders::read::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct BoardFile {
    text: String,
    spec: Spec,
    places: Places,
    assumes_size: bool,
    notes: Vec<Remark>,
    warnings: Vec<Remark>,
}

impl BoardFile {
    /// Reads the bytes of a file, in UTF-8, in UTF-16 with its byte-order mark, or in a legacy
    /// encoding, which is guessed and noted.
    ///
    /// # Errors
    ///
    /// If any of it is not understood or could mean two things, or it is over [`MAX_BYTES`].
    pub fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::parse_by(bytes, decode::any)
    }

    /// [`Self::parse`] for UTF-8 alone. [`decoded`] converts the rest.
    #[doc(hidden)]
    pub fn parse_utf8(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::parse_by(bytes, decode::utf8)
    }

    fn parse_by(bytes: &[u8], decoder: decode::Decoder) -> Result<Self, ReadError> {
        let (text, guess) = decode::text(bytes, decoder, CONTENT)?;
        let mut text = syntax::unfenced(&text).map(str::to_owned).unwrap_or(text);
        let mut read = syntax::read(&text);
        // Text copied from a web page has no-break spaces, which TOML and YAML take for letters.
        if read.is_err() && text.contains('\u{a0}') {
            text = text.replace('\u{a0}', " ");
            read = syntax::read(&text);
        }
        let mut builder = read.map_err(|fault| ReadError::new(&text, [fault]))?;
        let (spec, places) = builder.finish().map_err(|all| ReadError::new(&text, all))?;
        let assumes_size = places.squares.is_none();
        let mut notes = Remark::list(&text, guess.into_iter().chain(builder.notes));
        if assumes_size {
            let note = format!("no size is given, so {} squares are assumed", spec.squares);
            notes.extend(Remark::list(&text, [Diagnostic::general(note)]));
        }
        Ok(Self {
            warnings: Remark::list(&text, builder.warnings),
            text,
            spec,
            places,
            assumes_size,
            notes,
        })
    }

    /// The board and rules as the file gives them.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// Checks the board and rules.
    ///
    /// # Errors
    ///
    /// The faults that [`Game::new`] finds, each with its line.
    pub fn game(&self) -> Result<Game, ReadError> {
        Game::new(self.spec.clone()).map_err(|invalid| self.locate(&invalid))
    }

    /// What was assumed in reading the file, an assumed size last. Show these to the user.
    pub fn notes(&self) -> &[Remark] {
        &self.notes
    }

    /// What the file holds that was left out of the board. Show these to the user.
    pub fn warnings(&self) -> &[Remark] {
        &self.warnings
    }

    /// Whether the size is a guess, since neither the file nor [`Self::set_squares`] gave one.
    pub fn assumes_size(&self) -> bool {
        self.assumes_size
    }

    /// Gives the board another size, and withdraws the note that one was assumed.
    pub fn set_squares(&mut self, squares: u32) {
        if std::mem::take(&mut self.assumes_size) {
            self.notes.pop();
        }
        self.spec.squares = squares;
        self.places.squares = None;
    }

    /// Points the faults of an edited copy of [`Self::spec`] back to the file's lines. A fault in
    /// something that the file does not hold gets no line.
    pub fn locate(&self, invalid: &InvalidGame) -> ReadError {
        let faults = invalid.faults().iter().map(|fault| self.placed(fault));
        ReadError::new(&self.text, faults)
    }

    fn placed(&self, fault: &Fault) -> Diagnostic {
        let (spec, places) = (&self.spec, &self.places);
        let jump = |jump| places.jumps.get(jump).copied();
        let rule = |key| places.rules.get(key).copied();
        let action = |square, action| {
            let index = spec.actions.iter().position(|&own| own == (square, action));
            index.map(|index| places.actions[index])
        };
        let mut placed = Diagnostic::general(fault);
        placed.at = match fault {
            Fault::Squares(squares) => places.squares.filter(|_| *squares == spec.squares),
            Fault::Columns(columns) => places.columns.filter(|_| Some(*columns) == spec.columns),
            Fault::JumpOffBoard { jump: bad, .. } | Fault::JumpFromGoal(bad) => jump(bad),
            Fault::Conflict(first, second) => {
                placed.also = jump(first);
                jump(second)
            }
            Fault::Cycle(squares) => {
                let from_first = spec.jumps.iter().find(|j| squares.first() == Some(&j.from));
                from_first.and_then(jump)
            }
            Fault::LabelOffBoard { square, .. } => places.labels.get(square).copied(),
            Fault::Start { start, .. } => rule("start").filter(|_| *start == spec.rules.start),
            Fault::WeightCount { weights, .. } => {
                let own = spec.rules.weights.as_ref().map(|own| own.parts().len());
                rule("weights").filter(|_| own == Some(*weights))
            }
            Fault::BounceTooFar { .. } => rule("overshoot"),
            Fault::NoEntry => rule("enter"),
            Fault::EndlessTurn(_) | Fault::DoublesWithOneDie | Fault::NoRollAgain => rule("again"),
            Fault::Goal { goal, .. } => rule("goal").filter(|_| Some(*goal) == spec.rules.goal),
            Fault::Entry { entry, .. } => {
                rule("entry").filter(|_| Some(*entry) == spec.rules.entry)
            }
            Fault::EntryWithoutEnter => rule("entry"),
            Fault::AnswerOffBoard { square, .. } => places.answers.get(square).copied(),
            Fault::ActionCount {
                square,
                action: bad,
            }
            | Fault::ActionOffBoard {
                square,
                action: bad,
                ..
            }
            | Fault::ActionOnGoal {
                square,
                action: bad,
            } => action(*square, *bad),
            Fault::ActionOnJump {
                action: bad,
                jump: other,
            } => {
                let (first, second) = (jump(other), action(other.from, *bad));
                placed.also = first.filter(|_| second.is_some() && first != second);
                second.or(first)
            }
            Fault::TwoActions { square, actions } => {
                placed.also = action(*square, actions[0]);
                action(*square, actions[1])
            }
        };
        let outgrows = |jump: &Jump| jump.from >= spec.squares || jump.to > spec.squares;
        if let Fault::JumpOffBoard { jump, .. } | Fault::JumpFromGoal(jump) = fault
            && self.assumes_size
            && placed.at.is_some()
            && outgrows(jump)
        {
            placed.message += ", or give the file a size with `squares`";
        }
        placed
    }
}
