//! Both players' chances from every pair, by looking ever more turns ahead.

use super::backward::BackwardStep;
use super::pairs::{Grid, LANES, PairIndex, Pairs};
use crate::budget::{Budget, Stop};
use crate::game::automaton::{Automaton, State};
use crate::markov::{Chain, Stepper};

/// Rounding builds up by about this much a round, in the total as in each chance.
const ROUNDING: f64 = 1e-15;
/// The chance that may be left unaccounted for, from any pair.
const TOLERANCE: f64 = 1e-12;

#[derive(Clone, Debug)]
pub struct PairOdds {
    index: PairIndex,
    mover: Grid,
    rival: Grid,
}

impl PairOdds {
    pub fn new(chain: &Chain<f64>, budget: &mut Budget) -> Result<Self, Stop> {
        let stepper = Stepper::<LANES>::new(chain, budget)?;
        let pairs = Pairs::new(chain, stepper.work())?;
        let mut backward = BackwardStep::new(&pairs, stepper);
        let can_get_stuck = pairs.handovers.iter().any(|h| !pairs.can_win[h.1 as usize]);
        let [mut mover, mut rival, mut nobody, mut spare] = [(); 4].map(|()| pairs.grid());
        let rounds = pairs.turns / if can_get_stuck { 4 } else { 2 };
        for round in 1..=rounds {
            backward.turn(&mover, [0.0, 0.0], &mut rival);
            backward.turn(&rival, [1.0, 0.0], &mut mover);
            if can_get_stuck {
                backward.turn(&nobody, [0.0, 1.0], &mut spare);
                backward.turn(&spare, [0.0, 1.0], &mut nobody);
            }
            let known = |pair: u32| -> f64 {
                let each = [&mover, &rival, &nobody].map(|g| g.as_flattened()[pair as usize]);
                each.iter().sum()
            };
            let enough = 1.0 - TOLERANCE - ROUNDING * round as f64;
            if pairs
                .handovers
                .iter()
                .all(|&(pair, _)| known(pair) > enough)
            {
                return Ok(Self {
                    index: pairs.index.clone(),
                    mover,
                    rival,
                });
            }
            let done = round as f64 / rounds as f64;
            budget.advance(2 * pairs.work, "weighing every position", done)?;
        }
        Err(Stop::OverLimit)
    }

    /// The chances of the mover and of the rival, if the turn is not undone.
    pub fn during_turn(&self, mover: State, rival: State) -> Vec<f64> {
        let pair = self.index.of(mover, rival);
        Vec::from([&self.mover, &self.rival].map(|grid| grid.as_flattened()[pair]))
    }

    /// Their chances once the mover's turn has ended.
    pub fn after_turn(&self, automaton: Automaton, mover: State, rival: State) -> Vec<f64> {
        let pair = self.index.after_turn(automaton, mover, rival);
        Vec::from([&self.rival, &self.mover].map(|grid| grid.as_flattened()[pair]))
    }
}
