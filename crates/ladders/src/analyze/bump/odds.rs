//! Both players' chances from every pair, by looking ever more turns ahead.

use super::back::Back;
use super::pairs::{Grid, LANES, Pairs, handed_over, index};
use crate::analyze::Missing;
use crate::analyze::chain::Chain;
use crate::analyze::states::States;
use crate::analyze::stepper::Stepper;
use crate::analyze::work::Meter;
use crate::turn::Turn;

/// The chance that may be left unaccounted for, from any pair.
const TOLERANCE: f64 = 1e-12;

#[derive(Clone, Debug)]
pub struct PairOdds {
    mover: Grid,
    waiting: Grid,
}

impl PairOdds {
    pub fn new(states: States, chain: &Chain<f64>, meter: &mut Meter) -> Result<Self, Missing> {
        let stepper = Stepper::<LANES>::new(chain, meter)?;
        let pairs = Pairs::new(states, chain, stepper.work())?;
        let mut back = Back::new(&pairs, stepper);
        let any_dead = pairs.handovers.iter().any(|h| !pairs.alive[h.1 as usize]);
        let [mut mover, mut waiting, mut nobody, mut spare] = [(); 4].map(|()| pairs.grid());
        let rounds = pairs.turns / if any_dead { 4 } else { 2 };
        for round in 1..=rounds {
            back.turn(&mover, [0.0, 0.0], &mut waiting);
            back.turn(&waiting, [1.0, 0.0], &mut mover);
            if any_dead {
                back.turn(&nobody, [0.0, 1.0], &mut spare);
                back.turn(&spare, [0.0, 1.0], &mut nobody);
            }
            let known = |pair: u32| -> f64 {
                let each = [&mover, &waiting, &nobody].map(|g| g.as_flattened()[pair as usize]);
                each.iter().sum()
            };
            // Rounding builds up over the rounds, in the total as in each chance.
            let enough = 1.0 - TOLERANCE - 1e-15 * round as f64;
            if pairs
                .handovers
                .iter()
                .all(|&(pair, _)| known(pair) > enough)
            {
                return Ok(Self { mover, waiting });
            }
            let done = round as f64 / rounds as f64;
            meter.spend(8 * pairs.work, "weighing every position", done)?;
        }
        Err(Missing::TooMuchWork)
    }

    /// The chances of the mover and of the other, if the turn is not undone.
    pub fn during(&self, states: States, turn: Turn, waiting: u32) -> Vec<f64> {
        let pair = index(states, states.index(turn), waiting as usize);
        Vec::from([&self.mover, &self.waiting].map(|grid| grid.as_flattened()[pair]))
    }

    /// Their chances once the mover's turn has ended on `square`.
    pub fn after(&self, states: States, square: u32, waiting: u32) -> Vec<f64> {
        let pair = handed_over(states, square, waiting);
        Vec::from([&self.waiting, &self.mover].map(|grid| grid.as_flattened()[pair]))
    }
}
