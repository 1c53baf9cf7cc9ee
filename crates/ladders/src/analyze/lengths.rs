//! The distribution of a game's length, and the statistics that sum it up.

use serde::Serialize;

use super::figure::{
    Figure, Missing, asked_or_null, or_null, positive, positive_or_zero, whole_or_null,
};
use super::outlook::Finishes;
use crate::markov::{decay, share_ending};

/// Chances this close count as equal, and a distribution is listed until less than this is left.
const TIE: f64 = 1e-12;
/// A smaller chance may have lost digits to underflow, and is not listed.
pub(super) const LEAST_LISTED: f64 = 1e-280;
/// The most terms summed to list a tail. It has many only if many players can reach different traps.
const MAX_TAIL_TERMS: usize = 50_000_000;

/// How long a game takes, in turns or in rounds.
///
/// Quantiles are not conditioned on finishing: if only 80% of games end, `p90` does not exist. They
/// and the mode are whole numbers, but may be too large for an integer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Length {
    /// The mean. It does not exist unless the game always finishes.
    #[serde(serialize_with = "or_null")]
    pub mean: Figure,
    /// The mean of the games that end. It is given only if the game sometimes finishes.
    #[serde(
        serialize_with = "asked_or_null",
        skip_serializing_if = "Option::is_none"
    )]
    pub mean_if_finished: Option<Figure>,
    /// The mean as `a/b` in lowest terms, if [`Options::exact`](super::Options::exact) asked.
    #[serde(
        serialize_with = "asked_or_null",
        skip_serializing_if = "Option::is_none"
    )]
    pub mean_exact: Option<Result<String, Missing>>,
    /// The population standard deviation.
    #[serde(serialize_with = "or_null")]
    pub sd: Figure,
    /// The least length that half of all games do not pass.
    #[serde(serialize_with = "whole_or_null")]
    pub median: Figure,
    /// The least of the likeliest lengths.
    #[serde(serialize_with = "whole_or_null")]
    pub mode: Figure,
    /// The least length that 90% of games do not pass.
    #[serde(serialize_with = "whole_or_null")]
    pub p90: Figure,
    /// The least length that 99% of games do not pass.
    #[serde(serialize_with = "whole_or_null")]
    pub p99: Figure,
}

impl Length {
    pub(super) fn missing(why: Missing) -> Self {
        Self {
            mean: Err(why),
            mean_if_finished: None,
            mean_exact: None,
            sd: Err(why),
            median: Err(why),
            mode: Err(why),
            p90: Err(why),
            p99: Err(why),
        }
    }

    /// Takes the moments of the games that finish, and keeps those that exist.
    pub(super) fn set_moments(&mut self, finishes: Finishes, mean: Figure, sd: Figure) {
        self.mean_if_finished = (finishes == Finishes::Sometimes).then_some(mean);
        (self.mean, self.sd) = match finishes {
            Finishes::Always => (mean, sd),
            _ => (Err(Missing::DoesNotExist), Err(Missing::DoesNotExist)),
        };
    }
}

/// The chance of each length, in full.
#[derive(Clone, Debug, Default)]
pub(super) struct Distribution {
    /// The chance of each length from 1.
    pub head: Vec<f64>,
    /// The rest, as a sum of geometric parts: the total chance of each, and its rate of decay.
    pub tail: Vec<(f64, f64)>,
    /// At most this chance is in neither, because a limit of work was met.
    pub unknown: f64,
    /// At most this much of it belongs to any one length.
    pub ceiling: f64,
}

impl Distribution {
    /// The chance of ending more than `more` after the head.
    fn later(&self, more: f64) -> f64 {
        let parts = self.tail.iter();
        parts
            .map(|&(chance, rate)| chance * decay(rate, more))
            .sum()
    }

    /// The chance of ending exactly_after `more + 1` after the head.
    fn exactly_after(&self, more: f64) -> f64 {
        let part = |&(chance, rate): &(f64, f64)| chance * decay(rate, more) * share_ending(rate);
        self.tail.iter().map(part).sum()
    }

