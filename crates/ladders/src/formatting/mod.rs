//! Numbers, lists and users' words as text. Nothing here knows the game, so any module may use it.

mod control;
mod lists;
mod numbers;
mod suggest;

pub(crate) use control::is_direction_mark;
pub use control::{inert, is_control, one_line, quoted};
pub use lists::{joined, listed, listed_up_to, runs, sentence};
pub use numbers::{SECONDS_PER_TURN, counted, duration, grouped, number, parse_count, percent};
pub(crate) use suggest::nearest;
