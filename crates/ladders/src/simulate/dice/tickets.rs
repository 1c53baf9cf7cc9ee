//! Exactly fair tickets, written once for vectors of any width.
//!
//! Eight xoshiro256++ generators side by side give a *word* of 32 numbers of 16 bits. A number,
//! read as a fraction of 2^16, gives several *tickets*: its first digits in the base of the
//! outcomes' total weight. A pair of words gives a row for each digit, the two words filling eight
//! places each in turn. A few numbers would make some digits likelier than others
//! (Lemire, 2019), and a pair that holds one is dropped whole, which needs no branch.

use std::array;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use crate::simulate::lanes::{Lanes, Row, WIDTH};

const GENERATORS: usize = 8;
/// The pairs of words made at a time. With their rows they stay in the first-level cache.
const PAIRS: usize = 32;
const MAX_DIGITS: usize = 8;
/// The most rows that one [`Tickets::fill`] makes.
pub(super) const MAX_ROWS: usize = PAIRS * MAX_DIGITS;

/// One batch's endless sequence of tickets.
pub(super) struct Tickets {
    base: u16,
    /// The tickets in one number: as many as keep dropped pairs rare.
    digits: usize,
    /// A number is unfair if what is left of it after its digits is below this.
    threshold: u16,
    /// The four parts of the generators' state, eight bytes for each generator.
    state: [Row; 4],
    words: [Row; 2 * PAIRS],
}

impl Tickets {
    /// Tickets from 0 to `base - 1`, where `base` is 1 to 256.
    pub fn new(base: u16, seeds: &mut SplitMix64) -> Self {
        let digits = 256_u16.checked_ilog(base).unwrap_or(MAX_DIGITS as u32);
        let mut state = [Row([0; WIDTH]); 4];
        for generator in 0..GENERATORS {
            for part in &mut state {
                part.0.as_chunks_mut().0[generator] = seeds.next_u64().to_le_bytes();
            }
        }
        Self {
            base,
            digits: digits as usize,
            threshold: ((1 << 16) % u32::from(base).pow(digits)) as u16,
            state,
            words: array::repeat(Row([0; WIDTH])),
        }
    }

    /// Writes the next rows of tickets to the front of `rows`, and returns how many.
    #[inline(always)]
    pub fn fill(&mut self, lanes: impl Lanes, rows: &mut [Row]) -> usize {
        self.make_words(lanes);
        // A constant unrolls the loop for the six-sided die.
        match self.digits {
            3 => self.split_words(lanes, 3, rows),
            digits => self.split_words(lanes, digits, rows),
        }
    }

    /// Runs xoshiro256++ (Blackman and Vigna) in each generator.
    #[inline(always)]
    fn make_words<L: Lanes>(&mut self, lanes: L) {
        for first in (0..WIDTH).step_by(L::BYTES) {
            let mut a = lanes.load(&self.state[0], first);
            let mut b = lanes.load(&self.state[1], first);
            let mut c = lanes.load(&self.state[2], first);
            let mut d = lanes.load(&self.state[3], first);
            for word in &mut self.words {
                let output = lanes.add(lanes.rotate_left(lanes.add(a, d), 23), a);
                lanes.store(output, word, first);
                let shifted = lanes.shift_left(b, 17);
                c = lanes.xor(c, a);
                d = lanes.xor(d, b);
                b = lanes.xor(b, c);
                a = lanes.xor(a, d);
                c = lanes.xor(c, shifted);
                d = lanes.rotate_left(d, 45);
            }
            for (part, value) in self.state.iter_mut().zip([a, b, c, d]) {
                lanes.store(value, part, first);
            }
        }
    }

    #[inline(always)]
    fn split_words(&self, lanes: impl Lanes, digits: usize, rows: &mut [Row]) -> usize {
        let (base, threshold, mut filled) = (self.base, self.threshold, 0);
        for words in self.words.as_chunks().0 {
            let mut pair = lanes.load_pair(words);
            for row in &mut rows[filled..][..digits] {
                *row = lanes.take_digits(&mut pair, base);
            }
            filled += digits * usize::from(!lanes.any_below(pair, threshold));
        }
        filled
    }
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::rand_core::SeedableRng;

    use super::*;
    use crate::simulate::lanes::portable::Portable;

    /// Feeds in each of the 65,536 numbers, among others that are always fair.
    #[test]
    fn every_sequence_of_tickets_is_exactly_as_likely() {
        let mut rows = [Row([0; WIDTH]); MAX_ROWS];
        for base in [
            1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 16, 17, 20, 100, 255, 256,
        ] {
            let mut tickets = Tickets::new(base, &mut SplitMix64::seed_from_u64(0));
            let digits = tickets.digits;
            let mut counts = vec![0; usize::from(base).pow(digits as u32)];
            tickets.words.fill(Row([0xFF; WIDTH]));
            for first in (0..=u16::MAX).step_by(PAIRS) {
                for (word, number) in tickets.words.iter_mut().step_by(2).zip(first..=u16::MAX) {
                    word.0[..2].copy_from_slice(&number.to_le_bytes());
                }
                let filled = tickets.split_words(Portable, digits, &mut rows);
                for sequence in rows[..filled].chunks(digits) {
                    let digits = sequence.iter().map(|row| usize::from(row.0[0]));
                    counts[digits.fold(0, |code, digit| code * usize::from(base) + digit)] += 1;
                }
            }
            let each = (1 << 16) / counts.len();
            assert!(counts.iter().all(|&count| count == each), "base {base}");
        }
    }
}
