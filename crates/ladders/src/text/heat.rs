//! The figures of a heat map, with their caption and notes.

use serde::Deserialize;

use crate::Game;
use crate::analyze::{self, Missing};

/// What a heat map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum HeatKind {
    /// How many turns of a game begin on each square, on average.
    Visits,
    /// How many more turns a piece on each square needs, on average.
    TurnsLeft,
}

/// The arguments of [`Heat::new`](crate::draw::Heat::new), and what to say beside the map.
#[derive(Clone, Debug, PartialEq)]
pub struct HeatFigures {
    /// What the figures are.
    pub caption: &'static str,
    /// A figure for each square on which a piece can rest.
    pub figures: Vec<(u32, f64)>,
    /// A clause on what `∞` means, if a figure is infinite.
    pub why_infinite: Option<&'static str>,
    /// A clause on why squares have no figure, if any lacks one.
    pub why_plain: Option<&'static str>,
}

impl HeatKind {
    /// Solves `game` for this figure.
    pub fn figures(self, game: &Game) -> Result<HeatFigures, Missing> {
        let (caption, why_infinite) = match self {
            Self::Visits => (
                "Turns begun on each square in an average game",
                "∞ marks the squares where a trapped piece comes back for ever",
            ),
            Self::TurnsLeft => (
                "Average turns left to finish from each square",
                "∞ marks the squares where a piece may never finish",
            ),
        };
        let mut is_shown = vec![false; game.board().squares() as usize + 1];
        (game.resting_squares()).for_each(|square| is_shown[square as usize] = true);
        is_shown[game.goal() as usize] = self == Self::TurnsLeft;

        let mut heat = HeatFigures {
            caption,
            figures: Vec::new(),
            why_infinite: None,
            why_plain: None,
        };
        let squares = analyze::by_square(game)?.into_iter().skip(1);
        for square in squares.filter(|square| is_shown[square.square as usize]) {
            let figure = match self {
                Self::Visits => square.visits,
                Self::TurnsLeft => square.turns_left,
            };
            match figure {
                Ok(figure) => heat.figures.push((square.square, figure)),
                Err(Missing::DoesNotExist) => {
                    heat.figures.push((square.square, f64::INFINITY));
                    heat.why_infinite = Some(why_infinite);
                }
                Err(_) => heat.why_plain = Some(WHY_PLAIN),
            }
        }
        Ok(heat)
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
            let heat = HeatKind::Visits.figures(&Game::new(spec).unwrap()).unwrap();
            Vec::from_iter(heat.figures.iter().map(|&(square, _)| square))
        };
        assert_eq!(shaded(false), [1, 3, 4, 5, 6]);
        assert_eq!(shaded(true), [1, 3, 5, 6]);
    }
}
