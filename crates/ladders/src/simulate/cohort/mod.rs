//! Plays a whole batch of games in step, so that no game needs a counter of its own.
//!
//! What a seed means is defined here, apart from any instruction set:
//!
//! 1. The games still on stand in a line, cut into groups of [`WIDTH`] and tiles of [`TILE`] groups.
//! 2. Tile by tile, each plays [`ROUNDS`] rounds. In each seat's turn each group takes the next row
//!    of [`rows`]: one roll for each of its places, used or not.
//! 3. The games that ended leave the line, and the others close up in order.
//!
//! Extra rolls come from a [`Cup`], in order of place. A [`Kernel`] only moves and packs pieces.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "x86_64")]
mod byte_board;
mod portable;
mod rows;
mod tickets;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use super::batches::Pulse;
use super::moves::Moves;
use super::tally::Tally;
use super::{Error, Simd};
use crate::{Cup, Game};
pub(super) use rows::can_throw;
use rows::{Row, Rows};
use tickets::{MAX_ROWS, Tickets};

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

/// The widest instructions that a run may use, with the proof that the processor has them.
#[derive(Clone, Copy)]
enum Processor {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
}

impl Processor {
    fn detect(cap: Simd) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(proof) = avx512::Avx512::detect().filter(|_| cap >= Simd::Avx512) {
            return Self::Avx512(proof);
        } else if let Some(proof) = avx2::Avx2::detect().filter(|_| cap >= Simd::Avx2) {
            return Self::Avx2(proof);
        }
        let _ = cap;
        Self::Scalar
    }

    fn fill(self, tickets: &mut Tickets, rows: &mut [Row; MAX_ROWS]) -> usize {
        match self {
            Self::Scalar => tickets.fill(portable::Scalar, rows),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.fill(tickets, rows),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(avx512) => avx512.fill(tickets, rows),
        }
    }
}

/// The tables that every batch of a run shares.
pub(super) struct Cohorts<'a> {
    game: &'a Game,
    players: usize,
    processor: Processor,
    moves: Moves,
    #[cfg(target_arch = "x86_64")]
    bytes: Option<byte_board::ByteBoard>,
}

impl<'a> Cohorts<'a> {
    pub fn new(game: &'a Game, players: usize, cap: Option<Simd>) -> Self {
        Self {
            game,
            players,
            processor: Processor::detect(cap.unwrap_or(Simd::Avx512)),
            moves: Moves::new(game),
            #[cfg(target_arch = "x86_64")]
            bytes: byte_board::ByteBoard::new(game),
        }
    }

    /// The instructions that move the pieces. The dice always use the widest allowed.
    pub fn simd(&self) -> Simd {
        match self.processor {
            #[cfg(target_arch = "x86_64")]
            Processor::Avx2(_) if self.bytes.is_some() => Simd::Avx2,
            #[cfg(target_arch = "x86_64")]
            Processor::Avx512(_) if self.bytes.is_some() => Simd::Avx512,
            _ => Simd::Scalar,
        }
    }

    pub fn play(&self, games: usize, mut seeds: SplitMix64, pulse: Pulse) -> Result<Tally, Error> {
        let cohort = Cohort {
            games,
            players: self.players,
            rows: Rows::new(self.game, self.processor, &mut seeds),
            pulse,
        };
        #[cfg(target_arch = "x86_64")]
        match (self.processor, &self.bytes) {
            (Processor::Avx2(avx2), Some(board)) => return avx2.play(board, cohort),
            (Processor::Avx512(avx512), Some(board)) => return avx512.play(board, cohort),
            _ => {}
        }
        let extra_rolls = Cup::new(self.game, seeds.next_u64());
        cohort.play(portable::Portable::new(self.game, &self.moves, extra_rolls))
    }
}
