//! A board of their own for each student.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::Unsuitable;
use crate::design::{self, Blank, Length, Order};
use crate::{Game, analyze};

/// Students' means lie within this share of the model's. They are spread out because a table of
/// lengths tells two boards apart best by their means.
const SPREAD: f64 = 0.08;
/// How near to its own target a board must come, as a share of the mean.
const TOLERANCE: f64 = 0.01;

/// A board for `student` with the size, rules, actions, numbers of snakes and ladders, and about the
/// length of `model`. It has no trap, and depends only on these three arguments.
pub fn own_board(model: &Game, student: &str, seed: u64) -> Result<Game, Unsuitable> {
    let mean = analyze::mean_turns(model).map_err(|_| {
        Unsuitable(
            "a game on this board may never end, so it has no length for the \
             students' boards to match; `ladders analyze` names its traps"
                .into(),
        )
    })?;
    let mix = |seed: u64| SplitMix64::seed_from_u64(seed).next_u64();
    let seed = student
        .bytes()
        .fold(mix(seed), |seed, byte| mix(seed ^ u64::from(byte)));
    let stretch = 1.0 + SPREAD * (2.0 * seed as f64 / u64::MAX as f64 - 1.0);
    let mut order = Order::new(Length::Rounds(mean * stretch));
    (order.seed, order.tolerance) = (seed, TOLERANCE * mean);

    let board = model.board();
    let snakes = board.jumps().iter().filter(|jump| jump.is_snake()).count();
    let blank = Blank {
        name: Some(student.to_owned()),
        squares: Some(board.squares()),
        columns: Some(board.columns()),
        snakes: Some(snakes as u32),
        ladders: Some((board.jumps().len() - snakes) as u32),
        actions: board
            .actions()
            .iter()
            .map(|(&at, &action)| (at, action))
            .collect(),
        rules: model.rules().clone(),
        ..Blank::default()
    };
    let design = design::board(&blank, &order).map_err(|error| {
        Unsuitable(format!(
            "no other board with this one's size, length and number of jumps was found ({error}); \
             start from a larger board with more snakes and ladders"
        ))
    })?;
    Ok(design.game().clone())
}
