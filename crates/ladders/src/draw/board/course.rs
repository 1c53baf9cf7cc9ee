//! The shapes that a jump can take.

use std::f64::consts::PI;

use kurbo::Point;

use super::grid::SIDE;
use crate::Jump;
use crate::draw::geometry::{shares, unit};

/// A line between two points, offset by a parabola and a sine wave.
#[derive(Clone, Copy, Debug, Default)]
pub struct Course {
    pub from: Point,
    pub to: Point,
    /// The height of the parabola.
    pub bow: f64,
    pub amplitude: f64,
    pub half_waves: f64,
}

impl Course {
    pub fn points(self, steps: usize) -> impl Iterator<Item = Point> {
        let aside = unit(self.to - self.from).turn_90();
        shares(steps).map(move |t| {
            // The waves ease in, so that a head lies roughly along its snake.
            let wave =
                (PI * self.half_waves * t).sin() * (0.55 + t * self.half_waves * 0.6).min(1.0);
            self.from.lerp(self.to, t)
                + aside * (self.bow * 4.0 * t * (1.0 - t) + self.amplitude * wave)
        })
    }

    pub fn span(self) -> f64 {
        self.from.distance(self.to)
    }

    /// How many steps of about `stride` it takes, but at most `limit`.
    pub fn steps(self, stride: f64, limit: usize) -> usize {
        (((self.span() + self.bow.abs()) / stride) as usize).clamp(6, limit)
    }

    pub fn is_straight(self) -> bool {
        self.bow == 0.0 && self.amplitude == 0.0
    }

    /// The candidates between two points. `arches` is for a jump that runs along a row, or
    /// along the only column, where a straight one would hide the squares between.
    pub fn candidates(
        jump: Jump,
        from: Point,
        to: Point,
        arches: bool,
        thickness: f64,
    ) -> Vec<Course> {
        let straight = Course {
            from,
            to,
            ..Course::default()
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
            46.0 + 22.0 * thickness + span * 0.035 + f64::from((jump.from * 7 + jump.to) % 5) * 4.0;
        let fewest = (span / wavelength).round().max(2.0);
        let has_room_for_more = span / (fewest + 1.0) > 58.0 * thickness;
        let counts = std::iter::once(fewest).chain(has_room_for_more.then_some(fewest + 1.0));
        let waves = counts.flat_map(|half_waves| {
            let amplitude = (span / half_waves * 0.27).min(SIDE * 0.4);
            [(amplitude, half_waves), (-amplitude, half_waves)]
        });
        let wound = |course| {
            waves.clone().map(move |(amplitude, half_waves)| Course {
                amplitude,
                half_waves,
                ..course
            })
        };
        bowed.flat_map(wound).collect()
    }
}
