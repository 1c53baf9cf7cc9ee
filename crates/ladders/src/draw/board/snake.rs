//! Paints a snake.

use crate::draw::canvas::{Canvas, Path, fill, stroke};
use crate::draw::geometry::{Curve, Point, shares};
use crate::draw::palette::{BLACK, Palette, Skin, WHITE};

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

/// Paints a snake along `spine`, from its head, with at most `detail` marks. Snakes of different
/// `breed` differ in pattern or colour.
pub fn paint(
    canvas: &mut Canvas,
    spine: &Curve,
    girth: f64,
    breed: usize,
    detail: usize,
    palette: &Palette,
) {
    let skin = palette.skins[breed % palette.skins.len()];
    // A short snake is a young one.
    let girth = girth * (0.72 + spine.length() / 1000.0).min(1.08);
    let body = Body { spine, girth };
    let line = 0.9 + 1.4 * girth;
    canvas.path(
        &body.outline(2 * detail),
        fill(skin.body).edged(skin.outline, line),
    );
    let marks = body.marks(PATTERNS[breed % PATTERNS.len()], detail);
    match skin.marks == skin.body {
        true => canvas.path(&marks, stroke(skin.outline, line * 0.5)),
        false => canvas.path(&marks, fill(skin.marks)),
    }
    paint_head(canvas, &body, skin, line, palette);
}

struct Body<'a> {
    spine: &'a Curve,
    girth: f64,
}

impl Body<'_> {
    /// Half the width at `distance` from the head: a neck, a belly, and a long taper.
    fn radius(&self, distance: f64) -> f64 {
        let length = self.spine.length();
        let neck = 0.78 + 0.22 * (distance / 70.0).min(1.0);
        let tail = ((length - distance) / (length * 0.6).min(260.0)).clamp(0.0, 1.0);
        self.girth * (1.3 + 12.2 * neck * tail * (2.0 - tail))
    }

    /// The point of the skin at `distance` from the head, and from -1 to 1 across.
    fn at(&self, distance: f64, across: f64) -> Point {
        let (centre, way) = self.spine.at(distance);
        centre + way.across() * (across * self.radius(distance))
    }

    fn outline(&self, most_steps: usize) -> Path {
        let length = self.spine.length();
        let steps = ((length / 13.0) as usize).clamp(10, most_steps);
        let down = shares(steps).map(|share| self.at(share * length, 1.0));
        let up = shares(steps)
            .rev()
            .map(|share| self.at(share * length, -1.0));
        let mut path = Path::default();
        path.smooth(&down.chain(up).collect::<Vec<_>>());
        path
    }

    fn marks(&self, pattern: Pattern, most: usize) -> Path {
        let (mut path, length) = (Path::default(), self.spine.length());
        let mut distance = 24.0 * self.girth;
        let mut side = 1.0;
        while distance < length - 14.0 * self.girth {
            // Marks shrink with the body.
            let unit = self.radius(distance).max(5.0 * self.girth);
            let at = |along: f64, across: f64| self.at(distance + along * unit, across * side);
            let pitch = match pattern {
                Pattern::Diamonds => {
                    path.polygon(&[at(-0.85, 0.0), at(0.0, 0.66), at(0.85, 0.0), at(0.0, -0.66)]);
                    2.05
                }
                Pattern::Bands => {
                    path.move_to(at(-0.4, -0.9))
                        .bend_to(at(0.1, 0.0), at(-0.4, 0.9));
                    path.line_to(at(0.3, 0.9))
                        .bend_to(at(0.8, 0.0), at(0.3, -0.9))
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
            distance += (pitch * unit).max(length / most as f64);
            side = -side;
        }
        path
    }
}

fn paint_head(canvas: &mut Canvas, body: &Body<'_>, skin: Skin, line: f64, palette: &Palette) {
    let size = body.girth.powf(0.8);
    let centre = body.spine.at(0.0).0;
    let ahead = (centre - body.spine.at(16.0 * size).0).unit();
    let at = |forward: f64, aside: f64| {
        centre + ahead * (forward * size) + ahead.across() * (aside * size)
    };
    let both = |forward: f64, aside: f64, radius: f64| {
        let mut pair = Path::default();
        pair.circle(at(forward, aside), radius * size)
            .circle(at(forward, -aside), radius * size);
        pair
    };
    canvas.shape(stroke(palette.tongue, 2.6 * size), |path| {
        path.move_to(at(18.0, 0.0))
            .bend_to(at(25.0, 2.5), at(29.0, 0.0));
        path.line(&[at(34.5, 3.5), at(29.0, 0.0), at(33.5, -4.8)])
    });
    let cheek = [
        (22.0, 8.0),
        (12.0, 16.5),
        (-5.0, 22.0),
        (-17.0, 13.0),
        (-19.0, 4.0),
    ];
    let right = cheek.iter().map(|&(forward, aside)| at(forward, aside));
    let left = cheek
        .iter()
        .rev()
        .map(|&(forward, aside)| at(forward, -aside));
    let head: Vec<_> = right.chain(left).collect();
    canvas.shape(fill(skin.body).edged(skin.outline, line), |path| {
        path.blob(&head)
    });
    canvas.shape(stroke(skin.outline, line * 0.8), |path| {
        path.move_to(at(9.0, 10.0))
            .bend_to(at(21.0, 0.0), at(9.0, -10.0))
    });
    canvas.path(
        &both(-4.0, 8.6, 7.8),
        fill(WHITE).edged(skin.outline, line * 0.7),
    );
    canvas.path(&both(-2.2, 7.6, 4.2), fill(BLACK));
    canvas.shape(fill(WHITE), |path| {
        for aside in [7.6, -7.6] {
            path.circle(
                at(-2.2, aside) + Point::bearing(-0.12) * (1.9 * size),
                1.4 * size,
            );
        }
        path
    });
}
