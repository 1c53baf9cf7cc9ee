//! The signs that say where each snake and ladder leads.

use kurbo::{Point, Vec2};

use super::contents::SquareContents;
use super::cost_map::CostMap;
use super::grid::SquareGrid;
use crate::Jump;
use crate::draw::Options;
use crate::draw::canvas::{Canvas, Path, fill, lettering};
use crate::draw::geometry::rect;
use crate::draw::typeset::Metrics;

/// Paints each sign in the corner of its square that is least `covered`.
pub fn paint(
    canvas: &mut Canvas,
    jumps: &[Jump],
    grid: &SquareGrid,
    contents: &SquareContents<'_>,
    covered: &CostMap,
    options: &Options,
) {
    let (palette, metrics) = (options.theme.palette(), Metrics::NUMERALS);
    let [mut ups, mut downs, mut arrows] = <[Path; 3]>::default();
    let mut texts = Vec::new();
    for jump in jumps {
        let is_filled = contents.is_filled(jump.from);
        let (text, size) = (
            jump.to.to_string(),
            contents.legible(if is_filled { 11.0 } else { 15.0 }, 18.0),
        );
        let (width, height) = ((metrics.width(&text) + 1.35) * size, size * 1.3);
        let (right, low) = (
            grid.cell.width - 5.0 - width,
            grid.cell.height - 6.0 - height,
        );
        let beside = contents.number_width(jump.from) + 9.0;
        let corners: &[_] = if contents.is_illustrated(jump.from) {
            &[(beside + 2.0, 7.0)]
        } else if is_filled {
            &[(5.0, 29.0)]
        } else if right >= beside {
            &[(right, 6.0), (right, low), (5.0, low)]
        } else {
            &[(right, low), (5.0, low), (5.0, 34.0)]
        };
        let origin = grid.square(jump.from).origin().to_vec2();
        let area = corners
            .iter()
            .map(|&(x, y)| rect(x, y, width, height) + origin)
            .min_by_key(|&area| covered.within(area))
            .expect("there are corners");
        let (signs, way) = if jump.is_ladder() {
            (&mut ups, -1.0)
        } else {
            (&mut downs, 1.0)
        };
        signs.rounded(area, height / 2.0);
        let at = Point::new(area.x0 + size * 0.62, area.center().y);
        arrows.arrowhead(at, Vec2::new(0.0, way), size * 0.33);
        texts.push((text, area.center() + (size * 0.35, 0.0), size));
    }
    canvas.path(&ups, fill(palette.up).edged(palette.on_sign, 1.0));
    canvas.path(&downs, fill(palette.down).edged(palette.on_sign, 1.0));
    canvas.path(&arrows, fill(palette.on_sign));
    for (text, at, size) in texts {
        canvas.text(&text, at, lettering(size, palette.on_sign).numeral(options));
    }
}
