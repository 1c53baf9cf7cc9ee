//! Lays out and paints a [`Plot`].

use super::Plot;
use super::bins::{Bins, round_step};
use crate::draw::canvas::{Align, Canvas, Lettering, Path, Sheet, fill, lettering, stroke};
use crate::draw::geometry::{Point, Rect, point, rect};
use crate::draw::palette::Color;
use crate::draw::{Options, Picture};
use crate::text::grouped;

/// The font size, and the distance between lines.
const TEXT: f64 = 13.0;
const LINE: f64 = 18.0;

struct Chart<'a> {
    plot: &'a Plot,
    options: &'a Options,
    canvas: Canvas,
    ink: Color,
    bins: Bins,
    /// The share between ticks of the upright axis, and the number of such steps.
    step: f64,
    steps: u32,
    /// The box of the axes. It begins as the whole width, and moves down as things go above it.
    area: Rect,
}

pub fn paint(plot: &Plot, options: &Options) -> Picture {
    let width = if plot.width.is_nan() {
        Plot::default().width
    } else {
        plot.width.clamp(240.0, 4000.0)
    };
    let (sheet, margin, ink) = match plot.transparent {
        true => (Sheet::Clear, 2.0, Color::Inherited),
        false => (Sheet::White, 16.0, options.theme.palette().ink),
    };
    let bins = Bins::covering(plot, (width / 2.0) as u64);
    let (bars, curve) = (bins.pool(&plot.bars), bins.pool(&plot.curve));
    let tallest = bars.iter().chain(&curve).copied().fold(0.0, f64::max);
    let tallest = if tallest > 1e-15 { tallest } else { 0.01 };
    let step = round_step(tallest / 6.0);
    let mut chart = Chart {
        plot,
        options,
        canvas: Canvas::default(),
        ink,
        bins,
        step,
        steps: (tallest / step - 1e-9).ceil() as u32,
        area: rect(
            margin,
            margin,
            width - 2.0 * margin,
            (width * 0.42).max(170.0),
        ),
    };
    chart.title();
    chart.key();
    let indent = chart.width_of(&chart.percent(chart.steps)) + 8.0;
    chart.area.x += indent;
    chart.area.width -= indent + 8.0;
    let flags = chart.flags();
    chart.axes(width);
    chart.series(&bars, &curve);
    for flag in flags {
        let pole = [
            point(flag.x, flag.caption.y + 3.0),
            point(flag.x, chart.area.bottom()),
        ];
        chart
            .canvas
            .shape(stroke(ink, 1.0).dashed(3.5), |path| path.line(&pole));
        chart
            .canvas
            .text(flag.text, flag.caption.centre(), chart.text());
    }
    let captions = plot.marks.iter().map(|(caption, _)| format!(", {caption}"));
    let description = format!(
        "A chart of the lengths of games{}",
        captions.collect::<String>()
    );
    chart.canvas.finish(
        sheet,
        (width, chart.area.bottom() + 44.0 + margin),
        &description,
        options.measure(),
    )
}

/// A mark's pole and its caption.
struct Flag<'a> {
    text: &'a str,
    x: f64,
    caption: Rect,
}

impl<'a> Chart<'a> {
    fn text(&self) -> Lettering {
        lettering(TEXT, self.ink)
    }

    fn width_of(&self, text: &str) -> f64 {
        self.options.measure().width(text, false) * TEXT
    }

    fn percent(&self, tick: u32) -> String {
        let decimals = (-self.step.log10() - 2.0 - 1e-9).ceil().max(0.0) as usize;
        format!("{:.decimals$}%", f64::from(tick) * self.step * 100.0)
    }

    fn x_of(&self, length: f64) -> f64 {
        self.area.x + self.area.width * self.bins.share_of(length)
    }

    fn y_of(&self, share: f64) -> f64 {
        self.area.bottom() - self.area.height * share / (f64::from(self.steps) * self.step)
    }

    fn title(&mut self) {
        let block = self.options.measure().fit(
            &self.plot.title,
            true,
            (self.area.width, 40.0),
            (TEXT, 17.0),
        );
        let style = lettering(block.size, self.ink).bold().aligned(Align::Left);
        for line in &block.lines {
            self.canvas
                .text(line, self.area.corner() + point(0.0, 10.0), style);
            self.area.y += block.size * 1.3;
        }
        self.area.y += if block.lines.is_empty() { 0.0 } else { 8.0 };
    }

