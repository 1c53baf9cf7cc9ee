//! Paints what lies under the jumps: the frame, the squares, and the way along them.

use std::collections::BTreeMap;

use kurbo::Point;

use super::grid::SquareGrid;
use crate::Board;
use crate::draw::canvas::{Canvas, Path, fill, stroke};
use crate::draw::geometry::rect;
use crate::draw::palette::{Color, WHITE};
use crate::draw::{Options, Theme};

/// The colour of a square.
pub fn color(square: u32, grid: &SquareGrid, options: &Options) -> Color {
    let palette = options.theme.palette();
    match &options.heat {
        Some(heat) if square > 0 => heat.color(square, palette).unwrap_or(WHITE),
        _ if square == grid.start => palette.start,
        _ if square == grid.goal => palette.finish,
        _ if square > grid.last_in_play => palette.out_of_play,
        _ => {
            // Stepping two colours a row keeps like squares from touching, even at a corner.
            let (row, column) = crate::game::board::cell(square, grid.columns);
            palette.panel((2 * row + column) as usize)
        }
    }
}

pub fn paint(canvas: &mut Canvas, board: &Board, grid: &SquareGrid, options: &Options) {
    let palette = options.theme.palette();
    let [frame_width, wall_width, line_width] = palette.line_widths;
    let first = u32::from(grid.start != 0);
    let outline = outline(grid);
    let frame = fill(palette.frame).edged(palette.frame, frame_width);
    canvas.shape(frame).polygon(&outline);

    let mut by_color = BTreeMap::<Color, Path>::new();
    for square in first..=grid.squares {
        let path = by_color.entry(color(square, grid, options)).or_default();
        path.rect(grid.square(square));
    }
    // White lines would be lost between the palest squares of a heat map.
    let edge = match (&options.heat, options.theme) {
        (Some(_), Theme::Color) => WHITE.mixed(palette.frame, 0.25),
        _ => palette.grid,
    };
    for (color, path) in by_color {
        canvas.path(&path, fill(color).edged(edge, line_width));
    }

    // A wall between two rows is open at the end where the way turns, so the board is one track.
    let walls = canvas.shape(stroke(palette.frame, wall_width));
    walls.polygon(&outline);
    for row in (1..grid.rows).filter(|_| grid.columns > 1) {
        let below = grid.row_box(row - 1);
        let left = below.origin() + (if row % 2 == 0 { grid.cell.width } else { 0.0 }, 0.0);
        walls.line(&[left, left + (below.width() - grid.cell.width, 0.0)]);
    }

    let (mut steps, mut turns) = (Path::default(), Path::default());
    for square in first..grid.last_in_play {
        let (way, area) = (grid.heading(square), grid.square(square));
        if way.y < 0.0 {
            turns.chevron(Point::new(area.center().x, area.y0), way, 9.0);
        } else {
            steps.chevron(area.center() + way * (area.width() / 2.0), way, 5.0);
        }
    }
    canvas.path(&steps, stroke(palette.frame, 2.2).faded(0.6));
    canvas.path(&turns, stroke(palette.frame, 3.6));
    if options.heat.is_none() {
        paint_goal(canvas, board, grid, options);
        let is_free =
            !board.labels().contains_key(&grid.start) && !board.actions().contains_key(&grid.start);
        if grid.start > 0 && is_free {
            paint_flag(canvas, grid.square(grid.start).center(), options);
        }
    }
}

/// The edge of the squares and the tab, clockwise from the bottom left.
fn outline(grid: &SquareGrid) -> Vec<Point> {
    let (all, top, tab) = (grid.area, grid.row_box(grid.rows - 1), grid.square(0));
    let mut corners = vec![(all.x0, all.y1), (all.x0, top.y1), (top.x0, top.y1)];
    corners.extend([(top.x0, top.y0), (top.x1, top.y0)]);
    corners.extend([(top.x1, top.y1), (all.x1, top.y1), (all.x1, all.y1)]);
    if grid.start == 0 {
        corners.extend([(tab.x1, tab.y0), (tab.x1, tab.y1), (tab.x0, tab.y1)]);
    }
    corners.into_iter().map(Point::from).collect()
}

/// Marks a start that is on the board, which in black and white has no colour to stand out by.
fn paint_flag(canvas: &mut Canvas, center: Point, options: &Options) {
    let (ink, at) = (options.theme.palette().ink, |x, y| center + (x, y));
    let flag = canvas.shape(fill(WHITE).edged(ink, 2.4));
    flag.line(&[at(-8.0, 14.0), at(-8.0, -16.0)]);
    flag.polygon(&[at(-8.0, -16.0), at(16.0, -7.5), at(-8.0, 1.0)]);
}

fn paint_goal(canvas: &mut Canvas, board: &Board, grid: &SquareGrid, options: &Options) {
    let (ink, area) = (options.theme.palette().ink, grid.square(grid.goal));
    let band = rect(area.x0 + 2.0, area.y1 - 18.0, area.width() - 4.0, 16.0);
    canvas.shape(fill(WHITE)).rect(band);
    let (checks, count) = (canvas.shape(fill(ink)), (band.width() / 8.0).round() as u32);
    let width = band.width() / f64::from(count);
    for check in 0..count {
        let (x, y) = (width * f64::from(check), 8.0 * f64::from(check % 2));
        checks.rect(rect(band.x0 + x, band.y0 + y, width, 8.0));
    }
    // The star keeps clear of a ladder's top, which is on the right, and of a label.
    let is_reached = board.jumps().iter().any(|jump| jump.to == grid.goal);
    let (at, radius) = match (board.labels().contains_key(&grid.goal), is_reached) {
        (true, true) => return,
        (true, false) => (Point::new(area.x1 - 17.0, area.y0 + 16.0), 10.0),
        (false, true) => (area.center() - (22.0, 5.0), 12.0),
        (false, false) => (area.center() - (0.0, 5.0), 13.0),
    };
    canvas.shape(fill(WHITE).edged(ink, 1.8)).star(at, radius);
}
