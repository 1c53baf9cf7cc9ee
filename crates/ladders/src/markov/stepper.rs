//! Takes the chain one whole turn backwards or forwards, extra rolls and all.

use std::ops::Range;

use super::EDGE_WORK;
use super::chain::{Chain, OneTurn};
use super::number::add_scaled;
use super::solver::{Edge, Solver};
use crate::budget::{Budget, Stop};
use crate::game::automaton::State;

/// Smaller chances are dropped, before they become subnormal numbers that some processors crawl on.
const NEGLIGIBLE: f64 = 1e-300;

/// Steps `L` independent vectors at once, so that each edge is read once for them all.
pub(crate) struct Stepper<'a, const L: usize> {
    chain: &'a Chain<'a, f64>,
    /// A run of extra rolls can go round in circles, so it is solved.
    extra_rolls: Option<Solver<f64, OneTurn<'a, f64>>>,
    runs: Vec<(Range<State>, Window)>,
    scratch: Vec<[f64; L]>,
}

impl<'a, const L: usize> Stepper<'a, L> {
    pub fn new(chain: &'a Chain<f64>, budget: &mut Budget) -> Result<Self, Stop> {
        let any = (chain.automaton.states()).any(|state| !chain.again(state).is_empty());
        let extra_rolls = any.then(|| Solver::new(OneTurn(chain), budget));
        Ok(Self {
            chain,
            extra_rolls: extra_rolls.transpose()?,
            runs: runs(chain),
            scratch: Vec::new(),
        })
    }

    /// The work of one step, from the edges that it follows.
    pub fn work(&self) -> u64 {
        let states = self.chain.automaton.states().len();
        let extra = (self.extra_rolls.as_ref()).map_or(0, |solver| solver.fill() + 2 * states);
        EDGE_WORK * (self.chain.edges() + 2 * states + extra) as u64
    }

    /// The work of a step backward, in which a run follows no edges.
    pub fn backward_work(&self) -> u64 {
        let runs = self.runs.iter();
        let skipped: usize = runs.map(|(run, window)| run.len() * window.width).sum();
        self.work() - EDGE_WORK * skipped as u64
    }

    /// The mean value of each state, given that of winning and of each state `after` the turn.
    #[inline(never)] // A browser optimises a function between its calls, never during one.
    pub fn backward(&mut self, win: [f64; L], after: &[[f64; L]], before: &mut [[f64; L]]) {
        let follow_edges = |states: Range<State>, before: &mut [[f64; L]]| {
            for (state, before) in states.clone().zip(&mut before[states]) {
                let mut sum = [0.0; L];
                add_scaled(&mut sum, self.chain.win(state), &win);
                for edge in self.chain.over(state) {
                    add_scaled(&mut sum, edge.chance, &after[edge.to as usize]);
                }
                *before = flushed(sum, 1.0);
            }
        };
        let mut done = 0;
        for (run, window) in &self.runs {
            follow_edges(done..run.start, before);
            window.slide(
                &after[run.start + window.offset..],
                &mut before[run.clone()],
            );
            done = run.end;
        }
        follow_edges(done..before.len(), before);
        if let Some(solver) = &self.extra_rolls {
            solver.solve(before, &mut self.scratch);
        }
    }

    /// Moves the chances `before` a turn, which it uses up, to `after`. Returns those that won.
    #[inline(never)] // As for `backward`.
    pub fn forward(&mut self, before: &mut [[f64; L]], after: &mut [[f64; L]]) -> [f64; L] {
        if let Some(solver) = &self.extra_rolls {
            solver.solve_transposed(before, &mut self.scratch);
        }
        let mut won = [0.0; L];
        after.fill([0.0; L]);
        for (state, before) in before.iter().enumerate() {
            let before = flushed(*before, 1.0);
            add_scaled(&mut won, self.chain.win(state), &before);
            for edge in self.chain.over(state) {
                add_scaled(&mut after[edge.to as usize], edge.chance, &before);
            }
        }
        won
    }
}

/// The moves of a fair die on a bare board: with equal chances, to `width` states in a row.
#[derive(Clone, Copy, PartialEq)]
struct Window {
    /// How far up the first of them is.
    offset: usize,
    width: usize,
    chance: f64,
}

impl Window {
    fn of(chain: &Chain<f64>, state: State) -> Option<Self> {
        let edges = chain.over(state);
        let Edge { to, chance } = *edges.first()?;
        let window = Self {
            offset: (to as usize).checked_sub(state)?,
            width: edges.len(),
            chance,
        };
        let fits = |(edge, to): (&Edge<f64>, u32)| edge.to == to && edge.chance == chance;
        (chain.win(state) == 0.0 && edges.iter().zip(to..).all(fits)).then_some(window)
    }

    /// Moving sums by the method of van Herk, and of Gil and Werman: a window is the end of one
    /// block and the start of the next. That takes three additions at any width, and no subtraction.
    fn slide<const L: usize>(self, after: &[[f64; L]], before: &mut [[f64; L]]) {
        let pairs = after.windows(2 * self.width).step_by(self.width);
        for (before, pair) in before.chunks_exact_mut(self.width).zip(pairs) {
            let (block, next) = pair.split_at(self.width);
            let mut suffix = [0.0; L];
            for (before, after) in before.iter_mut().zip(block).rev() {
                add_scaled(&mut suffix, 1.0, after);
                *before = suffix;
            }
            let mut prefix = [0.0; L];
            for (before, after) in before.iter_mut().zip(next) {
                add_scaled(before, 1.0, &prefix);
                *before = flushed(*before, self.chance);
                add_scaled(&mut prefix, 1.0, after);
            }
        }
    }
}

/// The stretches of states that have the same window, cut to whole blocks of its width.
fn runs(chain: &Chain<f64>) -> Vec<(Range<State>, Window)> {
    let states = chain.automaton.states();
    let windows = Vec::from_iter(states.map(|state| Window::of(chain, state)));
    let (mut runs, mut first) = (Vec::new(), 0);
    for alike in windows.chunk_by(|a, b| a == b) {
        if let Some(window) = alike[0].filter(|window| alike.len() > window.width) {
            // One state is left over, since sliding reads as far as its window.
            let length = (alike.len() - 1) / window.width * window.width;
            runs.push((first..first + length, window));
        }
        first += alike.len();
    }
    runs
}

/// `chances` times `scale`, without those that are negligible.
#[inline(always)]
fn flushed<const L: usize>(mut chances: [f64; L], scale: f64) -> [f64; L] {
    let flush = |chance: &mut f64| {
        *chance = if *chance * scale < NEGLIGIBLE {
            0.0
        } else {
            *chance * scale
        }
    };
    // A pair is spelt out for the same reason as in `add_scaled`.
    match &mut chances[..] {
        [a, b] => {
            flush(a);
            flush(b);
        }
        all => all.iter_mut().for_each(flush),
    }
    chances
}
