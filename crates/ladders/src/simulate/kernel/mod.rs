//! Moves the pieces of [`WIDTH`] games at once. Every kernel makes the same moves.

mod byte_table;
mod lookups;
mod shuffles;

pub(super) use byte_table::ByteTable;
pub(super) use lookups::Lookups;
pub(super) use shuffles::Shuffles;

use super::lanes::{Row, WIDTH};
use crate::MAX_PLAYERS;
use crate::game::automaton::State;

pub(super) trait Kernel {
    type Lane: Copy;

    /// A piece in `state`, and its phase: whatever else tells that state within a turn.
    fn piece(&self, state: State) -> (Self::Lane, u8);

    /// Plays a turn of one roll for each piece.
    fn play_turn(&self, pieces: &mut [Self::Lane; WIDTH], outcomes: &Row);

    /// Plays a roll in each game that is not won, and passes the turn on if that ends it.
    fn play_roll(&self, group: &mut Group<Self::Lane>, outcomes: &Row);

    /// A bit for each piece that has won.
    fn winners(&self, pieces: &[Self::Lane; WIDTH]) -> u64;

    /// Writes the pieces whose bit is set in `keep` to the front of `out`, and any behind them.
    fn pack(&self, pieces: [Self::Lane; WIDTH], keep: u64, out: &mut [Self::Lane; WIDTH]);
}

/// Games that may each be at a different seat and roll.
#[derive(Clone)]
pub(super) struct Group<P> {
    /// The piece whose turn it is.
    pub mover: Row<P>,
    pub phases: Row,
    /// The turns that have ended, since the owner last took them.
    pub turns: Row,
    /// Each piece as it was when its last turn ended, the mover's first. They move up a seat as a
    /// turn ends, so no game needs to know whose turn it is.
    pub seats: [Row<P>; MAX_PLAYERS],
}
