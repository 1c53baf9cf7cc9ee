//! Snakes and Ladders under any house rule: play it, simulate it, solve it exactly, design a
//! board to order and draw it.
//!
//! A [`Spec`] is an open description of a board and its [`Rules`]. [`Game::new`] checks it once,
//! and everything else starts from the checked [`Game`].
//!
//! ```
//! use ladders::{Game, Jump, Match, Overshoot, Spec};
//!
//! let mut spec = Spec::new(30);
//! spec.jumps = vec![Jump::new(3, 22), Jump::new(27, 1)];
//! spec.rules.overshoot = Overshoot::Win;
//! let game = Game::new(spec)?;
//!
//! let mut play = Match::new(&game, 1)?;
//! assert_eq!(play.roll(&[3])?.square, 22);
//! assert_eq!(play.roll(&[5])?.square, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Start from a well-known board | [`BuiltIn`] |
//! | Change a board or its rules | [`Edit`] |
//! | Open or save a board file | [`read`] |
//! | Play a game, save it and resume it | [`Match`] |
//! | Play millions of games | [`simulate`] |
//! | Get exact answers | [`analyze`] |
//! | Make a board to order | [`design`] |
//! | Make a picture | [`draw`] |
//! | Print or play in another language | [`Language`] |
//!
//! The library uses no terminal, files or clock. The default feature `threads` spreads long work
//! over all cores; without it the library builds for `wasm32-unknown-unknown`.

#[macro_use]
mod language;

mod budget;
mod game;
mod grid;
mod markov;
#[cfg(test)]
mod testing;

pub mod analyze;
pub mod design;
pub mod draw;

pub mod formatting;
pub mod read;
pub mod simulate;
mod sorting;
pub mod text;

pub use game::play::{
    Choice, Decision, Ending, Input, MAX_ROLLS, Player, Position, Transcript, TranscriptError,
    Traps,
};
pub use game::{
    Action, Advice, Again, Board, BuiltIn, Choose, Cup, Dice, Edit, EditError, Fault, Game,
    InvalidGame, Jump, MAX_OPTIONS, MAX_PLAYERS, MAX_SQUARES, Match, Motion, Move, Offer,
    Overshoot, ParseError, Policy, Probability, RollError, Rules, SeatError, Situation, Spec,
    Third, UnknownBoard, Warning, Weights,
};
pub use grid::{Grid, GridError, GridFault, empty_board, make_board, numbered_board};
pub use language::{Language, Message};

/// The README's example runs with the other doctests.
#[cfg(doctest)]
#[doc = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("CARGO_PKG_README")))]
struct Readme;
