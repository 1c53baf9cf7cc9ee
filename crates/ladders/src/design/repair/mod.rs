//! The fewest changes that bring a board to the order.
//!
//! A greedy search finds some repair quickly. Then every way of making fewer changes is tried, for
//! as many changes as the budget allows, which either finds a smaller repair or proves there is none.

mod changes;
mod exhaustive;
mod greedy;

use super::Change;
use super::objective::{Evaluator, Verdict, early};
use super::order::Allowance;
use super::random::Random;
use super::tuning::repair::{PASSES, PATIENCE};
use crate::budget::{Budget, Stop};
use crate::{Game, Jump};
pub use changes::Original;

/// Searches until `evaluator` holds the best repair or a good one, or none is possible. It raises
/// `needed` as it proves that no repair has fewer changes.
pub fn search(
    game: &Game,
    allowance: &Allowance,
    needed: &mut usize,
    evaluator: &mut Evaluator,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let original = &Original::new(game, allowance, evaluator.order.free);
    evaluator.most_early = (!evaluator.order.free).then_some(early::MOST_EARLY);
    if original.evaluate(&[], evaluator, budget)? == Verdict::Fits {
        return Ok(());
    }
    *needed = 1;
    if allowance.remove_only && evaluator.order.is_limit() {
        // Where few boards can be measured, the one with no snakes is the likeliest to fit.
        let can_tape = |jump: &&Jump| jump.is_snake() && !allowance.keep.contains(&jump.from);
        let snakes = game.board().jumps().iter().filter(can_tape);
        let all = Vec::from_iter(snakes.copied().map(Change::Remove));
        let is_scarce = budget.left() < 2 * all.len() as u64 * evaluator.last_work;
        if is_scarce && all.len() <= allowance.changes {
            budget.allowing(u64::MAX, |budget| {
                original.evaluate(&all, evaluator, budget)
            })?;
        }
    }
    let random = &mut Random::new(evaluator.order.seed);
    for pass in 0_u32.. {
        let is_enough = pass > PASSES || pass > 0 && budget.spent() > PATIENCE;
        if *needed > original.most_changes(evaluator) || is_enough && evaluator.fit().is_some() {
            break;
        }
        greedy::search(original, pass, *needed, evaluator, random, budget)?;
        while pass == 0
            && *needed <= original.most_changes(evaluator)
            && exhaustive::rules_out(original, *needed, evaluator, budget)?
        {
            *needed += 1;
        }
    }
    Ok(())
}
