//! A number that is right, or the reason why there is none.

use serde::{Serialize, Serializer};
use thiserror::Error;

use crate::budget::Stop;
use crate::markov::{ExtendedFloat, Number, Real};

/// The most squares on which a race under `bump` is solved.
pub const MAX_BUMP_SQUARES: u32 = 500;

/// A number that is right to nine digits, or the reason why there is none. In JSON the latter is
/// `null`.
pub type Figure = Result<f64, Missing>;

/// Why there is no answer. It displays as the end of a sentence: "the mean *does not exist*".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum Missing {
    /// There is no such number, as with the mean of a game that may never end.
    #[error("does not exist")]
    DoesNotExist,
    /// The number exists, but is too large or too small for an `f64`.
    #[error("is beyond the range of a double")]
    BeyondDouble,
    /// Finding it would pass a limit of work or memory.
    #[error("is past the limit of work")]
    TooMuchWork,
    /// Under `bump` there is an exact answer only for two players, on boards of at most
    /// [`MAX_BUMP_SQUARES`].
    #[error("is known under bump only for two players on up to {MAX_BUMP_SQUARES} squares")]
    Bump,
    /// The rules are not valid with the change that was asked about.
    #[error("does not exist, because the rules would not be valid")]
    InvalidRules,
    /// The game follows [given picks](crate::Game::with_picks), which say nothing of a changed game.
    #[error("is not known, because the picks were given for the game as it is")]
    GivenPicks,
    /// The caller stopped the work.
    #[error("was cancelled")]
    Cancelled,
}

impl From<Stop> for Missing {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::OverLimit => Self::TooMuchWork,
            Stop::Cancelled => Self::Cancelled,
        }
    }
}

/// A number known to be positive, unless it has overflowed or lost its digits to underflow.
pub(super) fn positive(number: f64) -> Figure {
    number
        .is_normal()
        .then_some(number)
        .ok_or(Missing::BeyondDouble)
}

/// The mean length of a game, which rounding could leave just under one.
pub(super) fn at_least_one(mean: f64) -> Figure {
    positive(mean).map(|mean| mean.max(1.0))
}

pub(super) fn positive_or_zero(number: f64) -> Figure {
    if number == 0.0 {
        Ok(0.0)
    } else {
        positive(number)
    }
}

/// A mean count that may be zero, or infinite if it is `None`.
pub(super) fn mean_count(mean: Option<ExtendedFloat>) -> Figure {
    match mean.ok_or(Missing::DoesNotExist)? {
        ExtendedFloat::ZERO => Ok(0.0),
        mean => positive(mean.get()),
    }
}

pub(super) fn or_null<T: Serialize, S: Serializer>(
    answer: &Result<T, Missing>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    answer.as_ref().ok().serialize(serializer)
}

/// For a field that is skipped when it is `None`.
pub(super) fn asked_or_null<T: Serialize, S: Serializer>(
    answer: &Option<Result<T, Missing>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    answer.iter().flatten().next().serialize(serializer)
}

/// Writes a count as `33`, not `33.0`, for as long as a double holds every whole number.
pub(super) fn whole_or_null<S: Serializer>(
    count: &Figure,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match *count {
        Ok(count) if count < (1_u64 << f64::MANTISSA_DIGITS) as f64 => {
            serializer.serialize_u64(count as u64)
        }
        _ => or_null(count, serializer),
    }
}
