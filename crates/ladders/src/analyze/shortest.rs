//! The game of the fewest rolls.

use std::collections::VecDeque;

use serde::Serialize;

use super::states::{Lead, States};
use crate::Game;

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
#[non_exhaustive]
pub struct Hop {
    /// The total of the dice.
    pub roll: u32,
    /// Where the piece stands afterwards.
    pub square: u32,
    /// Whether the roll must be doubles. It is only ever set under `again = doubles`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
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
    let states = States::of(game);
    let start = states.start();
    let mut arrivals: Vec<Option<(usize, Hop)>> = vec![None; states.count()];
    let mut queue = VecDeque::from([start]);
    while let Some(state) = queue.pop_front() {
        let turn = states.turn(state);
        for outcome in game.outcomes() {
            let hop = |square| Hop {
                roll: outcome.roll.sum,
                square,
                doubles: outcome.roll.doubles,
            };
            match states.lead(turn, outcome.roll) {
                Lead::Won => {
                    let last = (state, hop(game.board().squares()));
                    let back = std::iter::successors(Some(last), |&(from, _)| arrivals[from]);
                    let mut path: Vec<Hop> = back.map(|(_, hop)| hop).collect();
                    path.reverse();
                    let rolls = path.len();
                    return Some(Shortest { rolls, path });
                }
                Lead::Over(next) | Lead::Again(next)
                    if next != start && arrivals[next].is_none() =>
                {
                    arrivals[next] = Some((state, hop(states.turn(next).square)));
                    queue.push_back(next);
                }
                _ => {}
            }
        }
    }
    None
}
