//! Everything about a game at once.

use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use serde::Serialize;
use thiserror::Error;

use super::changes::{self, Effect, Spinner};
use super::estimate::{Estimate, USUAL_ROLLS, estimate};
use super::figure::{Figure, Missing, asked_or_null, at_least_one, or_null, positive};
use super::lengths::Length;
use super::matrix::{MatrixEntry, after_within, matrix_within};
use super::mean::mean_exact_within;
use super::outlook::{Finishes, outlook};
use super::race::{Mean, Race};
use super::shorten::{Shortcut, shortcuts};
use super::shortest::{Shortest, shortest};
use super::solved::{SolvedGame, race_within};
use super::squares::{self, Square};
use super::{bump, notes};
use crate::budget::{Budget, Progress};
use crate::markov::MAX_TURNS;
use crate::{Game, Match, SeatError};

/// What a [`Report`] should hold besides the figures of one player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Asks for the race of this many players from the start.
    pub players: Option<usize>,
    /// Asks for the race from these squares, one for each seat. It overrides `players`.
    pub at: Vec<u32>,
    /// Asks for the mean, and any matrix, as fractions.
    pub exact: bool,
    /// Asks what each jump does.
    pub effects: bool,
    /// Asks for the mean with each of these numbers of sides, up to 1,000.
    pub spinners: Option<RangeInclusive<u32>>,
    /// Asks for the figures of each square.
    pub by_square: bool,
    /// Asks for the transition matrix of one turn.
    pub matrix: bool,
    /// Asks where one player stands after this many turns.
    pub after: Option<u64>,
    /// Asks for the ways to shorten the players' game from the start, if a turn takes this long.
    pub shorten: Option<Duration>,
    /// The greatest length that a distribution lists: 100,000 unless it is lowered. No other figure
    /// depends on it.
    pub longest_listed: usize,
    /// About how many rolls may go into an [`Estimate`]: 300 million unless it is changed.
    pub estimate_rolls: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            players: None,
            at: Vec::new(),
            exact: false,
            effects: false,
            spinners: None,
            by_square: false,
            matrix: false,
            after: None,
            shorten: None,
            longest_listed: MAX_TURNS,
            estimate_rolls: USUAL_ROLLS,
        }
    }
}

/// The exact figures of a game. It serializes to the JSON of `ladders analyze`.
///
/// All but `game`, `estimate` and `shorten` are about one player, alone, from the start. An `Option` is `None` if the
/// [`Options`] did not ask for it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Whether the piece reaches the goal.
    pub finishes: Finishes,
    /// The chance that it does.
    #[serde(serialize_with = "or_null")]
    pub finish_probability: Figure,
    /// The squares that it can reach and never finish from.
    pub traps: Vec<u32>,
    /// In words, why any figure is missing or any list is cut short.
    pub notes: Vec<String>,
    /// A game of the fewest rolls, unless the goal cannot be reached.
    pub shortest: Option<Shortest>,
    /// The turns that it takes.
    pub turns: Length,
    /// The rolls that it takes.
    pub rolls: Mean,
    /// Each number of turns that can occur, with its chance, until less than 1e-12 is left.
    pub distribution: Vec<(u64, f64)>,
    /// Whether a limit ended `distribution` sooner.
    #[serde(skip)]
    pub cut_short: bool,
    /// The race.
    #[serde(
        serialize_with = "asked_or_null",
        skip_serializing_if = "Option::is_none"
    )]
    pub game: Option<Result<Race, Missing>>,
    /// What a simulation makes of a race under `bump`, if `game` has no answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<Estimate>,
    /// Every jump, first the one whose removal leaves the shortest game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effects: Option<Vec<Effect>>,
    /// Each die that was asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spinners: Option<Vec<Spinner>>,
    /// Every square from 0 to the last.
    #[serde(
        serialize_with = "asked_or_null",
        skip_serializing_if = "Option::is_none"
    )]
    pub by_square: Option<Result<Vec<Square>, Missing>>,
    /// The [`matrix`](super::matrix()) of one turn.
    #[serde(
        serialize_with = "asked_or_null",
        skip_serializing_if = "Option::is_none"
    )]
    pub matrix: Option<Result<Vec<MatrixEntry>, Missing>>,
    /// The probability of each entry of `matrix`, as `a/b` in lowest terms.
    #[serde(
        serialize_with = "asked_or_null",
        skip_serializing_if = "Option::is_none"
    )]
    pub matrix_exact: Option<Result<Vec<String>, Missing>>,
    /// Each square's chance [`after`](super::after()) the turns that were asked about.
    #[serde(
        serialize_with = "asked_or_null",
        skip_serializing_if = "Option::is_none"
    )]
    pub after: Option<Result<Vec<(u32, f64)>, Missing>>,
    /// The ways to make the game shorter, quickest first.
    #[serde(
        serialize_with = "asked_or_null",
        skip_serializing_if = "Option::is_none"
    )]
    pub shorten: Option<Result<Vec<Shortcut>, Missing>>,
}

