//! Which paper device gives exactly the odds of one of the game's dice.

use std::ops::RangeInclusive;

use crate::Game;

/// The most equal sectors that a paper clip can tell apart: about seven degrees each.
const FINEST: u128 = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Chance {
    /// Every roll is the same.
    Fixed,
    /// A cube with these faces, ascending.
    Cube([u32; 6]),
    /// A spinner with these faces, and each one's share of the circle.
    Spinner(Vec<(u32, f64)>),
    /// A spinner of the ten digits, for odds too fine to draw.
    Digits(Codes),
}

/// How a run of random digits stands for a face. A run that stands for none is spun again.
#[derive(Clone, Debug, PartialEq)]
pub struct Codes {
    pub digits: usize,
    pub table: Vec<(RangeInclusive<u128>, u32)>,
    /// If the faces are 1 to this and equally likely, the digits are the face and need no table.
    pub counting_to: Option<u32>,
}

impl Chance {
    pub fn of(game: &Game) -> Self {
        let (faces, total) = (game.throws().faces(), game.throws().total_weight());
        if faces.len() == 1 {
            Self::Fixed
        } else if 6_u128.is_multiple_of(total) {
            let mut sides = faces.iter().flat_map(|&(face, weight)| {
                std::iter::repeat_n(face, (weight * 6 / total) as usize)
            });
            Self::Cube(std::array::from_fn(|_| {
                sides.next().expect("the weights make six")
            }))
        } else if faces.iter().all(|&(_, weight)| weight * FINEST >= total) {
            Self::Spinner(
                faces
                    .iter()
                    .map(|&(face, weight)| (face, weight as f64 / total as f64))
                    .collect(),
            )
        } else {
            Self::Digits(Codes::of(faces, total))
        }
    }
}

impl Codes {
    fn of(faces: &[(u32, u128)], total: u128) -> Self {
        let digits = (total - 1).ilog10() + 1;
        let copies = 10_u128.pow(digits) / total;
        let mut next = 0;
        let codes = |&(face, weight): &(u32, u128)| {
            let first = next;
            next += weight * copies;
            (first..=next - 1, face)
        };
        let counts_up = faces
            .iter()
            .zip(1..)
            .all(|(&face, number)| face == (number, 1));
        Self {
            digits: digits as usize,
            table: faces.iter().map(codes).collect(),
            counting_to: counts_up.then_some(faces.len() as u32),
        }
    }

    /// The table as it is printed, with a last entry for the runs that stand for no face.
    pub fn entries(&self) -> Vec<(String, String)> {
        let digits = self.digits;
        let written = |(first, last): (u128, u128)| match first == last {
            true => format!("{first:0digits$}"),
            false => format!("{first:0digits$}–{last:0digits$}"),
        };
        let listed = self
            .table
            .iter()
            .map(|(codes, face)| (written((*codes.start(), *codes.end())), face.to_string()));
        let unused = (
            self.table.last().map_or(0, |(codes, _)| codes.end() + 1),
            10_u128.pow(digits as u32) - 1,
        );
        listed
            .chain((unused.0 <= unused.1).then(|| (written(unused), "again".to_owned())))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{game, random_game};

    /// The chance of `face` on the device, by counting sides, angles or codes.
    fn odds(chance: &Chance, face: u32) -> f64 {
        match chance {
            Chance::Fixed => 1.0,
            Chance::Cube(sides) => sides.iter().filter(|&&side| side == face).count() as f64 / 6.0,
            Chance::Spinner(sectors) => sectors
                .iter()
                .filter(|sector| sector.0 == face)
                .map(|sector| sector.1)
                .sum(),
            Chance::Digits(codes) => {
                assert!(
                    codes
                        .table
                        .windows(2)
                        .all(|pair| pair[0].0.end() + 1 == *pair[1].0.start())
                );
                let used = codes.table.last().unwrap().0.end() + 1;
                assert!(used <= 10_u128.pow(codes.digits as u32));
                let (range, _) = codes.table.iter().find(|entry| entry.1 == face).unwrap();
                (range.end() + 1 - range.start()) as f64 / used as f64
            }
        }
    }

    #[test]
    fn every_device_has_the_odds_of_the_die() {
        let odd = [
            "dice=d1000",
            "dice=d51",
            "weights=1,1,1,1,1,0.001",
            "dice=d2 weights=999999999999,0.000000000001",
        ];
        let games = odd.into_iter().map(|rules| game(&format!("empty {rules}")));
        for game in games.chain((0..200).map(|seed| random_game(seed, 20))) {
            let (chance, total) = (Chance::of(&game), game.throws().total_weight() as f64);
            for &(face, weight) in game.throws().faces() {
                assert!(
                    (odds(&chance, face) * total / weight as f64 - 1.0).abs() < 1e-12,
                    "{chance:?}"
                );
            }
        }
    }

    #[test]
    fn a_cube_serves_wherever_it_can() {
        let chance = |rules: &str| Chance::of(&game(&format!("empty {rules}")));
        assert_eq!(chance("dice=d3"), Chance::Cube([1, 1, 2, 2, 3, 3]));
        assert_eq!(
            chance("weights=2,0,0,1,0,3"),
            Chance::Cube([1, 1, 4, 6, 6, 6])
        );
        assert!(matches!(chance("weights=1,1,1,1,1,3"), Chance::Spinner(_)));
        let Chance::Digits(codes) = chance("dice=d2 weights=1,299") else {
            panic!()
        };
        let entries: Vec<_> = codes
            .entries()
            .iter()
            .map(|(codes, face)| format!("{codes} {face}"))
            .collect();
        assert_eq!(entries, ["000–002 1", "003–899 2", "900–999 again"]);
    }
}
