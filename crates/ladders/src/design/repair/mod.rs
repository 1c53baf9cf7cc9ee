//! The fewest changes that bring a board to the order.
//!
//! A greedy search finds some repair quickly. Then every way of making fewer changes is tried, for
//! as many changes as the budget allows, which either finds a smaller repair or proves there is none.

mod changes;
mod exhaustive;
mod greedy;

use super::objective::{Evaluator, Verdict, early};
use super::order::Allowance;
use super::random::Random;
use super::tuning::repair::{PASSES, PATIENCE};
use crate::Game;
use crate::budget::{Budget, Stop};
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
