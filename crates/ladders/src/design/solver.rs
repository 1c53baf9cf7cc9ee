//! A layout's mean, and the mean of every layout that is one change away.
//!
//! Sending those who land on square `s` to `b` in place of `a` is a rank-one change to the chain.
//! With `h` the turns left from each square, and `g` the landings on `s` still to come, the
//! Sherman-Morrison formula gives the new mean as
//!
//! ```text
//! h(start) + g(start) (h(b) - h(a)) / (1 - g(b) + g(a))
//! ```
//!
//! So one solve for `g` prices every jump from `s` in a few operations each.

use std::ops::RangeInclusive;

use super::factors::Factors;
use super::layout::Layout;
use super::meter::{Going, Meter};
use super::model::Model;
use crate::Jump;

/// Past this many turns from anywhere, the formula's subtraction loses too many digits.
const MAX_WELL_POSED: f64 = 1e6;
/// The most numbers kept in solved columns.
const MAX_KEPT: usize = 1 << 21;

/// A figure for a piece that rests on each square and, under `chain`, for one that a jump has
/// just brought there.
#[derive(Clone, Debug, Default)]
struct Field(Vec<f64>);

impl Field {
    /// Makes this field what it would be without the jump `lifted`, on which `landings` land.
    fn lift(&mut self, lifted: Jump, landings: &Self, arrivals: usize) {
        let (new, old) = (lifted.from as usize, arrivals + lifted.to as usize);
        let each = (self.0[new] - self.0[old]) / (1.0 - landings.0[new] + landings.0[old]);
        for (value, landings) in self.0.iter_mut().zip(&landings.0) {
            *value += each * landings;
        }
    }
}

pub(super) struct Solver<'a> {
    pub model: &'a Model,
    pub factors: Factors,
    /// Where the figures for a piece that arrives by a jump begin in a field.
    arrivals: usize,
    turns_left: Field,
    /// For each square, the landings on it still to come. Empty until asked for.
    landings: Vec<Field>,
    solved: Vec<u32>,
    /// The turns left and the landings on one square, with a jump lifted.
    lifted: [Field; 2],
    means: Vec<f64>,
}

impl<'a> Solver<'a> {
    pub fn new(model: &'a Model) -> Self {
        let size = model.goal as usize + 1;
        Self {
            model,
            factors: Factors::new(model),
            arrivals: if model.chain { size } else { 0 },
            turns_left: Field::default(),
            landings: vec![Field::default(); size],
            solved: Vec::new(),
            lifted: Default::default(),
            means: Vec::new(),
        }
    }

    /// The mean of `layout`, which every other method then speaks of.
    pub fn solve(&mut self, layout: &Layout, meter: &mut Meter) -> Going<f64> {
        let steps = self.factors.factorise(self.model, layout);
        self.forget_landings();
        let left = &mut self.turns_left.0;
        left.clone_from(&self.factors.turns_per_roll);
        self.factors.total_from(left);
        for &rest in &self.factors.rests_on[..self.arrivals] {
            left.push(left[rest as usize]);
        }
        meter.spend(steps + self.factors.steps_to_solve())?;
        Ok(self.mean())
    }

    pub fn mean(&self) -> f64 {
        self.turns_left.0[self.model.start as usize]
    }

    /// The mean turns left for a piece that rests on each square.
    pub fn turns_left(&self) -> &[f64] {
        &self.turns_left.0[..=self.model.goal as usize]
    }

    /// The mean without `jump`.
    pub fn mean_without(&mut self, layout: &Layout, jump: Jump, meter: &mut Meter) -> Going<f64> {
        self.solve_landings(layout, jump.from, meter)?;
        let (h, g) = (&self.turns_left.0, &self.landings[jump.from as usize].0);
        let (a, b) = (self.arrivals + jump.to as usize, jump.from as usize);
        Ok(changed_mean(self.model.start, h, g, a)(h[b], g[b]))
    }

