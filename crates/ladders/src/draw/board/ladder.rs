//! Paints a ladder.

use crate::draw::canvas::{Canvas, Path, stroke};
use crate::draw::geometry::{Polyline, shares};
use crate::draw::palette::{Palette, WHITE};

/// Paints a ladder along `spine`, from its foot, with at most `detail` rungs. `variant` picks the wood.
pub fn paint(
    canvas: &mut Canvas,
    spine: &Polyline,
    thickness: f64,
    variant: usize,
    detail: usize,
    palette: &Palette,
) {
    let length = spine.length();
    // It narrows towards the top, as if it leant away.
    let beside = |share: f64, side: f64| {
        let (at, way) = spine.at(share * length);
        at + way.turn_90() * (side * thickness * (16.0 - 3.0 * share))
    };
    let (mut rails, mut rungs) = (Path::default(), Path::default());
    for side in [-1.0, 1.0] {
        if spine.segments() == 1 {
            rails.line(&[beside(0.0, side), beside(1.0, side)]);
        } else {
            rails.smooth(&Vec::from_iter(shares(12).map(|share| beside(share, side))));
        }
    }
    let count = ((length / (8.0 + 15.0 * thickness)).round() as usize).clamp(3, detail);
    for rung in 0..count {
        let share = (rung as f64 + 0.5) / count as f64;
        rungs.line(&[beside(share, -1.0), beside(share, 1.0)]);
    }
    let edge = 1.2 + 2.2 * thickness;
    let wood = palette.woods[variant % palette.woods.len()];
    for (path, wood, width) in [(&rungs, wood.mixed(WHITE, 0.35), 4.2), (&rails, wood, 5.4)] {
        canvas.path(path, stroke(palette.wood_edge, width * thickness + edge));
        canvas.path(path, stroke(wood, width * thickness));
    }
}
