//! The mean as a fraction.
//!
//! With its rows scaled to whole numbers, the chain has a whole determinant, and by Cramer's rule
//! the mean times that is whole too. The usual solver finds both modulo one prime after another,
//! until the Chinese remainder theorem leaves only one choice. No large number enters the solver.

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::MAX_WORK;
use super::chain::{Chain, Unit, WholeGame};
use super::moments::mean;
use super::number::Number;
use super::residue::Residue;
use super::solver::Solver;
use crate::budget::{Budget, Progress, Stop};
use crate::game::automaton::Automaton;
use crate::game::classes::StateClass;

/// The longest numerator that is sought, before it is reduced: about 300,000 digits.
const MAX_BITS: f64 = 1e6;

/// The numerator and the denominator of one piece's mean turns, in lowest terms. `None` if it can
/// be trapped.
pub(crate) fn mean_fraction(
    automaton: Automaton,
    budget: &mut Budget,
) -> Result<Option<[UBig; 2]>, Stop> {
    let Some(mean) = mean(automaton, Unit::Turns, budget)? else {
        return Ok(None);
    };
    let classes = automaton.classes();
    let scale = RowScale::new(automaton, classes);
    // Before scaling the determinant is at most 1, and the mean is at least 1.
    let bits = scale.rolls as f64 * bits_per_roll(automaton) + mean.log2() + 2.0;
    let mut parts = reconstruct(bits, budget, |one, budget| {
        let chain = Chain::modulo(automaton, one, budget)?;
        let solver = Solver::new(WholeGame(&chain, classes), budget)?;
        let determinant = solver.determinant(one)
            * denominator(automaton, one).pow(scale.rolls)
            * chain.undoing_determinant.pow(scale.undone_turns);
        let mean = solver.totals(|state| chain.cost(state, Unit::Turns))[automaton.start()];
        Ok((determinant != Residue::ZERO).then(|| vec![mean * determinant, determinant]))
    })?;
    let (denominator, numerator) = (parts.remove(1), parts.remove(0));
    let common = (&numerator).gcd(&denominator);
    Ok(Some([numerator / &common, denominator / common]))
}

/// What makes every row whole. A row needs one roll's denominator or, if it holds the chance of a
/// whole undone turn, that of all its rolls and the determinant that the chance was solved with.
struct RowScale {
    rolls: u64,
    undone_turns: u64,
}

impl RowScale {
    fn new(automaton: Automaton, classes: &[StateClass]) -> Self {
        let reached = automaton.states().filter(|&s| classes[s].is_reached());
        let (rows, longest) = (reached.clone().count(), automaton.longest_undone_turn());
        let undone_turns = reached.filter(|&s| longest.is_some() && automaton.begins_turn(s));
        let undone_turns = undone_turns.count() as u64;
        Self {
            rolls: rows as u64 + undone_turns * longest.map_or(0, |rolls| u64::from(rolls) - 1),
            undone_turns,
        }
    }
}

fn bits_per_roll(automaton: Automaton) -> f64 {
    let factors = automaton.denominators();
    factors.map(|factor| (factor as f64).log2()).sum()
}

fn denominator(automaton: Automaton, one: Residue) -> Residue {
    (automaton.denominators()).fold(one, |product, factor| product * one.with(factor))
}

impl<'a> Chain<'a, Residue> {
    fn modulo(automaton: Automaton<'a>, one: Residue, budget: &mut Budget) -> Result<Self, Stop> {
        // Each further die is one convolution.
        let outcomes = automaton.outcomes().len() as u64;
        let convolutions = automaton.denominators().count() as u64 - 1;
        budget.spend(outcomes * outcomes * convolutions / (convolutions + 1) * Residue::COST)?;
        let chances =
            automaton.chances_in(|weight, total| one.with(weight) * one.with(total).reciprocal());
        Self::with_chances(automaton, &chances, one, budget)
    }
}

/// Whole numbers of at most `bits` bits, from their `residues` modulo the prime of a given 1.
/// `residues` gives `None` for a prime that it had to divide by.
fn reconstruct(
    bits: f64,
    budget: &mut Budget,
    residues: impl Fn(Residue, &mut Budget) -> Result<Option<Vec<Residue>>, Stop>,
) -> Result<Vec<UBig>, Stop> {
    if bits > MAX_BITS {
        return Err(Stop::OverLimit);
    }
    let primes = (bits / Residue::BITS_PER_PRIME).ceil() as u64;
    let (mut numbers, mut modulus, mut used) = (Vec::new(), UBig::ONE, 0);
    for one in Residue::ones() {
        let (stage, fraction) = ("finding the fraction", used as f64 / primes as f64);
        let before = budget.spent();
        let found = budget.as_step_of(Progress { stage, fraction }, |b| residues(one, b))?;
        if (budget.spent() - before) * primes > 2 * MAX_WORK {
            break;
        }
        let reduce = |number: &UBig| number % one.modulus();
        let inverse = one.with(reduce(&modulus).into()).reciprocal();
        let Some(found) = found.filter(|_| inverse != Residue::ZERO) else {
            continue;
        };
        numbers.resize(found.len(), UBig::ZERO);
        for (number, residue) in numbers.iter_mut().zip(found) {
            let lacking = residue + one.with((one.modulus() - reduce(number)).into());
            *number += &modulus * (lacking * inverse).value;
        }
        modulus *= one.modulus();
        used += 1;
        if used == primes {
            return Ok(numbers);
        }
    }
    Err(Stop::OverLimit)
}
