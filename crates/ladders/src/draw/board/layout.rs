//! Where the squares are.

use crate::draw::geometry::{Point, Rect, point, rect};
use crate::{Board, Game};

/// The side of a square. Every other length on the board is chosen against it.
pub const SIDE: f64 = 100.0;
/// The width of the frame around the squares.
pub const FRAME: f64 = 9.0;
/// The height of the tab below square 1, where pieces wait.
const TAB: f64 = 72.0;
/// The room beside a single row or column, into which jumps can swing.
const ELBOW_ROOM: f64 = 110.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub squares: u32,
    pub columns: u32,
    pub rows: u32,
    /// The square on which pieces begin.
    pub start: u32,
    /// The box around all the squares.
    pub grid: Rect,
    /// The box that jumps should stay in.
    pub arena: Rect,
    pub width: f64,
    pub height: f64,
}

impl Layout {
    pub fn of(game: &Game) -> Self {
        let board: &Board = game.board();
        let (columns, rows) = (board.columns().min(board.squares()), board.rows());
        let room = |single: bool| {
            if single && !board.jumps().is_empty() {
                ELBOW_ROOM
            } else {
                0.0
            }
        };
        let (beside, above) = (room(columns == 1), room(rows == 1));
        let (width, height) = (f64::from(columns) * SIDE, f64::from(rows) * SIDE);
        let arena = rect(FRAME, FRAME, width + 2.0 * beside, height + above);
        let start = game.rules().start;
        Self {
            squares: board.squares(),
            columns,
            rows,
            start,
            grid: rect(FRAME + beside, FRAME + above, width, height),
            arena,
            width: arena.right() + FRAME,
            height: arena.bottom() + FRAME + if start == 0 { TAB } else { 0.0 },
        }
    }

    pub fn row(&self, square: u32) -> u32 {
        (square - 1) / self.columns
    }

    /// The box of a square. Square 0 is the tab, or a corner of the frame if there is no tab.
    pub fn square(&self, square: u32) -> Rect {
        let (left, bottom) = (self.grid.x, self.grid.bottom());
        match square {
            0 if self.start == 0 => rect(left, bottom, SIDE, TAB),
            0 => rect(
                left - FRAME,
                bottom + FRAME - SIDE / 2.0,
                SIDE / 2.0,
                SIDE / 2.0,
            ),
            _ => {
                let (row, column) = crate::board::cell(square, self.columns);
                rect(
                    left + f64::from(column) * SIDE,
                    bottom - f64::from(row + 1) * SIDE,
                    SIDE,
                    SIDE,
                )
            }
        }
    }

    /// The way from `square` to the next.
    pub fn heading(&self, square: u32) -> Point {
        match square % self.columns {
            0 => point(0.0, -1.0),
            _ if self.row(square).is_multiple_of(2) => point(1.0, 0.0),
            _ => point(-1.0, 0.0),
        }
    }

    /// The box around the squares of a row.
    pub fn row_box(&self, row: u32) -> Rect {
        let (first, last) = (
            row * self.columns + 1,
            ((row + 1) * self.columns).min(self.squares),
        );
        let (a, b) = (self.square(first), self.square(last));
        rect(a.x.min(b.x), a.y, f64::from(last - first + 1) * SIDE, SIDE)
    }
}
