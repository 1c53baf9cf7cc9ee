//! A chart of how long games last.

use super::canvas::{Align, Canvas, Path, Sheet, fill, lettering, stroke};
use super::geometry::{Point, Rect, point, rect};
use super::palette::Color;
use super::{Options, Picture};

/// What [`plot`] draws: bars, a curve or both, over the lengths of games.
///
/// Lengths may come in any order, and those left out have a share of 0. The chart stops where
/// 99.5% of the games have ended, and pools neighbouring lengths if there are too many to show.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plot {
    /// The heading. It may be empty.
    pub title: String,
    /// What the lengths count, under the axis. The default is `Turns`.
    pub x_label: String,
    /// Pairs of a length and the share of games, from 0 to 1, that had it. Drawn as bars.
    pub bars: Vec<(u64, f64)>,
    /// The bars' name in the key, which is shown when there is a curve too.
    pub bars_label: String,
    /// Pairs of a length and its probability. Drawn as a line.
    pub curve: Vec<(u64, f64)>,
    /// The curve's name in the key.
    pub curve_label: String,
    /// Lengths to point out, each with its whole caption, such as `mean 39.6`.
    pub marks: Vec<(String, f64)>,
    /// The width in pixels, from 240 to 4,000. Text keeps its size, so give a phone's own width.
    pub width: f64,
    /// For a web page: no background, and text in the page's own colour, light or dark.
    pub transparent: bool,
}

impl Default for Plot {
    fn default() -> Self {
        Self {
            title: String::new(),
            x_label: "Turns".to_owned(),
            bars: Vec::new(),
            bars_label: "Simulated".to_owned(),
            curve: Vec::new(),
            curve_label: "Exact".to_owned(),
            marks: Vec::new(),
            width: 720.0,
            transparent: false,
        }
    }
}

const TEXT: f64 = 13.0;
const LINE: f64 = 18.0;

