//! Random jumps to begin with, and random moves of them.

use crate::Jump;
use crate::budget::{Budget, Stop};
use crate::design::Change;
use crate::design::objective::Draft;
use crate::design::order::Counts;
use crate::design::random::Random;
use crate::design::tuning::annealing::*;
use crate::design::tuning::work;

/// Lays `counts` jumps at random, the first snakes from `dead_ends`. False if they do not fit.
pub fn scatter(
    draft: &mut Draft,
    counts: Counts,
    dead_ends: &[u32],
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    let constraints = draft.constraints.clone();
    let (goal, mut heads, mut snakes) = (constraints.goal, dead_ends.to_vec(), counts.snakes);
    if heads.is_empty() && !constraints.free {
        heads.push(goal - 1 - random.below(constraints.home_stretch().min(goal - 1)));
    }
    for left in (1..=counts.total()).rev() {
        let head = heads.pop().filter(|_| snakes > 0);
        let is_snake = head.is_some() || random.below(left) < snakes;
        let mut tries = 0..CHOSEN_TRIES + TRIES_PER_SQUARE * goal;
        let jump = tries.find_map(|tried| {
            let head = head.filter(|_| tried < CHOSEN_TRIES);
            let from = head.unwrap_or_else(|| 1 + random.below(goal - 1));
            let reach = 1 + draft.reach() / 2 + tried / TRIES_PER_REACH;
            let jump = Jump::new(from, constraints.near(from, reach, random)?);
            let wants_fear =
                head.is_some() && !constraints.free && tried < CHOSEN_TRIES - TRIES_PER_REACH;
            let will_do =
                jump.is_snake() == is_snake && (!wants_fear || constraints.is_feared(jump));
            (will_do && draft.allows(Change::Add(jump))).then_some(jump)
        });
        budget.spend(work::CHECK * u64::from(tries.start))?;
        let Some(jump) = jump else { return Ok(false) };
        draft.apply(Change::Add(jump));
        snakes -= u32::from(is_snake);
    }
    Ok(true)
}

/// A random move of a random jump, if the one that is drawn is allowed.
pub fn propose(draft: &Draft, random: &mut Random) -> Option<Change> {
    let (constraints, old) = (&draft.constraints, random.pick(draft.layout.jumps())?);
    let anywhere = constraints.rows.max(constraints.columns);
    let distances = [anywhere, draft.reach(), 1 + draft.reach() / SHORT_WAY];
    let distance = distances[random.by_odds(&DISTANCE_ODDS)];
    let new = match random.by_odds(&MOVE_ODDS) {
        0 => Jump::new(old.from, constraints.near(old.to, distance, random)?),
        1 => Jump::new(constraints.near(old.from, distance, random)?, old.to),
        2 => {
            let (rows, columns) = (random.within(distance), random.within(distance));
            let shifted = |square| constraints.shifted(square, rows, columns);
            Jump::new(shifted(old.from)?, shifted(old.to)?)
        }
        _ => {
            let one = 1 + random.below(constraints.goal);
            let other = constraints.near(one, draft.reach(), random)?;
            let (low, high) = (one.min(other), one.max(other));
            if old.is_snake() {
                Jump::new(high, low)
            } else {
                Jump::new(low, high)
            }
        }
    };
    Some(Change::Move { old, new }).filter(|&change| draft.allows(change))
}

/// Every move of `old` to start on `from` and end within `span` squares, whether allowed or not.
pub fn moves_to(
    draft: &Draft,
    old: Jump,
    from: u32,
    span: u32,
) -> impl Iterator<Item = Change> + use<> {
    let ends = if old.is_snake() {
        from.saturating_sub(span).max(1)..from
    } else {
        from + 1..(from + span).min(draft.constraints.goal) + 1
    };
    ends.map(move |to| {
        let new = Jump::new(from, to);
        Change::Move { old, new }
    })
}
