//! A coarse map of what is already drawn, so that the next thing can keep clear of it.

use kurbo::{Point, Rect};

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
pub struct CostMap {
    area: Rect,
    columns: usize,
    cells: Vec<u8>,
}

impl CostMap {
    pub fn new(area: Rect) -> Self {
        let [columns, rows] =
            [area.width(), area.height()].map(|side| (side / CELL).ceil() as usize);
        Self {
            area,
            columns,
            cells: vec![0; columns * rows],
        }
    }

    pub fn at(&self, point: Point) -> u32 {
        if !self.area.contains(point) {
            return cost::OUTSIDE.into();
        }
        let offset = point - self.area.origin();
        self.cells[(offset.y / CELL) as usize * self.columns + (offset.x / CELL) as usize].into()
    }

    /// The indices of the cells whose centres are in `area`.
    fn under(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let span = |from: f64, to: f64, cells: usize| {
            let cell = |at: f64| ((at / CELL + 0.5) as usize).min(cells);
            cell(from)..cell(to)
        };
        let (area, columns) = (area - self.area.origin().to_vec2(), self.columns);
        let across = span(area.x0, area.x1, columns);
        let down = span(area.y0, area.y1, self.cells.len() / columns);
        down.flat_map(move |row| across.clone().map(move |column| row * columns + column))
    }

    pub fn within(&self, area: Rect) -> u32 {
        let costs = self.under(area).map(|cell| self.cells[cell]);
        costs.map(u32::from).sum()
    }

    pub fn mark(&mut self, area: Rect, cost: u8) {
        for cell in self.under(area) {
            self.cells[cell] = self.cells[cell].max(cost);
        }
    }
}
