//! Whether a game finishes, by graph search alone. No rounding can change these answers.

use serde::Serialize;

use super::states::{Lead, States};
use crate::{Game, Match};

/// Whether a piece reaches the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Finishes {
    /// With probability 1, though it may take very long.
    Always,
    /// It can finish, and it can be trapped.
    Sometimes,
    /// No rolls lead to the goal.
    Never,
}

/// Whether a piece finishes, and where it can be trapped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outlook {
    /// Whether it reaches the goal.
    pub finishes: Finishes,
    /// The squares on which it can begin a turn and from which it can never finish, ascending.
    pub traps: Vec<u32>,
}

/// Whether one piece finishes from the start, and its traps. It needs no limit of work.
///
/// ```
/// use ladders::analyze::{Finishes, outlook};
///
/// let mut spec = ladders::Spec::new(100);
/// spec.rules.dice = "2d6".parse()?;
/// let outlook = outlook(&ladders::Game::new(spec)?);
/// assert_eq!((outlook.finishes, outlook.traps), (Finishes::Sometimes, vec![99]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn outlook(game: &Game) -> Outlook {
    outlook_from(game, &[game.rules().start])
}

/// The [`outlook`] of the pieces of a match, each as if it began a turn alone where it stands.
/// They finish `Always` or `Never` only if every one of them does.
pub fn outlook_at(play: &Match) -> Outlook {
    outlook_from(play.game(), play.positions())
}

fn outlook_from(game: &Game, squares: &[u32]) -> Outlook {
    let (states, goal) = (States::of(game), game.board().squares());
    let roots = squares.iter().filter(|&&square| square < goal);
    let fates = fates(states, roots.map(|&square| states.at(square)));
    let fate = |square: u32| fates.get(states.at(square)).unwrap_or(&Fate::WON);
    let all = (squares.iter()).fold(Fate::default(), |all, &square| all.or(*fate(square)));
    Outlook {
        finishes: all.finishes(),
        traps: (0..goal).filter(|&s| fate(s).is_trap()).collect(),
    }
}

/// What can become of a piece. A state that was not searched has nothing set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Fate {
    pub can_win: bool,
    pub can_fail: bool,
    /// The piece comes back to this state for ever.
    pub endless: bool,
}

impl Fate {
    const WON: Self = Self {
        can_win: true,
        can_fail: false,
        endless: false,
    };

    pub fn or(self, other: Self) -> Self {
        Self {
            can_win: self.can_win | other.can_win,
            can_fail: self.can_fail | other.can_fail,
            endless: false,
        }
    }

    pub fn is_reached(self) -> bool {
        self.can_win || self.can_fail
    }

    pub fn is_trap(self) -> bool {
        self.can_fail && !self.can_win
    }

    pub fn finishes(self) -> Finishes {
        match (self.can_win, self.can_fail) {
            (true, false) => Finishes::Always,
            (true, true) => Finishes::Sometimes,
            (false, _) => Finishes::Never,
        }
    }
}

/// The fate of every state that `roots` lead to.
///
/// This is Tarjan's search for strongly connected components, which needs no stored edges: ten
/// large dice on a large board have hundreds of millions.
pub(super) fn fates(states: States, roots: impl IntoIterator<Item = usize>) -> Vec<Fate> {
    const UNSEEN: u32 = 0;
    const CLOSED: u32 = u32::MAX;
    let outcomes = states.game.outcomes();
    let mut fates = vec![Fate::default(); states.count()];
    let mut lowest = vec![UNSEEN; states.count()];
    let (mut open, mut path) = (Vec::new(), Vec::new());
    for root in roots {
        if lowest[root] == UNSEEN {
            open.push(root);
            lowest[root] = 1;
            path.push((root, 0, 1));
        }
        'path: while let Some((state, first_roll, rank)) = path.pop() {
            let turn = states.turn(state);
            for (roll, outcome) in outcomes.iter().enumerate().skip(first_roll) {
                let lead = states.lead(turn, outcome.roll);
                fates[state].can_win |= lead == Lead::Won;
                let Some(next) = lead.state() else { continue };
                if lowest[next] == UNSEEN {
                    open.push(next);
                    lowest[next] = open.len() as u32;
                    // The same roll is looked at again once `next` has been searched.
                    path.extend([(state, roll, rank), (next, 0, lowest[next])]);
                    continue 'path;
                }
                lowest[state] = lowest[state].min(lowest[next]);
                fates[state] = fates[state].or(fates[next]);
            }
            if lowest[state] == rank {
                let mut fate = fates[state];
                fate.endless = !fate.is_reached();
                fate.can_fail |= fate.endless;
                for member in open.drain(rank as usize - 1..) {
                    (fates[member], lowest[member]) = (fate, CLOSED);
                }
            }
        }
    }
    fates
}
