//! Random choices and logarithms that are the same on every machine.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

pub(super) struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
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
        ((self.0.next_u64() >> 11) + 1) as f64 / (1_u64 << 53) as f64
    }

    pub fn index<T>(&mut self, items: &[T]) -> usize {
        self.below(items.len() as u32) as usize
    }

    /// Keeps at most `count` of `items`, in random order.
    pub fn sample<T>(&mut self, items: &mut Vec<T>, count: usize) {
        for kept in 0..count.min(items.len()) {
            let chosen = kept + self.index(&items[kept..]);
            items.swap(kept, chosen);
        }
        items.truncate(count);
    }
}

/// A number from 0 to 1 that looks random, and depends only on `key`.
pub(super) fn scramble(key: u64) -> f64 {
    f64::from(SplitMix64::seed_from_u64(key).next_u32()) / f64::from(u32::MAX)
}

/// The natural logarithm of a positive number, to seven digits.
///
/// `f64::ln` comes from the platform and may differ in the last bit, which would be enough to send
/// a search another way.
pub(super) fn ln(number: f64) -> f64 {
    // Splitting at the square root of a half leaves a mantissa near 1, where the series is quick.
    let split = std::f64::consts::FRAC_1_SQRT_2.to_bits() as i64;
    let bits = number.to_bits() as i64;
    let exponent = (bits - split) >> 52;
    let mantissa = f64::from_bits((bits - (exponent << 52)) as u64);
    let z = (mantissa - 1.0) / (mantissa + 1.0);
    let zz = z * z;
    let series = 2.0 * z * (1.0 + zz * (1.0 / 3.0 + zz * (1.0 / 5.0 + zz / 7.0)));
    exponent as f64 * std::f64::consts::LN_2 + series
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_logarithm_agrees_with_the_platforms() {
        for number in [
            1e-30, 0.01, 0.7, 0.71, 1.0, 1.000_001, 1.41, 1.42, 39.6, 1e30_f64,
        ] {
            let error = (super::ln(number) - number.ln()).abs();
            assert!(error <= 1e-7 * number.ln().abs(), "{number}");
        }
    }
}
