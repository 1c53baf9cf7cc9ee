//! A match in progress: its players, dice, decisions and history.

mod moves;
mod position;
mod transcript;
mod traps;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub use self::moves::{Choice, Decision, Move};
pub use self::position::Position;
pub use self::transcript::{Input, Player, Transcript, TranscriptError};
pub use self::traps::Traps;
use super::automaton::State;
use super::dice::Roll;
use super::turn::{self, Next};
use crate::{Again, Cup, Game, Message, RollError};

/// The most players that a game can have.
pub const MAX_PLAYERS: usize = 16;
/// A match [is given up](Ending::TooLong) after this many rolls: days of play, even for bots.
pub const MAX_ROLLS: usize = 250_000;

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
    /// There are more or fewer squares than this number of players.
    #[error("give one square for each player, {0} in all")]
    SquareCount(usize),
    /// The seat that is to move first has no player.
    #[error("there is no player {} to move first", .0.saturating_add(1))]
    First(usize),
}

pub(crate) fn check_players(players: usize) -> Result<(), SeatError> {
    match players {
        1..=MAX_PLAYERS => Ok(()),
        _ => Err(SeatError::Players(players)),
    }
}

/// How a match has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This seat reached the goal.
    Won(usize),
    /// Every piece is trapped, and no rival can free one.
    AllTrapped,
    /// Nobody has won in [`MAX_ROLLS`] rolls.
    TooLong,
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
///
/// [`roll`](Self::roll) follows a game that is decided elsewhere. To host one, seat its players
/// with [`from_transcript`](Self::from_transcript), [`throw`](Self::throw) or
/// [`enter`](Self::enter) each roll, and [`decide`](Self::decide) whenever a
/// [`decision`](Self::decision) waits. [`state`](Self::state) has all that a screen shows.
///
/// It serializes as its board and its [`Transcript`], and comes back exactly as it was.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "transcript::Saved", into = "transcript::Saved")]
pub struct Match {
    game: Game,
    transcript: Transcript,

    history: Vec<Move>,
    pending: Option<Move>,
    now: Position,
    /// The squares of `now`, kept so that they can be lent out.
    squares: Vec<u32>,
    cup: Cup,
    /// What the cup has for each roll: its dice, and whether a bot would answer wrongly. They
    /// belong to the roll's number, so undo cannot change anyone's luck.
    luck: Vec<(Vec<u32>, bool)>,
    traps: OnceLock<Traps>,
}

impl Match {
    /// A new match of people with no names, and every piece on the start.
    ///
    /// # Errors
    ///
    /// If `players` is not 1 to [`MAX_PLAYERS`].
    pub fn new(game: &Game, players: usize) -> Result<Self, SeatError> {
        check_players(players)?;
        Self::at(game, &vec![game.rules().start; players])
    }

    /// [`Self::new`] with one piece on each of `positions`.
    ///
    /// A piece that is put on the start of a jump does not take it.
    ///
    /// # Errors
    ///
    /// If there are not 1 to [`MAX_PLAYERS`] pieces, or one is on or past the goal.
    pub fn at(game: &Game, positions: &[u32]) -> Result<Self, SeatError> {
        let mut transcript = Transcript::new(vec![Player::person(""); positions.len()], 0);
        transcript.at = positions.to_vec();
        Self::seated(game, transcript)
    }

    /// The match before its first roll.
    fn seated(game: &Game, transcript: Transcript) -> Result<Self, SeatError> {
        let now = Position::opening(game, &transcript)?;

        Ok(Self {
            game: game.clone(),

            history: Vec::new(),
            pending: None,
            squares: now.squares(),
            now,
            cup: Cup::new(game, transcript.seed),
            luck: Vec::new(),
            traps: OnceLock::new(),
            transcript,
        })
    }

    /// Throws the match's own dice for the seat to move, and [enters](Self::enter) them.
    ///
    /// # Errors
    ///
    /// If the game is won, or a decision waits.
    pub fn throw(&mut self) -> Result<&Move, RollError> {
        let dice = self.next_luck().0.clone();
        self.enter(&dice)
    }

    /// Plays a roll for the seat to move, as far as any [decision](Self::decision) that a person
    /// must make. Bots decide by themselves, and missed turns pass by themselves. `dice` is the
    /// face of each die, or only their total.
    ///
    /// # Errors
    ///
    /// Also if the dice cannot give that roll. After any error the match is as it was.
    pub fn enter(&mut self, dice: &[u32]) -> Result<&Move, RollError> {
        self.apply(Input::Roll(dice.to_vec()))?;
        self.let_bot_decide();
        Ok(self.last_roll().expect("one was just made"))
    }

