//! How poor a whole board is to play on, kept up to date change by change.

mod balance;
mod segment;

use crate::Jump;
use crate::design::Change;
use crate::design::constraints::Constraints;
use crate::design::order::Counts;
use crate::design::random::Random;
use crate::design::tuning::layout::*;
use balance::Balance;
use segment::Segment;

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    /// Matters of taste. Lower is better, and only differences mean anything.
    pub taste: f64,
    /// How many rules for a whole board are broken.
    pub faults: i32,
    crossings: i32,
    overlaps: i32,
    feared_snakes: i32,
    /// The ends of jumps in each third of the track.
    ends: [i32; 3],
}

impl Score {
    pub fn cost(&self) -> f64 {
        self.taste + FAULT * f64::from(self.faults)
    }

    fn count_faults(&mut self, counts: Counts) {
        let jumps = counts.total() as i32;
        let bare_thirds = self.ends.iter().filter(|&&ends| ends == 0 && jumps >= 3);
        self.faults = (self.crossings - jumps / 4).max(0)
            + self.overlaps
            + NO_FEARED_SNAKE * i32::from(counts.snakes > 0 && self.feared_snakes == 0)
            + bare_thirds.count() as i32;
    }
}

#[derive(Clone, Debug)]
pub struct LayoutCost {
    pub score: Score,
    /// The side of the area that each jump has to itself, or less on a small board.
    pub spacing: f64,
    counts: Counts,
    /// Seeds a noise in each jump's cost. A small board has few best layouts, and without it many
    /// seeds would settle on the same one.
    noise: Option<u64>,
    balance: Balance,
    /// The segments, by the row of their lower end.
    rows: Vec<Vec<Segment>>,
    /// The most rows that a segment has spanned.
    tallest: u32,
}

impl LayoutCost {
    /// That of an empty board which is to have `counts` jumps.
    pub fn new(constraints: &Constraints, counts: Counts, noise: Option<u64>) -> Self {
        let squares = f64::from(constraints.goal);
        let shared = (squares / f64::from(counts.total().max(1))).sqrt();
        let cap = SPACING_CAP.0 + SPACING_CAP.1 * squares.sqrt();
        let spacing = shared.min(cap).max(LEAST_SPACING);
        Self {
            score: Score::default(),
            spacing,
            counts,
            noise,
            balance: Balance::new(constraints, counts, spacing),
            rows: vec![Vec::new(); constraints.rows as usize],
            tallest: 0,
        }
    }

    /// The score that `change` would give.
    pub fn after(&mut self, constraints: &Constraints, change: Change) -> Score {
        let score = self.count(constraints, change);
        for (segment, by) in segments(constraints, change) {
            self.balance.count(&segment, (-by).into());
        }
        score
    }

    pub fn apply(&mut self, constraints: &Constraints, change: Change) {
        self.score = self.count(constraints, change);
        for (segment, by) in segments(constraints, change) {
            let row = &mut self.rows[segment.low_row as usize];
            if by > 0 {
                row.push(segment);
                self.tallest = self.tallest.max(segment.high_row - segment.low_row);
            } else {
                row.retain(|other| other.jump != segment.jump);
            }
        }
    }

    /// Scores `change`, and leaves it counted in the balance.
    fn count(&mut self, constraints: &Constraints, change: Change) -> Score {
        let mut score = self.score;
        for (segment, by) in segments(constraints, change) {
            let jump = segment.jump;
            let mut cost = segment.cost(constraints, self.spacing) + self.noise(constraints, jump);
            let first = segment.low_row.saturating_sub(self.tallest + 1) as usize;
            let last = (segment.high_row as usize + 1).min(self.rows.len() - 1);
            for other in self.rows[first..=last].iter().flatten() {
                if !segment.is_clear_of(other) && Some(other.jump) != change.removed() {
                    let clash = segment.clash(other);
                    cost += clash.cost;
                    score.crossings += by * i32::from(clash.meet);
                    score.overlaps += by * i32::from(clash.overlap);
                }
            }
            score.taste += f64::from(by) * cost + self.balance.count(&segment, by.into());
            score.feared_snakes += by * i32::from(constraints.is_feared(jump));
            for end in [jump.from, jump.to] {
                score.ends[(3 * (end - 1) / constraints.goal).min(2) as usize] += by;
            }
        }
        score.count_faults(self.counts);
        score
    }

    fn noise(&self, constraints: &Constraints, jump: Jump) -> f64 {
        let strength = (NOISE / f64::from(constraints.goal)).min(MOST_NOISE);
        let key = u64::from(jump.from) << 32 | u64::from(jump.to);
        (self.noise).map_or(0.0, |seed| strength * Random::new(seed ^ key).fraction())
    }
}

/// The segment that `change` takes away, with -1, and the one that it puts on, with 1.
fn segments(constraints: &Constraints, change: Change) -> impl Iterator<Item = (Segment, i32)> {
    let jumps = [(change.removed(), -1), (change.added(), 1)].into_iter();
    jumps.filter_map(|(jump, by)| Some((Segment::new(constraints, jump?), by)))
}
