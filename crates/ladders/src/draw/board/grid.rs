//! Where the squares are.

use kurbo::{Rect, Size, Vec2};

use crate::Game;
use crate::draw::actions::wins;
use crate::draw::geometry::rect;

/// The shorter side of a square. Every other length on the board is chosen against it.
pub const SIDE: f64 = 100.0;
const LONGEST_SIDE: f64 = 1.6 * SIDE;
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
    pub goal: u32,
    /// The last square on which a piece can stand.
    pub last_in_play: u32,
    /// The size of a square, which is longer one way where that fills a sheet.
    pub cell: Size,
    /// The box around all the squares.
    pub area: Rect,
    /// The box that jumps should stay in.
    pub bounds: Rect,
    /// The size of the whole, with its frame and tab.
    pub size: Size,
}

impl SquareGrid {
    pub fn of(game: &Game) -> Self {
        Self::with_cell(game, Size::new(SIDE, SIDE))
    }

    /// The grid with its squares made wider or taller, to come nearer the shape of `room`.
    pub fn stretched(game: &Game, room: Size) -> Self {
        let grid = Self::of(game);
        let scale = (room.width / grid.size.width).min(room.height / grid.size.height);
        let spare = room / scale - grid.size;
        let side = |spare: f64, count: u32| (SIDE + spare / f64::from(count)).min(LONGEST_SIDE);
        Self::with_cell(
            game,
            Size::new(
                side(spare.width, grid.columns),
                side(spare.height, grid.rows),
            ),
        )
    }

    fn with_cell(game: &Game, cell: Size) -> Self {
        let board = game.board();
        let (columns, rows) = (board.columns().min(board.squares()), board.rows());
        let room = if board.jumps().is_empty() {
            0.0
        } else {
            SIDE_ROOM
        };
        let [beside, above] = [columns, rows].map(|count| if count == 1 { room } else { 0.0 });
        let (width, height) = (
            f64::from(columns) * cell.width,
            f64::from(rows) * cell.height,
        );
        let bounds = rect(FRAME, FRAME, width + 2.0 * beside, height + above);
        let start = game.rules().start;
        let tab = if start == 0 { TAB } else { 0.0 };
        Self {
            squares: board.squares(),
            columns,
            rows,
            start,
            goal: game.goal(),
            last_in_play: if wins(game, board.squares()) {
                game.goal()
            } else {
                board.squares()
            },
            cell,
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
            0 if self.start == 0 => rect(left, bottom, self.cell.width, TAB),
            0 => rect(left - FRAME, bottom + FRAME - half, half, half),
            _ => {
                let (row, column) = crate::game::board::cell(square, self.columns);
                let x = left + f64::from(column) * self.cell.width;
                let y = bottom - f64::from(row + 1) * self.cell.height;
                Rect::from_origin_size((x, y), self.cell)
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
