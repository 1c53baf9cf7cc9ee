//! Means, spreads and visits: whatever follows from solving the chain.

use super::chain::{Chain, Unit, WholeGame};
use super::number::{ExtendedFloat, Real};
use super::solver::{Edge, Solver};
use super::{EDGE_WORK, MAX_CHAIN_BYTES, narrow};
use crate::budget::{Budget, Stop};
use crate::game::automaton::{Automaton, State};
use crate::game::classes::StateClass;

/// Doubles are trusted while no total passes this, nor any chance of winning its inverse. Squares
/// still fit then, and nothing that underflowed can have mattered.
pub(super) const SAFE: f64 = 1e120;
/// A variance that is a smaller share of the second moment has lost too many digits to be taken
/// as a difference.
const LEAST_VARIANCE_SHARE: f64 = 5e-5;
/// The passes over every move that a mean takes, besides those that count their own work.
const PASSES_FOR_A_MEAN: u64 = 20;
const PASSES_IF_NARROW: u64 = 4;

/// The mean turns or rolls of one piece from the start. `None` if it can be trapped.
pub(crate) fn mean(
    automaton: Automaton,
    unit: Unit,
    budget: &mut Budget,
) -> Result<Option<ExtendedFloat>, Stop> {
    fn means<T: Real>(
        automaton: Automaton,
        classes: &[StateClass],
        unit: Unit,
        budget: &mut Budget,
    ) -> Result<Vec<T>, Stop> {
        let chain = Chain::<T>::new(automaton, budget)?;
        let solver = Solver::new(WholeGame(&chain, classes), budget)?;
        Ok(solver.totals(|state| chain.cost(state, unit)))
    }
    budget.spend(PASSES_IF_NARROW * EDGE_WORK * automaton.size() as u64)?;
    if let Some(mean) = narrow::mean(automaton, unit) {
        return Ok(Some(mean.extended()));
    }
    budget.spend(PASSES_FOR_A_MEAN * EDGE_WORK * automaton.size() as u64)?;
    let (start, classes) = (automaton.start(), automaton.classes());
    if classes[start].can_fail {
        return Ok(None);
    }
    let doubles = means::<f64>(automaton, classes, unit, budget)?;
    Ok(Some(if doubles.iter().all(|&mean| mean < SAFE) {
        doubles[start].extended()
    } else {
        means(automaton, classes, unit, budget)?[start]
    }))
}

/// The rest of the game, for a piece in one state. A number beyond a double is infinite or zero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Remaining {
    /// The chances that it finishes, and that it does not.
    pub finishes: f64,
    pub fails: f64,
    /// The mean turns left, in the games that finish.
    pub turns: f64,
    /// Their standard deviation, if every game finishes.
    pub sd: f64,
}

pub(crate) struct Moments {
    pub remaining: Vec<Remaining>,
    /// The mean rolls from the start.
    pub rolls: f64,
    /// The mean steps of the chain from each state, by a piece from the start. For a recurrent
    /// state it is only the chance of coming there.
    pub visits: Vec<ExtendedFloat>,
}

impl Moments {
    /// `classes` must cover every state.
    pub fn new(
        chain: &Chain<f64>,
        classes: &[StateClass],
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        if let Some(moments) = Self::within(SAFE, chain, classes, budget)? {
            return Ok(moments);
        }
        // The chain of doubles is still held.
        let edge_bytes = size_of::<Edge<f64>>() + size_of::<Edge<ExtendedFloat>>();
        if chain.edges() * edge_bytes > MAX_CHAIN_BYTES {
            return Err(Stop::OverLimit);
        }
        let chain = Chain::<ExtendedFloat>::new(chain.automaton, budget)?;
        Self::within(f64::INFINITY, &chain, classes, budget)?.ok_or(Stop::OverLimit)
    }

    /// `None` if a number passes `safe`.
    fn within<T: Real>(
        safe: f64,
        chain: &Chain<T>,
        classes: &[StateClass],
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stop> {
        let solver = Solver::new(WholeGame(chain, classes), budget)?;
        let (count, start, one) = (classes.len(), chain.automaton.start(), T::of(1.0));
        let rolls = solver.totals(|state| chain.cost(state, Unit::Rolls));
        let (mut finishes, mut fails) = (vec![one; count], vec![T::ZERO; count]);
        if classes.iter().any(|class| class.can_fail) {
            finishes = solver.totals(|state| chain.win(state));
            fails = solver.totals(|state| T::of(classes[state].is_recurrent.into()));
        }
        let is_safe = |state: State| {
            rolls[state].get() <= safe
                && (!classes[state].can_win || finishes[state].get() >= 1.0 / safe)
        };
        if !(0..count).all(is_safe) {
            return Ok(None);
        }

        let after_turn = |state: State, values: &[T]| {
            let term = |edge: &Edge<T>| edge.chance * values[edge.to as usize];
            (chain.over(state).iter()).fold(T::ZERO, |sum, edge| sum + term(edge))
        };
        let ends = |state: State| chain.win(state) + after_turn(state, &finishes);
        let turns = solver.totals(ends);
        let second_moments = solver.totals(|s| ends(s) + T::of(2.0) * after_turn(s, &turns));
        let variances = solver.totals(|state| conditional_variance(chain, state, &turns));
        let remaining = |state: State| {
            // The sum of conditional variances loses its digits where the mean is huge, but then
            // the spread never is small.
            let share = 1.0 - (turns[state] * turns[state] / second_moments[state]).get();
            let variance = if share > LEAST_VARIANCE_SHARE {
                second_moments[state] * T::of(share)
            } else {
                variances[state]
            };
            let class = classes[state];
            let (finishes, fails, turns) = match (class.can_win, class.can_fail) {
                (false, _) => (T::ZERO, one, T::ZERO),
                (true, false) => (one, T::ZERO, turns[state]),
                (true, true) => (
                    finishes[state],
                    fails[state],
                    turns[state] / finishes[state],
                ),
            };
            Remaining {
                finishes: finishes.get().min(1.0),
                fails: fails.get().min(1.0),
                turns: turns.get(),
                sd: variance.sqrt().get(),
            }
        };

        let mut visits = vec![[T::ZERO]; count];
        visits[start] = [one];
        solver.solve_transposed(&mut visits, &mut Vec::new());
        Ok(Some(Self {
            remaining: (0..count).map(remaining).collect(),
            rolls: rolls[start].get(),
            visits: visits.iter().map(|[visits]| visits.extended()).collect(),
        }))
    }
}

/// The mean square of the change that one roll makes to the expected length of the game. Over a
/// game these add up to its variance.
fn conditional_variance<T: Real>(chain: &Chain<T>, state: State, turns: &[T]) -> T {
    let square = |after: f64| {
        let change = (after - turns[state].get()).abs();
        let change = T::of(if change.is_finite() { change } else { 0.0 });
        change * change
    };
    let after = |edges: &[Edge<T>], ended: f64| {
        let term = |edge: &Edge<T>| edge.chance * square(ended + turns[edge.to as usize].get());
        edges.iter().fold(T::ZERO, |sum, edge| sum + term(edge))
    };
    chain.win(state) * square(1.0) + after(chain.over(state), 1.0) + after(chain.again(state), 0.0)
}
