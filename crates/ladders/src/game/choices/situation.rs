//! The picks of a policy one at a time: to list them, to give a hint, or to take them from a user.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use serde::Serialize;

use super::menu::{DecisionPoint, Offer, Throw};
use super::moves::{Picks, Search, is_less};
use super::{Chooser, Picker};
use crate::game::automaton::State;
use crate::game::turn::{self, Pick};
use crate::sorting::sort_by_number;
use crate::{Choice, Game};

/// A point at which a player picks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Situation {
    /// Where the piece stands. For a ladder, that is its foot.
    pub square: u32,
    /// The rolls in a row that have earned another, where the `third` rule counts them.
    pub streak: u8,
    /// For a step, what was thrown: each die, highest first, if one can be picked, or else the total.
    pub throw: Vec<u32>,
    /// Whether the throw has earned another roll, as doubles can. It is false before the roll.
    pub again: bool,
    /// Two or more, in the order that settles ties.
    pub options: Vec<Offer>,
}

/// What a policy picks, and what that is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// What there is to pick from.
    #[serde(flatten)]
    pub situation: Situation,
    /// One of the options.
    pub pick: Offer,
    /// The mean turns that it saves over the best of the others, with best play after either. It is
    /// negative for a mistake, and `None` if either may never finish.
    pub saves: Option<f64>,
}

impl Chooser<'_> {
    /// The situation at `point` and the numbers of its options, if there is more than one.
    fn situation(self, state: State, point: DecisionPoint) -> Option<(Situation, Vec<u8>)> {
        let (menu, piece) = (self.menu(), self.automaton.piece(state));
        let offers = menu.offers(self.automaton.game(), piece, point);
        let (numbers, options): (_, Vec<_>) = offers.into_iter().unzip();
        let second = options.get(1)?;
        let (square, streak, throw, again) = match point {
            DecisionPoint::Dice => (piece.square, piece.streak(), Vec::new(), false),
            DecisionPoint::Step(throw) => {
                let Throw { dice, picks, .. } = &menu.throws[throw];
                (
                    piece.square,
                    piece.streak(),
                    dice.clone(),
                    menu.picks[picks[0]].earns,
                )
            }
            DecisionPoint::Ladder(pick) => {
                let stays = Pick {
                    declines: true,
                    ..menu.picks[pick]
                };
                let after = turn::step(self.automaton.game(), piece, stays).piece;
                (second.square?, after.streak(), Vec::new(), stays.earns)
            }
        };
        let situation = Situation {
            square,
            streak,
            throw,
            again,
            options,
        };
        Some((situation, numbers))
    }

    /// What the game's policy picks at `point`.
    pub fn choice(self, state: State, point: DecisionPoint) -> Choice {
        let (menu, piece) = (self.menu(), self.automaton.piece(state));
        let picked = self.picks().row(state)[menu.slot(point)];
        let offers = menu.offers(self.automaton.game(), piece, point);
        let found = offers.iter().find(|offer| offer.0 == picked);
        found.unwrap_or(&offers[0]).1.choice
    }

    /// What the best policy picks at `point`, if there is anything to pick.
    pub fn hint(self, state: State, point: DecisionPoint) -> Option<Advice> {
        self.advice(&self.best().picks, &self.searched(state), state, point)
    }

    fn searched(&self, state: State) -> Search<'_> {
        let mut search = Search::new(self.menu(), self.automaton.game().wrong_chance());
        search.cheapest(self.moves().from(state), &self.best().turns);
        search
    }

    fn advice(
        self,
        picks: &Picks,
        search: &Search,
        state: State,
        point: DecisionPoint,
    ) -> Option<Advice> {
        let (menu, (situation, numbers)) = (self.menu(), self.situation(state, point)?);
        let (ends, costs) = (self.moves().from(state), &self.best().turns);
        let turns = |&number: &u8| search.cost_of(point, number, ends, costs);
        let picked = picks.row(state)[menu.slot(point)];
        let index = numbers
            .iter()
            .position(|&number| number == picked)
            .unwrap_or(0);
        let mut turns = Vec::from_iter(numbers.iter().map(turns));
        let (own, other) = (turns.remove(index), turns.into_iter().reduce(f64::min)?);
        let is_tie = !is_less(own, other) && !is_less(other, own);
        Some(Advice {
            pick: situation.options[index],
            situation,
            saves: (own + other)
                .is_finite()
                .then_some(if is_tie { 0.0 } else { other - own }),
        })
    }

    /// The decision points of a roll of one set of dice.
    fn points(self, set: u8) -> impl Iterator<Item = DecisionPoint> {
        self.menu()
            .points(self.menu().sets[usize::from(set)].clone())
    }

    /// The states in which a piece rolls.
    fn rolling_states(self) -> impl Iterator<Item = State> {
        let automaton = self.automaton;
        automaton
            .states()
            .filter(move |&state| automaton.wait(state) == 0)
    }
}

