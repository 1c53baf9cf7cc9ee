//! The board with its title, on a sheet.

use kurbo::{Point, Rect, Size, TranslateScale, Vec2};

use super::board::{self, Scene, Snake, SquareGrid, paint_ladder};
use super::canvas::{Background, Canvas, lettering};
use super::geometry::{Polyline, rect, shares};
use super::typeset::is_only_emoji;
use super::{BoardPicture, Options, Paper};
use crate::{BuiltIn, Game};

/// The share of a sheet's height that its heading takes.
const HEADING: f64 = 0.085;
/// A board of up to this many squares has them stretched to fill a sheet, as does any with labels.
const SMALL_BOARD: u32 = 64;

/// Draws the board under its title, on white. With [`Options::paper`] it fills one sheet, inside
/// margins that any printer can reach. The squares of a small or labelled board are then stretched
/// to the shape of the sheet.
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
    let (background, grid, sheet) = match options.paper {
        Some(paper) => {
            let (grid, size) = on_paper(game, paper, options);
            (Background::Paper, grid, Some(size))
        }
        None => (Background::White, SquareGrid::of(game), None),
    };
    let mut scene = Scene::of(game, grid, options);
    let page = sheet.map_or(PageLayout::around(scene.size), |size| {
        PageLayout::on(size, scene.size)
    });
    let room = page.size.to_rect().inset(-page.margin);
    let board = scene.size * page.scale;
    let top = room.y0 + (room.height() - page.heading - board.height) * 0.45;
    let origin = Vec2::new((page.size.width - board.width) / 2.0, top + page.heading);
    scene.positions.transform = TranslateScale::new(origin, page.scale);

    let mut canvas = Canvas::new(options);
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
    /// For a `board` on a sheet of this `size`.
    fn on(size: Size, board: Size) -> Self {
        let room = Self::room_on(size);
        Self {
            size,
            margin: Paper::MARGIN,
            heading: size.height * HEADING,
            scale: (room.width / board.width).min(room.height / board.height),
        }
    }

    /// What a sheet has left for the board.
    fn room_on(size: Size) -> Size {
        size - Size::new(
            2.0 * Paper::MARGIN,
            2.0 * Paper::MARGIN + size.height * HEADING,
        )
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

/// The grid that suits `paper`, and the sheet's size: upright, unless sideways is clearly better.
fn on_paper(game: &Game, paper: Paper, options: &Options) -> (SquareGrid, Size) {
    let (squares, labels) = (game.board().squares(), game.board().labels());
    let stretches = options.heat.is_none() && (squares <= SMALL_BOARD || !labels.is_empty());
    let is_word = |label: &&String| options.images.get(label).is_none() && !is_only_emoji(label);
    let is_wordy = stretches && 2 * labels.values().filter(is_word).count() >= squares as usize;
    let upright = paper.size();
    let [upright, sideways] = [upright, Size::new(upright.height, upright.width)].map(|size| {
        let grid = if stretches {
            SquareGrid::stretched(game, PageLayout::room_on(size))
        } else {
            SquareGrid::of(game)
        };
        let cell = grid.cell * PageLayout::on(size, grid.size).scale;
        // Words gain more from a square's width than from its height.
        let merit = if is_wordy {
            (cell.width * cell.area()).cbrt()
        } else {
            cell.min_side()
        };
        (grid, size, merit)
    });
    let (grid, size, _) = if sideways.2 > 1.05 * upright.2 {
        sideways
    } else {
        upright
    };
    (grid, size)
}

/// The shorter side of a printed square, in points.
pub(super) fn printed_side(game: &Game, options: &Options) -> f64 {
    let (grid, size) = on_paper(game, options.paper.unwrap_or_default(), options);
    grid.cell.min_side() * PageLayout::on(size, grid.size).scale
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
