//! WebAssembly's vectors, whose shuffle looks up 16 entries.
#![allow(unsafe_code)]

use std::arch::wasm32::*;

use super::{ByteLanes, Lanes, Shuffle, WIDTH, join_eights, packing};

type Vector = [v128; 4];

/// It needs no detection: an engine that lacks these instructions refuses the whole module.
#[derive(Clone, Copy)]
pub(in crate::simulate) struct Simd128;

impl Lanes for Simd128 {
    type Vector = Vector;
    type Pair = [Vector; 2];

    load_and_store!(v128; 4);

    intrinsics! {
        fn add(a: Vector, b: Vector) -> Vector = unroll!(i in 0..4 => u64x2_add(a[i], b[i]));
        fn xor(a: Vector, b: Vector) -> Vector = unroll!(i in 0..4 => v128_xor(a[i], b[i]));
        fn shift_left(a: Vector, bits: u32) -> Vector = unroll!(i in 0..4 => u64x2_shl(a[i], bits));
        fn rotate_left(a: Vector, bits: u32) -> Vector =
            unroll!(i in 0..4 => v128_or(u64x2_shl(a[i], bits), u64x2_shr(a[i], 64 - bits)));
        fn pair(first: Vector, second: Vector) -> Self::Pair = [first, second];
        fn take_digits(pair: &mut Self::Pair, base: u16) -> Vector = unroll!(i in 0..4 => {
            let base = u16x8_splat(base);
            // No instruction gives the high half of a product, so the bytes are multiplied apart.
            let [a, b] = unroll!(v in 0..2 => {
                let low = u16x8_mul(v128_and(pair[v][i], u16x8_splat(0xFF)), base);
                let high = u16x8_mul(u16x8_shr(pair[v][i], 8), base);
                pair[v][i] = u16x8_mul(pair[v][i], base);
                u16x8_shr(u16x8_add(high, u16x8_shr(low, 8)), 8)
            });
            u8x16_narrow_i16x8(a, b)
        });
        fn at_least(pair: Self::Pair, threshold: u16) -> Vector = unroll!(i in 0..4 => {
            let [a, b] = unroll!(v in 0..2 => u16x8_ge(pair[v][i], u16x8_splat(threshold)));
            i8x16_abs(i8x16_narrow_i16x8(a, b))
        });
        fn any_below(pair: Self::Pair, threshold: u16) -> bool = {
            let [a, b, c, d] = unroll!(i in 0..4 => u16x8_min(pair[0][i], pair[1][i]));
            let least = u16x8_min(u16x8_min(a, b), u16x8_min(c, d));
            v128_any_true(u16x8_sub_sat(u16x8_splat(threshold), least))
        };
    }

    #[inline(always)]
    fn look_up(self, table: &Shuffle, mut indices: Vector) -> Vector {
        let mut entries = self.splat(0);
        for slice in table
            .entries
            .as_chunks::<16>()
            .0
            .iter()
            .take(table.len.div_ceil(16))
        {
            // SAFETY: the slice is the 16 bytes that are read, which need no alignment.
            let slice = unsafe { v128_load(slice.as_ptr().cast()) };
            // An index outside the slice gives 0.
            entries = unroll!(i in 0..4 => v128_or(entries[i], u8x16_swizzle(slice, indices[i])));
            indices = unroll!(i in 0..4 => u8x16_sub(indices[i], u8x16_splat(16)));
        }
        entries
    }
}

impl ByteLanes for Simd128 {
    intrinsics! {
        fn splat(byte: u8) -> Vector = unroll!(_i in 0..4 => u8x16_splat(byte));
        fn saturating_add(a: Vector, b: Vector) -> Vector =
            unroll!(i in 0..4 => u8x16_add_sat(a[i], b[i]));
        fn equal(a: Vector, b: Vector) -> Vector = unroll!(i in 0..4 => u8x16_eq(a[i], b[i]));
        fn select(test: Vector, yes: Vector, no: Vector) -> Vector =
            unroll!(i in 0..4 => v128_bitselect(yes[i], no[i], i8x16_lt(test[i], i8x16_splat(0))));
        fn mask(test: Vector) -> u64 = {
            let [a, b, c, d] = unroll!(i in 0..4 => u64::from(u8x16_bitmask(test[i])) << (16 * i));
            a | b | c | d
        };
    }

    #[inline(always)]
    fn pack(self, bytes: Vector, keep: u64, out: &mut [u8; WIDTH]) {
        let eights = unroll!(i in 0..4 => {
            let [low, high] = packing(keep, i);
            u8x16_swizzle(bytes[i], u64x2(low, high))
        });
        join_eights(self, eights, keep, out);
    }
}
