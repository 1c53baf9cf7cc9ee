//! The record of a match, from which it is begun and restored.

use serde::{Deserialize, Deserializer, Serialize, de};
use thiserror::Error;

use super::{Choice, MAX_ROLLS, Match, SeatError};
use crate::formatting::is_control;
use crate::{Game, Message, Policy, RollError};

const VERSION: u32 = 3;
/// The dice, the roll, the step, the answer and the ladder.
const MOST_INPUTS: usize = 5;

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Player {
    /// It may be empty.
    pub name: String,
    /// Whether the match makes this player's decisions.
    #[serde(rename = "computer")]
    pub is_bot: bool,
}

impl Player {
    /// Someone whose decisions the match waits for.
    pub fn person(name: impl Into<String>) -> Self {
        let name = name.into();
        Self {
            name,
            is_bot: false,
        }
    }

    /// A player who answers rightly with the quiz's chance, and picks by the game's policy.
    pub fn bot(name: impl Into<String>) -> Self {
        let name = name.into();
        Self { name, is_bot: true }
    }

    /// The name on one line with no control characters, or else such as `Player 2` for seat 1.
    pub fn name_at(&self, seat: usize) -> Message {
        let name = self
            .name
            .replace(char::is_whitespace, " ")
            .replace(is_control, "");
        match name.trim() {
            "" if self.is_bot => message!("player-computer", number = seat + 1),
            "" => message!("player-name", number = seat + 1),
            name => name.into(),
        }
    }
}

/// One thing that a player did. In JSON it is such as `[3, 4]` or `"wrong"`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(
    untagged,
    expecting = "expected dice such as [3, 4], or a choice such as \"wrong\""
)]
pub enum Input {
    /// The face of each die, or only their total.
    Roll(Vec<u32>),
    /// A decision.
    Choice(Choice),
}

/// How a match was set up, and all that its players have done. With its game, it is the whole match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Transcript {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    /// The players, by seat.
    pub players: Vec<Player>,
    /// The square on which each seat began. If it is empty, all began on the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub at: Vec<u32>,
    /// The seat that moved first.
    #[serde(default)]
    pub first: usize,
    /// The seed of the match's [`Cup`](crate::Cup).
    pub seed: u64,
    /// Whether the people [enter](Match::enter) rolls of real dice. The match only remembers it.
    pub real_dice: bool,
    /// How the bots pick, if not by the game's own policy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub policy: Option<Policy>,
    /// Each roll, after any pick of the dice and before its other decisions.
    pub rolls: Vec<Input>,
    /// What was taken back. The last is the next to be [redone](Match::redo).
    #[serde(default)]
    pub undone: Vec<Input>,
    /// Versions 1 and 2 have no decisions among their rolls. They number the rolls that were
    /// answered wrongly, and keep apart one that waits for its answer.
    #[serde(default, skip_serializing)]
    wrong: Vec<usize>,
    #[serde(default, skip_serializing)]
    pending: Option<Vec<u32>>,
}

fn known_version<'de, D: Deserializer<'de>>(field: D) -> Result<u32, D::Error> {
    match u32::deserialize(field)? {
        version @ ..=VERSION => Ok(version),
        _ => Err(de::Error::custom(
            "it was saved by a newer version of Ladders; update to open it",
        )),
    }
}

impl Transcript {
    /// A match that has yet to begin, with every piece on the start and seat 0 to move.
    pub fn new(players: Vec<Player>, seed: u64) -> Self {
        Self {
            version: VERSION,
            players,
            at: Vec::new(),
            first: 0,
            seed,
            real_dice: false,
            policy: None,
            rolls: Vec::new(),
            undone: Vec::new(),
            wrong: Vec::new(),
            pending: None,
        }
    }

    pub(super) fn before_play(&self) -> Self {
        Self {
            at: self.at.clone(),
            first: self.first,
            real_dice: self.real_dice,
            policy: self.policy,
            ..Self::new(self.players.clone(), self.seed)
        }
    }

    pub(super) fn record(&mut self, input: Input) {
        if self.undone.pop().as_ref() != Some(&input) {
            self.undone.clear();
        }
        self.rolls.push(input);
    }

    /// Takes back the last roll from its pick of the dice on, which may be all that there is of it.
    pub(super) fn take_back_roll(&mut self) {
        let is_dice = |input: &Input| matches!(input, Input::Choice(Choice::Dice(_)));
        let last = |is_it: &dyn Fn(&Input) -> bool| self.rolls.iter().rposition(is_it);
        let has_sets = self.rolls.first().is_some_and(is_dice);
        let begins = last(&|input| is_dice(input) || !has_sets && matches!(input, Input::Roll(_)));
        self.undone
            .extend(self.rolls.drain(begins.unwrap_or(0)..).rev());
    }
}

/// Why a [`Transcript`] is no match of its game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum TranscriptError {
    /// Its players cannot be seated.
    #[error(transparent)]
    Seats(#[from] SeatError),
    /// One of its rolls or decisions cannot be played.
    #[error("one of its rolls cannot be played: {0}")]
    Roll(#[from] RollError),
    /// It goes on after the match would have been given up.
    #[error("it has more than {MAX_ROLLS} rolls")]
    TooLong,
}

impl Match {
    /// Seats the players of `transcript`, and plays what it has of a match.
    ///
    /// ```
    /// use ladders::{BuiltIn, Match, Player, Transcript};
    ///
    /// let players = vec![Player::person("Ann"), Player::bot("Hal")];
    /// let game = BuiltIn::named("classic")?.game();
    /// let mut play = Match::from_transcript(&game, Transcript::new(players, 7))?;
    /// play.throw()?;
    /// let saved = serde_json::to_string(&play)?;
    /// assert_eq!(serde_json::from_str::<Match>(&saved)?.throw()?, play.throw()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the players cannot be seated, or anything in it cannot be played.
    pub fn from_transcript(game: &Game, transcript: Transcript) -> Result<Self, TranscriptError> {
        let mut play = Self::seated(game, transcript.before_play())?;
        for (index, input) in transcript.rolls.into_iter().enumerate() {
            match input {
                _ if play.history.len() == MAX_ROLLS => return Err(TranscriptError::TooLong),
                Input::Roll(dice) if transcript.wrong.binary_search(&index).is_ok() => {
                    play.roll_and_answer_wrongly(&dice)?;
                }
                Input::Roll(dice) if transcript.version < 3 => _ = play.roll(&dice)?,
                input => play.apply(input)?,
            }
        }
        if let Some(dice) = transcript.pending {
            play.apply(Input::Roll(dice))?;
        }
        if transcript.undone.len() > MOST_INPUTS * MAX_ROLLS {
            return Err(TranscriptError::TooLong);
        } else if !transcript.undone.is_empty() {
            let mut redone = play.clone();
            (transcript.undone.iter().rev()).try_for_each(|input| redone.apply(input.clone()))?;
        }
        play.transcript.undone = transcript.undone;
        play.let_bot_decide();
        Ok(play)
    }
}

/// A match as it serializes.
#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    transcript: Transcript,
    board: Game,
}

impl From<Match> for Saved {
    fn from(play: Match) -> Self {
        Self {
            transcript: play.transcript,
            board: play.game,
        }
    }
}

impl TryFrom<Saved> for Match {
    type Error = TranscriptError;

    fn try_from(saved: Saved) -> Result<Self, TranscriptError> {
        Self::from_transcript(&saved.board, saved.transcript)
    }
}
