//! The kernel for any processor and any board: a table lookup for each piece, none of which waits
//! for another. The rest is plain loops, which the compiler turns into vectors.

use std::array;

use super::{Group, Kernel};
use crate::game::automaton::{State, Transition};
use crate::simulate::lanes::{Row, WIDTH};
use crate::simulate::serial::Lineup;

/// A shorter table is padded to this length, which any `u16` can index.
const SHORT_TABLE: usize = 1 << 16;
/// A larger table would leave the cache, and be no faster than the rules.
const MAX_ENTRIES: usize = 1 << 22;

/// Set in an entry that does not pass the turn on.
const KEEPS_TURN: u16 = 1 << 15;
/// The entry for a turn that is undone.
const UNDONE: u16 = KEEPS_TURN - 1;

/// A piece is its state. One more state, which no outcome changes, is for a piece that has won.
pub(in crate::simulate) struct Lookups {
    /// For each outcome, the next state of each.
    entries: Vec<u16>,
    finished: u16,
    start: u16,
    players: usize,
    bumps: bool,
    /// For each state, the first that it displaces and how many. Empty if each displaces only itself.
    displaced: Vec<[u16; 2]>,
    /// Whether every roll ends the turn, in a state that the roll itself tells.
    pub has_plain_turns: bool,
}

impl Lookups {
    /// `None` if the game is too large.
    pub fn new(race: &Lineup) -> Option<Self> {
        let automaton = race.automaton;
        let finished = u16::try_from(automaton.states().len()).ok()?;
        if finished >= UNDONE
            || automaton.size() > MAX_ENTRIES
            || automaton.outcomes().len() > 1 << u8::BITS
        {
            return None;
        }
        let mut entries = Vec::new();
        for outcome in automaton.outcomes() {
            entries.extend(
                automaton
                    .states()
                    .map(|state| match automaton.next(state, outcome) {
                        Transition::Over(next) => next as u16,
                        Transition::Again(next) => next as u16 | KEEPS_TURN,
                        Transition::Undone => UNDONE,
                        Transition::Won => finished,
                    }),
            );
            entries.push(finished);
        }
        entries.resize(entries.len().max(SHORT_TABLE), 0);
        let between_turns = |&state: &State| automaton.begins_turn(state);
        let displaces_itself = |mover| {
            let displaced = automaton.displaced_by(mover).filter(between_turns);
            displaced.eq((mover != automaton.start()).then_some(mover))
        };
        let mut displaced = Vec::new();
        if race.pieces_interact
            && !automaton
                .states()
                .filter(between_turns)
                .all(displaces_itself)
        {
            let ranges = automaton
                .states()
                .map(|mover| automaton.displaced_by(mover));
            displaced.extend(ranges.map(|states| [states.start as u16, states.len() as u16]));
        }
        Some(Self {
            has_plain_turns: entries.iter().all(|&entry| entry < UNDONE),
            entries,
            finished,
            start: automaton.start() as u16,
            players: race.pieces.len(),
            bumps: race.pieces_interact,
            displaced,
        })
    }

    /// Whether a piece displaces none but those in its own state.
    pub fn displaces_only_equals(&self) -> bool {
        self.displaced.is_empty()
    }

    /// Sends the rivals that `movers` displace to the start, in the games whose turn `ends`.
    #[inline(always)]
    fn bump(&self, rivals: &mut [Row<u16>], movers: &[u16; WIDTH], ends: &[u16; WIDTH]) {
        let (mut firsts, mut counts) = (*movers, [1; WIDTH]);
        if !self.displaced.is_empty() {
            for (first, count) in firsts.iter_mut().zip(&mut counts) {
                [*first, *count] = *self.displaced.get(usize::from(*first)).unwrap_or(&[0; 2]);
            }
        }
        let start = self.start;
        for Row(rivals) in rivals {
            for (place, rival) in rivals.iter_mut().enumerate() {
                let is_displaced = rival.wrapping_sub(firsts[place]) < counts[place] & ends[place];
                *rival ^= (*rival ^ start) & mask(is_displaced);
            }
        }
    }
}

impl Kernel for &Lookups {
    type Lane = u16;

    fn piece(&self, state: State) -> (u16, u8) {
        (state as u16, 0)
    }

    #[inline(always)]
    fn play_turn(&self, pieces: &mut [u16; WIDTH], outcomes: &Row) {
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

    #[inline(always)]
    fn play_roll(&self, group: &mut Group<u16>, outcomes: &Row) {
        self.play_turn(&mut group.mover.0, outcomes);
        let seats = &mut group.seats[..self.players];
        let (ends, mut next) = read_entries(&group.mover.0, &seats[0].0, self.finished);
        count_turns(&mut group.turns.0, &ends);
        if self.bumps {
            self.bump(&mut seats[1..], &next, &ends);
        }
        for seat in 0..seats.len() {
            let behind = seats.get(seat + 1).map_or(next, |behind| behind.0);
            blend(&mut seats[seat].0, &behind, &ends);
        }
        blend(&mut next, &seats[0].0, &ends);
        group.mover.0 = next;
    }

    #[inline(always)]
    fn winners(&self, pieces: &[u16; WIDTH]) -> u64 {
        // Multiplying by this gathers the low bits of eight bytes in the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let flags: [u8; WIDTH] = array::from_fn(|place| u8::from(pieces[place] == self.finished));
        let eights = flags.as_chunks().0;
        let bits =
            |eight: usize| (u64::from_le_bytes(eights[eight]).wrapping_mul(GATHER) >> 56) as u8;
        u64::from_le_bytes(array::from_fn(bits))
    }

    #[inline(always)]
    fn pack(&self, pieces: [u16; WIDTH], keep: u64, out: &mut [u16; WIDTH]) {
        let mut kept = 0;
        for (place, piece) in pieces.into_iter().enumerate() {
            out[kept % WIDTH] = piece;
            kept += (keep >> place & 1) as usize;
        }
    }
}

/// All ones where an entry ends the turn, and the state that it gives.
#[inline(always)]
fn read_entries(
    entries: &[u16; WIDTH],
    began: &[u16; WIDTH],
    finished: u16,
) -> ([u16; WIDTH], [u16; WIDTH]) {
    let (mut ends, mut next) = ([0; WIDTH], [0; WIDTH]);
    for (place, &entry) in entries.iter().enumerate() {
        ends[place] = mask(entry < KEEPS_TURN) & mask(entry != finished);
        next[place] = entry & !KEEPS_TURN ^ (UNDONE ^ began[place]) & mask(entry == UNDONE);
    }
    (ends, next)
}

#[inline(always)]
fn count_turns(turns: &mut [u8; WIDTH], ends: &[u16; WIDTH]) {
    for (turns, &ends) in turns.iter_mut().zip(ends) {
        *turns += (ends & 1) as u8;
    }
}

#[inline(always)]
fn mask(test: bool) -> u16 {
    u16::from(test).wrapping_neg()
}

/// Takes the bits of `new` where `mask` is set.
#[inline(always)]
fn blend(old: &mut [u16; WIDTH], new: &[u16; WIDTH], mask: &[u16; WIDTH]) {
    for ((old, new), mask) in old.iter_mut().zip(new).zip(mask) {
        *old ^= (*old ^ new) & mask;
    }
}
