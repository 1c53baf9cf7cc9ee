//! The mean, and the chances of a turn, as fractions.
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
use super::turn_matrix::{Entry, turn_matrix};
use crate::budget::{Budget, Progress, Stop};
use crate::game::automaton::{Automaton, State, Transition};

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
    let scale = RowScale::new(automaton, |state| classes[state].is_reached());
    // Before scaling the determinant is at most 1, and the mean is at least 1.
    let bits = scale.bits() + mean.log2();
    let mut fractions = reconstruct(bits, 1, budget, |one, budget| {
        let chain = Chain::modulo(automaton, one, budget)?;
        let solver = Solver::new(WholeGame(&chain, classes), budget)?;
        let mean = solver.totals(|state| chain.cost(state, Unit::Turns))[automaton.start()];
        Ok((vec![mean], solver.determinant(one) * scale.product(&chain)))
    })?;
    Ok(fractions.pop())
}

/// The chances of `entries` of the [`turn_matrix`], as fractions in lowest terms.
pub(crate) fn entry_fractions(
    automaton: Automaton,
    entries: &[Entry<f64>],
    budget: &mut Budget,
) -> Result<Vec<[UBig; 2]>, Stop> {
    // Rows that end the turn at once need only one roll's denominator between them.
    let rolls_again = |state| {
        automaton
            .row(state)
            .any(|next| matches!(next, Transition::Again(_) | Transition::Undone))
    };
    let scale = RowScale::new(automaton, |state| {
        !automaton.begins_turn(state) || rolls_again(state)
    });
    let bits = scale.bits() + bits_per_roll(automaton);
    reconstruct(bits, entries.len(), budget, |one, budget| {
        let chain = Chain::modulo(automaton, one, budget)?;
        let (found, determinant) = turn_matrix(&chain, budget)?;
        let chance = |entry: &Entry<f64>| {
            let index = found.binary_search_by_key(&(entry.from, entry.to), |e| (e.from, e.to));
            index.map_or(Residue::ZERO, |index| found[index].chance)
        };
        let denominator = determinant * scale.product(&chain) * denominator(automaton, one);
        Ok((entries.iter().map(chance).collect(), denominator))
    })
}

/// What makes every row whole. A row needs one roll's denominator or, if it holds the chance of a
/// whole undone turn, that of all its rolls and the determinant that the chance was solved with.
struct RowScale<'a> {
    automaton: Automaton<'a>,
    rolls: u64,
    undone_turns: u64,
}

impl<'a> RowScale<'a> {
    fn new(automaton: Automaton<'a>, is_scaled: impl Fn(State) -> bool) -> Self {
        let (mut rolls, mut undone_turns) = (0, 0);
        for state in automaton.states().filter(|&state| is_scaled(state)) {
            let undone = automaton
                .longest_undone_turn()
                .filter(|_| automaton.begins_turn(state));
            rolls += u64::from(undone.unwrap_or(1));
            undone_turns += u64::from(undone.is_some());
        }
        Self {
            automaton,
            rolls,
            undone_turns,
        }
    }

    /// An upper bound on the size of [`Self::product`], with room for rounding.
    fn bits(&self) -> f64 {
        self.rolls as f64 * bits_per_roll(self.automaton) + 2.0
    }

    fn product(&self, chain: &Chain<Residue>) -> Residue {
        let per_roll = denominator(self.automaton, chain.one);
        per_roll.pow(self.rolls) * chain.undoing_determinant.pow(self.undone_turns)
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

/// `count` fractions in lowest terms. Given 1 modulo a prime, `residues` gives their values and a
/// common denominator, which like each numerator over it has at most `bits` bits.
fn reconstruct(
    bits: f64,
    count: usize,
    budget: &mut Budget,
    residues: impl Fn(Residue, &mut Budget) -> Result<(Vec<Residue>, Residue), Stop>,
) -> Result<Vec<[UBig; 2]>, Stop> {
    let primes = (bits / Residue::BITS_PER_PRIME).ceil() as u64;
    // Joining the residues and reducing a fraction are each quadratic in the primes.
    if bits > MAX_BITS || count as u64 * primes * primes * Residue::COST > MAX_WORK {
        return Err(Stop::OverLimit);
    }
    let (mut numbers, mut modulus, mut used) = (vec![UBig::ZERO; 1 + count], UBig::ONE, 0);
    let mut ones = Residue::ones();
    while used < primes {
        let one = ones.next().ok_or(Stop::OverLimit)?;
        let (stage, fraction) = ("finding the fraction", used as f64 / primes as f64);
        let before = budget.spent();
        let (values, denominator) =
            budget.as_step_of(Progress { stage, fraction }, |b| residues(one, b))?;
        if (budget.spent() - before) * primes > 2 * MAX_WORK {
            return Err(Stop::OverLimit);
        }
        let reduce = |number: &UBig| number % one.modulus();
        let inverse = one.with(reduce(&modulus).into()).reciprocal();
        // This prime divides a pivot.
        if denominator * inverse == Residue::ZERO {
            continue;
        }
        for (number, value) in numbers.iter_mut().zip([one].into_iter().chain(values)) {
            let lacking = value * denominator + one.with((one.modulus() - reduce(number)).into());
            *number += &modulus * (lacking * inverse).value;
        }
        modulus *= one.modulus();
        used += 1;
    }
    let lowest_terms = |numerator: &UBig| {
        let common = numerator.gcd(&numbers[0]);
        [numerator / &common, &numbers[0] / common]
    };
    Ok(numbers[1..].iter().map(lowest_terms).collect())
}
