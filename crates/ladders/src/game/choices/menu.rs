//! What can be thrown in a game with choices, and the ways to play each throw.

use std::iter::once;
use std::ops::Range;

use serde::Serialize;

use crate::game::dice::{MAX_SETS, Roll, Throws, gcd};
use crate::game::turn::{self, Pick, Piece};
use crate::sorting::sort_by_number;
use crate::{Again, Choice, Fault, Game, Rules};

/// The most options that a game with choices can have, over all its states and throws.
pub const MAX_OPTIONS: u64 = 2_000_000;

/// One of the options of a pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Offer {
    /// What takes this option.
    pub choice: Choice,
    /// Where a step lands, before any jump, or where a ladder leaves the piece. Dice have none.
    pub square: Option<u32>,
}

/// A point in a roll at which there may be something to pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecisionPoint {
    Dice,
    /// After the throw of this index.
    Step(usize),
    /// After the pick of this index.
    Ladder(usize),
}

#[derive(Debug)]
pub(crate) struct Menu {
    /// Every way to play any throw, with a right answer and a climb.
    pub picks: Vec<Pick>,
    /// The throws that the rules tell apart, and those of each set of dice.
    pub throws: Vec<Throw>,
    pub sets: Vec<Range<usize>>,
    /// The picks of each throw again, `width` to a row for a quick search. A short row repeats its last.
    pub options: Vec<u32>,
    pub width: usize,
    /// The weights of each set's throws are laid along one line, and cut wherever any of them ends.
    /// So one draw serves whichever dice are picked.
    pub joint_throws: Vec<JointThrow>,
    pub total_weight: u128,
    /// Whether ladders need not be climbed.
    pub may_decline: bool,
}

#[derive(Debug)]
pub(crate) struct Throw {
    /// Each die, highest first, if one can be picked. Otherwise only the total.
    pub dice: Vec<u32>,
    pub roll: Roll,
    pub chance: f64,
    weight: u128,
    /// Indices of [`Menu::picks`], in the order that settles ties.
    pub picks: Vec<usize>,
}

#[derive(Debug)]
pub(crate) struct JointThrow {
    pub weight: u128,
    /// The throw of each set.
    pub throws: [u32; MAX_SETS],
}

impl Menu {
    /// The menu of a game in which a piece can be in so many `states`.
    pub fn new(rules: &Rules, sets: &[Throws], states: usize) -> Result<Self, Fault> {
        let options = states as f64 * sets.iter().map(|set| most_options(rules, set)).sum::<f64>();
        if options > MAX_OPTIONS as f64 {
            return Err(Fault::TooManyOptions);
        }
        let totals = sets
            .iter()
            .map(|set| set.total_weight().checked_pow(set.count()));
        let totals: Vec<_> = totals.collect::<Option<_>>().ok_or(Fault::OddsTooFine)?;
        let multiple = |all: u128, &total: &u128| (all / gcd(all, total)).checked_mul(total);
        let total_weight = totals
            .iter()
            .try_fold(1, multiple)
            .filter(|all| all >> 127 == 0);
        let mut menu = Self {
            picks: Vec::new(),
            throws: Vec::new(),
            sets: Vec::new(),
            options: Vec::new(),
            width: 0,
            joint_throws: Vec::new(),
            may_decline: rules.choose.ladder,
            total_weight: total_weight.ok_or(Fault::OddsTooFine)?,
        };
        let largest = sets.iter().map(Throws::largest).max().unwrap_or(0) as i32;
        let mut indices = vec![[None; 2]; 2 * largest as usize + 1];
        for (set, total) in sets.iter().zip(totals) {
            let first = menu.throws.len();
            for (roll, dice, weight) in weighed_throws(rules, set) {
                let index = |pick: Pick| {
                    let index =
                        &mut indices[(largest + pick.step) as usize][usize::from(pick.earns)];
                    *index.get_or_insert_with(|| {
                        menu.picks.push(pick);
                        menu.picks.len() - 1
                    })
                };
                let picks = turn::picks(rules, set, roll, &dice).map(index).collect();
                menu.throws.push(Throw {
                    dice,
                    roll,
                    chance: weight as f64 / total as f64,
                    weight: weight * (menu.total_weight / total),
                    picks,
                });
            }
            menu.sets.push(first..menu.throws.len());
        }
        menu.pad_options();
        menu.join_throws();
        Ok(menu)
    }

    fn pad_options(&mut self) {
        let widths = self.throws.iter().map(|throw| throw.picks.len());
        self.width = widths.fold(1, usize::max);
        for Throw { picks, .. } in &self.throws {
            let pick = |number: usize| picks[number.min(picks.len() - 1)] as u32;
            self.options.extend((0..self.width).map(pick));
        }
    }

    fn join_throws(&mut self) {
        let mut throws = Vec::from_iter(self.sets.iter().map(|set| set.start));
        let mut left = Vec::from_iter(throws.iter().map(|&throw| self.throws[throw].weight));
        while throws[0] < self.sets[0].end {
            let weight = *left.iter().min().expect("there are dice");
            self.joint_throws.push(JointThrow {
                weight,
                throws: std::array::from_fn(|set| throws.get(set).map_or(0, |&throw| throw as u32)),
            });
            for (throw, left) in throws.iter_mut().zip(&mut left) {
                *left -= weight;
                if *left == 0 {
                    *throw += 1;
                    *left = self.throws.get(*throw).map_or(0, |next| next.weight);
                }
            }
        }
    }

