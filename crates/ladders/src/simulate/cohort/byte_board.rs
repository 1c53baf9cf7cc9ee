//! A game squeezed into 128 bytes, for kernels that look moves up with byte shuffles.

use crate::Game;
use crate::game::turn::{self, Next, Piece};
use crate::simulate::moves::RollCodes;

/// The entry for a piece that stays where it is. No move ends on square 0.
const STAYS: u8 = 0;
/// A piece on the goal. Adding a roll's code leaves the top bit set, which selects no entry.
const FINISHED: u8 = 0x80;

/// A piece is a byte, and a turn makes it `entries[piece + roll code]`, unless that is [`STAYS`].
///
/// That works where a move depends only on the sum of square and roll, which the rules are asked
/// to confirm for every pair. A piece is the number of its square, but for one exception: a start
/// square with rules of its own gets a run of entries behind all the others.
pub(super) struct ByteBoard {
    pub entries: [u8; 128],
    /// How many of the entries can be reached.
    pub used: usize,
    pub start: u8,
}

impl ByteBoard {
    /// `None` if the game is too large, or a turn can have several rolls.
    pub fn new(game: &Game) -> Option<Self> {
        let behind = game.board().squares() as usize + RollCodes::new(game).count() - 1;
        let start = game.rules().start as usize;
        Self::with_start_at(game, start).or_else(|| Self::with_start_at(game, behind))
    }

    fn with_start_at(game: &Game, start: usize) -> Option<Self> {
        let codes = RollCodes::new(game);
        let piece_on = |square: u32| match square == game.rules().start {
            true => start,
            false => square as usize,
        };
        let mut entries = [None; 128];
        for square in 0..game.board().squares() {
            for code in 0..codes.count() {
                let step = turn::step(game, Piece::on(square), codes.roll(code));
                let entry = match (step.next, step.motion.landed()) {
                    (Next::RollAgain | Next::Undone, _) => return None,
                    (Next::Won, _) => FINISHED,
                    (Next::TurnOver, None) => STAYS,
                    (Next::TurnOver, Some(_)) => piece_on(step.piece.square) as u8,
                };
                let slot = entries.get_mut(piece_on(square) + code)?;
                if *slot.get_or_insert(entry) != entry {
                    return None;
                }
            }
        }
        Some(Self {
            entries: entries.map(|entry| entry.unwrap_or(STAYS)),
            used: entries.iter().rposition(Option::is_some)? + 1,
            start: start as u8,
        })
    }
}
