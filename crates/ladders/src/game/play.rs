//! A match in progress: seats, turns and history.

use thiserror::Error;

use super::automaton::State;
use super::dice::Roll;
use super::turn::{self, Next, Piece, Step};
use crate::{Action, Again, Game, Jump, Motion, RollError};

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
    /// The question that the roll landed on, under `quiz`.
    pub question: Option<u32>,
    /// The jumps taken, in order, `forward` and `back` among them. Only `chain` allows more than one.
    pub jumps: Vec<Jump>,
    /// The action that then fired: [`Action::Start`], [`Action::Again`] or [`Action::Miss`].
    pub action: Option<Action>,
    /// Where the piece stands afterwards.
    pub square: u32,
    /// The seats whose pieces were sent back to the start.
    pub bumped: Vec<usize>,
    /// The seats that then missed a turn, in order. One may be there several times.
    pub skipped: Vec<usize>,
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
            Motion::Entered(square) => vec![square],
            Motion::Bounced(end) | Motion::AnsweredWrongly(end) => {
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
    round: u64,
}

impl Position {
    /// Bumps any pieces under the mover's, and returns their seats.
    fn bump(&mut self, game: &Game) -> Vec<usize> {
        let square = self.pieces[self.seat].square;
        let mut bumped = Vec::new();
        for (seat, piece) in self.pieces.iter_mut().enumerate() {
            if seat != self.seat && turn::bumps(game, square, piece.square) {
                *piece = Piece::on(game.rules().start);
                bumped.push(seat);
            }
        }
        bumped
    }

    /// Passes the dice to the next seat that rolls, and returns the seats that miss a turn first.
    fn pass_dice(&mut self) -> Vec<usize> {
        let mut skipped = Vec::new();
        loop {
            self.seat = (self.seat + 1) % self.pieces.len();
            self.round += u64::from(self.seat == 0);
            self.began = self.pieces[self.seat];
            let Some(piece) = self.began.after_missed_turn() else {
                return skipped;
            };
            self.pieces[self.seat] = piece;
            skipped.push(self.seat);
        }
    }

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
                round: 1,
            },
            squares: positions.to_vec(),
            history: Vec::new(),
        })
    }

    /// Plays a roll for the seat to move. `dice` is the face of each die, or only their total. Any
    /// question is answered rightly, and turns that are then missed pass by themselves.
    ///
    /// # Errors
    ///
    /// If the dice cannot give that roll or the game is over. Nothing changes then.
    pub fn roll(&mut self, dice: &[u32]) -> Result<&Move, RollError> {
        self.play(dice, false)
    }

    /// [`Self::roll`], where the player gets the [question](Self::question) wrong.
    ///
    /// # Errors
    ///
    /// Also if the roll lands on no question.
    pub fn roll_and_answer_wrongly(&mut self, dice: &[u32]) -> Result<&Move, RollError> {
        self.question(dice)?.ok_or(RollError::NoQuestion)?;
        self.play(dice, true)
    }

    /// The square whose label the seat to move would have to answer, if it rolled `dice`.
    ///
    /// # Errors
    ///
    /// As for [`Self::roll`].
    pub fn question(&self, dice: &[u32]) -> Result<Option<u32>, RollError> {
        Ok(match self.step(dice, true)?.motion {
            Motion::AnsweredWrongly(square) => Some(square),
            _ => None,
        })
    }

    fn step(&self, dice: &[u32], wrong: bool) -> Result<Step, RollError> {
        if self.winner().is_some() {
            return Err(RollError::GameOver);
        }
        let needs_each_die = self.game.rules().again == Again::Doubles;
        let roll = self.game.throws().check(dice, needs_each_die)?;
        let piece = self.now.pieces[self.now.seat];
        Ok(turn::step(&self.game, piece, Roll { wrong, ..roll }))
    }

    fn play(&mut self, dice: &[u32], wrong: bool) -> Result<&Move, RollError> {
        let (step, question) = (self.step(dice, wrong)?, self.question(dice)?);
        let (game, seat, before) = (&self.game, self.now.seat, self.now.clone());
        let piece = match step.next {
            Next::Undone => before.began,
            _ => step.piece,
        };
        self.now.pieces[seat] = piece;
        let (bumped, skipped) = match step.next {
            Next::TurnOver | Next::Undone => (self.now.bump(game), self.now.pass_dice()),
            Next::RollAgain | Next::Won => Default::default(),
        };
        self.squares = self.now.squares();
        let landed = step.motion.landed();
        Ok(self.history.push_mut(Move {
            seat,
            dice: dice.to_vec(),
            roll: dice.iter().sum(),
            from: before.pieces[seat].square,
            motion: step.motion,
            question,
            jumps: landed
                .iter()
                .flat_map(|&square| game.jumps_taken(square))
                .collect(),
            action: landed.and_then(|square| game.landing(square).action),
            square: piece.square,
            bumped,
            skipped,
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

    /// The turns that `seat` has still to miss.
    pub fn turns_to_miss(&self, seat: usize) -> u32 {
        self.now.pieces[seat].wait()
    }

    /// The round in progress, from 1, or the one in which the game was won.
    pub fn round(&self) -> u64 {
        self.now.round
    }

    /// The seat that has reached the goal.
    pub fn winner(&self) -> Option<usize> {
        let last = self.history.last()?;
        last.won.then_some(last.seat)
    }

    /// Every roll so far, oldest first. Playing their `dice` again, with the same answers,
    /// restores the match.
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
