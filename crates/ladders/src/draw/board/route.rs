//! Chooses the course of each snake and ladder.
//!
//! Ladders go first, being stiff, and then snakes from the shortest up. Each tries a few dozen
//! courses and takes the one that covers the least of the numbers, words and earlier jumps.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use super::clutter::{Clutter, cost};
use super::layout::{Layout, SIDE};
use super::snake;
use super::words::Words;
use crate::Jump;
use crate::draw::geometry::{Curve, Point, Rect, point, shares};

/// A jump as it is drawn.
#[derive(Debug)]
pub struct Route {
    pub jump: Jump,
    /// From the snake's head or the ladder's foot to the other end.
    pub spine: Curve,
    /// How stout it is, where 1 suits a roomy board.
    pub girth: f64,
}

/// A line between two points that bows to one side and waves.
#[derive(Clone, Copy, Debug)]
struct Course {
    from: Point,
    to: Point,
    bow: f64,
    swing: f64,
    half_waves: f64,
}

impl Course {
    fn points(self, steps: usize) -> impl Iterator<Item = Point> {
        let aside = (self.to - self.from).unit().across();
        shares(steps).map(move |t| {
            // The waves ease in, so that a head lies roughly along its snake.
            let wave =
                (PI * self.half_waves * t).sin() * (0.55 + t * self.half_waves * 0.6).min(1.0);
            self.from.towards(self.to, t)
                + aside * (self.bow * 4.0 * t * (1.0 - t) + self.swing * wave)
        })
    }

    fn span(self) -> f64 {
        (self.to - self.from).length()
    }

    /// How many steps of about `stride` it takes, but at most `limit`.
    fn steps(self, stride: f64, limit: usize) -> usize {
        (((self.span() + self.bow.abs()) / stride) as usize).clamp(6, limit)
    }

