//! Plays one game at a time: for `bump`, Java's dice, very large dice and runs of a few games.

use super::Error;
use super::batches::Pulse;
use super::meter::{Budget, Meter};
use super::moves::Moves;
use super::relay::Relay;
use super::tally::Tally;
use crate::game::dice::Roll;
use crate::{Cup, Game, MAX_PLAYERS};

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
        let (mut square, mut rounds) = (start, 0);
        if let Some(relay) = &self.relay {
            (square, rounds) = relay.play(games, thrower, &mut tally, pulse)?;
        }
        let mut meter = Meter::new(self.budget, pulse);
        for _ in tally.games()..games {
            meter.begin_game();
            let (winner, more_rounds) = self.finish_game(square, thrower, &mut meter)?;
            tally.record(rounds + more_rounds, winner, 1);
            (square, rounds) = (start, 0);
        }
        Ok(tally)
    }

    /// Plays on with every piece on `square`, and returns the winner's seat and the rounds.
    #[inline(never)]
    fn finish_game(
        &self,
        square: u32,
        thrower: &mut impl Thrower,
        meter: &mut Meter,
    ) -> Result<(usize, u64), Error> {
        let game = self.game;
        let (dice, goal) = (game.throws().count(), game.board().squares());
        let pieces = &mut [square; MAX_PLAYERS][..self.players];
        let mut rounds = 0;
        loop {
            rounds += 1;
            for seat in 0..pieces.len() {
                meter.count_roll()?;
                let first = thrower.roll(dice);
                let another = || meter.count_roll().map(|()| thrower.roll(dice));
                pieces[seat] = self.moves.play_turn(game, pieces[seat], first, another)?;
                if pieces[seat] == goal {
                    return Ok((seat, rounds));
                }
                if game.pieces_interact(self.players) {
                    let (square, start) = (pieces[seat], game.rules().start);
                    pieces
                        .iter_mut()
                        .filter(|piece| **piece == square)
                        .for_each(|piece| *piece = start);
                    pieces[seat] = square;
                }
            }
        }
    }
}
