//! Chooses the course of each snake and ladder.
//!
//! Ladders go first, being stiff, and then snakes from the shortest up. Each tries a few dozen
//! courses and takes the one that covers the least of the numbers, words and earlier jumps.

use std::collections::BTreeMap;

use super::clutter::{Clutter, cost};
use super::course::Course;
use super::layout::{Layout, SIDE};
use super::snake;
use super::words::Words;
use crate::Jump;
use crate::draw::geometry::{Curve, Point, Rect, point};

/// A jump as it is drawn.
#[derive(Debug)]
pub struct Route {
    pub jump: Jump,
    /// From the snake's head or the ladder's foot to the other end.
    pub spine: Curve,
    /// How stout it is, where 1 suits a roomy board.
    pub girth: f64,
}

/// Where in their squares the two ends of each jump may be.
fn berths(jumps: &[Jump], layout: &Layout, words: &Words) -> Vec<[Vec<Point>; 2]> {
    let mut sharing = BTreeMap::<u32, Vec<(usize, usize, f64)>>::new();
    for (index, jump) in jumps.iter().enumerate() {
        for (end, here, there) in [(0, jump.from, jump.to), (1, jump.to, jump.from)] {
            let way = (layout.square(there).centre() - layout.square(here).centre()).unit();
            sharing.entry(here).or_default().push((index, end, way.x));
        }
    }
    let mut berths = vec![[Vec::new(), Vec::new()]; jumps.len()];
    for (square, mut ends) in sharing {
        // From left to right as they leave, so that they need not cross.
        ends.sort_by(|a, b| a.2.total_cmp(&b.2));
        let room = words
            .room_for_ends(square)
            .moved(layout.square(square).corner());
        let within = |x: f64, y: f64| room.corner() + point(x * room.width, y * room.height);
        for (rank, &(index, end, _)) in ends.iter().enumerate() {
            berths[index][end] = match ends.len() {
                1 => vec![within(0.55, 0.5), within(0.85, 0.25), within(0.25, 0.8)],
                count => {
                    let share = rank as f64 / (count - 1) as f64;
                    vec![within(share * 1.3 - 0.2, 1.0 - share * 0.8)]
                }
            };
        }
    }
    berths
}

/// How stout jumps can be before they hide the board.
fn girth(jumps: &[Jump], layout: &Layout) -> f64 {
    let span = |jump: &Jump| {
        (layout.square(jump.to).centre() - layout.square(jump.from).centre()).length()
    };
    let per_square = jumps.iter().map(span).sum::<f64>() / SIDE / f64::from(layout.squares);
    (0.62 / per_square.max(0.01)).powf(0.7).clamp(0.45, 1.0)
}

/// The search for one course after another.
struct Router<'a> {
    clutter: &'a mut Clutter,
    /// Where the ends of jumps will probably be, whether or not they are routed yet.
    ends: Clutter,
    girth: f64,
    /// The most points at which a course is priced.
    samples: usize,
    /// How many of the best shapes are tried between the other berths too.
    finalists: usize,
}