    fn cost(self, clutter: &Clutter, half_width: f64, limit: usize) -> f64 {
        let steps = self.steps(14.0, limit);
        let mut points = self.points(steps);
        let (mut before, mut total) = (points.next().unwrap_or(self.from), 0.0);
        for (step, at) in points.enumerate() {
            let stride = (at - before).length().max(1e-9);
            let way = (at - before) * stride.recip();
            let aside = way.across() * half_width;
            let mut covered = clutter.at(at + aside) + clutter.at(at) + clutter.at(at - aside);
            if step == 0 && self.swing != 0.0 {
                let gaze = snake::gaze(way * -1.0) * half_width;
                let face = [gaze, gaze * 2.0, gaze * 2.7, point(0.0, -half_width * 1.2)];
                covered += face
                    .iter()
                    .map(|&part| 3 * clutter.at(before + part))
                    .sum::<u32>();
            }
            // Length itself costs a little, so that nothing wanders without a reason.
            total += stride * (f64::from(covered) + 9.0);
            before = at;
        }
        total
    }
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

/// The courses worth trying between two points. `arches` is for a jump that runs along a row, or
/// along the only column, where a straight one would hide the squares between.
fn courses(jump: Jump, from: Point, to: Point, arches: bool, girth: f64) -> Vec<Course> {
    let straight = Course {
        from,
        to,
        bow: 0.0,
        swing: 0.0,
        half_waves: 0.0,
    };
    let span = straight.span();
    let bows: &[f64] = match (jump.is_ladder(), arches) {
        (true, false) => return vec![straight],
        (true, true) => &[0.4, -0.4, 0.8, -0.8, 1.2, -1.2],
        (false, true) => &[0.0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2],
        (false, false) => &[0.0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9],
    };
    let bowed = bows.iter().map(|bow| Course {
        bow: bow * (span * 0.3).min(SIDE * 1.1),
        ..straight
    });
    if jump.is_ladder() {
        return bowed.collect();
    }
    // Snakes differ in how tightly they wind, by a rule that depends on nothing but the jump.
    let wavelength =
        46.0 + 22.0 * girth + span * 0.035 + f64::from((jump.from * 7 + jump.to) % 5) * 4.0;
    let fewest = (span / wavelength).round().max(2.0);
    let waves = [fewest, fewest + 1.0]
        .into_iter()
        .filter(|&count| count == fewest || span / count > 58.0 * girth);
    let waves = waves.flat_map(|half_waves| {
        let swing = (span / half_waves * 0.27).min(SIDE * 0.4);
        [(swing, half_waves), (-swing, half_waves)]
    });
    let wound = |course| {
        waves.clone().map(move |(swing, half_waves)| Course {
            swing,
            half_waves,
            ..course
        })
    };
    bowed.flat_map(wound).collect()
}

/// How stout jumps can be before they hide the board.
fn girth(jumps: &[Jump], layout: &Layout) -> f64 {
    let span = |jump: &Jump| {
        (layout.square(jump.to).centre() - layout.square(jump.from).centre()).length()
    };
    let per_square = jumps.iter().map(span).sum::<f64>() / SIDE / f64::from(layout.squares);
    (0.7 / per_square.max(0.01)).sqrt().clamp(0.45, 1.0)
}

/// Routes every jump, at most `stoutest` in girth, and adds them to `clutter`.
pub fn route(
    jumps: &[Jump],
    layout: &Layout,
    words: &Words,
    stoutest: f64,
    clutter: &mut Clutter,
) -> Vec<Route> {
    let girth = girth(jumps, layout).min(stoutest);
    let half_width = 14.0 * girth;
    let berths = berths(jumps, layout, words);
    // With thousands of jumps there is no clear course to find, so each gets a short search.
    let (choices, limit) = if jumps.len() > 300 { (1, 24) } else { (3, 80) };
    let reserve = |at: Point| Rect::around(at, 52.0 * girth, 52.0 * girth);
    let mut heads = Clutter::new(layout.arena);
    for (jump, berth) in jumps.iter().zip(&berths) {
        heads.mark(
            reserve(berth[0][0]),
            if jump.is_snake() {
                cost::END
            } else {
                cost::JUMP
            },
        );
        heads.mark(reserve(berth[1][0]), cost::JUMP);
    }
    let mut order: Vec<usize> = (0..jumps.len()).collect();
    order.sort_by_key(|&index| {
        (
            jumps[index].is_snake(),
            jumps[index].from.abs_diff(jumps[index].to),
        )
    });
    let mut routes = Vec::with_capacity(jumps.len());
    for index in order {
        let (jump, [starts, ends]) = (jumps[index], &berths[index]);
        let arches = layout.columns == 1 || layout.row(jump.from) == layout.row(jump.to);
        let pairs = starts
            .iter()
            .take(choices)
            .flat_map(|&from| ends.iter().take(choices).map(move |&to| (from, to)));
        let price = |course: Course| {
            let far_from_ends = |at: &Point| {
                [course.from, course.to]
                    .iter()
                    .all(|&end| (*at - end).length() > 55.0)
            };
            let steps = course.steps(20.0, limit);
            let others: u32 = course
                .points(steps)
                .filter(far_from_ends)
                .map(|at| heads.at(at))
                .sum();
            // A stub of a jump is hard to recognise.
            let stubby = (SIDE * 1.1 - course.span()).max(0.0) * 40.0;
            course.cost(clutter, half_width, limit)
                + f64::from(others) * 3.0 * course.span() / steps as f64
                + stubby
        };
        let priced = pairs
            .flat_map(|(from, to)| courses(jump, from, to, arches, girth))
            .map(|course| (price(course), course));
        let (_, course) = priced
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .expect("every jump has a course");
        // A long jump survives being crossed, but a short one would be lost.
        let worth = if course.span() < 2.0 * SIDE {
            cost::END
        } else {
            cost::JUMP
        };
        for at in course.points(course.steps(10.0, 50 * limit)) {
            clutter.mark(Rect::around(at, 2.4 * half_width, 2.4 * half_width), worth);
        }
        clutter.mark(reserve(course.from), cost::END);
        clutter.mark(reserve(course.to).grown(-10.0 * girth), cost::END);
        let steps = match course.bow == 0.0 && course.swing == 0.0 {
            true => 1,
            false => course.steps(6.0, 8 * limit),
        };
        routes.push(Route {
            jump,
            spine: Curve::through(course.points(steps).collect()),
            girth,
        });
    }
    // Short jumps are painted last, so that long ones cannot bury them.
    routes.sort_by(|a, b| {
        (a.jump.is_snake().cmp(&b.jump.is_snake()))
            .then(b.spine.length().total_cmp(&a.spine.length()))
    });
    routes
}
