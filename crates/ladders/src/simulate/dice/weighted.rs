//! Outcomes of any weights, each with exactly its chance, from a number of 16 bits.
//!
//! Of the 65,536 numbers each outcome owns its share, rounded down. That leaves fewer *spare*
//! numbers than there are outcomes. They come first, and a place that gets one draws again among
//! the fractions that were rounded off.

use rand_xoshiro::rand_core::Rng;

use super::generators::Generators;
use super::sampler::digits;
use crate::simulate::lanes::portable::Portable;
use crate::simulate::lanes::{Lanes, Row, WIDTH};

const NUMBERS: usize = 1 << 16;

pub(super) struct Weighted {
    total: u64,
    spare: u16,
    /// The first number of each outcome after the first, so far as any are left.
    thresholds: Vec<u16>,
    /// The owner of each number, if the outcomes are many.
    owners: Option<Box<[u8; NUMBERS]>>,
    /// Running sums of what was rounded off, where a number is worth `total`.
    remainders: Vec<u64>,
}

impl Weighted {
    /// There are at most 256 `weights`, and their count times their total fits 64 bits.
    pub fn new<L: Lanes>(weights: &[u64]) -> Self {
        let total: u64 = weights.iter().sum();
        let mut ends = Vec::new();
        let mut remainders = Vec::new();
        let mut owned = 0;
        let mut rounded_off = 0;
        for &weight in weights {
            let scaled = u128::from(weight) * NUMBERS as u128;
            owned += (scaled / u128::from(total)) as usize;
            rounded_off += (scaled % u128::from(total)) as u64;
            ends.push(owned);
            remainders.push(rounded_off);
        }
        let spare = NUMBERS - owned;
        let list_owners = || {
            let mut owners = Vec::new();
            for (end, outcome) in ends.iter().zip(0..=u8::MAX) {
                owners.resize(spare + end, outcome);
            }
            owners.try_into().expect("every number is listed")
        };
        let thresholds = ends.iter().map_while(|end| u16::try_from(spare + end).ok());
        Self {
            total,
            spare: spare as u16,
            thresholds: thresholds.collect(),
            owners: (weights.len() > L::MAX_COMPARED).then(list_owners),
            remainders,
        }
    }

    /// Fills `rows` with outcomes. The second draws come from `redraws`.
    #[inline(always)]
    pub fn fill(
        &self,
        lanes: impl Lanes,
        generators: &mut Generators,
        redraws: &mut impl Rng,
        rows: &mut [Row],
    ) {
        for Row(row) in rows {
            let words = [generators.next_word(lanes), generators.next_word(lanes)];
            let pair = lanes.pair(words[0], words[1]);
            if let Some(owners) = &self.owners {
                for (outcome, &number) in row.iter_mut().zip(&numbers(lanes, words)) {
                    *outcome = owners[usize::from(number)];
                }
            } else {
                let mut passed = lanes.load(&[0; WIDTH]);
                for &threshold in &self.thresholds {
                    // No count carries into the next byte.
                    passed = lanes.add(passed, lanes.at_least(pair, threshold));
                }
                lanes.store(passed, row);
            }
            if lanes.any_below(pair, self.spare) {
                self.redraw(&numbers(lanes, words), redraws, row);
            }
        }
    }

    #[cold]
    fn redraw(&self, numbers: &[u16; WIDTH], random: &mut impl Rng, row: &mut [u8; WIDTH]) {
        for (outcome, &number) in row.iter_mut().zip(numbers) {
            if number < self.spare {
                let [part] = digits([self.total], random);
                *outcome = self.owner_of_part(number, part);
            }
        }
    }

    /// The outcome that has this `part`, out of `total`, of a spare `number`.
    fn owner_of_part(&self, number: u16, part: u64) -> u8 {
        let drawn = u64::from(number) * self.total + part;
        self.remainders.partition_point(|&sum| sum <= drawn) as u8
    }
}

/// Each place's number.
#[inline(always)]
fn numbers<L: Lanes>(lanes: L, words: [L::Vector; 2]) -> [u16; WIDTH] {
    let (mut first, mut second) = ([0; WIDTH], [0; WIDTH]);
    lanes.store(words[0], &mut first);
    lanes.store(words[1], &mut second);
    Portable.pair(first, second)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_outcome_holds_exactly_its_weight() {
        let many: Vec<u64> = (1..=100).collect();
        for weights in [
            &[321, 319, 120, 40, 70, 130][..],
            &[1, 99_998, 1],
            &[511, 1],
            &[1_000],
            &many,
        ] {
            let table = Weighted::new::<Portable>(weights);
            let mut held = vec![0; weights.len()];
            for number in 0..table.spare {
                for part in 0..table.total {
                    held[usize::from(table.owner_of_part(number, part))] += 1;
                }
            }
            for number in table.spare..=u16::MAX {
                let owner = table.thresholds.partition_point(|&first| first <= number);
                held[owner] += table.total;
                if let Some(owners) = &table.owners {
                    assert_eq!(usize::from(owners[usize::from(number)]), owner);
                }
            }
            let shares: Vec<_> = weights.iter().map(|weight| weight << 16).collect();
            assert_eq!(held, shares);
        }
    }
}
