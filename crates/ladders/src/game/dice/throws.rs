//! What a game's dice can throw, and how likely each roll is.

use std::collections::BTreeMap;
use std::ops::{AddAssign, Mul};

use thiserror::Error;

use crate::formatting::MOST_LISTED;
use crate::sorting::sort_by_number;
use crate::{Dice, Fault, Message, Rules, Weights};

/// A throw as the rules see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Roll {
    pub sum: u32,
    /// Whether all the dice are alike. Only `again = doubles` looks at it.
    pub doubles: bool,
    /// Whether the player would get a question wrong. Only `quiz` looks at it.
    pub wrong: bool,
}

impl Roll {
    /// The roll that single `dice` make.
    #[inline]
    pub fn of(dice: &[u32]) -> Self {
        Self {
            sum: dice.iter().sum(),
            doubles: dice.len() > 1 && dice.iter().all(|&die| die == dice[0]),
            wrong: false,
        }
    }

    /// A number below [`Self::keys`] that no other roll has.
    #[inline(always)]
    pub fn key(self) -> usize {
        4 * self.sum as usize + 2 * usize::from(self.doubles) + usize::from(self.wrong)
    }

    pub fn keys(largest_sum: u32) -> usize {
        4 * (largest_sum as usize + 1)
    }

    /// This roll, and those that differ only in having more of its flags set.
    pub fn refinements(self) -> impl Iterator<Item = Self> {
        let with = move |doubles| {
            [self.wrong, true].map(|wrong| Self {
                doubles,
                wrong,
                ..self
            })
        };
        [self.doubles, true].into_iter().flat_map(with)
    }
}

/// Why a roll was not played. The match is as it was.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum RollError {
    /// The dice cannot give this total.
    ImpossibleTotal {
        /// The total that was given.
        roll: u32,
        /// The totals that the dice give.
        possible: Vec<u32>,
    },
    /// A die cannot show this face.
    ImpossibleFace {
        /// The face that was given.
        face: u32,
        /// The faces that a die shows.
        possible: Vec<u32>,
    },
    /// There are too many or too few dice.
    DiceCount {
        /// The number of dice given.
        given: usize,
        /// The number of dice in the game.
        expected: usize,
    },
    /// Only a total was given, and the rules need to know whether it was doubles.
    NeedsEachDie,
    /// Someone has already won.
    GameOver,
    /// A wrong answer was given where nothing was asked.
    NoQuestion,
    /// The last roll still waits for a decision.
    Undecided,
    /// A choice was given where no decision waits.
    NothingToDecide,
    /// The dice have not been picked.
    NeedsDice,
    /// Only a total was given, and one of the dice is to be picked.
    NeedsEachDieToPick,
    /// The choice is not among those of the decision that waits.
    NoSuchOption,
}

impl RollError {
    /// The cause and the fix, for any language.
    pub fn message(&self) -> Message {
        match *self {
            Self::ImpossibleTotal { roll, ref possible } => {
                message!("roll-impossible-total", roll, numbers = spans(possible))
            }
            Self::ImpossibleFace { face, ref possible } => {
                message!("roll-impossible-face", face, numbers = spans(possible))
            }
            Self::DiceCount { given, expected } => message!("roll-dice-count", given, expected),
            Self::NeedsEachDie => message!("roll-each-die"),
            Self::GameOver => message!("roll-game-over"),
            Self::NoQuestion => message!("roll-no-question"),
            Self::Undecided => message!("roll-undecided"),
            Self::NothingToDecide => message!("roll-nothing-to-decide"),
            Self::NeedsDice => message!("roll-pick-dice"),
            Self::NeedsEachDieToPick => message!("roll-pick-each-die"),
            Self::NoSuchOption => message!("roll-no-such-option"),
        }
    }
}

/// Ascending numbers as prose, with runs shortened: `1 and 4 to 6`.
fn spans(numbers: &[u32]) -> Message {
    Message::all_of(Message::runs(numbers, 3), MOST_LISTED)
}

/// Dice and weights, reduced to the faces that can come up.
#[derive(Clone, Debug)]
pub(crate) struct Throws {
    count: u32,
    highest_shown: u32,
    /// Distinct faces, ascending, with positive weights in lowest terms.
    faces: Vec<(u32, u128)>,
    /// Whether each sum, from 0 to the largest, can be thrown.
    possible: Vec<bool>,
}

impl Throws {
    pub fn new(dice: &Dice, weights: Option<&Weights>) -> Result<Self, Fault> {
        let faces = dice.faces().len();
        match weights.map(Weights::parts) {
            None => Ok(Self::fair(dice)),
            Some(parts) if parts.len() == faces => Ok(Self::loaded(dice, parts)),
            Some(parts) => Err(Fault::WeightCount {
                weights: parts.len(),
                faces,
            }),
        }
    }

    pub fn fair(dice: &Dice) -> Self {
        Self::loaded(dice, &vec![1; dice.faces().len()])
    }

    fn loaded(dice: &Dice, weights: &[u128]) -> Self {
        let mut merged = BTreeMap::<u32, u128>::new();
        for (&face, &weight) in dice.faces().iter().zip(weights) {
            if weight > 0 {
                *merged.entry(face).or_default() += weight;
            }
        }
        let divisor = merged.values().fold(0, |a, &b| gcd(a, b));
        let faces: Vec<_> = merged.into_iter().map(|(f, w)| (f, w / divisor)).collect();
        let top_face = faces.last().map_or(0, |&(face, _)| face as usize);
        let mut possible = vec![true];
        for _ in 0..dice.count() {
            let mut next = vec![false; possible.len() + top_face];
            for &(face, _) in &faces {
                for (sum, &before) in next[face as usize..].iter_mut().zip(&possible) {
                    *sum |= before;
                }
            }
            possible = next;
        }
        Self {
            count: dice.count(),
            highest_shown: dice.count() * dice.faces().iter().max().unwrap_or(&0),
            faces,
            possible,
        }
    }

