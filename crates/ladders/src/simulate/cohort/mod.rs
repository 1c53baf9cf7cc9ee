//! Plays a whole batch of games in step, so that no game needs a counter of its own.
//!
//! What a seed means is defined here, apart from any instruction set:
//!
//! 1. The games still on stand in a line, cut into groups of [`WIDTH`] and tiles of [`TILE`] groups.
//! 2. Tile by tile, each plays [`ROUNDS`] rounds. In each seat's turn each group takes the next row
//!    of [`rows`]: one roll for each of its places, used or not.
//! 3. The games that ended leave the line, and the others close up in order.
//!
//! Extra rolls come from a [`Cup`](crate::Cup), in order of place. A [`Kernel`] only moves and packs pieces.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "x86_64")]
mod byte_board;
mod dispatch;
mod portable;
mod rows;
mod tickets;

use super::Error;
use super::batches::Pulse;
use super::tally::Tally;
pub(super) use dispatch::Cohorts;
pub(super) use rows::can_throw;
use rows::{Row, Rows};

/// The games in a group, and the bits in a mask of them.
pub(super) const WIDTH: usize = 64;
/// Enough groups to hide the wait for each one's lookup, and few enough to stay in the cache.
pub(super) const TILE: usize = 16;
/// More rounds between packings save packing, but play on with more games that are over.
pub(super) const ROUNDS: usize = 6;
/// Rows of dice between calls of the [`Pulse`]: more than an ordinary batch has.
const ROWS_PER_PULSE: usize = 1 << 18;

/// Moves one seat's pieces in [`WIDTH`] games at once.
trait Kernel {
    type Piece: Copy;

    fn start(&self) -> Self::Piece;

    /// Plays a turn for each piece, and returns a bit for each that is on the goal.
    ///
    /// Games whose bit is set in `over` no longer matter, and must draw no extra roll.
    fn play_turn(&mut self, group: &mut [Self::Piece; WIDTH], dice: &Row, over: u64) -> u64;

    /// Writes the pieces whose bit is set in `keep` to the front of `out`, and any behind them.
    fn pack(&self, group: [Self::Piece; WIDTH], keep: u64, out: &mut [Self::Piece; WIDTH]);
}

/// One batch, ready for any kernel to play.
struct Cohort<'a> {
    games: usize,
    players: usize,
    rows: Rows,
    pulse: Pulse<'a>,
}

impl Cohort<'_> {
    /// Inlined into each kernel's entry point, so that all of it uses that kernel's instructions.
    #[inline(always)]
    fn play<K: Kernel>(mut self, mut kernel: K) -> Result<Tally, Error> {
        let players = self.players;
        let line_length = self.games.next_multiple_of(WIDTH);
        let mut storage = vec![kernel.start(); players * line_length + WIDTH];
        // A vector that straddles two cache lines costs double.
        let aligned = storage.as_ptr().align_offset(64).min(WIDTH);
        let lines = &mut storage[aligned..][..players * line_length];
        let mut tally = Tally::default();
        let (mut live, mut rounds_played, mut rows_since_pulse) = (self.games, 0, 0);
        // The places at which no game is on, after each turn since the last packing.
        let mut idle = vec![0; ROUNDS * players];
        while live > 0 {
            let mut kept = 0;
            for first in (0..live).step_by(TILE * WIDTH) {
                let games = (live - first).min(TILE * WIDTH);
                let mut over = [0; TILE];
                let over = &mut over[..games.div_ceil(WIDTH)];
                over[over.len() - 1] = !(u64::MAX >> (over.len() * WIDTH - games));
                for (idle, seat) in idle.iter_mut().zip((0..players).cycle()) {
                    let groups = lines[seat * line_length + first..].as_chunks_mut().0;
                    let dice = self.rows.take(over.len());
                    let mut count = 0;
                    for ((group, dice), over) in groups.iter_mut().zip(dice).zip(&mut *over) {
                        *over |= kernel.play_turn(group, dice, *over);
                        count += over.count_ones();
                    }
                    *idle += count;
                }
                let kept_before = kept;
                for line in lines.chunks_exact_mut(line_length) {
                    kept = kept_before;
                    for (group, over) in over.iter().enumerate() {
                        let pieces = *group_at(line, first + group * WIDTH);
                        kernel.pack(pieces, !over, group_at(line, kept));
                        kept += over.count_zeros() as usize;
                    }
                }
            }
            let mut before = (live.next_multiple_of(WIDTH) - live) as u32;
            for (round, idle) in (rounds_played + 1..).zip(idle.chunks_exact_mut(players)) {
                for (seat, idle) in idle.iter_mut().enumerate() {
                    let after = std::mem::take(idle);
                    if after > before {
                        tally.record(round, seat, (after - before).into());
                    }
                    before = after;
                }
            }
            rows_since_pulse += live.div_ceil(WIDTH) * idle.len();
            if rows_since_pulse >= ROWS_PER_PULSE {
                rows_since_pulse = 0;
                (self.pulse)()?;
            }
            (live, rounds_played) = (kept, rounds_played + ROUNDS as u64);
        }
        Ok(tally)
    }
}

#[inline(always)]
fn group_at<T>(line: &mut [T], first: usize) -> &mut [T; WIDTH] {
    let group = line[first..].first_chunk_mut();
    group.expect("a line is a whole number of groups")
}
