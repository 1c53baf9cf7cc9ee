//! Chooses the course of each snake and ladder, greedily.
//!
//! Ladders go first, since they cannot bend, and then snakes from the shortest up. Each tries a few
//! dozen courses and takes the one that covers the least of the numbers, words and earlier jumps.

use std::collections::BTreeMap;

use kurbo::{Point, Rect, Vec2};

use super::contents::SquareContents;
use super::cost_map::{CostMap, cost};
use super::course::Course;
use super::grid::{SIDE, SquareGrid};
use super::snake;
use crate::Jump;
use crate::draw::geometry::{Polyline, square_around, unit};
use crate::sorting::sort_by_number;

/// A jump as it is drawn.
#[derive(Debug)]
pub struct Route {
    pub jump: Jump,
    /// From the snake's head or the ladder's foot to the other end.
    pub spine: Polyline,
    /// 1 suits a board with few jumps.
    pub thickness: f64,
}

/// The points at which a jump may start, and those at which it may end. The first is preferred.
type Anchors = [Vec<Point>; 2];

fn anchors(jumps: &[Jump], grid: &SquareGrid, contents: &SquareContents<'_>) -> Vec<Anchors> {
    let mut sharing = BTreeMap::<u32, Vec<(usize, usize, f64)>>::new();
    for (index, jump) in jumps.iter().enumerate() {
        for (end, here, there) in [(0, jump.from, jump.to), (1, jump.to, jump.from)] {
            let way = unit(grid.square(there).center() - grid.square(here).center());
            sharing.entry(here).or_default().push((index, end, way.x));
        }
    }
    let mut anchors = vec![Anchors::default(); jumps.len()];
    for (square, mut ends) in sharing {
        // From left to right as they leave, so that they need not cross.
        sort_by_number(&mut ends, |end| end.2);
        let room = contents.room_for_ends(square);
        let within = |x: f64, y: f64| room.origin() + (x * room.width(), y * room.height());
        for (rank, &(index, end, _)) in ends.iter().enumerate() {
            anchors[index][end] = if ends.len() == 1 {
                vec![within(0.55, 0.5), within(0.85, 0.25), within(0.25, 0.8)]
            } else {
                let share = rank as f64 / (ends.len() - 1) as f64;
                vec![within(share * 1.3 - 0.2, 1.0 - share * 0.8)]
            };
        }
    }
    anchors
}

/// How thick jumps can be before they hide the board.
fn thickness(jumps: &[Jump], grid: &SquareGrid) -> f64 {
    let center = |square| grid.square(square).center();
    let span = |jump: &Jump| center(jump.from).distance(center(jump.to));
    let per_square = jumps.iter().map(span).sum::<f64>() / SIDE / f64::from(grid.squares);
    (0.62 / per_square.max(0.01)).powf(0.7).clamp(0.45, 1.0)
}

struct Router {
    /// The words, and the jumps routed so far.
    drawn: CostMap,
    /// Where the ends of jumps will probably be, whether or not they are routed yet.
    ends: CostMap,
    thickness: f64,
    /// The most points at which a course is costed.
    samples: usize,
    /// How many of the best candidates are tried between the other anchor points too.
    finalists: usize,
}

impl Router {
    fn half_width(&self) -> f64 {
        14.0 * self.thickness
    }

    fn around_end(&self, at: Point) -> Rect {
        square_around(at, 52.0 * self.thickness)
    }

    fn reserve(&mut self, jump: Jump, from: Point, to: Point) {
        let neck = from + unit(to - from) * (30.0 * self.thickness);
        let start = if jump.is_snake() {
            cost::END
        } else {
            cost::JUMP
        };
        for (at, cost) in [(from, start), (neck, start), (to, cost::JUMP)] {
            self.ends.mark(self.around_end(at), cost);
        }
    }

    /// How much `course` would hide: the line integral of the costs under it.
    fn cost(&self, course: Course) -> f64 {
        let (drawn, half_width) = (&self.drawn, self.half_width());
        // A very short jump is hard to recognise.
        let mut total = (SIDE * 1.1 - course.span()).max(0.0) * 40.0;
        let mut before = course.from;
        let points = course.points(course.steps(14.0, self.samples));
        for (step, at) in points.skip(1).enumerate() {
            let way = unit(at - before);
            let aside = way.turn_90() * half_width;
            let mut hidden = drawn.at(at + aside) + drawn.at(at) + drawn.at(at - aside);
            if step == 0 && course.amplitude != 0.0 {
                let gaze = snake::gaze(-way);
                for part in [gaze, gaze * 2.0, gaze * 2.7, Vec2::new(0.0, -1.2)] {
                    hidden += 3 * drawn.at(before + part * half_width);
                }
            }
            if at.distance(course.from) > 80.0 && at.distance(course.to) > 55.0 {
                hidden += 3 * self.ends.at(at);
            }
            // Length itself costs a little, so that no jump makes a needless detour.
            total += at.distance(before) * (f64::from(hidden) + 9.0);
            before = at;
        }
        total
    }

