//! The net of a die: a cross of six faces, with a tab for each of the seven edges to glue.

use kurbo::{Point, Rect, Vec2};

use crate::draw::canvas::{Canvas, Path, fill, lettering, stroke};
use crate::draw::geometry::square_around;
use crate::draw::typeset::Metrics;
use crate::draw::{Options, Paper};

/// The depth of a tab, in sides.
const TAB: f64 = 0.24;
/// The size of the net, in sides.
const SIZE: Vec2 = Vec2::new(3.0 + 2.0 * TAB, 4.0 + TAB);

/// The column and row of each face. The first folds opposite the last, and so on inwards, so an
/// ordinary die's opposite faces make seven.
const FACES: [(i8, i8); 6] = [(1, 1), (1, 0), (0, 1), (2, 1), (1, 2), (1, 3)];

/// The corners around the net, clockwise, and whether the edge that leaves each has a tab.
#[rustfmt::skip]
const RIM: [((i8, i8), bool); 14] = [
    ((1, 0), true), ((2, 0), false), ((2, 1), true), ((3, 1), true), ((3, 2), true),
    ((2, 2), false), ((2, 3), false), ((2, 4), false), ((1, 4), false), ((1, 3), false),
    ((1, 2), true), ((0, 2), true), ((0, 1), true), ((1, 1), false),
];

/// Paints the net as large as fits in `area`.
pub fn paint(canvas: &mut Canvas, faces: [u32; 6], area: Rect, options: &Options) {
    let palette = options.theme.palette();
    let side = (area.width() / SIZE.x).min(area.height() / SIZE.y);
    let origin = area.center() + (Vec2::splat(TAB) - SIZE * 0.5) * side;
    let corner = |(column, row): (i8, i8)| origin + Vec2::new(column.into(), row.into()) * side;

    let (mut rim, mut folds, mut tabs) = (Vec::new(), Path::default(), Vec::new());
    for (index, &(from, has_tab)) in RIM.iter().enumerate() {
        let (from, to) = (corner(from), corner(RIM[(index + 1) % RIM.len()].0));
        rim.push(from);
        if has_tab {
            let out = (from - to).turn_90() * TAB;
            rim.extend([from.lerp(to, TAB) + out, to.lerp(from, TAB) + out]);
            folds.line(&[from, to]);
            let turns = if from.x == to.x { 0.25 } else { 0.0 };
            tabs.push((from.midpoint(to) + out * 0.5, turns));
        }
    }
    for row in 1..=3 {
        folds.line(&[corner((1, row)), corner((2, row))]);
    }
    for column in 1..=2 {
        folds.line(&[corner((column, 1)), corner((column, 2))]);
    }

    canvas.shape(fill(palette.glue_tab)).polygon(&rim);
    for (index, (face, cell)) in faces.into_iter().zip(FACES).enumerate() {
        let center = corner(cell) + Vec2::splat(side / 2.0);
        let color = palette.panel(index.min(5 - index));
        canvas.shape(fill(color)).rect(square_around(center, side));
        if faces[5] <= 6 {
            trace_pips(canvas.shape(fill(palette.ink)), face, center, side);
        } else {
            let (number, metrics) = (face.to_string(), Metrics::NUMERALS);
            let size = metrics.size_for(&number, side * 0.8, side * 0.5);
            canvas.text(
                &number,
                center,
                lettering(size, palette.ink).numeral(options),
            );
            // The line below tells 6 from 9 whichever way the die lands.
            let line =
                Rect::from_center_size(center + (0.0, size * 0.58), (size * 0.7, size * 0.07));
            canvas.shape(fill(palette.ink)).rect(line);
        }
    }
    canvas.path(&folds, stroke(palette.quiet, 0.8).dashed(4.0));
    canvas.shape(stroke(palette.ink, 1.4)).polygon(&rim);
    for (at, turns) in tabs {
        let style = lettering(Paper::SMALLEST_WORDS.max(side * 0.1), palette.quiet);
        canvas.turned_text(&options.say(message!("kit-glue")), at, turns, style);
    }
}

fn trace_pips(path: &mut Path, count: u32, center: Point, side: f64) {
    if count % 2 == 1 {
        path.circle(center, side * 0.09);
    }
    for &rise in &[-1.0, 1.0, 0.0][..count as usize / 2] {
        for way in [0.25 * side, -0.25 * side] {
            path.circle(center + (way, way * rise), side * 0.09);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::{FACES, RIM};

    /// Where a point of the net comes to lie on the folded cube, whose front is the face at (1, 1).
    fn folded((column, row): (i8, i8)) -> [i8; 3] {
        let (y, z) = [(0, 1), (0, 0), (1, 0), (1, 1), (0, 1)][row as usize];
        match column {
            0 => [0, y, 1],
            3 => [1, y, 1],
            _ => [column - 1, y, z],
        }
    }

    #[test]
    fn each_seam_has_one_tab_and_opposite_faces_make_seven() {
        let mut seams = BTreeMap::<_, Vec<bool>>::new();
        for (index, &(from, has_tab)) in RIM.iter().enumerate() {
            let (a, b) = (folded(from), folded(RIM[(index + 1) % 14].0));
            seams.entry((a.min(b), a.max(b))).or_default().push(has_tab);
        }
        assert_eq!(seams.len(), 7);
        assert!(
            seams
                .values()
                .all(|tabs| tabs.len() == 2 && tabs[0] != tabs[1])
        );

        let corners =
            |(x, y): (i8, i8)| [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(folded);
        for face in 0..3 {
            let opposite = corners(FACES[5 - face]);
            assert!(
                corners(FACES[face])
                    .iter()
                    .all(|corner| !opposite.contains(corner))
            );
        }
    }
}
