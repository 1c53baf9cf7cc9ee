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

pub(crate) use self::menu::{DecisionPoint, Menu};
pub use self::menu::{MAX_OPTIONS, Offer};
use self::moves::{End, Moves, Picks, Search};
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
            self.moves()
                .cheapest(&mut Search::new(self.menu(), 0.0), &costs)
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

    /// The outcomes of each joint throw: a right answer, and then a wrong one if there can be any.
    fn answers(self) -> usize {
        1 + usize::from(self.automaton.game().0.answering.is_some())
    }

    /// The throw that `outcome` stands for in `state`, and how it is played.
    pub fn pick(self, state: State, outcome: usize) -> (super::Roll, Pick) {
        let (menu, row) = (self.menu(), self.picks().row(state));
        let throw =
            menu.joint_throws[outcome / self.answers()].throws[usize::from(row[0])] as usize;
        let (index, declines) = menu.picked(row, throw);
        let wrong = outcome % self.answers() == 1;
        (
            menu.throws[throw].roll,
            Pick {
                wrong,
                declines,
                ..menu.picks[index]
            },
        )
    }

    /// Where each outcome leads from each state, row by row.
    fn ends(self, picks: &Picks) -> Vec<End> {
        let (menu, answers, width) = (self.menu(), self.answers(), self.automaton.outcomes().len());
        let mut all = vec![0; self.automaton.size()];
        for (state, outcomes) in all.chunks_exact_mut(width).enumerate() {
            let (row, ends) = (picks.row(state), self.moves().from(state));
            let set = usize::from(row[0]);
            for answer in 0..answers {
                let outcomes = outcomes[answer..].iter_mut().step_by(answers);
                for (joint, end) in menu.joint_throws.iter().zip(outcomes) {
                    let (index, declines) = menu.picked(row, joint.throws[set] as usize);
                    *end = ends[index].played(answer == 1, declines);
                }
            }
        }
        all
    }

    /// The states from which a table of [ends](Self::ends) goes from one `again` square to the next
    /// for ever.
    fn endless_states(self, ends: &[End]) -> Vec<State> {
        let width = self.automaton.outcomes().len();
        turn::largest_closed_set(self.automaton.states().collect(), |state, is_in| {
            let stays =
                |&end| matches!(Transition::unpacked(end), Transition::Again(next) if is_in(next));
            ends[state * width..][..width].iter().all(stays)
        })
    }

    /// The packed transitions of the game's policy. A turn that it would never end is ended, with its
    /// piece trapped.
    pub fn transitions(self) -> Vec<End> {
        let mut all = self.ends(self.picks());
        if !turn::has_again_square(self.automaton.game()) {
            return all;
        }
        let mut endless = self.endless_states(&all);
        endless.retain(|&state| self.automaton.begins_turn(state));
        for end in &mut all {
            if let Transition::Again(next) = Transition::unpacked(*end)
                && endless.binary_search(&next).is_ok()
            {
                *end = Transition::Over(next).packed();
            }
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
        if !self.has_choices() || self.policy() == Some(policy) {
            return self.clone();
        }
        self.with_picker(Picker::Policy(policy))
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
