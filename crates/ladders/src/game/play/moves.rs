//! What comes of a roll, and what may have to be decided on the way.

use serde::{Deserialize, Serialize};

use super::Position;
use crate::{Action, Jump, Motion, Offer};

/// One roll of a [`Match`](super::Match) and all that came of it. Seats count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who rolled.
    pub seat: usize,
    /// The round in which they rolled, from 1.
    pub round: u64,
    /// Which of the game's [sets](crate::Dice::sets) of dice they threw, from 0.
    pub set: usize,
    /// The dice as they were given: each die, or only the total.
    pub dice: Vec<u32>,
    /// The total of the dice.
    pub roll: u32,
    /// The squares that it was played for: the total unless it was picked, and negative for back.
    pub step: i32,
    /// Where the piece stood before.
    pub from: u32,
    /// What the roll did, before any jump.
    pub motion: Motion,
    /// The question that the roll landed on, under `quiz`.
    pub question: Option<u32>,
    /// Whether the player stayed at the foot of a ladder.
    pub declined: bool,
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
    pub(super) before: Position,
}

impl Move {
    /// The squares that the piece walked onto, in order, before any jump.
    pub fn path(&self) -> Vec<u32> {
        match self.motion {
            Motion::Forward(end) => (self.from + 1..=end).collect(),
            Motion::Entered(square) => vec![square],
            Motion::Backward(end) => (end..self.from).rev().collect(),
            Motion::AnsweredWrongly(end) if self.step < 0 => (end..self.from).rev().collect(),
            Motion::Bounced(end) | Motion::AnsweredWrongly(end) => {
                let turning = (self.from + self.step.unsigned_abs() + end) / 2;
                (self.from + 1..=turning)
                    .chain((end..turning).rev())
                    .collect()
            }
            Motion::Still | Motion::Overshot | Motion::NotEntered | Motion::Forfeited => Vec::new(),
        }
    }
}

/// What a person must decide before a match goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Decision {
    /// Whether the mover's answer is [`Choice::Right`] or [`Choice::Wrong`].
    Question {
        /// The label of the square that the roll landed on.
        question: String,
        /// The board's answer to it.
        answer: Option<String>,
    },
    /// Which dice to throw, which step to take, or whether to climb.
    Pick {
        /// Two or more, in the order that settles ties.
        options: Vec<Offer>,
    },
}

/// How a [`Decision`] is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Choice {
    /// The question was answered rightly.
    Right,
    /// It was not, so the piece goes back and its turn ends.
    Wrong,
    /// Throw this one of the game's [sets](crate::Dice::sets) of dice, counting from 0.
    Dice(u8),
    /// Move by so many squares: back, if it is negative.
    Step(i32),
    /// Climb the ladder.
    Climb,
    /// Stay at its foot.
    Stay,
}
