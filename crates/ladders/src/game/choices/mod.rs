//! Games in which players pick: what is on offer, and the policies that pick for them.
//!
//! A game and a [`Policy`] together are an ordinary [automaton](super::automaton).

mod best;
mod menu;
mod moves;
mod situation;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

pub(crate) use self::menu::{Fork, Menu};
pub use self::menu::{MAX_OPTIONS, Offer};
use self::moves::{Moves, Picks};
pub use self::situation::{Advice, Situation};
use super::automaton::{Automaton, State, Transition};
use super::turn::{self, Pick};
use super::{Checked, Game, Policy};

/// What a [`Game`] keeps of its choices. Its copies under other policies share it.
#[derive(Debug)]
pub(super) struct Choices {
    pub menu: Menu,
    moves: OnceLock<Moves>,
    best: OnceLock<best::Solution>,
    greedy: OnceLock<Picks>,
}

/// Who picks in figures, simulations and bots.
#[derive(Clone, Debug)]
pub(super) enum Picker {
    Policy(Policy),
    Listed(Arc<Picks>),
}

impl Choices {
    pub fn new(menu: Menu) -> Self {
        Self {
            menu,
            moves: OnceLock::new(),
            best: OnceLock::new(),
            greedy: OnceLock::new(),
        }
    }
}

/// A game's choices, over the states of its automaton. It needs none of the transitions.
#[derive(Clone, Copy)]
pub(crate) struct Chooser<'a> {
    automaton: Automaton<'a>,
    choices: &'a Choices,
}

impl<'a> Automaton<'a> {
    pub(crate) fn chooser(self) -> Option<Chooser<'a>> {
        let choices = self.game().0.choices.as_deref()?;
        Some(Chooser {
            automaton: self,
            choices,
        })
    }
}

