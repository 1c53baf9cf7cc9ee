//! Boards to order: a new one that takes as long as you ask, or the fewest changes to an old one.
//!
//! ```
//! use ladders::design::{self, Blank, Length, Order};
//!
//! let mut order = Order::new(Length::Minutes { minutes: 10.0, seconds_per_turn: 15.0 });
//! order.players = 3;
//! let design = design::board(&Blank::default(), &order)?;
//! assert!((design.mean_turns() * 15.0 / 60.0 - 10.0).abs() < 0.04);
//! assert_eq!(design.game().board().squares(), 64);
//! # Ok::<(), design::DesignError>(())
//! ```
//!
//! Unless the order is [`free`](Order::free), a new board is fit to play on:
//!
//! - No two jumps share a square, and none touches the start, the goal or an action.
//! - Every jump changes row, and moves at most two columns for each row.
//! - There is at most one crossing for every four jumps, and no jump lies along another.
//! - With three or more jumps, each third of the track has an end of one.
//! - A long snake waits near the goal, unless the counts that are given leave no snake.
//!
//! Among such boards the search prefers an even spread, a mix of lengths, and room around every
//! end. Every result is checked by [`analyze`](crate::analyze). The search runs on one thread and
//! counts its work in steps, so an order has one result on every machine.

// The method, from the bottom up:
//
// order/        the target, and what is refused at once
// constraints/  where a single jump may go
// objective/    a board's layout cost, and its length: guessed, modelled, bounded or measured
// annealing/    the search for a new board
// repair/       the search for the fewest changes
// tape.rs       the trials of advice, after removals alone have missed
// tuning.rs     every constant that was found by trial
mod advice;
mod annealing;
mod change;
mod constraints;
mod error;
mod objective;
mod order;
mod random;
mod repair;
mod result;
mod tape;
#[cfg(test)]
mod tests;
mod tuning;

use std::cell::Cell;
use std::ops::ControlFlow;

pub use change::Change;
pub use error::{Advice, DesignError, Miss, Setting};
pub use order::{Allowance, Blank, Length, Order};
pub use result::Design;

use crate::Game;
use crate::budget::{Budget, Stop};
use advice::Task;
use annealing::size;
use constraints::Constraints;
use objective::{Evaluator, Model, Verdict, measure};
use order::Quota;
use tuning::estimates::FINEST_TOLERANCE;
use tuning::work;

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The share of the budget that is spent, from 0 to 1. Most searches end long before 1.
    pub fraction: f64,
    /// The length of the nearest game so far, in the unit of the order: rounds or minutes.
    pub nearest: Option<f64>,
}

/// Fills `blank` with jumps so that its game meets `order`. The [module](self) has an example.
///
/// # Errors
///
/// At once if the order contradicts itself, or with the nearest board when the budget is spent.
pub fn board(blank: &Blank, order: &Order) -> Result<Design, DesignError> {
    board_with(blank, order, |_| ControlFlow::Continue(()))
}

/// [`board`], which calls `watch` every few milliseconds and stops if that breaks.
///
/// # Errors
///
/// As for [`board`]. A search that is stopped ends in a [`Miss`].
pub fn board_with(
    blank: &Blank,
    order: &Order,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Design, DesignError> {
    order.check()?;
    let quota = Quota::new(blank)?;
    let game = size::choose(blank, order, quota)?;
    quota.check(&Constraints::new(&game, order.free))?;
    search(&game, Task::New(quota), order, &mut watch)
}

/// Makes the fewest changes to `game` that the search can find, so that it meets `order`.
///
/// The name, actions, labels and rules stay. Unless the order is `free`, new ends keep the rules for
/// a single jump that the [module](self) lists, and at most one game in ten may end within a third
/// of the mean length, or no more than on `game`. The rest of the board is taken as it is.
///
/// # Errors
///
/// As for [`board`].
///
/// ```
/// use ladders::design::{self, Allowance, Length, Order};
///
/// let classic = ladders::BuiltIn::named("classic")?.game();
/// let mut order = Order::new(Length::Rounds(30.0));
/// order.tolerance = 0.5;
/// let mut tape = Allowance::new(3);
/// tape.remove_only = true;
/// let repaired = design::repair(&classic, &tape, &order)?;
/// assert_eq!(repaired.changes().len(), 2);
/// assert_eq!(repaired.changes_needed(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn repair(game: &Game, allowance: &Allowance, order: &Order) -> Result<Design, DesignError> {
    repair_with(game, allowance, order, |_| ControlFlow::Continue(()))
}

/// [`repair`], which calls `watch` every few milliseconds and stops if that breaks.
///
/// # Errors
///
/// As for [`board`]. A search that is stopped gives the repair in hand, or else a [`Miss`].
pub fn repair_with(
    game: &Game,
    allowance: &Allowance,
    order: &Order,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Design, DesignError> {
    order.check()?;
    order::check_size(game)?;
    if tape::is_tried(game, allowance) {
        return tape::repair(game, allowance, order, &mut watch);
    }
    search(game, Task::Repair(allowance), order, &mut watch)
}

fn search(
    game: &Game,
    task: Task,
    order: &Order,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Design, DesignError> {
    let mut order = order.clone();
    if measure::is_estimated(game, &order) {
        order.tolerance = order.tolerance.max(FINEST_TOLERANCE * order.rounds());
    }
    let (model, nearest) = (Model::new(game), Cell::new(None));
    let limit = order.budget.saturating_mul(work::STEP);
    let mut watcher = |_, spent| {
        let fraction = (spent as f64 / limit.max(1) as f64).min(1.0);
        let nearest = nearest.get();
        watch(Progress { fraction, nearest })
    };
    let mut budget = Budget::watched(&mut watcher);
    let (mut evaluator, mut needed) = (Evaluator::new(&order, &model, &nearest), 0);
    let ending = budget.allowing(limit, |budget| match task {
        Task::New(quota) => annealing::search(quota, &mut evaluator, budget),
        Task::Repair(allowance) => {
            repair::search(game, allowance, &mut needed, &mut evaluator, budget)
        }
    });
    if let Some((_, design)) = &mut evaluator.best {
        design.fewest_possible = needed;
        if design.figures.p90.is_none() && order.players == 1 {
            design.figures.p90 = measure::p90(&design.game, &mut budget);
        }
    }
    let advice = advice::to_loosen(&evaluator, game, task, ending);
    match evaluator.best {
        Some((Verdict::Fits, design)) => Ok(design),
        best => Err(DesignError::Missed(Box::new(Miss {
            nearest: best.map(|(_, design)| design),
            advice,
            cancelled: ending == Err(Stop::Cancelled),
            // A search that ends by itself without a fit has tried every board.
            impossible: ending.is_ok(),
            spoiled: evaluator.spoiled.is_some(),
        }))),
    }
}
