//! A board as a file gives it, and the lines of its faults.

use super::builder::{Part, SpecBuilder};
use super::remark::{Diagnostic, ReadError, Remark};
use super::{Input, syntax};
use crate::{Fault, Game, InvalidGame, Spec};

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
    input: Input,
    found: SpecBuilder,
    assumes_size: bool,
    notes: Vec<Remark>,
    warnings: Vec<Remark>,
}

impl BoardFile {
    /// Reads the bytes of a file: [`Input::from_bytes`] with no locale, and then [`Self::read`].
    ///
    /// # Errors
    ///
    /// Those of either.
    pub fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::read(Input::from_bytes(bytes, None)?)
    }

    /// Reads the board in `input`, whatever its shape.
    ///
    /// # Errors
    ///
    /// If any of it is not understood, or could mean two things.
    pub fn read(mut input: Input) -> Result<Self, ReadError> {
        let mut read = syntax::read(&input);
        // Text copied from a web page has no-break spaces, which TOML and YAML take for letters.
        if read.is_err() && input.text.contains('\u{a0}') {
            input.text = input.text.replace('\u{a0}', " ");
            read = syntax::read(&input);
        }
        let mut found = read.map_err(|fault| input.refusal([fault]))?;
        found.finish().map_err(|faults| input.refusal(faults))?;
        let assumes_size = found.number("squares").is_none();
        let mut notes = input.locate([&*input.notes, &found.notes].concat());
        if assumes_size {
            let squares = found.spec.squares;
            let note = format!("no size is given, so {squares} squares are assumed");
            notes.push(Remark::new(note));
        }
        Ok(Self {
            warnings: input.locate([&*input.warnings, &found.warnings].concat()),
            input,
            found,
            assumes_size,
            notes,
        })
    }

    /// The board and rules as the file gives them.
    pub fn spec(&self) -> &Spec {
        &self.found.spec
    }

    /// Checks the board and rules.
    ///
    /// # Errors
    ///
    /// The faults that [`Game::new`] finds, each with its line.
    pub fn game(&self) -> Result<Game, ReadError> {
        Game::new(self.spec().clone()).map_err(|invalid| self.locate(&invalid))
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
        self.found.spec.squares = squares;
    }

    /// Points the faults of an edited copy of [`Self::spec`] back to the file's lines. A fault in
    /// something that the file does not hold gets no line.
    pub fn locate(&self, invalid: &InvalidGame) -> ReadError {
        self.input.refusal(invalid.faults().iter().map(|fault| {
            let mut placed = Diagnostic::at(self.places(fault).into_iter().flatten(), fault);
            if let Fault::JumpOffBoard { jump, .. } | Fault::JumpFromGoal(jump) = fault
                && self.assumes_size
                && !placed.places.is_empty()
                && !jump.fits(self.spec().squares)
            {
                placed.message += ", or give the file a size with `squares`";
            }
            placed
        }))
    }

    fn places(&self, fault: &Fault) -> [Option<usize>; 2] {
        let at = |part| self.found.given.get(&part).map(|given| given.1);
        let key = |name| at(Part::Setting(name));
        let number = |name, value| {
            self.found
                .number(name)
                .filter(|own| own.0 == value)
                .unzip()
                .1
        };
        let spec = self.spec();
        let only = match *fault {
            Fault::Conflict(first, second) => return [first, second].map(Part::Jump).map(at),
            Fault::TwoActions { square, actions } => {
                return actions.map(|action| at(Part::Action(square, action)));
            }
            Fault::ActionOnJump { action, jump } => {
                return [Part::Jump(jump), Part::Action(jump.from, action)].map(at);
            }
            Fault::JumpOffBoard { jump, .. } | Fault::JumpFromGoal(jump) => at(Part::Jump(jump)),
            Fault::Cycle(ref squares) => {
                let from_first = spec.jumps.iter().find(|j| squares.first() == Some(&j.from));
                from_first.and_then(|&jump| at(Part::Jump(jump)))
            }
            Fault::LabelOffBoard { square, .. } => at(Part::Label(square)),
            Fault::AnswerOffBoard { square, .. } => at(Part::Answer(square)),
            Fault::ActionCount { square, action }
            | Fault::ActionOffBoard { square, action, .. }
            | Fault::ActionOnGoal { square, action } => at(Part::Action(square, action)),
            Fault::Squares(squares) => number("squares", squares),
            Fault::Columns(columns) => number("columns", columns),
            Fault::Start { start, .. } => number("start", start),
            Fault::Goal { goal, .. } => number("goal", goal),
            Fault::Entry { entry, .. } => number("entry", entry),
            Fault::WeightCount { weights, .. } => {
                let own = spec.rules.weights.as_ref().map(|own| own.parts().len());
                key("weights").filter(|_| own == Some(weights))
            }
            Fault::BounceTooFar { .. } => key("overshoot"),
            Fault::PickFromOneDie | Fault::SumWithoutDie => key("choose"),
            Fault::WeightsWithSets => key("weights"),
            Fault::UndoWithChoices => key("third"),
            Fault::TooManyOptions | Fault::OddsTooFine => key("dice"),
            Fault::NoEntry => key("enter"),
            Fault::EntryWithoutEnter => key("entry"),
            Fault::EndlessTurn(_)
            | Fault::EndlessSet(..)
            | Fault::DoublesWithOneDie
            | Fault::NoRollAgain => key("again"),
        };
        [only, None]
    }
}
