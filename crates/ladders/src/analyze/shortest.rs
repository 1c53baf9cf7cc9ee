//! The game of the fewest rolls.

use std::collections::VecDeque;

use serde::Serialize;

use crate::game::automaton::{State, Transition};
use crate::{Again, Game};

/// A game of the fewest rolls for one player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Shortest {
    /// How many rolls it takes.
    pub rolls: usize,
    /// Those rolls. Of several such games, this one has the smallest rolls first.
    pub path: Vec<Hop>,
}

/// One roll of the [`Shortest`] game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hop {
    /// The total of the dice.
    pub roll: u32,
    /// Where the piece stands afterwards.
    pub square: u32,
    /// Whether the roll must be doubles. It is only ever set under `again = doubles`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub doubles: bool,
}

/// A game of the fewest rolls, or `None` if the goal cannot be reached.
///
/// ```
/// let game = ladders::BuiltIn::named("classic")?.game();
/// let shortest = ladders::analyze::shortest(&game).unwrap();
/// assert_eq!((shortest.rolls, shortest.path[0].square), (7, 38));
/// # Ok::<(), ladders::UnknownBoard>(())
/// ```
pub fn shortest(game: &Game) -> Option<Shortest> {
    let automaton = game.automaton();
    let start = automaton.start();
    let mut arrivals: Vec<Option<(State, Hop)>> = vec![None; automaton.states().len()];
    let mut queue = VecDeque::from([start]);
    while let Some(state) = queue.pop_front() {
        for (outcome, transition) in automaton.row(state).enumerate() {
            let roll = automaton.roll_in(state, outcome);
            let hop = |square| Hop {
                roll: roll.sum,
                square,
                doubles: roll.doubles && game.rules().again == Again::Doubles,
            };
            if transition == Transition::Won {
                let last = (state, hop(game.goal()));
                let back = std::iter::successors(Some(last), |&(from, _)| arrivals[from]);
                let mut path: Vec<Hop> = back.map(|(_, hop)| hop).collect();
                path.reverse();
                let rolls = path.len();
                return Some(Shortest { rolls, path });
            }
            let next = transition.state().map(|next| automaton.after_waiting(next));
            if let Some(next) = next.filter(|&next| next != start && arrivals[next].is_none()) {
                arrivals[next] = Some((state, hop(automaton.square(next))));
                queue.push_back(next);
            }
        }
    }
    None
}
