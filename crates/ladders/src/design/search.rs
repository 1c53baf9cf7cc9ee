//! The tools that every stage of a search shares.

use super::chance::Chance;
use super::draft::Draft;
use super::judge::{Judge, Verdict};
use super::meter::{Going, Meter};
use super::model::Model;
use super::solver::Solver;
use super::{Change, Order};
use crate::Game;

pub(super) struct Search<'a> {
    pub solver: Solver<'a>,
    pub judge: Judge<'a>,
    pub chance: Chance,
    pub meter: Meter<'a>,
}

/// A change worth trying.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    pub change: Change,
    /// The miss that it should leave. Lower is better.
    pub miss: f64,
}

impl<'a> Search<'a> {
    pub fn new(order: &'a Order, base: &'a Game, model: &'a Model, meter: Meter<'a>) -> Self {
        Self {
            solver: Solver::new(model),
            judge: Judge::new(order, base, model),
            chance: Chance::new(order.seed),
            meter,
        }
    }

    pub fn solve(&mut self, draft: &Draft) -> Going<f64> {
        self.solver.solve(&draft.layout, &mut self.meter)
    }

    /// Solves `draft` and compares it with the order.
    pub fn judge(&mut self, draft: &Draft) -> Going<Verdict> {
        self.solve(draft)?;
        self.judge
            .consider(&draft.layout, &self.solver, &mut self.meter)
    }

    /// Corrects the aim by measuring `draft`, which need not be a board to offer.
    pub fn calibrate(&mut self, draft: &Draft) -> Going {
        self.solve(draft)?;
        self.judge
            .calibrate(&draft.layout, &self.solver, &mut self.meter)
    }

    /// Applies `change` and keeps it if the board then fits, or misses by less than `miss`.
    pub fn attempt(
        &mut self,
        draft: &mut Draft,
        change: Change,
        miss: f64,
    ) -> Going<Option<Verdict>> {
        let lessons = self.judge.lessons();
        draft.apply(change);
        let verdict = self.judge(draft)?;
        if verdict.fits || verdict.miss < miss {
            return Ok(Some(verdict));
        }
        draft.apply(change.inverse());
        self.judge.recall(lessons);
        Ok(None)
    }
}

impl Lead {
    /// The lead of a change that takes the model's mean from `before` to `after`.
    #[inline]
    pub fn new(judge: &Judge, change: Change, before: f64, after: f64) -> Self {
        let doubt = judge.doubt_of((after - before).abs() * judge.order.target() / judge.aim());
        Self {
            change,
            miss: judge.expected_miss(after) + doubt,
        }
    }

    /// Keeps the best `count` of `leads`, best first.
    pub fn shortlist(leads: &mut Vec<Self>, count: usize) {
        let order = |a: &Self, b: &Self| a.miss.total_cmp(&b.miss).then(a.change.cmp(&b.change));
        if leads.len() > count {
            leads.select_nth_unstable_by(count, order);
            leads.truncate(count);
        }
        leads.sort_unstable_by(order);
    }
}
