//! A board that the search made, with its figures.

use super::Change;
use crate::Game;
use crate::sorting::sort_by_number;

/// A board that the search made. Its figures come from [`analyze`](crate::analyze), for the
/// order's number of players.
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub(super) game: Game,
    pub(super) figures: Figures,
    pub(super) changes: Vec<Change>,
    pub(super) fewest_possible: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub rounds: f64,
    pub turns: f64,
    pub p90: Option<u64>,
    /// The share of games that end early, if it was asked for.
    pub early: Option<f64>,
    /// The standard error of `rounds`, if these are estimates.
    pub error: Option<f64>,
}

impl Design {
    pub(super) fn new(game: Game, figures: Figures, changes: &[Change]) -> Self {
        let mut changes = changes.to_vec();
        sort_by_number(&mut changes, |change| change.subject());
        Self {
            game,
            figures,
            changes,
            fewest_possible: 0,
        }
    }

    /// The board and its rules. Every game on it finishes.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The mean number of turns that the winner takes.
    pub fn mean_rounds(&self) -> f64 {
        self.figures.rounds
    }

    /// The mean number of turns that all the players take together.
    pub fn mean_turns(&self) -> f64 {
        self.figures.turns
    }

    /// The number of rounds within which nine games in ten end, unless the game is too long for
    /// the analysis to say.
    pub fn p90(&self) -> Option<u64> {
        self.figures.p90
    }

    /// The standard error of the mean rounds, if the figures are estimates. They are for a race
    /// under `bump` that has no exact answer, and may be for the nearest miss of one that is slow.
    pub fn standard_error(&self) -> Option<f64> {
        self.figures.error
    }

    /// What a repair changed, from the start of the board to its end. Empty for a new board.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The number of changes that a repair is proved to need: every way of making fewer was tried.
    /// If [`changes`](Self::changes) has this many, they are the fewest.
    pub fn changes_needed(&self) -> usize {
        self.fewest_possible
    }
}
