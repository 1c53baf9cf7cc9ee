//! The picture of the board itself.

mod clutter;
mod course;
mod ladder;
mod layout;
mod route;
mod snake;
mod squares;
mod words;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use self::clutter::{Clutter, cost};
pub(super) use self::layout::{Layout, SIDE};
use self::route::Route;
use self::words::Words;
use super::canvas::{Canvas, Sheet};
use super::geometry::{Curve, Point, Rect, point, shares};
use super::{Heat, Options, Picture, Theme};
use crate::{Game, Jump};

pub(super) use self::ladder::paint as paint_ladder;
pub(super) use self::snake::Snake;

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
    let Scene { canvas, size, map } = Scene::of(game, options);
    let picture = canvas.finish(Sheet::Clear, size, &description(game), options.measure());
    BoardPicture { picture, map }
}

/// A picture of a board that knows where its squares and jumps are, in the units of its view box.
#[derive(Clone, Debug)]
pub struct BoardPicture {
    pub(super) picture: Picture,
    pub(super) map: Map,
}

/// Where a square is in a [`BoardPicture`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Place {
    /// Its centre, from the left.
    pub x: f64,
    /// Its centre, from the top.
    pub y: f64,
    /// The length of its side.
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

    /// Where `square` is, or `None` past the goal. Square 0 is the START tab below square 1; in a
    /// game that starts on the board there is no tab, and it is the board's bottom left corner.
    pub fn square(&self, square: u32) -> Option<Place> {
        let area = (square <= self.map.layout.squares).then(|| self.map.layout.square(square))?;
        let (x, y) = self.map.placed(area.centre());
        Some(Place {
            x,
            y,
            size: area.height * self.map.scale,
        })
    }

    /// Evenly spaced points along the snake or ladder that starts on `square`, from there to its
    /// other end.
    pub fn jump_path(&self, square: u32) -> Option<Vec<(f64, f64)>> {
        let spine = self.map.spines.get(&square)?;
        let steps = (spine.points().len() / 3).max(8);
        Some(
            shares(steps)
                .map(|share| self.map.placed(spine.at(share * spine.length()).0))
                .collect(),
        )
    }

    /// The squares whose labels were too long even for the smallest print, and end in `…`.
    pub fn shortened_labels(&self) -> &[u32] {
        &self.map.shortened
    }
}

/// Where things are in a scene, and where the scene is in its picture.
#[derive(Clone, Debug)]
pub(super) struct Map {
    layout: Layout,
    spines: BTreeMap<u32, Curve>,
    shortened: Vec<u32>,
    pub origin: Point,
    pub scale: f64,
}

impl Map {
    fn placed(&self, at: Point) -> (f64, f64) {
        let at = self.origin + at * self.scale;
        (at.x, at.y)
    }
}

/// The painted board, not yet on any sheet.
pub(super) struct Scene {
    pub canvas: Canvas,
    pub size: (f64, f64),
    pub map: Map,
}

impl Scene {
    pub fn of(game: &Game, options: &Options) -> Self {
        let (board, layout) = (game.board(), Layout::of(game));
        let words = Words::lay_out(board, &layout, options);
        let mut clutter = Clutter::new(layout.arena);
        words.mark(&mut clutter);
        // Jumps make way for whatever else the squares have to say.
        let stoutest = match options.heat {
            Some(_) => 0.5,
            None => {
                1.0 - 0.32
                    * (2.0 * board.labels().len() as f64 / f64::from(layout.squares)).min(1.0)
            }
        };
        let routes = route::route(board.jumps(), &layout, &words, stoutest, &mut clutter);

        let mut canvas = Canvas::default();
        squares::paint(&mut canvas, board, &layout, options);
        paint_jumps(&mut canvas, &routes, options);
        let mut covered = footprint(&routes, &layout);
        words.paint(&mut canvas, &covered, &layout, options);
        words.mark(&mut covered);
        words.paint_signs(&mut canvas, board, &covered, &layout, options);

        let mut size = (layout.width, layout.height);
        if let Some(heat) = &options.heat {
            size.0 = size.0.max(400.0);
            let scale = (size.0 * 0.78).min(size.1.max(700.0)) / Heat::LEGEND.0;
            let at = point(
                (size.0 - Heat::LEGEND.0 * scale) / 2.0,
                size.1.max(layout.grid.bottom()) + 12.0 * scale,
            );
            canvas.place(
                heat.legend(options.theme.palette(), options.measure()),
                at,
                scale,
            );
            size.1 = at.y + Heat::LEGEND.1 * scale;
        }
        let spines = routes
            .into_iter()
            .map(|route| (route.jump.from, route.spine))
            .collect();
        let map = Map {
            layout,
            spines,
            shortened: words.shortened,
            origin: Point::default(),
            scale: 1.0,
        };
        Self { canvas, size, map }
    }
}

fn paint_jumps(canvas: &mut Canvas, routes: &[Route], options: &Options) {
    // On a heat map, colour is kept for the figures.
    let palette = if options.heat.is_some() {
        Theme::Ink
    } else {
        options.theme
    }
    .palette();
    // The most rungs or marks on one jump, which bounds the size of the SVG.
    let detail = (60_000 / routes.len().max(1)).clamp(12, 400);
    // Each kind takes its breeds in turn from the top of the board, so that neighbours differ.
    let mut ranked: Vec<_> = routes.iter().map(|route| rank(route.jump)).collect();
    ranked.sort_unstable();
    let mut snakes = Vec::new();
    for Route { jump, spine, girth } in routes {
        let breed = ranked.partition_point(|&other| other < rank(*jump));
        if jump.is_ladder() {
            paint_ladder(canvas, spine, *girth, breed, detail, palette);
        } else {
            let snake = Snake::new(spine, *girth, breed, palette);
            snake.paint_body(canvas, detail);
            snakes.push(snake);
        }
    }
    // No body hides a head.
    snakes.iter().for_each(|snake| snake.paint_head(canvas));
}

fn rank(jump: Jump) -> (bool, Reverse<u32>) {
    (jump.is_ladder(), Reverse(jump.from))
}

/// What the jumps cover.
fn footprint(routes: &[Route], layout: &Layout) -> Clutter {
    let mut covered = Clutter::new(layout.arena);
    // When jumps cross the average square many times, tracing them only finds that all is covered.
    let length: f64 = routes.iter().map(|route| route.spine.length()).sum();
    if length > 20.0 * SIDE * f64::from(layout.squares) {
        covered.mark(layout.arena, cost::JUMP);
        return covered;
    }
    for Route { jump, spine, girth } in routes {
        let around = |at: Point, width: f64| {
            Rect::around(at, width * girth.max(0.6), width * girth.max(0.6))
        };
        for share in shares(((spine.length() / 20.0) as usize).max(1)) {
            covered.mark(around(spine.at(share * spine.length()).0, 34.0), cost::JUMP);
        }
        let (width, worth) = if jump.is_snake() {
            (56.0, cost::FACE)
        } else {
            (30.0, cost::END)
        };
        covered.mark(around(spine.at(0.0).0, width), worth);
    }
    covered
}

/// The board in a sentence, for screen readers.
pub(super) fn description(game: &Game) -> String {
    let board = game.board();
    let snakes = board.jumps().iter().filter(|jump| jump.is_snake()).count();
    let counted =
        |count: usize, what: &str| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
    format!(
        "A board of {} squares with {} and {}",
        board.squares(),
        counted(snakes, "snake"),
        counted(board.jumps().len() - snakes, "ladder"),
    )
}
