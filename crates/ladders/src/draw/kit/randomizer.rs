//! Which paper device gives exactly the odds of one of the game's dice.

use std::ops::RangeInclusive;

use crate::Message;
use crate::game::dice::Throws;

/// The most equal sectors that a paper clip can tell apart: about seven degrees each.
const FINEST: u128 = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Randomizer {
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

impl Randomizer {
    pub fn of(set: &Throws) -> Self {
        let (faces, total) = (set.faces(), set.total_weight());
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
            let sector = |&(face, weight): &(u32, u128)| (face, weight as f64 / total as f64);
            Self::Spinner(faces.iter().map(sector).collect())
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
        let counts_up = (1..).zip(faces).all(|(number, &face)| face == (number, 1));
        Self {
            digits: digits as usize,
            table: faces.iter().map(codes).collect(),
            counting_to: counts_up.then_some(faces.len() as u32),
        }
    }

    /// The table as it is printed, with a last entry for the runs that stand for no face.
    pub fn entries(&self) -> Vec<(String, Message)> {
        let digits = self.digits;
        let written = |first: u128, last: u128| {
            if first == last {
                format!("{first:0digits$}")
            } else {
                format!("{first:0digits$}–{last:0digits$}")
            }
        };
        let (mut entries, mut unused) = (Vec::new(), 0);
        for (codes, face) in &self.table {
            entries.push((written(*codes.start(), *codes.end()), Message::from(*face)));
            unused = codes.end() + 1;
        }
        let last = 10_u128.pow(digits as u32) - 1;
        entries
            .extend((unused <= last).then(|| (written(unused, last), message!("kit-table-again"))));
        entries
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{game, random_game};

    /// The chance of `face` on the device, by counting sides, angles or codes.
    fn odds(device: &Randomizer, face: u32) -> f64 {
        match device {
            Randomizer::Fixed => 1.0,
            Randomizer::Cube(sides) => {
                sides.iter().filter(|&&side| side == face).count() as f64 / 6.0
            }
            Randomizer::Spinner(sectors) => sectors
                .iter()
                .filter(|sector| sector.0 == face)
                .map(|sector| sector.1)
                .sum(),
            Randomizer::Digits(codes) => {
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
            let (device, total) = (
                Randomizer::of(game.throws()),
                game.throws().total_weight() as f64,
            );
            for &(face, weight) in game.throws().faces() {
                assert!(
                    (odds(&device, face) * total / weight as f64 - 1.0).abs() < 1e-12,
                    "{device:?}"
                );
            }
        }
    }

    #[test]
    fn a_cube_serves_wherever_it_can() {
        let device = |rules: &str| Randomizer::of(game(&format!("empty {rules}")).throws());
        assert_eq!(device("dice=d3"), Randomizer::Cube([1, 1, 2, 2, 3, 3]));
        assert_eq!(
            device("weights=2,0,0,1,0,3"),
            Randomizer::Cube([1, 1, 4, 6, 6, 6])
        );
        assert!(matches!(
            device("weights=1,1,1,1,1,3"),
            Randomizer::Spinner(_)
        ));
        let Randomizer::Digits(codes) = device("dice=d2 weights=1,299") else {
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
