//! Outcomes made ahead, in rows of one for each game of a group.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use super::generators::Generators;
use super::sampler::{Sampler, Stream};
use super::uniform::{MAX_ROWS, Uniform};
use super::weighted::Weighted;
use crate::simulate::lanes::{Lanes, Row, WIDTH};

/// The weighted rows made at a time.
const WEIGHTED_ROWS: usize = 64;

/// One batch's endless sequence of rows. A game must have at most 256 outcomes.
pub(in crate::simulate) struct Rows<'a> {
    source: Source<'a>,
    buffer: Vec<Row>,
    /// The rows of the buffer that are made and not yet taken.
    next: usize,
    end: usize,
}

enum Source<'a> {
    Uniform(Uniform, Generators),
    Weighted(Weighted, Generators, Xoshiro256PlusPlus),
    /// For weights too large to add up.
    Stream(Stream<'a>),
}

impl<'a> Rows<'a> {
    pub fn new<L: Lanes>(sampler: &'a Sampler, mut seeds: SplitMix64) -> Self {
        let source = match &sampler.table {
            Some(table) if table.total <= 256 => {
                Source::Uniform(Uniform::new(&table.weights), Generators::new(&mut seeds))
            }
            Some(table) => Source::Weighted(
                Weighted::new::<L>(&table.weights),
                Generators::new(&mut seeds),
                Xoshiro256PlusPlus::from_rng(&mut seeds),
            ),
            None => Source::Stream(sampler.stream(seeds.next_u64())),
        };
        Self {
            source,
            buffer: Vec::new(),
            next: 0,
            end: 0,
        }
    }

    #[inline(always)]
    pub fn take(&mut self, lanes: impl Lanes, count: usize) -> &[Row] {
        while self.end - self.next < count {
            lanes.enter(
                #[inline(always)]
                || self.refill(lanes, count),
            );
        }
        self.next += count;
        &self.buffer[self.next - count..self.next]
    }

    #[inline(always)]
    fn refill(&mut self, lanes: impl Lanes, wanted: usize) {
        self.buffer.copy_within(self.next..self.end, 0);
        (self.next, self.end) = (0, self.end - self.next);
        let room = self.buffer.len().max(wanted + MAX_ROWS);
        self.buffer.resize(room, Row([0; WIDTH]));
        let rows = &mut self.buffer[self.end..];
        self.end += match &mut self.source {
            Source::Uniform(dice, generators) => dice.fill(lanes, generators, rows),
            Source::Weighted(dice, generators, redraws) => {
                dice.fill(lanes, generators, redraws, &mut rows[..WEIGHTED_ROWS]);
                WEIGHTED_ROWS
            }
            Source::Stream(stream) => {
                rows[0].0.fill_with(|| stream.draw() as u8);
                1
            }
        };
    }
}