impl<'a> Chooser<'a> {
    fn menu(self) -> &'a Menu {
        &self.choices.menu
    }

    fn moves(self) -> &'a Moves {
        (self.choices.moves).get_or_init(|| Moves::new(self.automaton, self.menu()))
    }

    fn greedy(self) -> &'a Picks {
        (self.choices.greedy).get_or_init(|| {
            let (automaton, game) = (self.automaton, self.automaton.game());
            let heights = automaton.states().map(|state| automaton.square(state));
            let win = heights.clone().max().map_or(0, |highest| highest + 1);
            let cost = |square: u32| -f64::from(square);
            let costs = moves::Costs::new(heights.map(cost), cost(win.max(game.goal())), 0.0);
            // A child expects to know the answer.
            self.moves().cheapest(self.menu(), &costs, 0.0)
        })
    }

    fn best(self) -> &'a best::Solution {
        (self.choices.best).get_or_init(|| best::solve(self))
    }

    /// The picks that the game follows.
    fn picks(self) -> &'a Picks {
        match &self.automaton.game().0.picker {
            Picker::Policy(Policy::Best) => &self.best().picks,
            Picker::Policy(Policy::Greedy) => self.greedy(),
            Picker::Listed(picks) => picks,
        }
    }

    /// What each outcome comes to in `state`: the index of the throw and of its pick, whether any
    /// question is answered wrongly, and whether any ladder is declined.
    #[inline(always)]
    fn played(
        self,
        picks: &'a Picks,
        state: State,
    ) -> impl Fn(usize) -> (usize, usize, bool, bool) {
        let (menu, row) = (self.menu(), picks.row(state));
        let (set, ladders) = (usize::from(row[0]), &row[menu.slot(Fork::Ladder(0))..]);
        let asks = usize::from(self.automaton.game().0.answering.is_some());
        move |outcome| {
            let throw = menu.cells[outcome >> asks].throws[set];
            let pick = menu.throws[throw].picks[usize::from(row[menu.slot(Fork::Step(throw))])];
            (throw, pick, outcome & asks == 1, ladders[pick] == 1)
        }
    }

    /// The throw that `outcome` stands for in `state`, and how it is played.
    pub fn pick(self, state: State, outcome: usize) -> (super::Roll, Pick) {
        let (throw, index, wrong, declines) = self.played(self.picks(), state)(outcome);
        let pick = Pick {
            wrong,
            declines,
            ..self.menu().picks[index]
        };
        (self.menu().throws[throw].roll, pick)
    }

    /// Where each outcome leads from `state`.
    #[inline(always)]
    fn row(self, picks: &'a Picks, state: State) -> impl Iterator<Item = Transition> {
        let (played, ends) = (self.played(picks, state), self.moves().from(state));
        self.automaton.outcomes().map(move |outcome| {
            let (_, pick, wrong, declines) = played(outcome);
            ends[pick].transition(wrong, declines)
        })
    }

    /// The states from which `picks` go from one `again` square to the next for ever.
    fn endless_states(self, picks: &Picks) -> Vec<State> {
        if !turn::has_again_square(self.automaton.game()) {
            return Vec::new();
        }
        let mut endless = Vec::from_iter(self.automaton.states());
        loop {
            let stays = |next| matches!(next, Transition::Again(next) if endless.binary_search(&next).is_ok());
            let left = Vec::from_iter(
                endless
                    .iter()
                    .copied()
                    .filter(|&state| self.row(picks, state).all(stays)),
            );
            if left.len() == endless.len() {
                return left;
            }
            endless = left;
        }
    }

    /// Where each outcome leads from each state, row by row. A turn that the policy would never end
    /// is ended, with its piece trapped.
    pub fn transitions<T>(self, pack: impl Fn(Transition) -> T) -> Vec<T> {
        let (automaton, picks) = (self.automaton, self.picks());
        let mut endless = self.endless_states(picks);
        endless.retain(|&state| automaton.begins_turn(state));
        let mut all = Vec::with_capacity(automaton.size());
        for state in automaton.states() {
            all.extend(self.row(picks, state).map(|transition| match transition {
                Transition::Again(next) if endless.binary_search(&next).is_ok() => {
                    pack(Transition::Over(next))
                }
                _ => pack(transition),
            }));
        }
        all
    }
}

impl Game {
    /// Whether players pick their dice or their moves.
    #[inline]
    pub fn has_choices(&self) -> bool {
        self.0.choices.is_some()
    }

    /// How figures, simulations and bots pick. `None` if there is nothing to pick, or the picks
    /// were [given](Self::with_picks).
    pub fn policy(&self) -> Option<Policy> {
        match self.0.picker {
            Picker::Policy(policy) if self.has_choices() => Some(policy),
            _ => None,
        }
    }

    /// This game as it goes when everyone follows `policy`. A policy is no part of the board: it is
    /// not saved, and games that differ only in it are equal.
    ///
    /// ```
    /// use ladders::{BuiltIn, Edit, Policy, analyze};
    ///
    /// let game = BuiltIn::named("classic")?.game().edited(&[Edit::parse("dice", "d3 or d6")?])?;
    /// let means = [Policy::Best, Policy::Greedy].map(|policy| {
    ///     analyze::mean_turns(&game.with_policy(policy)).unwrap()
    /// });
    /// assert_eq!(format!("{means:.3?}"), "[26.848, 27.986]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_policy(&self, policy: Policy) -> Self {
        match self.0.picker {
            Picker::Policy(own) if own == policy => self.clone(),
            _ => self.with_picker(Picker::Policy(policy)),
        }
    }

    fn with_picker(&self, picker: Picker) -> Self {
        Self(Arc::new(Checked {
            picker,
            tables: OnceLock::new(),
            classes: OnceLock::new(),
            ..Checked::clone(&self.0)
        }))
    }

    pub(crate) fn menu(&self) -> Option<&Menu> {
        Some(&self.0.choices.as_ref()?.menu)
    }
}
