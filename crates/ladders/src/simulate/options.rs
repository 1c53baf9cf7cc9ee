//! What to simulate, and with what.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

/// Counts up to this are exact in a double, and so in JSON, with room to spare.
pub(super) const MAX_COUNTED_GAMES: u64 = 1_000_000_000_000_000;

/// The settings of a simulation.
///
/// ```
/// use ladders::BuiltIn;
/// use ladders::simulate::{Options, Rng, simulate};
///
/// let mut options = Options::new(1_000_000, 0);
/// options.rng = Rng::Java;
/// let result = simulate(&BuiltIn::named("classic")?.game(), &options)?;
/// assert_eq!(result.mean(), 39.579545);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How many games to play.
    pub games: u64,
    /// Where the random numbers start. A negative Java seed is cast with `as u64`.
    pub seed: u64,
    /// The players in each game, 1 to [`MAX_PLAYERS`](crate::MAX_PLAYERS).
    pub players: usize,
    /// Whether each game is played, or all are counted together.
    pub method: Method,
    /// The source of random numbers.
    pub rng: Rng,
    /// The most threads to use. `None` is one for each core.
    pub threads: Option<NonZeroUsize>,
    /// The widest instructions to use. `None` is the widest that the processor has.
    pub simd: Option<Simd>,
}

impl Options {
    /// `games` games of one player, by whichever method is quicker.
    pub fn new(games: u64, seed: u64) -> Self {
        Self {
            games,
            seed,
            players: 1,
            method: Method::Auto,
            rng: Rng::Fast,
            threads: None,
            simd: None,
        }
    }
}

/// How games are simulated. Both ways are the same random experiment, but one seed gives each
/// its own result.
///
/// ```
/// use ladders::BuiltIn;
/// use ladders::simulate::{Method, Options, simulate};
///
/// let options = Options::new(1_000_000_000_000, 7);
/// let result = simulate(&BuiltIn::named("classic")?.game(), &options)?;
/// assert_eq!(result.method(), Method::Count);
/// assert!((result.mean() - 39.598366).abs() < 0.001);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// Whichever should take less work, by an estimate that is the same on every machine.
    Auto,
    /// Moves all the pieces in a state together, by binomial draws, for up to 10^15 games whose
    /// pieces do not interact. A run that is stopped gives no partial result.
    Count,
    /// Plays each game, roll by roll.
    Play,
}

/// A source of random numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rng {
    /// Streams of xoshiro256++. A later release may give other results for the same seed.
    Fast,
    /// `java.util.Random`, with one `nextInt` for each die in order of play, on one thread. Its
    /// results never change.
    Java,
}

/// A set of vector instructions. It changes the speed and never the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Simd {
    /// Only what every processor has.
    Scalar,
    /// AVX2.
    Avx2,
    /// AVX-512, with VBMI and VBMI2.
    Avx512,
    /// NEON, on 64-bit Arm.
    Neon,
    /// WebAssembly's vectors, in a build with the target feature `simd128`.
    Simd128,
}
