//! Figures for each square.

use serde::Serialize;

use super::figure::{Figure, Missing, mean_count, or_null, positive, positive_or_zero};
use super::solved::SolvedGame;
use crate::Game;
use crate::budget::{Budget, Stop};
use crate::markov::{self, ExtendedFloat, Number, Real};

/// What one square means to one player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Square {
    /// Its number.
    pub square: u32,
    /// The mean number of turns begun here in a game. It does not exist for a trap that a piece
    /// comes back to for ever.
    #[serde(serialize_with = "or_null")]
    pub visits: Figure,
    /// The mean turns still needed by a piece that begins one here, without taking any jump from
    /// here. It does not exist if that piece can be trapped.
    #[serde(serialize_with = "or_null")]
    pub turns_left: Figure,
    /// The chance that a turn ever ends here. On the goal that is the chance of finishing.
    #[serde(serialize_with = "or_null")]
    pub reach: Figure,
}

/// The figures of every square from 0 to the last, so that a square's number is its index.
///
/// # Errors
///
/// [`Missing::TooMuchWork`].
///
/// ```
/// let game = ladders::BuiltIn::named("classic")?.game();
/// let squares = ladders::analyze::by_square(&game)?;
/// assert_eq!(squares[1].visits, Ok(0.0)); // Nobody stays at the foot of a ladder.
/// assert!((squares[99].turns_left? - 6.0).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn by_square(game: &Game) -> Result<Vec<Square>, Missing> {
    by_square_within(game, true, &mut Budget::unlimited())
}

/// `reach` takes a solve for each square, so it can be left out.
pub(crate) fn by_square_within(
    game: &Game,
    with_reach: bool,
    budget: &mut Budget,
) -> Result<Vec<Square>, Missing> {
    Ok(of(
        &SolvedGame::new(game, budget)?,
        with_reach.then_some(budget),
    ))
}

pub(super) fn of(solved: &SolvedGame, reach_budget: Option<&mut Budget>) -> Vec<Square> {
    let (game, automaton) = (solved.game, solved.chain.automaton);
    let squares = 0..=game.board().squares();
    // A state may also be visited within a turn, so turns are counted as they end.
    let mut begun = vec![Some(ExtendedFloat::ZERO); squares.clone().count()];
    begun[game.rules().start as usize] = Some(ExtendedFloat::of(1.0));
    for (state, visits) in solved.visits().into_iter().enumerate() {
        for edge in solved.chain.over(state) {
            let sum = &mut begun[automaton.square(edge.to as usize) as usize];
            let ends = visits.map(|visits| visits * edge.chance.extended());
            *sum = sum.zip(ends).map(|(sum, ends)| sum + ends);
        }
    }
    let reaches = reach_budget
        .ok_or(Stop::OverLimit)
        .and_then(|budget| markov::reach(&solved.chain, budget));
    let reach = |square, begun| {
        let reaches = reaches.as_ref().map_err(|&stop| stop)?;
        match square {
            _ if square == game.goal() => {
                positive_or_zero(solved.moments.remaining[automaton.start()].finishes)
            }
            _ if !game.is_in_play(square) || begun == Some(ExtendedFloat::ZERO) => Ok(0.0),
            // No turn need end on the start, though one begins there.
            _ if square == game.rules().start => positive_or_zero(reaches[automaton.start()]),
            _ => positive(reaches[automaton.at(square)]),
        }
        .map(|chance| chance.min(1.0))
    };
    let figures = |(square, begun)| Square {
        square,
        visits: mean_count(begun),
        reach: reach(square, begun),
        turns_left: match game.is_in_play(square).then(|| automaton.at(square)) {
            None => Ok(0.0),
            Some(state) if solved.classes[state].can_fail => Err(Missing::DoesNotExist),
            Some(state) => positive(solved.moments.remaining[state].turns),
        },
    };
    squares.zip(begun).map(figures).collect()
}
