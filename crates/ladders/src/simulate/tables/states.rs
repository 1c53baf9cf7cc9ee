//! The automaton as one table of 16 bits, for any processor and any board.

use std::array;

use crate::game::automaton::{Automaton, Transition};
use crate::simulate::lanes::{Row, WIDTH};

/// A shorter table is padded to this length, which any `u16` can index.
const SHORT_TABLE: usize = 1 << 16;
/// A larger table would leave the cache, and be no faster than the rules.
const MAX_ENTRIES: usize = 1 << 22;

/// A piece is its state. One more state, which no outcome changes, is for a piece that has won.
pub(in crate::simulate) struct StateTable {
    /// For each outcome, the next state of each.
    entries: Vec<u16>,
    pub finished: u16,
}

impl StateTable {
    /// `None` if the game is too large, or a turn can have several rolls.
    pub fn new(automaton: Automaton) -> Option<Self> {
        let finished = u16::try_from(automaton.states().len()).ok()?;
        if automaton.size() > MAX_ENTRIES || automaton.outcomes().len() > 1 << u8::BITS {
            return None;
        }
        let mut entries = Vec::new();
        for outcome in automaton.outcomes() {
            for state in automaton.states() {
                entries.push(match automaton.next(state, outcome) {
                    Transition::Over(next) => next as u16,
                    Transition::Won => finished,
                    Transition::Again(_) | Transition::Undone => return None,
                });
            }
            entries.push(finished);
        }
        entries.resize(entries.len().max(SHORT_TABLE), 0);
        Some(Self { entries, finished })
    }

    /// Replaces each piece with its entry. No piece waits for another's lookup.
    #[inline(always)]
    pub fn look_up(&self, pieces: &mut [u16; WIDTH], outcomes: &Row) {
        let stride = usize::from(self.finished) + 1;
        if let Some(entries) = self.entries.as_array::<SHORT_TABLE>() {
            // Indices of 16 bits are worked out in vectors, and need no check of their bounds.
            let mut indices = *pieces;
            for (index, &outcome) in indices.iter_mut().zip(&outcomes.0) {
                *index = index.wrapping_add(u16::from(outcome).wrapping_mul(stride as u16));
            }
            // Left to itself the compiler pulls each index out of its vector, which is slower.
            for (piece, &index) in pieces.iter_mut().zip(std::hint::black_box(&indices)) {
                *piece = entries[usize::from(index)];
            }
        } else {
            for (piece, &outcome) in pieces.iter_mut().zip(&outcomes.0) {
                *piece = self.entries[usize::from(outcome) * stride + usize::from(*piece)];
            }
        }
    }

    /// A bit for each piece that has won.
    #[inline(always)]
    pub fn winners(&self, pieces: &[u16; WIDTH]) -> u64 {
        // Multiplying by this gathers the low bits of eight bytes in the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let flags: [u8; WIDTH] = array::from_fn(|place| u8::from(pieces[place] == self.finished));
        let eights = flags.as_chunks().0;
        let bits =
            |eight: usize| (u64::from_le_bytes(eights[eight]).wrapping_mul(GATHER) >> 56) as u8;
        u64::from_le_bytes(array::from_fn(bits))
    }
}
