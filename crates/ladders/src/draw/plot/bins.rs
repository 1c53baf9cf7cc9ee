//! Which lengths a chart shows, and how they are pooled.

use super::Plot;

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
        let quantile = |series: &[(u64, f64)], part: f64| {
            let mut series: Vec<_> = drawable(series).collect();
            series.sort_by_key(|&(length, _)| length);
            let mut left = part * series.iter().map(|(_, share)| share).sum::<f64>();
            let found = series.into_iter().find(|(_, share)| {
                left -= share;
                left <= 0.0
            });
            found.map(|(length, _)| length)
        };
        let marks = plot.marks.iter().filter(|(_, at)| at.is_finite());
        let marks = marks.map(|(_, at)| (at.ceil() as u64).min(Self::LONGEST));
        let ends = [&plot.bars, &plot.curve]
            .map(|series| [1e-5, 0.995].map(|part| quantile(series, part)));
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
        let mut pooled = vec![0.0; self.count as usize];
        for (length, share) in
            drawable(series).filter(|(length, _)| (self.first..=self.last()).contains(length))
        {
            pooled[((length - self.first) / self.size) as usize] += share;
        }
        pooled
    }
}

fn drawable(series: &[(u64, f64)]) -> impl Iterator<Item = (u64, f64)> {
    let positive = series.iter().filter(|(_, share)| *share > 0.0);
    positive.map(|&(length, share)| (length.min(Bins::LONGEST), share.min(1.0)))
}

/// The least of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power);
    steps.find(|&step| step >= least).unwrap_or(10.0 * power)
}