    /// The index of a throw of `set` that the dice can give.
    pub fn throw_of(&self, rules: &Rules, set: usize, dice: &[u32]) -> usize {
        let (mut roll, mut dice) = (Roll::of(dice), dice.to_vec());
        roll.doubles &= rules.again == Again::Doubles || rules.choose.die;
        dice.sort_unstable();
        dice.reverse();
        let is_it = |&index: &usize| {
            let throw = &self.throws[index];
            throw.roll == roll && (!rules.choose.die || throw.dice == dice)
        };
        self.sets[set].clone().find(is_it).expect("it was checked")
    }

    /// Where a state's row of picks has the one for `point`.
    #[inline]
    pub fn slot(&self, point: DecisionPoint) -> usize {
        match point {
            DecisionPoint::Dice => 0,
            DecisionPoint::Step(throw) => 1 + throw,
            DecisionPoint::Ladder(pick) => 1 + self.throws.len() + pick,
        }
    }

    /// The decision points of a roll that gives one of `throws`, in the order of play.
    pub fn points(&self, throws: Range<usize>) -> impl Iterator<Item = DecisionPoint> {
        let ladders = (0..self.picks.len()).map(DecisionPoint::Ladder);
        once(DecisionPoint::Dice)
            .chain(throws.map(DecisionPoint::Step))
            .chain(ladders)
    }

    /// The index of the pick that a state's `row` has for `throw`, and whether it declines a ladder.
    #[inline(always)]
    pub fn picked(&self, row: &[u8], throw: usize) -> (usize, bool) {
        let pick =
            self.throws[throw].picks[usize::from(row[self.slot(DecisionPoint::Step(throw))])];
        (pick, row[self.slot(DecisionPoint::Ladder(pick))] == 1)
    }

    /// What `piece` can pick at `point`, each with its number there. Of options that come to the
    /// same, only the first is offered. There is always one.
    pub fn offers(&self, game: &Game, piece: Piece, point: DecisionPoint) -> Vec<(u8, Offer)> {
        let offer = |choice, square| Offer { choice, square };
        match point {
            DecisionPoint::Dice => {
                let sets = 0..self.sets.len() as u8;
                sets.map(|set| (set, offer(Choice::Dice(set), None)))
                    .collect()
            }
            DecisionPoint::Step(throw) => {
                let (mut offers, mut ends) = (Vec::new(), Vec::new());
                let picks = self.throws[throw]
                    .picks
                    .iter()
                    .map(|&pick| self.picks[pick]);
                for (number, pick) in (0..).zip(picks) {
                    if !turn::allows(game, piece.square, pick) {
                        continue;
                    }
                    let step = turn::step(game, piece, pick);
                    let square = step.motion.landed().unwrap_or(step.piece.square);
                    if !ends.contains(&(square, step.piece)) {
                        ends.push((square, step.piece));
                        offers.push((number, offer(Choice::Step(pick.step), Some(square))));
                    }
                }
                offers
            }
            DecisionPoint::Ladder(index) => {
                let pick = self.picks[index];
                let mut offers = vec![(0, offer(Choice::Climb, None))];
                if turn::allows(game, piece.square, pick) {
                    let climbed = turn::step(game, piece, pick);
                    offers[0].1.square = Some(climbed.piece.square);
                    let foot = climbed.motion.landed();
                    let foot = foot.filter(|&foot| game.landing(foot).may_decline);
                    offers.extend(foot.map(|foot| (1, offer(Choice::Stay, Some(foot)))));
                }
                offers
            }
        }
    }
}

/// A bound on the options of all the throws of `set`, found without listing them.
fn most_options(rules: &Rules, set: &Throws) -> f64 {
    let (count, faces) = (f64::from(set.count()), set.faces().len() as f64);
    let steps = if rules.choose.die {
        let more = |die: u32| (faces + f64::from(die)) / f64::from(die + 1);
        (0..set.count()).map(more).product::<f64>() * (count + f64::from(rules.choose.sum))
    } else {
        set.sums().count() as f64 + faces * f64::from(rules.again == Again::Doubles)
    };
    steps * (1.0 + f64::from(rules.choose.direction))
}

/// Each throw of `set` with its dice and its weight, ascending.
fn weighed_throws(rules: &Rules, set: &Throws) -> Vec<(Roll, Vec<u32>, u128)> {
    if !rules.choose.die {
        let split_doubles = rules.again == Again::Doubles && set.count() > 1;
        let rolls = set.outcomes(split_doubles, |weight| weight).into_iter();
        return Vec::from_iter(rolls.map(|(roll, weight)| (roll, vec![roll.sum], weight)));
    }
    // Each throw is made once, highest die first, with the number of orders that its dice can come in.
    let mut throws = vec![(Vec::new(), 1, 1)];
    for count in 1..=set.count() as usize {
        for (dice, orders, weight) in std::mem::take(&mut throws) {
            let highest = dice.last().copied().unwrap_or(u32::MAX);
            for &(face, times) in set.faces().iter().take_while(|face| face.0 <= highest) {
                let equal = 1 + dice.iter().filter(|&&die| die == face).count();
                throws.push((
                    [&dice[..], &[face]].concat(),
                    orders * count / equal,
                    weight * times,
                ));
            }
        }
    }
    let weighed = |(dice, orders, weight): (Vec<u32>, usize, u128)| {
        (Roll::of(&dice), dice, orders as u128 * weight)
    };
    let mut throws = Vec::from_iter(throws.into_iter().map(weighed));
    sort_by_number(&mut throws, |throw| throw.0.key() as f64);
    throws
}
