//! One game's solved chain, from which most answers are read.

use super::bump;
use super::figure::{Missing, positive, positive_or_zero};
use super::outlook::Finishes;
use super::race::{Race, standings};
use crate::budget::Budget;
use crate::game::classes::{StateClass, classify};
use crate::markov::{self, Chain, Cutoffs, ExtendedFloat, HittingTime, Moments};
use crate::{Game, Match};

/// The share of a piece's games that may be left unfollowed, if all pieces begin level and if they
/// do not. A piece far behind wins only in the far tail of the others.
const LEVEL_TAIL: f64 = 1e-24;
const UNEVEN_TAIL: f64 = 1e-280;
/// The share of a race's wins, and the part of its second moment, that may be unknown.
pub(super) const UNKNOWN_WINS: f64 = 1e-12;
const UNKNOWN_MOMENT: f64 = 1e-10;

pub(super) struct SolvedGame<'a> {
    pub game: &'a Game,
    pub chain: Chain<'a, f64>,
    pub classes: Vec<StateClass>,
    pub moments: Moments,
}

impl<'a> SolvedGame<'a> {
    pub fn new(game: &'a Game, budget: &mut Budget) -> Result<Self, Missing> {
        let automaton = game.automaton();
        let chain = Chain::new(automaton, budget)?;
        let classes = classify(automaton, automaton.states());
        let moments = Moments::new(&chain, &classes, budget)?;
        Ok(Self {
            game,
            chain,
            classes,
            moments,
        })
    }

    /// The chain's mean steps from each state, by a piece from the start. `None` is infinitely many.
    pub fn visits(&self) -> Vec<Option<ExtendedFloat>> {
        let both = self
            .chain
            .automaton
            .classes()
            .iter()
            .zip(&self.moments.visits);
        both.map(|(class, &visits)| (!class.is_recurrent).then_some(visits))
            .collect()
    }

    /// When pieces that are put on `squares` finish.
    pub fn hitting_times(
        &self,
        squares: &[u32],
        budget: &mut Budget,
    ) -> Result<Vec<HittingTime>, Missing> {
        let automaton = self.chain.automaton;
        let from: Vec<_> = squares.iter().map(|&square| automaton.at(square)).collect();
        let is_level = squares.iter().all(|&square| square == squares[0]);
        let cutoffs = Cutoffs {
            early: 0.0,
            late: if is_level { LEVEL_TAIL } else { UNEVEN_TAIL },
            max_steps: usize::MAX,
        };
        let remaining = &self.moments.remaining;
        Ok(markov::hitting_times(
            &self.chain,
            remaining,
            &from,
            cutoffs,
            budget,
        )?)
    }

    /// The race from the squares `at`, whose hitting `times` are given in the same order.
    pub fn race(
        &self,
        at: &[u32],
        times: &[HittingTime],
        longest: usize,
        budget: &mut Budget,
    ) -> Result<Race, Missing> {
        if bump::needs_pairs(self.game, at.len())? {
            return bump::race(&self.chain, [at[0], at[1]], longest, budget);
        }
        if let ([square], [time]) = (at, times) {
            return Ok(self.alone(*square, time, longest));
        }
        let finishes = [Finishes::Always, Finishes::Sometimes]
            .into_iter()
            .find(|&best| at.iter().any(|&square| self.finishes(square) == best))
            .unwrap_or(Finishes::Never);
        let standings = standings(&times.iter().collect::<Vec<_>>());
        let unknown = standings.rounds.unknown;
        if unknown > UNKNOWN_WINS * standings.wins.iter().sum::<f64>() {
            return Err(Missing::TooMuchWork);
        }
        let mut race = Race::new(at, finishes, standings, longest);
        // Games too rare to count may still be long enough to move the mean.
        let means = self.moments.remaining.iter().map(|rest| rest.turns);
        if unknown * means.fold(1.0, f64::max).powi(2) > UNKNOWN_MOMENT {
            let missing = Err(Missing::TooMuchWork);
            race.rounds.set_moments(finishes, missing, missing);
            race.count_turns();
        }
        Ok(race)
    }

    /// One piece. Its moments come from the solver, so they hold even if `time` was cut short.
    pub fn alone(&self, square: u32, time: &HittingTime, longest: usize) -> Race {
        let (finishes, rest) = (self.finishes(square), time.remaining);
        let mut race = Race::new(&[square], finishes, standings(&[time]), longest);
        (race.rounds).set_moments(finishes, positive(rest.turns), positive_or_zero(rest.sd));
        race.wins = vec![rest.finishes];
        race.count_turns();
        race
    }

    fn finishes(&self, square: u32) -> Finishes {
        Finishes::of(self.classes[self.chain.automaton.at(square)])
    }
}

/// [`race`](super::race()), with a distribution of at most `longest` rounds.
pub(crate) fn race_within(
    game: &Game,
    players: usize,
    longest: usize,
    budget: &mut Budget,
) -> Result<Race, Missing> {
    let play = Match::new(game, players).map_err(|_| Missing::InvalidRules)?;
    bump::needs_pairs(game, players)?;
    let solved = SolvedGame::new(game, budget)?;
    let times = solved.hitting_times(play.positions(), budget)?;
    solved.race(play.positions(), &times, longest, budget)
}
