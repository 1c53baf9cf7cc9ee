//! AVX2, whose shuffle looks up only 16 entries and which cannot compress.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;
use std::array;
use std::mem::transmute;

use super::{ByteLanes, Lanes, Shuffle, WIDTH, join_eights, packing};

type Vector = [__m256i; 2];

/// Proof that the processor has AVX2. Every `unsafe` intrinsic below relies on it.
#[derive(Clone, Copy)]
pub(in crate::simulate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }

    /// Looks in half a table, up to its entry `last`. A shuffle gives 0 for a negative index, so
    /// the lookups of `index`, `index - 16` and so on in the differences XOR together to the entry.
    #[inline(always)]
    fn look_up_half(self, half: &[[u8; 16]; 8], last: usize, mut indices: Vector) -> Vector {
        let mut entries = self.splat(0);
        for (slice, &differences) in half.iter().enumerate() {
            // SAFETY: `self` proves the feature, and any 16 bytes are a valid half of a register.
            unsafe {
                let differences =
                    _mm256_broadcastsi128_si256(transmute::<[u8; 16], __m128i>(differences));
                let found = unroll!(i in 0..2 => _mm256_shuffle_epi8(differences, indices[i]));
                entries = self.xor(entries, found);
                // Saturating, so that a negative index stays so.
                indices = unroll!(i in 0..2 => _mm256_subs_epi8(indices[i], _mm256_set1_epi8(16)));
            }
            if last < 16 * (slice + 1) {
                break;
            }
        }
        entries
    }
}

/// In each half of a table, each 16 entries XORed with the 16 before.
pub(super) fn differences(entries: &[u8; 256]) -> [[[u8; 16]; 8]; 2] {
    let difference = |index: usize| match index % 128 {
        ..16 => entries[index],
        _ => entries[index] ^ entries[index - 16],
    };
    let slice = |first| array::from_fn(|place| difference(first + place));
    [0, 128].map(|half| array::from_fn(|index| slice(half + 16 * index)))
}

/// `_mm256_mulhi_epu16`, which the compiler would rewrite as a dozen wider instructions.
#[inline]
#[target_feature(enable = "avx2")]
fn multiply_high(mut a: __m256i, b: __m256i) -> __m256i {
    // SAFETY: the instruction is part of AVX2, and touches only these registers.
    unsafe {
        asm!("vpmulhuw {}, {}, {}", lateout(ymm_reg) a, in(ymm_reg) a, in(ymm_reg) b, options(pure, nomem, nostack, preserves_flags));
    }
    a
}

impl Lanes for Avx2 {
    type Vector = Vector;
    type Pair = [Vector; 2];
    const MAX_COMPARED: usize = 32;

    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt")]
        fn enter<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves the features.
        unsafe { enter(work) }
    }

    load_and_store!(__m256i; 2);

    intrinsics! {
        fn add(a: Vector, b: Vector) -> Vector = unroll!(i in 0..2 => _mm256_add_epi64(a[i], b[i]));
        fn xor(a: Vector, b: Vector) -> Vector = unroll!(i in 0..2 => _mm256_xor_si256(a[i], b[i]));
        fn shift_left(a: Vector, bits: u32) -> Vector =
            unroll!(i in 0..2 => _mm256_sllv_epi64(a[i], _mm256_set1_epi64x(bits.into())));
        fn rotate_left(a: Vector, bits: u32) -> Vector = unroll!(i in 0..2 => _mm256_or_si256(
            _mm256_sllv_epi64(a[i], _mm256_set1_epi64x(bits.into())),
            _mm256_srlv_epi64(a[i], _mm256_set1_epi64x((64 - bits).into())),
        ));
        fn pair(first: Vector, second: Vector) -> Self::Pair = [first, second];
        fn take_digits(pair: &mut Self::Pair, base: u16) -> Vector = {
            let [a, b] = *pair;
            let base = _mm256_set1_epi16(base as i16);
            pair[0] = unroll!(i in 0..2 => _mm256_mullo_epi16(a[i], base));
            pair[1] = unroll!(i in 0..2 => _mm256_mullo_epi16(b[i], base));
            unroll!(i in 0..2 =>
                _mm256_packus_epi16(multiply_high(a[i], base), multiply_high(b[i], base)))
        };
        fn at_least(pair: Self::Pair, threshold: u16) -> Vector = unroll!(i in 0..2 => {
            // The comparison is signed, so both sides have their top bits flipped.
            let top = _mm256_set1_epi16(i16::MIN);
            let threshold = _mm256_set1_epi16(threshold as i16 ^ i16::MIN);
            let [a, b] = unroll!(v in 0..2 =>
                _mm256_cmpgt_epi16(threshold, _mm256_xor_si256(pair[v][i], top)));
            _mm256_andnot_si256(_mm256_packs_epi16(a, b), _mm256_set1_epi8(1))
        });
        fn any_below(pair: Self::Pair, threshold: u16) -> bool = {
            let [a, b] = unroll!(v in 0..2 => _mm256_min_epu16(pair[v][0], pair[v][1]));
            let threshold = _mm256_set1_epi16(threshold as i16);
            let shortfall = _mm256_subs_epu16(threshold, _mm256_min_epu16(a, b));
            _mm256_testz_si256(shortfall, shortfall) == 0
        };
    }

    #[inline(always)]
    fn look_up(self, table: &Shuffle, indices: Vector) -> Vector {
        let [lower, upper] = &table.differences;
        let entries = self.look_up_half(lower, table.len - 1, indices);
        if table.len <= 128 {
            return entries;
        }
        // This goes one past the last entry, so that the index 255 finds padding.
        let upper = self.look_up_half(upper, table.len - 128, self.xor(indices, self.splat(128)));
        self.xor(entries, upper)
    }
}

impl ByteLanes for Avx2 {
    intrinsics! {
        fn splat(byte: u8) -> Vector = [_mm256_set1_epi8(byte as i8); 2];
        fn saturating_add(a: Vector, b: Vector) -> Vector =
            unroll!(i in 0..2 => _mm256_adds_epu8(a[i], b[i]));
        fn equal(a: Vector, b: Vector) -> Vector =
            unroll!(i in 0..2 => _mm256_cmpeq_epi8(a[i], b[i]));
        fn select(test: Vector, yes: Vector, no: Vector) -> Vector =
            unroll!(i in 0..2 => _mm256_blendv_epi8(no[i], yes[i], test[i]));
        fn mask(test: Vector) -> u64 = {
            let [low, high] = unroll!(i in 0..2 => _mm256_movemask_epi8(test[i]) as u32);
            u64::from(low) | u64::from(high) << 32
        };
    }

    #[inline(always)]
    fn pack(self, bytes: Vector, keep: u64, out: &mut [u8; WIDTH]) {
        // SAFETY: `self` proves the feature, and a register holds any 32 bytes.
        let eights = unsafe {
            unroll!(i in 0..2 => {
                let order = [packing(keep, 2 * i), packing(keep, 2 * i + 1)];
                _mm256_shuffle_epi8(bytes[i], transmute::<[[u64; 2]; 2], __m256i>(order))
            })
        };
        join_eights(self, eights, keep, out);
    }
}
