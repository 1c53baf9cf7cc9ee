//! The mean alone, as fast as it can be had.

use super::figure::positive;
use super::moments::{self, Unit};
use super::number::{Real, Wide};
use super::outlook::fates;
use super::states::States;
use super::work::Meter;
use super::{Figure, Missing, few_snakes};
use crate::Game;

/// The mean number of turns that one player needs.
///
/// # Errors
///
/// [`Missing::DoesNotExist`] if a piece can be trapped, [`Missing::BeyondDouble`] if the game always
/// ends but takes more than 10^308 turns, or [`Missing::TooMuchWork`].
///
/// ```
/// let game = ladders::BuiltIn::named("althoen")?.game();
/// assert_eq!(format!("{:.4}", ladders::analyze::mean_turns(&game)?), "39.2251");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn mean_turns(game: &Game) -> Figure {
    mean(game, Unit::Turns, &mut Meter::default())
}

/// The mean number of rolls that one player needs, extra rolls included.
///
/// # Errors
///
/// As for [`mean_turns`].
pub fn mean_rolls(game: &Game) -> Figure {
    mean(game, Unit::Rolls, &mut Meter::default())
}

pub(super) fn mean(game: &Game, unit: Unit, meter: &mut Meter) -> Figure {
    let states = States::of(game);
    let moves = (states.count() * game.outcomes().len()) as u64;
    meter.spend(20 * moves, "solving", 0.0)?;
    if let Some(mean) = few_snakes::mean(game, unit) {
        return Ok(mean);
    }
    // The search, the plan and the solution each go over every move as well.
    meter.spend(100 * moves, "solving", 0.0)?;
    let fates = fates(states, [states.start()]);
    if fates[states.start()].can_fail {
        return Err(Missing::DoesNotExist);
    }
    match moments::mean::<f64>(states, &fates, unit, meter)? {
        (mean, true) => Ok(mean),
        _ => positive(moments::mean::<Wide>(states, &fates, unit, meter)?.0.get()),
    }
}