    /// Makes the [decision](Self::decision) that waits, and plays on.
    ///
    /// # Errors
    ///
    /// If none waits.
    pub fn decide(&mut self, choice: Choice) -> Result<&Move, RollError> {
        self.apply(Input::Choice(choice))?;
        Ok(self.last_roll().expect("one was just decided"))
    }

    /// Plays a whole roll, in which any question is answered rightly.
    ///
    /// # Errors
    ///
    /// As for [`Self::enter`].
    pub fn roll(&mut self, dice: &[u32]) -> Result<&Move, RollError> {
        self.apply(Input::Roll(dice.to_vec()))?;
        match self.pending {
            Some(_) => self.decide(Choice::Right),
            None => Ok(self.last_roll().expect("one was just made")),
        }
    }

    /// [`Self::roll`], where the player gets the [question](Self::question) wrong.
    ///
    /// # Errors
    ///
    /// Also if the roll lands on no question.
    pub fn roll_and_answer_wrongly(&mut self, dice: &[u32]) -> Result<&Move, RollError> {
        self.question(dice)?.ok_or(RollError::NoQuestion)?;
        self.apply(Input::Roll(dice.to_vec()))?;
        self.decide(Choice::Wrong)
    }

    /// The square whose label the seat to move would have to answer, if it rolled `dice`.
    ///
    /// # Errors
    ///
    /// As for [`Self::enter`].
    pub fn question(&self, dice: &[u32]) -> Result<Option<u32>, RollError> {
        Ok(self.walk(dice)?.question)
    }

    /// Every change but an undo comes through here, so that the transcript misses none.
    fn apply(&mut self, input: Input) -> Result<(), RollError> {
        match &input {
            Input::Roll(dice) => match self.walk(dice)? {
                walked if walked.question.is_some() => self.pending = Some(walked),
                walked => self.finish(walked, false),
            },
            Input::Choice(choice) => {
                let walked = self.pending.take().ok_or(RollError::NothingToDecide)?;
                self.finish(walked, *choice == Choice::Wrong);
            }
        }
        self.transcript.record(input);
        Ok(())
    }

    /// The move of `dice` as far as the square that it lands on.
    fn walk(&self, dice: &[u32]) -> Result<Move, RollError> {
        if self.winner().is_some() {
            return Err(RollError::GameOver);
        } else if self.pending.is_some() {
            return Err(RollError::Undecided);
        }
        let needs_each_die = self.game.rules().again == Again::Doubles;
        let roll = self.game.throws().check(dice, needs_each_die)?;
        let piece = self.now.mover();
        let motion = turn::step(&self.game, piece, roll).motion;
        Ok(Move {
            seat: self.seat(),
            round: self.round(),
            dice: dice.to_vec(),
            roll: roll.sum,
            from: piece.square,
            motion,
            question: (motion.landed()).filter(|&square| self.game.landing(square).asks),
            jumps: Vec::new(),
            action: None,
            square: motion.landed().unwrap_or(piece.square),
            bumped: Vec::new(),
            skipped: Vec::new(),
            again: false,
            won: false,
            before: self.now.clone(),
        })
    }

    /// Plays the rest of a move that has [walked](Self::walk).
    fn finish(&mut self, mut played: Move, wrong: bool) {
        let game = &self.game;
        let roll = Roll::of(&played.dice);
        let step = turn::step(game, self.now.mover(), Roll { wrong, ..roll });
        self.now.move_piece(step);
        played.motion = step.motion;
        played.square = self.now.mover().square;
        if let Some(landed) = step.motion.landed() {
            played.jumps = game.jumps_taken(landed).collect();
            played.action = game.landing(landed).action;
        }
        match step.next {
            Next::RollAgain => played.again = true,
            Next::Won => played.won = true,
            Next::TurnOver | Next::Undone => {
                played.bumped = self.now.displace_rivals(game);
                played.skipped = self.now.pass_dice(self.transcript.first);
            }
        }
        self.squares = self.now.squares();
        self.history.push(played);
    }

    fn let_bot_decide(&mut self) {
        if self.mover().is_bot
            && let Some(decision) = self.decision()
        {
            let choice = match decision {
                Decision::Question { .. } if self.next_luck().1 => Choice::Wrong,
                Decision::Question { .. } => Choice::Right,
            };
            self.decide(choice).expect("a decision waits");
        }
    }

    fn next_luck(&mut self) -> &(Vec<u32>, bool) {
        while self.luck.len() <= self.history.len() {
            let dice = self.cup.throw();
            self.luck.push((dice, self.cup.answers_wrongly()));
        }
        &self.luck[self.history.len()]
    }

