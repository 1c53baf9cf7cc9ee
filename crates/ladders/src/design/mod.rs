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
//! - No two jumps share a square, and none touches the start or the goal.
//! - Every jump changes row, and moves at most two columns for each row.
//! - There is at most one crossing for every four jumps, and no jump lies along another.
//! - With three or more jumps, each third of the track has an end of one.
//! - A long snake waits near the goal, unless the counts that are given leave no snake.
//!
//! Among such boards the search prefers an even spread, a mix of lengths, and room around every
//! end. Every result is checked by [`analyze`](crate::analyze). The search runs on one thread and
//! counts its work in steps, so an order has one result on every machine.

mod advice;
mod allowance;
mod anneal;
mod balance;
mod blank;
mod chance;
mod change;
mod counts;
mod draft;
mod error;
mod exhaust;
mod factors;
mod forecast;
mod fresh;
mod ground;
mod halves;
mod judge;
mod layout;
mod looks;
mod measure;
mod meter;
mod model;
mod order;
mod repair;
mod result;
mod search;
mod slopes;
mod solver;
mod stroke;
#[cfg(test)]
mod tests;
mod tune;

use std::ops::ControlFlow;

pub use allowance::Allowance;
pub use blank::Blank;
pub use change::Change;
pub use error::{Advice, DesignError, Miss, Setting};
pub use meter::Progress;
pub use order::{Length, Order};
pub use result::Design;

use crate::Game;
use advice::Task;
use counts::Quota;
use draft::Draft;
use ground::Ground;
use meter::{Going, Meter, Stop};
use model::Model;
use repair::Repair;
use search::Search;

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
    let base = blank.game(order, quota)?;
    measure::check_limits(&base, order)?;
    let ground = Ground::new(&base, order.free);
    quota.check(&ground)?;
    let model = Model::new(&base);
    let lean = chance::ln(order.rounds() / blank::natural_rounds(&base, order.players));
    let mut search = Search::new(order, &base, &model, Meter::new(order.budget, &mut watch));
    let ending = search.make_board(&ground, quota, lean);
    conclude(search, ending, Task::New(quota), 0)
}

/// Makes the fewest changes to `game` that the search can find, so that it meets `order`.
///
/// The name, labels and rules stay. New ends keep the rules for a single jump that the
/// [module](self) lists, unless the order is `free`; the rest of the board is taken as it is.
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
    blank::check_size(game)?;
    measure::check_limits(game, order)?;
    let model = Model::new(game);
    let mut search = Search::new(order, game, &model, Meter::new(order.budget, &mut watch));
    let draft = Draft::of(Ground::new(game, order.free), game.board().jumps());
    let mut repair = Repair::new(&mut search, draft, allowance);
    let ending = repair.run();
    let needed = repair.needed;
    conclude(search, ending, Task::Repair(allowance), needed)
}

/// A search that ends by itself without a fit has tried every board.
fn conclude(
    mut search: Search,
    ending: Going,
    task: Task,
    needed: usize,
) -> Result<Design, DesignError> {
    let (judge, impossible) = (&mut search.judge, ending.is_ok());
    let advice = advice::to_loosen(judge, task, ending);
    let fits = judge.has_fit();
    let mut best = judge.best.take().map(|(_, design)| design);
    if let Some(design) = &mut best {
        design.changes.sort_by_key(|change| change.subject());
        design.fewest_possible = needed;
        if design.figures.p90.is_none() && judge.order.players == 1 {
            design.figures.p90 =
                measure::p90(&design.game, design.figures.turns, &mut search.meter);
        }
    }
    match best {
        Some(design) if fits => Ok(design),
        nearest => Err(DesignError::Missed(Box::new(Miss {
            nearest,
            advice,
            cancelled: ending == Err(Stop::Cancelled),
            impossible,
        }))),
    }
}