impl Situation {
    fn key(&self) -> (u32, u8, bool, Vec<Choice>, Vec<u32>) {
        let choices = self.options.iter().map(|offer| offer.choice).collect();
        (
            self.square,
            self.streak,
            self.again,
            choices,
            self.throw.clone(),
        )
    }
}

impl Game {
    /// Every pick that the game's [policy](Self::policy) makes, by square. A throw that leaves
    /// nothing to pick is left out, as are the squares on which no piece can rest.
    ///
    /// ```
    /// use ladders::{BuiltIn, Choice, Edit};
    ///
    /// let game = BuiltIn::named("classic")?.game().edited(&[Edit::parse("choose", "direction")?])?;
    /// let strategy = game.strategy();
    /// let advice = strategy.iter().find(|a| a.situation.square == 29).unwrap();
    /// assert_eq!((&advice.situation.throw[..], advice.pick.choice), (&[1][..], Choice::Step(-1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn strategy(&self) -> Vec<Advice> {
        let Some(chooser) = self.automaton().chooser() else {
            return Vec::new();
        };
        let (picks, mut all) = (chooser.picks(), Vec::new());
        let resting = BTreeSet::from_iter(self.resting_squares());
        let can_rest = |&state: &State| resting.contains(&chooser.automaton.square(state));
        for state in chooser.rolling_states().filter(can_rest) {
            let search = chooser.searched(state);
            let points = chooser.points(picks.row(state)[0]);
            all.extend(points.filter_map(|point| chooser.advice(picks, &search, state, point)));
        }
        let mut seen = HashSet::new();
        all.retain(|advice| seen.insert((advice.situation.key(), advice.pick.choice)));
        sort_by_number(&mut all, |advice| advice.situation.streak);
        sort_by_number(&mut all, |advice| advice.situation.square);
        all
    }

    /// Every situation that a player can be in under any policy, by square.
    pub fn situations(&self) -> Vec<Situation> {
        let Some(chooser) = self.automaton().chooser() else {
            return Vec::new();
        };
        let (mut all, mut seen) = (Vec::new(), HashSet::new());
        for state in chooser.rolling_states() {
            let found = (0..self.sets().len() as u8)
                .flat_map(|set| chooser.points(set))
                .filter_map(|point| chooser.situation(state, point));
            all.extend(
                found
                    .map(|found| found.0)
                    .filter(|situation| seen.insert(situation.key())),
            );
        }
        sort_by_number(&mut all, |situation| situation.square);
        all
    }

    /// This game as it goes when everyone picks as `pick` says. That is asked once about each
    /// situation, and gives one of its options; for anything else, the first is taken.
    ///
    /// # Errors
    ///
    /// The first that `pick` gives.
    pub fn with_picks<E>(
        &self,
        mut pick: impl FnMut(&Situation) -> Result<Choice, E>,
    ) -> Result<Self, E> {
        let Some(chooser) = self.automaton().chooser() else {
            return Ok(self.clone());
        };
        let menu = chooser.menu();
        let mut picks = Picks::new(menu, chooser.automaton.states().len());
        let mut asked = HashMap::new();
        for state in chooser.rolling_states() {
            let mut ask = |point| {
                let Some((situation, numbers)) = chooser.situation(state, point) else {
                    return Ok(0);
                };
                let choice = match asked.get(&situation.key()) {
                    Some(&choice) => choice,
                    None => pick(&situation)?,
                };
                asked.insert(situation.key(), choice);
                let index = situation
                    .options
                    .iter()
                    .position(|offer| offer.choice == choice);
                Ok(numbers[index.unwrap_or(0)])
            };
            let row = picks.row_mut(state);
            row[0] = ask(DecisionPoint::Dice)?;
            for point in chooser.points(row[0]).skip(1) {
                row[menu.slot(point)] = ask(point)?;
            }
        }
        Ok(self.with_picker(Picker::Listed(Arc::new(picks))))
    }
}
