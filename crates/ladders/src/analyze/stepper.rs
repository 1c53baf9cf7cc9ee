//! Takes the chain one whole turn backwards or forwards, extra rolls and all.

use super::Missing;
use super::chain::{Chain, Edge};
use super::number::add_scaled;
use super::solver::{Rows, Solver};
use super::work::Meter;

/// Smaller chances are dropped, before they become subnormal numbers that some processors crawl on.
const VANISHING: f64 = 1e-300;

/// One turn: the piece leaves this chain with the roll that earns no other.
struct OneTurn<'a>(&'a Chain<f64>);

impl Rows<f64> for OneTurn<'_> {
    fn count(&self) -> usize {
        self.0.states()
    }

    #[inline]
    fn row(&self, state: usize) -> &[Edge<f64>] {
        self.0.again(state)
    }

    fn exit(&self, state: usize) -> f64 {
        self.0.ends_turn(state)
    }
}

/// Steps `L` independent vectors at once, so that each edge is read once for them all.
pub(super) struct Stepper<'a, const L: usize> {
    chain: &'a Chain<f64>,
    /// Unless the rules count them, a run of extra rolls can go round in circles, so it is solved.
    extra_rolls: Option<Solver<f64, OneTurn<'a>>>,
    scratch: Vec<[f64; L]>,
}

impl<'a, const L: usize> Stepper<'a, L> {
    pub fn new(chain: &'a Chain<f64>, meter: &mut Meter) -> Result<Self, Missing> {
        let any = (0..chain.states()).any(|state| !chain.again(state).is_empty());
        let extra_rolls =
            (any && chain.per_square == 1).then(|| Solver::new(OneTurn(chain), meter));
        Ok(Self {
            chain,
            extra_rolls: extra_rolls.transpose()?,
            scratch: Vec::new(),
        })
    }

    /// About how many edges a step follows.
    pub fn work(&self) -> u64 {
        let states = self.chain.states();
        let extra = (self.extra_rolls.as_ref()).map_or(0, |solver| solver.fill() + 10 * states);
        (self.chain.edges() + 2 * states + extra) as u64
    }

    /// The mean value of each state, given that of winning and of each state `after` the turn.
    pub fn back(&mut self, win: [f64; L], after: &[[f64; L]], before: &mut [[f64; L]]) {
        for (state, before) in before.iter_mut().enumerate() {
            let mut sum = win.map(|value| value * self.chain.win[state]);
            for edge in self.chain.over(state) {
                add_scaled(&mut sum, edge.chance, &after[edge.to as usize]);
            }
            *before = sum.map(flush);
        }
        if let Some(solver) = &self.extra_rolls {
            solver.pull(before, &mut self.scratch);
        }
        for rolls in (0..self.chain.per_square - 1).rev() {
            for state in (rolls..before.len()).step_by(self.chain.per_square) {
                for edge in self.chain.again(state) {
                    let later = before[edge.to as usize];
                    add_scaled(&mut before[state], edge.chance, &later);
                }
            }
        }
    }

    /// Moves the chances `before` a turn, which it uses up, to `after`. Returns those that won.
    pub fn forward(&mut self, before: &mut [[f64; L]], after: &mut [[f64; L]]) -> [f64; L] {
        if let Some(solver) = &self.extra_rolls {
            solver.push(before, &mut self.scratch);
        }
        for rolls in 0..self.chain.per_square - 1 {
            for state in (rolls..before.len()).step_by(self.chain.per_square) {
                let rolling = before[state];
                for edge in self.chain.again(state) {
                    add_scaled(&mut before[edge.to as usize], edge.chance, &rolling);
                }
            }
        }
        let mut won = [0.0; L];
        after.fill([0.0; L]);
        for (state, before) in before.iter().enumerate() {
            let before = before.map(flush);
            add_scaled(&mut won, self.chain.win[state], &before);
            for edge in self.chain.over(state) {
                add_scaled(&mut after[edge.to as usize], edge.chance, &before);
            }
        }
        won
    }
}

#[inline(always)]
fn flush(chance: f64) -> f64 {
    if chance < VANISHING { 0.0 } else { chance }
}
