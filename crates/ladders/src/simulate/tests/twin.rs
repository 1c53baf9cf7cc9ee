//! The meaning of a seed, written slowly: library generators, division, and a `Match` for each game.

use std::collections::{BTreeMap, VecDeque};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::simulate::Options;
use crate::simulate::batches::Batch;
use crate::simulate::cohort::{ROUNDS, TILE, WIDTH};
use crate::simulate::plan::Plan;
use crate::{Cup, Game, Match};

/// The histogram and the wins that `simulate` must give.
pub fn simulate(game: &Game, options: &Options) -> (Vec<(u64, u64)>, Vec<u64>) {
    let plan = Plan::new(game, options).unwrap();
    let batches = (0..options.games.div_ceil(plan.batch_size)).map(|index| {
        let games = plan.batch_size.min(options.games - index * plan.batch_size);
        let seeds = Batch { index, games }.seeds(options.seed);
        let mut matches = vec![Match::new(game, options.players).unwrap(); games as usize];
        match plan.in_cohorts {
            true => play_in_step(game, matches.iter_mut().collect(), seeds),
            false => play_in_order(game, &mut matches, seeds),
        }
        matches
    });
    count(batches.flatten(), options.players)
}

/// The histogram and the wins of finished matches.
pub fn count(matches: impl Iterator<Item = Match>, players: usize) -> (Vec<(u64, u64)>, Vec<u64>) {
    let (mut histogram, mut wins) = (BTreeMap::new(), vec![0; players]);
    for play in matches {
        let winner = play.winner().unwrap();
        let turns = play
            .history()
            .iter()
            .filter(|m| m.seat == winner && !m.again);
        *histogram.entry(turns.count() as u64).or_default() += 1;
        wins[winner] += 1;
    }
    (histogram.into_iter().collect(), wins)
}

fn play_in_order(game: &Game, matches: &mut [Match], mut seeds: impl Rng) {
    let mut cup = Cup::new(game, seeds.next_u64());
    for play in matches {
        while play.winner().is_none() {
            play.roll(&cup.throw()).unwrap();
        }
    }
}

fn play_in_step(game: &Game, mut line: Vec<&mut Match>, mut seeds: impl Rng) {
    let players = line[0].positions().len();
    let mut rows = Rows::new(game, &mut seeds);
    let mut cup = Cup::new(game, seeds.next_u64());
    while !line.is_empty() {
        for tile in line.chunks_mut(TILE * WIDTH) {
            for _turn in 0..ROUNDS * players {
                for group in tile.chunks_mut(WIDTH) {
                    let dice: Vec<_> = (0..game.rules().dice.count())
                        .map(|_| rows.next())
                        .collect();
                    for (place, play) in group.iter_mut().enumerate() {
                        let mut throw: Vec<u32> = dice.iter().map(|row| row[place]).collect();
                        while play.winner().is_none() && play.roll(&throw).unwrap().again {
                            throw = cup.throw();
                        }
                    }
                }
            }
        }
        line.retain(|play| play.winner().is_none());
    }
}

struct Rows {
    generators: Vec<Xoshiro256PlusPlus>,
    /// The face of each ticket.
    faces: Vec<u32>,
    ready: VecDeque<Vec<u32>>,
}

impl Rows {
    fn new(game: &Game, seeds: &mut impl Rng) -> Self {
        let faces = game.throws().faces().iter();
        Self {
            generators: (0..8)
                .map(|_| Xoshiro256PlusPlus::from_rng(seeds))
                .collect(),
            faces: faces
                .flat_map(|&(face, weight)| vec![face; weight as usize])
                .collect(),
            ready: VecDeque::new(),
        }
    }

    fn word(&mut self) -> Vec<usize> {
        let outputs = self.generators.iter_mut().map(Rng::next_u64);
        let quarters = |output: u64| [0, 16, 32, 48].map(|shift| (output >> shift) as u16 as usize);
        outputs.flat_map(quarters).collect()
    }

    fn next(&mut self) -> Vec<u32> {
        let base = self.faces.len();
        let digits = (1..=8)
            .take_while(|&digits| base.pow(digits) <= 256)
            .count() as u32;
        let range = base.pow(digits);
        while self.ready.is_empty() {
            let (first, second) = (self.word(), self.word());
            let eights = first.chunks(8).zip(second.chunks(8));
            let numbers: Vec<usize> = eights.flat_map(|(a, b)| [a, b].concat()).collect();
            if numbers
                .iter()
                .all(|number| number * range % 65_536 >= 65_536 % range)
            {
                for place_value in (0..digits).rev().map(|power| base.pow(power)) {
                    let face = |number| self.faces[number * range / 65_536 / place_value % base];
                    self.ready.push_back(numbers.iter().map(face).collect());
                }
            }
        }
        self.ready.pop_front().unwrap()
    }
}
