//! Points, boxes and curves. As in SVG, y grows downwards.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// The unit vector that is `turns` of a circle clockwise from straight up.
    pub fn bearing(turns: f64) -> Self {
        let (sin, cos) = (turns * std::f64::consts::TAU).sin_cos();
        point(sin, -cos)
    }

    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Self {
        self * self.length().max(1e-9).recip()
    }

    /// This vector turned a quarter clockwise.
    pub fn across(self) -> Self {
        point(-self.y, self.x)
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

pub const fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect {
        x,
        y,
        width,
        height,
    }
}

impl Rect {
    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        rect(
            centre.x - width / 2.0,
            centre.y - height / 2.0,
            width,
            height,
        )
    }

    pub fn corner(self) -> Point {
        point(self.x, self.y)
    }

    pub fn centre(self) -> Point {
        point(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub fn grown(self, by: f64) -> Self {
        Self::around(self.centre(), self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub fn moved(self, by: Point) -> Self {
        rect(self.x + by.x, self.y + by.y, self.width, self.height)
    }
}

/// A line through two or more points, which can be followed by distance.
#[derive(Clone, Debug)]
pub struct Curve {
    points: Vec<Point>,
    distances: Vec<f64>,
}

impl Curve {
    pub fn through(points: Vec<Point>) -> Self {
        let mut distances = vec![0.0];
        for (index, pair) in points.windows(2).enumerate() {
            distances.push(distances[index] + (pair[1] - pair[0]).length());
        }
        Self { points, distances }
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    pub fn length(&self) -> f64 {
        self.distances[self.distances.len() - 1]
    }

    /// The point that is `distance` from the start, and the direction there.
    pub fn at(&self, distance: f64) -> (Point, Point) {
        let last = self.points.len() - 1;
        let next = self
            .distances
            .partition_point(|&passed| passed < distance)
            .clamp(1, last);
        let (from, to) = (self.distances[next - 1], self.distances[next]);
        let share = (distance - from) / (to - from).max(1e-9);
        let direction = |at: usize| {
            (self.points[(at + 1).min(last)] - self.points[at.saturating_sub(1)]).unit()
        };
        (
            self.points[next - 1].towards(self.points[next], share),
            direction(next - 1)
                .towards(direction(next), share.clamp(0.0, 1.0))
                .unit(),
        )
    }
}

/// `steps + 1` evenly spaced shares, from 0 to 1.
pub fn shares(steps: usize) -> impl DoubleEndedIterator<Item = f64> + Clone {
    (0..=steps).map(move |step| step as f64 / steps as f64)
}
