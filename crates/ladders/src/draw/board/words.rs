//! What is written in the squares: numbers, labels, figures, START and FINISH.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Point, Rect};

use super::cost_map::{CostMap, cost};
use super::grid::{SIDE, SquareGrid};
use super::squares;
use crate::Board;
use crate::draw::Options;
use crate::draw::canvas::{Canvas, Path, fill, lettering};
use crate::draw::geometry::rect;
use crate::draw::palette::Color;

/// The least and greatest font size of a label, in hundredths of a square.
const SMALLEST_LABEL: f64 = 7.0;
const LARGEST_LABEL: f64 = 21.0;

/// The width of a square that words may fill, and how far down they may reach.
const WIDTH: f64 = 85.0;
const BOTTOM: f64 = 93.0;

#[derive(Debug)]
struct TextLine {
    square: u32,
    text: String,
    size: f64,
    bold: bool,
    area: Rect,
}

#[derive(Debug, Default)]
pub struct SquareText {
    /// The squares' numbers come first, in order.
    lines: Vec<TextLine>,
    /// The squares whose lower part holds words.
    filled: BTreeSet<u32>,
    /// The squares whose labels were too long to print whole.
    pub shortened: Vec<u32>,
}

impl SquareText {
    pub fn lay_out(board: &Board, grid: &SquareGrid, options: &Options) -> Self {
        let metrics = options.metrics();
        let mut words = Self::default();
        let line = |square: u32, text: &str, size: f64, bold: bool, y: f64| {
            let (metrics, height) = if bold {
                (metrics.bold(), 0.8)
            } else {
                (metrics, 0.95)
            };
            let center = grid.square(square).origin() + (SIDE / 2.0, y);
            TextLine {
                square,
                text: text.to_owned(),
                size,
                bold,
                area: Rect::from_center_size(center, (metrics.width(text) * size, height * size)),
            }
        };
        let mut labels = Vec::from_iter(board.labels());
        labels.retain(|(_, label)| options.heat.is_none() && !label.trim().is_empty());
        let is_busy = options.heat.is_some() || !labels.is_empty();

        let size = match grid.squares {
            _ if is_busy => 19.0,
            ..1000 => 27.0,
            _ => 23.0,
        };
        for square in 1..=grid.squares {
            let mut number = line(square, &square.to_string(), size, true, 8.0 + size * 0.4);
            let left = grid.square(square).x0 + 7.0;
            number.area = number.area.with_origin((left, number.area.y0));
            words.lines.push(number);
        }

        // How far down a square is free where START or FINISH takes its bottom.
        let mut bottoms = BTreeMap::new();
        for (square, banner) in [(grid.start, "START"), (grid.squares, "FINISH")] {
            let largest = if is_busy && square > 0 { 15.0 } else { 22.0 };
            let size = metrics.bold().size_for(banner, WIDTH, largest);
            let bottom = match square {
                0 => 52.0,
                _ if square == grid.squares && options.heat.is_none() => 81.0,
                _ => BOTTOM,
            };
            words.fill(line(square, banner, size, true, bottom - size * 0.55));
            bottoms.insert(square, bottom - size * 1.1);
        }
        let bottom = |square: u32| bottoms.get(&square).copied().unwrap_or(BOTTOM);

        for square in 1..=grid.squares {
            if let Some(figure) = options.heat.as_ref().and_then(|heat| heat.text(square)) {
                let size = metrics.size_for(&figure, WIDTH, 27.0);
                words.fill(line(square, &figure, size, false, bottom(square) - 19.0));
            }
        }

        let ends = board.jumps().iter().flat_map(|jump| [jump.from, jump.to]);
        let has_end = BTreeSet::from_iter(ends);
        let room = |square: u32| {
            let top = match (has_end.contains(&square), bottoms.contains_key(&square)) {
                (false, _) => 27.0,
                (true, true) => 42.0,
                (true, false) => 49.0,
            };
            Rect::new(0.0, top, WIDTH, bottom(square))
        };
        let fit = |square: u32, label: &str, largest: f64| {
            metrics.fit(label, room(square).size(), SMALLEST_LABEL..=largest)
        };
        // Labels look best in one size, so none is larger than two thirds of them can be.
        let sample = labels.iter().step_by(labels.len() / 200 + 1);
        let sizes = sample.map(|&(&square, label)| fit(square, label, LARGEST_LABEL).size);
        let mut sizes = Vec::from_iter(sizes);
        sizes.sort_by(f64::total_cmp);
        for (&square, label) in labels {
            let block = fit(square, label, sizes[sizes.len() / 3].max(13.0));
            for (text, Point { y, .. }) in block.lines_around(room(square).center()) {
                words.fill(line(square, text, block.size, false, y));
            }
            words.shortened.extend(block.shortened.then_some(square));
        }
        words
    }

    /// Adds a line to the lower part of its square.
    fn fill(&mut self, line: TextLine) {
        self.filled.insert(line.square);
        self.lines.push(line);
    }

    pub fn is_filled(&self, square: u32) -> bool {
        self.filled.contains(&square)
    }

    pub fn number_width(&self, square: u32) -> f64 {
        self.lines[square as usize - 1].area.width()
    }

    /// The part of a square, from its corner, in which the ends of jumps belong.
    pub fn room_for_ends(&self, square: u32) -> Rect {
        if self.is_filled(square) {
            rect(56.0, 24.0, 22.0, 10.0)
        } else {
            rect(34.0, 44.0, 36.0, 28.0)
        }
    }

    pub fn mark(&self, costs: &mut CostMap) {
        for line in &self.lines {
            let cost = if line.bold { cost::NUMBER } else { cost::LABEL };
            costs.mark(line.area.inset(3.0), cost);
        }
    }

    /// Paints the words, each on a patch of its square's colour if one of the `jumps` is under it.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        jumps: &CostMap,
        grid: &SquareGrid,
        options: &Options,
    ) {
        let ground = |line: &TextLine| squares::color(line.square, grid, options);
        let mut patches = BTreeMap::<Color, Path>::new();
        for line in &self.lines {
            if jumps.within(line.area.inset(4.0)) > 0 {
                let patch = line.area.inset(line.size * 0.11);
                patches.entry(ground(line)).or_default().rounded(patch, 7.0);
            }
        }
        for (color, path) in patches {
            canvas.path(&path, fill(color).faded(0.85));
        }
        for line in &self.lines {
            let ink = match options.heat {
                Some(_) => ground(line).legible(),
                None => options.theme.palette().ink,
            };
            let style = lettering(line.size, ink);
            let style = if line.bold { style.bold() } else { style };
            canvas.text(&line.text, line.area.center(), style);
        }
    }
}
