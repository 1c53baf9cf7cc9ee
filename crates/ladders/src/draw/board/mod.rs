//! The picture of the board itself.

mod badge;
mod contents;
mod cost_map;
mod course;
mod grid;
mod ladder;
mod route;
mod signs;
mod snake;
mod squares;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kurbo::{Point, Size, TranslateScale};

use self::contents::SquareContents;
pub(super) use self::grid::SquareGrid;
pub(super) use self::ladder::paint as paint_ladder;
use self::route::Route;
pub(super) use self::snake::Snake;
use super::canvas::{Background, Canvas};
use super::geometry::Polyline;
use super::{Heat, Options, Picture, Theme, actions};
use crate::{Game, Jump, Message, text};

/// Draws the board alone: no title, no margins, and nothing behind it. A heat map has its legend
/// below. [`Options::paper`] is not used.
///
/// ```
/// use ladders::{BuiltIn, draw};
///
/// let game = BuiltIn::named("classic")?.game();
/// let picture = draw::board(&game, &draw::Options::default());
/// // The snake from 87 ends inside square 24.
/// let (x, y) = *picture.jump_path(87).unwrap().last().unwrap();
/// let square = picture.square(24).unwrap();
/// assert!((x - square.x).abs().max((y - square.y).abs()) < square.size / 2.0);
/// # Ok::<(), ladders::UnknownBoard>(())
/// ```
pub fn board(game: &Game, options: &Options) -> BoardPicture {
    let scene = Scene::of(game, SquareGrid::of(game), options, None);
    BoardPicture {
        picture: (scene.canvas).finish(
            Background::Clear,
            scene.size,
            &description(game, options),
            options,
        ),
        positions: scene.positions,
    }
}

/// A picture of a board that knows where its squares and jumps are, in the units of its view box.
#[derive(Clone, Debug)]
pub struct BoardPicture {
    pub(super) picture: Picture,
    pub(super) positions: Positions,
}

/// Where a square is in a [`BoardPicture`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Place {
    /// Its centre, from the left.
    pub x: f64,
    /// Its centre, from the top.
    pub y: f64,
    /// The length of its side, or of the shorter if it is stretched to fill a sheet.
    pub size: f64,
}

impl BoardPicture {
    /// The picture itself.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Short for `picture().svg()`.
    pub fn svg(&self) -> &str {
        self.picture.svg()
    }

    /// Where `square` is, or `None` past the last. Square 0 is the START tab below square 1; in a
    /// game that starts on the board there is no tab, and it is the board's bottom left corner.
    pub fn square(&self, square: u32) -> Option<Place> {
        let grid = &self.positions.grid;
        let area =
            self.positions.transform * (square <= grid.squares).then(|| grid.square(square))?;
        let (Point { x, y }, size) = (area.center(), area.size().min_side());
        Some(Place { x, y, size })
    }

    /// Evenly spaced points along the snake or ladder that starts on `square`, from there to its
    /// other end. One that starts on a square that wins is not drawn.
    pub fn jump_path(&self, square: u32) -> Option<Vec<(f64, f64)>> {
        let spine = self.positions.spines.get(&square)?;
        let points = spine.samples(((spine.segments() + 1) / 3).max(8));
        let placed = points.map(|point| self.positions.transform * point);
        Some(placed.map(Into::into).collect())
    }

    /// The squares whose labels were too long even for the smallest print, and end in `…`. On paper
    /// there are none: such a square has a mark, and a [`printout`](super::printout) lists its words.
    pub fn shortened_labels(&self) -> &[u32] {
        &self.positions.shortened
    }
}

/// Where things are in a scene, and where the scene is in its picture.
#[derive(Clone, Debug)]
pub(super) struct Positions {
    grid: SquareGrid,
    spines: BTreeMap<u32, Polyline>,
    shortened: Vec<u32>,
    /// The words that are left to a numbered sheet, by square.
    pub listed: BTreeMap<u32, Vec<String>>,
    pub transform: TranslateScale,
}

/// The painted board, not yet on any sheet.
pub(super) struct Scene {
    pub canvas: Canvas,
    pub size: Size,
    pub positions: Positions,
}

