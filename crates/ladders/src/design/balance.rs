//! How evenly the jumps are shared out: over the board, and among lengths and directions.
//!
//! Each jump is counted in a few bins. A bin costs the square of its distance from a fair share.

use super::counts::Counts;
use super::ground::Ground;
use super::stroke::Stroke;

/// The points along a jump at which its ink is counted.
const INK_POINTS: [f64; 4] = [0.0, 0.34, 0.66, 1.0];
/// The shares of short, middling and long jumps.
const LENGTH_SHARES: [f64; 3] = [0.38, 0.40, 0.22];
/// Where middling and long jumps begin, in units of the room that each jump has.
const LENGTH_BOUNDS: [f64; 2] = [1.25, 1.9];

#[derive(Clone, Debug)]
struct Bin {
    /// The count less the fair share.
    surplus: f64,
    weight: f64,
}

/// The board cut into nearly square zones.
#[derive(Clone, Copy, Debug)]
struct Zones {
    first_bin: usize,
    across: u32,
    /// Zones per row and per column of squares.
    density: (f64, f64),
}

impl Zones {
    /// Adds a bin for each zone of about `side` squares a side, to share `total` by area.
    fn new(ground: &Ground, side: f64, total: f64, weight: f64, bins: &mut Vec<Bin>) -> Self {
        let count = |squares: u32| ((f64::from(squares) / side + 0.5) as u32).max(1);
        let (up, across) = (count(ground.rows), count(ground.columns));
        let zones = Self {
            first_bin: bins.len(),
            across,
            density: (
                f64::from(up) / f64::from(ground.rows),
                f64::from(across) / f64::from(ground.columns),
            ),
        };
        let empty = Bin {
            surplus: 0.0,
            weight,
        };
        bins.resize(bins.len() + (up * across) as usize, empty);
        for (row, column) in (1..=ground.goal).map(|square| ground.cell(square)) {
            bins[zones.bin((row.into(), column.into()))].surplus -= total / f64::from(ground.goal);
        }
        zones
    }

    fn bin(&self, (row, column): (f64, f64)) -> usize {
        let up = ((row + 0.5) * self.density.0) as u32;
        self.first_bin + (up * self.across + ((column + 0.5) * self.density.1) as u32) as usize
    }
}

/// The bins of the snakes alone, or of the ladders.
#[derive(Clone, Copy, Debug)]
struct Kind {
    middles: Zones,
    first_length: usize,
    first_lean: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Balance {
    bins: Vec<Bin>,
    ink: Zones,
    /// Ladders, then snakes.
    kinds: [Kind; 2],
    room: f64,
}

impl Balance {
    /// For `counts` jumps that each have a square of side `room` to themselves.
    pub fn new(ground: &Ground, counts: Counts, room: f64) -> Self {
        let mut bins = Vec::new();
        let ink_total = f64::from(counts.total()) * INK_POINTS.len() as f64;
        let ink = Zones::new(ground, 1.05 * room, ink_total, 0.16, &mut bins);
        let kinds = [counts.ladders, counts.snakes].map(|count| {
            let count = f64::from(count);
            let middles = Zones::new(ground, 1.7 * room, count, 0.55, &mut bins);
            let mut share_out = |shares: &[f64], weight: f64| {
                bins.extend(shares.iter().map(|share| Bin {
                    surplus: -share * count,
                    // Among many jumps, one too many of a sort goes unnoticed.
                    weight: weight / (count / 8.0).max(1.0).sqrt(),
                }));
                bins.len() - shares.len()
            };
            Kind {
                middles,
                first_length: share_out(&LENGTH_SHARES, 1.0),
                first_lean: share_out(&[0.44, 0.12, 0.44], 0.25),
            }
        });
        Self {
            bins,
            ink,
            kinds,
            room,
        }
    }

    /// Counts `stroke` in (`by` is 1) or out (-1), and returns the change in cost.
    pub fn count(&mut self, stroke: &Stroke, by: f64) -> f64 {
        let kind = self.kinds[usize::from(stroke.jump.is_snake())];
        let length = stroke.length() / self.room;
        let lean = stroke.lean();
        let own = [
            kind.middles.bin(stroke.at(0.5)),
            kind.first_length
                + LENGTH_BOUNDS
                    .iter()
                    .filter(|&&bound| length >= bound)
                    .count(),
            kind.first_lean + usize::from(lean >= 0.0) + usize::from(lean > 0.0),
        ];
        let inked = INK_POINTS.map(|share| self.ink.bin(stroke.at(share)));
        let mut change = 0.0;
        for index in own.into_iter().chain(inked) {
            let bin = &mut self.bins[index];
            change += bin.weight * (2.0 * by * bin.surplus + 1.0);
            bin.surplus += by;
        }
        change
    }
}
