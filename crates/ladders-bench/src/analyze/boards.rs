//! Large boards for the analyze suite.

use ladders::{Game, Jump, Spec};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A board with one jump in every ten squares, up or down by at most `reach`.
pub fn with_jumps(squares: u32, reach: u32) -> Game {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut spec = Spec::new(squares);
    for stretch in (0..squares).step_by(10) {
        let from = stretch + 1 + random.next_u32() % 9;
        let (lowest, highest) = (
            from.saturating_sub(reach).max(1),
            (from + reach).min(squares - 1),
        );
        let to = lowest + random.next_u32() % (highest - lowest);
        spec.jumps.push(Jump::new(from, to + u32::from(to >= from)));
    }
    Game::new(spec).expect("each jump has a square of its own")
}
