//! First-order guesses of what any change does to a game's length and to its spread.

use super::Change;
use super::chance::ln;
use super::meter::{Going, Meter};
use super::solver::Solver;
use crate::Jump;

/// The mean of a game and its variance, as logarithms.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shape {
    pub log_mean: f64,
    /// Of the standard deviation over the mean. Zero if the order does not care.
    pub log_spread: f64,
}

#[derive(Debug, Default)]
pub(super) struct Slopes {
    mean: f64,
    variance: f64,
    turns_left: Vec<f64>,
    /// The mean number of landings on each square in a game.
    landings: Vec<f64>,
    /// The mean square of the turns left. Empty if the order does not care.
    squares_left: Vec<f64>,
    /// The landings on each square, each weighed by the turns played before it.
    timed_landings: Vec<f64>,
}

impl Slopes {
    /// Takes the slopes of the layout that `solver` last solved.
    pub fn take(&mut self, solver: &Solver, with_spread: bool, meter: &mut Meter) -> Going {
        let (model, factors) = (solver.model, &solver.factors);
        self.mean = solver.mean();
        solver.turns_left().clone_into(&mut self.turns_left);
        let land = |rolls: &[f64], landings: &mut Vec<f64>| {
            landings.clear();
            landings.resize(rolls.len(), 0.0);
            for (square, rolls) in rolls[..model.goal as usize].iter().enumerate() {
                for step in model.moves.row(square).iter().filter(|step| step.lands) {
                    landings[step.square as usize] += rolls * step.chance;
                }
            }
        };
        let mut rolls = vec![0.0; self.turns_left.len()];
        rolls[model.start as usize] = 1.0;
        factors.rolls_from(&mut rolls);
        land(&rolls, &mut self.landings);
        let steps = factors.steps_to_solve() + 2 * model.moves.item_count() as u64;
        if with_spread {
            self.variance = variance(solver, &mut self.squares_left);
            for (rolls, turns) in rolls.iter_mut().zip(&factors.turns_per_roll) {
                *rolls *= turns;
            }
            factors.rolls_from(&mut rolls);
            land(&rolls, &mut self.timed_landings);
            meter.spend(2 * steps)?;
        }
        meter.spend(steps)
    }

    /// How far `change` would move the shape.
    pub fn guess(&self, change: Change) -> Shape {
        let effect = |landings: &[f64], left: &[f64]| {
            let of = |jump: Jump| {
                landings[jump.from as usize] * (left[jump.to as usize] - left[jump.from as usize])
            };
            change.added().map_or(0.0, of) - change.removed().map_or(0.0, of)
        };
        // A straight line would take a large fall below zero.
        let log_of_growth = |growth: f64| ln(1.0 + growth.abs()).copysign(growth);
        let on_mean = effect(&self.landings, &self.turns_left);
        let log_mean = log_of_growth(on_mean / self.mean);
        if self.squares_left.is_empty() {
            return Shape {
                log_mean,
                log_spread: 0.0,
            };
        }
        let on_square = effect(&self.landings, &self.squares_left)
            + 2.0 * effect(&self.timed_landings, &self.turns_left);
        let on_variance = on_square - 2.0 * self.mean * on_mean;
        Shape {
            log_mean,
            log_spread: log_of_growth(on_variance / self.variance) / 2.0 - log_mean,
        }
    }
}

impl Shape {
    /// The shape of the layout that `solver` last solved.
    pub fn of(solver: &Solver, with_spread: bool) -> Self {
        let log_mean = ln(solver.mean());
        let log_spread = match with_spread {
            true => ln(variance(solver, &mut Vec::new())) / 2.0 - log_mean,
            false => 0.0,
        };
        Self {
            log_mean,
            log_spread,
        }
    }

    pub fn moved_by(self, step: Self) -> Self {
        Self {
            log_mean: self.log_mean + step.log_mean,
            log_spread: self.log_spread + step.log_spread,
        }
    }
}

/// The variance of the turns, if each roll took its mean share of a turn. Never quite zero.
pub(super) fn variance(solver: &Solver, squares_left: &mut Vec<f64>) -> f64 {
    let squares = solver
        .factors
        .turns_per_roll
        .iter()
        .zip(solver.turns_left());
    squares_left.clear();
    squares_left.extend(squares.map(|(turns, left)| turns * (2.0 * left - turns)));
    solver.factors.total_from(squares_left);
    let mean_squared = solver.mean() * solver.mean();
    (squares_left[solver.model.start as usize] - mean_squared).max(1e-9 * mean_squared)
}
