//! The figures of `--heat`.

use ladders::Game;
use ladders::draw::Heat;
use ladders::text::HeatKind;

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
        let kind = match self {
            Self::Visits => HeatKind::Visits,
            Self::TurnsLeft => HeatKind::TurnsLeft,
        };
        let heat = kind.figures(game).map_err(|_| {
            Failure::bad_input(
                "--heat: this game is too large to solve exactly; try fewer squares, jumps or dice",
            )
        })?;
        if let Some(why) = heat.why_infinite {
            console::note(format_args!("{why}; `ladders analyze` names the traps"));
        }
        heat.why_plain.iter().for_each(console::note);
        Ok(Heat::new(heat.caption, heat.figures))
    }
}
