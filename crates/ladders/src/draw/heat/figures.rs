//! The exact figures that a heat map can show.

use std::ops::ControlFlow;

use serde::Deserialize;

use super::Heat;
use crate::analyze::{self, Figure, Missing, Square};
use crate::budget::{Budget, Progress};
use crate::{Game, Message};

/// What a heat map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum HeatKind {
    /// How many turns of a game begin on each square, on average.
    Visits,
    /// How many more turns a piece on each square needs, on average.
    TurnsLeft,
    /// The chance that a turn ever ends on each square.
    Reach,
    /// The chance of standing on each square after this many turns.
    After(u64),
}

impl Heat {
    /// Solves `game` for one player, and gives a figure to each square on which a piece can rest.
    ///
    /// # Errors
    ///
    /// If the game is too large to solve exactly.
    pub fn of(game: &Game, kind: HeatKind) -> Result<Self, Missing> {
        Self::of_with(game, kind, |_| ControlFlow::Continue(()))
    }

    /// [`Self::of`], which calls `watch` every few milliseconds and stops if that breaks.
    ///
    /// # Errors
    ///
    /// As for [`Self::of`], and [`Missing::Cancelled`].
    pub fn of_with(
        game: &Game,
        kind: HeatKind,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, Missing> {
        let watcher = &mut |progress, _| watch(progress);
        let budget = &mut Budget::watched(watcher);
        let by_square = kind.by_square(game, budget)?;
        budget.check()?;
        let squares = game.resting_squares().filter(|&square| square > 0);
        let goal = (kind != HeatKind::Visits).then_some(game.goal());
        let figures =
            Vec::from_iter(
                squares
                    .chain(goal)
                    .map(|square| match by_square[square as usize] {
                        Ok(figure) => (square, figure),
                        Err(Missing::DoesNotExist) => (square, f64::INFINITY),
                        Err(_) => (square, f64::NAN),
                    }),
            );
        let mut heat = Self::new("", figures.iter().copied());
        heat.caption = kind.caption();
        if figures.iter().any(|(_, figure)| figure.is_infinite()) {
            heat.notes.push(match kind {
                HeatKind::Visits => "∞ marks the squares where a trapped piece comes back for ever",
                _ => "∞ marks the squares where a piece may never finish",
            });
        }
        if figures.iter().any(|(_, figure)| figure.is_nan()) {
            heat.notes.push(WHY_PLAIN);
        }
        Ok(heat)
    }
}

impl HeatKind {
    fn caption(self) -> Message {
        match self {
            Self::Visits => message!("heat-visits"),
            Self::TurnsLeft => message!("heat-turns-left"),
            Self::Reach => message!("heat-reach"),
            Self::After(count) => message!("heat-after", count),
        }
    }

    /// The figure of each square from 0.
    fn by_square(self, game: &Game, budget: &mut Budget) -> Result<Vec<Figure>, Missing> {
        let mut each = |figure: fn(&Square) -> Figure| {
            let squares = analyze::by_square_within(game, self == Self::Reach, budget);
            squares.map(|squares| squares.iter().map(figure).collect())
        };
        Ok(match self {
            Self::Visits => each(|square| square.visits)?,
            Self::TurnsLeft => each(|square| square.turns_left)?,
            Self::Reach => each(|square| Ok(100.0 * square.reach?))?,
            Self::After(turns) => {
                let mut figures = vec![Ok(0.0); game.board().squares() as usize + 1];
                for (square, chance) in analyze::after_within(game, turns, budget)? {
                    figures[square as usize] = Ok(100.0 * chance);
                }
                figures
            }
        })
    }
}

const WHY_PLAIN: &str =
    "some squares are left plain, because their figures are too large or small to compute";

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Jump, Spec};

    #[test]
    fn only_squares_where_a_piece_rests_are_shaded() {
        let shaded = |chain| {
            let mut spec = Spec::new(7);
            spec.jumps = vec![Jump::new(2, 4), Jump::new(4, 6)];
            spec.rules.chain = chain;
            let heat = Heat::of(&Game::new(spec).unwrap(), HeatKind::Visits).unwrap();
            Vec::from_iter(heat.figures.into_keys())
        };
        assert_eq!(shaded(false), [1, 3, 4, 5, 6]);
        assert_eq!(shaded(true), [1, 3, 5, 6]);
    }
}
