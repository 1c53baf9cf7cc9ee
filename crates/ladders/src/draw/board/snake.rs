//! Paints a snake.

use kurbo::{Point, Vec2};

use crate::draw::canvas::{Canvas, Path, fill, stroke};
use crate::draw::geometry::{Polyline, shares, unit};
use crate::draw::palette::{BLACK, Color, Palette, Skin, WHITE};

#[derive(Clone, Copy, Debug)]
enum Pattern {
    Diamonds,
    Bands,
    Spots,
    Chevrons,
    Saddles,
}

const PATTERNS: [Pattern; 5] = [
    Pattern::Diamonds,
    Pattern::Bands,
    Pattern::Spots,
    Pattern::Chevrons,
    Pattern::Saddles,
];

pub struct Snake<'a> {
    spine: &'a Polyline,
    thickness: f64,
    pattern: Pattern,
    skin: Skin,
    tongue: Color,
}

impl<'a> Snake<'a> {
    /// A snake along `spine`, from its head. Those of different `variant` differ in pattern or colour.
    pub fn new(spine: &'a Polyline, thickness: f64, variant: usize, palette: &Palette) -> Self {
        Self {
            spine,
            // A short snake is thinner, to keep its proportions.
            thickness: thickness * (0.72 + spine.length() / 1000.0).min(1.08),
            pattern: PATTERNS[variant % PATTERNS.len()],
            skin: palette.skins[variant % palette.skins.len()],
            tongue: palette.tongue,
        }
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        self.paint_body(canvas, 100);
        self.paint_head(canvas);
    }

    /// Paints the body, with at most `detail` marks.
    pub fn paint_body(&self, canvas: &mut Canvas, detail: usize) {
        let (skin, line) = (self.skin, self.line_width());
        let length = self.spine.length();
        let steps = ((length / 13.0) as usize).clamp(10, 2 * detail);
        let edge = |side: f64| shares(steps).map(move |share| self.at(share * length, side));
        let outline = Vec::from_iter(edge(1.0).chain(edge(-1.0).rev()));
        let paint = fill(skin.body).edged(skin.outline, line);
        canvas.shape(paint).smooth(&outline);
        let paint = if skin.marks == skin.body {
            stroke(skin.outline, line * 0.5)
        } else {
            fill(skin.marks)
        };
        self.trace_marks(canvas.shape(paint), detail);
    }

    fn line_width(&self) -> f64 {
        0.9 + 1.4 * self.thickness
    }

    /// Half the width at `distance` from the head: a neck, a belly, and a long taper.
    fn radius(&self, distance: f64) -> f64 {
        let length = self.spine.length();
        let neck = 0.78 + 0.22 * (distance / 70.0).min(1.0);
        let tail = ((length - distance) / (length * 0.6).min(260.0)).clamp(0.0, 1.0);
        self.thickness * (1.3 + 12.2 * neck * tail * (2.0 - tail))
    }

    /// The point of the skin at `distance` from the head, and from -1 to 1 across.
    fn at(&self, distance: f64, across: f64) -> Point {
        let (center, way) = self.spine.at(distance);
        center + way.turn_90() * (across * self.radius(distance))
    }

    fn trace_marks(&self, path: &mut Path, most: usize) {
        let length = self.spine.length();
        let mut distance = 24.0 * self.thickness;
        let mut side = 1.0;
        while distance < length - 14.0 * self.thickness {
            // Marks shrink with the body.
            let scale = self.radius(distance).max(5.0 * self.thickness);
            let at = |along: f64, across: f64| self.at(distance + along * scale, across * side);
            let pitch = match self.pattern {
                Pattern::Diamonds => {
                    path.polygon(&[at(-0.85, 0.0), at(0.0, 0.66), at(0.85, 0.0), at(0.0, -0.66)]);
                    2.05
                }
                Pattern::Bands => {
                    path.move_to(at(-0.4, -0.9))
                        .quad_to(at(0.1, 0.0), at(-0.4, 0.9));
                    path.line_to(at(0.3, 0.9))
                        .quad_to(at(0.8, 0.0), at(0.3, -0.9))
                        .close();
                    1.8
                }
                Pattern::Spots => {
                    path.circle(at(0.0, 0.3), self.radius(distance) * 0.4);
                    1.15
                }
                Pattern::Chevrons => {
                    path.polygon(&[
                        at(-0.5, -0.88),
                        at(0.2, 0.0),
                        at(-0.5, 0.88),
                        at(0.05, 0.88),
                        at(0.8, 0.0),
                        at(0.05, -0.88),
                    ]);
                    1.5
                }
                Pattern::Saddles => {
                    path.polygon(&[at(-0.6, 0.9), at(0.0, 0.9), at(0.6, 0.9), at(0.0, -0.35)]);
                    1.1
                }
            };
            distance += (pitch * scale).max(length / most as f64);
            side = -side;
        }
    }

    /// Paints the head in three-quarter view, with both eyes on top.
    pub fn paint_head(&self, canvas: &mut Canvas) {
        let (skin, line) = (self.skin, self.line_width());
        let size = self.thickness.powf(0.8);
        let center = self.spine.at(0.0).0;
        let ahead = gaze(unit(center - self.spine.at(16.0 * size).0));
        let upward = ahead.turn_90() * -ahead.x.signum();
        let at = |forward: f64, up: f64| center + (ahead * forward + upward * up) * size;
        let tongue = canvas.shape(stroke(self.tongue, 2.6 * size));
        tongue.move_to(at(20.0, -5.0));
        tongue.quad_to(at(26.0, -9.5), at(31.0, -6.5));
        tongue.line(&[at(35.0, -1.5), at(31.0, -6.5), at(37.0, -8.5)]);
        let head = [
            (-19.5, 10.0),
            (-4.0, 18.0),
            (12.0, 10.0),
            (24.5, 7.0),
            (25.0, -9.0),
            (8.0, -16.5),
            (-18.5, -16.0),
        ];
        let outline = head.map(|(forward, up)| at(forward, up));
        let paint = fill(skin.body).edged(skin.outline, line);
        canvas.shape(paint).blob(&outline);
        let face = canvas.shape(stroke(skin.outline, line * 0.85));
        face.move_to(at(-8.0, -3.5));
        face.quad_to(at(3.0, -13.0), at(23.0, -5.0));
        face.line(&[at(-10.5, -4.8), at(-6.2, -1.6)]);
        face.line(&[at(17.5, 2.2), at(18.5, 1.6)]);
        let mut eyes = |forward: f64, up: f64, radius: f64, paint| {
            let pair = canvas.shape(paint);
            pair.circle(at(7.0 + forward, 10.5 + up), radius * size * 0.9);
            pair.circle(at(-6.0 + forward, 10.0 + up), radius * size);
        };
        eyes(0.0, 0.0, 7.3, fill(WHITE).edged(skin.outline, line * 0.7));
        eyes(1.5, -0.6, 3.9, fill(BLACK));
        eyes(0.3, 0.9, 1.4, fill(WHITE));
    }
}

/// Which way the face looks, for a neck that arrives heading `way`: nearly level, so that the
/// smile is never upside down.
pub fn gaze(way: Vec2) -> Vec2 {
    Vec2::new(1.0_f64.copysign(way.x), way.y * 0.42).normalize()
}
