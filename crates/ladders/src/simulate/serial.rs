//! Plays one game at a time: for `bump`, Java's dice, very large dice and runs of a few games.

use super::Error;
use super::batches::Pulse;
use super::moves::Moves;
use super::relay::Relay;
use super::tally::Tally;
use crate::dice::Roll;
use crate::{Cup, Game, MAX_PLAYERS, turn};

/// Rolls between looks at the budget and the [`Pulse`].
pub(super) const STRETCH: u64 = 1 << 20;

/// A source of single dice.
pub(super) trait Thrower {
    fn faces(&self) -> &[u32];

    /// The index in [`Self::faces`] of the next die.
    fn pick(&mut self) -> usize;

    #[inline(always)]
    fn roll(&mut self, dice: u32) -> Roll {
        let mut die = || {
            let index = self.pick();
            self.faces()[index]
        };
        let first = die();
        let (mut sum, mut doubles) = (first, dice > 1);
        for _ in 1..dice {
            let face = die();
            sum += face;
            doubles &= face == first;
        }
        Roll { sum, doubles }
    }
}

impl Thrower for Cup {
    #[inline(always)]
    fn faces(&self) -> &[u32] {
        Cup::faces(self)
    }

    #[inline(always)]
    fn pick(&mut self) -> usize {
        Cup::pick(self)
    }
}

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

impl Budget {
    /// Refuses to go on if one game has lasted too long, or the games so far promise a run that
    /// would.
    fn check(self, this_game: u64, earlier_games: u64, games_begun: u64) -> Result<(), Error> {
        if this_game > self.game {
            return Err(Error::Endless { budget: self.game });
        }
        let rolls_per_game = earlier_games as f64 / games_begun as f64;
        if earlier_games > self.game && rolls_per_game * self.games as f64 > self.run {
            return Err(Error::TooLong {
                rolls_per_game,
                games: self.games,
                limit: self.run,
            });
        }
        Ok(())
    }
}

pub(super) struct Serial<'a> {
    game: &'a Game,
    players: usize,
    budget: Option<Budget>,
    moves: Moves,
    relay: Option<Relay>,
}

impl<'a> Serial<'a> {
    /// `faces` are those of the [`Thrower`]s that will be used.
    pub fn new(game: &'a Game, players: usize, budget: Option<Budget>, faces: &[u32]) -> Self {
        let moves = Moves::new(game);
        let alone = players == 1 && budget.is_none();
        Self {
            game,
            players,
            budget,
            relay: alone.then(|| Relay::new(game, &moves, faces)).flatten(),
            moves,
        }
    }

    pub fn play(
        &self,
        games: u64,
        thrower: &mut impl Thrower,
        pulse: Pulse,
    ) -> Result<Tally, Error> {
        let mut tally = Tally::default();
        let start = self.game.rules().start;
        let mut race = Race::at(start, 0);
        if let Some(relay) = &self.relay {
            let (square, turns) = relay.play(games, thrower, &mut tally, pulse)?;
            race = Race::at(square, turns);
        }
        let (mut earlier_rolls, mut next_look) = (0, STRETCH);
        for begun in tally.games() + 1..=games {
            let winner = loop {
                let winner = race.play(self, thrower);
                if earlier_rolls + race.rolls >= next_look {
                    next_look = earlier_rolls + race.rolls + STRETCH;
                    if let Some(budget) = self.budget {
                        budget.check(race.rolls, earlier_rolls, begun)?;
                    }
                    pulse()?;
                }
                if let Some(seat) = winner {
                    break seat;
                }
            };
            earlier_rolls += race.rolls;
            tally.record(race.rounds, winner, 1);
            race = Race::at(start, 0);
        }
        Ok(tally)
    }
}

/// One game in progress.
struct Race {
    pieces: [u32; MAX_PLAYERS],
    rounds: u64,
    rolls: u64,
}

impl Race {
    fn at(square: u32, rounds: u64) -> Self {
        Self {
            pieces: [square; MAX_PLAYERS],
            rounds,
            rolls: 0,
        }
    }

    /// Plays a stretch of rounds, and returns the winner's seat if one comes of it.
    #[inline(never)]
    fn play(&mut self, serial: &Serial, thrower: &mut impl Thrower) -> Option<usize> {
        let (game, pieces) = (serial.game, &mut self.pieces[..serial.players]);
        let (dice, goal) = (game.throws().count(), game.board().squares());
        let stretch_ends = self.rolls + STRETCH;
        while self.rolls < stretch_ends {
            self.rounds += 1;
            for seat in 0..pieces.len() {
                self.rolls += 1;
                let first = thrower.roll(dice);
                pieces[seat] = serial.moves.play_turn(game, pieces[seat], first, || {
                    self.rolls += 1;
                    thrower.roll(dice)
                });
                if pieces[seat] == goal {
                    return Some(seat);
                }
                turn::end_turn(game, pieces, seat);
            }
        }
        None
    }
}
