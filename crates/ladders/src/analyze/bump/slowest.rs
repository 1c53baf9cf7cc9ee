//! Bounds on the slowest pair that a race can come to.
//!
//! A race may look settled while a few of its games are in a far slower part, and those can be most
//! of its mean. One piece's figures do not show such a part, because bumping can make it.

use super::back::Back;
use super::pairs::{Grid, LANES, Pairs};
use crate::analyze::Missing;
use crate::analyze::stepper::Stepper;
use crate::analyze::work::Meter;

pub struct Slowest<'a> {
    pairs: &'a Pairs<'a>,
    back: Back<'a>,
    watched: Vec<usize>,
    /// From each pair, the chances that the race ends in round `rounds`, and that it goes on.
    gone: Grid,
    left: Grid,
    spare: Grid,
    rounds: usize,
    /// From round `rounds` on, every round ends at least this share of the games still going.
    pub share: f64,
    /// No pair has more rounds ahead of it than this, on average.
    pub wait: f64,
}

impl<'a> Slowest<'a> {
    /// Knows nothing yet about the pairs that are `reached`.
    pub fn new(pairs: &'a Pairs<'a>, stepper: Stepper<'a, LANES>, reached: &[bool]) -> Self {
        // These are the pairs in which a turn can end, so one can begin in them too.
        let between_turns = pairs.handovers.iter().map(|&(pair, _)| pair as usize);
        let mut left = pairs.grid();
        left.fill([1.0; LANES]);
        Self {
            pairs,
            back: Back::new(pairs, stepper),
            watched: between_turns
                .filter(|&pair| reached[pair] && pairs.alive[pair])
                .collect(),
            gone: pairs.grid(),
            left,
            spare: pairs.grid(),
            rounds: 0,
            share: 0.0,
            wait: f64::INFINITY,
        }
    }

    /// Whether `claim` holds of the bounds, looking as many as `rounds` ahead to tighten them.
    pub fn shows(
        &mut self,
        claim: impl Fn(&Self) -> bool,
        rounds: usize,
        meter: &mut Meter,
    ) -> Result<bool, Missing> {
        // A round here costs two of the race's, so this adds at most half to its limit of work.
        let rounds = rounds.min(self.pairs.turns / 8);
        while !claim(self) && self.rounds < rounds {
            self.look_further();
            let done = self.rounds as f64 / rounds as f64;
            meter.spend(16 * self.pairs.work, "checking the long games", done)?;
        }
        Ok(claim(self))
    }

    fn look_further(&mut self) {
        let ending = f64::from(self.rounds == 0);
        for (grid, worth) in [(&mut self.gone, ending), (&mut self.left, 0.0)] {
            self.back.turn(grid, [worth; 2], &mut self.spare);
            self.back.turn(&self.spare, [worth; 2], grid);
        }
        self.rounds += 1;

        // Each later round's share is an average of these, so the least can only rise.
        let (mut least_share, mut most_left) = (1.0_f64, 0.0_f64);
        for &pair in &self.watched {
            let [gone, left] = [&self.gone, &self.left].map(|grid| grid.as_flattened()[pair]);
            if left > 0.0 {
                least_share = least_share.min(gone / (gone + left));
                most_left = most_left.max(left);
            }
        }
        self.share = least_share;
        // A smaller difference from 1 could be rounding.
        if most_left < 1.0 - 1e-9 {
            self.wait = self.wait.min(self.rounds as f64 / (1.0 - most_left));
        }
    }
}
