//! AVX2, whose shuffle looks up only 16 entries and which cannot compress.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::{ByteLanes, Lanes, Row, Shuffle, WIDTH};

/// For each mask of eight places, the shuffle that brings those places to the front.
static PACKINGS: [u64; 256] = {
    let mut packings = [0; 256];
    let mut mask = 1_usize;
    while mask < 256 {
        packings[mask] = packings[mask & (mask - 1)] << 8 | mask.trailing_zeros() as u64;
        mask += 1;
    }
    packings
};

/// Proof that the processor has AVX2. Every `unsafe` intrinsic below relies on it.
#[derive(Clone, Copy)]
pub(in crate::simulate) struct Avx2(());

impl Avx2 {
    /// A shuffle gives 0 for a negative index, so the lookups of `index`, `index - 16` and so on in
    /// the table's differences XOR together to the entry itself.
    #[inline(always)]
    fn look_up_each<const N: usize>(
        self,
        table: &Shuffle,
        mut indices: [__m256i; N],
    ) -> [__m256i; N] {
        let mut entries = [self.splat(0); N];
        for (slice, differences) in table.differences.iter().enumerate() {
            for (entries, indices) in entries.iter_mut().zip(&mut indices) {
                // SAFETY: `self` proves the feature, and any 16 bytes are a valid half of a vector.
                unsafe {
                    let differences =
                        _mm256_broadcastsi128_si256(transmute::<[u8; 16], __m128i>(*differences));
                    *entries = self.xor(*entries, _mm256_shuffle_epi8(differences, *indices));
                    // Saturating, so that a negative index stays so.
                    *indices = _mm256_subs_epi8(*indices, self.splat(16));
                }
            }
            if table.len <= 16 * (slice + 1) {
                break;
            }
        }
        entries
    }

    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }
}

#[inline(always)]
fn vectors(row: Row) -> [__m256i; 2] {
    // SAFETY: both types are 64 bytes, and any bytes are valid in either.
    unsafe { transmute(row) }
}

#[inline(always)]
fn to_row(vectors: [__m256i; 2]) -> Row {
    // SAFETY: both types are 64 bytes, and any bytes are valid in either.
    unsafe { transmute(vectors) }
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
    type Vector = __m256i;
    type Pair = [[__m256i; 2]; 2];
    const BYTES: usize = 32;

    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt")]
        fn enter<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves the features.
        unsafe { enter(work) }
    }

    #[inline(always)]
    fn load(self, row: &Row, first: usize) -> __m256i {
        // SAFETY: `self` proves the feature, and the slice is the 32 bytes that are read.
        unsafe { _mm256_loadu_si256(row.0[first..][..32].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, vector: __m256i, row: &mut Row, first: usize) {
        // SAFETY: `self` proves the feature, and the slice is the 32 bytes that are written.
        unsafe { _mm256_storeu_si256(row.0[first..][..32].as_mut_ptr().cast(), vector) }
    }

    intrinsics! {
        fn add(a: __m256i, b: __m256i) -> __m256i = _mm256_add_epi64(a, b);
        fn xor(a: __m256i, b: __m256i) -> __m256i = _mm256_xor_si256(a, b);
        fn shift_left(a: __m256i, bits: u32) -> __m256i =
            _mm256_sllv_epi64(a, _mm256_set1_epi64x(bits.into()));
        fn rotate_left(a: __m256i, bits: u32) -> __m256i = _mm256_or_si256(
            _mm256_sllv_epi64(a, _mm256_set1_epi64x(bits.into())),
            _mm256_srlv_epi64(a, _mm256_set1_epi64x((64 - bits).into())),
        );
    }

    #[inline(always)]
    fn look_up_row(self, table: &Shuffle, row: &Row) -> Row {
        to_row(self.look_up_each(table, vectors(*row)))
    }

    #[inline(always)]
    fn load_pair(self, [first, second]: &[Row; 2]) -> Self::Pair {
        [vectors(*first), vectors(*second)]
    }

    #[inline(always)]
    fn take_digits(self, [a, b]: &mut Self::Pair, base: u16) -> Row {
        let mut digits = *a;
        for ((digits, a), b) in digits.iter_mut().zip(a).zip(b) {
            // SAFETY: `self` proves the feature.
            unsafe {
                let base = _mm256_set1_epi16(base as i16);
                *digits = _mm256_packus_epi16(multiply_high(*a, base), multiply_high(*b, base));
                (*a, *b) = (_mm256_mullo_epi16(*a, base), _mm256_mullo_epi16(*b, base));
            }
        }
        to_row(digits)
    }

    #[inline(always)]
    fn any_below(self, [a, b]: Self::Pair, threshold: u16) -> bool {
        // SAFETY: `self` proves the feature.
        unsafe {
            let least =
                _mm256_min_epu16(_mm256_min_epu16(a[0], a[1]), _mm256_min_epu16(b[0], b[1]));
            let shortfall = _mm256_subs_epu16(_mm256_set1_epi16(threshold as i16), least);
            _mm256_testz_si256(shortfall, shortfall) == 0
        }
    }
}

impl ByteLanes for Avx2 {
    intrinsics! {
        fn splat(byte: u8) -> __m256i = _mm256_set1_epi8(byte as i8);
        fn add_bytes(a: __m256i, b: __m256i) -> __m256i = _mm256_add_epi8(a, b);
        fn equal(a: __m256i, b: __m256i) -> __m256i = _mm256_cmpeq_epi8(a, b);
        fn select(test: __m256i, yes: __m256i, no: __m256i) -> __m256i =
            _mm256_blendv_epi8(no, yes, test);
        fn mask(test: __m256i) -> u64 = u64::from(_mm256_movemask_epi8(test) as u32);
    }

    #[inline(always)]
    fn look_up(self, table: &Shuffle, indices: __m256i) -> __m256i {
        self.look_up_each(table, [indices])[0]
    }

    #[inline(always)]
    fn pack(self, row: Row, keep: u64, out: &mut [u8; WIDTH]) {
        let masks = keep.to_le_bytes();
        let mut kept = 0;
        for (pieces, masks) in vectors(row).into_iter().zip(masks.as_chunks::<4>().0) {
            let packing = |eight: usize| PACKINGS[usize::from(masks[eight])] as i64;
            // SAFETY: `self` proves the feature, and a vector is any 32 bytes.
            let eights: [[u8; 8]; 4] = unsafe {
                // The second eight of each 16 bytes shuffles from places 8 to 15.
                let upper = _mm256_setr_epi64x(0, 0x0808_0808_0808_0808, 0, 0x0808_0808_0808_0808);
                let order = _mm256_setr_epi64x(packing(0), packing(1), packing(2), packing(3));
                transmute(_mm256_shuffle_epi8(pieces, _mm256_or_si256(order, upper)))
            };
            for (eight, mask) in eights.iter().zip(masks) {
                out[kept..kept + 8].copy_from_slice(eight);
                kept += mask.count_ones() as usize;
            }
        }
    }
}
