//! AVX-512, where one instruction looks up 64 bytes among 128 entries, and one packs them.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::{ByteLanes, Lanes, Shuffle, WIDTH};

/// Proof that the processor has AVX-512 with VBMI2. Every `unsafe` intrinsic below relies on it.
#[derive(Clone, Copy)]
pub(in crate::simulate) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Self(()))
    }
}

/// `_mm512_mulhi_epu16`, which the compiler would rewrite as a dozen wider instructions.
#[inline]
#[target_feature(enable = "avx512bw")]
fn multiply_high(mut a: __m512i, b: __m512i) -> __m512i {
    // SAFETY: the instruction is part of AVX-512BW, and touches only these registers.
    unsafe {
        asm!("vpmulhuw {}, {}, {}", lateout(zmm_reg) a, in(zmm_reg) a, in(zmm_reg) b, options(pure, nomem, nostack, preserves_flags));
    }
    a
}

impl Lanes for Avx512 {
    type Vector = __m512i;
    type Pair = [__m512i; 2];
    const MAX_COMPARED: usize = 32;

    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512bw,avx512vbmi,avx512vbmi2,popcnt")]
        fn enter<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves the features.
        unsafe { enter(work) }
    }

    #[inline(always)]
    fn load(self, bytes: &[u8; WIDTH]) -> __m512i {
        // SAFETY: both types are 64 bytes, and any bytes are valid in either.
        unsafe { transmute(*bytes) }
    }

    #[inline(always)]
    fn store(self, vector: __m512i, bytes: &mut [u8; WIDTH]) {
        // SAFETY: both types are 64 bytes, and any bytes are valid in either.
        *bytes = unsafe { transmute::<__m512i, [u8; WIDTH]>(vector) };
    }

    intrinsics! {
        fn add(a: __m512i, b: __m512i) -> __m512i = _mm512_add_epi64(a, b);
        fn xor(a: __m512i, b: __m512i) -> __m512i = _mm512_xor_si512(a, b);
        fn shift_left(a: __m512i, bits: u32) -> __m512i =
            _mm512_sllv_epi64(a, _mm512_set1_epi64(bits.into()));
        fn rotate_left(a: __m512i, bits: u32) -> __m512i =
            _mm512_rolv_epi64(a, _mm512_set1_epi64(bits.into()));
        fn pair(first: __m512i, second: __m512i) -> Self::Pair = [first, second];
        fn take_digits(pair: &mut Self::Pair, base: u16) -> __m512i = {
            let [a, b] = *pair;
            let base = _mm512_set1_epi16(base as i16);
            *pair = [_mm512_mullo_epi16(a, base), _mm512_mullo_epi16(b, base)];
            _mm512_packus_epi16(multiply_high(a, base), multiply_high(b, base))
        };
        fn at_least(pair: Self::Pair, threshold: u16) -> __m512i = {
            let threshold = _mm512_set1_epi16(threshold as i16);
            let [a, b] = unroll!(v in 0..2 =>
                _mm512_maskz_set1_epi16(_mm512_cmpge_epu16_mask(pair[v], threshold), 1));
            _mm512_packus_epi16(a, b)
        };
        fn any_below(pair: Self::Pair, threshold: u16) -> bool = {
            let threshold = _mm512_set1_epi16(threshold as i16);
            _mm512_cmplt_epu16_mask(_mm512_min_epu16(pair[0], pair[1]), threshold) != 0
        };
    }

    #[inline(always)]
    fn look_up(self, table: &Shuffle, indices: __m512i) -> __m512i {
        let [a, b, c, d] = unroll!(i in 0..4 => self.load(&table.entries.as_chunks().0[i]));
        // SAFETY: `self` proves the features.
        unsafe {
            let in_upper = _mm512_movepi8_mask(indices);
            let lower = _mm512_maskz_permutex2var_epi8(!in_upper, a, indices, b);
            if table.len <= 128 {
                return lower;
            }
            _mm512_mask_blend_epi8(in_upper, lower, _mm512_permutex2var_epi8(c, indices, d))
        }
    }
}

impl ByteLanes for Avx512 {
    intrinsics! {
        fn splat(byte: u8) -> __m512i = _mm512_set1_epi8(byte as i8);
        fn saturating_add(a: __m512i, b: __m512i) -> __m512i = _mm512_adds_epu8(a, b);
        fn equal(a: __m512i, b: __m512i) -> __m512i =
            _mm512_movm_epi8(_mm512_cmpeq_epi8_mask(a, b));
        fn select(test: __m512i, yes: __m512i, no: __m512i) -> __m512i =
            _mm512_mask_blend_epi8(_mm512_movepi8_mask(test), no, yes);
        fn mask(test: __m512i) -> u64 = _mm512_movepi8_mask(test);
    }

    #[inline(always)]
    fn pack(self, bytes: __m512i, keep: u64, out: &mut [u8; WIDTH]) {
        // SAFETY: `self` proves the feature.
        self.store(unsafe { _mm512_maskz_compress_epi8(keep, bytes) }, out);
    }
}
