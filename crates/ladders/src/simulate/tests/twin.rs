//! The meaning of a seed, written slowly: library generators, division, and one piece at a time.

use std::collections::{BTreeMap, VecDeque};
use std::iter::repeat_with;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::Game;
use crate::budget::Budget;
use crate::game::automaton::{Automaton, State, Transition};
use crate::simulate::Options;
use crate::simulate::batches::Batch;
use crate::simulate::cohort::{ROUNDS, TILE};
use crate::simulate::dice::Sampler;
use crate::simulate::lanes::WIDTH;
use crate::simulate::plan::Plan;
use crate::simulate::staggered::{GROUPS, ROLLS};

/// The games of each length, and the wins of each seat.
pub type Counts = (Vec<(u64, u64)>, Vec<u64>);

/// The counts that `simulate` must give.
pub fn simulate(game: &Game, options: &Options) -> Counts {
    let (plan, sampler) = (Plan::new(game, options).unwrap(), Sampler::new(game));
    let length = plan.judge_length(&sampler, &mut Budget::unlimited());
    let size = plan.engine.batch_size(length.unwrap());
    let batches = (0..options.games.div_ceil(size)).map(|index| {
        let games = size.min(options.games - index * size);
        let mut seeds = Batch { index, games }.seeds(options.seed);
        let mut plays = vec![Play::new(game, options.players); games as usize];
        if plan.engine.is_in_step() {
            play_in_step(plays.iter_mut().collect(), rows(game, &sampler, seeds));
        } else if !plan.engine.is_serial() {
            play_staggered(&mut plays, rows(game, &sampler, seeds));
        } else {
            let mut stream = sampler.stream(seeds.next_u64());
            for play in &mut plays {
                while !play.is_won {
                    let waits = play.automaton.wait(play.mover) > 0;
                    play.roll(if waits { 0 } else { stream.draw() });
                }
            }
        }
        plays
    });
    let ends = batches.flatten().map(|play| (play.round, play.seat));
    count(ends, options.players)
}

/// Counts games, given as the winner's rounds and seat.
pub fn count(ends: impl Iterator<Item = (u64, usize)>, players: usize) -> Counts {
    let (mut histogram, mut wins) = (BTreeMap::new(), vec![0; players]);
    for (rounds, seat) in ends {
        *histogram.entry(rounds).or_default() += 1;
        wins[seat] += 1;
    }
    (histogram.into_iter().collect(), wins)
}

#[derive(Clone)]
struct Play<'a> {
    automaton: Automaton<'a>,
    /// Each piece as it was when its last turn ended.
    pieces: Vec<State>,
    mover: State,
    seat: usize,
    round: u64,
    is_won: bool,
}

impl<'a> Play<'a> {
    fn new(game: &'a Game, players: usize) -> Self {
        let automaton = game.automaton();
        Self {
            automaton,
            pieces: vec![automaton.start(); players],
            mover: automaton.start(),
            seat: 0,
            round: 1,
            is_won: false,
        }
    }

    fn roll(&mut self, outcome: usize) {
        match self.automaton.next(self.mover, outcome) {
            _ if self.is_won => {}
            Transition::Won => self.is_won = true,
            Transition::Again(next) => self.mover = next,
            Transition::Over(end) => self.end_turn(end),
            Transition::Undone => self.end_turn(self.pieces[self.seat]),
        }
    }

    fn end_turn(&mut self, end: State) {
        for piece in &mut self.pieces {
            *piece = self.automaton.after_rival(*piece, end);
        }
        self.pieces[self.seat] = end;
        self.seat = (self.seat + 1) % self.pieces.len();
        self.round += u64::from(self.seat == 0);
        self.mover = self.pieces[self.seat];
    }
}

type Rows<'a> = Box<dyn FnMut() -> Vec<usize> + 'a>;

fn play_in_step(mut line: Vec<&mut Play>, mut rows: Rows) {
    let players = line[0].pieces.len();
    while !line.is_empty() {
        for tile in line.chunks_mut(TILE * WIDTH) {
            for _turn in 0..ROUNDS * players {
                for group in tile.chunks_mut(WIDTH) {
                    for (play, outcome) in group.iter_mut().zip(rows()) {
                        play.roll(outcome);
                    }
                }
            }
        }
        line.retain(|play| !play.is_won);
    }
}

