//! Rolls made ahead, in rows of one for each game of a group.
//!
//! A ticket stands for a face, each face having as many as its weight. Consecutive rows of tickets
//! are the dice of one roll.

use std::array;

use rand_xoshiro::SplitMix64;

use super::dispatch::Processor;
use super::tickets::{MAX_ROWS, Tickets};
use super::{TILE, WIDTH};
use crate::Game;
use crate::simulate::moves::RollCodes;

/// A byte for each game of a group.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub [u8; WIDTH]);

/// Whether the game's tickets and roll codes each fit a byte.
pub(in crate::simulate) fn can_throw(game: &Game) -> bool {
    game.throws().total_weight() <= 256 && RollCodes::new(game).count() <= 256
}

/// One batch's endless sequence of rolls.
pub(super) struct Rows {
    processor: Processor,
    tickets: Box<Tickets>,
    /// Each ticket's face less the lowest face. `None` if that is the ticket itself.
    faces: Option<Box<[u8; 256]>>,
    dice: usize,
    /// What doubles add to a roll's code.
    doubles: u8,
    /// Finished rolls from `next` to `end`, and then tickets that are too few to make another.
    buffer: Vec<Row>,
    next: usize,
    end: usize,
    spare_tickets: usize,
}

impl Rows {
    pub fn new(game: &Game, processor: Processor, seeds: &mut SplitMix64) -> Self {
        let throws = game.throws();
        let lowest = throws.faces()[0].0;
        let tickets = throws.faces().iter().flat_map(|&(face, weight)| {
            std::iter::repeat_n((face - lowest) as u8, weight as usize)
        });
        let plain = array::from_fn(|ticket| ticket as u8);
        let mut faces = plain;
        faces
            .iter_mut()
            .zip(tickets)
            .for_each(|(slot, face)| *slot = face);
        let dice = throws.count() as usize;
        Self {
            processor,
            tickets: Box::new(Tickets::new(throws.total_weight() as u16, seeds)),
            faces: (faces != plain).then(|| Box::new(faces)),
            dice,
            doubles: RollCodes::new(game).doubles as u8,
            buffer: vec![Row([0; WIDTH]); TILE + dice + MAX_ROWS],
            next: 0,
            end: 0,
            spare_tickets: 0,
        }
    }

    /// The next `count` rows of roll codes: at most one for each group of a tile.
    #[inline(always)]
    pub fn take(&mut self, count: usize) -> &[Row] {
        while self.end - self.next < count {
            self.refill();
        }
        self.next += count;
        &self.buffer[self.next - count..self.next]
    }

    #[cold]
    fn refill(&mut self) {
        self.buffer
            .copy_within(self.next..self.end + self.spare_tickets, 0);
        (self.next, self.end) = (0, self.end - self.next);
        let tickets = &mut self.buffer[self.end..];
        let room = tickets[self.spare_tickets..].first_chunk_mut();
        let room = room.expect("the buffer holds a take and a refill");
        let fresh = self.processor.fill(&mut self.tickets, room);
        if let Some(faces) = &self.faces {
            for row in &mut room[..fresh] {
                row.0 = row.0.map(|ticket| faces[usize::from(ticket)]);
            }
        }
        let count = self.spare_tickets + fresh;
        let rolls = count / self.dice;
        if self.dice > 1 {
            for roll in 0..rolls {
                tickets[roll] = add_up(&tickets[roll * self.dice..][..self.dice], self.doubles);
            }
            tickets.copy_within(rolls * self.dice..count, rolls);
        }
        (self.end, self.spare_tickets) = (self.end + rolls, count % self.dice);
    }
}

/// The roll codes of several dice.
#[inline(always)]
fn add_up(dice: &[Row], doubles: u8) -> Row {
    let mut codes = dice[0];
    for die in &dice[1..] {
        for (code, face) in codes.0.iter_mut().zip(&die.0) {
            *code = code.wrapping_add(*face);
        }
    }
    if doubles > 0 {
        let mut differences = [0; WIDTH];
        for die in &dice[1..] {
            for (place, difference) in differences.iter_mut().enumerate() {
                *difference |= die.0[place] ^ dice[0].0[place];
            }
        }
        for (code, difference) in codes.0.iter_mut().zip(differences) {
            *code = code.wrapping_add(if difference == 0 { doubles } else { 0 });
        }
    }
    codes
}
