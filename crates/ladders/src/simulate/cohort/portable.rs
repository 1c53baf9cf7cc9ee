//! The kernel for any processor, board and turn. No piece waits for another's lookup.

use std::array;
use std::convert::Infallible;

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
    type Pair = [u16; WIDTH];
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
    fn load_pair(self, [first, second]: &[Row; 2]) -> Self::Pair {
        let mut bytes = [[[0; 16]; 2]; WIDTH / 16];
        for (index, both) in bytes.iter_mut().enumerate() {
            *both = [first.0.as_chunks().0[index], second.0.as_chunks().0[index]];
        }
        let mut pair = [0; WIDTH];
        for (number, &bytes) in pair
            .iter_mut()
            .zip(bytes.as_flattened().as_flattened().as_chunks().0)
        {
            *number = u16::from_le_bytes(bytes);
        }
        pair
    }

    #[inline(always)]
    fn take_digits(self, pair: &mut Self::Pair, base: u16) -> Row {
        let mut row = Row([0; WIDTH]);
        for (digit, number) in row.0.iter_mut().zip(pair) {
            *digit = ((u32::from(*number) * u32::from(base)) >> 16) as u8;
            *number = number.wrapping_mul(base);
        }
        row
    }

    #[inline(always)]
    fn any_below(self, pair: Self::Pair, threshold: u16) -> bool {
        let shortfalls = pair.iter().map(|&number| threshold.saturating_sub(number));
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
                let another = || Ok::<_, Infallible>(self.extra_rolls.roll(count));
                let Ok(end) = moves.play_turn(game, before[place].into(), first, another);
                after[place] = end as u16;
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
