//! Outcomes one at a time, by Walker's alias method in whole numbers.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{Cup, Game};

/// The most weight in an alias table. At most one draw in 16 is then made again.
const MAX_WEIGHT: u64 = 1 << 60;

/// What the batches of a run need to draw outcomes.
pub(in crate::simulate) struct Sampler<'a> {
    game: &'a Game,
    /// `None` if the weights are too large, and the dice must be thrown one by one.
    pub(super) table: Option<AliasTable>,
}

impl<'a> Sampler<'a> {
    pub fn new(game: &'a Game) -> Self {
        let automaton = game.automaton();
        let most = u128::from(MAX_WEIGHT / automaton.outcomes().len() as u64);
        let total = automaton.denominators().fold(1, u128::saturating_mul);
        let weights = (total <= most).then(|| automaton.chances_in(|weight, _| weight as u64));
        let table = weights.map(AliasTable::new);
        Self { game, table }
    }

    /// An endless sequence of outcomes.
    pub fn stream(&self, seed: u64) -> Stream<'_> {
        match &self.table {
            Some(table) => Stream::Alias(table, Xoshiro256PlusPlus::seed_from_u64(seed)),
            None => Stream::Cup(self.game, Cup::new(self.game, seed)),
        }
    }
}

pub(in crate::simulate) enum Stream<'a> {
    Alias(&'a AliasTable, Xoshiro256PlusPlus),
    Cup(&'a Game, Cup),
}

impl Stream<'_> {
    #[inline(always)]
    pub fn draw(&mut self) -> usize {
        match self {
            Self::Alias(table, random) => table.draw(random),
            Self::Cup(game, cup) => cup.outcome(game.automaton()),
        }
    }
}

/// A column of `total` weight for each outcome. Some is its own, and the rest its alias's.
pub(in crate::simulate) struct AliasTable {
    pub total: u64,
    pub weights: Vec<u64>,
    /// Each column's own weight, and its alias.
    columns: Vec<(u64, usize)>,
}

impl AliasTable {
    fn new(weights: Vec<u64>) -> Self {
        let (count, total) = (weights.len() as u64, weights.iter().sum());
        let mut columns: Vec<_> = weights
            .iter()
            .map(|weight| weight * count)
            .zip(0..)
            .collect();
        let (mut short, mut tall): (Vec<_>, Vec<_>) =
            (0..weights.len()).partition(|&outcome| columns[outcome].0 < total);
        while let (Some(taker), Some(&giver)) = (short.pop(), tall.last()) {
            columns[taker].1 = giver;
            columns[giver].0 -= total - columns[taker].0;
            short.extend(tall.pop_if(|_| columns[giver].0 < total));
        }
        Self {
            total,
            weights,
            columns,
        }
    }

    #[inline(always)]
    fn draw(&self, random: &mut impl Rng) -> usize {
        let [column, drawn] = digits([self.columns.len() as u64, self.total], random);
        let (own, alias) = self.columns[column as usize];
        std::hint::select_unpredictable(drawn < own, column as usize, alias)
    }
}

/// A fair digit in each of `bases`, from the front of one number. A number that would favour some
/// is told by what is left of it, and drawn again (Lemire, 2019).
#[inline(always)]
pub(super) fn digits<const N: usize>(bases: [u64; N], random: &mut impl Rng) -> [u64; N] {
    let range: u64 = bases.iter().product();
    loop {
        let mut rest = random.next_u64();
        let digits = bases.map(|base| {
            let digit;
            (rest, digit) = rest.carrying_mul(base, 0);
            digit
        });
        if rest >= range || rest >= range.wrapping_neg() % range {
            return digits;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_outcome_holds_exactly_its_weight() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        for count in 1..40 {
            let weights: Vec<_> = (0..count).map(|_| 1 + random.next_u64() % count).collect();
            let table = AliasTable::new(weights.clone());
            let mut held = vec![0; weights.len()];
            for (outcome, &(own, alias)) in table.columns.iter().enumerate() {
                held[outcome] += own;
                held[alias] += table.total - own;
            }
            let shares: Vec<_> = weights.iter().map(|weight| weight * count).collect();
            assert_eq!(held, shares);
        }
    }
}
