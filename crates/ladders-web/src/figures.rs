//! Exact figures and simulations.

use ladders::analyze::{self, Options, Report};
use ladders::{Game, simulate};
use serde::Deserialize;
use serde_json::json;

use crate::{Answer, Board, progress};

/// No chart on a screen could show more lengths than this.
const LONGEST_LISTED: usize = 20_000;

fn report(game: &Game, mut options: Options) -> Result<Report, analyze::Error> {
    options.longest_listed = LONGEST_LISTED;
    analyze::report_with(game, &options, |done| progress(done.fraction))
}

pub fn figures(game: &Game, players: usize) -> Answer {
    let mut options = Options::default();
    options.players = Some(players);
    let report = report(game, options)?;
    let mut answer = serde_json::to_value(&report)?;
    answer["whyNoMean"] = json!(report.turns.mean.err().map(|why| why.to_string()));
    if let Some(Err(why)) = report.game {
        answer["whyNoGame"] = why.to_string().into();
    }
    Ok(answer)
}

pub fn effects(game: &Game) -> Answer {
    let mut options = Options::default();
    options.effects = true;
    let report = report(game, options)?;
    Ok(json!({ "mean": report.turns.mean.ok(), "effects": report.effects }))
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
