//! Outcomes whose weights add up to at most 256, from exactly uniform draws of small numbers.
//!
//! A number of 16 bits, read as a fraction, gives several *draws*: its first digits in the base of
//! the total weight. So a pair of words gives a row for each digit. A few numbers would make some
//! digits likelier than others (Lemire, 2019), and a pair that holds one is dropped whole, which
//! needs no branch.

use std::iter::repeat_n;

use super::generators::Generators;
use crate::simulate::lanes::{Lanes, Row, Shuffle};

/// The pairs of words made at a time. Their rows stay in the first-level cache.
const PAIRS: usize = 32;
const MAX_DIGITS: usize = 8;
/// The most rows that one [`Uniform::fill`] makes.
pub(super) const MAX_ROWS: usize = PAIRS * MAX_DIGITS;

pub(super) struct Uniform {
    base: u16,
    /// The draws in one number: as many as keep dropped pairs rare.
    digits: usize,
    /// A number is unfair if what is left of it after its digits is below this.
    threshold: u16,
    /// Each outcome, as often as its weight. `None` if every draw is its own outcome.
    owners: Option<Box<Shuffle>>,
}

impl Uniform {
    pub fn new(weights: &[u64]) -> Self {
        let outcomes = weights.iter().zip(0..=u8::MAX);
        let owners: Vec<u8> = outcomes
            .flat_map(|(&weight, outcome)| repeat_n(outcome, weight as usize))
            .collect();
        let base = owners.len() as u16;
        let digits = 256_u16.checked_ilog(base).unwrap_or(MAX_DIGITS as u32);
        let is_even = weights.iter().all(|&weight| weight == 1);
        Self {
            base,
            digits: digits as usize,
            threshold: ((1 << 16) % u32::from(base).pow(digits)) as u16,
            owners: (!is_even).then(|| Box::new(Shuffle::new(&owners))),
        }
    }

    /// Writes the next rows of outcomes to the front of `rows`, and returns how many.
    #[inline(always)]
    pub fn fill(&self, lanes: impl Lanes, generators: &mut Generators, rows: &mut [Row]) -> usize {
        // A constant unrolls the loop for the six-sided die.
        let filled = match self.digits {
            3 => self.draw(lanes, 3, generators, rows),
            digits => self.draw(lanes, digits, generators, rows),
        };
        if let Some(owners) = &self.owners {
            for Row(row) in &mut rows[..filled] {
                lanes.store(lanes.look_up(owners, lanes.load(row)), row);
            }
        }
        filled
    }

    #[inline(always)]
    fn draw(
        &self,
        lanes: impl Lanes,
        digits: usize,
        generators: &mut Generators,
        rows: &mut [Row],
    ) -> usize {
        // A copy stays in registers.
        let mut random = generators.clone();
        let mut filled = 0;
        for _ in 0..PAIRS {
            let pair = lanes.pair(random.next_word(lanes), random.next_word(lanes));
            let is_fair = self.split(lanes, pair, &mut rows[filled..][..digits]);
            filled += digits * usize::from(is_fair);
        }
        *generators = random;
        filled
    }

    /// Writes a digit of each number to each of `rows`, and tells whether all are fair.
    #[inline(always)]
    fn split<L: Lanes>(&self, lanes: L, mut pair: L::Pair, rows: &mut [Row]) -> bool {
        for Row(row) in rows {
            lanes.store(lanes.take_digits(&mut pair, self.base), row);
        }
        !lanes.any_below(pair, self.threshold)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simulate::lanes::WIDTH;
    use crate::simulate::lanes::portable::Portable;

    /// Feeds in each of the 65,536 numbers, among others that are always fair.
    #[test]
    fn every_sequence_of_draws_is_exactly_as_likely() {
        for base in [
            1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 16, 17, 20, 100, 255, 256,
        ] {
            let draws = Uniform::new(&vec![1; base]);
            let mut counts = vec![0; base.pow(draws.digits as u32)];
            let mut rows = vec![Row([0; WIDTH]); draws.digits];
            let mut pair = [u16::MAX; WIDTH];
            for number in 0..=u16::MAX {
                pair[0] = number;
                if draws.split(Portable, pair, &mut rows) {
                    let digits = rows.iter().map(|row| usize::from(row.0[0]));
                    counts[digits.fold(0, |code, digit| code * base + digit)] += 1;
                }
            }
            let each = (1 << 16) / counts.len();
            assert!(counts.iter().all(|&count| count == each), "base {base}");
        }
    }
}
