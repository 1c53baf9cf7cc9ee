//! The three teaching exercises: their statements and cases, and why a program fails them.
//!
//! [`Exercise::files`] makes what is handed out, [`run::mark_all`] builds, confines and marks what
//! is handed in, [`class`] knows whose it is, and [`report`] writes the marks. [`Exercise::mark`] takes any [`Program`] that
//! answers [`Trial`]s. A mistake is named only if a program with that mistake would have printed
//! all that this one did.

mod cases;
pub mod class;
mod deviation;
mod folder;
mod grid;
mod marks;
mod names;
mod own_board;
mod program;
pub mod report;
pub mod run;
mod scheme;
mod simulate;
mod statement;
#[cfg(test)]
#[allow(dead_code)]
#[path = "../../ladders/src/testing.rs"]
mod testing;
mod track;

pub use cases::Case;
pub use folder::{BOARD_FILE, Files, Judge};
pub use grid::Marking;
pub use marks::{CaseMark, Counterexample, Marks, Mistake, MistakeKind};
pub use own_board::own_board;
pub use program::{Exit, Program, Response, Trial, excerpt};
pub use scheme::Scheme;
pub use simulate::{DEFAULT_GAMES, Simulating};
pub use track::Tracking;

use ladders::Game;
use ladders::draw::Handout;
use ladders::formatting::quoted;
#[cfg(test)]
use ladders::{Action, Again, BuiltIn, Edit, Jump, Overshoot, Spec, Third};

/// Why a game cannot be set as an exercise.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsuitable {
    /// It has a quiz.
    #[error("a program in an exercise has nobody to answer its questions")]
    Quiz,
    /// It has choices.
    #[error("a program in an exercise has nobody to make its choices")]
    Choices,
    /// A roll can be 0.
    #[error("the exercise `track` ends at a roll of 0, which these dice can give")]
    Zero,
    /// Doubles earn another roll.
    #[error(
        "the exercise `track` gives a program only the total of each roll, which does not show doubles"
    )]
    Doubles,
    /// Its dice have this many totals.
    #[error("the exercise `track` takes dice with at most {} different totals, not {}", track::MOST_TOTALS, .0)]
    Totals(usize),
    /// More than this many games were asked for.
    #[error("so many games would take a program hours")]
    Games(u64),
    /// It has traps, or is far too long.
    #[error("a game on this board may never end, or takes far too long")]
    Endless,
    /// Anything else, with what would mend it.
    #[error("{0}")]
    Other(String),
}

impl Unsuitable {
    fn refuse_decisions(game: &Game) -> Result<(), Self> {
        match game.rules().quiz {
            Some(_) => Err(Self::Quiz),
            None if game.has_choices() => Err(Self::Choices),
            None => Ok(()),
        }
    }
}

/// The terms on which programs are marked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms<'a> {
    /// What counts.
    pub scheme: Scheme,
    /// Decides the hidden games, so that no table of answers can pass.
    pub seed: u64,
    /// Each student's name and own exercise, by which a copy is known.
    pub classmates: &'a [(String, Exercise)],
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

    /// The inputs that are handed out, each with a right output. The first is the sample.
    pub fn cases(&self) -> &[Case] {
        match self {
            Self::Track(exercise) => &exercise.cases,
            Self::Grid(exercise) => &exercise.cases,
            Self::Simulate(exercise) => &exercise.cases,
        }
    }

    /// Those for an online judge, which may be kept from the students.
    pub fn judged_cases(&self) -> Vec<Case> {
        match self {
            Self::Track(exercise) => [&exercise.cases[..], &exercise.later_landings()].concat(),
            _ => self.cases().to_vec(),
        }
    }

    /// Tries `program` on the cases, on hidden ones, and on whatever else tells its mistakes apart.
    pub fn mark(&self, program: Program<'_>, terms: &Terms<'_>) -> Marks {
        let (seed, scheme) = (terms.seed, terms.scheme);
        let mut marks = match self {
            Self::Track(exercise) if scheme.allows_prompts => exercise
                .with_hidden(seed)
                .mark(&|trials| program(trials).iter().map(track::without_prompts).collect()),
            Self::Track(exercise) => exercise.with_hidden(seed).mark(program),
            Self::Grid(exercise) => exercise.with_hidden(seed).mark(program),
            Self::Simulate(exercise) => exercise.mark(program, seed, scheme.allows_prompts),
        };
        if !marks.passed()
            && let Some(owner) = self.owner(program, &marks, terms.classmates)
        {
            let message = format!(
                "It is a solution for the board of {}, and not for its own.",
                quoted(owner)
            );
            marks
                .mistakes
                .retain(|mistake| mistake.kind == MistakeKind::Wording);
            marks
                .mistakes
                .push(Mistake::new(MistakeKind::Copied, message));
        }
        Marks { scheme, ..marks }
    }

    /// The classmate whose board `program` plays. That is a grave thing to say, so it takes all of
    /// that board's cases, or a table that is the same to the last game.
    fn owner<'a>(
        &self,
        program: Program<'_>,
        marks: &Marks,
        classmates: &'a [(String, Self)],
    ) -> Option<&'a str> {
        let mut others = classmates
            .iter()
            .filter(|(_, other)| other.game() != self.game());
        let is_far = marks.credit.jumps < if let Self::Track(_) = self { 0.5 } else { 1.0 };
        others.clone().next().filter(|_| is_far)?;
        let longest = match self {
            Self::Track(_) => self.cases().iter().max_by_key(|case| case.input.len())?,
            _ => self.cases().get(1)?,
        };
        let response = program(&[Trial::new(&*longest.input)]).pop()?;
        let owner = others.find(|(_, other)| match other {
            Self::Track(other) => other.is_solved_by(program, &longest.input, &response),
            Self::Simulate(other) => other.has_table(&response.stdout),
            Self::Grid(_) => false,
        });
        owner.map(|(name, _)| &**name)
    }

    /// The marks of a program that cannot be built, for the reason given.
    pub fn mark_unbuilt(&self, reason: String, terms: &Terms<'_>) -> Marks {
        let cases = match self {
            Self::Track(exercise) => exercise.with_hidden(terms.seed).cases,
            Self::Grid(exercise) => exercise.with_hidden(terms.seed).cases,
            Self::Simulate(_) => Vec::new(),
        };
        let checks = simulate::CHECKS.into_iter().filter(|_| cases.is_empty());
        let names = cases.iter().map(|case| &*case.name).chain(checks);
        Marks {
            cases: names.map(|name| CaseMark::new(name, false)).collect(),
            mistakes: vec![Mistake::new(MistakeKind::Compile, reason)],
            scheme: terms.scheme,
            ..Marks::default()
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
    pub fn statement(&self, scheme: Scheme) -> Handout {
        match self {
            Self::Track(exercise) => statement::track(&exercise.game, scheme.allows_prompts),
            Self::Grid(_) => statement::grid(),
            Self::Simulate(exercise) => statement::simulate(&exercise.game),
        }
    }

    /// The statement, the sample, and how a program is marked.
    pub fn handout(&self, scheme: Scheme) -> Handout {
        let mut handout = self.statement(scheme);
        handout.sections.push(match self {
            Self::Grid(_) => statement::grid_sample(&self.cases()[0]),
            _ => statement::sample(&self.cases()[0]),
        });
        handout.sections.push(statement::marking(self, scheme));
        handout
    }
}