    /// How many dice are thrown together.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The faces that can come up, ascending, with their whole weights in lowest terms.
    pub fn faces(&self) -> &[(u32, u128)] {
        &self.faces
    }

    /// The sum of one die's weights. It is below 2^90.
    pub fn total_weight(&self) -> u128 {
        self.faces.iter().map(|&(_, weight)| weight).sum()
    }

    /// The largest sum printed on the faces, even if its weight is 0.
    #[inline]
    pub fn highest_shown(&self) -> u32 {
        self.highest_shown
    }

    /// The largest sum that can be thrown.
    pub fn largest(&self) -> u32 {
        self.possible.len() as u32 - 1
    }

    pub fn can_total(&self, sum: u32) -> bool {
        self.possible.get(sum as usize) == Some(&true)
    }

    /// The sums that can be thrown, ascending.
    pub fn sums(&self) -> impl Iterator<Item = u32> {
        (0..=self.largest()).filter(|&sum| self.can_total(sum))
    }

    /// Checks a throw that someone reports: every die or, if that tells the `rules` enough, the total.
    pub fn check(&self, dice: &[u32], rules: &Rules) -> Result<Roll, RollError> {
        let values = || self.faces.iter().map(|&(face, _)| face);
        match *dice {
            [_] if self.count > 1 && rules.choose.die => Err(RollError::NeedsEachDieToPick),
            [_] if rules.needs_each_die(self.count) => Err(RollError::NeedsEachDie),
            [roll] if self.can_total(roll) => Ok(Roll::of(dice)),
            [roll] => Err(RollError::ImpossibleTotal {
                roll,
                possible: self.sums().collect(),
            }),
            _ if dice.len() != self.count as usize => Err(RollError::DiceCount {
                given: dice.len(),
                expected: self.count as usize,
            }),
            _ => match dice.iter().find(|&&die| values().all(|face| face != die)) {
                None => Ok(Roll::of(dice)),
                Some(&face) => Err(RollError::ImpossibleFace {
                    face,
                    possible: values().collect(),
                }),
            },
        }
    }

    /// The possible rolls, ascending, each weighed by the products of its faces' `number`s.
    ///
    /// Throws of like dice are kept apart from the rest as dice are added, not subtracted at the
    /// end, so a rare mixed throw of a heavily loaded die keeps its precision in floating point.
    pub fn outcomes<T>(&self, split_doubles: bool, number: impl Fn(u128) -> T) -> Vec<(Roll, T)>
    where
        T: Copy + AddAssign + Mul<Output = T>,
    {
        fn add<T: AddAssign>(slot: &mut Option<T>, weight: T) {
            match slot {
                Some(total) => *total += weight,
                None => *slot = Some(weight),
            }
        }
        let die: Vec<(u32, T)> = self.faces.iter().map(|&(f, w)| (f, number(w))).collect();
        let mut alike = die.clone();
        let mut mixed: Vec<Option<T>> = vec![None; self.possible.len()];
        for thrown in 1..self.count {
            let mut next = vec![None; mixed.len()];
            for (face, weight) in &die {
                for (slot, before) in next[*face as usize..].iter_mut().zip(&mixed) {
                    if let Some(before) = before {
                        add(slot, *before * *weight);
                    }
                }
                for (other, before) in alike.iter().filter(|(other, _)| other != face) {
                    add(
                        &mut next[(other * thrown + face) as usize],
                        *before * *weight,
                    );
                }
            }
            for ((_, before), (_, weight)) in alike.iter_mut().zip(&die) {
                *before = *before * *weight;
            }
            mixed = next;
        }
        let outcome = |sum, doubles, weight| {
            (
                Roll {
                    sum,
                    doubles,
                    wrong: false,
                },
                weight,
            )
        };
        let mut outcomes = Vec::new();
        for (face, weight) in alike {
            match face * self.count {
                sum if split_doubles => outcomes.push(outcome(sum, true, weight)),
                sum => add(&mut mixed[sum as usize], weight),
            }
        }
        let sums = (0..).zip(mixed);
        outcomes.extend(sums.filter_map(|(sum, weight)| Some(outcome(sum, false, weight?))));
        sort_by_number(&mut outcomes, |(roll, _)| roll.key() as f64);
        outcomes
    }
}

pub(in crate::game) fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outcomes_match_a_count_of_every_throw() {
        let weights = [2_u128, 0, 1, 5];
        let throws = Throws::loaded(&"3d4".parse().unwrap(), &weights);
        for split_doubles in [false, true] {
            let mut counted = BTreeMap::new();
            for code in 0..64 {
                let dice = [code % 4 + 1, code / 4 % 4 + 1, code / 16 + 1];
                let weight: u128 = dice.iter().map(|&die| weights[die as usize - 1]).product();
                let mut roll = Roll::of(&dice);
                roll.doubles &= split_doubles;
                if weight > 0 {
                    *counted.entry(roll).or_default() += weight;
                }
            }
            let found = throws.outcomes(split_doubles, |weight| weight);
            assert_eq!(found, counted.into_iter().collect::<Vec<_>>());
        }
        assert_eq!(
            spans(&throws.sums().collect::<Vec<_>>()).to_string(),
            "3 and 5 to 12"
        );
    }
}