/// Draws a chart of the lengths of games. It uses the theme and the typeface of `options`.
///
/// ```
/// use ladders::draw::{self, Plot};
///
/// let mut plot = Plot::default();
/// plot.bars = vec![(1, 0.48), (2, 0.27), (3, 0.25)];
/// plot.curve = vec![(1, 0.5), (2, 0.25), (3, 0.25)];
/// plot.marks.push(("mean 1.75".to_owned(), 1.75));
/// assert!(draw::plot(&plot, &draw::Options::default()).svg().contains(">mean 1.75<"));
/// ```
pub fn plot(plot: &Plot, options: &Options) -> Picture {
    let (palette, measure) = (options.theme.palette(), options.measure());
    let ink = if plot.transparent {
        Color::Inherited
    } else {
        palette.ink
    };
    let text = lettering(TEXT, ink);
    let width = if plot.width.is_nan() {
        720.0
    } else {
        plot.width.clamp(240.0, 4000.0)
    };
    let margin = if plot.transparent { 2.0 } else { 16.0 };
    let bins = Bins::covering(plot, (width / 3.0) as u64);
    let (bars, curve) = (bins.pool(&plot.bars), bins.pool(&plot.curve));
    let tallest = bars.iter().chain(&curve).fold(0.0, |a: f64, &b| a.max(b));
    let tallest = if tallest > 1e-15 {
        tallest * 100.0
    } else {
        1.0
    };
    let y_step = round_step(tallest / 5.0);
    let y_ticks = (tallest * 1.02 / y_step).ceil();
    let percent = |tick: f64| {
        format!(
            "{:.*}%",
            (-y_step.log10()).ceil().max(0.0) as usize,
            tick * y_step
        )
    };

    let mut canvas = Canvas::default();
    let mut y = margin;
    if !plot.title.is_empty() {
        let block = measure.fit(
            &plot.title,
            true,
            (width - 2.0 * margin, 40.0),
            (TEXT, 17.0),
        );
        for line in &block.lines {
            canvas.text(
                line,
                point(margin, y + 10.0),
                lettering(block.size, ink).bold().aligned(Align::Left),
            );
            y += block.size * 1.3;
        }
        y += 6.0;
    }
    let y_label = match bins.size {
        1 => "Share of games".to_owned(),
        size => format!("Share of games, in steps of {}", count(size)),
    };
    canvas.text(
        &y_label,
        point(margin, y + LINE / 2.0),
        text.aligned(Align::Left),
    );
    if !plot.bars.is_empty() && !plot.curve.is_empty() {
        let [first, second] = [&plot.bars_label, &plot.curve_label]
            .map(|label| measure.width(label, false) * TEXT + 30.0);
        let left = (width - margin - first - second + 8.0).max(margin);
        if left < margin + measure.width(&y_label, false) * TEXT + 10.0 {
            y += LINE;
        }
        let at = |x: f64| point(left + x, y + LINE / 2.0);
        canvas.shape(fill(palette.bars), |path| {
            path.rect(Rect::around(at(10.0), 12.0, 12.0))
        });
        canvas.shape(stroke(palette.curve, 2.5), |path| {
            path.line(&[at(first + 2.0), at(first + 16.0)])
        });
        canvas.text(&plot.bars_label, at(21.0), text.aligned(Align::Left));
        canvas.text(
            &plot.curve_label,
            at(first + 21.0),
            text.aligned(Align::Left),
        );
    }
    y += LINE + 8.0;

    let left = margin + measure.width(&percent(y_ticks), false) * TEXT + 8.0;
    let mut chart = rect(
        left,
        y,
        width - margin - 8.0 - left,
        (width * 0.42).max(170.0),
    );
    let x_of = move |length: f64| chart.x + chart.width * bins.share_of(length);
    let flags = flags(plot, options, chart, &x_of);
    chart.y += flags
        .iter()
        .map(|flag| flag.caption.bottom() - y)
        .fold(0.0, f64::max);
    let y_of = |share: f64| chart.bottom() - chart.height * share * 100.0 / (y_ticks * y_step);

    let (mut grid, mut axis) = (Path::default(), Path::default());
    for tick in (0..=y_ticks as u32).map(f64::from) {
        let y = y_of(tick * y_step / 100.0);
        grid.line(&[point(chart.x, y), point(chart.right(), y)]);
        canvas.text(
            &percent(tick),
            point(chart.x - 6.0, y),
            text.aligned(Align::Right),
        );
    }
    let tick_room = measure.width(&count(bins.last()), false) * TEXT + 26.0;
    let x_step =
        round_step((bins.last() - bins.first + 1) as f64 * tick_room / chart.width).max(1.0) as u64;
    for tick in (bins.first.div_ceil(x_step)..=bins.last() / x_step).map(|tick| tick * x_step) {
        let foot = point(x_of(tick as f64), chart.bottom());
        axis.line(&[foot, foot + point(0.0, 4.0)]);
        if foot.x + measure.width(&count(tick), false) * TEXT / 2.0 <= width {
            canvas.text(&count(tick), foot + point(0.0, 15.0), text);
        }
    }
    canvas.text(
        &plot.x_label,
        point(chart.centre().x, chart.bottom() + 35.0),
        text,
    );
    canvas.path(&grid, stroke(ink, 1.0).faded(0.15));

    let pitch = chart.width / bins.count as f64;
    let top = |bin: usize, share: f64| point(chart.x + pitch * (bin as f64 + 0.5), y_of(share));
    let mut columns = Path::default();
    for (bin, &share) in bars.iter().enumerate().filter(|(_, share)| **share > 0.0) {
        let (top, breadth) = (
            top(bin, share),
            if pitch < 3.5 { pitch } else { pitch * 0.82 },
        );
        columns.rect(rect(
            top.x - breadth / 2.0,
            top.y,
            breadth,
            chart.bottom() - top.y,
        ));
    }
    canvas.path(&columns, fill(palette.bars));
    if !plot.curve.is_empty() {
        let mut points: Vec<Point> = curve
            .iter()
            .enumerate()
            .map(|(bin, &share)| top(bin, share))
            .collect();
        let mut line = Path::default();
        line.line(&points);
        // Where the lengths are few, dots show that nothing lies between them.
        for &at in points.iter().filter(|_| pitch > 12.0) {
            line.circle(at, 1.4).circle(at, 2.2);
        }
        if plot.bars.is_empty() {
            points.extend([top(bins.count as usize - 1, 0.0), top(0, 0.0)]);
            canvas.shape(fill(palette.curve).faded(0.14), |path| {
                path.polygon(&points)
            });
        }
        canvas.path(&line, stroke(palette.curve, 2.2));
    }
    axis.line(&[
        point(chart.x, chart.bottom()),
        point(chart.right(), chart.bottom()),
    ]);
    canvas.path(&axis, stroke(ink, 1.0));
    for flag in flags {
        let pole = [
            point(flag.x, flag.caption.y + 3.0),
            point(flag.x, chart.bottom()),
        ];
        canvas.shape(stroke(ink, 1.0).dashed(3.5), |path| path.line(&pole));
        canvas.text(flag.text, flag.caption.centre(), text);
    }
    let sheet = if plot.transparent {
        Sheet::Clear
    } else {
        Sheet::White
    };
    let captions = plot.marks.iter().map(|(caption, _)| format!(", {caption}"));
    let description = format!(
        "A chart of the lengths of games{}",
        captions.collect::<String>()
    );
    canvas.finish(
        sheet,
        (width, chart.bottom() + 44.0 + margin),
        &description,
        measure,
    )
}

