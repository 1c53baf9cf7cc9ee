//! Seeded throws of a game's dice.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::automaton::Automaton;
use super::choices::Menu;
use super::dice::{Roll, Throws};
use crate::Game;

/// Throws a game's dice, for players who have none. Every face has exactly its stated chance.
///
/// One seed gives the same throws on every machine. A later release may give others.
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
    /// The chance of a right answer as a fraction, if one can be wrong.
    answering: Option<(u128, u128)>,
    /// How many dice each set has, and one of them.
    sets: Vec<(u32, Die)>,
    /// In a game with choices, a die with a face for each of the menu's joint throws.
    joint_throws: Option<Die>,
}

#[derive(Clone, Debug)]
struct Die {
    faces: Vec<u32>,
    /// The running total of the faces' weights. A draw below a face's total may be that face.
    totals: Vec<u128>,
    /// The total weight, if it is below 2^64.
    small_total: Option<u64>,
}

impl Cup {
    /// A cup that holds the dice of `game`.
    pub fn new(game: &Game, seed: u64) -> Self {
        let set = |set: &Throws| (set.count(), Die::new(set.faces().iter().copied()));
        let joint_throws =
            |menu: &Menu| Die::new((0..).zip(menu.joint_throws.iter().map(|joint| joint.weight)));
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            answering: game.0.answering,
            sets: game.sets().iter().map(set).collect(),
            joint_throws: game.menu().map(joint_throws),
        }
    }

    /// Whether a player who is right as often as `quiz` says gets the next question wrong.
    #[inline]
    pub fn answers_wrongly(&mut self) -> bool {
        (self.answering)
            .is_some_and(|(right, total)| below(total as u64, &mut self.random) >= right as u64)
    }

    /// The face of each die in the next throw. Of several sets of dice, it throws the first.
    pub fn throw(&mut self) -> Vec<u32> {
        self.throw_set(0)
    }

    /// [`Self::throw`] for one of the game's [sets](crate::Dice::sets) of dice, counting from 0.
    ///
    /// # Panics
    ///
    /// If there is no such set.
    pub fn throw_set(&mut self, set: usize) -> Vec<u32> {
        let (count, die) = &self.sets[set];
        (0..*count).map(|_| die.throw(&mut self.random)).collect()
    }

    /// The outcome of the next roll.
    #[inline]
    pub(crate) fn outcome(&mut self, automaton: Automaton) -> usize {
        if let Some(joint_throws) = &self.joint_throws {
            let joint = joint_throws.throw(&mut self.random) as usize;
            return (joint << usize::from(self.answering.is_some()))
                + usize::from(self.answers_wrongly());
        }
        let (count, die) = &self.sets[0];
        let first = die.throw(&mut self.random);
        let (mut sum, mut doubles) = (first, *count > 1);
        for _ in 1..*count {
            let face = die.throw(&mut self.random);
            sum += face;
            doubles &= face == first;
        }
        let wrong = self.answers_wrongly();
        automaton.outcome_of(Roll {
            sum,
            doubles,
            wrong,
        })
    }
}

impl Die {
    fn new(weighed_faces: impl Iterator<Item = (u32, u128)>) -> Self {
        let mut total_weight: u128 = 0;
        let running_total = |(face, weight)| {
            total_weight += weight;
            (face, total_weight)
        };
        let (faces, totals) = weighed_faces.map(running_total).unzip();
        Self {
            faces,
            totals,
            small_total: total_weight.try_into().ok(),
        }
    }

    #[inline(always)]
    fn throw(&self, random: &mut impl Rng) -> u32 {
        let drawn = match self.small_total {
            Some(total) if total == self.faces.len() as u64 => {
                return self.faces[below(total, random) as usize];
            }
            Some(total) => below(total, random).into(),
            None => self.large_draw(random),
        };
        self.faces[self.totals.partition_point(|&total| total <= drawn)]
    }

    #[cold]
    fn large_draw(&self, random: &mut impl Rng) -> u128 {
        let total = self.totals[self.totals.len() - 1];
        loop {
            let [high, low] = [(); 2].map(|()| u128::from(random.next_u64()));
            let drawn = (high << 64 | low) >> total.leading_zeros();
            if drawn < total {
                return drawn;
            }
        }
    }
}

/// Lemire's method (2019): a draw that would favour some numbers is made again.
#[inline(always)]
fn below(bound: u64, random: &mut impl Rng) -> u64 {
    loop {
        let product = u128::from(random.next_u64()) * u128::from(bound);
        let rest = product as u64;
        if rest >= bound || rest >= bound.wrapping_neg() % bound {
            return (product >> 64) as u64;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Cup;
    use crate::testing::game;

    #[test]
    fn faces_come_up_as_often_as_their_weights_say() {
        for (weights, shares) in [
            ("1,1,1", [1.0 / 3.0; 3]),
            ("1,0,3", [0.25, 0.0, 0.75]),
            // In lowest terms these add up to more than 2^64.
            ("100000000000,0.000000000001,400000000000", [0.2, 0.0, 0.8]),
        ] {
            let mut cup = Cup::new(&game(&format!("empty dice=d3 weights={weights}")), 1);
            let mut counts = [0.0; 3];
            (0..100_000).for_each(|_| counts[cup.throw()[0] as usize - 1] += 1e-5);
            for (count, share) in counts.into_iter().zip(shares) {
                let sampling_error = f64::sqrt(share * (1.0 - share) * 1e-5);
                assert!(
                    (count - share).abs() <= 4.0 * sampling_error,
                    "{weights}: {counts:?}"
                );
            }
        }
    }
}
