//! How evenly the jumps are shared out: over the board, and among lengths and slants.
//!
//! Each jump is counted in a few histograms. A bin costs the square of its distance from a fair
//! share.

use kurbo::{ParamCurve, Point, Vec2};

use super::segment::Segment;
use crate::design::constraints::Constraints;
use crate::design::order::Counts;
use crate::design::tuning::layout::*;

#[derive(Clone, Debug)]
struct Histogram {
    /// Each bin's count less its fair share.
    surplus: Vec<f64>,
    weight: f64,
}

impl Histogram {
    /// Adds `by`, which is 1 or -1, to a bin, and returns the change in cost.
    fn count(&mut self, bin: usize, by: f64) -> f64 {
        self.surplus[bin] += by;
        self.weight * (2.0 * by * self.surplus[bin] - 1.0)
    }
}

/// A histogram over the board, cut into nearly square zones.
#[derive(Clone, Debug)]
struct Zones {
    histogram: Histogram,
    across: usize,
    /// Zones per column and per row of squares.
    density: Vec2,
}

impl Zones {
    /// Zones of about `side` squares a side, which share `total` by their area.
    fn new(constraints: &Constraints, side: f64, weight: f64, total: f64) -> Self {
        let (columns, rows) = (f64::from(constraints.columns), f64::from(constraints.rows));
        let [across, up] = [columns, rows].map(|squares| (squares / side).round().max(1.0));
        let surplus = vec![0.0; (across * up) as usize];
        let mut zones = Self {
            histogram: Histogram { surplus, weight },
            across: across as usize,
            density: Vec2::new(across / columns, up / rows),
        };
        for (row, column) in (1..=constraints.goal).map(|square| constraints.cell(square)) {
            let bin = zones.bin(Point::new(column.into(), row.into()));
            zones.histogram.surplus[bin] -= total / f64::from(constraints.goal);
        }
        zones
    }

    fn bin(&self, point: Point) -> usize {
        let up = ((point.y + 0.5) * self.density.y) as usize;
        up * self.across + ((point.x + 0.5) * self.density.x) as usize
    }

    fn count(&mut self, point: Point, by: f64) -> f64 {
        self.histogram.count(self.bin(point), by)
    }
}

#[derive(Clone, Debug)]
pub struct Balance {
    spacing: f64,
    cover: Zones,
    /// These are kept for ladders, then for snakes.
    middles: [Zones; 2],
    lengths: [Histogram; 2],
    slants: [Histogram; 2],
}

impl Balance {
    pub fn new(constraints: &Constraints, counts: Counts, spacing: f64) -> Self {
        let kinds = [counts.ladders, counts.snakes].map(f64::from);
        let zones = |(side, weight), total| Zones::new(constraints, side * spacing, weight, total);
        let shared = |(shares, weight): ([f64; 3], f64), count: f64| Histogram {
            surplus: shares.map(|share| -share * count).into(),
            weight: weight / (count / MANY).max(1.0).sqrt(),
        };
        let points = f64::from(counts.total()) * COVER_POINTS.len() as f64;
        Self {
            spacing,
            cover: zones(COVER_ZONES, points),
            middles: kinds.map(|count| zones(MIDDLE_ZONES, count)),
            lengths: kinds.map(|count| shared(LENGTHS, count)),
            slants: kinds.map(|count| shared(SLANTS, count)),
        }
    }

    /// Counts `segment` in (`by` is 1) or out (-1), and returns the change in cost.
    pub fn count(&mut self, segment: &Segment, by: f64) -> f64 {
        let (kind, line) = (usize::from(segment.jump.is_snake()), segment.line);
        let spacings = segment.length() / self.spacing;
        let length = LENGTH_BOUNDS.partition_point(|&bound| bound <= spacings);
        let rise = segment.direction().x * segment.direction().y;
        let slant = usize::from(rise >= 0.0) + usize::from(rise > 0.0);
        let cover = COVER_POINTS.map(|share| self.cover.count(line.eval(share), by));
        cover.iter().sum::<f64>()
            + self.middles[kind].count(line.midpoint(), by)
            + self.lengths[kind].count(length, by)
            + self.slants[kind].count(slant, by)
    }
}
