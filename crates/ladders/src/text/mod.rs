//! The sentences that every front end shares.

mod charts;
mod designs;
mod exercises;
mod games;
mod moves;
mod picks;
mod spelling;
mod state;
mod summary;

pub use charts::{binned, quantile};
pub use designs::OrderText;
pub use exercises::{GAMES_PROMPT, YOU_QUIT, YOU_WIN, length_table, now_on};
pub use games::{
    contents, estimate_caveat, features, instruction, jump_kind, jump_name, playing_time,
    round_unit, trap_warning, warnings,
};
pub use moves::{
    missed_turns, tell_ending, tell_move, tell_squares, tell_throw, victory, whereabouts,
};
pub use picks::{ask_pick, faces, letter, tell_dice, tell_hint, tell_offer};
pub use spelling::Spelling;
pub use state::{MatchState, ToldMove, ToldPick};
pub use summary::summary;
