//! NEON on 64-bit Arm, where one instruction looks up 16 bytes among 64 entries.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::arch::is_aarch64_feature_detected;

use super::{ByteLanes, Lanes, Shuffle, WIDTH, join_eights, packing};

type Vector = [uint8x16_t; 4];

/// Proof that the processor has NEON. Every `unsafe` intrinsic below relies on it.
#[derive(Clone, Copy)]
pub(in crate::simulate) struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        // Bytes are read as wider numbers, low byte first.
        (cfg!(target_endian = "little") && is_aarch64_feature_detected!("neon")).then_some(Self(()))
    }
}

impl Lanes for Neon {
    type Vector = Vector;
    type Pair = [[uint16x8_t; 4]; 2];

    load_and_store!(uint8x16_t; 4);

    intrinsics! {
        fn add(a: Vector, b: Vector) -> Vector = unroll!(i in 0..4 => {
            vreinterpretq_u8_u64(vaddq_u64(vreinterpretq_u64_u8(a[i]), vreinterpretq_u64_u8(b[i])))
        });
        fn xor(a: Vector, b: Vector) -> Vector = unroll!(i in 0..4 => veorq_u8(a[i], b[i]));
        fn shift_left(a: Vector, bits: u32) -> Vector = unroll!(i in 0..4 => {
            vreinterpretq_u8_u64(vshlq_u64(vreinterpretq_u64_u8(a[i]), vdupq_n_s64(bits.into())))
        });
        fn rotate_left(a: Vector, bits: u32) -> Vector = unroll!(i in 0..4 => {
            let a = vreinterpretq_u64_u8(a[i]);
            // A negative count shifts to the right.
            let wrapped = vshlq_u64(a, vdupq_n_s64(i64::from(bits) - 64));
            vreinterpretq_u8_u64(vorrq_u64(vshlq_u64(a, vdupq_n_s64(bits.into())), wrapped))
        });
        fn pair(first: Vector, second: Vector) -> Self::Pair = [
            unroll!(i in 0..4 => vreinterpretq_u16_u8(first[i])),
            unroll!(i in 0..4 => vreinterpretq_u16_u8(second[i])),
        ];
        fn take_digits(pair: &mut Self::Pair, base: u16) -> Vector = unroll!(i in 0..4 => {
            let [a, b] = unroll!(v in 0..2 => {
                let low = vreinterpretq_u16_u32(vmull_n_u16(vget_low_u16(pair[v][i]), base));
                let high = vreinterpretq_u16_u32(vmull_high_n_u16(pair[v][i], base));
                pair[v][i] = vuzp1q_u16(low, high);
                vreinterpretq_u8_u16(vuzp2q_u16(low, high))
            });
            vuzp1q_u8(a, b)
        });
        fn at_least(pair: Self::Pair, threshold: u16) -> Vector = unroll!(i in 0..4 => {
            let [a, b] = unroll!(v in 0..2 => vcgeq_u16(pair[v][i], vdupq_n_u16(threshold)));
            vshrq_n_u8(vuzp1q_u8(vreinterpretq_u8_u16(a), vreinterpretq_u8_u16(b)), 7)
        });
        fn any_below(pair: Self::Pair, threshold: u16) -> bool = {
            let [a, b, c, d] = unroll!(i in 0..4 => vminq_u16(pair[0][i], pair[1][i]));
            vminvq_u16(vminq_u16(vminq_u16(a, b), vminq_u16(c, d))) < threshold
        };
    }

    #[inline(always)]
    fn look_up(self, table: &Shuffle, mut indices: Vector) -> Vector {
        let mut entries = self.splat(0);
        for (index, row) in table.entries.as_chunks().0.iter().enumerate() {
            let [a, b, c, d] = self.load(row);
            let row = uint8x16x4_t(a, b, c, d);
            // SAFETY: `self` proves the feature.
            unsafe {
                // An index outside the row leaves its entry as it is.
                entries = unroll!(i in 0..4 => vqtbx4q_u8(entries[i], row, indices[i]));
                indices = unroll!(i in 0..4 => vsubq_u8(indices[i], vdupq_n_u8(WIDTH as u8)));
            }
            if table.len <= WIDTH * (index + 1) {
                break;
            }
        }
        entries
    }
}

impl ByteLanes for Neon {
    intrinsics! {
        fn splat(byte: u8) -> Vector = [vdupq_n_u8(byte); 4];
        fn saturating_add(a: Vector, b: Vector) -> Vector =
            unroll!(i in 0..4 => vqaddq_u8(a[i], b[i]));
        fn equal(a: Vector, b: Vector) -> Vector = unroll!(i in 0..4 => vceqq_u8(a[i], b[i]));
        fn select(test: Vector, yes: Vector, no: Vector) -> Vector =
            unroll!(i in 0..4 => vbslq_u8(vcltzq_s8(vreinterpretq_s8_u8(test[i])), yes[i], no[i]));
        fn mask(test: Vector) -> u64 = {
            // Each true byte keeps its own bit of eight, and pairwise sums gather them.
            let bits = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
            let [a, b, c, d] =
                unroll!(i in 0..4 => vandq_u8(vcltzq_s8(vreinterpretq_s8_u8(test[i])), bits));
            let fours = vpaddq_u8(vpaddq_u8(a, b), vpaddq_u8(c, d));
            vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)), 0)
        };
    }

    #[inline(always)]
    fn pack(self, bytes: Vector, keep: u64, out: &mut [u8; WIDTH]) {
        // SAFETY: `self` proves the feature.
        let eights = unsafe {
            unroll!(i in 0..4 => {
                let [low, high] = packing(keep, i);
                vqtbl1q_u8(bytes[i], vcombine_u8(vcreate_u8(low), vcreate_u8(high)))
            })
        };
        join_eights(self, eights, keep, out);
    }
}
