//! Plays a whole batch of games in step, so that no game needs a counter of its own. Every turn
//! must be one roll, and the pieces must not interact.
//!
//! What a seed means is defined here, apart from any instruction set:
//!
//! 1. The games still on stand in a line, cut into groups of [`WIDTH`] and tiles of [`TILE`] groups.
//! 2. Tile by tile, each plays [`ROUNDS`] rounds. In each seat's turn each group takes the next row
//!    of outcomes: one for each of its places, used or not.
//! 3. The games that ended leave the line, and the others close up in order.

use super::dice::Rows;
use super::kernel::Kernel;
use super::lanes::{Lanes, Row, WIDTH};
use super::tally::Tally;
use crate::budget::{Budget, Stop};
use crate::game::automaton::State;

/// Enough groups to hide the wait for each one's lookup, and few enough to stay in the cache.
pub(super) const TILE: usize = 16;
/// More rounds between packings save packing, but play on with more games that are over.
pub(super) const ROUNDS: usize = 6;

/// Plays `games` games of the seats' `pieces`. It is inlined, so as to use the caller's `lanes`.
#[inline(always)]
pub(super) fn play<K: Kernel>(
    lanes: impl Lanes,
    kernel: K,
    pieces: &[State],
    games: usize,
    mut rows: Rows,
    budget: &mut Budget,
) -> Result<Tally, Stop> {
    let line_length = games.next_multiple_of(WIDTH);
    let mut storage = vec![kernel.piece(pieces[0]).0; pieces.len() * line_length + WIDTH];
    let aligned = storage.as_ptr().align_offset(align_of::<Row>()).min(WIDTH);
    let lines = &mut storage[aligned..][..pieces.len() * line_length];
    for (line, &state) in lines.chunks_exact_mut(line_length).zip(pieces) {
        line.fill(kernel.piece(state).0);
    }
    let mut tally = Tally::default();
    let (mut live, mut turns) = (games, 0);
    // The places at which no game is on, after each turn since the last packing.
    let mut idle = vec![0; ROUNDS * pieces.len()];
    while live > 0 {
        let mut kept = 0;
        for first in (0..live).step_by(TILE * WIDTH) {
            let games = (live - first).min(TILE * WIDTH);
            let mut over = [0; TILE];
            let over = &mut over[..games.div_ceil(WIDTH)];
            over[over.len() - 1] = !(u64::MAX >> (over.len() * WIDTH - games));
            for (idle, seat) in idle.iter_mut().zip((0..pieces.len()).cycle()) {
                let groups = lines[seat * line_length + first..].as_chunks_mut().0;
                let outcomes = rows.take(lanes, over.len());
                let mut count = 0;
                for ((group, outcomes), over) in groups.iter_mut().zip(outcomes).zip(&mut *over) {
                    kernel.play_turn(group, outcomes);
                    *over |= kernel.winners(group);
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
        for idle in &mut idle {
            turns += 1;
            tally.record(turns, (*idle - before).into());
            before = std::mem::take(idle);
        }
        budget.spend((live * idle.len()) as u64)?;
        live = kept;
    }
    Ok(tally)
}

#[inline(always)]
fn group_at<T>(line: &mut [T], first: usize) -> &mut [T; WIDTH] {
    let group = line[first..].first_chunk_mut();
    group.expect("a line is a whole number of groups")
}
