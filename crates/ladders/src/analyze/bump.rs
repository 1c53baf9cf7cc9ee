//! Two pieces that can send each other back.

use super::model::Model;
use super::work::Meter;
use super::{MAX_BUMP_SQUARES, Missing, Race};
use crate::Game;

/// Whether the pieces can meet, or an error if they can and the race is too large to solve.
pub(super) fn matters(game: &Game, players: usize) -> Result<bool, Missing> {
    match (game.rules().bump, players) {
        (false, _) | (_, 1) => Ok(false),
        (true, 2) if game.board().squares() <= MAX_BUMP_SQUARES => Ok(true),
        _ => Err(Missing::Bump),
    }
}

pub(super) fn race(_: &Model, _: [u32; 2], _: usize, _: &mut Meter) -> Result<Race, Missing> {
    Err(Missing::TooMuchWork)
}
