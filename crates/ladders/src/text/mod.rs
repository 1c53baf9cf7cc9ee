//! Numbers, lists and the sentences that the command and the page share.
//!
//! Nothing here is promised to other users of the library.

mod charts;
mod control;
mod exercises;
mod games;
mod heat;
mod lists;
mod moves;
mod numbers;
mod suggest;

pub use charts::{binned, is_chartable, quantile};
pub(crate) use control::is_direction_mark;
pub use control::{inert, is_control, one_line, quoted};
pub use exercises::{GAMES_PROMPT, YOU_QUIT, YOU_WIN, length_table, now_on};
pub use games::{
    NOBODY_CAN_WIN, contents, estimate_caveat, features, round_unit, sentence, trap_warning,
};
pub use heat::{HeatFigures, HeatKind};
pub use lists::{joined, listed, listed_up_to, runs};
pub use moves::{
    missed_turns, place, tell_move, tell_question, tell_throw, turns, victory, whereabouts,
};
pub use numbers::{SECONDS_PER_TURN, counted, duration, grouped, number, parse_count, percent};
pub(crate) use suggest::nearest;
