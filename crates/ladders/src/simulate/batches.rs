//! Hands out batches of games to threads, and gathers what they count.
//!
//! Random streams belong to batches and never to threads, so it does not matter who plays which.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::error::Error;
use super::tally::Tally;
use crate::budget::Budget;

#[derive(Clone, Copy, Debug)]
pub(super) struct Batch {
    pub index: u64,
    pub games: u64,
}

impl Batch {
    /// The source of this batch's seeds: a stretch of 64 numbers that no other batch's overlaps.
    pub fn seeds(self, run_seed: u64) -> SplitMix64 {
        const SPLITMIX_STEP: u64 = 0x9E37_79B9_7F4A_7C15;
        // Hashed first, so that neighbouring seeds do not share batches.
        let origin = SplitMix64::seed_from_u64(run_seed).next_u64();
        let skip = self.index.wrapping_mul(64).wrapping_mul(SPLITMIX_STEP);
        SplitMix64::seed_from_u64(origin.wrapping_add(skip))
    }
}

/// The state of a run that all its threads share.
pub(super) struct Batches<W> {
    games: u64,
    shared: Mutex<Shared<W>>,
}

struct Shared<W> {
    watch: W,
    next: u64,
    tally: Tally,
    done: u64,
    /// Why no more batches are handed out.
    halt: Option<Error>,
}

impl<W: FnMut(u64) -> ControlFlow<()> + Send> Batches<W> {
    pub fn new(games: u64, watch: W) -> Self {
        let shared = Mutex::new(Shared {
            watch,
            next: 0,
            tally: Tally::default(),
            done: 0,
            halt: None,
        });
        Self { games, shared }
    }

    /// Does `task` with a budget that reports to the watcher, and is cancelled if the run halts.
    pub fn watched<T>(&self, task: impl FnOnce(&mut Budget) -> T) -> T {
        task(&mut Budget::watched(&mut |_, _| self.lock().report()))
    }

    /// Plays batches of `size` games on this thread, in order, until there are none left.
    pub fn work(
        &self,
        size: u64,
        mut play: impl FnMut(Batch, &mut Budget) -> Result<Tally, Error>,
    ) {
        while let Some(batch) = self.claim(size) {
            let played = self.watched(|budget| play(batch, budget));
            let mut shared = self.lock();
            match played {
                Ok(tally) => {
                    shared.tally.merge(&tally);
                    shared.done += batch.games;
                }
                Err(Error::Stopped) => {}
                Err(error) => shared.halt = Some(error),
            }
            let _ = shared.report();
        }
    }

    /// Plays batches on up to `threads` threads.
    pub fn spread(
        &self,
        threads: Option<NonZeroUsize>,
        size: u64,
        play: impl Fn(Batch, &mut Budget) -> Result<Tally, Error> + Sync,
    ) {
        #[cfg(feature = "threads")]
        {
            /// More than any machine has cores, and few enough to start at once.
            const MAX_THREADS: u64 = 512;
            let threads = threads.or_else(|| std::thread::available_parallelism().ok());
            let wanted = threads.map_or(1, NonZeroUsize::get);
            let useful = self.games.div_ceil(size).min(MAX_THREADS) as usize;
            let count = wanted.min(useful);
            if count > 1
                && let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(count).build()
            {
                pool.broadcast(|_| self.work(size, &play));
            }
        }
        #[cfg(not(feature = "threads"))]
        let _ = threads;
        // With a pool there is nothing left by now.
        self.work(size, play);
    }

    /// The games of every batch that was finished.
    pub fn finish(self) -> Result<Tally, Error> {
        let shared = self.shared.into_inner();
        let Shared { tally, halt, .. } = shared.unwrap_or_else(PoisonError::into_inner);
        match halt {
            Some(error) if error != Error::Stopped || tally.games() == 0 => Err(error),
            _ => Ok(tally),
        }
    }

    fn claim(&self, size: u64) -> Option<Batch> {
        let mut shared = self.lock();
        let index = shared.next;
        let games = self.games.saturating_sub(index * size).min(size);
        (shared.halt.is_none() && games > 0).then(|| {
            shared.next += 1;
            Batch { index, games }
        })
    }

    fn lock(&self) -> MutexGuard<'_, Shared<W>> {
        self.shared
            .lock()
            .expect("`watch` panicked on another thread")
    }
}

impl<W: FnMut(u64) -> ControlFlow<()>> Shared<W> {
    /// Tells the watcher how far the run is, and breaks if the run is to stop.
    fn report(&mut self) -> ControlFlow<()> {
        if self.halt.is_none() && (self.watch)(self.done).is_break() {
            self.halt = Some(Error::Stopped);
        }
        self.halt
            .as_ref()
            .map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    }
}
