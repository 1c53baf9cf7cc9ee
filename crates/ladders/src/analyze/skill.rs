//! What it is worth to pick well.

use std::ops::ControlFlow;

use serde::Serialize;

use super::figure::{Figure, Missing, or_null};
use super::mean::mean_within;
use super::outlook::{Finishes, outlook};
use super::race::standings;
use super::solved::{SolvedGame, UNKNOWN_WINS};
use crate::budget::{Budget, Progress};
use crate::markov::Unit;
use crate::{Game, Policy};

/// Best play against greedy play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Skill {
    /// The mean turns of [`Policy::Best`].
    #[serde(serialize_with = "or_null")]
    pub best: Figure,
    /// Those of [`Policy::Greedy`].
    #[serde(serialize_with = "or_null")]
    pub greedy: Figure,
    /// The chance that the first finishes before the second, if a coin says who begins and neither
    /// bumps the other.
    #[serde(serialize_with = "or_null")]
    pub best_wins: Figure,
}

/// What skill is worth in `game`. `None` if it has no choices. It calls `watch` every few
/// milliseconds, and stops if that breaks.
pub fn skill(game: &Game, mut watch: impl FnMut(Progress) -> ControlFlow<()>) -> Option<Skill> {
    skill_within(
        game,
        &mut Budget::watched(&mut |progress, _| watch(progress)),
    )
}

pub(super) fn skill_within(game: &Game, budget: &mut Budget) -> Option<Skill> {
    game.menu()?;
    let games = [Policy::Best, Policy::Greedy].map(|policy| game.with_policy(policy));
    // Beside the race, the means take no time.
    let [best, greedy] = budget.spanning(0.0..0.0, |budget| {
        games
            .each_ref()
            .map(|game| mean_within(game, Unit::Turns, budget))
    });
    let best_wins = best_wins(&games, budget);
    Some(Skill {
        best,
        greedy,
        best_wins,
    })
}

fn best_wins(games: &[Game; 2], budget: &mut Budget) -> Figure {
    // The race's sum would fall short of this by its rounding.
    if games.each_ref().map(|game| outlook(game).finishes) == [Finishes::Always, Finishes::Never] {
        return Ok(1.0);
    }
    let mut time = |game: &Game, span| {
        let times = budget.spanning(span, |budget| {
            SolvedGame::new(game, budget)?.hitting_times(&[game.rules().start], budget)
        });
        times.map(|mut times| times.remove(0))
    };
    let (best, greedy) = (time(&games[0], 0.0..0.5)?, time(&games[1], 0.5..1.0)?);
    let (first, second) = (standings(&[&best, &greedy]), standings(&[&greedy, &best]));
    if first.rounds.unknown > UNKNOWN_WINS {
        return Err(Missing::TooMuchWork);
    }
    Ok(first.wins[0].midpoint(second.wins[1]))
}