/// A mark's pole and its caption.
struct Flag<'a> {
    text: &'a str,
    x: f64,
    caption: Rect,
}

/// Places the captions above the chart, in steps down from left to right, so that no pole runs
/// through a caption.
fn flags<'a>(
    plot: &'a Plot,
    options: &Options,
    chart: Rect,
    x_of: &dyn Fn(f64) -> f64,
) -> Vec<Flag<'a>> {
    let marks = plot
        .marks
        .iter()
        .map(|(text, length)| (text.as_str(), x_of(*length)));
    let mut marks: Vec<_> = marks
        .filter(|(_, x)| (chart.x..=chart.right()).contains(x))
        .collect();
    marks.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut flags: Vec<Flag<'_>> = Vec::new();
    for (text, x) in marks {
        let width = options.measure().width(text, false) * TEXT;
        let left = if x + 4.0 + width <= chart.right() + 8.0 {
            x + 4.0
        } else {
            (x - 4.0 - width).max(0.0)
        };
        let in_the_way = flags
            .iter()
            .filter(|flag| flag.caption.right() + 6.0 > left.min(x));
        let top = in_the_way
            .map(|flag| flag.caption.bottom())
            .fold(chart.y, f64::max);
        flags.push(Flag {
            text,
            x,
            caption: rect(left, top, width, LINE),
        });
    }
    flags
}

/// Equal runs of lengths.
#[derive(Clone, Copy, Debug)]
struct Bins {
    first: u64,
    size: u64,
    count: u64,
}

impl Bins {
    /// Lengths past this are not told apart, so that no sum of them overflows.
    const LONGEST: u64 = 1 << 60;

    /// At most about `most` bins, over all but the far tails.
    fn covering(plot: &Plot, most: u64) -> Self {
        let reached = |series: &[(u64, f64)], part: f64| {
            let mut series: Vec<_> = sound(series).collect();
            series.sort_by_key(|&(length, _)| length);
            let mut left = part * series.iter().map(|(_, share)| share).sum::<f64>();
            let found = series.into_iter().find(|(_, share)| {
                left -= share;
                left <= 0.0
            });
            found.map(|(length, _)| length)
        };
        let marks = plot
            .marks
            .iter()
            .filter(|(_, at)| at.is_finite())
            .map(|(_, at)| (at.ceil() as u64).min(Self::LONGEST));
        let ends = [&plot.bars, &plot.curve]
            .into_iter()
            .flat_map(|series| [reached(series, 1e-5), reached(series, 0.995)]);
        let ends: Vec<u64> = ends.flatten().chain(marks).collect();
        let (low, high) = (
            ends.iter().min().map_or(1, |&low| low),
            ends.iter().max().map_or(10, |&high| high) + 1,
        );
        // The axis starts at 0 unless that would squeeze the games into a corner.
        let low = if low > high / 2 {
            low.saturating_sub(2)
        } else {
            0
        };
        let size = round_step((high - low + 1) as f64 / most as f64).max(1.0) as u64;
        let first = low / size * size;
        Self {
            first,
            size,
            count: (high - first) / size + 1,
        }
    }

    fn last(self) -> u64 {
        self.first + self.size * self.count - 1
    }

    /// How far along the axis `length` is, from 0 to 1.
    fn share_of(self, length: f64) -> f64 {
        (length - self.first as f64 + 0.5) / (self.size * self.count) as f64
    }

    fn pool(self, series: &[(u64, f64)]) -> Vec<f64> {
        let mut pooled = vec![0.0; self.count as usize];
        for (length, share) in
            sound(series).filter(|(length, _)| (self.first..=self.last()).contains(length))
        {
            pooled[((length - self.first) / self.size) as usize] += share;
        }
        pooled
    }
}

/// The pairs that can be drawn.
fn sound(series: &[(u64, f64)]) -> impl Iterator<Item = (u64, f64)> {
    let positive = series.iter().filter(|(_, share)| *share > 0.0);
    positive.map(|&(length, share)| (length.min(Bins::LONGEST), share.min(1.0)))
}

/// The least of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least `least`.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    let steps = [1.0, 2.0, 5.0].map(|digit| digit * power);
    steps
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}

/// `1234567` as `1,234,567`.
fn count(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}
