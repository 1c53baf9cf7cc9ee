//! The kernel for AVX2, whose shuffle looks up only 16 entries and which cannot compress.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;
use std::array;
use std::mem::transmute;

use super::byte_board::ByteBoard;
use super::tickets::{Lanes, MAX_ROWS, Tickets};
use super::{Cohort, Kernel, Row, WIDTH};
use crate::simulate::Error;
use crate::simulate::tally::Tally;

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
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }

    pub fn fill(self, tickets: &mut Tickets, rows: &mut [Row; MAX_ROWS]) -> usize {
        #[target_feature(enable = "avx2")]
        fn fill(avx2: Avx2, tickets: &mut Tickets, rows: &mut [Row; MAX_ROWS]) -> usize {
            tickets.fill(avx2, rows)
        }
        // SAFETY: `self` proves the feature.
        unsafe { fill(self, tickets, rows) }
    }

    pub fn play(self, board: &ByteBoard, cohort: Cohort) -> Result<Tally, Error> {
        #[target_feature(enable = "avx2,popcnt")]
        fn play<const SLICES: usize>(
            kernel: Shuffles<SLICES>,
            cohort: Cohort,
        ) -> Result<Tally, Error> {
            cohort.play(kernel)
        }
        // SAFETY: `self` proves the features.
        unsafe {
            match board.used.div_ceil(16) {
                ..=4 => play(Shuffles::<4>::new(self, board), cohort),
                5..=7 => play(Shuffles::<7>::new(self, board), cohort),
                _ => play(Shuffles::<8>::new(self, board), cohort),
            }
        }
    }
}

#[inline(always)]
fn vectors(bytes: [u8; WIDTH]) -> [__m256i; 2] {
    // SAFETY: both types are 64 bytes, and any bytes are valid in either.
    unsafe { transmute(bytes) }
}

#[inline(always)]
fn bytes(vectors: [__m256i; 2]) -> [u8; WIDTH] {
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
    type Wide = __m256i;
    type Pair = [[__m256i; 2]; 2];
    const BYTES: usize = 32;

    #[inline(always)]
    fn load_wide(self, bytes: &[u8]) -> __m256i {
        // SAFETY: `self` proves the feature, and the slice is the 32 bytes that are read.
        unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store_wide(self, wide: __m256i, bytes: &mut [u8]) {
        // SAFETY: `self` proves the feature, and the slice is the 32 bytes that are written.
        unsafe { _mm256_storeu_si256(bytes[..32].as_mut_ptr().cast(), wide) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves the feature.
        unsafe { _mm256_add_epi64(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves the feature.
        unsafe { _mm256_xor_si256(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, a: __m256i, bits: u32) -> __m256i {
        // SAFETY: `self` proves the feature.
        unsafe { _mm256_sllv_epi64(a, _mm256_set1_epi64x(bits.into())) }
    }

    #[inline(always)]
    fn rotate_left(self, a: __m256i, bits: u32) -> __m256i {
        // SAFETY: `self` proves the feature.
        let wrapped = unsafe { _mm256_srlv_epi64(a, _mm256_set1_epi64x((64 - bits).into())) };
        self.xor(self.shift_left(a, bits), wrapped)
    }

    #[inline(always)]
    fn load_pair(self, [first, second]: &[Row; 2]) -> Self::Pair {
        [vectors(first.0), vectors(second.0)]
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
        Row(bytes(digits))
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

/// A board cut into slices of 16 entries. It is made only from an [`Avx2`], and so is proof too.
struct Shuffles<const SLICES: usize> {
    /// Each slice is XORed with the one before. A shuffle gives 0 for a negative index, so the
    /// lookups of `index`, `index - 16` and so on XOR together to the entry itself.
    slices: [__m256i; SLICES],
    start: u8,
}

impl<const SLICES: usize> Shuffles<SLICES> {
    fn new(avx2: Avx2, board: &ByteBoard) -> Self {
        let entry = |index: usize| board.entries[index];
        let difference = |index: usize| entry(index) ^ index.checked_sub(16).map_or(0, entry);
        // Each half of a vector shuffles by itself, so both hold the slice.
        let twice =
            |slice: usize| -> [u8; 32] { array::from_fn(|i| difference(16 * slice + i % 16)) };
        Self {
            slices: array::from_fn(|slice| avx2.load_wide(&twice(slice))),
            start: board.start,
        }
    }
}

impl<const SLICES: usize> Kernel for Shuffles<SLICES> {
    type Piece = u8;

    fn start(&self) -> u8 {
        self.start
    }

    #[inline(always)]
    fn play_turn(&mut self, group: &mut [u8; WIDTH], dice: &Row, _over: u64) -> u64 {
        let mut finished = 0;
        let mut halves = vectors(*group);
        for (half, (pieces, dice)) in halves.iter_mut().zip(vectors(dice.0)).enumerate() {
            // SAFETY: `self` proves the feature.
            unsafe {
                let mut index = _mm256_add_epi8(*pieces, dice);
                let mut entry = _mm256_shuffle_epi8(self.slices[0], index);
                for &slice in &self.slices[1..] {
                    // Saturating, so that a finished piece's index stays negative.
                    index = _mm256_subs_epi8(index, _mm256_set1_epi8(16));
                    entry = _mm256_xor_si256(entry, _mm256_shuffle_epi8(slice, index));
                }
                let stays = _mm256_cmpeq_epi8(entry, _mm256_setzero_si256());
                *pieces = _mm256_blendv_epi8(entry, *pieces, stays);
                finished |= u64::from(_mm256_movemask_epi8(*pieces) as u32) << (32 * half);
            }
        }
        *group = bytes(halves);
        finished
    }

    #[inline(always)]
    fn pack(&self, group: [u8; WIDTH], keep: u64, out: &mut [u8; WIDTH]) {
        let masks = keep.to_le_bytes();
        let mut kept = 0;
        for (pieces, masks) in vectors(group).into_iter().zip(masks.as_chunks::<4>().0) {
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
