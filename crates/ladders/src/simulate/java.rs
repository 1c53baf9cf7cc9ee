//! `java.util.Random`, as its documentation specifies it.

use super::serial::Thrower;

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 0xB;

/// A die thrown as `faces[random.nextInt(faces.length)]`.
pub(super) struct JavaDie<'a> {
    /// Java's 48 bits, held at the top so that overflow does the masking.
    state: u64,
    faces: &'a [u32],
    /// Draws from here up fall in an incomplete last run of the faces, and are made again.
    fair_below: u64,
    /// `draw * scale`, modulo 2^64, is the face's place as a fraction of the die.
    scale: u64,
}

impl<'a> JavaDie<'a> {
    pub fn new(seed: u64, faces: &'a [u32]) -> Self {
        let bound = faces.len() as u64;
        Self {
            state: (seed ^ MULTIPLIER) << 16,
            faces,
            fair_below: (1 << 31) / bound * bound,
            // Java takes a draw's top bits for a power of two, and otherwise its remainder, which
            // is found here without dividing (Lemire, Kaser and Kurz, 2019).
            scale: match bound.is_power_of_two() {
                true => 1 << 33,
                false => u64::MAX / bound + 1,
            },
        }
    }
}

impl Thrower for JavaDie<'_> {
    #[inline(always)]
    fn faces(&self) -> &[u32] {
        self.faces
    }

    #[inline(always)]
    fn pick(&mut self) -> usize {
        loop {
            self.state = self
                .state
                .wrapping_mul(MULTIPLIER)
                .wrapping_add(INCREMENT << 16);
            let draw = self.state >> 33;
            if draw < self.fair_below {
                let fraction = u128::from(draw.wrapping_mul(self.scale));
                return ((fraction * self.faces.len() as u128) >> 64) as usize;
            }
        }
    }
}
