//! Takes every pair one turn backwards.

use super::pairs::{Grid, LANES, Pairs};
use crate::analyze::stepper::Stepper;

pub struct Back<'a> {
    pairs: &'a Pairs<'a>,
    stepper: Stepper<'a, LANES>,
    ended: Grid,
}

impl<'a> Back<'a> {
    pub fn new(pairs: &'a Pairs<'a>, stepper: Stepper<'a, LANES>) -> Self {
        Self {
            pairs,
            stepper,
            ended: pairs.grid(),
        }
    }

    /// Sets `now` to the mean of `next` a turn later, where a win is worth `win` and a pair from
    /// which nobody can win is worth `dead`.
    pub fn turn(&mut self, next: &Grid, [win, dead]: [f64; 2], now: &mut Grid) {
        let pairs = self.pairs;
        for &(pair, after) in &pairs.handovers {
            self.ended.as_flattened_mut()[pair as usize] = match pairs.alive[after as usize] {
                true => next.as_flattened()[after as usize],
                false => dead,
            };
        }
        let count = pairs.states.count();
        for (ended, now) in self.ended.chunks(count).zip(now.chunks_mut(count)) {
            self.stepper.back([win; LANES], ended, now);
        }
    }
}
