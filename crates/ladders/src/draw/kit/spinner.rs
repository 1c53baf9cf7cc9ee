//! A spinner for a pencil and a paper clip. Its odds are its angles, so it can be loaded exactly.

use std::f64::consts::TAU;

use kurbo::Rect;

use crate::draw::Options;
use crate::draw::canvas::{Canvas, Path, fill, lettering, stroke};
use crate::draw::geometry::bearing;
use crate::draw::options::MM;
use crate::draw::palette::WHITE;
use crate::draw::typeset::Metrics;

/// Paints `sectors`, each a number and its share of the circle, as large as fits in `area`.
pub fn paint(canvas: &mut Canvas, sectors: &[(u32, f64)], area: Rect, options: &Options) {
    let (palette, metrics) = (options.theme.palette(), Metrics::NUMERALS);
    let radius = (area.size().min_side() / 2.0).min((42.0 + 0.6 * sectors.len() as f64) * MM);
    let center = area.center();
    let at = |turns: f64, distance: f64| center + bearing(turns) * distance;
    let (mut spokes, mut numbers, mut from) = (Path::default(), Vec::new(), 0.0);
    for (index, &(face, share)) in sectors.iter().enumerate() {
        // The last sector touches the first, so it skips the first's colour.
        let clashes = index + 1 == sectors.len() && palette.panel(index) == palette.panel(0);
        let sector = canvas.shape(fill(palette.panel(if clashes { 2 } else { index })));
        sector.line(&[center, at(from, radius)]);
        for part in [0.25, 0.5, 0.75, 1.0] {
            sector.arc_to(radius, at(from + share * part, radius));
        }
        sector.close();
        spokes.line(&[center, at(from, radius)]);
        numbers.push((face, from + share / 2.0, share * TAU * radius * 0.78));
        from += share;
    }
    canvas.path(&spokes, stroke(palette.ink, 0.9));
    let rim = stroke(palette.ink, 1.8);
    canvas.shape(rim).circle(center, radius);
    let style = |size| lettering(size, palette.ink).numeral(options);
    for (face, middle, breadth) in numbers {
        let (number, largest) = (face.to_string(), radius * 0.22);
        let upright = metrics.size_for(&number, breadth * 0.7, largest.min(breadth * 0.6));
        if upright >= largest * 0.45 {
            canvas.text(&number, at(middle, radius * 0.76), style(upright));
        } else {
            // A narrow sector's number lies along it.
            let size = (breadth * 0.95).min(largest * 0.45);
            let distance = radius - 5.0 - metrics.width(&number) * size / 2.0;
            let turns = middle + if middle < 0.5 { -0.25 } else { 0.25 };
            canvas.turned_text(&number, at(middle, distance), turns, style(size));
        }
    }
    let hub = fill(WHITE).edged(palette.ink, 1.0);
    canvas.shape(hub).circle(center, 6.0);
    canvas.shape(fill(palette.ink)).circle(center, 1.8);
}
