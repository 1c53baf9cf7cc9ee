//! A coarse map of what is already drawn, so that the next thing can keep clear of it.

use crate::draw::geometry::{Point, Rect};

/// The side of a cell of the map.
const CELL: f64 = 10.0;

/// What it costs to draw over each thing.
pub mod cost {
    pub const NUMBER: u8 = 9;
    pub const LABEL: u8 = 5;
    pub const JUMP: u8 = 10;
    pub const END: u8 = 30;
    pub const FACE: u8 = 100;
    pub const OUTSIDE: u8 = 120;
}

#[derive(Debug)]
pub struct Clutter {
    area: Rect,
    columns: usize,
    cells: Vec<u8>,
}

impl Clutter {
    pub fn new(area: Rect) -> Self {
        let [columns, rows] = [area.width, area.height].map(|side| (side / CELL).ceil() as usize);
        Self {
            area,
            columns,
            cells: vec![0; columns * rows],
        }
    }

    pub fn at(&self, point: Point) -> u32 {
        let (x, y) = (point.x - self.area.x, point.y - self.area.y);
        let inside = (0.0..self.area.width).contains(&x) && (0.0..self.area.height).contains(&y);
        match inside {
            true => self.cells[(y / CELL) as usize * self.columns + (x / CELL) as usize].into(),
            false => cost::OUTSIDE.into(),
        }
    }

    /// The indices of the cells whose centres are in `area`.
    fn under(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let span = |from: f64, length: f64, cells: usize| {
            let cell = |at: f64| ((at / CELL + 0.5) as usize).min(cells);
            cell(from)..cell(from + length)
        };
        let columns = self.columns;
        let across = span(area.x - self.area.x, area.width, columns);
        let down = span(
            area.y - self.area.y,
            area.height,
            self.cells.len() / columns,
        );
        down.flat_map(move |row| across.clone().map(move |column| row * columns + column))
    }

    pub fn within(&self, area: Rect) -> u32 {
        self.under(area)
            .map(|cell| u32::from(self.cells[cell]))
            .sum()
    }

    pub fn mark(&mut self, area: Rect, cost: u8) {
        for cell in self.under(area) {
            self.cells[cell] = self.cells[cell].max(cost);
        }
    }
}
