//! The size that a new board gets if none is given.

use crate::design::objective::{Model, Step};
use crate::design::order::{Quota, check_size, usual_total};
use crate::design::tuning::size::*;
use crate::design::{Blank, DesignError, Order};
use crate::{Game, Spec};

/// The game of `blank` without jumps, at the size given or the one that suits `order`.
pub fn choose(blank: &Blank, order: &Order, quota: Quota) -> Result<Game, DesignError> {
    let mut chosen = sized(blank, blank.squares.unwrap_or(USUAL_SQUARES), None)?;
    if blank.squares.is_some() || order.free {
        return Ok(chosen);
    }
    let usual = stretch(&Model::new(&chosen), order);
    // A limit asks for no longer game, and squares past the goal would not change its length.
    if order.is_limit() && usual > 1.0 || chosen.goal() < USUAL_SQUARES {
        return Ok(chosen);
    }
    let shrinks = usual < *USUAL_STRETCH.start();
    let larger = LARGER_SIDES.map(|side| (side * side, side));
    let sizes: &[_] = if shrinks { &SMALLER } else { &larger };
    for &(squares, columns) in sizes.iter().filter(|_| !USUAL_STRETCH.contains(&usual)) {
        let columns = blank.columns.unwrap_or(columns);
        let squares = (squares + columns / 2) / columns * columns;
        let is_unfit = if shrinks {
            quota.least() > usual_total(squares) * 4 / 3
                || squares < 3 * columns.max(chosen.throws().largest())
        } else {
            chosen.pieces_interact(order.players) && squares > MOST_IF_INTERACTING
        };
        match sized(blank, squares, Some(columns)) {
            Ok(game) if !is_unfit => chosen = game,
            _ => break,
        }
        let now = stretch(&Model::new(&chosen), order);
        if shrinks && now >= *EASY_STRETCH.start() || !shrinks && now <= *EASY_STRETCH.end() {
            break;
        }
    }
    Ok(chosen)
}

fn sized(blank: &Blank, squares: u32, columns: Option<u32>) -> Result<Game, DesignError> {
    let mut spec = Spec::new(squares);
    spec.name.clone_from(&blank.name);
    spec.columns = blank.columns.or(columns).or_else(|| full_rows(squares));
    spec.actions.clone_from(&blank.actions);
    spec.rules = blank.rules.clone();
    let game = Game::new(spec)?;
    check_size(&game)?;
    Ok(game)
}

/// A number of columns near the square root that leaves no row partly filled.
fn full_rows(squares: u32) -> Option<u32> {
    let root = squares.checked_sub(1)?.isqrt() + 1;
    (root..=root + root / 4)
        .find(|&columns| squares.is_multiple_of(columns) && squares >= 3 * columns)
}

/// The length ordered over the natural length: roughly that of a usual mix of jumps on this board.
pub fn stretch(model: &Model, order: &Order) -> f64 {
    let (start, goal) = (model.start() as u32, model.bare.goal());
    let middle = (start + goal) / 2;
    let steps = &model.steps[middle as usize];
    let mean = |of: &dyn Fn(&Step) -> f64| -> f64 {
        steps.iter().map(|step| step.chance * of(step)).sum()
    };
    let gain = mean(&|step| f64::from(step.square) - f64::from(middle));
    let speed = (gain / mean(&|step| step.turns.into())).max(LEAST_SPEED);
    let wait = f64::from(model.has_exact_finish()) * EXACT_FINISH * f64::from(model.stride());
    // The last turn counts in full, though on average half of it is needed.
    let bare = f64::from(goal - start) / speed + 0.5 + wait;
    // With a die that never varies a snake is met for ever or never, so only ladders count.
    let is_constant = model.bare.possible_rolls().len() == 1;
    let jumps = if is_constant {
        WITH_LADDERS
    } else {
        WITH_JUMPS
    };
    order.rounds() / (jumps * bare * order.share_of_solo(goal))
}
