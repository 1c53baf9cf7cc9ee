//! A match in progress: its players, dice, decisions and history.

mod history;
mod moves;
mod position;
mod rolling;
mod transcript;
mod traps;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub use self::moves::{Choice, Decision, Move};
pub use self::position::Position;
use self::rolling::{Luck, Stage};
pub use self::transcript::{Input, Player, Transcript, TranscriptError};
pub use self::traps::Traps;
use super::automaton::State;
use crate::{Cup, Game, Message};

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
    /// The set of dice that has been picked and not yet thrown.
    set: Option<usize>,
    pending: Option<(Move, Stage)>,
    now: Position,
    /// The squares of `now`, kept so that they can be lent out.
    squares: Vec<u32>,
    cup: Cup,
    /// What the cup has for each roll. It belongs to the roll's number, so undo cannot change it.
    luck: Vec<Luck>,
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
    fn seated(game: &Game, mut transcript: Transcript) -> Result<Self, SeatError> {
        let now = Position::opening(game, &transcript)?;

        let game = &transcript
            .policy
            .map_or(game.clone(), |policy| game.with_policy(policy));
        transcript.policy = game.policy();
        Ok(Self {
            game: game.clone(),
            history: Vec::new(),
            set: None,
            pending: None,
            squares: now.squares(),
            now,
            cup: Cup::new(game, transcript.seed),
            luck: Vec::new(),
            traps: OnceLock::new(),
            transcript,
        })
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
        self.pending.as_ref().map(|(played, _)| played)
    }

    /// The pending roll, or else the last that was played.
    pub fn last_roll(&self) -> Option<&Move> {
        self.pending().or(self.history.last())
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
    pub(crate) fn pieces_and_began(&self) -> (Vec<super::turn::Piece>, super::turn::Piece) {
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
