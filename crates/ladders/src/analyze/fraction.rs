//! The mean as a fraction.
//!
//! With its rows scaled to whole numbers, the chain has a whole determinant, and by Cramer's rule
//! the mean times that is whole too. The usual solver finds both modulo one prime after another,
//! until the Chinese remainder theorem leaves only one choice. No large number enters the solver.

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::chain::Chain;
use super::moments::{self, Unit, WholeGame};
use super::number::{Number, Wide};
use super::outlook::{Fate, fates};
use super::residue::Residue;
use super::solver::Solver;
use super::states::States;
use super::work::{MAX_DENSE_WORK, Meter};
use super::{Missing, Progress};
use crate::Game;

/// The longest numerator that is sought, before it is reduced: about 300,000 digits.
const MAX_BITS: f64 = 1e6;

/// The mean number of turns that one player needs, as `a/b` in lowest terms.
///
/// # Errors
///
/// [`Missing::DoesNotExist`] if a piece can be trapped, or [`Missing::TooMuchWork`].
///
/// ```
/// let mut spec = ladders::Spec::new(2);
/// spec.rules.overshoot = ladders::Overshoot::Win;
/// assert_eq!(ladders::analyze::mean_exact(&ladders::Game::new(spec)?)?, "7/6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn mean_exact(game: &Game) -> Result<String, Missing> {
    fraction(game, &mut Meter::default())
}

pub(super) fn fraction(game: &Game, meter: &mut Meter) -> Result<String, Missing> {
    let states = States::of(game);
    let fates = fates(states, [states.start()]);
    if fates[states.start()].can_fail {
        return Err(Missing::DoesNotExist);
    }
    // A row's chances are whole after one roll's denominator, or three if its turn can be undone.
    let rolls_in = |state: usize| match states.can_undo() && states.turn(state).rolls == 0 {
        true => 3,
        false => 1,
    };
    let reached = (0..states.count()).filter(|&state| fates[state].is_reached());
    let dice = reached.map(rolls_in).sum::<u64>() * u64::from(game.throws().count());
    // Before scaling the determinant is at most 1, and the mean is at least 1.
    let (mean, _) = moments::mean::<Wide>(states, &fates, Unit::Turns, meter)?;
    let bits = dice as f64 * (game.throws().total_weight() as f64).log2() + mean.log2() + 2.0;
    if bits > MAX_BITS {
        return Err(Missing::TooMuchWork);
    }
    let primes = (bits / 61.99).ceil() as u64;

    let (mut parts, mut modulus) = ([UBig::ZERO, UBig::ZERO], UBig::ONE);
    let mut ones = Residue::ones();
    let mut used = 0;
    while used < primes {
        let one = ones.next().ok_or(Missing::TooMuchWork)?;
        let (stage, fraction) = ("finding the fraction", used as f64 / primes as f64);
        let before = meter.spent();
        let found = meter.within(Progress { stage, fraction }, |meter| {
            residues(states, &fates, one, dice, meter)
        })?;
        if (meter.spent() - before) * primes > 2 * MAX_DENSE_WORK {
            return Err(Missing::TooMuchWork);
        }
        let Some(found) = found else { continue };
        let reduce = |number: &UBig| number % one.modulus();
        let inverse = one.with(reduce(&modulus).into()).recip();
        for (part, residue) in parts.iter_mut().zip(found) {
            let lacking = residue + one.with((one.modulus() - reduce(part)).into());
            *part += &modulus * (lacking * inverse).value;
        }
        modulus *= one.modulus();
        used += 1;
    }
    let [numerator, denominator] = parts;
    let common = (&numerator).gcd(&denominator);
    Ok(format!("{}/{}", numerator / &common, denominator / common))
}

/// The numerator and the denominator modulo the prime of `one`, unless it divides a pivot.
fn residues(
    states: States,
    fates: &[Fate],
    one: Residue,
    dice: u64,
    meter: &mut Meter,
) -> Result<Option<[Residue; 2]>, Missing> {
    let throws = states.game.throws();
    let total = one.with(throws.total_weight());
    let share = total.recip();
    let rolls = states
        .game
        .weighed_outcomes(|weight| one.with(weight) * share);
    let sums = u64::from(throws.count() - 1) * u64::from(throws.largest());
    meter.spend(sums * throws.faces().len() as u64 * Residue::COST, "", 0.0)?;

    let chain = &Chain::new(states, &rolls, meter)?;
    let solver = Solver::new(WholeGame { chain, fates }, meter)?;
    let inverse = solver.inverse_determinant(one);
    let determinant = inverse.recip() * total.pow(dice);
    let mean = solver.totals(|state| chain.ends_turn(state))[states.start()];
    Ok((determinant != Residue::ZERO).then_some([mean * determinant, determinant]))
}