    /// The mean with `lifted` gone and a jump from `from` to each of `ends`.
    ///
    /// No jump but `lifted` may start on `from`.
    pub fn means_with(
        &mut self,
        layout: &Layout,
        lifted: Option<Jump>,
        from: u32,
        ends: RangeInclusive<u32>,
        meter: &mut Meter,
    ) -> Going<&[f64]> {
        if self.solved.len() * self.turns_left.0.len() > MAX_KEPT {
            self.forget_landings();
        }
        self.solve_landings(layout, from, meter)?;
        let lifted_elsewhere = lifted.filter(|jump| jump.from != from);
        if let Some(jump) = lifted_elsewhere {
            self.solve_landings(layout, jump.from, meter)?;
        }
        let mut fields = [&self.turns_left, &self.landings[from as usize]];
        if let Some(jump) = lifted_elsewhere {
            for (copy, field) in self.lifted.iter_mut().zip(fields) {
                copy.0.clone_from(&field.0);
                copy.lift(jump, &self.landings[jump.from as usize], self.arrivals);
            }
            fields = self.lifted.each_ref();
            meter.spend(fields[0].0.len() as u64)?;
        }
        let [Field(h), Field(g)] = fields;
        let a = match layout.jump_from(from) {
            Some(jump) => self.arrivals + jump.to as usize,
            None => from as usize,
        };
        let mean = changed_mean(self.model.start, h, g, a);
        let ends = self.arrivals + *ends.start() as usize..=self.arrivals + *ends.end() as usize;
        let pairs = h[ends.clone()].iter().zip(&g[ends]);
        self.means.clear();
        self.means.extend(pairs.map(|(&h, &g)| mean(h, g)));
        meter.spend(30 + 3 * self.means.len() as u64)?;
        Ok(&self.means)
    }

    /// Whether the formula is right to eight digits for a change from `lifted` to `added`.
    pub fn is_sure(&self, lifted: Option<Jump>, added: Option<Jump>) -> bool {
        let (left, model) = (self.turns_left(), self.model);
        // A jump to the goal also cuts short a turn that would have gone on, which is a second change.
        let wins = |jump: Jump| self.factors.rests_on[jump.to as usize] == model.goal;
        let is_sound = |jump: Jump| {
            left[jump.from as usize].max(left[jump.to as usize]) < MAX_WELL_POSED
                && !(model.rolls_again && wins(jump))
        };
        // Taking away a way out can leave a trap, even if no square is one yet.
        let leaves_no_trap = |jump: Jump| {
            let g = &self.landings[jump.from as usize].0;
            let (rest, old) = (jump.from as usize, self.arrivals + jump.to as usize);
            !g.is_empty() && (1.0 - g[rest] + g[old]) * MAX_WELL_POSED > 1.0 + g[old]
        };
        self.mean() < MAX_WELL_POSED
            && lifted.is_none_or(|jump| is_sound(jump) && leaves_no_trap(jump))
            && added.is_none_or(is_sound)
    }

    fn forget_landings(&mut self) {
        let is_large = self.landings.len() * self.landings.len() > MAX_KEPT;
        for square in self.solved.drain(..) {
            let column = &mut self.landings[square as usize].0;
            column.clear();
            if is_large {
                column.shrink_to_fit();
            }
        }
    }

    fn solve_landings(&mut self, layout: &Layout, square: u32, meter: &mut Meter) -> Going {
        let (model, column) = (self.model, &mut self.landings[square as usize].0);
        if !column.is_empty() {
            return Ok(());
        }
        self.solved.push(square);
        // Under `chain`, a piece that lands on the start of a chain lands on all its squares.
        let mut leading_here = vec![square];
        if model.chain && !layout.is_clear(square, layout.jump_from(square)) {
            let passes = |jump: &&Jump| layout.chain_from(jump.to).any(|at| at == square);
            leading_here.extend(layout.jumps().iter().filter(passes).map(|jump| jump.from));
        }
        column.resize(model.goal as usize + 1, 0.0);
        for &landing in &leading_here {
            // A bounce comes from no further back than the plain roll to its square, or from above.
            let sources =
                landing.saturating_sub(model.stride)..(landing + model.stride).min(model.goal);
            for source in sources {
                let moves = model.moves.row(source as usize).iter();
                let arriving = moves.filter(|step| step.lands && step.square == landing);
                column[source as usize] += arriving.map(|step| step.chance).sum::<f64>();
            }
        }
        self.factors.total_from(column);
        if model.chain {
            for &rest in &self.factors.rests_on {
                column.push(column[rest as usize]);
            }
            for &landing in &leading_here {
                column[self.arrivals + landing as usize] += 1.0;
            }
        }
        let search = 2 * u64::from(model.stride.min(model.goal)) * model.moves.row(0).len() as u64;
        meter.spend(self.factors.steps_to_solve() + search * leading_here.len() as u64)
    }
}

/// The formula, as a function of `h(b)` and `g(b)`. A change that makes a trap gives infinity.
#[inline]
fn changed_mean(start: u32, h: &[f64], g: &[f64], a: usize) -> impl Fn(f64, f64) -> f64 + use<> {
    let (mean, landings, h_a, g_a) = (h[start as usize], g[start as usize], h[a], g[a]);
    move |h_b, g_b| {
        let escape = 1.0 - g_b + g_a;
        match escape > 0.0 {
            true => mean + landings * (h_b - h_a) / escape,
            false if landings == 0.0 => mean,
            false => f64::INFINITY,
        }
    }
}
