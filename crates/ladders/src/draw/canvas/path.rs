//! Outlines, as SVG writes them.

use std::fmt::{self, Display, Write};

use kurbo::{Point, Rect, Vec2};

use crate::draw::geometry::bearing;

/// A coordinate, written to a tenth of a unit. Formatting floats would take most of the time.
pub struct Tenths(pub f64);

impl Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i64;
        if tenths < 0 {
            f.write_char('-')?;
        }
        (tenths.unsigned_abs() / 10).fmt(f)?;
        match (tenths.unsigned_abs() % 10) as u8 {
            0 => Ok(()),
            digit => f.write_char('.').and(f.write_char((b'0' + digit).into())),
        }
    }
}

/// An outline. Many shapes of one paint share a path, to keep elements few.
#[derive(Clone, Debug, Default)]
pub struct Path(pub(super) String);

impl Path {
    fn step(&mut self, command: char, points: &[Point]) -> &mut Self {
        let mut before = command;
        for point in points {
            put!(self.0, "{before}{} {}", Tenths(point.x), Tenths(point.y));
            before = ' ';
        }
        self
    }

    pub fn move_to(&mut self, to: Point) -> &mut Self {
        self.step('M', &[to])
    }

    pub fn line_to(&mut self, to: Point) -> &mut Self {
        self.step('L', &[to])
    }

    pub fn quad_to(&mut self, control: Point, to: Point) -> &mut Self {
        self.step('Q', &[control, to])
    }

    /// A clockwise arc of at most half a circle.
    pub fn arc_to(&mut self, radius: f64, to: Point) -> &mut Self {
        put!(self.0, "A{0} {0} 0 0 1", Tenths(radius));
        self.step(' ', &[to])
    }

    pub fn close(&mut self) -> &mut Self {
        self.0.push('Z');
        self
    }

    /// Straight lines from each point to the next.
    pub fn line(&mut self, points: &[Point]) -> &mut Self {
        self.step('M', points)
    }

    pub fn polygon(&mut self, corners: &[Point]) -> &mut Self {
        self.line(corners).close()
    }

    /// A smooth line from the first point to the last, with the others as control points.
    pub fn smooth(&mut self, points: &[Point]) -> &mut Self {
        self.move_to(points[0]);
        for pair in points[1..].windows(2) {
            self.quad_to(pair[0], pair[0].lerp(pair[1], 0.5));
        }
        self.line_to(points[points.len() - 1])
    }

    /// A closed quadratic B-spline with these control points.
    pub fn blob(&mut self, points: &[Point]) -> &mut Self {
        self.move_to(points[0].lerp(points[points.len() - 1], 0.5));
        for (&control, &next) in points.iter().zip(points.iter().cycle().skip(1)) {
            self.quad_to(control, control.lerp(next, 0.5));
        }
        self.close()
    }

    pub fn rect(&mut self, area: Rect) -> &mut Self {
        self.move_to(area.origin());
        let (right, bottom) = (Tenths(area.x1), Tenths(area.y1));
        put!(self.0, "H{right}V{bottom}H{}Z", Tenths(area.x0));
        self
    }

    pub fn rounded(&mut self, area: Rect, radius: f64) -> &mut Self {
        let r = radius.min(area.size().min_side() / 2.0);
        let Rect { x0, y0, x1, y1 } = area;
        let at = Point::new;
        self.move_to(at(x0, y0 + r)).arc_to(r, at(x0 + r, y0));
        self.line_to(at(x1 - r, y0)).arc_to(r, at(x1, y0 + r));
        self.line_to(at(x1, y1 - r)).arc_to(r, at(x1 - r, y1));
        self.line_to(at(x0 + r, y1)).arc_to(r, at(x0, y1 - r));
        self.close()
    }

    pub fn circle(&mut self, center: Point, radius: f64) -> &mut Self {
        // Half circles between ends that were rounded apart would not be round.
        let radius = (radius * 10.0).round() / 10.0;
        self.move_to(center - (radius, 0.0));
        let (r, d) = (Tenths(radius), Tenths(2.0 * radius));
        put!(self.0, "a{r} {r} 0 0 1 {d} 0a{r} {r} 0 0 1-{d} 0Z");
        self
    }

    /// A triangle that points along the unit vector `way`.
    pub fn arrowhead(&mut self, center: Point, way: Vec2, size: f64) -> &mut Self {
        let (base, aside) = (center - way * (size * 0.75), way.turn_90() * size);
        self.polygon(&[center + way * (size * 0.75), base + aside, base - aside])
    }

    /// An open arrowhead that points along the unit vector `way`.
    pub fn chevron(&mut self, center: Point, way: Vec2, size: f64) -> &mut Self {
        let (base, aside) = (center - way * (size * 0.45), way.turn_90() * size);
        self.line(&[base + aside, center + way * (size * 0.45), base - aside])
    }

    pub fn star(&mut self, center: Point, radius: f64) -> &mut Self {
        let tip = |i: usize| center + bearing(i as f64 / 10.0) * (radius * [1.0, 0.48][i % 2]);
        self.polygon(&std::array::from_fn::<_, 10, _>(tip))
    }
}
