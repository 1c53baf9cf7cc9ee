//! Figures for each square.

use serde::Serialize;

use super::figure::{or_null, positive};
use super::model::Model;
use super::number::{Number, Real, Wide};
use super::outlook::fates;
use super::work::Meter;
use super::{Figure, Missing};
use crate::Game;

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

/// The figures of every square from 0 to the goal, so that a square's number is its index.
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
    Ok(Model::new(game, &mut Meter::default())?.by_square())
}

impl Model<'_> {
    /// The mean rolls made in each state by a piece from the start. `None` is infinitely many.
    pub(super) fn visits(&self) -> Vec<Option<Wide>> {
        let reached = fates(self.states, [self.states.start()]);
        let both = reached.iter().zip(&self.moments.visits);
        both.map(|(fate, &visits)| (!fate.endless).then_some(visits))
            .collect()
    }

    pub(super) fn by_square(&self) -> Vec<Square> {
        let (states, visits) = (self.states, self.visits());
        let goal = states.game.board().squares();
        // Unless the rules count rolls, a state is also visited within a turn. So turns are counted
        // as they end.
        let mut begun = vec![Some(Wide::ZERO); states.count()];
        begun[states.start()] = Some(Wide::of(1.0));
        for (state, rolls) in self.moments.visits.iter().enumerate() {
            let kept = match self.chain.kept_or_undone.get(state) {
                Some(&[kept, _]) if states.turn(state).rolls > 0 => kept,
                _ => 1.0,
            };
            for edge in self.chain.over(state) {
                let sum = &mut begun[edge.to as usize];
                let ends = *rolls * Wide::of(kept) * Wide::of(edge.chance);
                *sum = visits[state].and(*sum).map(|sum| sum + ends);
            }
        }
        let figures = |square| {
            let state = states.at(square);
            Square {
                square,
                visits: count(begun[state]),
                turns_left: match self.fates[state].can_fail {
                    true => Err(Missing::DoesNotExist),
                    false => positive(self.moments.ahead[state].turns),
                },
            }
        };
        let end = Square {
            square: goal,
            visits: Ok(0.0),
            turns_left: Ok(0.0),
        };
        (0..goal).map(figures).chain([end]).collect()
    }
}

/// A mean count that may be zero, or infinite if it is `None`.
pub(super) fn count(mean: Option<Wide>) -> Figure {
    match mean {
        None => Err(Missing::DoesNotExist),
        Some(Wide::ZERO) => Ok(0.0),
        Some(mean) => positive(mean.get()),
    }
}