    /// Takes back the last roll that a person made, and the bots' rolls since, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        if !self.can_undo() {
            return None;
        }
        loop {
            let roll = self.pending.take().or_else(|| self.history.pop())?;
            self.transcript.take_back_roll();
            if !self.players()[roll.seat].is_bot {
                self.now.clone_from(&roll.before);
                self.squares = self.now.squares();
                return Some(roll);
            }
        }
    }

    /// [`Self::undo`], but a decision that was made is only opened again.
    pub fn undo_step(&mut self) {
        let is_decided = self.pending.is_none();
        if self.undo().is_some_and(|roll| roll.question.is_some()) && is_decided {
            self.redo();
        }
    }

    /// Plays again the roll or decision that was last taken back, and the bots' rolls after it.
    /// Playing anything else forgets what was taken back.
    pub fn redo(&mut self) {
        while let Some(input) = self.transcript.undone.last().cloned() {
            self.apply(input).expect("it was played before");
            if !self.mover().is_bot {
                break;
            }
        }
        self.let_bot_decide();
    }

    /// Whether a person has rolled.
    pub fn can_undo(&self) -> bool {
        let mut rolls = self.history.iter().chain(&self.pending);
        rolls.any(|roll| !self.players()[roll.seat].is_bot)
    }

    /// The same players from the same squares, with the dice of another seed.
    pub fn rematch(&self, seed: u64) -> Self {
        let mut transcript = self.transcript.before_play();
        transcript.seed = seed;
        let mut play = Self::seated(&self.game, transcript).expect("they were seated before");
        play.traps.clone_from(&self.traps);
        play
    }

    /// How the match ends if bots take every seat. With no real dice and no decisions, that is how
    /// it will end.
    pub fn play_out(&self) -> Ending {
        self.traps();
        let mut trial = self.clone();
        (trial.transcript.players.iter_mut()).for_each(|player| player.is_bot = true);
        trial.let_bot_decide();
        loop {
            match trial.ending() {
                Some(ending) => return ending,
                None => _ = trial.throw().expect("the game is on"),
            }
        }
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How the match was set up, and all that the players have done.
    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Player] {
        &self.transcript.players
    }

    /// What `seat` [is called](Player::name_at).
    pub fn name(&self, seat: usize) -> Message {
        self.players()[seat].name_at(seat)
    }

    /// Each seat's square. A [pending](Self::pending) roll has not changed it yet.
    pub fn positions(&self) -> &[u32] {
        &self.squares
    }

    /// The seat to move or, once the game is over, the winner's.
    pub fn seat(&self) -> usize {
        self.now.seat
    }

    /// The player in that [seat](Self::seat).
    pub fn mover(&self) -> &Player {
        &self.players()[self.seat()]
    }

    /// The turns that `seat` has still to miss.
    pub fn turns_to_miss(&self, seat: usize) -> u32 {
        self.now.pieces[seat].wait()
    }

    /// Whether the mover has earned the roll that comes next.
    pub fn is_mid_turn(&self) -> bool {
        self.history.last().is_some_and(|last| last.again)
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

    /// How the match has ended, if it has. Only a win makes it refuse further rolls.
    pub fn ending(&self) -> Option<Ending> {
        match self.winner() {
            Some(seat) => Some(Ending::Won(seat)),
            None if self.nobody_can_win() => Some(Ending::AllTrapped),
            None => (self.history.len() >= MAX_ROLLS).then_some(Ending::TooLong),
        }
    }

    /// Every roll that has been played to its end, oldest first.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// The roll that waits for a decision, as far as it has come.
    pub fn pending(&self) -> Option<&Move> {
        self.pending.as_ref()
    }

    /// The pending roll, or else the last that was played.
    pub fn last_roll(&self) -> Option<&Move> {
        self.pending().or(self.history.last())
    }

    /// What the mover must [decide](Self::decide) before play goes on.
    pub fn decision(&self) -> Option<Decision> {
        let (board, square) = (self.game.board(), self.pending()?.question?);
        Some(Decision::Question {
            question: board.labels()[&square].clone(),
            answer: board.answers().get(&square).cloned(),
        })
    }

    /// All that the rules remember between two rolls, as a key for a search.
    pub fn position(&self) -> Position {
        self.now.essentials(&self.game)
    }

    /// Each seat's state in the [automaton](Game::automaton), if nobody has won.
    pub(crate) fn states(&self) -> Option<Vec<State>> {
        self.winner().is_none().then(|| self.now.states(&self.game))
    }

    /// Every piece, and the mover's as it was when the turn began.
    #[cfg(test)]
    pub(crate) fn pieces_and_began(&self) -> (Vec<turn::Piece>, turn::Piece) {
        (self.now.pieces.clone(), self.now.began)
    }

    /// The state in which the turn in progress began.
    pub(crate) fn turn_began(&self) -> State {
        self.game.automaton().state_of(self.now.began)
    }
}

/// Matches are equal if they were set up and played alike, whatever was taken back on the way.
impl PartialEq for Match {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
            && self.transcript.rolls == other.transcript.rolls
            && self.transcript.before_play() == other.transcript.before_play()
    }
}

impl Eq for Match {}
