//! Decides whether a run is worth starting, and how to play it.

use std::ops::ControlFlow;

use rand_xoshiro::rand_core::Rng as _;

use super::batches::{Batch, Batches};
use super::dice::{Rows, Sampler};
use super::error::Error;
use super::java::JavaGames;
use super::options::{Options, Rng, Simd};
use super::serial::{ROLL_WORK, Race};
use super::simulation::Simulation;
use super::vector::Vectors;
use crate::Game;
use crate::budget::{Budget, Stop};
use crate::game::play::check_players;
use crate::markov::{self, Real, Unit};

/// The most rolls in a run: about a day's work in vectors, and one game at a time.
const VECTOR_LIMIT: f64 = 1e14;
const SERIAL_LIMIT: f64 = 1e13;
/// Games that may never end are given up after this many rolls, and `PATIENCE` times their due.
const ENDLESS_ROLLS: f64 = 1e8;
const PATIENCE: f64 = 100.0;
/// The games that are played to judge a length that cannot be worked out.
const PILOT_GAMES: u64 = 100;

/// A batch holds about this many rolls, a few milliseconds' work, unless that is too few games.
const BATCH_ROLLS: f64 = (1 << 22) as f64;
const MAX_BATCH: u64 = 1 << 16;
/// Fewer games than this leave the vectors mostly empty.
const MIN_VECTOR_BATCH: u64 = 1 << 10;

pub(super) struct Plan<'a> {
    game: &'a Game,
    options: &'a Options,
    race: Race<'a>,
    pub vectors: Option<Vectors<'a>>,
    /// The mean rolls in a game, at most, if the pieces did not interact.
    rolls_per_game: Option<f64>,
}

impl<'a> Plan<'a> {
    pub fn new(game: &'a Game, options: &'a Options) -> Result<Self, Error> {
        check_players(options.players)?;
        if options.games == 0 {
            return Err(Error::NoGames);
        }
        if options.rng == Rng::Java {
            check_fair_dice(game)?;
        }
        let race = Race::new(game, options.players);
        let wants_vectors = options.rng == Rng::Fast && options.games >= MIN_VECTOR_BATCH;
        let plan = Self {
            game,
            options,
            // A race lasts no longer than one piece would take alone, unless pieces meet.
            rolls_per_game: solo_rolls(game)?.map(|rolls| rolls * options.players as f64),
            vectors: wants_vectors
                .then(|| Vectors::new(&race, options.simd))
                .flatten(),
            race,
        };
        plan.check_length(plan.rolls_per_game.unwrap_or(1.0))?;
        Ok(plan)
    }

    fn check_length(&self, rolls_per_game: f64) -> Result<(), Error> {
        let games = self.options.games;
        let limit = if self.vectors.is_some() {
            VECTOR_LIMIT
        } else {
            SERIAL_LIMIT
        };
        if rolls_per_game * games as f64 > limit {
            return Err(Error::TooLong {
                rolls_per_game,
                games,
                limit,
            });
        }
        Ok(())
    }

    pub fn run(
        &self,
        watch: impl FnMut(u64) -> ControlFlow<()> + Send,
    ) -> Result<Simulation, Error> {
        let (options, sampler) = (self.options, Sampler::new(self.game));
        let batches = Batches::new(options.games, watch);
        let rolls_per_game = batches.watched(|budget| self.judge_length(&sampler, budget))?;
        let size = self.batch_size(rolls_per_game);
        let rolls = if self.race.pieces_interact {
            patience(rolls_per_game * size as f64)
        } else {
            u64::MAX
        };
        if options.rng == Rng::Java {
            let mut java = JavaGames::new(self.game, &self.race, options.seed);
            batches.work(size, |batch, budget| {
                within(rolls, ROLL_WORK, budget, |budget| {
                    java.play(batch.games, budget)
                })
            });
        } else {
            batches.spread(options.threads, size, |batch: Batch, budget| {
                let mut seeds = batch.seeds(options.seed);
                if let Some(vectors) = &self.vectors {
                    let rows = Rows::new(&sampler, seeds);
                    return within(rolls, 1, budget, |budget| {
                        vectors.play(batch.games, rows, budget)
                    });
                }
                let mut stream = sampler.stream(seeds.next_u64());
                within(rolls, ROLL_WORK, budget, |budget| {
                    self.race.play(batch.games, || stream.draw(), budget)
                })
            });
        }
        let simd = self.vectors.as_ref().map_or(Simd::Scalar, Vectors::simd);
        Ok(Simulation::new(&batches.finish()?, options, simd))
    }

