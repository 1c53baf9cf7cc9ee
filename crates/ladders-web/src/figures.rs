//! Exact figures and simulations.

use ladders::analyze::{self, Options, Report};
use ladders::{Game, simulate};
use serde::Deserialize;
use serde_json::json;

use crate::{Answer, Board, progress};

/// No chart on a screen could show more lengths than this.
const LONGEST_LISTED: usize = 20_000;

/// The only call of the analysis. With every option in its sight, the compiler leaves out the big
/// integers behind [`Options::exact`], which the page never asks for.
#[inline(never)]
fn report(game: &Game, players: Option<usize>, effects: bool) -> Result<Report, analyze::Error> {
    let mut options = Options::default();
    (options.players, options.effects) = (players, effects);
    options.longest_listed = LONGEST_LISTED;
    analyze::report_with(game, &options, |done| progress(done.fraction))
}

pub fn figures(game: &Game, players: usize) -> Answer {
    let report = report(game, Some(players), false)?;
    let mut answer = serde_json::to_value(&report)?;
    answer["whyNoMean"] = json!(report.turns.mean.err().map(|why| why.to_string()));
    if let Some(Err(why)) = report.game {
        answer["whyNoGame"] = why.to_string().into();
    }
    Ok(answer)
}

pub fn effects(game: &Game) -> Answer {
    let report = report(game, None, true)?;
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
