//! Two pieces that can send each other back, so that the state of the game is a pair of squares.

mod back;
mod odds;
mod pairs;
mod race;
mod slowest;

pub(super) use odds::PairOdds;
pub(super) use race::race;

use super::{MAX_BUMP_SQUARES, Missing};
use crate::Game;

/// Whether the pieces can meet, or an error if they can and the race is too large to solve.
pub fn matters(game: &Game, players: usize) -> Result<bool, Missing> {
    match (game.rules().bump, players) {
        (false, _) | (_, 1) => Ok(false),
        (true, 2) if game.board().squares() <= MAX_BUMP_SQUARES => Ok(true),
        _ => Err(Missing::Bump),
    }
}