impl Router<'_> {
    fn half_width(&self) -> f64 {
        14.0 * self.girth
    }

    fn around_end(&self, at: Point) -> Rect {
        Rect::around(at, 52.0 * self.girth, 52.0 * self.girth)
    }

    fn reserve(&mut self, jump: Jump, from: Point, to: Point) {
        let neck = from + (to - from).unit() * (30.0 * self.girth);
        for at in [from, neck] {
            self.ends.mark(
                self.around_end(at),
                if jump.is_snake() {
                    cost::END
                } else {
                    cost::JUMP
                },
            );
        }
        self.ends.mark(self.around_end(to), cost::JUMP);
    }

    /// How much `course` would hide.
    fn price(&self, course: Course) -> f64 {
        let (clutter, half_width) = (&*self.clutter, self.half_width());
        // A stub of a jump is hard to recognise.
        let mut total = (SIDE * 1.1 - course.span()).max(0.0) * 40.0;
        let mut before = course.from;
        for (step, at) in course
            .points(course.steps(14.0, self.samples))
            .skip(1)
            .enumerate()
        {
            let stride = (at - before).length().max(1e-9);
            let way = (at - before) * stride.recip();
            let aside = way.across() * half_width;
            let mut hidden = clutter.at(at + aside) + clutter.at(at) + clutter.at(at - aside);
            if step == 0 && course.swing != 0.0 {
                let gaze = snake::gaze(way * -1.0) * half_width;
                let face = [gaze, gaze * 2.0, gaze * 2.7, point(0.0, -half_width * 1.2)];
                hidden += face
                    .iter()
                    .map(|&part| 3 * clutter.at(before + part))
                    .sum::<u32>();
            }
            if (at - course.from).length() > 80.0 && (at - course.to).length() > 55.0 {
                hidden += 3 * self.ends.at(at);
            }
            // Length itself costs a little, so that nothing wanders without a reason.
            total += stride * (f64::from(hidden) + 9.0);
            before = at;
        }
        total
    }

    /// The best of `shapes`, with its ends moved to the best of their berths.
    fn choose(&self, shapes: Vec<Course>, [starts, ends]: &[Vec<Point>; 2]) -> Course {
        let mut priced: Vec<_> = shapes
            .into_iter()
            .map(|course| (self.price(course), course))
            .collect();
        priced.sort_by(|a, b| a.0.total_cmp(&b.0));
        let pairs = starts
            .iter()
            .flat_map(|&from| ends.iter().map(move |&to| (from, to)))
            .skip(1);
        let finalists = priced.iter().take(self.finalists);
        let moved = finalists.flat_map(|&(_, shape)| {
            pairs
                .clone()
                .map(move |(from, to)| Course { from, to, ..shape })
        });
        let cheaper =
            |best: (f64, Course), other: (f64, Course)| if other.0 < best.0 { other } else { best };
        moved
            .map(|course| (self.price(course), course))
            .fold(priced[0], cheaper)
            .1
    }

    fn occupy(&mut self, course: Course) {
        // A long jump survives being crossed, but a short one would be lost.
        let worth = if course.span() < 2.0 * SIDE {
            cost::END
        } else {
            cost::JUMP
        };
        let width = 2.4 * self.half_width();
        for at in course.points(course.steps(12.0, 8 * self.samples)) {
            self.clutter.mark(Rect::around(at, width, width), worth);
        }
        self.clutter.mark(self.around_end(course.from), cost::END);
        self.clutter.mark(
            self.around_end(course.to).grown(-10.0 * self.girth),
            cost::END,
        );
    }
}

/// Routes every jump, at most `stoutest` in girth, around what is in `clutter`. They come back in
/// the order to paint them.
pub fn route(
    jumps: &[Jump],
    layout: &Layout,
    words: &Words,
    stoutest: f64,
    clutter: &mut Clutter,
) -> Vec<Route> {
    let girth = girth(jumps, layout).min(stoutest);
    // Among hundreds of jumps there is no clear course to find, so each gets a short search.
    let (samples, finalists) = if jumps.len() > 300 { (20, 0) } else { (80, 5) };
    let mut router = Router {
        clutter,
        ends: Clutter::new(layout.arena),
        girth,
        samples,
        finalists,
    };
    let mut waiting: Vec<_> = jumps
        .iter()
        .copied()
        .zip(berths(jumps, layout, words))
        .collect();
    for (jump, [starts, ends]) in &waiting {
        router.reserve(*jump, starts[0], ends[0]);
    }
    waiting.sort_by_key(|(jump, _)| (jump.is_snake(), jump.from.abs_diff(jump.to)));
    let mut routes = Vec::with_capacity(jumps.len());
    for (jump, berths) in waiting {
        let arches = layout.columns == 1 || layout.row(jump.from) == layout.row(jump.to);
        let course = router.choose(
            Course::shapes(jump, berths[0][0], berths[1][0], arches, girth),
            &berths,
        );
        router.occupy(course);
        let steps = if course.is_straight() {
            1
        } else {
            course.steps(6.0, 8 * samples)
        };
        routes.push(Route {
            jump,
            spine: Curve::through(course.points(steps).collect()),
            girth,
        });
    }
    // Snakes lie over ladders, and short jumps over long ones, which would bury them.
    routes.sort_by_key(|route| (route.jump.is_snake(), -route.spine.length() as i64));
    routes
}
