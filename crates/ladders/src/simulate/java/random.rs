//! `java.util.Random`, as its documentation specifies it.

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
/// Java's 48 bits are held at the top of 64, so that overflow does the masking.
const UNUSED_BITS: u32 = 16;
const INCREMENT: u64 = 0xB << UNUSED_BITS;

const fn advance(state: u64) -> u64 {
    state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT)
}

const fn advance_twice(state: u64) -> u64 {
    let multiplier = MULTIPLIER.wrapping_mul(MULTIPLIER);
    state
        .wrapping_mul(multiplier)
        .wrapping_add(advance(INCREMENT))
}

/// The values of `nextInt(bound)`, for one bound.
pub(in crate::simulate) struct JavaRandom {
    /// The next two states. Each leaps over the other, so no draw waits for the one before.
    states: [u64; 2],
    bound: u64,
    /// Draws from here up fall in an incomplete last run of the values, and are made again.
    fair_below: u64,
    /// `draw * scale`, modulo 2^64, is the value as a fraction of the bound.
    scale: u64,
}

impl JavaRandom {
    pub fn new(seed: u64, bound: u64) -> Self {
        let state = (seed ^ MULTIPLIER) << UNUSED_BITS;
        Self {
            states: [advance(state), advance_twice(state)],
            bound,
            fair_below: (1 << 31) / bound * bound,
            // Java takes a draw's top bits for a power of two, and otherwise its remainder, which
            // is found here without dividing (Lemire, Kaser and Kurz, 2019).
            scale: if bound.is_power_of_two() {
                1 << 33
            } else {
                u64::MAX / bound + 1
            },
        }
    }

    #[inline(always)]
    pub fn next_int(&mut self) -> usize {
        loop {
            let [state, following] = self.states;
            self.states = [following, advance_twice(state)];
            let draw = state >> 33;
            if draw < self.fair_below {
                // Rounded up to 32 bits, the fraction still lies within its value's share.
                let fraction = (draw.wrapping_mul(self.scale) >> 32) + 1;
                return ((fraction * self.bound) >> 32) as usize;
            }
        }
    }
}
