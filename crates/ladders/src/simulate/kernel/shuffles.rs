//! The kernel for games that fit a [`ByteTable`], written once for every instruction set.

use super::byte_table::{ByteTable, END, FINISHED, RESTART, RETURN, STAY, UNMOVED};
use super::{Group, Kernel};
use crate::game::automaton::State;
use crate::simulate::lanes::{ByteLanes, Row, WIDTH};

pub(in crate::simulate) struct Shuffles<'a, L> {
    pub lanes: L,
    pub table: &'a ByteTable,
}

impl<L: ByteLanes> Shuffles<'_, L> {
    /// The pieces after a roll, and its controls.
    #[inline(always)]
    fn roll(
        &self,
        movers: &[u8; WIDTH],
        phases: &[u8; WIDTH],
        began: &[u8; WIDTH],
        Row(outcomes): &Row,
    ) -> (L::Vector, L::Vector) {
        let (lanes, table) = (self.lanes, self.table);
        let distances = match &table.distances {
            Some(distances) => lanes.look_up(distances, lanes.load(outcomes)),
            None => lanes.load(outcomes),
        };
        let indices = lanes.saturating_add(lanes.load(movers), distances);
        let entries = lanes.look_up(&table.entries, indices);
        let pieces = lanes.load(movers);
        let mut next = lanes.replace(entries, UNMOVED, pieces, entries);
        let Some(controls) = &table.controls else {
            return (next, lanes.splat(END));
        };
        let mut keys = lanes.saturating_add(lanes.load(phases), lanes.load(outcomes));
        if let Some(classes) = &table.classes {
            keys = lanes.saturating_add(keys, lanes.look_up(classes, indices));
        }
        let controls = lanes.look_up(controls, keys);
        if table.sends_back {
            next = lanes.replace(controls, RETURN, lanes.load(began), next);
            next = lanes.replace(controls, RESTART, lanes.splat(table.start), next);
            next = lanes.replace(controls, STAY, pieces, next);
            next = lanes.replace(pieces, FINISHED, pieces, next);
        }
        (next, controls)
    }
}

impl<L: ByteLanes> Kernel for Shuffles<'_, L> {
    type Lane = u8;

    fn piece(&self, state: State) -> (u8, u8) {
        self.table.pieces[state]
    }

    #[inline(always)]
    fn play_turn(&self, pieces: &mut [u8; WIDTH], outcomes: &Row) {
        let (next, _) = self.roll(pieces, &[0; WIDTH], pieces, outcomes);
        self.lanes.store(next, pieces);
    }

    #[inline(always)]
    fn play_roll(&self, group: &mut Group<u8>, outcomes: &Row) {
        let (lanes, table) = (self.lanes, self.table);
        let (zero, start) = (lanes.splat(0), lanes.splat(table.start));
        let seats = &mut group.seats[..table.players];
        let (next, controls) = self.roll(&group.mover.0, &group.phases.0, &seats[0].0, outcomes);
        lanes.store(lanes.select(controls, zero, controls), &mut group.phases.0);
        let ends = lanes.replace(next, FINISHED, zero, controls);
        let ended = lanes.select(ends, lanes.splat(1), zero);
        let turns = lanes.saturating_add(lanes.load(&group.turns.0), ended);
        lanes.store(turns, &mut group.turns.0);
        let bumper = if table.bumps {
            next
        } else {
            lanes.splat(UNMOVED)
        };
        // Where a turn ends, each seat takes the piece behind it, and the last takes the mover.
        // Going backwards leaves the next mover in a register.
        let (mut behind, mut front) = (next, next);
        for Row(seat) in seats.iter_mut().rev() {
            let piece = lanes.load(seat);
            front = lanes.select(ends, behind, piece);
            lanes.store(front, seat);
            behind = lanes.select(lanes.equal(piece, bumper), start, piece);
        }
        lanes.store(lanes.select(ends, front, next), &mut group.mover.0);
    }

    #[inline(always)]
    fn winners(&self, pieces: &[u8; WIDTH]) -> u64 {
        let lanes = self.lanes;
        lanes.mask(lanes.equal(lanes.load(pieces), lanes.splat(FINISHED)))
    }

    #[inline(always)]
    fn pack(&self, pieces: [u8; WIDTH], keep: u64, out: &mut [u8; WIDTH]) {
        self.lanes.pack(self.lanes.load(&pieces), keep, out);
    }
}
