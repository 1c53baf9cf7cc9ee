//! What can become of a piece, by graph search alone. No rounding can change these answers.

use super::Game;
use super::automaton::{Automaton, State, Transition};

/// What can become of a piece in one state. A state that was not searched has nothing set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StateClass {
    pub can_win: bool,
    pub can_fail: bool,
    /// The piece comes back to this state for ever.
    pub is_recurrent: bool,
}

impl StateClass {
    pub fn or(self, other: Self) -> Self {
        Self {
            can_win: self.can_win | other.can_win,
            can_fail: self.can_fail | other.can_fail,
            is_recurrent: false,
        }
    }

    pub fn is_reached(self) -> bool {
        self.can_win || self.can_fail
    }

    pub fn is_transient(self) -> bool {
        (self.can_win | self.can_fail) & !self.is_recurrent
    }

    pub fn is_trap(self) -> bool {
        self.can_fail && !self.can_win
    }
}

impl<'a> Automaton<'a> {
    /// The class of every state that a piece can reach from the start.
    pub fn classes(self) -> &'a [StateClass] {
        (self.game().0.classes).get_or_init(|| classify(self, [self.start()]))
    }
}

/// Whether a race of pieces in `states` can come to a position from which nobody can win.
///
/// If pieces interact, two that stay in one closed class meet in the end, and one goes back to the
/// start. So all can be trapped only if there is a class for each, or the start is itself a trap.
pub(crate) fn can_all_be_trapped(game: &Game, states: &[State]) -> bool {
    let automaton = game.automaton();
    let classes = classify(automaton, states.iter().copied().chain([automaton.start()]));
    if !game.pieces_interact(states.len()) {
        return states.iter().all(|&state| classes[state].can_fail);
    }
    let mut recurrent: Vec<_> = automaton
        .states()
        .filter(|&s| classes[s].is_recurrent)
        .collect();
    let mut take_class = || {
        let class = classify(automaton, [*recurrent.first()?]);
        recurrent.retain(|&state| !class[state].is_reached());
        Some(())
    };
    !classes[automaton.start()].can_win || states.iter().all(|_| take_class().is_some())
}

/// The class of every state that `roots` lead to.
///
/// This is Tarjan's search for strongly connected components, which needs no stored edges: ten
/// large dice on a large board have hundreds of millions.
pub(crate) fn classify(
    automaton: Automaton,
    roots: impl IntoIterator<Item = State>,
) -> Vec<StateClass> {
    // A state's low-link is a depth in `open`, from 1, while it is there.
    const UNSEEN: u32 = 0;
    const CLOSED: u32 = u32::MAX;
    let count = automaton.states().len();
    let mut classes = vec![StateClass::default(); count];
    let mut low_links = vec![UNSEEN; count];
    let (mut open, mut path) = (Vec::with_capacity(count), Vec::with_capacity(count));
    for root in roots {
        if low_links[root] == UNSEEN {
            open.push(root);
            low_links[root] = 1;
            path.push((root, 0, 1));
        }
        'path: while let Some((state, first_outcome, depth)) = path.pop() {
            let (mut class, mut low_link) = (classes[state], low_links[state]);
            for outcome in first_outcome..automaton.outcomes().end {
                let transition = automaton.next(state, outcome);
                class.can_win |= transition == Transition::Won;
                let Some(next) = transition.state() else {
                    continue;
                };
                if low_links[next] == UNSEEN {
                    (classes[state], low_links[state]) = (class, low_link);
                    open.push(next);
                    low_links[next] = open.len() as u32;
                    // The same outcome is looked at again once `next` has been searched.
                    path.push((state, outcome, depth));
                    path.push((next, 0, low_links[next]));
                    continue 'path;
                }
                low_link = low_link.min(low_links[next]);
                class = class.or(classes[next]);
            }
            (classes[state], low_links[state]) = (class, low_link);
            if low_link == depth {
                let component = depth as usize - 1..;
                // One that lies within a turn is left when the turn is undone.
                class.is_recurrent = !class.is_reached()
                    && (open[component.clone()].iter()).any(|&state| automaton.begins_turn(state));
                class.can_fail |= class.is_recurrent;
                for member in open.drain(component) {
                    (classes[member], low_links[member]) = (class, CLOSED);
                }
            }
        }
    }
    classes
}