    pub fn batch_size(&self, rolls_per_game: f64) -> u64 {
        let least = if self.vectors.is_some() {
            MIN_VECTOR_BATCH
        } else {
            1
        };
        let size = ((BATCH_ROLLS / rolls_per_game) as u64).clamp(least, MAX_BATCH);
        size.next_power_of_two()
    }

    /// The mean rolls in a game: worked out, or else taken from a few games that are not counted.
    pub fn judge_length(&self, sampler: &Sampler, budget: &mut Budget) -> Result<f64, Error> {
        if let Some(rolls) = self.rolls_per_game.filter(|_| !self.race.pieces_interact) {
            return Ok(rolls);
        }
        let most = patience(self.rolls_per_game.unwrap_or(0.0));
        let (mut stream, mut games) = (sampler.stream(0), 0);
        while games < PILOT_GAMES.min(self.options.games) && budget.spent() / ROLL_WORK < most {
            within(most, ROLL_WORK, budget, |budget| {
                self.race.play_one(&mut || stream.draw(), budget)
            })?;
            games += 1;
        }
        let rolls_per_game = (budget.spent() / ROLL_WORK) as f64 / games as f64;
        self.check_length(rolls_per_game)?;
        Ok(rolls_per_game)
    }
}

/// The rolls after which games that should take `expected` are thought to be endless.
fn patience(expected: f64) -> u64 {
    (ENDLESS_ROLLS + PATIENCE * expected.round()) as u64
}

/// Lets `play` make so many `rolls`, each of which costs `roll_work`.
fn within<T>(
    rolls: u64,
    roll_work: u64,
    budget: &mut Budget,
    play: impl FnOnce(&mut Budget) -> Result<T, Stop>,
) -> Result<T, Error> {
    let played = budget.allowing(rolls.saturating_mul(roll_work), play);
    played.map_err(|stop| match stop {
        Stop::OverLimit => Error::Endless { budget: rolls },
        Stop::Cancelled => Error::Stopped,
    })
}

fn check_fair_dice(game: &Game) -> Result<(), Error> {
    let weights = game.rules().weights.as_ref();
    if weights.is_some_and(|weights| weights.parts().windows(2).any(|pair| pair[0] != pair[1])) {
        Err(Error::LoadedDice)
    } else if game.automaton().denominators().count() > game.rules().dice.count() as usize {
        Err(Error::MoreThanDice)
    } else {
        Ok(())
    }
}

/// The mean rolls of one piece alone. `None` if the analysis would take too long to tell.
fn solo_rolls(game: &Game) -> Result<Option<f64>, Error> {
    let automaton = game.automaton();
    if let Ok(Some(rolls)) = markov::mean(automaton, Unit::Rolls, &mut Budget::unlimited()) {
        return Ok(Some(rolls.get()));
    }
    let classes = automaton.classes();
    let is_trap = |&state: &usize| classes[state].is_trap() && automaton.begins_turn(state);
    let traps = automaton.states().filter(is_trap);
    let mut squares: Vec<_> = traps.map(|state| automaton.square(state)).collect();
    squares.dedup();
    if squares.is_empty() {
        Ok(None)
    } else {
        Err(Error::Traps(squares))
    }
}
