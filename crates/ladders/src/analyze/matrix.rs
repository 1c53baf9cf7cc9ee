//! The transition matrix of one turn, and where it takes a piece in several.

use serde::{Serialize, Serializer};

use super::figure::Missing;
use crate::Game;
use crate::budget::Budget;
use crate::markov::{self, Chain};

/// One way for a turn to go. In JSON it is `[from, to, probability, turns]`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatrixEntry {
    /// The square on which the turn begins.
    pub from: u32,
    /// The square on which it ends, after any extra rolls and jumps.
    pub to: u32,
    /// The chance of that.
    pub probability: f64,
    /// 1, plus any turns that are then missed.
    pub turns: u32,
}

impl Serialize for MatrixEntry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.from, self.to, self.probability, self.turns).serialize(serializer)
    }
}

/// The matrix of one player's turn, ordered by `from` and `to`, without its zeros. Every square on
/// which a piece can be put has a row, so the goal has none.
///
/// # Errors
///
/// [`Missing::TooMuchWork`].
///
/// ```
/// let game = ladders::BuiltIn::named("classic")?.game();
/// let last = ladders::analyze::matrix(&game)?.pop().unwrap();
/// assert_eq!((last.from, last.to, last.probability), (99, 100, 1.0 / 6.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn matrix(game: &Game) -> Result<Vec<MatrixEntry>, Missing> {
    Ok(matrix_within(game, false, &mut Budget::unlimited())?.0)
}

/// The probabilities of a [`matrix`] as `a/b` in lowest terms, in the same order.
pub(super) type Fractions = Result<Vec<String>, Missing>;

pub(super) fn matrix_within(
    game: &Game,
    exact: bool,
    budget: &mut Budget,
) -> Result<(Vec<MatrixEntry>, Option<Fractions>), Missing> {
    let automaton = game.automaton();
    let (mut entries, _) = markov::turn_matrix(&Chain::<f64>::new(automaton, budget)?, budget)?;
    let square = |to: Option<_>| to.map_or(game.goal(), |state| automaton.square(state));
    entries.sort_by_key(|entry| (entry.from, square(entry.to)));
    let fractions = exact.then(|| {
        let fractions = markov::entry_fractions(automaton, &entries, budget)?;
        Ok(fractions.iter().map(|[a, b]| format!("{a}/{b}")).collect())
    });
    let entries = entries.iter().map(|entry| MatrixEntry {
        from: automaton.square(entry.from),
        to: square(entry.to),
        probability: entry.chance.min(1.0),
        turns: 1 + entry.to.map_or(0, |state| automaton.wait(state)),
    });
    Ok((entries.collect(), fractions))
}

/// Each square that one player can be on after `turns` turns, ascending, with its chance. A player
/// who has finished is on the goal.
///
/// # Errors
///
/// [`Missing::TooMuchWork`], past 100,000 turns or fewer on a large board.
///
/// ```
/// let game = ladders::BuiltIn::named("classic")?.game();
/// let after = ladders::analyze::after(&game, 1)?;
/// assert_eq!(after.last(), Some(&(38, 1.0 / 6.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn after(game: &Game, turns: u64) -> Result<Vec<(u32, f64)>, Missing> {
    after_within(game, turns, &mut Budget::unlimited())
}

pub(crate) fn after_within(
    game: &Game,
    turns: u64,
    budget: &mut Budget,
) -> Result<Vec<(u32, f64)>, Missing> {
    let automaton = game.automaton();
    let (states, won) = markov::after_turns(&Chain::new(automaton, budget)?, turns, budget)?;
    let mut squares = vec![0.0; game.board().squares() as usize + 1];
    squares[game.goal() as usize] = won;
    for (state, chance) in states.into_iter().enumerate() {
        squares[automaton.square(state) as usize] += chance;
    }
    let possible = (0..).zip(squares).filter(|&(_, chance)| chance > 0.0);
    Ok(possible
        .map(|(square, chance)| (square, chance.min(1.0)))
        .collect())
}
