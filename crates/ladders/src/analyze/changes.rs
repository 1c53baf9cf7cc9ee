//! What would happen with one jump fewer, or another die.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::figure::or_null;
use super::mean::mean;
use super::model::Model;
use super::moments::Unit;
use super::number::{Number, Real, Wide};
use super::squares::count;
use super::work::{MAX_DENSE_WORK, Meter};
use super::{Figure, Missing, Progress};
use crate::{Game, Spec, turn};

/// What one snake or ladder does to one player's game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Effect {
    /// The square on which the jump fires.
    pub from: u32,
    /// The square that it leads to.
    pub to: u32,
    /// The mean times that it is taken in a game: as a later link of a `chain` too, and in a turn
    /// that is then undone.
    #[serde(serialize_with = "or_null")]
    pub uses: Figure,
    /// The mean turns of the game without it.
    #[serde(serialize_with = "or_null")]
    pub mean_without: Figure,
}

/// One player's game with one fair die in place of the game's dice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Spinner {
    /// The die shows 1 to this.
    pub sides: u32,
    /// The mean turns.
    #[serde(serialize_with = "or_null")]
    pub mean: Figure,
}

/// Every jump, ordered by the mean without it: first the one whose removal shortens the game most.
pub(super) fn effects(
    game: &Game,
    uses: Result<Vec<Option<Wide>>, Missing>,
    meter: &mut Meter,
) -> Vec<Effect> {
    let jumps = game.board().jumps();

    let without = |index: usize| {
        let mut spec = game.to_spec();
        spec.jumps.remove(index);
        Some(spec)
    };
    let means = means(jumps.len(), without, "removing each jump", meter);
    let effect = |(jump, mean_without): (&crate::Jump, Figure)| Effect {
        from: jump.from,
        to: jump.to,
        uses: (uses.as_ref().map_err(|&why| why)).and_then(|uses| count(uses[jump.from as usize])),
        mean_without,
    };
    let mut effects: Vec<_> = jumps.iter().zip(means).map(effect).collect();
    let rank = |effect: &Effect| effect.mean_without.unwrap_or(f64::INFINITY);
    effects.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
    effects
}

/// The mean times that the jump from each square is taken. `None` is infinitely many.
pub(super) fn uses(model: &Model) -> Vec<Option<Wide>> {
    let game = model.states.game;
    let add = |sum: Option<Wide>, more: Option<Wide>| Some(sum? + more?);
    let mut landings = vec![Some(Wide::ZERO); game.board().squares() as usize + 1];
    for (state, visits) in model.visits().into_iter().enumerate() {
        for outcome in game.outcomes() {
            let step = turn::step(game, model.states.turn(state), outcome.roll);
            if let Some(square) = step.motion.landed() {
                let more = visits.map(|visits| visits * Wide::of(outcome.weight));
                landings[square as usize] = add(landings[square as usize], more);
            }
        }
    }
    let mut uses = vec![Some(Wide::ZERO); landings.len()];
    for first in game.board().jumps() {
        for jump in game.jumps_taken(first.from) {
            let sum = &mut uses[jump.from as usize];
            *sum = add(*sum, landings[first.from as usize]);
        }
    }
    uses
}

pub(super) fn spinners(game: &Game, sides: RangeInclusive<u32>, meter: &mut Meter) -> Vec<Spinner> {
    let sides: Vec<u32> = sides.take_while(|&sides| sides <= 1000).collect();
    let with = |index: usize| {
        let mut spec = game.to_spec();
        spec.rules.dice = format!("d{}", sides[index]).parse().ok()?;
        spec.rules.weights = None;
        Some(spec)
    };
    let means = means(sides.len(), with, "trying each die", meter);
    let both = sides.iter().zip(means);
    both.map(|(&sides, mean)| Spinner { sides, mean }).collect()
}

/// The mean turns of `count` games, for as long as the limit of work lasts.
fn means(
    count: usize,
    spec: impl Fn(usize) -> Option<Spec>,
    stage: &'static str,
    meter: &mut Meter,
) -> Vec<Figure> {
    let limit = meter.spent() + 2 * MAX_DENSE_WORK;
    let one = |index: usize| {
        meter.go_on()?;
        if meter.spent() > limit {
            return Err(Missing::TooMuchWork);
        }
        let fraction = index as f64 / count as f64;
        let game = spec(index).and_then(|spec| Game::new(spec).ok());
        let game = game.ok_or(Missing::InvalidRules)?;
        meter.within(Progress { stage, fraction }, |meter| {
            mean(&game, Unit::Turns, meter)
        })
    };
    (0..count).map(one).collect()
}
