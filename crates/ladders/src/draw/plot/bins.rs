//! Which lengths a chart shows, and how they are pooled.

use super::Plot;
use crate::text::{binned, quantile};

/// Equal runs of lengths.
#[derive(Clone, Copy, Debug)]
pub struct Bins {
    pub first: u64,
    pub size: u64,
    pub count: u64,
}

impl Bins {
    /// Lengths past this are not told apart, so that no sum of them overflows.
    const LONGEST: u64 = 1 << 60;

    /// At most about `most` bins, over all but the far tails.
    pub fn covering(plot: &Plot, most: u64) -> Self {
        let marks = plot.marks.iter().filter(|(_, at)| at.is_finite());
        let marks = marks.map(|(_, at)| (at.ceil() as u64).min(Self::LONGEST));
        let ends = [&plot.bars, &plot.curve]
            .map(|series| [1e-5, 0.995].map(|part| quantile(&drawable(series), part)));
        let ends = ends.into_iter().flatten().flatten().chain(marks);
        let (low, high) = (
            ends.clone().min().unwrap_or(1),
            ends.max().unwrap_or(10) + 1,
        );
        // The axis starts at 0 unless that would squeeze the games into a corner.
        let low = if low > high / 2 {
            low.saturating_sub(2)
        } else {
            0
        };
        let size = round_step((high - low + 1) as f64 / most as f64).max(1.0) as u64;
        let first = low / size * size;
        let count = (high - first) / size + 1;
        Self { first, size, count }
    }

    pub fn last(self) -> u64 {
        self.first + self.size * self.count - 1
    }

    /// How far along the axis `length` is, from 0 to 1.
    pub fn share_of(self, length: f64) -> f64 {
        (length - self.first as f64 + 0.5) / (self.size * self.count) as f64
    }

    pub fn pool(self, series: &[(u64, f64)]) -> Vec<f64> {
        binned(&drawable(series), self.first, self.size, self.count)
    }
}

/// The pairs that can be drawn, by ascending length.
fn drawable(series: &[(u64, f64)]) -> Vec<(u64, f64)> {
    let positive = series.iter().filter(|(_, share)| *share > 0.0);
    let bounded = |&(length, share): &(u64, f64)| (length.min(Bins::LONGEST), share.min(1.0));
    let mut series = Vec::from_iter(positive.map(bounded));
    series.sort_by_key(|&(length, _)| length);
    series
}

/// The least of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power);
    steps.find(|&step| step >= least).unwrap_or(10.0 * power)
}
