//! The round sign of an action. Each has its own emblem, so colour is never the only difference.

use kurbo::{Point, Vec2};

use super::grid::SquareGrid;
use crate::Action;
use crate::draw::canvas::{Canvas, fill, stroke};
use crate::draw::geometry::{bearing, square_around};
use crate::draw::palette::Palette;

#[derive(Debug)]
pub struct Badge {
    pub square: u32,
    pub action: Action,
    pub center: Point,
    pub radius: f64,
}

impl Badge {
    pub fn paint(&self, canvas: &mut Canvas, grid: &SquareGrid, palette: &Palette) {
        let (center, radius, ink) = (self.center, self.radius, palette.on_sign);
        let color = match self.action {
            Action::Forward(_) | Action::Again => palette.up,
            Action::Back(_) | Action::Start | Action::Miss(_) => palette.down,
        };
        canvas
            .shape(fill(color).edged(ink, 1.6))
            .circle(center, radius);
        let at = |x: f64, y: f64| center + Vec2::new(x, y) * radius;
        let mut arrow = |way: Vec2| {
            let (tail, tip) = (
                center - way * (0.55 * radius),
                center + way * (0.3 * radius),
            );
            canvas
                .shape(stroke(ink, 0.24 * radius))
                .line(&[tail, center]);
            canvas.shape(fill(ink)).arrowhead(tip, way, 0.5 * radius);
        };
        match self.action {
            Action::Forward(_) => arrow(grid.heading(self.square)),
            Action::Back(_) => arrow(-grid.heading(self.square - 1)),
            // A house.
            Action::Start => {
                let half = |side: f64| {
                    [
                        (0.13, 0.12),
                        (0.13, 0.55),
                        (0.46, 0.55),
                        (0.46, 0.0),
                        (0.68, 0.0),
                        (0.0, -0.68),
                    ]
                    .map(|(x, y)| at(side * x, y))
                };
                let (right, mut left) = (half(1.0), half(-1.0));
                left.reverse();
                canvas.shape(fill(ink)).polygon(&[right, left].concat());
            }
            // A die.
            Action::Again => {
                let face = square_around(center, 1.15 * radius);
                canvas
                    .shape(stroke(ink, 0.11 * radius))
                    .rounded(face, 0.2 * radius);
                let pips = canvas.shape(fill(ink)).circle(center, 0.12 * radius);
                for turns in [0.125, 0.375, 0.625, 0.875] {
                    pips.circle(center + bearing(turns) * (0.4 * radius), 0.12 * radius);
                }
            }
            // An hourglass.
            Action::Miss(_) => {
                let corners = [
                    at(-0.3, -0.52),
                    at(0.3, -0.52),
                    at(-0.3, 0.52),
                    at(0.3, 0.52),
                ];
                canvas.shape(stroke(ink, 0.09 * radius)).polygon(&corners);
                canvas
                    .shape(fill(ink))
                    .polygon(&[center, corners[2], corners[3]]);
                let lids = canvas.shape(stroke(ink, 0.17 * radius));
                for y in [-0.55, 0.55] {
                    lids.line(&[at(-0.38, y), at(0.38, y)]);
                }
            }
        }
    }
}
