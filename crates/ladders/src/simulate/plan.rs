//! Decides whether a run is worth starting, and how to play it.

use std::ops::ControlFlow;

use rand_xoshiro::rand_core::Rng as _;

use super::batches::Batches;
use super::cohort::{self, Cohorts};
use super::java::JavaDie;
use super::meter::Budget;
use super::serial::{Serial, Thrower};
use super::{Error, Options, Rng, Simd, Simulation};
use crate::analyze::{self, Finishes, Missing};
use crate::game::play;
use crate::{Cup, Game};

/// The most rolls in a run: about a day's work in cohorts, and one game at a time.
const COHORT_LIMIT: f64 = 1e14;
const SERIAL_LIMIT: f64 = 1e13;
/// Under `bump` a game may take this many rolls, and a hundred times what it would without.
const GAME_BUDGET: f64 = 1e8;

/// A batch holds about this many rolls, a few milliseconds' work, unless that is too few games.
const BATCH_ROLLS: f64 = (1 << 22) as f64;
const MAX_BATCH: u64 = 1 << 16;
/// A smaller cohort spends most of its life too thin to fill its vectors.
pub(super) const MIN_COHORT: u64 = 1 << 10;

pub(super) struct Plan<'a> {
    game: &'a Game,
    options: &'a Options,
    pub in_cohorts: bool,
    pub batch_size: u64,
    pub budget: Option<Budget>,
}

impl<'a> Plan<'a> {
    pub fn new(game: &'a Game, options: &'a Options) -> Result<Self, Error> {
        let Options { games, players, .. } = *options;
        play::check_players(players)?;
        if games == 0 {
            return Err(Error::NoGames);
        }
        if options.rng == Rng::Java && is_loaded(game) {
            return Err(Error::LoadedDice);
        }
        // A race lasts no longer than one piece would take alone, unless pieces meet.
        let rolls_per_game = solo_rolls(game)?.map(|rolls| rolls * players as f64);
        let foreseeable = rolls_per_game.is_some() && !(game.rules().bump && players > 1);
        let rolls_per_game = rolls_per_game.unwrap_or(1.0);

        // A cohort cannot stop within a turn, but its dice are too plain for turns to be long.
        let in_cohorts = foreseeable
            && options.rng == Rng::Fast
            && games >= MIN_COHORT
            && cohort::can_throw(game);
        let (limit, least_batch) = match in_cohorts {
            true => (COHORT_LIMIT, MIN_COHORT),
            false => (SERIAL_LIMIT, 1),
        };
        if rolls_per_game * games as f64 > limit {
            return Err(Error::TooLong {
                rolls_per_game,
                games,
                limit,
            });
        }
        let batch_size = ((BATCH_ROLLS / rolls_per_game) as u64).clamp(least_batch, MAX_BATCH);
        Ok(Self {
            game,
            options,
            in_cohorts,
            batch_size: batch_size.next_power_of_two(),
            budget: (!foreseeable).then_some(Budget {
                game: (GAME_BUDGET + 100.0 * rolls_per_game.round()) as u64,
                run: limit,
                games,
            }),
        })
    }

    pub fn run(
        &self,
        watch: impl FnMut(u64) -> ControlFlow<()> + Send,
    ) -> Result<Simulation, Error> {
        let (game, options) = (self.game, self.options);
        let batches = Batches::new(options.games, self.batch_size, watch);
        let mut simd = Simd::Scalar;
        if self.in_cohorts {
            let cohorts = Cohorts::new(game, options.players, options.simd);
            simd = cohorts.simd();
            batches.spread(options.threads, |batch, pulse| {
                cohorts.play(batch.games as usize, batch.seeds(options.seed), pulse)
            });
        } else if options.rng == Rng::Java {
            let mut die = JavaDie::new(options.seed, game.rules().dice.faces());
            let serial = Serial::new(game, options.players, self.budget, die.faces());
            batches.work(|batch, pulse| serial.play(batch.games, &mut die, pulse));
        } else {
            let serial = Serial::new(
                game,
                options.players,
                self.budget,
                Cup::new(game, 0).faces(),
            );
            batches.spread(options.threads, |batch, pulse| {
                let mut cup = Cup::new(game, batch.seeds(options.seed).next_u64());
                serial.play(batch.games, &mut cup, pulse)
            });
        }
        Ok(Simulation::new(&batches.finish()?, options, simd))
    }
}

fn is_loaded(game: &Game) -> bool {
    let weights = game.rules().weights.as_ref();
    weights.is_some_and(|weights| weights.parts().windows(2).any(|pair| pair[0] != pair[1]))
}

/// The mean rolls of one piece alone. `None` if the analysis would take too long to tell.
fn solo_rolls(game: &Game) -> Result<Option<f64>, Error> {
    let mean = analyze::mean_rolls(game);
    if let Ok(rolls) = mean {
        return Ok(Some(rolls));
    }
    let outlook = analyze::outlook(game);
    match outlook.finishes {
        Finishes::Always => Ok((mean == Err(Missing::BeyondDouble)).then_some(f64::INFINITY)),
        _ => Err(Error::Traps(outlook.traps)),
    }
}
