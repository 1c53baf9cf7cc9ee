//! How good a whole board is to play on, kept up to date change by change.

use super::Change;
use super::balance::Balance;
use super::counts::Counts;
use super::ground::Ground;
use super::stroke::Stroke;
use crate::Jump;

/// What each broken rule adds to the cost: more than any matter of taste.
const FAULT_COST: f64 = 8.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Score {
    /// Matters of taste. Lower is better, and only differences mean anything.
    taste: f64,
    crossings: i32,
    /// The pairs of jumps of which one lies along the other.
    overlaps: i32,
    feared_snakes: i32,
    /// The ends of jumps in each third of the track.
    ends: [i32; 3],
    /// How many rules for a whole board are broken.
    pub faults: i32,
}

impl Score {
    pub fn cost(&self) -> f64 {
        self.taste + FAULT_COST * f64::from(self.faults)
    }

    pub fn taste(&self) -> f64 {
        self.taste
    }
}

#[derive(Clone, Debug)]
pub(super) struct Looks {
    pub score: Score,
    counts: Counts,
    balance: Balance,
    longest: f64,
    /// The strokes, by the row of their lower end.
    rows: Vec<Vec<Stroke>>,
    /// The most rows that a stroke has spanned.
    tallest: u32,
    /// The work done since it was last taken.
    pub steps: u64,
}

/// The side of the square that each of `jumps` has to itself, or less on a small board.
pub(super) fn room(ground: &Ground, jumps: u32) -> f64 {
    let squares = f64::from(ground.goal);
    let shared = (squares / f64::from(jumps.max(1))).sqrt();
    shared.min(0.2 * squares.sqrt() + 0.8).max(1.5)
}

impl Looks {
    /// An empty board that is to have `counts` jumps.
    pub fn new(ground: &Ground, counts: Counts) -> Self {
        let room = room(ground, counts.total());
        let mut looks = Self {
            score: Score::default(),
            counts,
            balance: Balance::new(ground, counts, room),
            longest: 2.9 * room,
            rows: vec![Vec::new(); ground.rows as usize],
            tallest: 0,
            steps: 0,
        };
        looks.score.faults = looks.faults(&looks.score);
        looks
    }

    /// The score that `change` would give.
    pub fn after(&mut self, ground: &Ground, change: Change) -> Score {
        let score = self.count(ground, change);
        for (stroke, by) in strokes(ground, change) {
            self.balance.count(&stroke, -by);
        }
        score
    }

    pub fn apply(&mut self, ground: &Ground, change: Change) {
        self.score = self.count(ground, change);
        for (stroke, by) in strokes(ground, change) {
            let row = &mut self.rows[stroke.low_row as usize];
            if by > 0.0 {
                row.push(stroke);
                self.tallest = self.tallest.max(stroke.high_row - stroke.low_row);
            } else {
                row.retain(|other| other.jump != stroke.jump);
            }
        }
    }

    /// Scores `change`, and leaves it counted in the balance.
    fn count(&mut self, ground: &Ground, change: Change) -> Score {
        let mut score = self.score;
        for (stroke, by) in strokes(ground, change) {
            let (clashes, crossings, overlaps) = self.clashes(&stroke, change.removed());
            score.taste += by * (clashes + stroke.cost(ground, self.longest));
            score.taste += self.balance.count(&stroke, by);
            let by = by as i32;
            score.crossings += by * crossings;
            score.overlaps += by * overlaps;
            score.feared_snakes += by * i32::from(is_feared(ground, stroke.jump));
            for end in [stroke.jump.from, stroke.jump.to] {
                score.ends[(3 * (end - 1) / ground.goal) as usize] += by;
            }
        }
        score.faults = self.faults(&score);
        score
    }

    /// The cost of `stroke` beside every other but `lifted`, and how many of them it crosses
    /// and lies along.
    fn clashes(&mut self, stroke: &Stroke, lifted: Option<Jump>) -> (f64, i32, i32) {
        let first = stroke.low_row.saturating_sub(self.tallest + 1) as usize;
        let last = (stroke.high_row as usize + 1).min(self.rows.len() - 1);
        let (mut cost, mut crossings, mut overlaps) = (0.0, 0, 0);
        self.steps += 130;
        for row in &self.rows[first..=last] {
            self.steps += 2 + 2 * row.len() as u64;
            for other in row {
                if !stroke.is_clear_of(other) && Some(other.jump) != lifted {
                    let (clash, meet) = stroke.clash(other);
                    cost += clash;
                    crossings += i32::from(meet);
                    overlaps += i32::from(meet && stroke.is_in_line_with(other));
                    self.steps += 45;
                }
            }
        }
        (cost, crossings, overlaps)
    }

    fn faults(&self, score: &Score) -> i32 {
        let jumps = self.counts.total() as i32;
        let bare_thirds = score.ends.iter().filter(|&&ends| ends == 0).count() as i32;
        (score.crossings - jumps / 4).max(0)
            + score.overlaps
            // Counted many times over: once lost on a large board, it is hard to find again.
            + 10 * i32::from(self.counts.snakes > 0 && score.feared_snakes == 0)
            + if jumps >= 3 { bare_thirds } else { 0 }
    }
}

/// The strokes that `change` takes away, with -1, and puts on, with 1.
fn strokes(ground: &Ground, change: Change) -> impl Iterator<Item = (Stroke, f64)> {
    let jumps = [(change.removed(), -1.0), (change.added(), 1.0)].into_iter();
    jumps.filter_map(|(jump, by)| Some((Stroke::new(ground, jump?), by)))
}

/// How many squares before the goal count as near the end.
pub(super) fn home_stretch(ground: &Ground) -> u32 {
    ((ground.goal - 1) / 10).min(ground.columns.max(6)).max(3)
}

/// Whether `jump` is a snake near the end that costs enough to be feared.
pub(super) fn is_feared(ground: &Ground, jump: Jump) -> bool {
    let fall = (ground.goal / 6).min(3 * ground.columns / 2);
    jump.from + home_stretch(ground) >= ground.goal && jump.from >= jump.to + fall.max(1)
}
