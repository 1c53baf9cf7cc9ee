//! Simulated annealing towards a board that looks good and is about the right length.
//!
//! Most moves are turned down for their looks or by a first-order guess of their effect. Only the
//! rest are solved, on a large board several at once, and taken back if the guess was too kind.

use super::chance::ln;
use super::draft::Draft;
use super::meter::Going;
use super::search::Search;
use super::slopes::{Shape, Slopes};

/// The share by which the mean may be off at no cost. Tuning does the rest.
const LEEWAY: f64 = 0.004;
const STEPS_PER_KEPT_MOVE: usize = 6000;

/// How readily worse boards are accepted, and what a miss costs beside poor looks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Climate {
    pub heat: f64,
    /// The cost of a mean that is e times too long or too short.
    pub pull: f64,
}

impl Search<'_> {
    /// Tries `moves` random moves, and returns how far the draft's shape then is past the aim.
    pub fn wander(&mut self, draft: &mut Draft, climate: Climate, moves: u32) -> Going<Shape> {
        let (aim, most_spread) = (ln(self.judge.aim()), self.judge.max_log_spread);
        let excess = |shape: Shape| Shape {
            log_mean: shape.log_mean - aim,
            log_spread: most_spread.map_or(0.0, |most| (shape.log_spread - most).max(0.0)),
        };
        let strain = |shape: Shape| {
            let excess = excess(shape);
            climate.pull * ((excess.log_mean.abs() - LEEWAY).max(0.0) + 0.6 * excess.log_spread)
        };
        let with_spread = most_spread.is_some();
        let (mut slopes, began) = (Slopes::default(), self.meter.spent());
        self.solve(draft)?;
        // Solving should cost about as much as the moves between two solves.
        let affordable = (self.meter.spent() - began) as usize / STEPS_PER_KEPT_MOVE;
        let most_unsolved = affordable.min(4 * draft.layout.jumps().len()).max(1);
        slopes.take(&self.solver, with_spread, &mut self.meter)?;
        let mut solved = Shape::of(&self.solver, with_spread);

        let (mut guessed, mut unsolved, mut spare) = (solved, Vec::new(), 0.0);
        for left in (0..moves).rev() {
            self.meter.spend(80)?;
            if let Some(change) = draft.propose(&mut self.chance) {
                let allowed = -climate.heat * ln(self.chance.fraction());
                let shape = guessed.moved_by(slopes.guess(change));
                let looks =
                    draft.score_after(change, &mut self.meter)?.cost() - draft.score().cost();
                let worse = looks + strain(shape) - strain(guessed);
                if worse < allowed {
                    draft.apply(change);
                    unsolved.push(change);
                    (guessed, spare) = (shape, spare + allowed - worse);
                }
            }
            if unsolved.len() >= most_unsolved || left == 0 && !unsolved.is_empty() {
                self.solve(draft)?;
                let shape = Shape::of(&self.solver, with_spread);
                if strain(shape) - strain(guessed) < spare {
                    slopes.take(&self.solver, with_spread, &mut self.meter)?;
                    solved = shape;
                } else {
                    draft.undo(&unsolved);
                }
                unsolved.clear();
                (guessed, spare) = (solved, 0.0);
                // With no looks to improve, being near is all that annealing can do.
                if draft.ground.free && strain(solved) == 0.0 {
                    break;
                }
            }
        }
        Ok(excess(solved))
    }

    /// Cools `draft` from a scatter to a settled board. `urgency` weighs length against looks.
    pub fn anneal(&mut self, draft: &mut Draft, urgency: f64) -> Going<(Climate, Shape)> {
        const STAGES: u32 = 16;
        let jumps = draft.layout.jumps().len() as u32;
        let moves = match draft.ground.free {
            true => 3000 + 100 * jumps,
            false => (80 * draft.ground.goal * jumps).min(120_000 + 200 * jumps),
        };
        let mut climate = Climate {
            heat: 2.8,
            pull: urgency * f64::from(jumps.max(6)),
        };
        let mut excess = Shape::default();
        for stage in 0..STAGES {
            climate.heat *= 0.83;
            climate.pull *= 1.17;
            excess = self.wander(draft, climate, moves / STAGES)?;
            let needs_correcting = !self.judge.is_exact || self.judge.max_log_spread.is_some();
            let is_cheap = self.judge.steps < 2_000_000;
            if needs_correcting
                && (stage == 5 || stage == 11 || is_cheap && stage > 5 && stage < STAGES - 1)
            {
                self.calibrate(draft)?;
            }
        }
        Ok((climate, excess))
    }
}
