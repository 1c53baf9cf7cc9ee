//! A layout's mean in the model, and the mean of every layout that is one change away.

use super::model::Model;
use crate::Jump;
use crate::budget::{Budget, Stop};
use crate::design::Change;
use crate::design::constraints::Layout;
use crate::design::tuning::work;
use crate::markov::{Edge, MAX_CONDITION, Matrix, Redirection, Solver};

/// A chance of finishing from anywhere, too small to show in a real mean. It gives a board with a
/// trap a huge mean in place of none, so that the search can tell how to leave it.
const LEAK: f64 = 1e-30;
/// The most numbers that are kept for estimating.
const MAX_KEPT: usize = 1 << 21;
/// This many neighbouring squares share a solve for their landings, which takes hardly longer.
const LANES: usize = 4;

/// The model's steps, each leading to where a layout's jumps leave the piece.
pub struct LaidOut {
    edges: Vec<Edge<f64>>,
    /// Where each square's edges begin.
    bounds: Vec<usize>,
    exits: Vec<f64>,
}

impl Matrix<f64> for LaidOut {
    fn size(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    fn row(&self, square: usize) -> &[Edge<f64>] {
        &self.edges[self.bounds[square]..self.bounds[square + 1]]
    }

    fn exit(&self, square: usize) -> f64 {
        self.exits[square]
    }
}

pub struct Solution<'a> {
    pub model: &'a Model,
    pub layout: Layout,
    pub solver: Solver<f64, LaidOut>,
    /// The mean turns that a roll from each square uses up.
    pub turns_per_roll: Vec<f64>,
    /// The mean turns left from each square.
    pub turns_left: Vec<f64>,
    /// For each group of [`LANES`] squares, the landings on them from every square. It is empty
    /// until estimating asks about one of them.
    landings: Vec<Vec<[f64; LANES]>>,
    kept: usize,
}

/// The mean after a change.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub mean: f64,
    /// Whether solving afresh would give the same, to eight digits.
    pub is_sure: bool,
}

impl<'a> Solution<'a> {
    pub fn new(model: &'a Model, layout: Layout, budget: &mut Budget) -> Result<Self, Stop> {
        let destinations = layout.table().destinations().expect("no cycle is laid");
        let mut edges = Vec::with_capacity(model.size as usize);
        let (mut bounds, mut exits, mut turns_per_roll) = (vec![0], Vec::new(), Vec::new());
        for row in &model.steps {
            let (mut exit, mut turns) = (if row.is_empty() { 1.0 } else { LEAK }, 0.0);
            for step in row {
                let (to, chance) = (step.rests_on(&destinations), step.chance);
                if model.bare.is_in_play(to) {
                    edges.push(Edge { to, chance });
                    turns += chance * f64::from(step.turns);
                } else {
                    (exit, turns) = (exit + chance, turns + chance);
                }
            }
            bounds.push(edges.len());
            exits.push(exit);
            turns_per_roll.push(turns);
        }
        budget.spend(work::FACTORISE * model.size)?;
        let solver = Solver::new(
            LaidOut {
                edges,
                bounds,
                exits,
            },
            budget,
        )?;
        Ok(Self {
            model,
            layout,
            turns_left: solver.totals(|square| turns_per_roll[square]),
            solver,
            turns_per_roll,
            landings: Vec::new(),
            kept: 0,
        })
    }

    pub fn mean(&self) -> f64 {
        self.turns_left[self.model.start()]
    }

    /// Whether a piece can be trapped, so that only the leak ends its game.
    pub fn has_trap(&self) -> bool {
        self.mean() * LEAK.sqrt() > 1.0
    }

    /// The work of one more solution with the same factors.
    pub fn work(&self) -> u64 {
        work::SOLVE * (self.model.size + self.solver.fill() as u64)
    }

    /// The mean after `change`. Once the landings on a square are solved, any jump from it costs
    /// a few operations.
    #[inline]
    pub fn estimate(&mut self, change: Change, budget: &mut Budget) -> Result<Estimate, Stop> {
        let (lifted, added) = (change.removed(), change.added());
        budget.spend(work::ESTIMATE)?;
        if self.kept == 0 || self.kept > MAX_KEPT {
            self.landings = vec![Vec::new(); self.turns_left.len().div_ceil(LANES)];
            self.kept = 0;
        }
        for jump in lifted.into_iter().chain(added) {
            let group = jump.from as usize / LANES;
            if self.landings[group].is_empty() {
                self.solve_landings(group, budget)?;
            }
        }
        let turns = |square: usize| self.turns_left[square];
        let landings_on = |square: u32| {
            let landings = &self.landings[square as usize / LANES];
            move |from: usize| landings[from][square as usize % LANES]
        };
        // Those who land on `square` come to rest on `new`, and no longer on `old`.
        let redirect = |square, old: u32, new: u32| {
            Redirection::new(old as usize, new as usize, landings_on(square))
        };
        let first = match change {
            Change::Add(new) => redirect(new.from, new.from, new.to),
            Change::Move { old, new } if old.from == new.from => redirect(old.from, old.to, new.to),
            Change::Remove(old) | Change::Move { old, .. } => redirect(old.from, old.to, old.from),
        };
        let (turns, start) = (first.update(turns), self.model.start());
        let (mean, is_sound) = match change {
            Change::Move { old, new } if old.from != new.from => {
                let uses = first.update(landings_on(new.from));
                let second = Redirection::new(new.from as usize, new.to as usize, uses);
                (second.update(turns)(start), second.is_well_conditioned())
            }
            _ => (turns(start), true),
        };
        let is_sure = is_sound
            && first.is_well_conditioned()
            && self.mean() < MAX_CONDITION
            && (lifted.into_iter().chain(added)).all(|jump| self.only_redirects(jump, lifted));
        Ok(Estimate { mean, is_sure })
    }

    /// Whether all that `jump` does is to move a piece between two squares of moderate means.
    #[inline]
    fn only_redirects(&self, jump: Jump, lifted: Option<Jump>) -> bool {
        let [from, to] = [jump.from, jump.to].map(|square| self.turns_left[square as usize]);
        // A jump that wins also ends a turn that would have gone on.
        let cuts_turn_short = self.model.rolls_again && !self.model.bare.is_in_play(jump.to);
        from.max(to) < MAX_CONDITION && !cuts_turn_short && !self.layout.is_chained(jump, lifted)
    }

    fn solve_landings(&mut self, group: usize, budget: &mut Budget) -> Result<(), Stop> {
        let mut landings = vec![[0.0; LANES]; self.turns_left.len()];
        for (chances, row) in landings.iter_mut().zip(&self.model.steps) {
            for step in row {
                if step.square as usize / LANES == group && step.lands {
                    chances[step.square as usize % LANES] += step.chance;
                }
            }
        }
        self.solver.solve(&mut landings, &mut Vec::new());
        self.kept += LANES * landings.len();
        self.landings[group] = landings;
        budget.spend(self.work())
    }
}
