//! Plays groups of games at once, with the widest instructions that suit the game and the processor.

use super::cohort;
use super::dice::Rows;
use super::lanes::Lanes;
use super::lanes::portable::Portable;
#[cfg(target_arch = "x86_64")]
use super::lanes::{ByteLanes, avx2::Avx2, avx512::Avx512};
use super::options::Simd;
use super::serial::Race;
use super::tables::{ByteTable, StateTable};
use super::tally::Tally;
use crate::budget::{Budget, Stop};

/// The widest instructions that a run may use, with the proof that the processor has them.
#[derive(Clone, Copy)]
enum Processor {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Processor {
    fn detect(cap: Option<Simd>) -> Self {
        match cap {
            #[cfg(target_arch = "x86_64")]
            None | Some(Simd::Avx512) if let Some(proof) = Avx512::detect() => Self::Avx512(proof),
            #[cfg(target_arch = "x86_64")]
            None | Some(Simd::Avx512 | Simd::Avx2) if let Some(proof) = Avx2::detect() => {
                Self::Avx2(proof)
            }
            _ => Self::Portable,
        }
    }
}

/// The tables that every batch of a run shares.
pub(super) struct Vectors<'a> {
    race: Race<'a>,
    processor: Processor,
    states: StateTable,
    bytes: Option<ByteTable>,
}

impl<'a> Vectors<'a> {
    /// `None` if the race must be played one game at a time.
    pub fn new(race: &Race<'a>, cap: Option<Simd>) -> Option<Self> {
        (!race.pieces_interact).then_some(Self {
            race: race.clone(),
            processor: Processor::detect(cap),
            states: StateTable::new(race.automaton)?,
            bytes: ByteTable::new(race.automaton),
        })
    }

    /// The instructions that move the pieces. The dice always use the widest allowed.
    pub fn simd(&self) -> Simd {
        match (self.processor, &self.bytes) {
            #[cfg(target_arch = "x86_64")]
            (Processor::Avx2(_), Some(_)) => Simd::Avx2,
            #[cfg(target_arch = "x86_64")]
            (Processor::Avx512(_), Some(_)) => Simd::Avx512,
            _ => Simd::Scalar,
        }
    }

    pub fn play(&self, games: u64, rows: Rows, budget: &mut Budget) -> Result<Tally, Stop> {
        match self.processor {
            Processor::Portable => self.play_with(Portable, &self.states, games, rows, budget),
            #[cfg(target_arch = "x86_64")]
            Processor::Avx2(lanes) => self.play_bytes(lanes, games, rows, budget),
            #[cfg(target_arch = "x86_64")]
            Processor::Avx512(lanes) => self.play_bytes(lanes, games, rows, budget),
        }
    }

    #[cfg(target_arch = "x86_64")]
    fn play_bytes(
        &self,
        lanes: impl ByteLanes,
        games: u64,
        rows: Rows,
        budget: &mut Budget,
    ) -> Result<Tally, Stop> {
        match self.bytes.clone() {
            Some(table) => self.play_with(lanes, &(lanes, table), games, rows, budget),
            None => self.play_with(lanes, &self.states, games, rows, budget),
        }
    }

    fn play_with(
        &self,
        lanes: impl Lanes,
        kernel: &impl cohort::Kernel,
        games: u64,
        rows: Rows,
        budget: &mut Budget,
    ) -> Result<Tally, Stop> {
        lanes.enter(
            #[inline(always)]
            || {
                cohort::play(
                    lanes,
                    kernel,
                    &self.race.pieces,
                    games as usize,
                    rows,
                    budget,
                )
            },
        )
    }
}
