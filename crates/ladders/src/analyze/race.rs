//! Races. If the pieces do not interact, a race follows from each one's own hitting time.

use serde::Serialize;

use super::figure::{Figure, Missing, asked_or_null, or_null, positive};
use super::lengths::{Distribution, Length};
use super::outlook::Finishes;
use crate::markov::{HittingTime, share_ending};
use crate::sorting::sort_by_number;

/// Rates of decay within this share of each other differ only by rounding.
const SAME_RATE: f64 = 1e-12;

/// A game of 1 to 16 players, with the first seat to move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Race {
    /// The number of players.
    pub players: usize,
    /// The square that each begins on.
    pub at: Vec<u32>,
    /// Whether anyone reaches the goal.
    pub finishes: Finishes,
    /// Each seat's chance of winning. They add up to the chance that the game ends.
    pub wins: Vec<f64>,
    /// The turns that the winner takes.
    pub rounds: Length,
    /// The turns of all the players together.
    pub turns: Mean,
    /// Each number of rounds that can occur, with its chance, until less than 1e-12 is left.
    pub distribution: Vec<(u64, f64)>,
    /// Whether a limit ended `distribution` sooner.
    #[serde(skip)]
    pub cut_short: bool,
    /// The simulated games that its figures come from, if they are not exact.
    #[serde(skip)]
    pub estimated_from: Option<u64>,
}

/// The mean of a count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mean {
    /// The mean. It does not exist unless the game always finishes.
    #[serde(serialize_with = "or_null")]
    pub mean: Figure,
    /// The mean of the games that end. It is given for a race that sometimes finishes.
    #[serde(
        serialize_with = "asked_or_null",
        skip_serializing_if = "Option::is_none"
    )]
    pub mean_if_finished: Option<Figure>,
}

/// Who wins, and when.
pub(super) struct Standings {
    pub wins: Vec<f64>,
    pub rounds: Distribution,
}

impl Race {
    pub(super) fn new(
        at: &[u32],
        finishes: Finishes,
        standings: Standings,
        longest: usize,
    ) -> Self {
        let Standings { wins, rounds: all } = standings;
        let mut rounds = match finishes {
            Finishes::Never => Length::missing(Missing::DoesNotExist),
            _ => all.summary(),
        };
        let (mean, sd) = all.moments();
        rounds.set_moments(finishes, mean, sd);
        let (distribution, whole) = all.list(longest);
        // Rounding can take a certain win just past 1.
        let wins = wins.into_iter().map(|win| win.min(1.0)).collect();
        let mut race = Self {
            players: at.len(),
            at: at.to_vec(),
            finishes,
            wins,
            turns: Mean {
                mean: rounds.mean,
                mean_if_finished: None,
            },
            rounds,
            distribution,
            cut_short: !whole,
            estimated_from: None,
        };
        race.count_turns();
        race
    }

    /// The chance that anyone wins.
    pub fn ends(&self) -> f64 {
        self.wins.iter().sum()
    }

    /// The distribution, unless so much of it is missing that a chart would mislead.
    pub fn chartable(&self) -> Option<&[(u64, f64)]> {
        const ENOUGH: f64 = 0.99;
        let listed: f64 = self.distribution.iter().map(|&(_, chance)| chance).sum();
        let is_whole = !self.cut_short || !self.wins.is_empty() && listed > ENOUGH * self.ends();
        (listed > 0.0 && is_whole).then_some(&self.distribution)
    }

    /// Everyone plays in every round but the last, which ends with the winner.
    pub(super) fn count_turns(&mut self) {
        let seats = (1..)
            .zip(&self.wins)
            .map(|(seat, win)| f64::from(seat) * win);
        let last_round = seats.sum::<f64>() / self.ends();
        let turns = |rounds: Figure| match self.players {
            1 => rounds,
            players => positive((rounds? - 1.0) * players as f64 + last_round),
        };
        self.turns = Mean {
            mean: turns(self.rounds.mean),
            mean_if_finished: self.rounds.mean_if_finished.map(turns),
        };
    }
}

/// The race of pieces with these hitting times, in their order of play.
pub(super) fn standings(seats: &[&HittingTime]) -> Standings {
    let cut = seats.iter().filter(|time| time.rate.is_none());
    let cut = cut.map(|time| time.last_turn()).min();
    let last = cut.unwrap_or_else(|| seats.iter().map(|c| c.last_turn()).max().unwrap_or(0));
    let mut wins = vec![0.0; seats.len()];
    let mut rounds = Distribution::default();
    // For each seat, the chance that it has not finished, and that no later seat has.
    let mut playing = vec![1.0; seats.len()];
    let mut later_playing = playing.clone();
    for round in 1..=last {
        for seat in (1..seats.len()).rev() {
            later_playing[seat - 1] = later_playing[seat] * playing[seat];
        }
        let (mut earlier_playing, mut ends) = (1.0, 0.0);
        for (seat, time) in seats.iter().enumerate() {
            let [now, later] = time.at(round);
            let win = earlier_playing * now * later_playing[seat];
            wins[seat] += win;
            ends += win;
            playing[seat] = later + time.remaining.fails;
            earlier_playing *= playing[seat];
        }
        rounds.head.push(ends);
    }
    if cut.is_some() {
        // The first of the seats that can still finish may be any of them.
        let mut earlier_lost = 1.0;
        for (seat, time) in seats.iter().enumerate() {
            let others: f64 = playing[seat + 1..].iter().product();
            rounds.unknown += earlier_lost * time.at(last)[1] * others;
            earlier_lost *= time.remaining.fails;
            rounds.ceiling += time.ceiling;
        }
    } else {
        for (seat, win) in wins.iter_mut().enumerate() {
            let parts = tail(seats, seat, last);
            *win += parts.iter().map(|&(chance, _)| chance).sum::<f64>();
            rounds.tail.extend(parts);
        }
        merge(&mut rounds.tail);
    }
    Standings { wins, rounds }
}

/// The wins of `winner` after round `last`, when every hitting time is geometric.
///
/// Each rival is either trapped or still on its way, and each choice of those is one geometric
/// part. Rivals with one rate make the same parts, so there are few.
fn tail(seats: &[&HittingTime], winner: usize, last: usize) -> Vec<(f64, f64)> {
    let rate = |seat: usize| seats[seat].rate.unwrap_or(f64::INFINITY);
    let mut parts = vec![(seats[winner].at(last + 1)[0], rate(winner))];
    for (seat, rival) in seats.iter().enumerate().filter(|&(seat, _)| seat != winner) {
        let on_its_way = rival.at(last + usize::from(seat < winner))[1];
        let split = |&(chance, sum): &(f64, f64)| {
            [
                (chance * rival.remaining.fails, sum),
                (chance * on_its_way, sum + rate(seat)),
            ]
        };
        parts = parts.iter().flat_map(split).collect();
        merge(&mut parts);
    }
    let whole = |(first, rate): (f64, f64)| (first / share_ending(rate), rate);
    parts.into_iter().map(whole).collect()
}

/// Drops the empty parts, and joins those whose rates differ only by rounding.
fn merge(parts: &mut Vec<(f64, f64)>) {
    parts.retain(|&(chance, _)| chance > 0.0);
    sort_by_number(parts, |part| part.1);
    parts.dedup_by(|next, kept| {
        let same = next.1 <= kept.1 * (1.0 + SAME_RATE);
        if same {
            kept.0 += next.0;
        }
        same
    });
}