    /// The cheapest of `candidates`, with its ends moved to the best of their anchor points.
    fn choose(&self, candidates: Vec<Course>, [starts, ends]: &Anchors) -> Course {
        let with_cost = |course| (self.cost(course), course);
        let mut costed: Vec<_> = candidates.into_iter().map(with_cost).collect();
        sort_by_number(&mut costed, |route| route.0);
        let mut best = costed[0];
        for &(_, shape) in costed.iter().take(self.finalists) {
            let between = |&from| ends.iter().map(move |&to| Course { from, to, ..shape });
            for moved in starts.iter().flat_map(between).skip(1).map(with_cost) {
                best = std::cmp::min_by(best, moved, |a, b| a.0.total_cmp(&b.0));
            }
        }
        best.1
    }

    fn occupy(&mut self, course: Course) {
        // A long jump survives being crossed, but a short one would be lost.
        let is_short = course.span() < 2.0 * SIDE;
        let cost = if is_short { cost::END } else { cost::JUMP };
        let width = 2.4 * self.half_width();
        for at in course.points(course.steps(12.0, 8 * self.samples)) {
            self.drawn.mark(square_around(at, width), cost);
        }
        let end = self.around_end(course.to).inset(-10.0 * self.thickness);
        self.drawn.mark(self.around_end(course.from), cost::END);
        self.drawn.mark(end, cost::END);
    }
}

/// Routes every jump around the squares' `contents`. They come back in the order to paint them.
pub fn route(
    jumps: &[Jump],
    grid: &SquareGrid,
    contents: &SquareContents<'_>,
    thickest: f64,
) -> Vec<Route> {
    let thickness = thickness(jumps, grid).min(thickest);
    // Among hundreds of jumps there is no clear course to find, so each gets a short search.
    let (samples, finalists) = if jumps.len() > 300 { (20, 0) } else { (80, 5) };
    let mut router = Router {
        drawn: CostMap::new(grid.bounds),
        ends: CostMap::new(grid.bounds),
        thickness,
        samples,
        finalists,
    };
    contents.mark(&mut router.drawn);
    let mut waiting: Vec<_> = jumps.iter().zip(anchors(jumps, grid, contents)).collect();
    for (jump, [starts, ends]) in &waiting {
        router.reserve(**jump, starts[0], ends[0]);
    }
    sort_by_number(&mut waiting, |(jump, _)| jump.from.abs_diff(jump.to));
    sort_by_number(&mut waiting, |(jump, _)| jump.is_snake());
    let mut routes = Vec::with_capacity(jumps.len());
    for (&jump, anchors) in waiting {
        let arches = grid.columns == 1 || grid.row(jump.from) == grid.row(jump.to);
        let candidates = Course::candidates(jump, anchors[0][0], anchors[1][0], arches, thickness);
        let course = router.choose(candidates, &anchors);
        router.occupy(course);
        let steps = if course.is_straight() {
            1
        } else {
            course.steps(6.0, 8 * samples)
        };
        routes.push(Route {
            jump,
            spine: Polyline::new(course.points(steps)),
            thickness,
        });
    }
    // Snakes lie over ladders, and short jumps over long ones, which would bury them.
    sort_by_number(&mut routes, |route| -route.spine.length().trunc());
    sort_by_number(&mut routes, |route| route.jump.is_snake());
    routes
}

/// What the jumps cover.
pub fn footprint(routes: &[Route], grid: &SquareGrid) -> CostMap {
    let mut covered = CostMap::new(grid.bounds);
    // When jumps cross the average square many times, tracing them only finds that all is covered.
    let length: f64 = routes.iter().map(|route| route.spine.length()).sum();
    if length > 20.0 * SIDE * f64::from(grid.squares) {
        covered.mark(grid.bounds, cost::JUMP);
        return covered;
    }
    for route in routes {
        let (spine, scale) = (&route.spine, route.thickness.max(0.6));
        for at in spine.samples(((spine.length() / 20.0) as usize).max(1)) {
            covered.mark(square_around(at, 34.0 * scale), cost::JUMP);
        }
        let (width, cost) = if route.jump.is_snake() {
            (56.0, cost::FACE)
        } else {
            (30.0, cost::END)
        };
        covered.mark(square_around(spine.at(0.0).0, width * scale), cost);
    }
    covered
}
