//! Plain arithmetic, which the compiler may still widen to the vectors that every processor has.

use super::{Lanes, Row, Shuffle, WIDTH};

#[derive(Clone, Copy)]
pub(in crate::simulate) struct Portable;

impl Lanes for Portable {
    type Vector = u64;
    type Pair = [u16; WIDTH];
    const BYTES: usize = 8;

    #[inline(never)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, row: &Row, first: usize) -> u64 {
        u64::from_le_bytes(row.0.as_chunks().0[first / 8])
    }

    #[inline(always)]
    fn store(self, vector: u64, row: &mut Row, first: usize) {
        row.0.as_chunks_mut().0[first / 8] = vector.to_le_bytes();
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
    fn look_up_row(self, table: &Shuffle, row: &Row) -> Row {
        let entries = table.entries.map(|row| row.0);
        Row(row
            .0
            .map(|index| entries.as_flattened()[usize::from(index) % Shuffle::CAPACITY]))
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
