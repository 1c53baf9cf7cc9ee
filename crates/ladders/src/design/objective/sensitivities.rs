//! First-order guesses of what any change does to a game's mean and to its spread.

use super::solution::Solution;
use crate::Jump;
use crate::design::Change;

/// A variance is taken to be at least this share of the squared mean, so that it has a logarithm.
const LEAST_VARIANCE: f64 = 1e-9;

/// The logarithms of a game's mean and of its spread: the standard deviation over the mean.
#[derive(Clone, Copy, Debug, Default)]
pub struct LogMoments {
    pub mean: f64,
    /// Zero unless it was asked for.
    pub spread: f64,
}

pub struct Sensitivities {
    /// Those of the layout itself.
    pub moments: LogMoments,
    mean: f64,
    turns_left: Vec<f64>,
    /// The mean number of landings on each square in a game.
    landings: Vec<f64>,
    second: Option<SecondMoment>,
}

struct SecondMoment {
    variance: f64,
    /// The mean square of the turns left.
    squares_left: Vec<f64>,
    /// The landings on each square, each weighed by the turns played before it.
    timed_landings: Vec<f64>,
}

impl Sensitivities {
    pub fn new(solution: &Solution, with_spread: bool) -> Self {
        let (mean, turns, left) = (
            solution.mean(),
            &solution.turns_per_roll,
            &solution.turns_left,
        );
        let start = solution.model.start();
        let (rolls, landings) = rolls_and_landings(solution, |square| f64::from(square == start));
        // Each roll is taken to use up its mean share of a turn.
        let second = with_spread.then(|| {
            let squares_left =
                (solution.solver).totals(|at| turns[at] * (2.0 * left[at] - turns[at]));
            SecondMoment {
                variance: (squares_left[start] - mean * mean).max(LEAST_VARIANCE * mean * mean),
                squares_left,
                timed_landings: rolls_and_landings(solution, |at| rolls[at] * turns[at]).1,
            }
        });
        let log_spread = |second: &SecondMoment| libm::log(second.variance.sqrt() / mean);
        let moments = LogMoments {
            mean: libm::log(mean),
            spread: second.as_ref().map_or(0.0, log_spread),
        };
        Self {
            moments,
            mean,
            turns_left: left.clone(),
            landings,
            second,
        }
    }

    /// What `change` would make of `moments`, which are near those of the layout.
    pub fn guess(&self, moments: LogMoments, change: Change) -> LogMoments {
        let effect = |landings: &[f64], left: &[f64]| {
            let of = |Jump { from, to }| {
                landings[from as usize] * (left[to as usize] - left[from as usize])
            };
            change.added().map_or(0.0, of) - change.removed().map_or(0.0, of)
        };
        // A straight line would take a large fall below zero.
        let log_of_growth = |growth: f64| libm::log(1.0 + growth.abs()).copysign(growth);
        let on_mean = effect(&self.landings, &self.turns_left);
        let mean = log_of_growth(on_mean / self.mean);
        let spread = self.second.as_ref().map_or(0.0, |second| {
            let on_square = effect(&self.landings, &second.squares_left)
                + 2.0 * effect(&second.timed_landings, &self.turns_left);
            log_of_growth((on_square - 2.0 * self.mean * on_mean) / second.variance) / 2.0 - mean
        });
        LogMoments {
            mean: moments.mean + mean,
            spread: moments.spread + spread,
        }
    }
}

/// The mean rolls from each square, and landings on each, of the pieces that are put on each.
fn rolls_and_landings(solution: &Solution, pieces: impl Fn(usize) -> f64) -> (Vec<f64>, Vec<f64>) {
    let steps = &solution.model.steps;
    let mut rolls: Vec<_> = (0..steps.len()).map(|square| [pieces(square)]).collect();
    solution
        .solver
        .solve_transposed(&mut rolls, &mut Vec::new());
    let mut landings = vec![0.0; steps.len()];
    for (row, [rolls]) in steps.iter().zip(&rolls) {
        for step in row.iter().filter(|step| step.lands) {
            landings[step.square as usize] += rolls * step.chance;
        }
    }
    (rolls.into_flattened(), landings)
}
