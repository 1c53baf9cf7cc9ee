//! One count of work, with a limit, progress and cancelling.
//!
//! Work is counted in operations and never in time, so a call gives the same answer on every
//! machine. The unit is one multiply-add along a dense row: about a third of a nanosecond.

use std::ops::{ControlFlow, Range};

/// The work between two calls of the watcher: a few milliseconds.
const BETWEEN_REPORTS: u64 = 4_000_000;

/// How far a long call has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being worked out, in a few words.
    pub stage: &'static str,
    /// The share of this stage that is done, from 0 to 1. A stage may end early.
    pub fraction: f64,
}

/// Why work was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    OverLimit,
    Cancelled,
}

/// Hears of the progress and of all the work done so far, and may cancel the rest.
pub(crate) type Watcher<'a> = &'a mut dyn FnMut(Progress, u64) -> ControlFlow<()>;

pub(crate) struct Budget<'a> {
    spent: u64,
    limit: u64,
    watcher: Option<Watcher<'a>>,
    reported: u64,
    cancelled: bool,
    progress: Progress,
    /// The part of the whole that a stage stands for.
    span: Range<f64>,
    /// Set while `progress` is that of an outer stage, which inner ones must leave alone.
    step: Option<Step>,
}

#[derive(Clone, Copy)]
struct Step {
    /// The work that had been spent when the step began.
    began: u64,
    /// The further work that would end the outer stage.
    rest: u64,
}

impl<'a> Budget<'a> {
    pub fn unlimited() -> Self {
        Self {
            spent: 0,
            limit: u64::MAX,
            watcher: None,
            reported: 0,
            cancelled: false,
            progress: Progress {
                stage: "starting",
                fraction: 0.0,
            },
            span: 0.0..1.0,
            step: None,
        }
    }

    pub fn watched(watcher: Watcher<'a>) -> Self {
        Self {
            watcher: Some(watcher),
            ..Self::unlimited()
        }
    }

    /// Counts `work`, and now and then asks the watcher whether to go on.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Stop> {
        self.spent = self.spent.saturating_add(work);
        if self.spent - self.reported >= BETWEEN_REPORTS {
            self.report();
        }
        self.check()
    }

    /// [`Self::spend`], for work that brings `stage` to `fraction`.
    #[inline]
    pub fn advance(&mut self, work: u64, stage: &'static str, fraction: f64) -> Result<(), Stop> {
        if self.step.is_none() {
            let fraction = self.span.start + fraction * (self.span.end - self.span.start);
            self.progress = Progress { stage, fraction };
        }
        self.spend(work)
    }

    /// Calls the watcher now.
    #[cold]
    pub fn report(&mut self) {
        self.reported = self.spent;
        if let Some(watcher) = self.watcher.as_mut().filter(|_| !self.cancelled) {
            let mut progress = self.progress;
            if let Some(Step { began, rest }) = self.step {
                let share = (self.spent - began) as f64 / rest.max(1) as f64;
                progress.fraction += (1.0 - progress.fraction) * share.min(1.0);
            }
            self.cancelled = watcher(progress, self.spent).is_break();
        }
    }

    /// Whether work may go on. Cancelling is final.
    #[inline]
    pub fn check(&self) -> Result<(), Stop> {
        if self.cancelled {
            Err(Stop::Cancelled)
        } else if self.spent > self.limit {
            Err(Stop::OverLimit)
        } else {
            Ok(())
        }
    }

    /// Lets `task` spend `work`, in place of whatever was left.
    pub fn allowing<T>(&mut self, work: u64, task: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.limit, self.spent.saturating_add(work));
        let result = task(self);
        self.limit = outer;
        result
    }

    /// Does `task`, whose stages are reported as this part of the whole.
    pub fn spanning<T>(&mut self, span: Range<f64>, task: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.span, span);
        let result = task(self);
        self.span = outer;
        result
    }

    /// Does `task` as one step of `stage`, which is all that the watcher hears of.
    pub fn as_step_of<T>(&mut self, stage: Progress, task: impl FnOnce(&mut Self) -> T) -> T {
        self.as_rest_of(stage, u64::MAX, task)
    }

    /// [`Self::as_step_of`] a stage that has at most `work` left, and advances as that is spent.
    pub fn as_rest_of<T>(
        &mut self,
        stage: Progress,
        work: u64,
        task: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.step;
        if outer.is_none() {
            (self.progress, self.step) = (
                stage,
                Some(Step {
                    began: self.spent,
                    rest: work,
                }),
            );
        }
        let result = task(self);
        self.step = outer;
        result
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }
}
