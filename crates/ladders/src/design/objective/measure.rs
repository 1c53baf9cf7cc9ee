//! The calls to the full analysis, and how far their digits can be trusted.

use dashu_int::{IBig, UBig};

use crate::Game;
use crate::analyze::{Missing, mean_within, race_within};
use crate::budget::{Budget, Stop};
use crate::design::Order;
use crate::design::order::RACE_ERROR;
use crate::design::result::Figures;
use crate::design::tuning::work;
use crate::markov::{Unit, mean_fraction};

/// The share by which one player's mean may be wrong, for each square. The analysis never
/// subtracts, so its errors are a few roundings a square.
const ERROR_PER_SQUARE: f64 = 8.0 * f64::EPSILON;

/// The figures of `game`. One player's `p90` is left out unless the order bounds it.
pub fn figures(game: &Game, order: &Order, budget: &mut Budget) -> Result<Figures, Missing> {
    if order.players == 1 && order.max_p90.is_none() {
        let turns = mean_within(game, Unit::Turns, budget)?;
        let (rounds, p90) = (turns, None);
        return Ok(Figures { rounds, turns, p90 });
    }
    let race = race_within(game, order.players, 0, budget)?;
    Ok(Figures {
        rounds: race.rounds.mean?,
        turns: race.turns.mean?,
        p90: race.rounds.p90.ok().map(|p90| p90 as u64),
    })
}

/// One player's `p90`, unless the work is too much or is cancelled.
pub fn p90(game: &Game, budget: &mut Budget) -> Option<u64> {
    let race = budget.allowing(work::REPORTED_P90, |budget| race_within(game, 1, 0, budget));
    Some(race.ok()?.rounds.p90.ok()? as u64)
}

/// Whether the true mean, of which `length` is the analysis's figure, is within the tolerance.
pub fn is_within(
    game: &Game,
    order: &Order,
    length: f64,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    let to_spare = order.slack() - order.distance(length);
    if order.players > 1 {
        return Ok(to_spare > length * RACE_ERROR);
    }
    // Doubles decide, but for a close call. A miss by more than a few roundings is seldom a fit.
    let error = length * ERROR_PER_SQUARE;
    if !(-error..=error * f64::from(game.board().squares())).contains(&to_spare) {
        return Ok(to_spare > 0.0);
    }
    let fraction = mean_fraction(game.automaton(), budget)?;
    Ok(fraction.is_some_and(|fraction| distance(fraction, order.target()) <= order.slack()))
}

/// How far a fraction is from `target`, to within 2^-80.
fn distance([numerator, denominator]: [UBig; 2], target: f64) -> f64 {
    const SHIFT: usize = 80;
    let unit = (1_u128 << SHIFT) as f64;
    let difference = IBig::from((numerator << SHIFT) / denominator) - (target * unit) as u128;
    difference.to_f64().value().abs() / unit
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_fraction_is_compared_past_the_digits_of_a_double() {
        // The double nearest to 200/3 is 66.666666666666671403618...
        let miss = super::distance([200_u8, 3].map(Into::into), 200.0 / 3.0);
        assert!((miss - 4.736_951_571_734e-15).abs() < 1e-23, "{miss}");
    }
}
