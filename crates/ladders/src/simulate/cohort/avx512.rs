//! The kernel for AVX-512, where one instruction looks up 64 moves and one packs 64 pieces.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::byte_board::ByteBoard;
use super::tickets::{Lanes, MAX_ROWS, Tickets};
use super::{Cohort, Kernel, Row, WIDTH};
use crate::simulate::Error;
use crate::simulate::tally::Tally;

/// Proof that the processor has AVX-512 with VBMI2. Every `unsafe` intrinsic below relies on it.
#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Self(()))
    }

    pub fn fill(self, tickets: &mut Tickets, rows: &mut [Row; MAX_ROWS]) -> usize {
        #[target_feature(enable = "avx512bw")]
        fn fill(avx512: Avx512, tickets: &mut Tickets, rows: &mut [Row; MAX_ROWS]) -> usize {
            tickets.fill(avx512, rows)
        }
        // SAFETY: `self` proves the feature.
        unsafe { fill(self, tickets, rows) }
    }

    pub fn play(self, board: &ByteBoard, cohort: Cohort) -> Result<Tally, Error> {
        #[target_feature(enable = "avx512bw,avx512vbmi,avx512vbmi2,popcnt")]
        fn play(kernel: Permutes, cohort: Cohort) -> Result<Tally, Error> {
            cohort.play(kernel)
        }
        let kernel = Permutes {
            halves: [0, WIDTH].map(|first| self.load_wide(&board.entries[first..])),
            start: board.start,
        };
        // SAFETY: `self` proves the features.
        unsafe { play(kernel, cohort) }
    }
}

#[inline(always)]
fn vector(bytes: [u8; WIDTH]) -> __m512i {
    // SAFETY: both types are 64 bytes, and any bytes are valid in either.
    unsafe { transmute(bytes) }
}

#[inline(always)]
fn bytes(vector: __m512i) -> [u8; WIDTH] {
    // SAFETY: both types are 64 bytes, and any bytes are valid in either.
    unsafe { transmute(vector) }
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
    type Wide = __m512i;
    type Pair = [__m512i; 2];
    const BYTES: usize = WIDTH;

    #[inline(always)]
    fn load_wide(self, bytes: &[u8]) -> __m512i {
        vector(bytes.as_chunks().0[0])
    }

    #[inline(always)]
    fn store_wide(self, wide: __m512i, out: &mut [u8]) {
        out.as_chunks_mut().0[0] = bytes(wide);
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves the feature.
        unsafe { _mm512_add_epi64(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves the feature.
        unsafe { _mm512_xor_si512(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, a: __m512i, bits: u32) -> __m512i {
        // SAFETY: `self` proves the feature.
        unsafe { _mm512_sllv_epi64(a, _mm512_set1_epi64(bits.into())) }
    }

    #[inline(always)]
    fn rotate_left(self, a: __m512i, bits: u32) -> __m512i {
        // SAFETY: `self` proves the feature.
        unsafe { _mm512_rolv_epi64(a, _mm512_set1_epi64(bits.into())) }
    }

    #[inline(always)]
    fn load_pair(self, [first, second]: &[Row; 2]) -> Self::Pair {
        [vector(first.0), vector(second.0)]
    }

    #[inline(always)]
    fn take_digits(self, [a, b]: &mut Self::Pair, base: u16) -> Row {
        // SAFETY: `self` proves the feature.
        unsafe {
            let base = _mm512_set1_epi16(base as i16);
            let digits = _mm512_packus_epi16(multiply_high(*a, base), multiply_high(*b, base));
            (*a, *b) = (_mm512_mullo_epi16(*a, base), _mm512_mullo_epi16(*b, base));
            Row(bytes(digits))
        }
    }

    #[inline(always)]
    fn any_below(self, [a, b]: Self::Pair, threshold: u16) -> bool {
        // SAFETY: `self` proves the feature.
        unsafe {
            let threshold = _mm512_set1_epi16(threshold as i16);
            _mm512_cmplt_epu16_mask(_mm512_min_epu16(a, b), threshold) != 0
        }
    }
}

/// A board in two registers. It is made only by an [`Avx512`], and so is proof too.
struct Permutes {
    halves: [__m512i; 2],
    start: u8,
}

impl Kernel for Permutes {
    type Piece = u8;

    fn start(&self) -> u8 {
        self.start
    }

    #[inline(always)]
    fn play_turn(&mut self, group: &mut [u8; WIDTH], dice: &Row, _over: u64) -> u64 {
        let pieces = vector(*group);
        // SAFETY: `self` proves the features.
        unsafe {
            let index = _mm512_add_epi8(pieces, vector(dice.0));
            let entry = _mm512_permutex2var_epi8(self.halves[0], index, self.halves[1]);
            // The lookup ignores an index's top bit, so finished pieces are masked out.
            let playing = _mm512_cmpge_epi8_mask(pieces, _mm512_setzero_si512());
            let moves = _mm512_mask_test_epi8_mask(playing, entry, entry);
            let pieces = _mm512_mask_mov_epi8(pieces, moves, entry);
            *group = bytes(pieces);
            _mm512_movepi8_mask(pieces)
        }
    }

    #[inline(always)]
    fn pack(&self, group: [u8; WIDTH], keep: u64, out: &mut [u8; WIDTH]) {
        // SAFETY: `self` proves the feature.
        *out = bytes(unsafe { _mm512_maskz_compress_epi8(keep, vector(group)) });
    }
}
