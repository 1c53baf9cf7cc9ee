//! What can be asked about a game at once, and the answer.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;

use super::changes::{Effect, Spinner};
use super::estimate::{Estimate, USUAL_ROLLS};
use super::figure::{Figure, Missing, asked_or_null, or_null};
use super::lengths::Length;
use super::matrix::MatrixEntry;
use super::outlook::Finishes;
use super::race::{Mean, Race};
use super::shorten::Shortcut;
use super::shortest::Shortest;
use super::skill::Skill;
use super::squares::Square;
use crate::markov::MAX_TURNS;
use crate::{Advice, Policy};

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
    /// Asks for the picks of the game's policy.
    pub strategy: bool,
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
            strategy: false,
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
    /// How the players pick, if they do. Each plays for a short game alone, and not to beat a rival.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policy: Option<Policy>,
    /// What it is worth to pick well, in a game with choices.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<Skill>,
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
    /// The game's [`strategy`](crate::Game::strategy).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strategy: Option<Vec<Advice>>,
}

impl Report {
    /// The game that was asked about: the race, exact or estimated, or else one player's from the
    /// start. Then its `at` is empty, and its `wins` too if the chance of finishing is missing.
    pub fn subject(&self) -> Race {
        let estimated = self.estimate.as_ref().map(|estimate| &estimate.race);
        let asked = self.game.iter().flatten().next().or(estimated);
        asked.cloned().unwrap_or_else(|| Race {
            players: 1,
            at: Vec::new(),
            finishes: self.finishes,
            wins: Vec::from_iter(self.finish_probability),
            rounds: self.turns.clone(),
            turns: Mean {
                mean: self.turns.mean,
                mean_if_finished: self.turns.mean_if_finished,
            },
            distribution: self.distribution.clone(),
            cut_short: self.cut_short,
            estimated_from: None,
        })
    }
}
