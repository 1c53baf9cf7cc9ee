//! A spinner for a pencil and a paper clip. Its odds are its angles, so it can be loaded exactly.

use std::f64::consts::TAU;

use crate::draw::Options;
use crate::draw::canvas::{Canvas, Path, fill, lettering, stroke};
use crate::draw::geometry::{Point, Rect};
use crate::draw::options::MM;
use crate::draw::palette::WHITE;

/// Paints `sectors`, each a number and its share of the circle, as large as fits in `area`.
pub fn paint(canvas: &mut Canvas, sectors: &[(u32, f64)], area: Rect, options: &Options) {
    let (palette, measure) = (options.theme.palette(), options.measure());
    let centre = area.centre();
    let radius = (area.width.min(area.height) / 2.0).min((42.0 + 0.6 * sectors.len() as f64) * MM);
    let rim = |turns: f64| centre + Point::bearing(turns) * radius;
    let (mut spokes, mut numbers, mut from) = (Path::default(), Vec::new(), 0.0);
    for (index, &(face, share)) in sectors.iter().enumerate() {
        // The last sector touches the first, so it skips the first's colour.
        let colors = palette.squares;
        let color = colors[if index > 0 && index + 1 == sectors.len() && index % colors.len() == 0 {
            2
        } else {
            index
        } % colors.len()];
        canvas.shape(fill(color), |path| {
            path.line(&[centre, rim(from)]);
            for part in 1..=4 {
                path.arc_to(radius, rim(from + share * f64::from(part) / 4.0));
            }
            path.close()
        });
        spokes.line(&[centre, rim(from)]);
        numbers.push((face, from + share / 2.0, share * TAU * radius * 0.78));
        from += share;
    }
    canvas.path(&spokes, stroke(palette.ink, 0.9));
    canvas.shape(stroke(palette.ink, 1.8), |path| path.circle(centre, radius));
    for (face, middle, breadth) in numbers {
        let (number, largest) = (face.to_string(), radius * 0.22);
        let upright = measure.size_for(&number, true, breadth * 0.7, largest.min(breadth * 0.6));
        if upright >= largest * 0.45 {
            canvas.text(
                &number,
                centre + Point::bearing(middle) * (radius * 0.76),
                lettering(upright, palette.ink).bold(),
            );
        } else {
            // A narrow sector's number lies along it.
            let size = (breadth * 0.95).min(largest * 0.45);
            let at = centre
                + Point::bearing(middle)
                    * (radius - 5.0 - measure.width(&number, true) * size / 2.0);
            let mut text = Canvas::default();
            text.text(
                &number,
                Point::default(),
                lettering(size, palette.ink).bold(),
            );
            canvas.place_turned(
                text,
                at,
                if middle < 0.5 {
                    middle - 0.25
                } else {
                    middle + 0.25
                },
            );
        }
    }
    canvas.shape(fill(WHITE).edged(palette.ink, 1.0), |path| {
        path.circle(centre, 6.0)
    });
    canvas.shape(fill(palette.ink), |path| path.circle(centre, 1.8));
}
