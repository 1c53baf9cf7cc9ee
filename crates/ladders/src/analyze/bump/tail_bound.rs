//! Bounds on the slowest pair that a race can come to.
//!
//! A race may look settled while a few of its games are in a far slower part, and those can be most
//! of its mean. One piece's figures do not show such a part, because bumping can make it.

use super::backward::BackwardStep;
use super::pairs::{Grid, LANES, Pairs};
use crate::budget::{Budget, Stop};
use crate::markov::Stepper;

/// A smaller difference from 1 could be rounding.
const ROUNDING: f64 = 1e-9;

pub struct TailBound<'a> {
    pairs: &'a Pairs<'a>,
    backward: BackwardStep<'a>,
    watched: Vec<usize>,
    /// From each pair, the chances that the race ends in round `rounds`, and that it goes on.
    ends: Grid,
    left: Grid,
    spare: Grid,
    rounds: usize,
    /// From round `rounds` on, every round ends at least this share of the games still going.
    pub share: f64,
    /// No pair has more rounds ahead of it than this, on average.
    pub longest_mean: f64,
}

impl<'a> TailBound<'a> {
    /// Knows nothing yet about the pairs that are `reached`.
    pub fn new(pairs: &'a Pairs<'a>, stepper: Stepper<'a, LANES>, reached: &[bool]) -> Self {
        // These are the pairs in which a turn can end, so one can begin in them too.
        let between_turns = pairs.handovers.iter().map(|&(pair, _)| pair as usize);
        let mut left = pairs.grid();
        left.fill([1.0; LANES]);
        Self {
            pairs,
            backward: BackwardStep::new(pairs, stepper),
            watched: between_turns
                .filter(|&pair| reached[pair] && pairs.can_win[pair])
                .collect(),
            ends: pairs.grid(),
            left,
            spare: pairs.grid(),
            rounds: 0,
            share: 0.0,
            longest_mean: f64::INFINITY,
        }
    }

    /// Whether `claim` holds of the bounds, looking as many as `rounds` ahead to tighten them.
    pub fn shows(
        &mut self,
        claim: impl Fn(&Self) -> bool,
        rounds: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        // A round here costs two of the race's, so this adds at most half to its limit of work.
        let rounds = rounds.min(self.pairs.turns / 8);
        while !claim(self) && self.rounds < rounds {
            self.look_further();
            let done = self.rounds as f64 / rounds as f64;
            budget.advance(4 * self.pairs.work, "checking the long games", done)?;
        }
        Ok(claim(self))
    }

    fn look_further(&mut self) {
        let ending = f64::from(self.rounds == 0);
        for (grid, worth) in [(&mut self.ends, ending), (&mut self.left, 0.0)] {
            self.backward.turn(grid, [worth; 2], &mut self.spare);
            self.backward.turn(&self.spare, [worth; 2], grid);
        }
        self.rounds += 1;

        // Each later round's share is an average of these, so the least can only rise.
        let (mut least_share, mut most_left) = (1.0_f64, 0.0_f64);
        for &pair in &self.watched {
            let [ends, left] = [&self.ends, &self.left].map(|grid| grid.as_flattened()[pair]);
            if left > 0.0 {
                least_share = least_share.min(ends / (ends + left));
                most_left = most_left.max(left);
            }
        }
        self.share = least_share;
        if most_left < 1.0 - ROUNDING {
            self.longest_mean = self
                .longest_mean
                .min(self.rounds as f64 / (1.0 - most_left));
        }
    }
}
