//! Which pieces of a match are trapped, and whether anyone can still win.

use std::collections::HashSet;

use super::outlook::{outlook, outlook_at};
use crate::Match;

/// Every trap that a piece can reach in the rest of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Traps(Vec<u32>);

/// The traps of an [`Outlook`](super::Outlook), which serve a match that began on the start.
impl From<Vec<u32>> for Traps {
    fn from(ascending: Vec<u32>) -> Self {
        Self(ascending)
    }
}

impl Traps {
    /// Searches from where the pieces stand. The answer serves for all later rolls.
    pub fn of(play: &Match) -> Self {
        let game = play.game();
        let mut traps = outlook_at(play).traps;
        if game.pieces_interact(play.positions().len())
            && !play.positions().contains(&game.rules().start)
        {
            traps.extend(outlook(game).traps);
            traps.sort_unstable();
        }
        Self(traps)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether no rolls lead from `square` to the goal.
    pub fn contains(&self, square: u32) -> bool {
        self.0.binary_search(&square).is_ok()
    }

    /// Whether the piece of `seat` is trapped. In mid-turn it is not: the turn may yet be undone.
    pub fn holds(&self, play: &Match, seat: usize) -> bool {
        let rolls_again = |last: &crate::Move| last.again && last.seat == seat;
        self.contains(play.positions()[seat]) && !play.history().last().is_some_and(rolls_again)
    }

    /// Whether every piece is trapped.
    pub fn holds_all(&self, play: &Match) -> bool {
        (0..play.positions().len()).all(|seat| self.holds(play, seat))
    }

    /// Whether every piece is trapped for good. Under `bump` this searches from each piece.
    pub fn nobody_can_win(&self, play: &Match) -> bool {
        self.holds_all(play) && !self.bump_may_free_a_piece(play)
    }

    /// Whether two trapped pieces can reach one square, and the start offers a way out.
    fn bump_may_free_a_piece(&self, play: &Match) -> bool {
        let game = play.game();
        if !game.pieces_interact(play.positions().len()) || self.contains(game.rules().start) {
            return false;
        }
        let alone = |&square: &u32| Match::at(game, &[square]).ok();
        let pieces = play.positions().iter().filter_map(alone);
        let mut reached = HashSet::new();
        pieces
            .flat_map(|piece| outlook_at(&piece).traps)
            .any(|square| !reached.insert(square))
    }
}
