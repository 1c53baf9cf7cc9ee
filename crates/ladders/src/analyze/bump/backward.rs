//! Takes every pair one turn backwards.

use super::pairs::{Grid, LANES, Pairs};
use crate::markov::Stepper;

pub struct BackwardStep<'a> {
    pairs: &'a Pairs<'a>,
    stepper: Stepper<'a, LANES>,
    ended: Grid,
}

impl<'a> BackwardStep<'a> {
    pub fn new(pairs: &'a Pairs<'a>, stepper: Stepper<'a, LANES>) -> Self {
        Self {
            pairs,
            stepper,
            ended: pairs.grid(),
        }
    }

    /// Sets `now` to the mean of `next` a turn later, where a win is worth `win` and a pair from
    /// which nobody can win is worth `stuck`.
    pub fn turn(&mut self, next: &Grid, [win, stuck]: [f64; 2], now: &mut Grid) {
        let pairs = self.pairs;
        for &(pair, after) in &pairs.handovers {
            self.ended.as_flattened_mut()[pair as usize] = if pairs.can_win[after as usize] {
                next.as_flattened()[after as usize]
            } else {
                stuck
            };
        }
        let count = pairs.chain.automaton.states().len();
        for (ended, now) in self.ended.chunks(count).zip(now.chunks_mut(count)) {
            self.stepper.backward([win; LANES], ended, now);
        }
    }
}
