//! Counts the rolls of a batch, to stop one that is cancelled or will not end in time.

use super::Error;
use super::batches::Pulse;

/// Rolls between looks at the budget and the [`Pulse`].
pub(super) const STRETCH: u64 = 1 << 20;
/// The mean of fewer games says too little about the rest of the run.
const FAIR_SAMPLE: u64 = 100;

/// Bounds on a run whose length cannot be known beforehand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// The most rolls in one game.
    pub game: u64,
    /// The most rolls in the whole run.
    pub run: f64,
    /// The number of games in the whole run.
    pub games: u64,
}

pub(super) struct Meter<'a> {
    budget: Option<Budget>,
    pulse: Pulse<'a>,
    rolls: u64,
    /// The rolls before the game in progress.
    game_began: u64,
    games_begun: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Option<Budget>, pulse: Pulse<'a>) -> Self {
        Self {
            budget,
            pulse,
            rolls: 0,
            game_began: 0,
            games_begun: 0,
        }
    }

    pub fn begin_game(&mut self) {
        self.game_began = self.rolls;
        self.games_begun += 1;
    }

    #[inline(always)]
    pub fn count_roll(&mut self) -> Result<(), Error> {
        self.rolls += 1;
        match self.rolls % STRETCH {
            0 => self.look(),
            _ => Ok(()),
        }
    }

    /// Fails if this game has lasted too long, or the games so far promise a run that would.
    #[cold]
    fn look(&self) -> Result<(), Error> {
        if let Some(Budget { game, run, games }) = self.budget {
            if self.rolls - self.game_began > game {
                return Err(Error::Endless { budget: game });
            }
            let rolls_per_game = self.game_began as f64 / self.games_begun as f64;
            let is_telling = self.games_begun > FAIR_SAMPLE || self.game_began > game;
            if is_telling && rolls_per_game * games as f64 > run {
                return Err(Error::TooLong {
                    rolls_per_game,
                    games,
                    limit: run,
                });
            }
        }
        (self.pulse)()
    }
}
