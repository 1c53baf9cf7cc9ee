//! What pictures need beyond kurbo's points and boxes. As in SVG, y grows downwards.

use kurbo::{Point, Rect, Vec2};

/// A box as SVG gives it: its top left corner, width and height.
pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect::from_origin_size((x, y), (width, height))
}

pub fn square_around(center: Point, side: f64) -> Rect {
    Rect::from_center_size(center, (side, side))
}

/// The unit vector that is `turns` of a circle clockwise from straight up.
pub fn bearing(turns: f64) -> Vec2 {
    -Vec2::from_angle(turns * std::f64::consts::TAU).turn_90()
}

/// [`Vec2::normalize`], except that the zero vector stays as it is.
pub fn unit(vector: Vec2) -> Vec2 {
    vector / vector.length().max(1e-9)
}

/// `steps + 1` evenly spaced shares, from 0 to 1.
pub fn shares(steps: usize) -> impl DoubleEndedIterator<Item = f64> + Clone {
    (0..=steps).map(move |step| step as f64 / steps as f64)
}

/// A line through two or more points, parametrised by arc length.
#[derive(Clone, Debug)]
pub struct Polyline {
    points: Vec<Point>,
    distances: Vec<f64>,
}

impl Polyline {
    pub fn new(points: impl IntoIterator<Item = Point>) -> Self {
        let points = Vec::from_iter(points);
        let mut distances = vec![0.0];
        for (index, pair) in points.windows(2).enumerate() {
            distances.push(distances[index] + pair[0].distance(pair[1]));
        }
        Self { points, distances }
    }

    pub fn segments(&self) -> usize {
        self.points.len() - 1
    }

    pub fn length(&self) -> f64 {
        self.distances[self.segments()]
    }

    /// The point that is `distance` from the start, and the unit tangent there.
    pub fn at(&self, distance: f64) -> (Point, Vec2) {
        let (points, last) = (&self.points, self.segments());
        let next = self.distances.partition_point(|&passed| passed < distance);
        let next = next.clamp(1, last);
        let (from, to) = (self.distances[next - 1], self.distances[next]);
        let share = (distance - from) / (to - from).max(1e-9);
        let tangent = |at: usize| unit(points[(at + 1).min(last)] - points[at.saturating_sub(1)]);
        let way = tangent(next - 1).lerp(tangent(next), share.clamp(0.0, 1.0));
        (points[next - 1].lerp(points[next], share), unit(way))
    }

    /// `steps + 1` evenly spaced points, from end to end.
    pub fn samples(&self, steps: usize) -> impl Iterator<Item = Point> {
        shares(steps).map(|share| self.at(share * self.length()).0)
    }
}
