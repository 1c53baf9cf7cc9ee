//! A match in progress: seats, turns and history.

use thiserror::Error;

use crate::turn::{self, Next, Turn};
use crate::{Again, Game, Jump, Motion, RollError};

/// The most players that a game can have.
pub const MAX_PLAYERS: usize = 16;

/// Why players cannot be seated.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SeatError {
    /// There are too few or too many players.
    #[error("a game has 1 to {MAX_PLAYERS} players, not {0}")]
    Players(usize),
    /// A piece is on or past the goal.
    #[error("a piece in play cannot stand on {square}; give a square below the goal, {goal}")]
    Square {
        /// Where the piece was put.
        square: u32,
        /// The goal.
        goal: u32,
    },
}

pub(crate) fn check_players(players: usize) -> Result<(), SeatError> {
    match players {
        1..=MAX_PLAYERS => Ok(()),
        _ => Err(SeatError::Players(players)),
    }
}

/// One roll of a [`Match`] and all that came of it. Seats count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who rolled.
    pub seat: usize,
    /// The dice as they were given: each die, or only the total.
    pub dice: Vec<u32>,
    /// The total of the dice.
    pub roll: u32,
    /// Where the piece stood before.
    pub from: u32,
    /// What the roll did, before any jump.
    pub motion: Motion,
    /// The jumps taken, in order. Only `chain` allows more than one.
    pub jumps: Vec<Jump>,
    /// Where the piece stands afterwards.
    pub square: u32,
    /// The seats whose pieces were sent back to the start.
    pub bumped: Vec<usize>,
    /// Whether the same player rolls next, in the same turn.
    pub again: bool,
    /// Whether the piece reached the goal.
    pub won: bool,
    before: Turn,
}

/// A game being played, roll by roll. Seats count from 0.
///
/// ```
/// use ladders::{BuiltIn, Match};
///
/// let game = BuiltIn::named("ccc-2003")?.game();
/// let mut play = Match::new(&game, 2)?;
/// assert_eq!(play.roll(&[8])?.square, 34);
/// assert_eq!(play.roll(&[3, 4])?.square, 8);
/// assert!(play.roll(&[13]).is_err());
/// play.undo();
/// assert_eq!((play.positions(), play.seat()), (&[34, 1][..], 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    game: Game,
    positions: Vec<u32>,
    seat: usize,
    turn: Turn,
    history: Vec<Move>,
}

impl Match {
    /// A new match, with every piece on the start.
    ///
    /// # Errors
    ///
    /// If `players` is not 1 to [`MAX_PLAYERS`].
    pub fn new(game: &Game, players: usize) -> Result<Self, SeatError> {
        check_players(players)?;
        Self::at(game, &vec![game.rules().start; players])
    }

    /// A match resumed with one piece on each of `positions`, and seat 0 to move.
    ///
    /// A piece that is put on the start of a jump does not take it.
    ///
    /// # Errors
    ///
    /// If there are not 1 to [`MAX_PLAYERS`] pieces, or one is on or past the goal.
    pub fn at(game: &Game, positions: &[u32]) -> Result<Self, SeatError> {
        check_players(positions.len())?;
        let goal = game.board().squares();
        if let Some(&square) = positions.iter().find(|&&square| square >= goal) {
            return Err(SeatError::Square { square, goal });
        }
        Ok(Self {
            game: game.clone(),
            positions: positions.to_vec(),
            seat: 0,
            turn: Turn::at(positions[0]),
            history: Vec::new(),
        })
    }

    /// Plays a roll for the seat to move. `dice` is the face of each die, or only their total.
    ///
    /// # Errors
    ///
    /// If the dice cannot give that roll or the game is over. Nothing changes then.
    pub fn roll(&mut self, dice: &[u32]) -> Result<&Move, RollError> {
        if self.winner().is_some() {
            return Err(RollError::GameOver);
        }
        let (game, seat, before) = (&self.game, self.seat, self.turn);
        let needs_each_die = game.rules().again == Again::Doubles;
        let roll = game.throws().check(dice, needs_each_die)?;
        let step = turn::step(game, before, roll);
        self.positions[seat] = step.turn.square;
        self.turn = step.turn;
        let mut bumped = 0;
        if step.next == Next::TurnOver {
            bumped = turn::end_turn(game, &mut self.positions, seat);
            self.seat = (seat + 1) % self.positions.len();
            self.turn = Turn::at(self.positions[self.seat]);
        }
        let landed = step.motion.landed().into_iter();
        Ok(self.history.push_mut(Move {
            seat,
            dice: dice.to_vec(),
            roll: roll.sum,
            from: before.square,
            motion: step.motion,
            jumps: landed.flat_map(|square| game.jumps_taken(square)).collect(),
            square: step.turn.square,
            bumped: (0..MAX_PLAYERS).filter(|s| bumped >> s & 1 == 1).collect(),
            again: step.next == Next::RollAgain,
            won: step.next == Next::Won,
            before,
        }))
    }

    /// Takes back the last roll and returns it. `None` if there has been none.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.history.pop()?;
        for &seat in &last.bumped {
            self.positions[seat] = last.square;
        }
        self.positions[last.seat] = last.from;
        (self.seat, self.turn) = (last.seat, last.before);
        Some(last)
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Each seat's square.
    pub fn positions(&self) -> &[u32] {
        &self.positions
    }

    /// The seat to move or, once the game is over, the winner's.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The seat that has reached the goal.
    pub fn winner(&self) -> Option<usize> {
        let last = self.history.last()?;
        last.won.then_some(last.seat)
    }

    /// Every roll so far, oldest first. Playing their `dice` again restores the match.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// The turn in progress, which may be part of the way through its extra rolls.
    pub(crate) fn turn(&self) -> Turn {
        self.turn
    }
}
