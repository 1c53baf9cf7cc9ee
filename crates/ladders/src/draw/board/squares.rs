//! Paints what lies under the jumps: the frame, the squares, and the way along them.

use std::collections::BTreeMap;

use super::layout::{FRAME, Layout, SIDE};
use crate::Board;
use crate::draw::canvas::{Canvas, Path, fill, stroke};
use crate::draw::geometry::{Point, point, rect};
use crate::draw::palette::{Color, WHITE};
use crate::draw::{Options, Theme};

/// The colour of a square.
pub fn color(square: u32, layout: &Layout, options: &Options) -> Color {
    let palette = options.theme.palette();
    match &options.heat {
        Some(heat) if square > 0 => heat.color(square, palette).unwrap_or(WHITE),
        _ if square == layout.start => palette.start,
        _ if square == layout.squares => palette.finish,
        _ => {
            // Stepping two colours a row keeps like squares from touching, even at a corner.
            let (row, column) = crate::board::cell(square, layout.columns);
            palette.squares[(2 * row + column) as usize % palette.squares.len()]
        }
    }
}

pub fn paint(canvas: &mut Canvas, board: &Board, layout: &Layout, options: &Options) {
    let palette = options.theme.palette();
    let in_ink = options.theme == Theme::Ink;
    let first = u32::from(layout.start != 0);
    let outline = outline(layout);
    canvas.path(
        &outline,
        fill(palette.frame).edged(palette.frame, if in_ink { 7.0 } else { 2.0 * FRAME }),
    );

    let mut by_color = BTreeMap::<Color, Path>::new();
    for square in first..=layout.squares {
        by_color
            .entry(color(square, layout, options))
            .or_default()
            .rect(layout.square(square));
    }
    for (color, path) in by_color {
        let edge = if options.heat.is_some() && !in_ink {
            WHITE.mixed(palette.frame, 0.25)
        } else {
            palette.grid
        };
        canvas.path(
            &path,
            fill(color).edged(edge, if in_ink { 1.0 } else { 2.0 }),
        );
    }

    // A wall between two rows is open at the end where the way turns, so the board is one track.
    let mut walls = outline;
    for row in 1..layout.rows {
        let below = layout.row_box(row - 1);
        let left = below.x + if row % 2 == 0 { SIDE } else { 0.0 };
        if layout.columns > 1 {
            walls.line(&[
                point(left, below.y),
                point(left + below.width - SIDE, below.y),
            ]);
        }
    }
    canvas.path(
        &walls,
        stroke(palette.frame, if in_ink { 3.0 } else { 4.0 }),
    );

    let (mut steps, mut turns) = (Path::default(), Path::default());
    for square in first..layout.squares {
        let (way, area) = (layout.heading(square), layout.square(square));
        match way.y < 0.0 {
            true => turns.chevron(point(area.centre().x, area.y), way, 9.0),
            false => steps.chevron(area.centre() + way * (SIDE / 2.0), way, 5.0),
        };
    }
    canvas.path(&steps, stroke(palette.frame, 2.2).faded(0.6));
    canvas.path(&turns, stroke(palette.frame, 3.6));
    if options.heat.is_none() {
        paint_goal(canvas, board, layout, options);
        if layout.start > 0 && !board.labels().contains_key(&layout.start) {
            paint_flag(canvas, layout.square(layout.start).corner(), options);
        }
    }
}

/// The edge of the squares and the tab, clockwise from the bottom left.
fn outline(layout: &Layout) -> Path {
    let (grid, top) = (layout.grid, layout.row_box(layout.rows - 1));
    let mut corners: Vec<Point> = vec![
        point(grid.x, grid.bottom()),
        point(grid.x, top.bottom()),
        point(top.x, top.bottom()),
        top.corner(),
        point(top.right(), top.y),
        point(top.right(), top.bottom()),
        point(grid.right(), top.bottom()),
        point(grid.right(), grid.bottom()),
    ];
    if layout.start == 0 {
        let tab = layout.square(0);
        corners.extend([
            point(tab.right(), tab.y),
            point(tab.right(), tab.bottom()),
            point(tab.x, tab.bottom()),
        ]);
    }
    let mut path = Path::default();
    path.polygon(&corners);
    path
}

/// Marks a start that is on the board, which in black and white has no colour to stand out by.
fn paint_flag(canvas: &mut Canvas, corner: Point, options: &Options) {
    let (ink, at) = (options.theme.palette().ink, |x, y| corner + point(x, y));
    canvas.shape(fill(WHITE).edged(ink, 2.4), |path| {
        path.line(&[at(42.0, 64.0), at(42.0, 34.0)]).polygon(&[
            at(42.0, 34.0),
            at(66.0, 42.5),
            at(42.0, 51.0),
        ])
    });
}

fn paint_goal(canvas: &mut Canvas, board: &Board, layout: &Layout, options: &Options) {
    let palette = options.theme.palette();
    let goal = layout.square(layout.squares);
    let mut checks = Path::default();
    for check in 0..12 {
        let (x, y) = (
            2.0 + 8.0 * f64::from(check),
            82.0 + 8.0 * f64::from(check % 2),
        );
        checks.rect(rect(x, y, 8.0, 8.0).moved(goal.corner()));
    }
    canvas.shape(fill(WHITE), |path| {
        path.rect(rect(2.0, 82.0, 96.0, 16.0).moved(goal.corner()))
    });
    canvas.path(&checks, fill(palette.ink));
    // The star keeps clear of a ladder's top, which is on the right, and of a label.
    let is_reached = board.jumps().iter().any(|jump| jump.to == layout.squares);
    let (at, radius) = match (board.labels().contains_key(&layout.squares), is_reached) {
        (true, true) => return,
        (true, false) => (point(83.0, 16.0), 10.0),
        (false, true) => (point(28.0, 45.0), 12.0),
        (false, false) => (point(50.0, 45.0), 13.0),
    };
    canvas.shape(fill(WHITE).edged(palette.ink, 1.8), |path| {
        path.star(goal.corner() + at, radius)
    });
}