    /// The quantiles and the mode.
    pub fn summary(&self) -> Length {
        Length {
            median: self.quantile(0.5),
            mode: self.mode(),
            p90: self.quantile(0.9),
            p99: self.quantile(0.99),
            ..Length::missing(Missing::TooMuchWork)
        }
    }

    fn quantile(&self, share: f64) -> Figure {
        let mut wanted = share - TIE;
        for (index, chance) in self.head.iter().enumerate() {
            wanted -= chance;
            if wanted <= 0.0 {
                return Ok((index + 1) as f64);
            }
        }
        let spare = self.later(0.0) - wanted;
        if spare <= 0.0 {
            return Err(if spare + self.unknown > 0.0 {
                Missing::TooMuchWork
            } else {
                Missing::DoesNotExist
            });
        }
        let (mut short, mut enough) = (0.0, 1.0_f64);
        while enough.is_finite() && self.later(enough) > spare {
            (short, enough) = (enough, 2.0 * enough);
        }
        for _ in 0..f64::MANTISSA_DIGITS {
            let middle = short.midpoint(enough).floor();
            if self.later(middle) > spare {
                short = middle;
            } else {
                enough = middle;
            }
        }
        positive(self.head.len() as f64 + enough)
    }

    fn mode(&self) -> Figure {
        // The tail only falls, so its first length stands for it.
        let chances = || self.head.iter().copied().chain([self.exactly_after(0.0)]);
        let most = chances().fold(0.0, f64::max);
        if self.unknown.min(self.ceiling) > most + TIE {
            return Err(Missing::TooMuchWork);
        }
        let index = chances().position(|chance| chance > 0.0 && chance >= most - TIE);
        index.map_or(Err(Missing::BeyondDouble), |i| Ok((i + 1) as f64))
    }

    /// The mean and the standard deviation of the games that finish.
    pub fn moments(&self) -> (Figure, Figure) {
        let head = (1..).zip(&self.head).map(|(t, &p)| (p, f64::from(t), 0.0));
        let tail = self.tail.iter().map(|&(chance, rate)| {
            let wait = 1.0 / share_ending(rate);
            (
                chance,
                self.head.len() as f64 + wait,
                wait * decay(rate, 0.5),
            )
        });
        let parts = || head.clone().chain(tail.clone());
        let total: f64 = parts().map(|(chance, ..)| chance).sum();
        let mean: f64 = parts().map(|(p, mean, _)| p / total * mean).sum();
        // In units of the mean, so that the squares of a huge one do not overflow.
        let spread = |(p, centre, sd): (f64, f64, f64)| {
            ((p / total).sqrt() * libm::hypot((centre - mean) / mean, sd / mean)).powi(2)
        };
        let sd = mean * parts().map(spread).sum::<f64>().sqrt();
        (positive(mean), positive_or_zero(sd))
    }

    /// Each length that can occur, up to `longest`, and whether that is as good as all of them.
    pub fn list(&self, longest: usize) -> (Vec<(u64, f64)>, bool) {
        let mut chances = self.head.clone();
        let longest_tail = MAX_TAIL_TERMS / self.tail.len().max(1);
        let mut more = 0;
        while chances.len() < longest && more < longest_tail && self.later(more as f64) >= TIE {
            chances.push(self.exactly_after(more as f64));
            more += 1;
        }
        let mut left = self.unknown + self.later(more as f64);
        while let Some(&last) = chances.last()
            && (left + last < TIE && chances.iter().rev().skip(1).any(|&p| p > 0.0)
                || chances.len() > longest)
        {
            left += last;
            chances.pop();
        }
        let listed = (1..)
            .zip(chances.into_iter().map(|chance| chance.min(1.0)))
            .filter(|&(_, chance)| chance >= LEAST_LISTED);
        (listed.collect(), left < TIE)
    }
}