impl Scene {
    /// The size of a board, and the scale of any legend below it.
    pub fn measure(grid: &SquareGrid, options: &Options) -> (Size, f64) {
        if options.heat.is_none() {
            return (grid.size, 0.0);
        }
        let width = grid.size.width.max(400.0);
        let scale = (width * 0.78).min(grid.size.height.max(700.0)) / Heat::LEGEND.width;
        (
            Size::new(
                width,
                grid.size.height + (12.0 + Heat::LEGEND.height) * scale,
            ),
            scale,
        )
    }

    /// On paper, no word is set under the font size `smallest`.
    pub fn of(game: &Game, grid: SquareGrid, options: &Options, smallest: Option<f64>) -> Self {
        let (board, jumps) = (game.board(), Vec::from_iter(actions::jumps(game)));
        let contents = SquareContents::lay_out(game, &grid, options, smallest);
        // Jumps are thinner where the squares have more to say.
        let labelled =
            (board.labels().len() + board.actions().len()) as f64 / f64::from(grid.squares);
        let thickest = match options.heat {
            Some(_) => 0.5,
            None => 1.0 - 0.32 * (2.0 * labelled).min(1.0),
        };
        let routes = route::route(&jumps, &grid, &contents, thickest);

        let mut canvas = Canvas::new(options);
        squares::paint(&mut canvas, board, &grid, options);
        let snakes = paint_jumps(&mut canvas, &routes, options);
        contents.paint_images(&mut canvas);
        // No body or picture hides a head.
        snakes
            .iter()
            .for_each(|snake| snake.paint_head(&mut canvas));
        let mut covered = route::footprint(&routes, &grid);
        contents.paint_words_and_badges(&mut canvas, &covered);
        contents.mark(&mut covered);
        signs::paint(&mut canvas, &jumps, &grid, &contents, &covered, options);

        let (size, scale) = Self::measure(&grid, options);
        if let Some(heat) = &options.heat {
            let legend = Heat::LEGEND * scale;
            let at = Point::new(
                (size.width - legend.width) / 2.0,
                size.height - legend.height,
            );
            canvas.place(heat.legend(options), at, scale);
        }
        let spine = |route: Route| (route.jump.from, route.spine);
        let positions = Positions {
            grid,
            spines: routes.into_iter().map(spine).collect(),
            shortened: contents.shortened,
            listed: contents.listed,
            transform: TranslateScale::default(),
        };
        Self {
            canvas,
            size,
            positions,
        }
    }
}

/// Returns the snakes, whose heads are still to paint.
fn paint_jumps<'a>(canvas: &mut Canvas, routes: &'a [Route], options: &Options) -> Vec<Snake<'a>> {
    // On a heat map, colour is kept for the figures.
    let theme = options.heat.as_ref().map_or(options.theme, |_| Theme::Ink);
    let palette = theme.palette();
    // The most rungs or marks on one jump, which bounds the size of the SVG.
    let detail = (60_000 / routes.len().max(1)).clamp(12, 400);
    // Each kind takes its variants in turn from the top of the board, so that neighbours differ.
    let rank = |jump: Jump| (jump.is_ladder(), Reverse(jump.from));
    let mut ranked: Vec<_> = routes.iter().map(|route| rank(route.jump)).collect();
    ranked.sort_unstable();
    let mut snakes = Vec::new();
    for route in routes {
        let (jump, spine) = (route.jump, &route.spine);
        let variant = ranked.partition_point(|&other| other < rank(jump));
        if jump.is_ladder() {
            paint_ladder(canvas, spine, route.thickness, variant, detail, palette);
        } else {
            let snake = Snake::new(spine, route.thickness, variant, palette);
            snake.paint_body(canvas, detail);
            snakes.push(snake);
        }
    }
    snakes
}

/// The board in a sentence, for screen readers.
pub(super) fn description(game: &Game, options: &Options) -> String {
    let mut features = text::features(game.board());
    features.swap(0, 1);
    let features = Message::all_of(features, usize::MAX);
    options.say(message!(
        "board-description",
        count = game.board().squares(),
        features
    ))
}
