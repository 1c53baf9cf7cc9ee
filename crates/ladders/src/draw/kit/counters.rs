//! Counters to cut out. Each has its own emblem, so colour is never the only difference.

use crate::draw::Options;
use crate::draw::canvas::{Canvas, Path, fill, stroke};
use crate::draw::geometry::{Point, Rect, point};
use crate::draw::palette::WHITE;

const IN_A_ROW: usize = 8;
/// The distance between the centres of counters, in diameters.
const PITCH: f64 = 1.18;

/// Paints a counter for every seat from the top of `area`, and returns the height that they take.
pub fn paint(canvas: &mut Canvas, area: Rect, diameter: f64, options: &Options) -> f64 {
    let palette = options.theme.palette();
    let pitch = (diameter * PITCH).min(area.width / IN_A_ROW as f64);
    let radius = pitch / PITCH / 2.0;
    for seat in 0..2 * IN_A_ROW {
        let (row, column) = (seat / IN_A_ROW, seat % IN_A_ROW);
        let centre = point(
            area.centre().x + (column as f64 - 3.5) * pitch,
            area.y + (row as f64 + 0.5) * pitch,
        );
        let color = palette.counters[(column + 3 * row) % palette.counters.len()];
        canvas.shape(fill(color).edged(palette.ink, 1.2), |path| {
            path.circle(centre, radius)
        });
        // The second row has light emblems on a dark disc, and so differs without colour too.
        if row == 1 {
            canvas.shape(fill(palette.ink).edged(WHITE, 1.0), |path| {
                path.circle(centre, radius * 0.72)
            });
        }
        let emblem = emblem(column, centre, radius * [0.62, 0.52][row]);
        canvas.path(&emblem, fill(WHITE));
        canvas.path(&emblem, stroke(palette.ink, 1.0));
    }
    2.0 * pitch
}

fn emblem(kind: usize, centre: Point, radius: f64) -> Path {
    let at = |x: f64, y: f64| centre + point(x, y) * radius;
    let around = |corners: usize, turned: f64| -> Vec<Point> {
        (0..corners)
            .map(|corner| centre + Point::bearing(turned + corner as f64 / corners as f64) * radius)
            .collect()
    };
    let mut path = Path::default();
    match kind {
        0 => path.star(centre, radius * 1.1),
        1 => path.polygon(&around(3, 0.0)),
        2 => path.polygon(&around(4, 0.125)),
        3 => path.circle(centre, radius * 0.75),
        4 => {
            path.move_to(at(0.0, 0.95))
                .bend_to(at(-1.25, -0.05), at(-0.85, -0.6))
                .bend_to(at(-0.4, -1.05), at(0.0, -0.4));
            path.bend_to(at(0.4, -1.05), at(0.85, -0.6))
                .bend_to(at(1.25, -0.05), at(0.0, 0.95))
                .close()
        }
        5 => {
            let arm = |quarter: u8| {
                let way = Point::bearing(f64::from(quarter) / 4.0) * radius;
                [(0.32, -0.32), (0.95, -0.32), (0.95, 0.32)]
                    .map(|(out, aside)| centre + way * out + way.across() * aside)
            };
            path.polygon(&(0..4).flat_map(arm).collect::<Vec<_>>())
        }
        6 => path.polygon(&[
            at(0.4, -1.05),
            at(0.15, -0.2),
            at(0.7, -0.2),
            at(-0.4, 1.05),
            at(-0.15, 0.2),
            at(-0.7, 0.2),
        ]),
        _ => {
            path.move_to(at(0.45, -0.9))
                .bend_to(at(-0.8, -0.95), at(-0.85, 0.0))
                .bend_to(at(-0.8, 0.95), at(0.45, 0.9));
            path.bend_to(at(-0.85, 0.0), at(0.45, -0.9)).close()
        }
    };
    path
}
