//! The calls to the full analysis, and how far their digits can be trusted.

use dashu_int::{IBig, UBig};

use super::early;
use crate::analyze::estimate::estimate;
use crate::analyze::{Missing, Race, mean_within, needs_pairs, race_within};
use crate::budget::{Budget, Stop};
use crate::design::Order;
use crate::design::order::RACE_ERROR;
use crate::design::result::Figures;
use crate::design::tuning::estimates::*;
use crate::design::tuning::work;
use crate::markov::{MAX_TURNS, Unit, mean_fraction};
use crate::{Game, Match};

/// The share by which one player's mean may be wrong, for each square. The analysis never
/// subtracts, so its errors are a few roundings a square.
const ERROR_PER_SQUARE: f64 = 8.0 * f64::EPSILON;

/// What a measurement is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To correct the model, for which a rough estimate will do.
    Calibration,
    /// To say whether the board fits.
    Verdict,
}

/// Whether the race has no exact answer, so that even a board that fits has only estimates.
pub fn is_estimated(game: &Game, order: &Order) -> bool {
    needs_pairs(game, order.players).is_err()
}

/// The figures of `game`. One player's `p90` is left out unless the order bounds it.
pub fn figures(
    game: &Game,
    order: &Order,
    purpose: Purpose,
    with_early: bool,
    budget: &mut Budget,
) -> Result<Figures, Missing> {
    if order.players == 1 && order.max_p90.is_none() {
        let turns = mean_within(game, Unit::Turns, budget)?;
        let early = with_early.then(|| early::share_apart(game, 1, turns, budget));
        return Ok(Figures {
            rounds: turns,
            turns,
            p90: None,
            early: early.transpose()?,
            error: None,
        });
    }
    let longest = if with_early { MAX_TURNS } else { 0 };
    let figures_of = |race: Race, error| {
        let rounds = race.rounds.mean?;
        Ok(Figures {
            rounds,
            turns: race.turns.mean?,
            p90: race.rounds.p90.ok().map(|p90| p90 as u64),
            early: with_early.then(|| early::share(race.distribution.into_iter(), rounds)),
            error,
        })
    };
    let simulate = |rolls: f64, budget: &mut Budget| {
        let play = Match::new(game, order.players).expect("the players were checked");
        let estimate = estimate(&play, rolls.min(MOST_ROLLS) as u64, longest, budget)?;
        let error = estimate.standard_error()?;
        figures_of(estimate.race, Some(error))
    };
    let is_slow = game.pieces_interact(order.players) && game.board().squares() > QUICK_SQUARES;
    if is_slow || is_estimated(game, order) {
        let rolls = ROUGH_GAMES * order.rounds().min(game.goal().into()) * order.players as f64;
        let rough = simulate(rolls, budget)?;
        if purpose == Purpose::Calibration || surely_misses(&rough, order) {
            return Ok(rough);
        }
        if is_estimated(game, order) {
            let finer =
                rough.error.unwrap_or_default() * order.per_round() * SURE_ERRORS / order.slack();
            return simulate(rolls * (finer * finer).max(1.0), budget);
        }
    }
    figures_of(race_within(game, order.players, longest, budget)?, None)
}

/// Whether the length misses by more than an estimate could be wrong.
pub fn surely_misses(figures: &Figures, order: &Order) -> bool {
    let error = SURE_ERRORS * figures.error.unwrap_or_default() * order.per_round();
    order.distance(order.length_of(figures)) > order.slack() + error
}

/// One player's `p90`, unless the work is too much or is cancelled.
pub fn p90(game: &Game, budget: &mut Budget) -> Option<u64> {
    let race = budget.allowing(work::REPORTED_P90, |budget| race_within(game, 1, 0, budget));
    Some(race.ok()?.rounds.p90.ok()? as u64)
}

/// Whether the true length of `game`, which has these `figures`, is within the tolerance.
pub fn is_within(
    game: &Game,
    order: &Order,
    figures: &Figures,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    let length = order.length_of(figures);
    let to_spare = order.slack() - order.distance(length);
    if let Some(error) = figures.error {
        return Ok(to_spare > (2.0 * error * order.per_round()).min(order.slack() / 2.0));
    }
    if order.players > 1 || order.is_limit() && order.max_p90.is_some() {
        return Ok(to_spare > length * RACE_ERROR);
    }
    // Doubles decide, but for a close call. A miss by more than a few roundings is seldom a fit.
    let error = length * ERROR_PER_SQUARE;
    if !(-error..=error * f64::from(game.board().squares())).contains(&to_spare) {
        return Ok(to_spare > 0.0);
    }
    // Big integers would add 30 kB to a web page, so there a close call is a miss.
    if cfg!(target_arch = "wasm32") {
        return Ok(false);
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
