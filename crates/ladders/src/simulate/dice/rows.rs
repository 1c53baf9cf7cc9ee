//! Outcomes made ahead, in rows of one for each game of a group.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use super::sampler::{Sampler, Stream};
use super::tickets::{MAX_ROWS, Tickets};
use crate::simulate::lanes::{Lanes, Row, Shuffle, WIDTH};

/// One batch's endless sequence of rows. A game must have at most 256 outcomes.
pub(in crate::simulate) struct Rows<'a> {
    source: Source<'a>,
    buffer: Vec<Row>,
    /// The rows of the buffer that are made and not yet taken.
    next: usize,
    end: usize,
}

enum Source<'a> {
    /// For weights that add up to at most 256. Each outcome has as many tickets as its weight.
    Tickets(Box<Tickets>, Vec<u8>),
    Stream(Stream<'a>),
}

impl<'a> Rows<'a> {
    pub fn new(sampler: &'a Sampler, mut seeds: SplitMix64) -> Self {
        let source = match &sampler.table {
            Some(table) if table.total <= 256 => {
                let weights = table.weights.iter().zip(0..=u8::MAX);
                let owners = weights.flat_map(|(&weight, outcome)| vec![outcome; weight as usize]);
                let tickets = Tickets::new(table.total as u16, &mut seeds);
                Source::Tickets(Box::new(tickets), owners.collect())
            }
            _ => Source::Stream(sampler.stream(seeds.next_u64())),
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
    fn refill<L: Lanes>(&mut self, lanes: L, wanted: usize) {
        self.buffer.copy_within(self.next..self.end, 0);
        (self.next, self.end) = (0, self.end - self.next);
        let room = self.buffer.len().max(wanted + MAX_ROWS);
        self.buffer.resize(room, Row([0; WIDTH]));
        let rows = &mut self.buffer[self.end..];
        self.end += match &mut self.source {
            Source::Tickets(tickets, owners) => {
                let filled = tickets.fill(lanes, rows);
                translate(lanes, &mut rows[..filled], owners);
                filled
            }
            Source::Stream(stream) => {
                for row in &mut rows[..wanted] {
                    row.0.fill_with(|| stream.draw() as u8);
                }
                wanted
            }
        };
    }
}

/// Replaces each ticket with its owner.
#[inline(always)]
fn translate<L: Lanes>(lanes: L, rows: &mut [Row], owners: &[u8]) {
    if owners
        .iter()
        .zip(0..=u8::MAX)
        .all(|(&owner, ticket)| owner == ticket)
    {
        return;
    }
    let shuffle = Shuffle::new(owners);
    for row in rows {
        if let Some(owners) = &shuffle {
            for first in (0..WIDTH).step_by(L::BYTES) {
                lanes.store(lanes.look_up(owners, lanes.load(row, first)), row, first);
            }
        } else {
            row.0 = row.0.map(|ticket| owners[usize::from(ticket)]);
        }
    }
}
