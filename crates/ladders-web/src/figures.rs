//! Exact figures and simulations.

use ladders::analyze::{self, Missing};
use ladders::{Game, simulate, text};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boards::{Board, Jump, game_of};
use crate::{Answer, progress};

/// No chart on a screen could show more lengths than this.
const LONGEST_LISTED: usize = 20_000;

/// Lengths of games, each with its share of them all.
#[tsify::declare]
pub type Distribution = Vec<(u64, f64)>;

/// The lengths are in rounds. Each is `null` if it does not exist, or is out of reach.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Race {
    players: usize,
    wins: Vec<f64>,
    mean: Option<f64>,
    median: Option<f64>,
    mode: Option<f64>,
    p90: Option<f64>,
    p99: Option<f64>,
    /// The mean turns of all the players together.
    all_turns: Option<f64>,
    distribution: Distribution,
}

impl Race {
    fn of(game: &Game, players: usize) -> Result<Self, Missing> {
        let mut race = analyze::race(game, players)?;
        race.distribution.truncate(LONGEST_LISTED);
        Ok(Self {
            players,
            wins: race.wins,
            mean: race.rounds.mean.ok(),
            median: race.rounds.median.ok(),
            mode: race.rounds.mode.ok(),
            p90: race.rounds.p90.ok(),
            p99: race.rounds.p99.ok(),
            all_turns: race.turns.mean.ok(),
            distribution: race.distribution,
        })
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    /// The mean turns of one player alone.
    mean: Option<f64>,
    race: Option<Race>,
    /// A clause that names the traps.
    traps: Option<String>,
    /// A clause that says why a figure is missing.
    why_missing: Option<String>,
}

#[wasm_bindgen]
pub fn figures(board: &Ts<Board>, players: usize) -> Answer<Figures> {
    let game = game_of(board)?;
    let (mean, race) = (analyze::mean_turns(&game), Race::of(&game, players));
    let figures = Figures {
        traps: text::trap_warning(&analyze::outlook(&game)),
        why_missing: match (&race, mean) {
            (Err(why), _) => Some(format!("the length of this race {why}")),
            (_, Err(why)) => Some(format!("the average length {why}")),
            _ => None,
        },
        mean: mean.ok(),
        race: race.ok(),
    };
    Ok(figures.into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct Hop {
    roll: u32,
    square: u32,
    doubles: bool,
}

/// A game of the fewest rolls. It is empty if no rolls lead to the goal.
#[wasm_bindgen]
pub fn shortest(board: &Ts<Board>) -> Result<Vec<Ts<Hop>>, JsError> {
    let path = analyze::shortest(&game_of(board)?).map_or(Vec::new(), |game| game.path);
    let hop = |hop: analyze::Hop| {
        let (roll, square, doubles) = (hop.roll, hop.square, hop.doubles);
        Ok(Hop {
            roll,
            square,
            doubles,
        }
        .into_ts()?)
    };
    path.into_iter().map(hop).collect()
}

#[derive(Serialize, Tsify)]
pub struct Effect {
    jump: Jump,
    /// The turns that it adds to the mean.
    adds: Option<f64>,
}

#[wasm_bindgen]
pub fn effects(board: &Ts<Board>) -> Result<Vec<Ts<Effect>>, JsError> {
    let mut options = analyze::Options::default();
    (options.effects, options.longest_listed) = (true, 0);
    let report = analyze::report_with(&game_of(board)?, &options, |done| progress(done.fraction))?;
    let effect = |effect: &analyze::Effect| {
        let means = report.turns.mean.ok().zip(effect.mean_without.ok());
        let adds = means.map(|(with, without)| with - without);
        let jump = (effect.from, effect.to);
        Ok(Effect { jump, adds }.into_ts()?)
    };
    report.effects.iter().flatten().map(effect).collect()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Simulation {
    games: u64,
    mean: f64,
    standard_error: f64,
    distribution: Distribution,
    /// Each seat's share of the wins.
    wins: Vec<f64>,
}

#[wasm_bindgen]
pub fn simulate(board: &Ts<Board>, players: usize, games: f64, seed: u32) -> Answer<Simulation> {
    let mut options = simulate::Options::new(games as u64, seed.into());
    options.players = players;
    let share = move |count: u64| count as f64 / games;
    let watch = move |done| progress(share(done));
    let run = simulate::simulate_with(&game_of(board)?, &options, watch)?;
    let lengths = run.histogram().iter();
    let simulation = Simulation {
        games: run.games(),
        mean: run.mean(),
        standard_error: run.standard_error(),
        distribution: Vec::from_iter(lengths.map(|&(length, count)| (length, share(count)))),
        wins: run.wins().iter().copied().map(share).collect(),
    };
    Ok(simulation.into_ts()?)
}
