//! The automaton squeezed into 128 bytes, for processors that look moves up with byte shuffles.

use crate::game::automaton::{Automaton, Transition};
use crate::simulate::lanes::{ByteLanes, Shuffle};

/// The entry for a piece that stays where it is. No piece has this byte.
const STAYS: u8 = 0;
/// A piece that has won. Adding a distance leaves the top bit set, which selects no entry.
const FINISHED: u8 = 0x80;

/// A piece is a byte, and a roll makes it `entries[piece + distance]`, unless that is [`STAYS`].
///
/// This is row displacement (Tarjan and Yao, 1979). Where a move depends only on the sum of square
/// and roll, the rows of neighbouring squares overlap in all but one entry. A state whose row does
/// not fit at its square, such as one that waits, gets a run of entries behind the others.
#[derive(Clone)]
pub(in crate::simulate) struct ByteTable {
    entries: Shuffle,
    /// Each outcome's roll, less the least. `None` if that is the outcome itself.
    distances: Option<Shuffle>,
    /// Each state's byte.
    pub pieces: Vec<u8>,
}

impl ByteTable {
    /// `None` if the game does not fit, or a turn can have several rolls.
    pub fn new(automaton: Automaton) -> Option<Self> {
        let distance = |outcome| (automaton.roll(outcome).sum - automaton.roll(0).sum) as usize;
        let distances: Vec<_> = automaton.outcomes().map(distance).collect();
        Self::lay_out(automaton, &distances, false)
            .or_else(|| Self::lay_out(automaton, &distances, true))
    }

    fn lay_out(automaton: Automaton, distances: &[usize], start_apart: bool) -> Option<Self> {
        let span = distances.last()? + 1;
        let mut len = automaton.square(automaton.states().last()?) as usize + 1 + span;
        let place = |state| {
            if automaton.wait(state) > 0 || start_apart && state == automaton.start() {
                len += span;
                len - span
            } else {
                automaton.square(state) as usize + 1
            }
        };
        let places: Vec<usize> = automaton.states().map(place).collect();
        if len > Shuffle::CAPACITY {
            return None;
        }
        let mut moves = Vec::new();
        for (state, &from) in places.iter().enumerate() {
            for (transition, distance) in automaton.row(state).zip(distances) {
                let to = match transition {
                    Transition::Over(next) => places[next] as u8,
                    Transition::Won => FINISHED,
                    Transition::Again(_) | Transition::Undone => return None,
                };
                moves.push((from as u8, from + distance, to));
            }
        }
        let mut entries = vec![STAYS; len];
        for &(_, index, to) in moves.iter().filter(|(from, _, to)| from != to) {
            entries[index] = to;
        }
        let is_right = |&(from, index, to): &(u8, usize, u8)| {
            entries[index] == to || entries[index] == STAYS && from == to
        };
        let is_plain = distances.iter().copied().eq(automaton.outcomes());
        let distances: Vec<u8> = distances.iter().map(|&distance| distance as u8).collect();
        moves.iter().all(is_right).then_some(Self {
            entries: Shuffle::new(&entries)?,
            distances: if is_plain {
                None
            } else {
                Some(Shuffle::new(&distances)?)
            },
            pieces: places.iter().map(|&place| place as u8).collect(),
        })
    }

    /// The pieces after a roll. Those that have won are true.
    #[inline(always)]
    pub fn roll<L: ByteLanes>(
        &self,
        lanes: L,
        pieces: L::Vector,
        outcomes: L::Vector,
    ) -> L::Vector {
        let distances = match &self.distances {
            Some(distances) => lanes.look_up(distances, outcomes),
            None => outcomes,
        };
        let entries = lanes.look_up(&self.entries, lanes.add_bytes(pieces, distances));
        lanes.select(lanes.equal(entries, lanes.splat(STAYS)), pieces, entries)
    }
}
