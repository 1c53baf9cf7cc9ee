//! Exact answers: how long a game takes, who wins it, and what would change that.
//!
//! ```
//! use ladders::{BuiltIn, analyze};
//!
//! let game = BuiltIn::named("classic")?.game();
//! let mut options = analyze::Options::default();
//! options.players = Some(2);
//! let report = analyze::report(&game, &options)?;
//! assert_eq!(format!("{:.6}", report.turns.mean?), "39.598366");
//! assert_eq!(report.turns.p90, Ok(73.0));
//! assert_eq!(report.game.unwrap()?.rounds.median, Ok(23.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`report`] gives everything at once. These do less, and cost less:
//!
//! | For | Use |
//! |---|---|
//! | Whether the game finishes, and its traps | [`outlook`], [`outlook_at`], [`cures()`] |
//! | The fewest rolls | [`shortest`] |
//! | The mean alone | [`mean_turns`], [`mean_rolls`], [`mean_exact`], [`means`] |
//! | The distribution of rounds, and the wins by seat | [`race`], [`race_or_estimate`] |
//! | Visits, turns left and the chance of reaching a square | [`by_square`] |
//! | The transition matrix, and where a piece is after some turns | [`matrix()`], [`after`] |
//! | Best play against greedy play, in a game with choices | [`skill()`] |
//! | What each jump does, and the ways to shorten the game | [`effects`], [`shorten()`] |
//! | Winning chances after every roll | [`Odds`] |
//!
//! A [`Figure`] is right to nine digits, or says why it is [`Missing`]. A race under `bump` that is
//! too large to solve gets an [`Estimate`] instead. Every call ends within
//! seconds and a gigabyte. The limits count operations, so they are the same on every machine.

mod analysis;
mod bump;
mod changes;
mod cures;
pub(crate) mod estimate;
mod figure;
mod lengths;
mod matrix;
mod mean;
mod notes;
mod odds;
mod outlook;
mod race;
mod report;
mod shorten;
mod shortest;
mod skill;
mod solved;
mod squares;
#[cfg(test)]
mod tests;

pub use analysis::{Error, race, report, report_with};
pub use changes::{Effect, Spinner, effects};
pub use cures::cures;
pub use estimate::{Estimate, race_or_estimate, race_or_estimate_with};
pub use figure::{Figure, MAX_BUMP_SQUARES, Missing};
pub use lengths::Length;
pub(crate) use matrix::after_within;
pub use matrix::{MatrixEntry, after, matrix};
pub use mean::{mean_exact, mean_rolls, mean_turns, means};
pub use odds::{Chances, Odds};
pub use outlook::{Finishes, Outlook, outlook, outlook_at};
pub use race::{Mean, Race};
pub use report::{Options, Report};
pub use shorten::{Shortcut, shorten};
pub use shortest::{Hop, Shortest, shortest};
pub use skill::{Skill, skill};
pub use squares::{Square, by_square};

pub(crate) use {
    bump::needs_pairs, mean::mean_within, solved::race_within, squares::by_square_within,
};

pub use crate::budget::Progress;
