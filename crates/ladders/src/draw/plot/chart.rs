//! Lays out and paints a [`Plot`].

use kurbo::{Point, Rect, Size};

use super::Plot;
use super::bins::{Bins, round_step};
use crate::Message;
use crate::draw::canvas::{Align, Background, Canvas, Lettering, Path, fill, lettering, stroke};
use crate::draw::geometry::{rect, square_around};
use crate::draw::palette::Color;
use crate::draw::{Options, Picture};
use crate::formatting::grouped;
use crate::sorting::sort_by_number;

/// The font size, and the distance between lines.
const TEXT: f64 = 13.0;
const LINE: f64 = 18.0;

struct Plotter<'a> {
    plot: &'a Plot,
    options: &'a Options,
    canvas: Canvas,
    ink: Color,
    bins: Bins,
    /// The share between ticks of the upright axis, and the number of such steps.
    step: f64,
    steps: u32,
    /// The box of the axes. It begins as the whole width, and its top moves down as things go above.
    area: Rect,
}

pub fn paint(plot: &Plot, options: &Options) -> Picture {
    let width = if plot.width.is_nan() {
        Plot::default().width
    } else {
        plot.width.clamp(240.0, 4000.0)
    };
    let (background, margin, ink) = if plot.transparent {
        (Background::Clear, 2.0, Color::Inherited)
    } else {
        (Background::White, 16.0, options.theme.palette().ink)
    };
    let height = (width * 0.42).max(170.0);
    let bins = Bins::covering(plot, (width / 2.0) as u64);
    let (bars, curve) = (bins.pool(&plot.bars), bins.pool(&plot.curve));
    let tallest = bars.iter().chain(&curve).copied().fold(0.0, f64::max);
    let tallest = if tallest > 1e-15 { tallest } else { 0.01 };
    let step = round_step(tallest / 6.0);
    let mut plotter = Plotter {
        plot,
        options,
        canvas: Canvas::new(options),
        ink,
        bins,
        step,
        steps: (tallest / step - 1e-9).ceil() as u32,
        area: rect(margin, margin, width - 2.0 * margin, height),
    };
    plotter.title();
    plotter.key();
    plotter.area.x0 += plotter.width_of(&plotter.percent(plotter.steps)) + 8.0;
    plotter.area.x1 -= 8.0;
    let markers = plotter.markers();
    plotter.area.y1 = plotter.area.y0 + height;
    plotter.axes(width);
    plotter.series(&bars, &curve);
    let (style, bottom, mut canvas) = (plotter.text(), plotter.area.y1, plotter.canvas);
    for Marker { text, x, caption } in markers {
        let ends = [caption.y0 + 3.0, bottom].map(|y| Point::new(x, y));
        canvas.shape(stroke(ink, 1.0).dashed(3.5)).line(&ends);
        canvas.text(text, caption.center(), style);
    }
    let mut description = options.say(message!("chart-description"));
    description.extend(plot.marks.iter().flat_map(|(caption, _)| [", ", caption]));
    let size = Size::new(width, bottom + 44.0 + margin);
    canvas.finish(background, size, &description, options)
}

/// A mark's upright line and its caption.
struct Marker<'a> {
    text: &'a str,
    x: f64,
    caption: Rect,
}

impl<'a> Plotter<'a> {
    fn text(&self) -> Lettering {
        lettering(TEXT, self.ink)
    }

    fn width_of(&self, text: &str) -> f64 {
        self.options.metrics().width(text) * TEXT
    }

    fn percent(&self, tick: u32) -> String {
        let decimals = (-self.step.log10() - 2.0 - 1e-9).ceil().max(0.0) as usize;
        let number = format!("{:.decimals$}", f64::from(tick) * self.step * 100.0);
        self.options
            .say(message!("percent", number = Message::figure(number)))
    }

    fn x_of(&self, length: f64) -> f64 {
        self.area.x0 + self.area.width() * self.bins.share_of(length)
    }

    fn y_of(&self, share: f64) -> f64 {
        self.area.y1 - self.area.height() * share / (f64::from(self.steps) * self.step)
    }

    fn title(&mut self) {
        let (metrics, room) = (
            self.options.metrics().bold(),
            Size::new(self.area.width(), 40.0),
        );
        let block = metrics.fit(&self.plot.title, room, TEXT..=17.0);
        let style = lettering(block.size, self.ink).bold().aligned(Align::Left);
        for line in &block.lines {
            let at = self.area.origin() + (0.0, 10.0);
            self.canvas.text(line, at, style);
            self.area.y0 += block.size * 1.3;
        }
        self.area.y0 += if block.lines.is_empty() { 0.0 } else { 8.0 };
    }

