//! Races that have no exact answer, estimated by playing them.

use std::ops::ControlFlow;

use serde::{Serialize, Serializer};

use super::figure::{Figure, Missing, or_null, whole_or_null};
use super::lengths::Distribution;
use super::outlook::Finishes;
use super::race::{Mean, Race, Standings};
use super::solved::{SolvedGame, race_within};
use crate::budget::{Budget, Progress};
use crate::game::automaton::State;
use crate::game::classes::{can_all_be_trapped, classify};
use crate::markov::MAX_TURNS;
use crate::simulate::{Sample, SampleRequest, sample};
use crate::{Game, Match};

/// Any seed would do. A fixed one gives a game the same estimate every time.
const SEED: u64 = 0;
/// About a second's work without vector instructions.
pub(super) const USUAL_ROLLS: u64 = 300_000_000;
/// More games would add no digit that anyone reads.
const MAX_GAMES: u64 = 4_000_000;
/// Where every piece can be trapped, a game is taken to be stuck after this many times the longest
/// mean of a piece that does finish.
const STUCK_AFTER_MEANS: f64 = 50.0;
/// The work must allow this many of the longest games that are played out.
const LONGEST_GAMES: u64 = 64;

/// A race that has no exact answer, as it came out in a simulation with a fixed seed.
///
/// ```
/// use ladders::{BuiltIn, Game, analyze};
///
/// let mut spec = BuiltIn::named("classic")?.spec();
/// spec.rules.bump = true;
/// let mut options = analyze::Options::default();
/// (options.players, options.estimate_rolls) = (Some(3), 1_000_000);
/// let estimate = analyze::report(&Game::new(spec)?, &options)?.estimate.unwrap();
/// assert!(estimate.standard_error()? < 0.2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The number of games played.
    pub games: u64,
    /// What they gave. Its chances are shares of those games, and no figure in it is exact.
    pub race: Race,
}

impl Estimate {
    /// The standard error of the mean rounds.
    pub fn standard_error(&self) -> Figure {
        Ok(self.race.rounds.sd? / (self.games as f64).sqrt())
    }
}

impl Serialize for Estimate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            games: u64,
            finishes: Finishes,
            wins: &'a [f64],
            rounds: Rounds,
            turns: Mean,
        }
        #[derive(Serialize)]
        struct Rounds {
            #[serde(serialize_with = "or_null")]
            mean: Figure,
            #[serde(serialize_with = "or_null")]
            standard_error: Figure,
            #[serde(serialize_with = "whole_or_null")]
            median: Figure,
            #[serde(serialize_with = "whole_or_null")]
            p90: Figure,
        }
        let race = &self.race;
        let fields = Fields {
            games: self.games,
            finishes: race.finishes,
            wins: &race.wins,
            rounds: Rounds {
                mean: race.rounds.mean,
                standard_error: self.standard_error(),
                median: race.rounds.median,
                p90: race.rounds.p90,
            },
            turns: race.turns,
        };
        fields.serialize(serializer)
    }
}

/// [`race`](super::race()) or, where `bump` leaves no exact answer, an estimate from about `rolls`
/// rolls. [`Race::estimated_from`] tells which.
///
/// # Errors
///
/// As for [`race`](super::race()), but never [`Missing::Bump`].
pub fn race_or_estimate(game: &Game, players: usize, rolls: u64) -> Result<Race, Missing> {
    race_or_estimate_within(game, players, rolls, MAX_TURNS, &mut Budget::unlimited())
}

/// [`race_or_estimate`], which calls `watch` every few milliseconds and stops if that breaks.
///
/// # Errors
///
/// As for [`race_or_estimate`], and [`Missing::Cancelled`].
pub fn race_or_estimate_with(
    game: &Game,
    players: usize,
    rolls: u64,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Race, Missing> {
    let watcher = &mut |progress, _| watch(progress);
    race_or_estimate_within(
        game,
        players,
        rolls,
        MAX_TURNS,
        &mut Budget::watched(watcher),
    )
}

pub(super) fn race_or_estimate_within(
    game: &Game,
    players: usize,
    rolls: u64,
    longest: usize,
    budget: &mut Budget,
) -> Result<Race, Missing> {
    match race_within(game, players, longest, budget) {
        Err(_)
            if game.pieces_interact(players)
                && let Ok(play) = Match::new(game, players) =>
        {
            Ok(estimate(&play, rolls, longest, budget)?.race)
        }
        exact => exact,
    }
}

/// The rest of `play`, from games of about `rolls` rolls in all. Seats count from the one to move.
/// The distribution lists at most `longest` rounds.
pub(crate) fn estimate(
    play: &Match,
    rolls: u64,
    longest: usize,
    budget: &mut Budget,
) -> Result<Estimate, Missing> {
    let (game, mut pieces) = (play.game(), play.states().ok_or(Missing::DoesNotExist)?);
    pieces.rotate_left(play.seat());
    let mover = std::mem::replace(&mut pieces[0], play.turn_began());
    let can_stick = can_all_be_trapped(game, &pieces);
    let mut max_rounds = (rolls / LONGEST_GAMES / pieces.len() as u64).min(MAX_TURNS as u64);
    if can_stick {
        let remaining = SolvedGame::new(game, budget)?.moments.remaining;
        let longest_mean = remaining
            .iter()
            .fold(1.0, |most, rest| rest.turns.max(most));
        max_rounds = max_rounds.min((STUCK_AFTER_MEANS * longest_mean) as u64);
    }
    let request = SampleRequest {
        pieces: &pieces,
        mover,
        games: MAX_GAMES,
        work: rolls,
        max_rounds,
        seed: SEED,
    };
    let (stage, fraction) = ("simulating the race", 0.0);
    let sample = budget.as_rest_of(Progress { stage, fraction }, rolls, |b| {
        sample(game, &request, b)
    })?;

    let automaton = game.automaton();
    let roots = || pieces.iter().copied().chain([mover, automaton.start()]);
    let classes = classify(automaton, roots());
    let can_win = roots().any(|state: State| classes[state].can_win);
    // These games were cut short, and may have been long rather than stuck.
    if sample.unfinished > 0 && !can_stick || sample.turns.is_empty() && can_win {
        return Err(Missing::TooMuchWork);
    }
    let at: Vec<_> = pieces
        .iter()
        .map(|&state| automaton.square(state))
        .collect();
    let games = sample.unfinished + sample.turns.iter().map(|&(_, games)| games).sum::<u64>();
    let finishes = Finishes::new(can_win, sample.unfinished > 0);
    let mut race = Race::new(&at, finishes, standings(&sample, games, at.len()), longest);
    race.estimated_from = Some(games);
    Ok(Estimate { games, race })
}

fn standings(sample: &Sample, games: u64, players: usize) -> Standings {
    let (mut wins, mut rounds) = (vec![0.0; players], Distribution::default());
    for &(turns, count) in &sample.turns {
        let (earlier, share) = (turns as usize - 1, count as f64 / games as f64);
        wins[earlier % players] += share;
        rounds.head.resize(earlier / players + 1, 0.0);
        rounds.head[earlier / players] += share;
    }
    Standings { wins, rounds }
}
