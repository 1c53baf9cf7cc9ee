//! The exercise that `check` marks and `exercise` sets.

use std::path::{Path, PathBuf};

use clap::ValueHint;
use ladders::Game;
use ladders::formatting::{grouped, parse_count};
use ladders_judge::class::{ROSTER_FILE, Roster};
use ladders_judge::{
    BOARD_FILE, DEFAULT_GAMES, Exercise, Marking, Scheme, Simulating, Tracking, Unsuitable,
};

use super::EditFlags;
use crate::failure::{Failure, Outcome};
use crate::source::Stdin;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum ExerciseName {
    /// Say where the piece stands after each roll
    Track,
    /// Mark snakes and ladders on a grid, in Python
    Grid,
    /// Count the lengths of many random games
    Simulate,
}

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Board")]
pub struct ExerciseFlags {
    /// The marks for the rules, the jumps and the form of the output [default: 40,40,20]
    #[arg(long, value_name = "R,J,F", help_heading = "Marks")]
    scheme: Option<Scheme>,
    /// Let a program ask for its input, in any words
    #[arg(long, help_heading = "Marks")]
    allow_prompts: bool,
    /// A built-in board or a board file [default: ccc-2003 for track, classic for simulate]
    #[arg(long, value_name = "BOARD", value_hint = ValueHint::FilePath)]
    board: Option<PathBuf>,
    /// The games in simulate's largest run [default: 500,000]
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    games: Option<u64>,
    #[command(flatten)]
    edits: EditFlags,
}

impl ExerciseFlags {
    /// The scheme that the flags make of the `stated` one.
    pub fn scheme(&self, stated: Scheme) -> Scheme {
        let mut scheme = self.scheme.unwrap_or(stated);
        scheme.allows_prompts = self.allow_prompts || stated.allows_prompts;
        scheme
    }

    /// The exercise on the board that the flags give.
    pub fn exercise(&self, name: ExerciseName) -> Outcome<Exercise> {
        let own = if name == ExerciseName::Track {
            "ccc-2003"
        } else {
            "classic"
        };
        let game = self.game(self.board.as_deref().unwrap_or(Path::new(own)))?;
        if name == ExerciseName::Grid
            && ladders::BuiltIn::named(own).is_ok_and(|own| own.game() != game)
        {
            return Err(no_board("the flags for boards and rules"));
        }
        self.exercise_on(name, &game)
    }

    /// Opens `board`, and applies the other flags.
    pub fn game(&self, board: &Path) -> Outcome<Game> {
        crate::source::game(board, Stdin::Free, &self.edits.edits()).inspect(super::warn_about)
    }

    pub fn exercise_on(&self, name: ExerciseName, game: &Game) -> Outcome<Exercise> {
        if name != ExerciseName::Simulate && self.games.is_some() {
            return Err(Failure::bad_input(
                "--games is only for the exercise `simulate`; leave it out",
            ));
        }
        let games = self.games.unwrap_or(DEFAULT_GAMES);
        let exercise = match name {
            ExerciseName::Track => Tracking::new(game).map(Exercise::Track),
            ExerciseName::Grid => Ok(Exercise::Grid(Marking::default())),
            ExerciseName::Simulate => Simulating::new(game, games).map(Exercise::Simulate),
        };
        Ok(exercise?)
    }
}

impl From<Unsuitable> for Failure {
    fn from(why: Unsuitable) -> Self {
        let fix = match why {
            Unsuitable::Quiz => "give --quiz off",
            Unsuitable::Choices => "give --choose none, and one set of --dice",
            Unsuitable::Zero => "give other --dice",
            Unsuitable::Doubles => "give --again never",
            Unsuitable::Totals(_) => "give smaller --dice",
            Unsuitable::Games(most) => &format!("give --games {} or fewer", grouped(most)),
            Unsuitable::Endless => "`ladders analyze` says why",
            _ => return Self::bad_input(why),
        };
        Self::bad_input(format!("{why}; {fix}"))
    }
}

/// The refusal of `flags` that need a board.
pub fn no_board(flags: &str) -> Failure {
    Failure::bad_input(format!(
        "the exercise `grid` is the same for everyone, and has no board; leave out {flags}"
    ))
}

/// The class in a folder that `exercise --roster` wrote, which may not be there yet.
pub fn class_in(set: &Path) -> Outcome<Roster> {
    let entries = set.read_dir().into_iter().flatten().flatten();
    let homes = entries.filter(|home| home.path().join(BOARD_FILE).is_file());
    let mut folders =
        Vec::from_iter(homes.map(|home| home.file_name().to_string_lossy().into_owned()));
    folders.sort();
    let file = set.join(ROSTER_FILE);
    let roster = Roster::of_set(std::fs::read(&file).ok().as_deref(), &folders);
    roster.map_err(|why| Failure::bad_input(format!("{} {why}", file.display())))
}
