//! Numbers, lists and users' words as text. Nothing here knows the game, so any module may use it.

mod control;
mod lists;
mod numbers;
mod suggest;

pub(crate) use control::is_direction_mark;
pub use control::{inert, is_control, one_line, quoted};
pub(crate) use lists::capitalized;
pub use lists::{MOST_LISTED, joined, listed, sentence};
pub use numbers::{SECONDS_PER_TURN, counted, duration, grouped, number, parse_count, percent};
pub(crate) use suggest::{folded, nearest};
