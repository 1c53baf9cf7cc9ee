//! Exact figures and simulations.

use ladders::analyze::{self, Missing, Race};
use ladders::{Game, simulate};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Answer, Board, progress};

/// No chart on a screen could show more lengths than this.
const LONGEST_LISTED: usize = 20_000;

fn race(game: &Game, players: usize) -> Result<Race, Missing> {
    let mut race = analyze::race(game, players)?;
    race.distribution.truncate(LONGEST_LISTED);
    Ok(race)
}

pub fn figures(game: &Game, players: usize) -> Answer {
    let outlook = analyze::outlook(game);
    let together = race(game, players);
    // The race of one is needed only where it stands in, or tells how many pieces are trapped.
    let needs_alone = together.is_err() || !outlook.traps.is_empty();
    let alone = needs_alone.then(|| race(game, 1).ok()).flatten();
    let mean = analyze::mean_turns(game);
    Ok(json!({
        "finishes": outlook.finishes,
        "traps": outlook.traps,
        "mean": mean.ok(),
        "whyNoMean": mean.err().map(|why| why.to_string()),
        "game": together.as_ref().ok(),
        "whyNoGame": together.as_ref().err().map(Missing::to_string),
        "alone": alone,
    }))
}

pub fn shortest(game: &Game) -> Value {
    json!(analyze::shortest(game).map(|shortest| shortest.path))
}

pub fn effects(game: &Game) -> Answer {
    let mut options = analyze::Options::default();
    (options.effects, options.longest_listed) = (true, 0);
    let report = analyze::report_with(game, &options, |done| progress(done.fraction))?;
    let effects = report.effects.iter().flatten().map(|effect| {
        let means = report.turns.mean.ok().zip(effect.mean_without.ok());
        let adds = means.map(|(with, without)| with - without);
        json!({ "jump": [effect.from, effect.to], "adds": adds })
    });
    Ok(effects.collect())
}

#[derive(Deserialize)]
pub struct Run {
    board: Board,
    players: usize,
    games: u64,
    seed: u64,
}

impl Run {
    pub fn simulate(&self) -> Answer {
        let mut options = simulate::Options::new(self.games, self.seed);
        options.players = self.players;
        let games = self.games as f64;
        let watch = move |done| progress(done as f64 / games);
        let run = simulate::simulate_with(&self.board.game()?, &options, watch)?;
        Ok(json!({
            "games": run.games(),
            "mean": run.mean(),
            "standardError": run.standard_error(),
            "histogram": run.histogram(),
            "wins": run.wins(),
        }))
    }
}
