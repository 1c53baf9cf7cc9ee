//! Two pieces that can send each other back, so that the state of the game is a pair of states.

mod backward;
mod odds;
mod pairs;
mod race;
mod tail_bound;

pub(super) use odds::PairOdds;
pub(super) use race::race;

use super::figure::{MAX_BUMP_SQUARES, Missing};
use crate::Game;

/// Whether the pieces interact, or an error if they do and the race is too large to solve.
pub(crate) fn needs_pairs(game: &Game, players: usize) -> Result<bool, Missing> {
    let interact = game.pieces_interact(players);
    if interact && (players > 2 || game.board().squares() > MAX_BUMP_SQUARES) {
        return Err(Missing::Bump);
    }
    Ok(interact)
}
