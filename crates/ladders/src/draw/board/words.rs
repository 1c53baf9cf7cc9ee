//! What is written in the squares: numbers, labels, START, FINISH, and where each jump leads.

use std::collections::{BTreeMap, BTreeSet};

use super::clutter::{Clutter, cost};
use super::layout::Layout;
use super::squares;
use crate::Board;
use crate::draw::canvas::{Canvas, Path, fill, lettering};
use crate::draw::geometry::{Point, Rect, point, rect};
use crate::draw::palette::{Color, WHITE};
use crate::draw::text::LEADING;
use crate::draw::{Options, Theme};

/// The font sizes of a label. The smallest is five points on A4 at ten squares a row.
const LABEL_SIZES: (f64, f64) = (7.0, 21.0);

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
        let (mut words, measure) = (Self::default(), options.measure());
        let has_end: BTreeSet<u32> = board
            .jumps()
            .iter()
            .flat_map(|jump| [jump.from, jump.to])
            .collect();
        let busy = options.heat.is_some() || !board.labels().is_empty();
        let number_size = match (busy, layout.squares) {
            (true, _) => 19.0,
            (false, ..1000) => 27.0,
            (false, _) => 23.0,
        };
        let mut lines = Vec::new();
        let mut add =
            |square: u32, text: &str, size: f64, bold: bool, centre: &dyn Fn(f64) -> Point| {
                let width = measure.width(text, bold) * size;
                let centre = layout.square(square).corner() + centre(width);
                let area = Rect::around(centre, width, size * if bold { 0.8 } else { 1.05 });
                lines.push(Line {
                    square,
                    text: text.to_owned(),
                    size,
                    bold,
                    area,
                });
            };
        for square in 1..=layout.squares {
            add(square, &square.to_string(), number_size, true, &|width| {
                point(7.0 + width / 2.0, 8.0 + number_size * 0.4)
            });
        }
        if layout.start == 0 {
            add(
                0,
                "START",
                measure.size_for("START", true, 84.0, 24.0),
                true,
                &|_| point(50.0, 40.0),
            );
        }
        for square in 1..=layout.squares {
            let mut bottom = if square == layout.squares && options.heat.is_none() {
                81.0
            } else {
                95.0
            };
            let label = board
                .labels()
                .get(&square)
                .filter(|label| !label.trim().is_empty());
            let banner = [(layout.start, "START"), (layout.squares, "FINISH")]
                .into_iter()
                .find(|&(at, _)| at == square);
            if let Some((_, banner)) = banner {
                let size = measure.size_for(banner, true, 84.0, if busy { 15.0 } else { 22.0 });
                add(square, banner, size, true, &|_| {
                    point(50.0, bottom - size * 0.55)
                });
                bottom -= size * 1.1;
                words.filled.insert(square);
            }
            if let Some(heat) = &options.heat {
                if let Some(figure) = heat.text(square) {
                    let size = measure.size_for(&figure, false, 84.0, 27.0);
                    add(square, &figure, size, false, &|_| {
                        point(50.0, bottom.min(90.0) - 16.0)
                    });
                    words.filled.insert(square);
                }
            } else if let Some(label) = label {
                let top = if has_end.contains(&square) && banner.is_none() {
                    48.0
                } else {
                    27.0
                };
                let block = measure.fit(label, false, (86.0, bottom - top), LABEL_SIZES);
                let pitch = block.size * LEADING;
                let middle = (top + bottom) / 2.0;
                let first = middle - pitch * (block.lines.len() as f64 - 1.0) / 2.0;
                for (index, line) in block.lines.iter().enumerate() {
                    add(square, line, block.size, false, &|_| {
                        point(50.0, first + pitch * index as f64)
                    });
                }
                words.filled.insert(square);
                words.shortened.extend(block.shortened.then_some(square));
            }
        }
        words.lines = lines;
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
                .rounded(line.area.grown(2.6), 7.0);
        }
        for (color, path) in patches {
            canvas.path(&path, fill(color).faded(0.88));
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
            let corners: &[_] = if filled {
                &[(5.0, 29.0)]
            } else {
                &[(right, 6.0), (right, low), (5.0, low)]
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
