//! Takes the chain one whole turn backwards or forwards, extra rolls and all.

use super::EDGE_WORK;
use super::chain::{Chain, OneTurn};
use super::number::add_scaled;
use super::solver::Solver;
use crate::budget::{Budget, Stop};

/// Smaller chances are dropped, before they become subnormal numbers that some processors crawl on.
const NEGLIGIBLE: f64 = 1e-300;

/// Steps `L` independent vectors at once, so that each edge is read once for them all.
pub(crate) struct Stepper<'a, const L: usize> {
    chain: &'a Chain<'a, f64>,
    /// A run of extra rolls can go round in circles, so it is solved.
    extra_rolls: Option<Solver<f64, OneTurn<'a, f64>>>,
    scratch: Vec<[f64; L]>,
}

impl<'a, const L: usize> Stepper<'a, L> {
    pub fn new(chain: &'a Chain<f64>, budget: &mut Budget) -> Result<Self, Stop> {
        let any = (chain.automaton.states()).any(|state| !chain.again(state).is_empty());
        let extra_rolls = any.then(|| Solver::new(OneTurn(chain), budget));
        Ok(Self {
            chain,
            extra_rolls: extra_rolls.transpose()?,
            scratch: Vec::new(),
        })
    }

    /// The work of one step, from the edges that it follows.
    pub fn work(&self) -> u64 {
        let states = self.chain.automaton.states().len();
        let extra = (self.extra_rolls.as_ref()).map_or(0, |solver| solver.fill() + 2 * states);
        EDGE_WORK * (self.chain.edges() + 2 * states + extra) as u64
    }

    /// The mean value of each state, given that of winning and of each state `after` the turn.
    pub fn backward(&mut self, win: [f64; L], after: &[[f64; L]], before: &mut [[f64; L]]) {
        for (state, before) in before.iter_mut().enumerate() {
            let mut sum = win.map(|value| value * self.chain.win(state));
            for edge in self.chain.over(state) {
                add_scaled(&mut sum, edge.chance, &after[edge.to as usize]);
            }
            *before = sum.map(flush_to_zero);
        }
        if let Some(solver) = &self.extra_rolls {
            solver.solve(before, &mut self.scratch);
        }
    }

    /// Moves the chances `before` a turn, which it uses up, to `after`. Returns those that won.
    pub fn forward(&mut self, before: &mut [[f64; L]], after: &mut [[f64; L]]) -> [f64; L] {
        if let Some(solver) = &self.extra_rolls {
            solver.solve_transposed(before, &mut self.scratch);
        }
        let mut won = [0.0; L];
        after.fill([0.0; L]);
        for (state, before) in before.iter().enumerate() {
            let before = before.map(flush_to_zero);
            add_scaled(&mut won, self.chain.win(state), &before);
            for edge in self.chain.over(state) {
                add_scaled(&mut after[edge.to as usize], edge.chance, &before);
            }
        }
        won
    }
}

#[inline(always)]
fn flush_to_zero(chance: f64) -> f64 {
    if chance < NEGLIGIBLE { 0.0 } else { chance }
}
