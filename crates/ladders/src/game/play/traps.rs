//! Which pieces of a match are trapped, and whether anyone can still win.

use serde::{Deserialize, Serialize};

use super::Match;
use crate::Policy;
use crate::game::classes::RaceClasses;

/// Every trap that a piece can reach in a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Traps {
    /// Ascending.
    squares: Vec<u32>,
    single_traps: Option<Vec<Vec<u32>>>,
}

impl Traps {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.squares.is_empty()
    }

    /// Whether no rolls lead from `square` to the goal.
    pub fn contains(&self, square: u32) -> bool {
        self.squares.binary_search(&square).is_ok()
    }
}

impl Match {
    /// The traps of this match. They are searched for on first use, which takes seconds for the
    /// largest boards and dice.
    pub fn traps(&self) -> &Traps {
        self.traps.get_or_init(|| {
            // People need follow no policy, so a trap is where even the best cannot win.
            let game = &self.game.with_policy(Policy::Best);
            let automaton = game.automaton();
            let anywhere = if game.has_choices() {
                automaton.states()
            } else {
                0..0
            };
            let opening = self.history.first().map_or(&self.now, |roll| &roll.before);
            let race = RaceClasses::of(game, &opening.states(game), anywhere);
            let is_trap = |&square: &u32| {
                game.is_in_play(square) && race.classes[automaton.at(square)].is_trap()
            };
            Traps {
                squares: (0..=game.board().squares()).filter(is_trap).collect(),
                single_traps: race.single_traps,
            }
        })
    }

    /// Spares the match that search, where a copy of it makes the search on another thread.
    pub fn set_traps(&mut self, traps: Traps) {
        self.traps = traps.into();
    }

    /// Whether the piece of `seat` is trapped. In mid-turn it is not: the turn may yet be undone.
    pub fn is_trapped(&self, seat: usize) -> bool {
        self.traps().contains(self.squares[seat]) && !(seat == self.seat() && self.is_mid_turn())
    }

    pub(super) fn nobody_can_win(&self) -> bool {
        let is_taken = |trap: &&Vec<u32>| {
            (self.squares.iter()).any(|square| trap.binary_search(square).is_ok())
        };
        let has_one_each =
            |traps: &Vec<Vec<u32>>| traps.iter().filter(is_taken).count() == self.squares.len();
        (0..self.squares.len()).all(|seat| self.is_trapped(seat))
            && self.traps().single_traps.as_ref().is_none_or(has_one_each)
    }
}
