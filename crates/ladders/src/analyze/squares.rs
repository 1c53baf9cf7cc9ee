//! Figures for each square.

use serde::Serialize;

use super::figure::{Figure, Missing, mean_count, or_null, positive};
use super::solved::SolvedGame;
use crate::Game;
use crate::budget::Budget;
use crate::markov::{ExtendedFloat, Number, Real};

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
    Ok(of(&SolvedGame::new(game, &mut Budget::unlimited())?))
}

pub(super) fn of(solved: &SolvedGame) -> Vec<Square> {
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
    let figures = |(square, begun)| Square {
        square,
        visits: mean_count(begun),
        turns_left: match game.is_in_play(square).then(|| automaton.at(square)) {
            None => Ok(0.0),
            Some(state) if solved.classes[state].can_fail => Err(Missing::DoesNotExist),
            Some(state) => positive(solved.moments.remaining[state].turns),
        },
    };
    squares.zip(begun).map(figures).collect()
}
