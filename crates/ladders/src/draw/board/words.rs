//! What is written in the squares: numbers, labels, START, FINISH, and where each jump leads.

use std::collections::{BTreeMap, BTreeSet};

use super::clutter::{Clutter, cost};
use super::layout::{Layout, SIDE};
use super::squares;
use crate::Board;
use crate::draw::canvas::{Canvas, Path, fill, lettering};
use crate::draw::geometry::{Rect, point, rect};
use crate::draw::palette::{Color, WHITE};
use crate::draw::text::LEADING;
use crate::draw::{Options, Theme};

/// The least and greatest font size of a label, in hundredths of a square.
const LABEL_SIZES: (f64, f64) = (7.0, 21.0);

/// The width of a square that words may fill, and how far down they may reach.
const WIDTH: f64 = 85.0;
const FLOOR: f64 = 93.0;

/// A line of text in a square.
#[derive(Debug)]
struct Line {
    square: u32,
    text: String,
    size: f64,
    bold: bool,
    area: Rect,
}

#[derive(Debug, Default)]
pub struct Words {
    lines: Vec<Line>,
    /// The squares whose lower part holds words.
    filled: BTreeSet<u32>,
    /// The squares whose labels were too long to print whole.
    pub shortened: Vec<u32>,
}

impl Words {
    pub fn lay_out(board: &Board, layout: &Layout, options: &Options) -> Self {
        let measure = options.measure();
        let mut words = Self::default();
        let line = |square: u32, text: &str, size: f64, bold: bool, y: f64| {
            let centre = layout.square(square).corner() + point(SIDE / 2.0, y);
            let area = Rect::around(
                centre,
                measure.width(text, bold) * size,
                size * if bold { 0.8 } else { 0.95 },
            );
            Line {
                square,
                text: text.to_owned(),
                size,
                bold,
                area,
            }
        };
        let labels = board
            .labels()
            .iter()
            .filter(|(_, label)| options.heat.is_none() && !label.trim().is_empty());
        let labels: BTreeMap<u32, &str> = labels
            .map(|(&square, label)| (square, label.as_str()))
            .collect();
        let is_busy = options.heat.is_some() || !labels.is_empty();

        let size = match (is_busy, layout.squares) {
            (true, _) => 19.0,
            (false, ..1000) => 27.0,
            (false, _) => 23.0,
        };
        for square in 1..=layout.squares {
            let mut number = line(square, &square.to_string(), size, true, 8.0 + size * 0.4);
            number.area.x = layout.square(square).x + 7.0;
            words.lines.push(number);
        }

        // How far down each square is free: a banner, and the goal's flag, take the bottom.
        let mut floors = BTreeMap::new();
        for (square, banner) in [(layout.start, "START"), (layout.squares, "FINISH")] {
            let size = measure.size_for(
                banner,
                true,
                WIDTH,
                if is_busy && square > 0 { 15.0 } else { 22.0 },
            );
            let floor = match square {
                0 => 52.0,
                _ if square == layout.squares && options.heat.is_none() => 81.0,
                _ => FLOOR,
            };
            words
                .lines
                .push(line(square, banner, size, true, floor - size * 0.55));
            words.filled.insert(square);
            floors.insert(square, floor - size * 1.1);
        }
        let floor = |square: u32| floors.get(&square).copied().unwrap_or(FLOOR);

        let figures = options.heat.iter().flat_map(|heat| {
            (1..=layout.squares).filter_map(|square| Some((square, heat.text(square)?)))
        });
        for (square, figure) in figures {
            let size = measure.size_for(&figure, false, WIDTH, 27.0);
            words
                .lines
                .push(line(square, &figure, size, false, floor(square) - 19.0));
            words.filled.insert(square);
        }

        let has_end: BTreeSet<u32> = board
            .jumps()
            .iter()
            .flat_map(|jump| [jump.from, jump.to])
            .collect();
        let ceiling = |square: u32| match (has_end.contains(&square), floors.contains_key(&square))
        {
            (false, _) => 27.0,
            (true, true) => 42.0,
            (true, false) => 49.0,
        };
        let fit = |square: u32, largest: f64| {
            measure.fit(
                labels[&square],
                false,
                (WIDTH, floor(square) - ceiling(square)),
                (LABEL_SIZES.0, largest),
            )
        };
        // Labels look best in one size, so none is larger than two thirds of them can be.
        let mut sizes: Vec<f64> = labels
            .keys()
            .step_by(labels.len() / 200 + 1)
            .map(|&square| fit(square, LABEL_SIZES.1).size)
            .collect();
        sizes.sort_by(f64::total_cmp);
        let usual = sizes
            .get(sizes.len() / 3)
            .map_or(0.0, |size| size.max(13.0));
        for &square in labels.keys() {
            let block = fit(square, usual);
            let pitch = block.size * LEADING;
            let first =
                (ceiling(square) + floor(square) - pitch * (block.lines.len() as f64 - 1.0)) / 2.0;
            for (index, text) in block.lines.iter().enumerate() {
                words.lines.push(line(
                    square,
                    text,
                    block.size,
                    false,
                    first + pitch * index as f64,
                ));
            }
            words.filled.insert(square);
            words.shortened.extend(block.shortened.then_some(square));
        }
        words
    }

