//! Random choices that are the same on every machine.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `limit - 1`.
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u32
    }

    /// A number from `-reach` to `reach`.
    pub fn within(&mut self, reach: u32) -> i32 {
        self.below(2 * reach + 1) as i32 - reach as i32
    }

    /// A number above 0 and at most 1.
    pub fn fraction(&mut self) -> f64 {
        (f64::from(self.0.next_u32()) + 1.0) / (f64::from(u32::MAX) + 1.0)
    }

    /// An index into `odds`, as likely as they say.
    pub fn by_odds(&mut self, odds: &[u32]) -> usize {
        let (drawn, mut sum) = (self.below(odds.iter().sum()), 0);
        let is_passed = |&&share: &&u32| {
            sum += share;
            sum <= drawn
        };
        odds.iter().take_while(is_passed).count()
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    /// At most `count` of `items`, in random order.
    pub fn sample<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        for kept in 0..count.min(items.len()) {
            let chosen = kept + self.below((items.len() - kept) as u32) as usize;
            items.swap(kept, chosen);
        }
        items.truncate(count);
        items
    }
}
