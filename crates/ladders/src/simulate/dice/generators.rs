//! Eight xoshiro256++ generators (Blackman and Vigna) side by side.
//!
//! A step gives a *word* of 32 numbers of 16 bits. A pair of words gives a number for each place of
//! a row, the two words filling eight places each in turn.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use crate::simulate::lanes::{Lanes, Row, WIDTH};

/// The four parts of the state, with eight bytes for each generator.
#[derive(Clone)]
pub(super) struct Generators([Row; 4]);

impl Generators {
    pub fn new(seeds: &mut SplitMix64) -> Self {
        let mut state = [Row([0; WIDTH]); 4];
        for generator in 0..WIDTH / 8 {
            for part in &mut state {
                part.0.as_chunks_mut().0[generator] = seeds.next_u64().to_le_bytes();
            }
        }
        Self(state)
    }

    #[inline(always)]
    pub fn next_word<L: Lanes>(&mut self, lanes: L) -> L::Vector {
        let state = &mut self.0;
        let (a, b) = (lanes.load(&state[0].0), lanes.load(&state[1].0));
        let (c, d) = (lanes.load(&state[2].0), lanes.load(&state[3].0));
        let word = lanes.add(lanes.rotate_left(lanes.add(a, d), 23), a);
        let (c, d) = (lanes.xor(c, a), lanes.xor(d, b));
        lanes.store(lanes.xor(a, d), &mut state[0].0);
        lanes.store(lanes.xor(b, c), &mut state[1].0);
        lanes.store(lanes.xor(c, lanes.shift_left(b, 17)), &mut state[2].0);
        lanes.store(lanes.rotate_left(d, 45), &mut state[3].0);
        word
    }
}