    /// The part of a square, from its corner, in which the ends of jumps belong.
    pub fn room_for_ends(&self, square: u32) -> Rect {
        match self.filled.contains(&square) {
            true => rect(56.0, 24.0, 22.0, 10.0),
            false => rect(34.0, 44.0, 36.0, 28.0),
        }
    }

    pub fn mark(&self, clutter: &mut Clutter) {
        for line in &self.lines {
            clutter.mark(
                line.area.grown(3.0),
                if line.bold { cost::NUMBER } else { cost::LABEL },
            );
        }
    }

    /// Paints the words, each on a patch of its square's colour if one of the `jumps` is under it.
    pub fn paint(&self, canvas: &mut Canvas, jumps: &Clutter, layout: &Layout, options: &Options) {
        let ground = |line: &Line| squares::color(line.square, layout, options);
        let mut patches = BTreeMap::<Color, Path>::new();
        for line in self
            .lines
            .iter()
            .filter(|line| jumps.within(line.area.grown(4.0)) > 0)
        {
            patches
                .entry(ground(line))
                .or_default()
                .rounded(line.area.grown(line.size * 0.11), 7.0);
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
            canvas.text(
                &line.text,
                line.area.centre(),
                if line.bold { style.bold() } else { style },
            );
        }
    }

    /// Paints a sign with its destination in the clearest corner of each square that a jump leaves.
    pub fn paint_signs(
        &self,
        canvas: &mut Canvas,
        board: &Board,
        clutter: &Clutter,
        layout: &Layout,
        options: &Options,
    ) {
        let palette = options.theme.palette();
        let (mut ups, mut downs, mut arrows, mut texts) = (
            Path::default(),
            Path::default(),
            Path::default(),
            Vec::new(),
        );
        for jump in board.jumps() {
            let filled = self.filled.contains(&jump.from);
            let size = if filled { 11.0 } else { 15.0 };
            let text = jump.to.to_string();
            let (width, height) = (
                (options.measure().width(&text, true) + 1.35) * size,
                size * 1.3,
            );
            let (right, low) = (95.0 - width, 94.0 - height);
            // Numbers come first in the lines, in order.
            let number_ends = self.lines[jump.from as usize - 1].area.width + 9.0;
            let corners: &[_] = match filled {
                true => &[(5.0, 29.0)],
                false if right >= number_ends => &[(right, 6.0), (right, low), (5.0, low)],
                false => &[(right, low), (5.0, low), (5.0, 34.0)],
            };
            let areas = corners
                .iter()
                .map(|&(x, y)| rect(x, y, width, height).moved(layout.square(jump.from).corner()));
            let area = areas
                .min_by_key(|&area| clutter.within(area))
                .expect("there are corners");
            let (signs, way) = if jump.is_ladder() {
                (&mut ups, -1.0)
            } else {
                (&mut downs, 1.0)
            };
            signs.rounded(area, height / 2.0);
            arrows.arrowhead(
                point(area.x + size * 0.62, area.centre().y),
                point(0.0, way),
                size * 0.33,
            );
            texts.push((text, area.centre() + point(size * 0.35, 0.0), size));
        }
        let ink = if options.theme == Theme::Ink {
            palette.ink
        } else {
            WHITE
        };
        for (signs, color) in [(ups, palette.up), (downs, palette.down)] {
            canvas.path(
                &signs,
                fill(if options.theme == Theme::Ink {
                    WHITE
                } else {
                    color
                })
                .edged(ink, 1.0),
            );
        }
        canvas.path(&arrows, fill(ink));
        for (text, at, size) in texts {
            canvas.text(&text, at, lettering(size, ink).bold());
        }
    }
}
