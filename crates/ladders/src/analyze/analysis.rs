//! Works out a [`Report`], solving the game once for all its figures.

use std::ops::ControlFlow;

use thiserror::Error;

use super::estimate::estimate;
use super::figure::{Missing, at_least_one, positive};
use super::lengths::Length;
use super::matrix::{after_within, matrix_within};
use super::mean::mean_exact_within;
use super::outlook::{Finishes, outlook};
use super::race::{Mean, Race};
use super::report::{Options, Report};
use super::shorten::shortcuts;
use super::shortest::shortest;
use super::skill::skill_within;
use super::solved::{SolvedGame, race_within};
use super::{bump, changes, notes, squares};
use crate::budget::{Budget, Progress};
use crate::markov::MAX_TURNS;
use crate::{Game, Match, SeatError};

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
        policy: game.policy(),
        skill: None,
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
        strategy: options.strategy.then(|| game.strategy()),
    };
    let uses = options.effects.then(|| solved.map(changes::uses));
    // What follows builds chains of its own, and there may be room for only one.
    drop(solution);
    if let (Some(play), Some(Err(_))) = (&play, &report.game)
        && game.pieces_interact(at.len())
    {
        report.estimate = estimate(play, options.estimate_rolls, longest, budget).ok();
    }
    report.skill = skill_within(game, budget);
    report.turns.mean_exact = options.exact.then(|| mean_exact_within(game, budget));
    report.effects = uses.map(|uses| changes::effects_within(game, uses, budget));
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
