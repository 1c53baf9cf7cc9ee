//! Counters to cut out. Each has its own emblem, so colour is never the only difference.

use kurbo::{Point, Rect};

use crate::draw::Options;
use crate::draw::canvas::{Canvas, Path, fill};
use crate::draw::geometry::bearing;
use crate::draw::palette::WHITE;

const IN_A_ROW: usize = 8;
/// The distance between the centres of counters, in diameters.
const PITCH: f64 = 1.18;

/// Paints a counter for every seat from the top of `area`, and returns the height that they take.
pub fn paint(canvas: &mut Canvas, area: Rect, diameter: f64, options: &Options) -> f64 {
    let palette = options.theme.palette();
    let pitch = (diameter * PITCH).min(area.width() / IN_A_ROW as f64);
    let radius = pitch / PITCH / 2.0;
    for seat in 0..2 * IN_A_ROW {
        let (row, column) = (seat / IN_A_ROW, seat % IN_A_ROW);
        let x = area.center().x + (column as f64 - 3.5) * pitch;
        let center = Point::new(x, area.y0 + (row as f64 + 0.5) * pitch);
        let color = palette.counters[(column + 3 * row) % palette.counters.len()];
        let paint = fill(color).edged(palette.ink, 1.2);
        canvas.shape(paint).circle(center, radius);
        // The second row has light emblems on a dark disc, and so differs without colour too.
        if row == 1 {
            let paint = fill(palette.ink).edged(WHITE, 1.0);
            canvas.shape(paint).circle(center, radius * 0.72);
        }
        let emblem = canvas.shape(fill(WHITE).edged(palette.ink, 1.0));
        trace_emblem(emblem, column, center, radius * [0.62, 0.52][row]);
    }
    2.0 * pitch
}

/// A star, triangle, square, circle, heart, cross, lightning bolt or moon.
fn trace_emblem(path: &mut Path, kind: usize, center: Point, radius: f64) {
    let at = |x: f64, y: f64| center + (x * radius, y * radius);
    let towards = |turns: f64| center + bearing(turns) * radius;
    match kind {
        0 => path.star(center, radius * 1.1),
        1 => path.polygon(&[0.0, 1.0 / 3.0, 2.0 / 3.0].map(towards)),
        2 => path.polygon(&[0.125, 0.375, 0.625, 0.875].map(towards)),
        3 => path.circle(center, radius * 0.75),
        4 => path
            .move_to(at(0.0, 0.95))
            .quad_to(at(-1.25, -0.05), at(-0.85, -0.6))
            .quad_to(at(-0.4, -1.05), at(0.0, -0.4))
            .quad_to(at(0.4, -1.05), at(0.85, -0.6))
            .quad_to(at(1.25, -0.05), at(0.0, 0.95))
            .close(),
        5 => {
            let arms = [0.0, 0.25, 0.5, 0.75].map(|turns| {
                let way = bearing(turns) * radius;
                [(0.32, -0.32), (0.95, -0.32), (0.95, 0.32)]
                    .map(|(out, aside)| center + way * out + way.turn_90() * aside)
            });
            path.polygon(arms.as_flattened())
        }
        6 => {
            let half = |sign: f64| {
                [(0.4, -1.05), (0.15, -0.2), (0.7, -0.2)].map(|(x, y)| at(sign * x, sign * y))
            };
            path.polygon([1.0, -1.0].map(half).as_flattened())
        }
        _ => path
            .move_to(at(0.45, -0.9))
            .quad_to(at(-0.8, -0.95), at(-0.85, 0.0))
            .quad_to(at(-0.8, 0.95), at(0.45, 0.9))
            .quad_to(at(-0.85, 0.0), at(0.45, -0.9))
            .close(),
    };
}
