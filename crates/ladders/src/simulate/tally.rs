//! Running counts of finished games.

use std::collections::BTreeMap;

use crate::MAX_PLAYERS;

/// Lengths below this are counted in an array. Longer games are few and far apart.
const SHORT: usize = 1 << 14;

#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    short: Vec<u64>,
    long: BTreeMap<u64, u64>,
    pub wins: [u64; MAX_PLAYERS],
}

impl Tally {
    /// Counts `games` games that `seat` won in round `rounds`.
    #[inline]
    pub fn record(&mut self, rounds: u64, seat: usize, games: u64) {
        self.wins[seat] += games;
        self.count(rounds, games);
    }

    #[inline]
    fn count(&mut self, rounds: u64, games: u64) {
        if rounds >= SHORT as u64 {
            *self.long.entry(rounds).or_default() += games;
            return;
        }
        let rounds = rounds as usize;
        if rounds >= self.short.len() {
            self.short.resize(rounds + 1, 0);
        }
        self.short[rounds] += games;
    }

    pub fn merge(&mut self, other: &Self) {
        for (rounds, games) in other.histogram() {
            self.count(rounds, games);
        }
        for (wins, more) in self.wins.iter_mut().zip(other.wins) {
            *wins += more;
        }
    }

    pub fn games(&self) -> u64 {
        self.wins.iter().sum()
    }

    /// Each length that occurred, ascending, with its number of games.
    pub fn histogram(&self) -> impl Iterator<Item = (u64, u64)> {
        let short = (0..).zip(self.short.iter().copied());
        let long = self.long.iter().map(|(&rounds, &games)| (rounds, games));
        short.chain(long).filter(|&(_, games)| games > 0)
    }
}
