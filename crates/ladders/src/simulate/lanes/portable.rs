//! Plain arithmetic, which the compiler may still widen to the vectors that every processor has.

use super::{Lanes, Shuffle, WIDTH};

type Vector = [u8; WIDTH];

#[derive(Clone, Copy)]
pub(in crate::simulate) struct Portable;

/// Combines the numbers of 64 bits in two vectors.
#[inline(always)]
fn combine(mut a: Vector, b: Vector, operation: impl Fn(u64, u64) -> u64) -> Vector {
    for (a, &b) in a.as_chunks_mut().0.iter_mut().zip(b.as_chunks().0) {
        *a = operation(u64::from_le_bytes(*a), u64::from_le_bytes(b)).to_le_bytes();
    }
    a
}

impl Lanes for Portable {
    type Vector = Vector;
    type Pair = [u16; WIDTH];

    #[inline(always)]
    fn load(self, bytes: &[u8; WIDTH]) -> Vector {
        *bytes
    }

    #[inline(always)]
    fn store(self, vector: Vector, bytes: &mut [u8; WIDTH]) {
        *bytes = vector;
    }

    #[inline(always)]
    fn add(self, a: Vector, b: Vector) -> Vector {
        combine(a, b, u64::wrapping_add)
    }

    #[inline(always)]
    fn xor(self, a: Vector, b: Vector) -> Vector {
        combine(a, b, |a, b| a ^ b)
    }

    #[inline(always)]
    fn shift_left(self, a: Vector, bits: u32) -> Vector {
        combine(a, a, |a, _| a << bits)
    }

    #[inline(always)]
    fn rotate_left(self, a: Vector, bits: u32) -> Vector {
        combine(a, a, |a, _| a.rotate_left(bits))
    }

    #[inline(always)]
    fn look_up(self, table: &Shuffle, indices: Vector) -> Vector {
        let entry = |index: u8| table.entries[usize::from(index)];
        // Eight are joined in a register, since a vector is slow to load from single stored bytes.
        combine(indices, indices, |eight, _| {
            u64::from_le_bytes(eight.to_le_bytes().map(entry))
        })
    }

    #[inline(always)]
    fn pair(self, first: Vector, second: Vector) -> Self::Pair {
        let mut bytes = [[[0; 16]; 2]; WIDTH / 16];
        for (index, both) in bytes.iter_mut().enumerate() {
            *both = [first.as_chunks().0[index], second.as_chunks().0[index]];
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
    fn take_digits(self, pair: &mut Self::Pair, base: u16) -> Vector {
        let mut digits = [0; WIDTH];
        for (digit, number) in digits.iter_mut().zip(pair) {
            *digit = ((u32::from(*number) * u32::from(base)) >> 16) as u8;
            *number = number.wrapping_mul(base);
        }
        digits
    }

    #[inline(always)]
    fn at_least(self, pair: Self::Pair, threshold: u16) -> Vector {
        pair.map(|number| u8::from(number >= threshold))
    }

    #[inline(always)]
    fn any_below(self, pair: Self::Pair, threshold: u16) -> bool {
        let shortfalls = pair.iter().map(|&number| threshold.saturating_sub(number));
        shortfalls.fold(0, |any, shortfall| any | shortfall) != 0
    }
}
