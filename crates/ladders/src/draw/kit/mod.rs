//! The pages that go with a printed board.

mod rules;

pub use self::rules::rules_in_words;
use super::canvas::{Align, Canvas, Sheet, lettering};
use super::geometry::{point, rect};
use super::page::paint_heading;
use super::{Options, Paper, Picture};
use crate::Game;

struct Chance(bool);

impl Chance {
    fn of(game: &Game) -> Self {
        Self(game.throws().faces().len() == 6)
    }

    fn is_die(&self) -> bool {
        self.0
    }
}

/// Draws the sheets that go with the board's [`page`](super::page).
pub fn kit(game: &Game, options: &Options) -> Vec<Picture> {
    let size = options.paper.unwrap_or_default().size();
    let room = rect(0.0, 0.0, size.0, size.1).grown(-Paper::MARGIN);
    let mut canvas = Canvas::default();
    paint_heading(
        &mut canvas,
        "How to play",
        rect(room.x, room.y, room.width, 50.0),
        options,
    );
    let mut y = room.y + 80.0;
    for rule in rules_in_words(game) {
        for line in options.measure().wrap(&rule, room.width, 13.0) {
            canvas.text(
                &line,
                point(room.x, y),
                lettering(13.0, options.theme.palette().ink).aligned(Align::Left),
            );
            y += 17.0;
        }
        y += 9.0;
    }
    vec![canvas.finish(Sheet::Paper, size, "How to play", options.measure())]
}
