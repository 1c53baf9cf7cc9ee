//! Outlines, as SVG writes them.

use std::fmt::{self, Display, Write};

use crate::draw::geometry::{Point, Rect, point};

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

    pub fn bend_to(&mut self, pull: Point, to: Point) -> &mut Self {
        self.step('Q', &[pull, to])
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

    /// A smooth line from the first point to the last, which the others pull on.
    pub fn smooth(&mut self, points: &[Point]) -> &mut Self {
        self.move_to(points[0]);
        for pair in points[1..].windows(2) {
            self.bend_to(pair[0], pair[0].towards(pair[1], 0.5));
        }
        self.line_to(points[points.len() - 1])
    }

    /// A smooth closed shape, which every point pulls on.
    pub fn blob(&mut self, points: &[Point]) -> &mut Self {
        self.move_to(points[0].towards(points[points.len() - 1], 0.5));
        for (&pull, &next) in points.iter().zip(points.iter().cycle().skip(1)) {
            self.bend_to(pull, pull.towards(next, 0.5));
        }
        self.close()
    }

    pub fn rect(&mut self, area: Rect) -> &mut Self {
        self.move_to(area.corner());
        let (right, bottom) = (Tenths(area.right()), Tenths(area.bottom()));
        put!(self.0, "H{right}V{bottom}H{}Z", Tenths(area.x));
        self
    }

    pub fn rounded(&mut self, area: Rect, radius: f64) -> &mut Self {
        let r = radius.min(area.width / 2.0).min(area.height / 2.0);
        let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
        self.move_to(point(left, top + r))
            .arc_to(r, point(left + r, top));
        self.line_to(point(right - r, top))
            .arc_to(r, point(right, top + r));
        self.line_to(point(right, bottom - r))
            .arc_to(r, point(right - r, bottom));
        self.line_to(point(left + r, bottom))
            .arc_to(r, point(left, bottom - r));
        self.close()
    }

    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Self {
        // Half circles between ends that were rounded apart would not be round.
        let radius = (radius * 10.0).round() / 10.0;
        self.move_to(centre - point(radius, 0.0));
        let (r, across) = (Tenths(radius), Tenths(2.0 * radius));
        put!(
            self.0,
            "a{r} {r} 0 0 1 {across} 0a{r} {r} 0 0 1-{across} 0Z"
        );
        self
    }

    /// A triangle that points along the unit vector `way`.
    pub fn arrowhead(&mut self, centre: Point, way: Point, size: f64) -> &mut Self {
        let (ahead, aside) = (way * (size * 0.75), way.across() * size);
        self.polygon(&[
            centre + ahead,
            centre - ahead + aside,
            centre - ahead - aside,
        ])
    }

    /// An open arrowhead that points along the unit vector `way`.
    pub fn chevron(&mut self, centre: Point, way: Point, size: f64) -> &mut Self {
        let (ahead, aside) = (way * (size * 0.45), way.across() * size);
        self.line(&[
            centre - ahead + aside,
            centre + ahead,
            centre - ahead - aside,
        ])
    }

    pub fn star(&mut self, centre: Point, radius: f64) -> &mut Self {
        let tip =
            |i: usize| centre + Point::bearing(i as f64 / 10.0) * (radius * [1.0, 0.48][i % 2]);
        self.polygon(&std::array::from_fn::<_, 10, _>(tip))
    }
}
