//! Where the squares are.

use kurbo::{Rect, Size, Vec2};

use crate::Game;
use crate::draw::geometry::rect;

/// The side of a square. Every other length on the board is chosen against it.
pub const SIDE: f64 = 100.0;
/// The width of the frame around the squares.
const FRAME: f64 = 9.0;
/// The height of the tab below square 1, where pieces wait.
const TAB: f64 = 72.0;
/// The room beside a single row or column, into which jumps can swing.
const SIDE_ROOM: f64 = 110.0;

#[derive(Clone, Copy, Debug)]
pub struct SquareGrid {
    pub squares: u32,
    pub columns: u32,
    pub rows: u32,
    /// The square on which pieces begin.
    pub start: u32,
    /// The box around all the squares.
    pub area: Rect,
    /// The box that jumps should stay in.
    pub bounds: Rect,
    /// The size of the whole, with its frame and tab.
    pub size: Size,
}

impl SquareGrid {
    pub fn of(game: &Game) -> Self {
        let board = game.board();
        let (columns, rows) = (board.columns().min(board.squares()), board.rows());
        let room = if board.jumps().is_empty() {
            0.0
        } else {
            SIDE_ROOM
        };
        let [beside, above] = [columns, rows].map(|count| if count == 1 { room } else { 0.0 });
        let (width, height) = (f64::from(columns) * SIDE, f64::from(rows) * SIDE);
        let bounds = rect(FRAME, FRAME, width + 2.0 * beside, height + above);
        let start = game.rules().start;
        let tab = if start == 0 { TAB } else { 0.0 };
        Self {
            squares: board.squares(),
            columns,
            rows,
            start,
            area: rect(FRAME + beside, FRAME + above, width, height),
            bounds,
            size: Size::new(bounds.x1 + FRAME, bounds.y1 + FRAME + tab),
        }
    }

    pub fn row(&self, square: u32) -> u32 {
        (square - 1) / self.columns
    }

    /// The box of a square. Square 0 is the tab, or a corner of the frame if there is no tab.
    pub fn square(&self, square: u32) -> Rect {
        let (left, bottom, half) = (self.area.x0, self.area.y1, SIDE / 2.0);
        match square {
            0 if self.start == 0 => rect(left, bottom, SIDE, TAB),
            0 => rect(left - FRAME, bottom + FRAME - half, half, half),
            _ => {
                let (row, column) = crate::game::board::cell(square, self.columns);
                let [across, up] = [column, row + 1].map(|count| f64::from(count) * SIDE);
                rect(left + across, bottom - up, SIDE, SIDE)
            }
        }
    }

    /// The way from `square` to the next.
    pub fn heading(&self, square: u32) -> Vec2 {
        match square % self.columns {
            0 => Vec2::new(0.0, -1.0),
            _ if self.row(square).is_multiple_of(2) => Vec2::new(1.0, 0.0),
            _ => Vec2::new(-1.0, 0.0),
        }
    }

    /// The box around the squares of a row.
    pub fn row_box(&self, row: u32) -> Rect {
        let last = ((row + 1) * self.columns).min(self.squares);
        self.square(row * self.columns + 1).union(self.square(last))
    }
}
