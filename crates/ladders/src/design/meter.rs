//! The count of work done, which stands in for a clock.

use std::ops::ControlFlow;

/// The steps between two calls of the watcher: about a millisecond.
const STEPS_PER_CALL: u64 = 1_000_000;

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The share of the budget that is spent, from 0 to 1. Most searches end long before 1.
    pub fraction: f64,
    /// The length of the nearest game so far, in the unit of the order: rounds or minutes.
    pub nearest: Option<f64>,
}

/// Why a search cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    Spent,
    Cancelled,
}

pub(super) type Going<T = ()> = Result<T, Stop>;

pub(super) struct Meter<'a> {
    budget: u64,
    /// The budget, until more is granted.
    limit: u64,
    spent: u64,
    next_call: u64,
    pub nearest: Option<f64>,
    watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

impl<'a> Meter<'a> {
    pub fn new(budget: u64, watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>) -> Self {
        Self {
            budget,
            limit: budget,
            spent: 0,
            next_call: 0,
            nearest: None,
            watch,
        }
    }

    /// Counts work. Callers weigh it so that a step takes about a nanosecond on a desktop.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Going {
        self.spent = self.spent.saturating_add(steps);
        if self.spent > self.limit {
            return Err(Stop::Spent);
        }
        if self.spent >= self.next_call {
            self.next_call = self.spent.saturating_add(STEPS_PER_CALL);
            self.report()?;
        }
        Ok(())
    }

    /// Calls the watcher now.
    fn report(&mut self) -> Going {
        let progress = Progress {
            fraction: (self.spent as f64 / self.budget.max(1) as f64).min(1.0),
            nearest: self.nearest,
        };
        match (self.watch)(progress) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Stop::Cancelled),
        }
    }

    /// Leaves `steps` to spend, however many were left.
    pub fn grant(&mut self, steps: u64) {
        self.limit = self.spent.saturating_add(steps);
    }

    /// Lets `work` run to its end even if the budget is spent on the way.
    pub fn overdrawn<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let limit = std::mem::replace(&mut self.limit, u64::MAX);
        let done = work(self);
        self.limit = limit;
        done
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }
}
