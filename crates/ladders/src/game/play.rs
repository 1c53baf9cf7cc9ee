//! A match in progress: seats, turns and history.

use thiserror::Error;

use super::automaton::State;
use super::turn::{self, Next, Piece};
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
    before: Position,
}

impl Move {
    /// The squares that the piece walked onto, in order, before any jump.
    #[doc(hidden)]
    pub fn path(&self) -> Vec<u32> {
        match self.motion {
            Motion::Forward(end) => (self.from + 1..=end).collect(),
            Motion::Bounced(end) => {
                let turning = (self.from + self.roll + end) / 2;
                (self.from + 1..=turning)
                    .chain((end..turning).rev())
                    .collect()
            }
            Motion::Overshot | Motion::NotEntered | Motion::Forfeited => Vec::new(),
        }
    }

    /// Each seat's square before the roll.
    #[doc(hidden)]
    pub fn positions_before(&self) -> Vec<u32> {
        self.before.squares()
    }
}

/// All that matters about a match between two rolls.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Position {
    pieces: Vec<Piece>,
    /// The seat to move, and its piece as it was when the turn began.
    seat: usize,
    began: Piece,
}

impl Position {
    fn squares(&self) -> Vec<u32> {
        self.pieces.iter().map(|piece| piece.square).collect()
    }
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
    now: Position,
    /// The squares of `now`, kept so that they can be lent out.
    squares: Vec<u32>,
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
        if let Some(&square) = positions.iter().find(|&&square| !game.is_in_play(square)) {
            let goal = game.goal();
            return Err(SeatError::Square { square, goal });
        }
        Ok(Self {
            game: game.clone(),
            now: Position {
                pieces: positions.iter().copied().map(Piece::on).collect(),
                seat: 0,
                began: Piece::on(positions[0]),
            },
            squares: positions.to_vec(),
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
        let (game, seat, before) = (&self.game, self.now.seat, self.now.clone());
        let needs_each_die = game.rules().again == Again::Doubles;
        let roll = game.throws().check(dice, needs_each_die)?;
        let step = turn::step(game, before.pieces[seat], roll);
        self.now.pieces[seat] = match step.next {
            Next::Undone => before.began,
            _ => step.piece,
        };
        let (square, mut bumped) = (self.now.pieces[seat].square, Vec::new());
        if matches!(step.next, Next::TurnOver | Next::Undone) {
            for (other, piece) in self.now.pieces.iter_mut().enumerate() {
                if other != seat && turn::bumps(game, square, piece.square) {
                    *piece = Piece::on(game.rules().start);
                    bumped.push(other);
                }
            }
            self.now.seat = (seat + 1) % self.squares.len();
            self.now.began = self.now.pieces[self.now.seat];
        }
        self.squares = self.now.squares();
        let landed = step.motion.landed().into_iter();
        Ok(self.history.push_mut(Move {
            seat,
            dice: dice.to_vec(),
            roll: roll.sum,
            from: before.pieces[seat].square,
            motion: step.motion,
            jumps: landed.flat_map(|square| game.jumps_taken(square)).collect(),
            square,
            bumped,
            again: step.next == Next::RollAgain,
            won: step.next == Next::Won,
            before,
        }))
    }

    /// Takes back the last roll and returns it. `None` if there has been none.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.history.pop()?;
        self.now.clone_from(&last.before);
        self.squares = self.now.squares();
        Some(last)
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Each seat's square.
    pub fn positions(&self) -> &[u32] {
        &self.squares
    }

    /// The seat to move or, once the game is over, the winner's.
    pub fn seat(&self) -> usize {
        self.now.seat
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

    /// Each seat's state in the [automaton](Game::automaton), if nobody has won.
    pub(crate) fn states(&self) -> Option<Vec<State>> {
        let automaton = self.game.automaton();
        let states = self
            .now
            .pieces
            .iter()
            .map(|&piece| automaton.state_of(piece));
        self.winner().is_none().then(|| states.collect())
    }

    /// Every piece, and the mover's as it was when the turn began.
    #[cfg(test)]
    pub(crate) fn pieces_and_began(&self) -> (Vec<Piece>, Piece) {
        (self.now.pieces.clone(), self.now.began)
    }

    /// The state in which the turn in progress began.
    pub(crate) fn turn_began(&self) -> State {
        self.game.automaton().state_of(self.now.began)
    }
}
