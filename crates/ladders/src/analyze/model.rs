//! One game's solved chain, from which most answers are read.

use super::chain::Chain;
use super::curve::{Curve, Limits, curves};
use super::figure::positive;
use super::moments::Moments;
use super::outlook::{Fate, fates};
use super::race::standings;
use super::states::States;
use super::work::Meter;
use super::{Finishes, Missing, Race, bump};
use crate::Game;

pub(super) struct Model<'a> {
    pub states: States<'a>,
    pub chain: Chain<f64>,
    pub fates: Vec<Fate>,
    pub moments: Moments,
}

impl<'a> Model<'a> {
    pub fn new(game: &'a Game, meter: &mut Meter) -> Result<Self, Missing> {
        let states = States::of(game);
        let chain = Chain::new(states, game.outcomes(), meter)?;
        let fates = fates(states, 0..states.count());
        let moments = Moments::new(states, &chain, &fates, meter)?;
        Ok(Self {
            states,
            chain,
            fates,
            moments,
        })
    }

    /// The greatest mean of the turns left, from any state.
    fn longest_wait(&self) -> f64 {
        let turns = self.moments.ahead.iter().map(|ahead| ahead.turns);
        turns.fold(1.0, f64::max)
    }

    /// The curves of pieces that begin a turn on `squares`.
    pub fn curves(&self, squares: &[u32], meter: &mut Meter) -> Result<Vec<Curve>, Missing> {
        let from: Vec<_> = squares.iter().map(|&s| self.states.at(s)).collect();
        // A piece far behind wins only in the far tail of the others.
        let level = squares.iter().all(|&square| square == squares[0]);
        let limits = Limits {
            early: 0.0,
            late: if level { 1e-24 } else { 1e-280 },
            room: usize::MAX,
        };
        curves(&self.chain, &self.moments.ahead, &from, limits, meter)
    }

    /// The race from the squares `at`, whose `curves` are given in the same order.
    pub fn race(
        &self,
        at: &[u32],
        curves: &[Curve],
        longest: usize,
        meter: &mut Meter,
    ) -> Result<Race, Missing> {
        if bump::matters(self.states.game, at.len())? {
            return bump::race(self, [at[0], at[1]], longest, meter);
        }
        if let ([square], [curve]) = (at, curves) {
            return Ok(self.alone(*square, curve, longest));
        }
        let each = || at.iter().map(|&s| self.fates[self.states.at(s)].finishes());
        let finishes = [Finishes::Always, Finishes::Sometimes]
            .into_iter()
            .find(|&best| each().any(|finishes| finishes == best))
            .unwrap_or(Finishes::Never);
        let standings = standings(&curves.iter().collect::<Vec<_>>());
        let unknown = standings.rounds.unknown;
        if unknown > 1e-12 * standings.wins.iter().sum::<f64>() {
            return Err(Missing::TooMuchWork);
        }
        let mut race = Race::new(at, finishes, standings, longest);
        // Games too rare to count may still be long enough to move the mean.
        let longest_wait = self.longest_wait();
        if unknown * longest_wait * longest_wait > 1e-10 {
            let missing = Err(Missing::TooMuchWork);
            race.rounds.set_moments(finishes, missing, missing);
            race.count_turns();
        }
        Ok(race)
    }

    /// One piece. Its moments come from the solver, so they hold even if its curve was cut short.
    pub fn alone(&self, square: u32, curve: &Curve, longest: usize) -> Race {
        let finishes = self.fates[self.states.at(square)].finishes();
        let mut race = Race::new(&[square], finishes, standings(&[curve]), longest);
        let ahead = curve.ahead;
        let sd = if ahead.sd == 0.0 {
            Ok(0.0)
        } else {
            positive(ahead.sd)
        };
        race.rounds.set_moments(finishes, positive(ahead.turns), sd);
        race.wins = vec![ahead.finishes];
        race.count_turns();
        race
    }
}