    /// The label of the upright axis, and the key beside or below it.
    fn key(&mut self) {
        let (plot, palette) = (self.plot, self.options.theme.palette());
        let style = self.text().aligned(Align::Left);
        let label = self
            .options
            .say(message!("chart-shares", size = self.bins.size));
        self.canvas
            .text(&label, self.area.origin() + (0.0, LINE / 2.0), style);
        if !plot.bars.is_empty() && !plot.curve.is_empty() {
            let [first, second] =
                [&plot.bars_label, &plot.curve_label].map(|name| self.width_of(name) + 30.0);
            let left = (self.area.x1 - first - second + 8.0).max(self.area.x0);
            if left < self.area.x0 + self.width_of(&label) + 10.0 {
                self.area.y0 += LINE;
            }
            let at = |x: f64| Point::new(left + x, self.area.y0 + LINE / 2.0);
            self.canvas
                .shape(fill(palette.bars))
                .rect(square_around(at(10.0), 12.0));
            self.canvas
                .shape(stroke(palette.curve, 2.5))
                .line(&[at(first + 2.0), at(first + 16.0)]);
            self.canvas.text(&plot.bars_label, at(21.0), style);
            self.canvas.text(&plot.curve_label, at(first + 21.0), style);
        }
        self.area.y0 += LINE + 8.0;
    }

    /// Places the marks' captions above the axes, in steps down from left to right, so that no
    /// line runs through a caption.
    fn markers(&mut self) -> Vec<Marker<'a>> {
        let area = self.area;
        let place = |(text, length): &'a (String, f64)| (text.as_str(), self.x_of(*length));
        let mut marks: Vec<_> = self.plot.marks.iter().map(place).collect();
        marks.retain(|(_, x)| (area.x0..=area.x1).contains(x));
        sort_by_number(&mut marks, |mark| mark.1);
        let mut markers: Vec<Marker<'_>> = Vec::new();
        for (text, x) in marks {
            let width = self.width_of(text);
            let left = if x + width <= area.x1 + 4.0 {
                x + 4.0
            } else {
                (x - 4.0 - width).max(0.0)
            };
            let captions = markers.iter().map(|marker| marker.caption);
            let in_the_way = captions.filter(|caption| caption.x1 + 6.0 > left.min(x));
            let top = in_the_way.fold(area.y0, |top, caption| top.max(caption.y1));
            self.area.y0 = self.area.y0.max(top + LINE + 2.0);
            let caption = rect(left, top, width, LINE);
            markers.push(Marker { text, x, caption });
        }
        markers
    }

    fn axes(&mut self, right_edge: f64) {
        let (area, bins, text) = (self.area, self.bins, self.text());
        let (mut grid, mut axis) = (Path::default(), Path::default());
        for tick in 0..=self.steps {
            let y = self.y_of(f64::from(tick) * self.step);
            (if tick == 0 { &mut axis } else { &mut grid })
                .line(&[Point::new(area.x0, y), Point::new(area.x1, y)]);
            let (percent, at) = (self.percent(tick), Point::new(area.x0 - 6.0, y));
            self.canvas.text(&percent, at, text.aligned(Align::Right));
        }
        let room = self.width_of(&grouped(bins.last())) + 20.0;
        let step =
            round_step((bins.size * bins.count) as f64 * room / area.width()).max(1.0) as u64;
        for tick in (bins.first.div_ceil(step)..=bins.last() / step).map(|tick| tick * step) {
            let foot = Point::new(self.x_of(tick as f64), area.y1);
            axis.line(&[foot, foot + (0.0, 4.0)]);
            let number = self.options.say(Message::figure(grouped(tick)));
            if foot.x + self.width_of(&number) / 2.0 <= right_edge {
                self.canvas.text(&number, foot + (0.0, 15.0), text);
            }
        }
        let at = Point::new(area.center().x, area.y1 + 35.0);
        self.canvas.text(&self.plot.x_label, at, text);
        self.canvas.path(&grid, stroke(self.ink, 1.0).faded(0.15));
        self.canvas.path(&axis, stroke(self.ink, 1.0));
    }

    fn series(&mut self, bars: &[f64], curve: &[f64]) {
        let (area, palette) = (self.area, self.options.theme.palette());
        let pitch = area.width() / self.bins.count as f64;
        let tops = |shares: &[f64]| -> Vec<Point> {
            let top = |(bin, &share): (usize, &f64)| {
                Point::new(area.x0 + pitch * (bin as f64 + 0.5), self.y_of(share))
            };
            shares.iter().enumerate().map(top).collect()
        };
        let (bars, curve) = (tops(bars), tops(curve));
        let half = if pitch < 3.5 { pitch } else { pitch * 0.82 } / 2.0;
        let columns = self.canvas.shape(fill(palette.bars));
        for top in bars.iter().filter(|top| top.y < area.y1) {
            columns.rect(Rect::new(top.x - half, top.y, top.x + half, area.y1));
        }
        if self.plot.curve.is_empty() {
            return;
        }
        if self.plot.bars.is_empty() {
            let feet = [curve[curve.len() - 1], curve[0]].map(|end| Point::new(end.x, area.y1));
            let under = self.canvas.shape(fill(palette.curve).faded(0.14));
            under.polygon(&[&curve[..], &feet].concat());
        }
        let line = self.canvas.shape(stroke(palette.curve, 2.2)).line(&curve);
        // Where the lengths are few, dots show that nothing lies between them.
        for &at in curve.iter().filter(|_| pitch > 12.0) {
            line.circle(at, 1.0).circle(at, 2.2);
        }
    }
}
