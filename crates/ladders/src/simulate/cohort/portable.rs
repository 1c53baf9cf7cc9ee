//! The kernel for any processor, board and turn. No piece waits for another's lookup.

use std::array;

use super::tickets::Lanes;
use super::{Kernel, Row, WIDTH};
use crate::simulate::moves::{Moves, SHORT_TABLE};
use crate::simulate::serial::Thrower;
use crate::{Again, Cup, Game};

/// Plain arithmetic, which the compiler may still widen to the vectors that every processor has.
#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Lanes for Scalar {
    type Wide = u64;
    type Narrow = [u16; WIDTH / 2];
    const BYTES: usize = 8;

    #[inline(always)]
    fn load_wide(self, bytes: &[u8]) -> u64 {
        u64::from_le_bytes(bytes.as_chunks().0[0])
    }

    #[inline(always)]
    fn store_wide(self, wide: u64, bytes: &mut [u8]) {
        bytes.as_chunks_mut().0[0] = wide.to_le_bytes();
    }

    #[inline(always)]
    fn add(self, a: u64, b: u64) -> u64 {
        a.wrapping_add(b)
    }

    #[inline(always)]
    fn xor(self, a: u64, b: u64) -> u64 {
        a ^ b
    }

    #[inline(always)]
    fn shift_left(self, a: u64, bits: u32) -> u64 {
        a << bits
    }

    #[inline(always)]
    fn rotate_left(self, a: u64, bits: u32) -> u64 {
        a.rotate_left(bits)
    }

    #[inline(always)]
    fn load_narrow(self, word: &Row) -> Self::Narrow {
        let mut numbers = [0; WIDTH / 2];
        for (number, &bytes) in numbers.iter_mut().zip(word.0.as_chunks().0) {
            *number = u16::from_le_bytes(bytes);
        }
        numbers
    }

    #[inline(always)]
    fn multiply(self, a: Self::Narrow, factor: u16) -> (Self::Narrow, Self::Narrow) {
        let (mut high, mut low) = (a, a);
        for (high, low) in high.iter_mut().zip(&mut low) {
            *high = ((u32::from(*high) * u32::from(factor)) >> 16) as u16;
            *low = low.wrapping_mul(factor);
        }
        (high, low)
    }

    #[inline(always)]
    fn interleave(self, a: Self::Narrow, b: Self::Narrow) -> Row {
        let mut row = Row([0; WIDTH]);
        for (index, eight) in row.0.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let numbers = [&a, &b][index % 2].as_chunks::<8>().0[index / 2];
            *eight = numbers.map(|number| number as u8);
        }
        row
    }

    #[inline(always)]
    fn any_below(self, a: Self::Narrow, b: Self::Narrow, threshold: u16) -> bool {
        let shortfalls = a
            .iter()
            .chain(&b)
            .map(|&number| threshold.saturating_sub(number));
        shortfalls.fold(0, |any, shortfall| any | shortfall) != 0
    }
}

pub(super) struct Portable<'a> {
    game: &'a Game,
    moves: &'a Moves,
    goal: u16,
    extra_rolls: Cup,
}

impl<'a> Portable<'a> {
    pub fn new(game: &'a Game, moves: &'a Moves, extra_rolls: Cup) -> Self {
        Self {
            game,
            moves,
            goal: game.board().squares() as u16,
            extra_rolls,
        }
    }

    /// Plays out the turns whose first roll earned another.
    fn finish_turns(
        &mut self,
        before: &[u16; WIDTH],
        after: &mut [u16; WIDTH],
        dice: &Row,
        over: u64,
    ) {
        let (game, moves) = (self.game, self.moves);
        let count = game.throws().count();
        let mut open = places_past(self.goal, after);
        while open != 0 {
            let place = open.trailing_zeros() as usize;
            open &= open - 1;
            after[place] = before[place];
            if over >> place & 1 == 0 {
                let first = moves.codes.roll(dice.0[place].into());
                let another = || self.extra_rolls.roll(count);
                after[place] = moves.play_turn(game, before[place].into(), first, another) as u16;
            }
        }
    }
}

impl Kernel for Portable<'_> {
    type Piece = u16;

    fn start(&self) -> u16 {
        self.game.rules().start as u16
    }

    #[inline(always)]
    fn play_turn(&mut self, group: &mut [u16; WIDTH], dice: &Row, over: u64) -> u64 {
        let (table, stride) = (&self.moves.entries[..], self.moves.stride);
        let before = (self.game.rules().again != Again::Never).then_some(*group);
        if let Some(table) = table.as_array::<SHORT_TABLE>() {
            // Indices of 16 bits are worked out in vectors, and need no check of their bounds.
            let mut indices = *group;
            for (index, &code) in indices.iter_mut().zip(&dice.0) {
                *index = index.wrapping_add(u16::from(code).wrapping_mul(stride as u16));
            }
            // Left to itself the compiler pulls each index out of its vector, which is slower.
            for (square, &index) in group.iter_mut().zip(std::hint::black_box(&indices)) {
                *square = table[usize::from(index)];
            }
        } else {
            for (square, &code) in group.iter_mut().zip(&dice.0) {
                *square = table[usize::from(code) * stride + usize::from(*square)];
            }
        }
        if let Some(before) = &before {
            self.finish_turns(before, group, dice, over);
        }
        places_past(self.goal - 1, group)
    }

    #[inline(always)]
    fn pack(&self, group: [u16; WIDTH], keep: u64, out: &mut [u16; WIDTH]) {
        let mut kept = 0;
        for (place, square) in group.into_iter().enumerate() {
            out[kept % WIDTH] = square;
            kept += (keep >> place & 1) as usize;
        }
    }
}

/// A bit for each place that holds more than `square`.
#[inline(always)]
fn places_past(square: u16, group: &[u16; WIDTH]) -> u64 {
    // Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let flags: [u8; WIDTH] = array::from_fn(|place| u8::from(group[place] as i16 > square as i16));
    let eights = flags.as_chunks().0;
    let bits = |eight: usize| (u64::from_le_bytes(eights[eight]).wrapping_mul(GATHER) >> 56) as u8;
    u64::from_le_bytes(array::from_fn(bits))
}
