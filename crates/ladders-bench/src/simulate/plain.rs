//! Plain loops: one game at a time, with a jump table and xoshiro256++. Each is compiled for just
//! the rules of its game, as if it had been written for it.

use std::hint::black_box;

use ladders::simulate::Simulation;
use ladders::{Action, Game};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::harness::{Outcome, best_seconds};

/// The rolls in one timing: a millisecond or so, which other load seldom interrupts.
const ROLLS: f64 = 4e5;
const TIMINGS: usize = 200;

/// Rules for [`PlainLoop::time`], to be added together.
pub const TEXTBOOK: u8 = 0;
pub const SIX_ROLLS_AGAIN: u8 = 1;
pub const BUMP: u8 = 2;
pub const ACTIONS: u8 = 4;

pub struct PlainLoop {
    /// In games a second.
    pub speed: f64,
    /// The games of each length, from all the timings.
    counts: Vec<u64>,
}

impl PlainLoop {
    pub fn time<const PLAYERS: usize, const RULES: u8>(
        game: &Game,
        die: impl Fn(&mut Xoshiro256PlusPlus) -> usize,
    ) -> Outcome<Self> {
        let board = game.board();
        let mut ends: Vec<usize> = (0..=board.squares() as usize).collect();
        let mut actions = vec![None; ends.len()];
        for jump in board.jumps() {
            ends[jump.from as usize] = jump.to as usize;
        }
        for (&square, &action) in board.actions() {
            let square = square as usize;
            match action {
                Action::Forward(count) => ends[square] += count as usize,
                Action::Back(count) => ends[square] -= count as usize,
                Action::Start => ends[square] = 0,
                _ => actions[square] = Some(action),
            }
        }
        let (start, ends) = (game.rules().start as usize, black_box(&ends[..]));
        let games = (ROLLS / ladders::analyze::mean_rolls(game)?).ceil() as u64;
        let (mut counts, mut seed) = (Vec::new(), 0);
        let seconds = best_seconds(TIMINGS, || {
            seed += 1;
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            for _ in 0..games {
                let rounds = play::<PLAYERS, RULES>(start, ends, &actions, || die(&mut random));
                if rounds >= counts.len() {
                    counts.resize(rounds + 1, 0);
                }
                counts[rounds] += 1;
            }
        });
        let speed = games as f64 / seconds;
        Ok(Self { speed, counts })
    }

    /// Fails unless the loop played the same game as the simulator, going by their means.
    pub fn agrees_with(&self, result: &Simulation) -> Outcome {
        let games = self.counts.iter().sum::<u64>() as f64;
        let rounds = (0..)
            .zip(&self.counts)
            .map(|(rounds, count)| rounds * count);
        let mean = rounds.sum::<u64>() as f64 / games;
        let error = result.standard_error().hypot(result.sd() / games.sqrt());
        if (result.mean() - mean).abs() > 5.0 * error {
            return Err(format!("the plain loop's mean is {mean}, not {}", result.mean()).into());
        }
        Ok(())
    }
}

/// A number below `bound`, with a bias too small to matter here.
#[inline(always)]
pub fn below(random: &mut impl Rng, bound: u64) -> usize {
    ((u128::from(random.next_u64()) * u128::from(bound)) >> 64) as usize
}

#[inline(always)]
pub fn d6(random: &mut impl Rng) -> usize {
    below(random, 6) + 1
}

/// The rounds of one game. Only a lone player can miss turns.
#[inline(always)]
fn play<const PLAYERS: usize, const RULES: u8>(
    start: usize,
    ends: &[usize],
    actions: &[Option<Action>],
    mut die: impl FnMut() -> usize,
) -> usize {
    let (goal, mut pieces, mut rounds) = (ends.len() - 1, [start; PLAYERS], 0);
    loop {
        rounds += 1;
        for seat in 0..PLAYERS {
            let (mut square, mut again) = (pieces[seat], true);
            while again {
                let roll = die();
                let landing = square + roll;
                again = RULES & SIX_ROLLS_AGAIN != 0 && roll == 6;
                if landing <= goal {
                    square = ends[landing];
                    match (RULES & ACTIONS != 0).then(|| actions[landing]).flatten() {
                        Some(Action::Again) => again = true,
                        Some(Action::Miss(turns)) => rounds += turns as usize,
                        _ => {}
                    }
                }
                if square == goal {
                    return rounds;
                }
            }
            for piece in &mut pieces {
                if RULES & BUMP != 0 && *piece == square {
                    *piece = start;
                }
            }
            pieces[seat] = square;
        }
    }
}
