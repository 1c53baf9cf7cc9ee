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

/// What can become of the pieces of a race, by their own rolls and by their rivals'.
pub(super) struct RaceClasses {
    pub classes: Vec<StateClass>,
    /// The squares of each closed class, ascending, if each holds only one piece for good. That is
    /// so where two pieces in one meet in the end, and the meeting frees one of them.
    pub single_traps: Option<Vec<Vec<u32>>>,
}

impl RaceClasses {
    /// The pieces are in `states`, and their players may also take them to `others`.
    pub fn of(game: &Game, states: &[State], others: std::ops::Range<State>) -> Self {
        let automaton = game.automaton();
        let interact = game.pieces_interact(states.len());
        let after_meeting = |state| automaton.displace(state, state).filter(|_| interact);
        let roots = (states.iter().copied().chain(others))
            .chain(automaton.states().filter_map(after_meeting));
        let mut closed = Vec::new();
        let classes = search(automaton, roots, |members| closed.push(members.to_vec()));
        let squares_if_freed = |mut members: Vec<State>| {
            members.retain(|&state| automaton.begins_turn(state));
            members.sort_unstable();
            let squares = members.iter().map(|&state| automaton.square(state));
            let is_freed = classes[after_meeting(members[0])?].can_win;
            is_freed.then(|| squares.collect())
        };
        Self {
            single_traps: closed.into_iter().map(squares_if_freed).collect(),
            classes,
        }
    }
}

/// Whether a race of pieces in `states` can come to a position from which nobody can win.
pub(crate) fn can_all_be_trapped(game: &Game, states: &[State]) -> bool {
    let race = RaceClasses::of(game, states, 0..0);
    match race.single_traps {
        Some(traps) => traps.len() >= states.len(),
        None if game.pieces_interact(states.len()) => true,
        None => states.iter().all(|&state| race.classes[state].can_fail),
    }
}

/// The class of every state that `roots` lead to.
pub(crate) fn classify(
    automaton: Automaton,
    roots: impl IntoIterator<Item = State>,
) -> Vec<StateClass> {
    search(automaton, roots, |_| {})
}

/// [`classify`], which also gives the states of each closed class to `on_closed`.
///
/// This is Tarjan's search for strongly connected components, which needs no stored edges: ten
/// large dice on a large board have hundreds of millions.
fn search(
    automaton: Automaton,
    roots: impl IntoIterator<Item = State>,
    mut on_closed: impl FnMut(&[State]),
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
                if class.is_recurrent {
                    on_closed(&open[component.clone()]);
                }
                for member in open.drain(component) {
                    (classes[member], low_links[member]) = (class, CLOSED);
                }
            }
        }
    }
    classes
}
