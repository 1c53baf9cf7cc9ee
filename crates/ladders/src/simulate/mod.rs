//! Plays many games and counts their lengths.
//!
//! ```
//! use ladders::BuiltIn;
//! use ladders::simulate::{Options, simulate};
//!
//! let game = BuiltIn::named("classic")?.game();
//! let result = simulate(&game, &Options::new(100_000, 7))?;
//! assert_eq!(result.games(), 100_000);
//! assert!((result.mean() - 39.598).abs() < 4.0 * result.standard_error());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The dice are exactly fair: random numbers that would favour a face are drawn again. The result
//! depends on the game, the number of games, the [`Method`] and the seed, and never on the processor
//! or the number of threads.
// Other processors have no kernel that plays from tables of bytes.
#![cfg_attr(
    not(any(
        target_arch = "x86_64",
        target_arch = "aarch64",
        target_feature = "simd128"
    )),
    allow(dead_code, unused_imports, unused_macros)
)]

mod batches;
mod cohort;
mod count;
mod dice;
mod engine;
mod error;
mod java;
mod kernel;
mod lanes;
mod options;
mod plan;
mod sample;
mod serial;
mod simulation;
mod staggered;
mod summary;
mod tally;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub use error::Error;
pub use options::{Method, Options, Rng, Simd};
pub(crate) use sample::{Sample, SampleRequest, sample};
pub use simulation::Simulation;
pub use summary::{Comparison, Summary};

use crate::Game;

/// Plays `options.games` games to their ends.
///
/// # Errors
///
/// If the options make no sense, or the run might never end or would take more than about a day.
pub fn simulate(game: &Game, options: &Options) -> Result<Simulation, Error> {
    simulate_with(game, options, |_| ControlFlow::Continue(()))
}

/// [`simulate`], with progress and a way to stop.
///
/// `watch` gets the number of games finished, many times a second, from any of the threads. If it
/// breaks, the result holds the whole batches of games done so far. Counting has none until its end.
/// `watch` is not called during the
/// [`check`] that comes first, which takes seconds on the very largest games.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use ladders::BuiltIn;
/// use ladders::simulate::{Method, Options, simulate_with};
///
/// let game = BuiltIn::named("classic")?.game();
/// let mut options = Options::new(1_000_000_000, 7);
/// options.method = Method::Play;
/// let result = simulate_with(&game, &options, |done| match done {
///     ..100_000 => ControlFlow::Continue(()),
///     _ => ControlFlow::Break(()),
/// })?;
/// assert!(result.is_partial() && result.games() >= 100_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`simulate`], and [`Error::Stopped`] if `watch` breaks before there is a result.
pub fn simulate_with(
    game: &Game,
    options: &Options,
    watch: impl FnMut(u64) -> ControlFlow<()> + Send,
) -> Result<Simulation, Error> {
    plan::Plan::new(game, options)?.run(watch)
}

/// Checks, without playing, all that [`simulate`] checks before it starts.
///
/// ```
/// use ladders::simulate::{Error, Options, check};
/// use ladders::{Game, Spec};
///
/// let mut spec = Spec::new(100);
/// spec.rules.dice = "2d6".parse()?;
/// let refusal = check(&Game::new(spec)?, &Options::new(1, 0));
/// assert_eq!(refusal, Err(Error::Traps(vec![99])));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`simulate`], but for what only shows in play.
pub fn check(game: &Game, options: &Options) -> Result<(), Error> {
    plan::Plan::new(game, options).map(drop)
}
