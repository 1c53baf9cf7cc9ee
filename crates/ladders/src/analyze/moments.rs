//! Means, spreads and visits: whatever follows from solving the chain.

use super::chain::{Chain, Edge, expect, total};
use super::figure::positive;
use super::number::{Number, Real, Wide};
use super::outlook::Fate;
use super::solver::{Rows, Solver};
use super::states::States;
use super::work::{MAX_CHAIN_BYTES, Meter};
use super::{Figure, Missing};
use crate::dice::Outcome;

/// Doubles are trusted while no total passes this, nor any chance of winning its inverse. Squares
/// still fit then, and nothing that underflowed can have mattered.
pub(super) const SAFE: f64 = 1e120;

/// A whole game: the piece leaves the chain when it wins, or enters a state that it never escapes.
pub(super) struct WholeGame<'a, T> {
    pub chain: &'a Chain<T>,
    pub fates: &'a [Fate],
}

impl<T> WholeGame<'_, T> {
    fn plays_on(&self, state: usize) -> bool {
        self.fates[state].is_reached() && !self.fates[state].endless
    }
}

impl<T: Number> Rows<T> for WholeGame<'_, T> {
    fn count(&self) -> usize {
        self.chain.states()
    }

    #[inline]
    fn row(&self, state: usize) -> &[Edge<T>] {
        match self.plays_on(state) {
            true => self.chain.row(state),
            false => &[],
        }
    }

    fn exit(&self, state: usize) -> T {
        match self.plays_on(state) {
            true => self.chain.win[state],
            false => self.chain.win[state] + total(self.chain.row(state)),
        }
    }
}

pub(super) fn chain_in<T: Real>(states: States, meter: &mut Meter) -> Result<Chain<T>, Missing> {
    let convert = |outcome: &Outcome<f64>| Outcome {
        roll: outcome.roll,
        weight: T::of(outcome.weight),
    };
    let rolls: Vec<_> = states.game.outcomes().iter().map(convert).collect();
    Chain::new(states, &rolls, meter)
}

/// The mean rolls that leaving `state` stands for. A turn that is undone has three in one edge.
fn rolls_in<T: Real>(chain: &Chain<T>, states: States, state: usize) -> T {
    match chain.kept_or_undone.get(state) {
        Some(&[_, undone]) if states.turn(state).rolls == 0 => T::of(1.0) + undone + undone,
        _ => T::of(1.0),
    }
}

/// What a mean counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Turns,
    Rolls,
}

/// The mean from the start and nothing more, for a game that always finishes.
pub(super) fn mean<T: Real>(
    states: States,
    fates: &[Fate],
    unit: Unit,
    meter: &mut Meter,
) -> Result<(T, bool), Missing> {
    let chain = &chain_in::<T>(states, meter)?;
    let totals = Solver::new(WholeGame { chain, fates }, meter)?.totals(|state| match unit {
        Unit::Turns => chain.ends_turn(state),
        Unit::Rolls => rolls_in(chain, states, state),
    });
    let safe = totals.iter().all(|total| total.get() < SAFE);
    Ok((totals[states.start()], safe))
}

/// What lies ahead of a piece in one state. A number beyond a double is infinite or zero.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ahead {
    pub finishes: f64,
    pub fails: f64,
    /// The mean turns left, in the games that finish.
    pub turns: f64,
    /// Their standard deviation, if every game finishes.
    pub sd: f64,
}

pub(super) struct Moments {
    pub ahead: Vec<Ahead>,
    /// The mean rolls from the start.
    pub rolls: Figure,
    /// The mean rolls made in each state by a piece from the start, undone turns included. It is
    /// infinite in the endless states that the piece can reach.
    pub visits: Vec<Wide>,
}

