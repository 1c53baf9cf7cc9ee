//! A board in the making: its jumps, with their layout cost unless the order is `free`.

use super::layout_cost::{LayoutCost, Score};
use crate::budget::{Budget, Stop};
use crate::design::Change;
use crate::design::constraints::{Constraints, Layout};
use crate::design::order::Counts;
use crate::design::tuning::layout::{FREE_REACH, REACH};
use crate::design::tuning::work;

#[derive(Clone, Debug)]
pub struct Draft {
    pub constraints: Constraints,
    pub layout: Layout,
    cost: Option<LayoutCost>,
}

impl Draft {
    /// A board that has `layout` so far, and is to have `counts` jumps in the end.
    pub fn new(
        constraints: Constraints,
        layout: Layout,
        counts: Counts,
        noise: Option<u64>,
    ) -> Self {
        let mut cost = (!constraints.free).then(|| LayoutCost::new(&constraints, counts, noise));
        if let Some(cost) = &mut cost {
            (layout.jumps().iter()).for_each(|&jump| cost.apply(&constraints, Change::Add(jump)));
        }
        Self {
            constraints,
            layout,
            cost,
        }
    }

    /// The rows or columns that a new jump spans at most.
    pub fn reach(&self) -> u32 {
        let side = self.constraints.rows.max(self.constraints.columns);
        (self.cost.as_ref()).map_or(side.min(FREE_REACH), |cost| (REACH * cost.spacing) as u32)
    }

    /// Whether `change` is allowed, and turns no snake into a ladder or ladder into a snake.
    #[inline]
    pub fn allows(&self, change: Change) -> bool {
        change.keeps_kind() && self.constraints.allows(&self.layout, change)
    }

    pub fn score(&self) -> Score {
        (self.cost.as_ref()).map_or_else(Score::default, |cost| cost.score)
    }

    /// The score that `change` would give.
    pub fn score_after(&mut self, change: Change, budget: &mut Budget) -> Result<Score, Stop> {
        let Some(cost) = &mut self.cost else {
            return Ok(Score::default());
        };
        budget.spend(work::SCORE)?;
        Ok(cost.after(&self.constraints, change))
    }

    pub fn apply(&mut self, change: Change) {
        self.layout.apply(change);
        if let Some(cost) = &mut self.cost {
            cost.apply(&self.constraints, change);
        }
    }
}
