//! The net of a die: a cross of six faces, with a tab for each of the seven edges to glue.

use crate::draw::canvas::{Canvas, Path, fill, lettering, stroke};
use crate::draw::geometry::{Point, Rect, point};
use crate::draw::palette::WHITE;
use crate::draw::{Options, Theme};

/// The depth of a tab, in sides.
const TAB: f64 = 0.24;
/// The size of the net, in sides.
const SIZE: Point = point(3.0 + 2.0 * TAB, 4.0 + TAB);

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
    let side = (area.width / SIZE.x).min(area.height / SIZE.y);
    let origin = area.centre() + (point(TAB, TAB) - SIZE * 0.5) * side;
    let corner = |(column, row): (i8, i8)| origin + point(column.into(), row.into()) * side;

    let (mut rim, mut folds, mut tabs) = (Vec::new(), Path::default(), Vec::new());
    for (index, &(from, has_tab)) in RIM.iter().enumerate() {
        let (from, to) = (corner(from), corner(RIM[(index + 1) % RIM.len()].0));
        rim.push(from);
        if has_tab {
            let out = (from - to).across() * TAB;
            rim.extend([from.towards(to, TAB) + out, to.towards(from, TAB) + out]);
            folds.line(&[from, to]);
            tabs.push((
                from.towards(to, 0.5) + out * 0.5,
                if from.x == to.x { 0.25 } else { 0.0 },
            ));
        }
    }
    for row in 1..=3 {
        folds.line(&[corner((1, row)), corner((2, row))]);
    }
    for column in 1..=2 {
        folds.line(&[corner((column, 1)), corner((column, 2))]);
    }

    let tab_color = if options.theme == Theme::Ink {
        WHITE
    } else {
        WHITE.mixed(palette.ink, 0.08)
    };
    canvas.shape(fill(tab_color), |path| path.polygon(&rim));
    for (index, (face, cell)) in faces.into_iter().zip(FACES).enumerate() {
        let centre = corner(cell) + point(side, side) * 0.5;
        let color = palette.squares[index.min(5 - index) % palette.squares.len()];
        canvas.shape(fill(color), |path| {
            path.rect(Rect::around(centre, side, side))
        });
        if faces[5] <= 6 {
            canvas.path(&pips(face, centre, side), fill(palette.ink));
        } else {
            let number = face.to_string();
            let size = options
                .measure()
                .size_for(&number, true, side * 0.8, side * 0.5);
            canvas.text(&number, centre, lettering(size, palette.ink).bold());
            // The line below tells 6 from 9 whichever way the die lands.
            let below = centre + point(0.0, size * 0.58);
            canvas.shape(fill(palette.ink), |path| {
                path.rect(Rect::around(below, size * 0.7, size * 0.07))
            });
        }
    }
    canvas.path(&folds, stroke(palette.quiet, 0.8).dashed(4.0));
    canvas.shape(stroke(palette.ink, 1.4), |path| path.polygon(&rim));
    for (at, turns) in tabs {
        let mut word = Canvas::default();
        word.text(
            "glue",
            Point::default(),
            lettering(side * 0.1, palette.quiet),
        );
        canvas.place_turned(word, at, turns);
    }
}

fn pips(count: u32, centre: Point, side: f64) -> Path {
    let mut path = Path::default();
    if count % 2 == 1 {
        path.circle(centre, side * 0.09);
    }
    for &offset in &[point(1.0, -1.0), point(1.0, 1.0), point(1.0, 0.0)][..count as usize / 2] {
        for way in [0.25, -0.25] {
            path.circle(centre + offset * (way * side), side * 0.09);
        }
    }
    path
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
