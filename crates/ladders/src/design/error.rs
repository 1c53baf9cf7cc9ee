//! Why there is no board.

use std::fmt;

use thiserror::Error;

use super::Design;
use crate::{InvalidGame, Message};

/// Why there is no board.
#[derive(Clone, Debug, Error)]
#[non_exhaustive]
pub enum DesignError {
    /// The size and the rules do not make a game.
    #[error(transparent)]
    Invalid(#[from] InvalidGame),
    /// The order contradicts itself, or is past a stated limit. No search was made.
    #[error("{0}")]
    Refused(Advice),
    /// The search ended without a board that fits.
    #[error("{0}")]
    Missed(Box<Miss>),
}

impl From<Advice> for DesignError {
    fn from(advice: Advice) -> Self {
        Self::Refused(advice)
    }
}

/// A part of an order that the user could change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// [`Order::length`](super::Order::length).
    Length,
    /// The seconds of [`Length::Minutes`](super::Length::Minutes).
    SecondsPerTurn,
    /// [`Order::players`](super::Order::players).
    Players,
    /// [`Order::tolerance`](super::Order::tolerance).
    Tolerance,
    /// [`Order::max_p90`](super::Order::max_p90).
    MaxP90,
    /// [`Order::free`](super::Order::free).
    Free,
    /// [`Order::budget`](super::Order::budget).
    Budget,
    /// [`Blank::squares`](super::Blank::squares).
    Squares,
    /// [`Blank::columns`](super::Blank::columns).
    Columns,
    /// The numbers of snakes, ladders and jumps of a [`Blank`](super::Blank).
    Counts,
    /// [`Allowance::changes`](super::Allowance::changes).
    Changes,
    /// [`Allowance::remove_only`](super::Allowance::remove_only).
    RemoveOnly,
    /// [`Rules::choose`](crate::Rules::choose), and dice joined by `or`.
    Choices,
    /// [`Rules::overshoot`](crate::Rules::overshoot).
    Overshoot,
    /// [`Rules::bump`](crate::Rules::bump). No order is refused for it.
    Bump,
}

/// A setting to change. It displays as a clause that says how, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    setting: Setting,
    text: Message,
}

impl Advice {
    pub(super) fn new(setting: Setting, text: impl Into<Message>) -> Self {
        Self {
            setting,
            text: text.into(),
        }
    }

    /// The clause. Advice on the minutes, the size and the exact finish is in every language.
    pub fn message(&self) -> &Message {
        &self.text
    }

    /// What to change, so that a program can point at its own flag or field.
    pub fn setting(&self) -> Setting {
        self.setting
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

/// What a search that met no board came nearest to, and what to loosen.
#[derive(Clone, Debug)]
pub struct Miss {
    pub(super) nearest: Option<Design>,
    pub(super) advice: Vec<Advice>,
    pub(super) cancelled: bool,
    pub(super) impossible: bool,
    pub(super) spoiled: bool,
}

impl Miss {
    /// The board that came nearest, if any could be laid out and always finishes.
    pub fn nearest(&self) -> Option<&Design> {
        self.nearest.as_ref()
    }

    /// What to loosen, the most promising first. There is at least one.
    pub fn advice(&self) -> &[Advice] {
        &self.advice
    }

    /// Whether the watcher stopped the search.
    pub fn was_cancelled(&self) -> bool {
        self.cancelled
    }

    /// Whether every allowed board was tried, so that a larger budget would not help.
    pub fn is_impossible(&self) -> bool {
        self.impossible
    }

    /// Whether a repair had the right length, and was turned down because too many of its games end
    /// early.
    pub fn would_spoil(&self) -> bool {
        self.spoiled
    }
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.impossible {
            "no allowed board meets the order"
        } else {
            "the search found no board that meets the order"
        })?;
        if self.spoiled {
            f.write_str(" without spoiling the game")?;
        }
        self.advice
            .first()
            .map_or(Ok(()), |first| write!(f, "; {first}"))
    }
}
