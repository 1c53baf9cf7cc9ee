//! Why a simulation gave no result.

use crate::SeatError;
use crate::formatting::listed;

/// Why a simulation gave no result. Its text gives the cause and the fix.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The number of games is 0.
    #[error("there are no games to play; ask for 1 or more")]
    NoGames,
    /// There are too few or too many players.
    #[error(transparent)]
    Players(#[from] SeatError),
    /// [`Rng::Java`](super::Rng::Java) was asked to throw loaded dice.
    #[error("Java's generator throws only fair dice; use the fast one, or drop the weights")]
    LoadedDice,
    /// [`Rng::Java`](super::Rng::Java) was asked to play a game with other chances than its dice.
    #[error(
        "Java's generator only throws dice, and cannot answer a quiz or make choices; use the fast one"
    )]
    MoreThanDice,
    /// [`Method::Count`](super::Method::Count) was asked to count pieces that interact.
    #[error(
        "counting follows each piece alone, but under `bump` pieces move each other; play each game"
    )]
    CountingBump,
    /// [`Method::Count`](super::Method::Count) was asked for [`Rng::Java`](super::Rng::Java).
    #[error("counting throws no single dice, so it cannot follow Java's generator; play each game")]
    CountingJava,
    /// Counting was asked for more than 10^15 games.
    #[error(
        "at most 1e15 games can be counted, and more would take too long to play; ask for fewer games"
    )]
    TooManyToCount,
    /// Counting found more different lengths than memory should hold.
    #[error("the games have too many different lengths to count; ask for fewer games")]
    TooManyLengths,
    /// A piece can reach these squares, and never finish from them.
    #[error(
        "a game may never end, since a piece cannot finish from {}; change the board or the rules",
        listed(.0)
    )]
    Traps(Vec<u32>),
    /// The run would take more than about a day.
    #[error("{}", too_long(*.rolls_per_game, *.limit, *.games))]
    #[non_exhaustive]
    TooLong {
        /// The rolls that one game is expected to take, at most. Infinite if that is beyond a double.
        rolls_per_game: f64,
        /// The number of games asked for.
        games: u64,
        /// The most rolls that a run of this kind may take.
        limit: f64,
    },
    /// One game went on and on, as when pieces bump each other for ever.
    #[error(
        "a game was still going after {budget} rolls, so pieces may be blocking each other for \
         ever; play without `bump`, or change the dice"
    )]
    #[non_exhaustive]
    Endless {
        /// The rolls after which it was given up.
        budget: u64,
    },
    /// The run was stopped before it had finished counting, or playing one batch of games.
    #[error("stopped before there was any result")]
    Stopped,
}

fn too_long(rolls_per_game: f64, limit: f64, games: u64) -> String {
    let length = match rolls_per_game {
        ..1e6 => format!("about {rolls_per_game:.0}"),
        ..f64::INFINITY => format!("about {rolls_per_game:.1e}"),
        _ => "more than 1e308".to_owned(),
    };
    let (run, fix) = if rolls_per_game > limit {
        ("even one".to_owned(), "make the game shorter")
    } else {
        (format!("{games} of them"), "play fewer games")
    };
    format!(
        "a game can take {length} rolls, so {run} would take too long \
         (the limit is {limit:e} rolls, about a day's computing); {fix}"
    )
}
