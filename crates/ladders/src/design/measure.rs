//! The calls to [`analyze`], and how far their digits can be trusted.

use std::ops::ControlFlow;

use dashu_int::IBig;

use super::meter::{Going, Meter};
use super::result::Figures;
use super::{Advice, Order, Setting};
use crate::analyze::{self, MAX_BUMP_SQUARES, Missing, Options, Report};
use crate::{Game, Third};

/// The share of itself by which a race's mean may be wrong.
const RACE_ERROR: f64 = 1e-9;
/// The share by which one player's mean may be wrong, for each square. The analysis never
/// subtracts, so its errors are a few roundings a square.
const ERROR_PER_SQUARE: f64 = 8.0 * f64::EPSILON;
/// The steps that the analysis makes between two calls of its watcher.
const STEPS_PER_CALL: u64 = 1_500_000;

/// The steps that may go into a `p90` that is only reported.
const STEPS_FOR_P90: u64 = 400_000_000;

/// Roughly the steps that it takes to follow `game` to its end, if one player needs `turns`.
pub(super) fn steps_to_follow(game: &Game, turns: f64) -> f64 {
    20.0 * turns * moves(game) as f64
}

/// Refuses an order that the analysis could not check.
pub(super) fn check_limits(game: &Game, order: &Order) -> Result<(), Advice> {
    let is_solved = order.players == 2 && game.board().squares() <= MAX_BUMP_SQUARES;
    if game.rules().bump && order.players > 1 && !is_solved {
        let text = format!(
            "the length of a game {}; design without bump, which makes games a little longer",
            Missing::Bump
        );
        return Err(Advice::new(Setting::Bump, text));
    }
    let least = 2.0 * RACE_ERROR * order.rounds();
    if order.players > 1 && order.tolerance < least {
        let least = 1.05 * least;
        let text =
            format!("a race is known to nine digits; give a tolerance of {least:.1e} or more");
        return Err(Advice::new(Setting::Tolerance, text));
    }
    Ok(())
}

/// The figures of `game`. One player's `p90` is left out unless the order bounds it.
pub(super) fn figures(
    game: &Game,
    order: &Order,
    meter: &mut Meter,
) -> Going<Result<Figures, Missing>> {
    if order.players == 1 && order.max_p90.is_none() {
        return Ok(turns_alone(game, meter)?.map(|turns| Figures {
            rounds: turns,
            turns,
            p90: None,
        }));
    }
    meter.spend(300 * moves(game))?;
    let options = Options {
        players: Some(order.players),
        longest_listed: 0,
        ..Options::default()
    };
    let report = report(game, &options, meter)?;
    let race = report.game.expect("the race was asked for");
    Ok(race.and_then(|race| {
        let (rounds, turns) = match order.players {
            1 => (report.turns.mean?, report.turns.mean?),
            _ => (race.rounds.mean?, race.turns.mean?),
        };
        let p90 = race.rounds.p90.ok().map(|p90| p90 as u64);
        Ok(Figures { rounds, turns, p90 })
    }))
}

/// The mean turns of one player.
pub(super) fn turns_alone(game: &Game, meter: &mut Meter) -> Going<analyze::Figure> {
    let steps_per_move = if game.rules().third == Third::Free {
        40
    } else {
        200
    };
    meter.spend(steps_per_move * moves(game))?;
    Ok(analyze::mean_turns(game))
}

fn moves(game: &Game) -> u64 {
    u64::from(game.board().squares()) * game.automaton().outcomes().len() as u64
}

/// One player's `p90`, unless the work is too much or is cancelled.
pub(super) fn p90(game: &Game, turns: f64, meter: &mut Meter) -> Option<u64> {
    // A small board soon settles into a tail that needs no following, however long its game.
    let followed = turns.min(2.0 * f64::from(game.board().squares()));
    if steps_to_follow(game, followed) > STEPS_FOR_P90 as f64 {
        return None;
    }
    meter.grant(STEPS_FOR_P90);
    let options = Options {
        longest_listed: 0,
        ..Options::default()
    };
    let p90 = report(game, &options, meter).ok()?.turns.p90;
    p90.ok().map(|p90| p90 as u64)
}

/// Whether the true mean, of which `length` is the analysis's figure, is within the tolerance.
pub(super) fn is_within(game: &Game, order: &Order, length: f64, meter: &mut Meter) -> Going<bool> {
    let error = match order.players {
        1 => length * ERROR_PER_SQUARE * f64::from(game.board().squares()),
        _ => length * RACE_ERROR,
    };
    let to_spare = order.slack() - (length - order.target()).abs();
    if to_spare.abs() > error || order.players > 1 {
        return Ok(to_spare > error);
    }
    // Too close to call with doubles. Only a near miss is not worth the fraction.
    if to_spare < -8.0 * f64::EPSILON * length {
        return Ok(false);
    }
    let options = Options {
        exact: true,
        longest_listed: 0,
        ..Options::default()
    };
    meter.spend(STEPS_PER_CALL)?;
    let fraction = report(game, &options, meter)?
        .turns
        .mean_exact
        .and_then(Result::ok);
    let miss = fraction.and_then(|fraction| distance(&fraction, order.target()));
    Ok(miss.is_some_and(|miss| miss <= order.slack()))
}

/// How far the fraction `a/b` is from `target`, to within 2^-80.
fn distance(fraction: &str, target: f64) -> Option<f64> {
    const SHIFT: usize = 80;
    let unit = (1_u128 << SHIFT) as f64;
    let (top, bottom) = fraction.split_once('/').unwrap_or((fraction, "1"));
    let scaled = (top.parse::<IBig>().ok()? << SHIFT) / bottom.parse::<IBig>().ok()?;
    let difference = i128::try_from(scaled - IBig::from((target * unit) as u128)).ok()?;
    Some(difference.unsigned_abs() as f64 / unit)
}

/// `figure` without its last bits. Those of a race pass through the platform's `exp`, and must
/// not steer the search.
pub(super) fn steadied(figure: f64) -> f64 {
    const DROPPED: u32 = 20;
    f64::from_bits((figure.to_bits() + (1 << (DROPPED - 1))) >> DROPPED << DROPPED)
}

fn report(game: &Game, options: &Options, meter: &mut Meter) -> Going<Report> {
    let mut going = Ok(());
    let report = analyze::report_with(game, options, |_| {
        going = going.and_then(|()| meter.spend(STEPS_PER_CALL));
        going.map_or(ControlFlow::Break(()), ControlFlow::Continue)
    });
    going?;
    Ok(report.expect("the players were checked, and nothing cancelled"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_fraction_is_compared_past_the_digits_of_a_double() {
        // The double nearest to 200/3 is 66.666666666666671403618...
        let miss = super::distance("200/3", 200.0 / 3.0).unwrap();
        assert!((miss - 4.736_951_571_734e-15).abs() < 1e-23, "{miss}");
    }
}
