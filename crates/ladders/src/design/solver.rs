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

/// A figure for a piece that rests on each square and then, under `chain`, for one that a jump has
/// just brought there.
type Field = Vec<f64>;

pub(super) struct Solver<'a> {
    pub model: &'a Model,
    pub factors: Factors,
    /// Where the figures for a piece that arrives by a jump begin in a field.
    arrivals: usize,
    turns_left: Field,
    /// For each square, the landings on it still to come. Empty until asked for.
    landings: Vec<Field>,
    solved: Vec<u32>,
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
            means: Vec::new(),
        }
    }

    /// The mean of `layout`, which every other method then speaks of.
    pub fn solve(&mut self, layout: &Layout, meter: &mut Meter) -> Going<f64> {
        let steps = self.factors.factorise(self.model, layout, 1.0);
        self.forget_landings();
        let left = &mut self.turns_left;
        left.clone_from(&self.factors.turns_per_roll);
        self.factors.total_from(left);
        for &rest in &self.factors.rests_on[..self.arrivals] {
            left.push(left[rest as usize]);
        }
        meter.spend(steps + self.factors.steps_to_solve())?;
        Ok(self.mean())
    }

    pub fn mean(&self) -> f64 {
        self.turns_left[self.model.start as usize]
    }

    /// The mean turns left for a piece that rests on each square.
    pub fn turns_left(&self) -> &[f64] {
        &self.turns_left[..=self.model.goal as usize]
    }

    /// The mean without `jump`.
    pub fn mean_without(&mut self, layout: &Layout, jump: Jump, meter: &mut Meter) -> Going<f64> {
        self.solve_landings(layout, jump.from, meter)?;
        let (h, g) = (&self.turns_left, &self.landings[jump.from as usize]);
        let (a, b) = (self.arrivals + jump.to as usize, jump.from as usize);
        let [start, a, b] = [self.model.start as usize, a, b].map(|index| (h[index], g[index]));
        Ok(changed_mean(start, a, b))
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
        if self.solved.len() * self.turns_left.len() > MAX_KEPT {
            self.forget_landings();
        }
        self.solve_landings(layout, from, meter)?;
        let elsewhere = lifted.filter(|jump| jump.from != from);
        let other = elsewhere.map_or(from, |jump| jump.from);
        self.solve_landings(layout, other, meter)?;
        let (h, g) = (&self.turns_left, &self.landings[from as usize]);
        // Lifting a jump is a rank-one change too: it adds a multiple of its landings to a field.
        let on_other = &self.landings[other as usize];
        let multiple = |field: &Field| {
            elsewhere.map_or(0.0, |jump| {
                let (a, b) = (self.arrivals + jump.to as usize, jump.from as usize);
                (field[b] - field[a]) / (1.0 - on_other[b] + on_other[a])
            })
        };
        let (for_h, for_g) = (multiple(h), multiple(g));
        let lift = |h: f64, g: f64, landings: f64| (h + for_h * landings, g + for_g * landings);
        let at = |index: usize| lift(h[index], g[index], on_other[index]);
        let a = match layout.jump_from(from) {
            Some(jump) => self.arrivals + jump.to as usize,
            None => from as usize,
        };
        let (start, a) = (at(self.model.start as usize), at(a));
        let ends = self.arrivals + *ends.start() as usize..=self.arrivals + *ends.end() as usize;
        let fields = h[ends.clone()]
            .iter()
            .zip(&g[ends.clone()])
            .zip(&on_other[ends]);
        self.means.clear();
        self.means
            .extend(fields.map(|((&h, &g), &other)| changed_mean(start, a, lift(h, g, other))));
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
            let g = &self.landings[jump.from as usize];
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
            let column = &mut self.landings[square as usize];
            column.clear();
            if is_large {
                column.shrink_to_fit();
            }
        }
    }

    fn solve_landings(&mut self, layout: &Layout, square: u32, meter: &mut Meter) -> Going {
        let (model, column) = (self.model, &mut self.landings[square as usize]);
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

/// The formula, from `h` and `g` at the start, at `a` and at `b`. A new trap gives infinity.
#[inline]
fn changed_mean(start: (f64, f64), a: (f64, f64), b: (f64, f64)) -> f64 {
    let ((mean, landings), escape) = (start, 1.0 - b.1 + a.1);
    match escape > 0.0 {
        true => mean + landings * (b.0 - a.0) / escape,
        false if landings == 0.0 => mean,
        false => f64::INFINITY,
    }
}
