//! The board with its title, on a sheet.

use super::board::{self, Layout, SIDE, Scene, Snake, paint_ladder};
use super::canvas::{Canvas, Sheet, lettering};
use super::geometry::{Curve, Point, Rect, point, rect, shares};
use super::text::LEADING;
use super::{BoardPicture, Options, Paper};
use crate::{BuiltIn, Game};

/// Draws the board under its title, on white. With [`Options::paper`] it fills one sheet, inside
/// margins that any printer can reach.
///
/// ```
/// use ladders::{BuiltIn, draw};
///
/// let mut options = draw::Options::default();
/// options.paper = Some(draw::Paper::Letter);
/// let page = draw::page(&BuiltIn::named("classic")?.game(), &options);
/// assert_eq!(page.picture().size(), (612.0, 792.0));
/// # Ok::<(), ladders::UnknownBoard>(())
/// ```
pub fn page(game: &Game, options: &Options) -> BoardPicture {
    let Scene {
        canvas: scene,
        size: (width, height),
        mut map,
    } = Scene::of(game, options);
    let (sheet, frame) = match options.paper {
        Some(paper) => (Sheet::Paper, Frame::on(paper, width, height)),
        None => (Sheet::White, Frame::around(width, height)),
    };
    let Frame {
        size,
        margin,
        heading,
        scale,
    } = frame;
    let room = rect(0.0, 0.0, size.0, size.1).grown(-margin);
    map.scale = scale;
    let top = room.y + (room.height - heading - height * map.scale) * 0.45;
    map.origin = point((size.0 - width * map.scale) / 2.0, top + heading);

    let mut canvas = Canvas::default();
    paint_heading(
        &mut canvas,
        title(game),
        rect(room.x, top, room.width, heading * 0.82),
        options,
    );
    canvas.place(scene, map.origin, map.scale);
    let picture = canvas.finish(sheet, size, &board::description(game), options.measure());
    BoardPicture { picture, map }
}

/// The size of a page, and how its title and board share it.
#[derive(Clone, Copy)]
struct Frame {
    size: (f64, f64),
    margin: f64,
    heading: f64,
    scale: f64,
}

impl Frame {
    /// For a board of this width and height on `paper`, upright unless sideways is clearly better.
    fn on(paper: Paper, width: f64, height: f64) -> Self {
        let ((short, long), margin) = (paper.size(), Paper::MARGIN);
        let turned = |size: (f64, f64)| {
            let heading = size.1 * 0.085;
            let scale =
                ((size.0 - 2.0 * margin) / width).min((size.1 - 2.0 * margin - heading) / height);
            Self {
                size,
                margin,
                heading,
                scale,
            }
        };
        let (upright, sideways) = (turned((short, long)), turned((long, short)));
        if sideways.scale > 1.05 * upright.scale {
            sideways
        } else {
            upright
        }
    }

    /// Just large enough for a board of this width and height.
    fn around(width: f64, height: f64) -> Self {
        let across = width.max(500.0);
        let heading = across.min(height.max(1000.0)) * 0.11;
        let margin = heading * 0.28;
        let size = (across + 2.0 * margin, height + heading + 2.0 * margin);
        Self {
            size,
            margin,
            heading,
            scale: 1.0,
        }
    }
}

/// The side of a square on `paper`, in points.
pub(super) fn printed_side(layout: &Layout, paper: Paper) -> f64 {
    SIDE * Frame::on(paper, layout.width, layout.height).scale
}

/// The board's name, unless that is only the handle of a built-in board.
pub(super) fn title(game: &Game) -> &str {
    let name = game
        .board()
        .name()
        .filter(|name| !name.trim().is_empty() && BuiltIn::named(name).is_err());
    name.unwrap_or("Snakes and Ladders")
}

/// Paints a title in `area`, between a snake and a ladder if there is room for them.
pub(super) fn paint_heading(canvas: &mut Canvas, title: &str, area: Rect, options: &Options) {
    let (palette, measure) = (options.theme.palette(), options.measure());
    let sizes = (area.height * 0.25, area.height * 0.56);
    let block = measure.fit(title, true, (area.width, area.height), sizes);
    let pitch = block.size * LEADING;
    let first = area.centre() - point(0.0, pitch * (block.lines.len() as f64 - 1.0) / 2.0);
    for (index, line) in block.lines.iter().enumerate() {
        canvas.text(
            line,
            first + point(0.0, pitch * index as f64),
            lettering(block.size, palette.frame).bold(),
        );
    }
    let widest = block
        .lines
        .iter()
        .map(|line| measure.width(line, true))
        .fold(0.0, f64::max)
        * block.size;
    // The ornaments are painted in the board's units, in a box of this size.
    const ORNAMENT: Point = point(230.0, 100.0);
    let scale = (area.height / ORNAMENT.y).min((area.width - widest) / 2.0 / ORNAMENT.x);
    if scale * ORNAMENT.y < area.height * 0.45 {
        return;
    }
    let (mut snake, mut ladder) = (Canvas::default(), Canvas::default());
    let wave = |t: f64| {
        point(
            -62.0 - 160.0 * t,
            17.0 * (t * 9.0).sin() * (0.3 + t).min(1.0),
        )
    };
    Snake::new(
        &Curve::through(shares(40).map(wave).collect()),
        1.0,
        0,
        palette,
    )
    .paint(&mut snake);
    paint_ladder(
        &mut ladder,
        &Curve::through(vec![point(40.0, 20.0), point(195.0, -20.0)]),
        1.0,
        0,
        40,
        palette,
    );
    canvas.place(snake, area.centre() - point(widest / 2.0, 0.0), scale);
    canvas.place(ladder, area.centre() + point(widest / 2.0, 0.0), scale);
}
