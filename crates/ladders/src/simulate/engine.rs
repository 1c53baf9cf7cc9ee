//! Plays a batch of games in the quickest way that suits the race and the processor.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use super::batches::Batch;
use super::dice::{Rows, Sampler};
use super::kernel::{ByteTable, Kernel, Lookups, Shuffles};
#[cfg(target_arch = "aarch64")]
use super::lanes::neon::Neon;
use super::lanes::portable::Portable;
#[cfg(target_feature = "simd128")]
use super::lanes::simd128::Simd128;
use super::lanes::{ByteLanes, Lanes};
#[cfg(target_arch = "x86_64")]
use super::lanes::{avx2::Avx2, avx512::Avx512};
use super::options::Simd;
use super::serial::{Lineup, ROLL_WORK};
use super::tally::Tally;
use super::{cohort, staggered};
use crate::budget::{Budget, Stop};

/// A batch holds about this many rolls, a few milliseconds' work, unless that is too few games.
const BATCH_ROLLS: f64 = (1 << 22) as f64;
pub(super) const MAX_BATCH: u64 = 1 << 16;
/// Fewer games than this leave the vectors mostly empty.
const MIN_VECTOR_BATCH: u64 = 1 << 10;

/// The widest instructions that a run may use, with the proof that the processor has them.
#[derive(Clone, Copy)]
enum Processor {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
    #[cfg(target_feature = "simd128")]
    Simd128(Simd128),
}

impl Processor {
    fn detect(cap: Option<Simd>) -> Self {
        match cap {
            Some(Simd::Scalar) => Self::Portable,
            #[cfg(target_arch = "x86_64")]
            None | Some(Simd::Avx512) if let Some(proof) = Avx512::detect() => Self::Avx512(proof),
            #[cfg(target_arch = "x86_64")]
            None | Some(Simd::Avx512 | Simd::Avx2) if let Some(proof) = Avx2::detect() => {
                Self::Avx2(proof)
            }
            #[cfg(target_arch = "aarch64")]
            _ if let Some(proof) = Neon::detect() => Self::Neon(proof),
            #[cfg(target_feature = "simd128")]
            _ => Self::Simd128(Simd128),
            #[cfg(not(target_feature = "simd128"))]
            _ => Self::Portable,
        }
    }
}

/// What every batch of a run shares.
pub(super) struct Engine<'a> {
    pub race: Lineup<'a>,
    processor: Processor,
    /// `None` if games are played one at a time.
    lookups: Option<Lookups>,
    bytes: Option<ByteTable>,
}

impl<'a> Engine<'a> {
    /// The engine for a run of so many `games`, with instructions no wider than `cap`.
    pub fn new(race: Lineup<'a>, games: u64, cap: Option<Simd>) -> Self {
        let mut engine = Self::serial(race);
        if games >= MIN_VECTOR_BATCH {
            engine.lookups = Lookups::new(&engine.race);
            engine.bytes = engine
                .lookups
                .as_ref()
                .filter(|lookups| lookups.displaces_only_equals())
                .and_then(|_| ByteTable::new(&engine.race));
            // Lookups store pieces one by one, and AVX-512 waits longer than AVX2 to load them.
            engine.processor = Processor::detect(match cap {
                None | Some(Simd::Avx512) if engine.bytes.is_none() => Some(Simd::Avx2),
                cap => cap,
            });
        }
        engine
    }

    pub fn serial(race: Lineup<'a>) -> Self {
        Self {
            race,
            processor: Processor::Portable,
            lookups: None,
            bytes: None,
        }
    }

    pub fn is_serial(&self) -> bool {
        self.lookups.is_none()
    }

    /// Whether all games can take each turn together.
    pub fn is_in_step(&self) -> bool {
        let has_plain_turns = self
            .lookups
            .as_ref()
            .is_some_and(|table| table.has_plain_turns);
        has_plain_turns && !self.race.pieces_interact && self.race.max_turns.is_none()
    }

    /// What a roll costs a [`Budget`].
    pub fn roll_work(&self) -> u64 {
        if self.is_serial() { ROLL_WORK } else { 1 }
    }

    pub fn batch_size(&self, rolls_per_game: f64) -> u64 {
        let least = if self.is_serial() {
            1
        } else {
            MIN_VECTOR_BATCH
        };
        let size = ((BATCH_ROLLS / rolls_per_game) as u64).clamp(least, MAX_BATCH);
        size.next_power_of_two()
    }

    /// The instructions that move the pieces. The dice may use wider ones.
    pub fn simd(&self) -> Simd {
        match (self.processor, &self.bytes) {
            #[cfg(target_arch = "x86_64")]
            (Processor::Avx2(_), Some(_)) => Simd::Avx2,
            #[cfg(target_arch = "x86_64")]
            (Processor::Avx512(_), Some(_)) => Simd::Avx512,
            #[cfg(target_arch = "aarch64")]
            (Processor::Neon(_), Some(_)) => Simd::Neon,
            #[cfg(target_feature = "simd128")]
            (Processor::Simd128(_), Some(_)) => Simd::Simd128,
            _ => Simd::Scalar,
        }
    }

    pub fn play(
        &self,
        sampler: &Sampler,
        batch: Batch,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Tally, Stop> {
        let (games, mut seeds) = (batch.games, batch.seeds(seed));
        let Some(lookups) = &self.lookups else {
            let mut stream = sampler.stream(seeds.next_u64());
            return self.race.play(games, || stream.draw(), budget);
        };
        let dice = (sampler, seeds);
        match (self.processor, &self.bytes) {
            #[cfg(target_arch = "x86_64")]
            (Processor::Avx512(lanes), Some(table)) => {
                self.play_with(lanes, Shuffles { lanes, table }, games, dice, budget)
            }
            #[cfg(target_arch = "x86_64")]
            (Processor::Avx2(lanes), _) => self.play_on(lanes, lookups, games, dice, budget),
            #[cfg(target_arch = "aarch64")]
            (Processor::Neon(lanes), _) => self.play_on(lanes, lookups, games, dice, budget),
            #[cfg(target_feature = "simd128")]
            (Processor::Simd128(lanes), _) => self.play_on(lanes, lookups, games, dice, budget),
            _ => self.play_with(Portable, lookups, games, dice, budget),
        }
    }

    /// Rolls the dice in `lanes`, and moves the pieces there too if they fit bytes.
    fn play_on(
        &self,
        lanes: impl ByteLanes,
        lookups: &Lookups,
        games: u64,
        dice: (&Sampler, SplitMix64),
        budget: &mut Budget,
    ) -> Result<Tally, Stop> {
        match &self.bytes {
            Some(table) => self.play_with(lanes, Shuffles { lanes, table }, games, dice, budget),
            None => self.play_with(lanes, lookups, games, dice, budget),
        }
    }

    fn play_with<L: Lanes>(
        &self,
        lanes: L,
        kernel: impl Kernel,
        games: u64,
        (sampler, seeds): (&Sampler, SplitMix64),
        budget: &mut Budget,
    ) -> Result<Tally, Stop> {
        let rows = Rows::new::<L>(sampler, seeds);
        if self.is_in_step() {
            lanes.enter(
                #[inline(always)]
                move || {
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
        } else {
            lanes.enter(
                #[inline(always)]
                move || staggered::play(lanes, kernel, &self.race, games, rows, budget),
            )
        }
    }
}