fn play_staggered(plays: &mut [Play], mut rows: Rows) {
    let mut queue = plays.iter_mut();
    let mut places: Vec<_> = (0..GROUPS * WIDTH).map(|_| queue.next()).collect();
    while places.iter().any(Option::is_some) {
        for _ in 0..ROLLS {
            for group in places
                .chunks_mut(WIDTH)
                .filter(|group| group.iter().any(Option::is_some))
            {
                for (place, outcome) in group.iter_mut().zip(rows()) {
                    place.iter_mut().for_each(|play| play.roll(outcome));
                }
            }
        }
        for place in &mut places {
            if place.as_ref().is_some_and(|play| play.is_won) {
                *place = queue.next();
            }
        }
    }
}

fn rows<'a>(game: &Game, sampler: &'a Sampler, mut seeds: impl Rng) -> Rows<'a> {
    let automaton = game.automaton();
    let total = automaton.denominators().fold(1, u128::saturating_mul);
    if total > (1 << 60) / automaton.outcomes().len() as u128 {
        let mut stream = sampler.stream(seeds.next_u64());
        return Box::new(move || (0..WIDTH).map(|_| stream.draw()).collect());
    }
    let weights = automaton.chances_in(|weight, _| weight);
    let mut generators = [(); 8].map(|()| Xoshiro256PlusPlus::from_rng(&mut seeds));
    let mut word = move || -> Vec<usize> {
        let quarters = |output: u64| [0, 16, 32, 48].map(|shift| (output >> shift) as u16 as usize);
        generators
            .iter_mut()
            .map(Rng::next_u64)
            .flat_map(quarters)
            .collect()
    };
    let numbers = Box::new(move || {
        let (first, second) = (word(), word());
        let eights = first.chunks(8).zip(second.chunks(8));
        eights.flat_map(|(a, b)| [a, b].concat()).collect()
    });
    if total <= 256 {
        uniform_rows(&weights, numbers)
    } else {
        weighted_rows(weights, numbers, Xoshiro256PlusPlus::from_rng(&mut seeds))
    }
}

/// Each outcome, as often as its count.
fn owners(counts: impl Iterator<Item = u128>) -> Vec<usize> {
    let repeated = |(outcome, count)| vec![outcome; count as usize];
    counts.enumerate().flat_map(repeated).collect()
}

fn uniform_rows<'a>(weights: &[u128], mut numbers: Rows<'a>) -> Rows<'a> {
    let owners = owners(weights.iter().copied());
    let base = owners.len();
    let digits = (1..=8)
        .take_while(|&digits| base.pow(digits) <= 256)
        .count() as u32;
    let range = base.pow(digits);
    let mut ready = VecDeque::new();
    Box::new(move || {
        while ready.is_empty() {
            let numbers = numbers();
            if numbers
                .iter()
                .all(|number| number * range % 65_536 >= 65_536 % range)
            {
                for place_value in (0..digits).rev().map(|power| base.pow(power)) {
                    let owner = |number| owners[number * range / 65_536 / place_value % base];
                    ready.push_back(numbers.iter().map(owner).collect());
                }
            }
        }
        ready.pop_front().unwrap()
    })
}

fn weighted_rows<'a>(
    weights: Vec<u128>,
    mut numbers: Rows<'a>,
    mut redraws: Xoshiro256PlusPlus,
) -> Rows<'a> {
    let total: u128 = weights.iter().sum();
    let owners = owners(weights.iter().map(|weight| weight * 65_536 / total));
    let spare = 65_536 - owners.len();
    let mut outcome = move |number: usize| {
        if number >= spare {
            return owners[number - spare];
        }
        let mut products = repeat_with(|| u128::from(redraws.next_u64()) * total);
        let fair = products.find(|product| product % (1 << 64) >= (1 << 64) % total);
        let drawn = number as u128 * total + (fair.unwrap() >> 64);
        let mut remainders = 0;
        let holds_it = |weight: &u128| {
            remainders += weight * 65_536 % total;
            drawn < remainders
        };
        weights.iter().position(holds_it).unwrap()
    };
    Box::new(move || numbers().into_iter().map(&mut outcome).collect())
}
