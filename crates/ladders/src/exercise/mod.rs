//! The three teaching exercises: their statements and cases, and why a program fails them.
//!
//! Nothing here runs a program. The caller lends a [`Program`], which answers [`Trial`]s, and gets
//! [`Marks`]. A mistake is named only if a program with that mistake would have printed all that
//! this one did. Nothing here is promised to other users of the library.

mod cases;
mod deviation;
mod grid;
mod marks;
mod own_board;
mod program;
mod simulate;
mod statement;
mod track;

pub use cases::Case;
pub use grid::Marking;
pub use marks::{CaseMark, Counterexample, Marks, Mistake, MistakeKind};
pub use own_board::own_board;
pub use program::{Exit, Program, Response, Trial, excerpt};
pub use simulate::{DEFAULT_GAMES, Simulating};
pub use track::Tracking;

use crate::Game;
use crate::draw::Handout;

/// Why a game cannot be set as an exercise, and what would mend that.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unsuitable(String);

impl Unsuitable {
    fn refuse_quiz(game: &Game) -> Result<(), Self> {
        let message =
            "a program in an exercise has nobody to answer its questions; give --quiz off";
        game.rules()
            .quiz
            .as_ref()
            .map_or(Ok(()), |_| Err(Self(message.to_owned())))
    }
}

/// An exercise on one board, with its cases ready.
#[derive(Debug)]
pub enum Exercise {
    /// Following a game, roll by roll.
    Track(Tracking),
    /// Marking cells on a grid.
    Grid(Marking),
    /// Counting the lengths of many games.
    Simulate(Simulating),
}

impl Exercise {
    /// The game that it is about. The grid has none.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Track(exercise) => Some(&exercise.game),
            Self::Grid(_) => None,
            Self::Simulate(exercise) => Some(&exercise.game),
        }
    }

    /// The inputs, each with a right output. The first is the sample.
    pub fn cases(&self) -> &[Case] {
        match self {
            Self::Track(exercise) => &exercise.cases,
            Self::Grid(exercise) => &exercise.cases,
            Self::Simulate(exercise) => &exercise.cases,
        }
    }

    /// Tries `program` on the cases, and on whatever else tells its mistakes apart.
    pub fn mark(&self, program: Program<'_>) -> Marks {
        match self {
            Self::Track(exercise) => exercise.mark(program),
            Self::Grid(exercise) => exercise.mark(program),
            Self::Simulate(exercise) => exercise.mark(program),
        }
    }

    /// The marks of a program that could not be run, for the reason given.
    pub fn mark_unbuilt(&self, reason: String) -> Marks {
        let names: Vec<&str> = match self {
            Self::Simulate(_) => simulate::CHECKS.to_vec(),
            _ => self.cases().iter().map(|case| &*case.name).collect(),
        };
        let failed = |name| CaseMark::new(name, false);
        Marks {
            cases: names.into_iter().map(failed).collect(),
            failure: None,
            mistakes: vec![Mistake::new(MistakeKind::Compile, reason)],
        }
    }

    /// Whether a solution to `other`, handed in for this exercise, would pass.
    pub fn accepts_solution_to(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Track(this), Self::Track(other)) => this.accepts_player_of(&other.game),
            (Self::Simulate(this), Self::Simulate(other)) => this.accepts_tables_of(other),
            _ => matches!((self, other), (Self::Grid(_), Self::Grid(_))),
        }
    }

    /// What a student is asked to do. A judge adds the sample by itself.
    pub fn statement(&self) -> Handout {
        match self {
            Self::Track(exercise) => statement::track(&exercise.game),
            Self::Grid(_) => statement::grid(),
            Self::Simulate(exercise) => statement::simulate(&exercise.game),
        }
    }

    /// The statement, and then the sample.
    pub fn handout(&self) -> Handout {
        let mut handout = self.statement();
        handout.sections.push(match self {
            Self::Grid(_) => statement::grid_sample(&self.cases()[0]),
            _ => statement::sample(&self.cases()[0]),
        });
        handout
    }
}
