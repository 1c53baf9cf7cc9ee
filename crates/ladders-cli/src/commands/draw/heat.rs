//! The figures of `--heat`.

use ladders::Game;
use ladders::analyze::{self, Missing};
use ladders::draw::Heat;

use crate::console;
use crate::failure::{Failure, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Figure {
    /// How many turns of a game begin on each square, on average
    Visits,
    /// How many more turns a piece on each square needs, on average
    #[value(alias = "turns_left")]
    TurnsLeft,
}

impl Figure {
    pub fn of(self, game: &Game) -> Outcome<Heat> {
        let squares = analyze::by_square(game).map_err(|_| {
            Failure::bad_input(
                "--heat: this game is too large to solve exactly; try fewer squares, jumps or dice",
            )
        })?;
        let (caption, endless) = match self {
            Self::Visits => (
                "Turns begun on each square in an average game",
                "a trapped piece comes back for ever",
            ),
            Self::TurnsLeft => (
                "Average turns left to finish from each square",
                "a piece may never finish",
            ),
        };
        let (board, rules) = (game.board(), game.rules());
        let mut is_rest = vec![true; squares.len()];
        // Nobody stays where a jump starts, unless put there or left there by another jump.
        board
            .jumps()
            .iter()
            .for_each(|jump| is_rest[jump.from as usize] = jump.from == rules.start);
        board
            .jumps()
            .iter()
            .filter(|_| !rules.chain)
            .for_each(|jump| is_rest[jump.to as usize] = true);
        is_rest[board.squares() as usize] = self == Self::TurnsLeft;

        let mut figures = Vec::new();
        let (mut has_endless, mut has_gaps) = (false, false);
        for square in squares
            .iter()
            .skip(1)
            .filter(|square| is_rest[square.square as usize])
        {
            match if self == Self::Visits {
                square.visits
            } else {
                square.turns_left
            } {
                Ok(figure) => figures.push((square.square, figure)),
                Err(Missing::DoesNotExist) => {
                    has_endless = true;
                    figures.push((square.square, f64::INFINITY));
                }
                Err(_) => has_gaps = true,
            }
        }
        if has_endless {
            console::note(format!(
                "∞ marks the squares where {endless}; `ladders analyze` names the traps"
            ));
        }
        if has_gaps {
            console::note(
                "some squares are left plain, because their figures are too large or small to compute",
            );
        }
        Ok(Heat::new(caption, figures))
    }
}