    /// The label of the upright axis, and the key beside or below it.
    fn key(&mut self) {
        let (plot, palette, style) = (
            self.plot,
            self.options.theme.palette(),
            self.text().aligned(Align::Left),
        );
        let label = match self.bins.size {
            1 => "Share of games".to_owned(),
            size => format!("Share of games, in steps of {}", grouped(size)),
        };
        self.canvas
            .text(&label, self.area.corner() + point(0.0, LINE / 2.0), style);
        if !plot.bars.is_empty() && !plot.curve.is_empty() {
            let [first, second] =
                [&plot.bars_label, &plot.curve_label].map(|name| self.width_of(name) + 30.0);
            let left = (self.area.right() - first - second + 8.0).max(self.area.x);
            if left < self.area.x + self.width_of(&label) + 10.0 {
                self.area.y += LINE;
            }
            let at = |x: f64| point(left + x, self.area.y + LINE / 2.0);
            self.canvas.shape(fill(palette.bars), |path| {
                path.rect(Rect::around(at(10.0), 12.0, 12.0))
            });
            self.canvas.shape(stroke(palette.curve, 2.5), |path| {
                path.line(&[at(first + 2.0), at(first + 16.0)])
            });
            self.canvas.text(&plot.bars_label, at(21.0), style);
            self.canvas.text(&plot.curve_label, at(first + 21.0), style);
        }
        self.area.y += LINE + 8.0;
    }

    /// Places the marks' captions above the axes, in steps down from left to right, so that no
    /// pole runs through a caption.
    fn flags(&mut self) -> Vec<Flag<'a>> {
        let area = self.area;
        let marks = self
            .plot
            .marks
            .iter()
            .map(|(text, length)| (text.as_str(), self.x_of(*length)));
        let mut marks: Vec<_> = marks
            .filter(|(_, x)| (area.x..=area.right()).contains(x))
            .collect();
        marks.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut flags: Vec<Flag<'_>> = Vec::new();
        for (text, x) in marks {
            let width = self.width_of(text);
            let left = if x + width <= area.right() + 4.0 {
                x + 4.0
            } else {
                (x - 4.0 - width).max(0.0)
            };
            let in_the_way = flags
                .iter()
                .filter(|flag| flag.caption.right() + 6.0 > left.min(x));
            let top = in_the_way
                .map(|flag| flag.caption.bottom())
                .fold(area.y, f64::max);
            self.area.y = self.area.y.max(top + LINE + 2.0);
            flags.push(Flag {
                text,
                x,
                caption: rect(left, top, width, LINE),
            });
        }
        flags
    }

    fn axes(&mut self, right_edge: f64) {
        let (area, bins, text) = (self.area, self.bins, self.text());
        let (mut grid, mut axis) = (Path::default(), Path::default());
        for tick in 0..=self.steps {
            let y = self.y_of(f64::from(tick) * self.step);
            (if tick == 0 { &mut axis } else { &mut grid })
                .line(&[point(area.x, y), point(area.right(), y)]);
            self.canvas.text(
                &self.percent(tick),
                point(area.x - 6.0, y),
                text.aligned(Align::Right),
            );
        }
        let room = self.width_of(&grouped(bins.last())) + 20.0;
        let step = round_step((bins.size * bins.count) as f64 * room / area.width).max(1.0) as u64;
        for tick in (bins.first.div_ceil(step)..=bins.last() / step).map(|tick| tick * step) {
            let foot = point(self.x_of(tick as f64), area.bottom());
            axis.line(&[foot, foot + point(0.0, 4.0)]);
            if foot.x + self.width_of(&grouped(tick)) / 2.0 <= right_edge {
                self.canvas
                    .text(&grouped(tick), foot + point(0.0, 15.0), text);
            }
        }
        self.canvas.text(
            &self.plot.x_label,
            point(area.centre().x, area.bottom() + 35.0),
            text,
        );
        self.canvas.path(&grid, stroke(self.ink, 1.0).faded(0.15));
        self.canvas.path(&axis, stroke(self.ink, 1.0));
    }

    fn series(&mut self, bars: &[f64], curve: &[f64]) {
        let (area, palette) = (self.area, self.options.theme.palette());
        let pitch = area.width / self.bins.count as f64;
        let tops = |shares: &[f64]| -> Vec<Point> {
            let top = |(bin, &share): (usize, &f64)| {
                point(area.x + pitch * (bin as f64 + 0.5), self.y_of(share))
            };
            shares.iter().enumerate().map(top).collect()
        };
        let (bars, mut curve) = (tops(bars), tops(curve));
        let (mut columns, mut line) = (Path::default(), Path::default());
        let breadth = if pitch < 3.5 { pitch } else { pitch * 0.82 };
        for top in bars.iter().filter(|top| top.y < area.bottom()) {
            columns.rect(rect(
                top.x - breadth / 2.0,
                top.y,
                breadth,
                area.bottom() - top.y,
            ));
        }
        self.canvas.path(&columns, fill(palette.bars));
        if self.plot.curve.is_empty() {
            return;
        }
        line.line(&curve);
        // Where the lengths are few, dots show that nothing lies between them.
        for &at in curve.iter().filter(|_| pitch > 12.0) {
            line.circle(at, 1.0).circle(at, 2.2);
        }
        if self.plot.bars.is_empty() {
            curve.extend(
                [area.right() - pitch / 2.0, area.x + pitch / 2.0].map(|x| point(x, area.bottom())),
            );
            self.canvas
                .shape(fill(palette.curve).faded(0.14), |path| path.polygon(&curve));
        }
        self.canvas.path(&line, stroke(palette.curve, 2.2));
    }
}
