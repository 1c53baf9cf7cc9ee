//! The board with its title, on a sheet.

use kurbo::{Point, Rect, Size, TranslateScale, Vec2};

use super::board::{self, SIDE, Scene, Snake, SquareGrid, paint_ladder};
use super::canvas::{Background, Canvas, lettering};
use super::geometry::{Polyline, rect, shares};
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
    let mut scene = Scene::of(game, options);
    let (background, page) = match options.paper {
        Some(paper) => (Background::Paper, PageLayout::on(paper, scene.size)),
        None => (Background::White, PageLayout::around(scene.size)),
    };
    let room = page.size.to_rect().inset(-page.margin);
    let board = scene.size * page.scale;
    let top = room.y0 + (room.height() - page.heading - board.height) * 0.45;
    let origin = Vec2::new((page.size.width - board.width) / 2.0, top + page.heading);
    scene.positions.transform = TranslateScale::new(origin, page.scale);

    let mut canvas = Canvas::default();
    let heading = rect(room.x0, top, room.width(), page.heading * 0.82);
    paint_heading(&mut canvas, title(game), heading, options);
    canvas.place(scene.canvas, origin.to_point(), page.scale);
    BoardPicture {
        picture: canvas.finish(background, page.size, &board::description(game), options),
        positions: scene.positions,
    }
}

/// The size of a page, and how its title and board share it.
#[derive(Clone, Copy)]
struct PageLayout {
    size: Size,
    margin: f64,
    heading: f64,
    scale: f64,
}

impl PageLayout {
    /// For a `board` on `paper`, upright unless sideways is clearly better.
    fn on(paper: Paper, board: Size) -> Self {
        let (size, margin) = (paper.size(), Paper::MARGIN);
        let [upright, sideways] = [size, Size::new(size.height, size.width)].map(|size| {
            let heading = size.height * 0.085;
            let room = size - Size::new(2.0 * margin, 2.0 * margin + heading);
            Self {
                size,
                margin,
                heading,
                scale: (room.width / board.width).min(room.height / board.height),
            }
        });
        if sideways.scale > 1.05 * upright.scale {
            sideways
        } else {
            upright
        }
    }

    /// Just large enough for a `board`.
    fn around(board: Size) -> Self {
        let width = board.width.max(500.0);
        let heading = width.min(board.height.max(1000.0)) * 0.11;
        let margin = heading * 0.28;
        Self {
            size: Size::new(width + 2.0 * margin, board.height + heading + 2.0 * margin),
            margin,
            heading,
            scale: 1.0,
        }
    }
}

/// The side of a square on `paper`, in points.
pub(super) fn printed_side(game: &Game, paper: Paper) -> f64 {
    SIDE * PageLayout::on(paper, SquareGrid::of(game).size).scale
}

/// The board's name, unless that is only the handle of a built-in board.
pub(super) fn title(game: &Game) -> &str {
    let is_title = |name: &&str| !name.trim().is_empty() && BuiltIn::named(name).is_err();
    let name = game.board().name().filter(is_title);
    name.unwrap_or("Snakes and Ladders")
}

/// Paints a title in `area`, between a snake and a ladder if there is room for them.
pub(super) fn paint_heading(canvas: &mut Canvas, title: &str, area: Rect, options: &Options) {
    /// The box of each ornament, in the board's units.
    const ORNAMENT: Size = Size::new(230.0, 100.0);
    let (palette, metrics) = (options.theme.palette(), options.metrics().bold());
    let height = area.height();
    let block = metrics.fit(title, area.size(), height * 0.25..=height * 0.56);
    let mut widest = 0.0_f64;
    for (line, at) in block.lines_around(area.center()) {
        canvas.text(line, at, lettering(block.size, palette.frame).bold());
        widest = widest.max(metrics.width(line) * block.size);
    }
    let scale = (height / ORNAMENT.height).min((area.width() - widest) / 2.0 / ORNAMENT.width);
    if scale * ORNAMENT.height < height * 0.45 {
        return;
    }
    let (mut snake, mut ladder) = (Canvas::default(), Canvas::default());
    let wave = |t: f64| 17.0 * (t * 9.0).sin() * (0.3 + t).min(1.0);
    let spine = Polyline::new(shares(40).map(|t| Point::new(-62.0 - 160.0 * t, wave(t))));
    Snake::new(&spine, 1.0, 0, palette).paint(&mut snake);
    let spine = Polyline::new([Point::new(40.0, 20.0), Point::new(195.0, -20.0)]);
    paint_ladder(&mut ladder, &spine, 1.0, 0, 40, palette);
    canvas.place(snake, area.center() - (widest / 2.0, 0.0), scale);
    canvas.place(ladder, area.center() + (widest / 2.0, 0.0), scale);
}
