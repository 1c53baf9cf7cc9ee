//! Exact figures, estimates and simulations.

use ladders::analyze::{self, Finishes, Hop, Missing};
use ladders::{Game, Match, formatting, simulate, text};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boards::{Board, Jump, game_of};
use crate::faults::why_missing;
use crate::{Answer, progress, watch};

/// No chart on a screen could show more lengths than this.
const LONGEST_LISTED: usize = 20_000;
/// The rolls behind an estimate: about a second's work on a phone.
const ESTIMATE_ROLLS: u64 = 20_000_000;

/// Lengths of games, each with its share of them all.
#[tsify::declare]
pub type Distribution = Vec<(u64, f64)>;

/// The lengths are in rounds. Each is `null` if it does not exist, or is out of reach.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RaceFigures {
    players: usize,
    wins: Vec<f64>,
    mean: Option<f64>,
    median: Option<f64>,
    mode: Option<f64>,
    p90: Option<f64>,
    p99: Option<f64>,
    /// The mean turns of all the players together.
    all_turns: Option<f64>,
    /// It is `null` if the games are too long to chart.
    distribution: Option<Distribution>,
    /// How far to trust the figures, if they are estimates.
    estimated: Option<String>,
}

impl RaceFigures {
    fn new(mut race: analyze::Race) -> Self {
        race.cut_short |= race.distribution.len() > LONGEST_LISTED;
        race.distribution.truncate(LONGEST_LISTED);
        Self {
            distribution: race.chartable().map(Vec::from),
            estimated: text::estimate_caveat(&race),
            players: race.players,
            wins: race.wins,
            mean: race.rounds.mean.ok(),
            median: race.rounds.median.ok(),
            mode: race.rounds.mode.ok(),
            p90: race.rounds.p90.ok(),
            p99: race.rounds.p99.ok(),
            all_turns: race.turns.mean.ok(),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Figures {
    /// The mean turns of one player alone.
    mean: Option<f64>,
    race: Option<RaceFigures>,
    /// Sentences on traps, and on why any figure is missing.
    caveats: Vec<String>,
}

#[wasm_bindgen]
pub fn figures(board: &Ts<Board>, players: usize) -> Answer<Figures> {
    let game = game_of(board)?;
    let mean = analyze::mean_turns(&game);
    let race = analyze::race_or_estimate_with(&game, players, ESTIMATE_ROLLS, watch);
    let figures = Figures {
        caveats: caveats(&game, mean, &race),
        mean: mean.ok(),
        race: race.ok().map(RaceFigures::new),
    };
    Ok(figures.into_ts()?)
}

fn caveats(
    game: &Game,
    mean: analyze::Figure,
    race: &Result<analyze::Race, Missing>,
) -> Vec<String> {
    let outlook = analyze::outlook(game);
    let mut said = Vec::new();
    if let Some(traps) = text::trap_warning(&outlook, game.goal()) {
        let cures = Match::new(game, 1).map_or(Vec::new(), |play| analyze::cures(&play));
        let cure = match cures.first() {
            Some(cure) => format!("To cure that, {}.", text::instruction(game, cure)),
            None => "Change the snakes, the dice or the rule for the last square.".to_owned(),
        };
        let problem = formatting::sentence(&traps);
        said.push(match race {
            _ if outlook.finishes == Finishes::Never => format!("{problem} {cure}"),
            Ok(race) if race.finishes == Finishes::Always => format!(
                "Playing alone there is no average, since {traps}. With {} players the game always \
                 ends, because a trapped piece can be sent back to the start.",
                race.players
            ),
            Ok(race) => format!("{problem} {} {cure}", never_ending(race)),
            Err(_) => format!("{problem} So there is no average. {cure}"),
        });
    }
    // A figure that does not exist has its reason above.
    let mut explain = |subject: &str, why: Option<Missing>| {
        let why = why.filter(|&why| why != Missing::DoesNotExist);
        said.extend(why.map(|why| format!("{subject} {}.", why_missing(why))));
    };
    explain("The average for one player", mean.err());
    match race {
        Err(why) => explain("The length of this game", Some(*why)),
        Ok(analyze::Race { rounds, turns, .. }) => {
            let figures = [
                turns.mean,
                rounds.median,
                rounds.mode,
                rounds.p90,
                rounds.p99,
            ];
            explain(
                "Each other figure with a dash",
                figures
                    .iter()
                    .filter_map(|figure| figure.err())
                    .find(|&why| why != Missing::DoesNotExist),
            );
        }
    }
    said
}

fn never_ending(race: &analyze::Race) -> String {
    // Rounding must not hide a chance that is known to be there.
    let chance = (1.0 - race.ends()).max(f64::MIN_POSITIVE);
    format!(
        "With {}, {}{} of games never end, so each figure with a dash does not exist.",
        formatting::counted(race.players as f64, "player"),
        race.estimated_from.map_or("", |_| "about "),
        formatting::percent(chance, 1)
    )
}

#[derive(Serialize, Tsify)]
pub struct Skill {
    best: Option<f64>,
    greedy: Option<f64>,
    wins: Option<f64>,
}

#[wasm_bindgen]
pub fn skill(board: &Ts<Board>) -> Result<Option<Ts<Skill>>, JsError> {
    let skill = analyze::skill(&game_of(board)?, watch).map(|skill| Skill {
        best: skill.best.ok(),
        greedy: skill.greedy.ok(),
        wins: skill.best_wins.ok(),
    });
    Ok(skill.map(|skill| skill.into_ts()).transpose()?)
}

/// A game of the fewest rolls. It is empty if no rolls lead to the goal.
#[wasm_bindgen]
pub fn shortest(board: &Ts<Board>) -> Result<Vec<Ts<Hop>>, JsError> {
    let path = analyze::shortest(&game_of(board)?).map_or(Vec::new(), |game| game.path);
    path.iter().map(|hop| Ok(hop.into_ts()?)).collect()
}

#[derive(Serialize, Tsify)]
pub struct Effect {
    jump: Jump,
    /// The turns that it adds to the mean.
    adds: Option<f64>,
    /// Why there is no such figure.
    caveat: Option<String>,
}

#[wasm_bindgen]
pub fn effects(board: &Ts<Board>) -> Result<Vec<Ts<Effect>>, JsError> {
    let game = game_of(board)?;
    let (mean, effects) = (analyze::mean_turns(&game), analyze::effects(&game, watch));
    let effect = |effect: &analyze::Effect| {
        let adds = mean.and_then(|with| Ok(with - effect.mean_without?));
        let caveat = adds.err().map(|why| {
            format!(
                "A dash: the average with that jump, or without it, {}.",
                why_missing(why)
            )
        });
        let (jump, adds) = ((effect.from, effect.to), adds.ok());
        Ok(Effect { jump, adds, caveat }.into_ts()?)
    };
    effects.iter().map(effect).collect()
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
    let run =
        simulate::simulate_with(&game_of(board)?, &options, watch).map_err(
            |error| match error {
                simulate::Error::Endless { .. } => {
                    crate::language::refusal(ladders::message!("fault-endless-bumps"))
                }
                error => error.into(),
            },
        )?;

    let simulation = Simulation {
        games: run.games(),
        mean: run.mean(),
        standard_error: run.standard_error(),
        distribution: run.shares(),
        wins: run.wins().iter().copied().map(share).collect(),
    };
    Ok(simulation.into_ts()?)
}
