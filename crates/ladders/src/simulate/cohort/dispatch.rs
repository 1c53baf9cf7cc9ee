//! Picks the widest kernel that suits the game and the processor.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use super::tickets::{MAX_ROWS, Tickets};
use super::{Cohort, Row, Rows, portable};
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512, byte_board};
use crate::simulate::batches::Pulse;
use crate::simulate::moves::Moves;
use crate::simulate::tally::Tally;
use crate::simulate::{Error, Simd};
use crate::{Cup, Game};

/// The widest instructions that a run may use, with the proof that the processor has them.
#[derive(Clone, Copy)]
pub(super) enum Processor {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
}

impl Processor {
    fn detect(cap: Simd) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(proof) = avx512::Avx512::detect().filter(|_| cap == Simd::Avx512) {
            return Self::Avx512(proof);
        } else if let Some(proof) = avx2::Avx2::detect().filter(|_| cap != Simd::Scalar) {
            return Self::Avx2(proof);
        }
        let _ = cap;
        Self::Scalar
    }

    pub fn fill(self, tickets: &mut Tickets, rows: &mut [Row; MAX_ROWS]) -> usize {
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
pub(in crate::simulate) struct Cohorts<'a> {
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
