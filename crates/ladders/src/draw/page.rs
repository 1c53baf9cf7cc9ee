//! The board with its title, on a sheet.

use kurbo::{Point, Rect, Size, TranslateScale, Vec2};

use super::board::{self, Scene, Snake, SquareGrid, paint_ladder};
use super::canvas::{Align, Background, Canvas, lettering, stroke};
use super::geometry::{Polyline, rect, shares};
use super::options::MM;
use super::poster::Tiling;
use super::typeset::is_only_emoji;
use super::{BoardPicture, Options, Paper};
use crate::{BuiltIn, Game};

/// The share of a sheet's height that its heading takes.
const HEADING: f64 = 0.085;
/// The height that the line for a pupil's name takes, in points.
const NAME_LINE: f64 = 32.0;
/// A board of up to this many squares has them stretched to fill a sheet, as does any with labels.
const SMALL_BOARD: u32 = 64;

/// Draws the board under its title, on white. With [`Options::paper`] it fills one sheet, inside
/// margins that any printer can reach. The squares of a small or labelled board are then stretched
/// to the shape of the sheet. A poster is one large sheet here, which a
/// [`printout`](super::printout) cuts up.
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
    let (background, page) = match options.paper {
        Some(_) => (Background::Paper, PageLayout::on_paper(game, options)),
        None => (Background::White, PageLayout::around(game, options)),
    };
    let smallest = options.paper.map(|_| Paper::SMALLEST_WORDS / page.scale);
    let mut scene = Scene::of(game, page.grid, options, smallest);
    let mut canvas = Canvas::new(options);
    let mut room = page.size.to_rect().inset(-page.margin);
    if options.name_line && options.paper.is_some() {
        paint_name_line(&mut canvas, room, options);
        room.y0 += NAME_LINE;
    }
    let board = scene.size * page.scale;
    let top = room.y0 + (room.height() - page.heading - board.height) * 0.45;
    let origin = Vec2::new((page.size.width - board.width) / 2.0, top + page.heading);
    scene.positions.transform = TranslateScale::new(origin, page.scale);

    let heading = rect(room.x0, top, room.width(), page.heading * 0.82);
    paint_heading(&mut canvas, &title(game, options), heading, options);
    canvas.place(scene.canvas, origin.to_point(), page.scale);
    let description = board::description(game, options);
    BoardPicture {
        picture: canvas.finish(background, page.size, &description, options),
        positions: scene.positions,
    }
}

/// The size of a page, and how its title and board share it.
#[derive(Clone, Copy)]
pub(super) struct PageLayout {
    grid: SquareGrid,
    pub tiling: Tiling,
    size: Size,
    margin: f64,
    heading: f64,
    scale: f64,
}

impl PageLayout {
    /// Just large enough for the board.
    fn around(game: &Game, options: &Options) -> Self {
        let grid = SquareGrid::of(game);
        let (board, _) = Scene::measure(&grid, options);
        let width = board.width.max(500.0);
        let heading = width.min(board.height.max(1000.0)) * 0.11;
        let margin = heading * 0.28;
        Self {
            grid,
            tiling: Tiling::default(),
            size: Size::new(width + 2.0 * margin, board.height + heading + 2.0 * margin),
            margin,
            heading,
            scale: 1.0,
        }
    }

    /// The one that gives the largest squares. Sheets are upright, unless sideways is clearly better.
    pub fn on_paper(game: &Game, options: &Options) -> Self {
        let (squares, labels) = (game.board().squares(), game.board().labels());
        let stretches = options.heat.is_none() && (squares <= SMALL_BOARD || !labels.is_empty());
        let is_word =
            |label: &&String| options.images.get(label).is_none() && !is_only_emoji(label);
        let is_wordy = stretches
            && options.cards.is_none()
            && 2 * labels.values().filter(is_word).count() >= squares as usize;
        let merit = |layout: &Self| {
            let (cell, sheet) = (layout.grid.cell * layout.scale, layout.tiling.sheet);
            // Words gain more from a square's width than from its height.
            let side = if is_wordy {
                (cell.width * cell.area()).cbrt()
            } else {
                cell.min_side()
            };
            // A further sheet must make the squares larger.
            side * 0.999_f64.powi(layout.tiling.count() as i32)
                * if sheet.width < sheet.height {
                    1.05
                } else {
                    1.0
                }
        };
        let layouts =
            Tiling::all(options).map(|tiling| Self::tiled(game, tiling, stretches, options));
        let best = layouts.max_by(|a, b| merit(a).total_cmp(&merit(b)));
        best.expect("sheets can always lie in a row")
    }

    fn tiled(game: &Game, tiling: Tiling, stretches: bool, options: &Options) -> Self {
        let (size, margin) = (tiling.whole(), Paper::MARGIN);
        let heading = size.height * HEADING;
        let above = heading + if options.name_line { NAME_LINE } else { 0.0 };
        let room = size - Size::new(2.0 * margin, 2.0 * margin + above);
        let grid = if stretches {
            SquareGrid::stretched(game, room)
        } else {
            SquareGrid::of(game)
        };
        let (board, _) = Scene::measure(&grid, options);
        let scale = (room.width / board.width).min(room.height / board.height);
        Self {
            grid,
            tiling,
            size,
            margin,
            heading,
            scale,
        }
    }

    /// The shorter side of a printed square, in points.
    pub fn square_side(&self) -> f64 {
        self.grid.cell.min_side() * self.scale
    }
}

fn paint_name_line(canvas: &mut Canvas, room: Rect, options: &Options) {
    const SIZE: f64 = 13.0;
    let (words, ink) = (
        options.say(message!("board-pupil")),
        options.theme.palette().ink,
    );
    let at = room.origin() + (0.0, 0.45 * NAME_LINE);
    canvas.text(&words, at, lettering(SIZE, ink).aligned(Align::Left));
    let start = at + ((options.metrics().width(&words) + 0.5) * SIZE, SIZE / 2.0);
    canvas
        .shape(stroke(ink, 0.7))
        .line(&[start, start + (90.0 * MM, 0.0)]);
}

/// The board's name, unless that is only the handle of a built-in board.
pub(super) fn title(game: &Game, options: &Options) -> String {
    let is_title = |name: &&str| !name.trim().is_empty() && BuiltIn::named(name).is_err();
    let name = game.board().name().filter(is_title);
    name.map_or_else(|| options.say(message!("board-title")), str::to_owned)
}

/// Paints a title in `area`, between a snake and a ladder if there is room for them.
pub(super) fn paint_heading(canvas: &mut Canvas, title: &str, area: Rect, options: &Options) {
    /// The box of each ornament, in the board's units.
    const ORNAMENT: Size = Size::new(230.0, 100.0);
    let (palette, metrics) = (options.theme.palette(), options.metrics().bold());
    let height = area.height();
    let mut block = metrics.fit(title, area.size(), height * 0.25..=height * 0.56);
    if block.shortened {
        // Smaller words are better than a title cut short, which may be the key of a strategy.
        let small = (height * 0.14).max(Paper::SMALLEST_WORDS).min(block.size);
        block = metrics.fit(title, area.size(), small..=block.size);
    }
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