impl Moments {
    /// `fates` must cover every state.
    pub fn new(
        states: States,
        chain: &Chain<f64>,
        fates: &[Fate],
        meter: &mut Meter,
    ) -> Result<Self, Missing> {
        if let Some(moments) = Self::find(states, chain, fates, SAFE, Wide::of, meter)? {
            return Ok(moments);
        }
        // The chain of doubles is still held.
        if chain.edges() * (size_of::<Edge<f64>>() + size_of::<Edge<Wide>>()) > MAX_CHAIN_BYTES {
            return Err(Missing::TooMuchWork);
        }
        let chain = chain_in::<Wide>(states, meter)?;
        let moments = Self::find(states, &chain, fates, f64::INFINITY, |wide| wide, meter)?;
        moments.ok_or(Missing::BeyondDouble)
    }

    /// `None` if a number passes `safe`.
    fn find<T: Real>(
        states: States,
        chain: &Chain<T>,
        fates: &[Fate],
        safe: f64,
        widen: impl Fn(T) -> Wide,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Missing> {
        let solver = Solver::new(WholeGame { chain, fates }, meter)?;
        let (count, one) = (chain.states(), T::of(1.0));
        let rolls = solver.totals(|state| rolls_in(chain, states, state));
        let (mut finishes, mut fails) = (vec![one; count], vec![T::ZERO; count]);
        if fates.iter().any(|fate| fate.can_fail) {
            finishes = solver.totals(|state| chain.win[state]);
            fails = solver.totals(|state| if fates[state].endless { one } else { T::ZERO });
        }
        let is_safe = |state: usize| {
            rolls[state].get() <= safe
                && (!fates[state].can_win || finishes[state].get() >= 1.0 / safe)
        };
        if !(0..count).all(is_safe) {
            return Ok(None);
        }

        let ends = |state: usize| chain.win[state] + expect(chain.over(state), &finishes);
        let turns = solver.totals(ends);
        let squares = solver.totals(|s| ends(s) + T::of(2.0) * expect(chain.over(s), &turns));
        let surprises = solver.totals(|state| surprise(chain, state, &turns));
        let ahead = |state: usize| {
            // The second moment loses its digits where the spread is small beside the mean. The
            // surprises lose theirs where the mean is huge, but then the spread never is small.
            let share = 1.0 - (turns[state] * turns[state] / squares[state]).get();
            let variance = match share > 5e-5 {
                true => squares[state] * T::of(share),
                false => surprises[state],
            };
            let (finishes, fails) = match fates[state] {
                Fate { can_win: false, .. } => (T::ZERO, one),
                Fate {
                    can_fail: false, ..
                } => (one, T::ZERO),
                _ => (finishes[state], fails[state]),
            };
            Ahead {
                finishes: finishes.get().min(1.0),
                fails: fails.get().min(1.0),
                turns: match fates[state].can_win {
                    true => (turns[state] / finishes).get(),
                    false => 0.0,
                },
                sd: variance.sqrt().get(),
            }
        };

        let mut visits = vec![[T::ZERO]; count];
        visits[states.start()] = [one];
        solver.push(&mut visits, &mut Vec::new());
        let with_undone =
            |(state, &[visits]): (usize, &[T; 1])| match chain.kept_or_undone.get(state) {
                Some(&[kept, _]) if states.turn(state).rolls > 0 => widen(visits / kept),
                _ => widen(visits),
            };
        Ok(Some(Self {
            ahead: (0..count).map(ahead).collect(),
            rolls: positive(rolls[states.start()].get()),
            visits: visits.iter().enumerate().map(with_undone).collect(),
        }))
    }
}

/// The mean square of the change that one roll makes to the expected length of the game. Over a
/// game these add up to the variance.
fn surprise<T: Real>(chain: &Chain<T>, state: usize, turns: &[T]) -> T {
    let square = |after: f64| {
        let change = (after - turns[state].get()).abs();
        let change = T::of(if change.is_finite() { change } else { 0.0 });
        change * change
    };
    let after = |edges: &[Edge<T>], ended: f64| {
        let term = |edge: &Edge<T>| edge.chance * square(ended + turns[edge.to as usize].get());
        edges.iter().fold(T::ZERO, |sum, edge| sum + term(edge))
    };
    chain.win[state] * square(1.0) + after(chain.over(state), 1.0) + after(chain.again(state), 0.0)
}