/// Why there is no [`Report`]. A figure that cannot be found is no error: it is [`Missing`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Error {
    /// The players cannot be seated as the options ask.
    #[error(transparent)]
    Seats(#[from] SeatError),
    /// The watcher stopped the work.
    #[error("the analysis was cancelled")]
    Cancelled,
}

/// Analyzes `game`. The [module's documentation](super) has an example.
///
/// # Errors
///
/// If the players cannot be seated.
pub fn report(game: &Game, options: &Options) -> Result<Report, Error> {
    report_with(game, options, |_| ControlFlow::Continue(()))
}

/// [`report`], which calls `watch` every few milliseconds and stops if that breaks.
///
/// # Errors
///
/// If the players cannot be seated, or `watch` breaks.
pub fn report_with(
    game: &Game,
    options: &Options,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Report, Error> {
    let watcher = &mut |progress, _| watch(progress);
    let budget = &mut Budget::watched(watcher);
    let play = match (&options.at[..], options.players) {
        ([], None) => None,
        ([], Some(players)) => Some(Match::new(game, players)?),
        (at, _) => Some(Match::at(game, at)?),
    };
    let at = play.as_ref().map_or(&[][..], Match::positions);
    let (start, longest) = (game.rules().start, options.longest_listed.min(MAX_TURNS));

    let outlook = outlook(game);
    let solution = SolvedGame::new(game, budget);
    let solved = solution.as_ref().map_err(|&why| why);
    let times = solved.and_then(|solved| solved.hitting_times(&[&[start], at].concat(), budget));
    let both = solved.and_then(|solved| Ok((solved, times.as_ref().map_err(|&why| why)?)));
    let alone = both.map(|(solved, times)| solved.alone(start, &times[0], longest));
    let finish_probability = match outlook.finishes {
        Finishes::Always => Ok(1.0),
        Finishes::Never => Ok(0.0),
        Finishes::Sometimes => both.and_then(|(_, times)| positive(times[0].remaining.finishes)),
    };
    let (turns, distribution, cut_short) = match alone {
        Ok(alone) => (alone.rounds, alone.distribution, alone.cut_short),
        Err(_) if outlook.finishes == Finishes::Never => {
            (Length::missing(Missing::DoesNotExist), Vec::new(), false)
        }
        Err(why) => {
            let mut turns = Length::missing(why);
            turns.set_moments(outlook.finishes, Err(why), Err(why));
            (turns, Vec::new(), true)
        }
    };

    let mut report = Report {
        finishes: outlook.finishes,
        finish_probability,
        traps: outlook.traps,
        notes: Vec::new(),
        shortest: shortest(game),
        turns,
        rolls: Mean {
            mean: match outlook.finishes {
                Finishes::Always => solved.and_then(|solved| at_least_one(solved.moments.rolls)),
                _ => Err(Missing::DoesNotExist),
            },
            mean_if_finished: None,
        },
        distribution,
        cut_short,
        game: play.is_some().then(|| {
            bump::needs_pairs(game, at.len())?;
            let (solved, times) = both?;
            solved.race(at, &times[1..], longest, budget)
        }),
        estimate: None,
        effects: None,
        spinners: None,
        by_square: options
            .by_square
            .then(|| Ok(squares::of(solved?, Some(budget)))),
        matrix: None,
        matrix_exact: None,
        after: None,
        shorten: None,
    };
    let uses = options.effects.then(|| solved.map(changes::uses));
    // What follows builds chains of its own, and there may be room for only one.
    drop(solution);
    if let (Some(play), Some(Err(_))) = (&play, &report.game)
        && game.pieces_interact(at.len())
    {
        report.estimate = estimate(play, options.estimate_rolls, longest, budget).ok();
    }
    report.turns.mean_exact = options.exact.then(|| mean_exact_within(game, budget));
    report.effects = uses.map(|uses| changes::effects(game, uses, budget));
    report.spinners =
        (options.spinners.clone()).map(|sides| changes::spinners(game, sides, budget));
    if options.matrix {
        let found = matrix_within(game, options.exact, budget);
        report.matrix_exact = found
            .as_ref()
            .ok()
            .and_then(|(_, fractions)| fractions.clone());
        report.matrix = Some(found.map(|(entries, _)| entries));
    }
    report.after = options.after.map(|turns| after_within(game, turns, budget));
    let players = at.len().max(1);
    report.shorten = (options.shorten)
        .map(|turn| shortcuts(game, players, turn, options.estimate_rolls, budget));
    budget.check().map_err(|_| Error::Cancelled)?;
    report.notes = notes::of(&report);
    Ok(report)
}

/// The race of `players` players from the start, without the rest of a [`Report`]. For one player
/// its rounds are turns.
///
/// # Errors
///
/// [`Missing::Bump`], [`Missing::TooMuchWork`], or [`Missing::InvalidRules`] unless there are 1 to
/// 16 players.
///
/// ```
/// let game = ladders::BuiltIn::named("classic")?.game();
/// let race = ladders::analyze::race(&game, 2)?;
/// assert_eq!(format!("{:.4} {:.4}", race.wins[0], race.turns.mean?), "0.5078 52.5188");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn race(game: &Game, players: usize) -> Result<Race, Missing> {
    race_within(game, players, MAX_TURNS, &mut Budget::unlimited())
}
