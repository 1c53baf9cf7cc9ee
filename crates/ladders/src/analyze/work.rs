//! The limits of work, and the meter that reports progress.
//!
//! Limits count operations, never time, so a board gets the same answer on every machine.

use std::ops::ControlFlow;

use super::Missing;

/// The most squares on which a race under `bump` is solved.
pub const MAX_BUMP_SQUARES: u32 = 500;

/// Bytes for the moves of a chain: enough for any dice on 10,000 squares, unless they bounce.
pub(super) const MAX_CHAIN_BYTES: usize = 610_000_000;
/// Numbers in the solver's dense front, and likewise in its factors.
pub(super) const MAX_FRONT: usize = 12_000_000;
/// Multiply-adds along the rows of a dense matrix, in one stage.
pub(super) const MAX_DENSE_WORK: u64 = 16_000_000_000;
/// Moves followed one by one, in one stage. Each is worth about four dense operations.
pub(super) const MAX_SPARSE_WORK: u64 = MAX_DENSE_WORK / 4;
/// Turns that are followed one by one.
pub(super) const MAX_TURNS: usize = 100_000;

/// Operations between two calls of the watcher: a few milliseconds.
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

pub(super) type Watch<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Counts work, and now and then asks the watcher whether to go on.
#[derive(Default)]
pub(super) struct Meter<'a> {
    watch: Option<Watch<'a>>,
    spent: u64,
    reported: u64,
    cancelled: bool,
    /// The progress of a stage that is made of many smaller ones, and stands for them.
    outer: Option<Progress>,
}

impl<'a> Meter<'a> {
    pub fn watched(watch: Watch<'a>) -> Self {
        Self {
            watch: Some(watch),
            ..Self::default()
        }
    }

    /// Records `work`, counted in dense operations.
    #[inline]
    pub fn spend(&mut self, work: u64, stage: &'static str, fraction: f64) -> Result<(), Missing> {
        self.spent += work;
        if self.spent - self.reported >= BETWEEN_REPORTS && !self.cancelled {
            self.reported = self.spent;
            let progress = self.outer.unwrap_or(Progress { stage, fraction });
            self.cancelled = (self.watch.as_mut()).is_some_and(|watch| watch(progress).is_break());
        }
        self.go_on()
    }

    /// Does `work` as a part of `stage`, which is what the watcher hears of.
    pub fn within<T>(&mut self, stage: Progress, work: impl FnOnce(&mut Self) -> T) -> T {
        self.outer = Some(stage);
        let result = work(self);
        self.outer = None;
        result
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn go_on(&self) -> Result<(), Missing> {
        match self.cancelled {
            true => Err(Missing::Cancelled),
            false => Ok(()),
        }
    }
}
