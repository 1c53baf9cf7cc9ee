//! Seeded throws of a game's dice.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::Game;

/// Throws a game's dice, for players who have none. Every face has exactly its stated chance.
///
/// One seed gives the same throws on every machine.
///
/// ```
/// use ladders::{BuiltIn, Cup, Match};
///
/// let game = BuiltIn::named("classic")?.game();
/// let (mut play, mut cup) = (Match::new(&game, 2)?, Cup::new(&game, 7));
/// while play.winner().is_none() {
///     play.roll(&cup.throw())?;
/// }
/// assert!(play.positions().contains(&100));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cup {
    random: Xoshiro256PlusPlus,
    count: u32,
    /// Each face, after the running total of the weights up to and including its own.
    faces: Vec<(u128, u32)>,
    total_weight: u128,
}

impl Cup {
    /// A cup that holds the dice of `game`.
    pub fn new(game: &Game, seed: u64) -> Self {
        let mut total_weight = 0;
        let running_total = |&(face, weight): &(u32, u128)| {
            total_weight += weight;
            (total_weight, face)
        };
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            count: game.throws().count(),
            faces: game.throws().faces().iter().map(running_total).collect(),
            total_weight,
        }
    }

    /// The face of each die in the next throw.
    pub fn throw(&mut self) -> Vec<u32> {
        (0..self.count).map(|_| self.die()).collect()
    }

    /// The face of one die.
    pub(crate) fn die(&mut self) -> u32 {
        let mask = self.total_weight.next_power_of_two() - 1;
        loop {
            let mut ticket = u128::from(self.random.next_u64());
            if mask > u128::from(u64::MAX) {
                ticket |= u128::from(self.random.next_u64()) << 64;
            }
            let index = self.faces.partition_point(|&(end, _)| end <= ticket & mask);
            // A ticket past the last face is drawn again, which keeps the odds exact.
            if let Some(&(_, face)) = self.faces.get(index) {
                return face;
            }
        }
    }
}
