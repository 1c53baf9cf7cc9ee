//! The one place that writes SVG.

use std::fmt::{self, Display, Write};

use super::geometry::{Point, Rect, point};
use super::palette::{Color, WHITE};
use super::text::{self, Measure};

/// A finished picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    svg: String,
    width: f64,
    height: f64,
    on_paper: bool,
}

impl Picture {
    /// One `<svg>` element, to save as a file or to put in a web page.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// The width and height of the view box, which starts at 0, 0.
    pub fn size(&self) -> (f64, f64) {
        (self.width, self.height)
    }

    /// Whether this is a sheet of paper, whose size is in points (1/72 inch) and not in pixels.
    pub fn on_paper(&self) -> bool {
        self.on_paper
    }
}

/// A coordinate, written to a tenth of a unit. Formatting floats would take most of the time.
struct Tenths(f64);

impl Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i64;
        if tenths < 0 {
            f.write_char('-')?;
        }
        (tenths.unsigned_abs() / 10).fmt(f)?;
        match (tenths.unsigned_abs() % 10) as u8 {
            0 => Ok(()),
            digit => f.write_char('.').and(f.write_char((b'0' + digit).into())),
        }
    }
}

/// `write!` for a string, which cannot fail.
macro_rules! put {
    ($($argument:tt)*) => { _ = write!($($argument)*) };
}

/// An outline. Many shapes of one paint share a path, to keep elements few.
#[derive(Clone, Debug, Default)]
pub struct Path(String);

impl Path {
    fn step(&mut self, command: char, points: &[Point]) -> &mut Self {
        let mut before = command;
        for point in points {
            put!(self.0, "{before}{} {}", Tenths(point.x), Tenths(point.y));
            before = ' ';
        }
        self
    }

    pub fn move_to(&mut self, to: Point) -> &mut Self {
        self.step('M', &[to])
    }

    pub fn line_to(&mut self, to: Point) -> &mut Self {
        self.step('L', &[to])
    }

    pub fn bend_to(&mut self, pull: Point, to: Point) -> &mut Self {
        self.step('Q', &[pull, to])
    }

    /// A clockwise arc of at most half a circle.
    pub fn arc_to(&mut self, radius: f64, to: Point) -> &mut Self {
        put!(self.0, "A{0} {0} 0 0 1", Tenths(radius));
        self.step(' ', &[to])
    }

    pub fn close(&mut self) -> &mut Self {
        self.0.push('Z');
        self
    }

    /// Straight lines from each point to the next.
    pub fn line(&mut self, points: &[Point]) -> &mut Self {
        self.step('M', points)
    }

    pub fn polygon(&mut self, corners: &[Point]) -> &mut Self {
        self.line(corners).close()
    }

    /// A smooth line from the first point to the last, which the others pull on.
    pub fn smooth(&mut self, points: &[Point]) -> &mut Self {
        self.move_to(points[0]);
        for pair in points[1..].windows(2) {
            self.bend_to(pair[0], pair[0].towards(pair[1], 0.5));
        }
        self.line_to(points[points.len() - 1])
    }

    /// A smooth closed shape, which every point pulls on.
    pub fn blob(&mut self, points: &[Point]) -> &mut Self {
        self.move_to(points[0].towards(points[points.len() - 1], 0.5));
        for (&pull, &next) in points.iter().zip(points.iter().cycle().skip(1)) {
            self.bend_to(pull, pull.towards(next, 0.5));
        }
        self.close()
    }

    pub fn rect(&mut self, area: Rect) -> &mut Self {
        self.move_to(area.corner());
        let (right, bottom) = (Tenths(area.right()), Tenths(area.bottom()));
        put!(self.0, "H{right}V{bottom}H{}Z", Tenths(area.x));
        self
    }

    pub fn rounded(&mut self, area: Rect, radius: f64) -> &mut Self {
        let r = radius.min(area.width / 2.0).min(area.height / 2.0);
        let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
        self.move_to(point(left, top + r))
            .arc_to(r, point(left + r, top));
        self.line_to(point(right - r, top))
            .arc_to(r, point(right, top + r));
        self.line_to(point(right, bottom - r))
            .arc_to(r, point(right - r, bottom));
        self.line_to(point(left + r, bottom))
            .arc_to(r, point(left, bottom - r));
        self.close()
    }

    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Self {
        // Half circles between ends that were rounded apart would not be round.
        let radius = (radius * 10.0).round() / 10.0;
        self.move_to(centre - point(radius, 0.0));
        let (r, across) = (Tenths(radius), Tenths(2.0 * radius));
        put!(
            self.0,
            "a{r} {r} 0 0 1 {across} 0a{r} {r} 0 0 1-{across} 0Z"
        );
        self
    }

    /// A triangle that points along the unit vector `way`.
    pub fn arrowhead(&mut self, centre: Point, way: Point, size: f64) -> &mut Self {
        let (ahead, aside) = (way * (size * 0.75), way.across() * size);
        self.polygon(&[
            centre + ahead,
            centre - ahead + aside,
            centre - ahead - aside,
        ])
    }

    /// An open arrowhead that points along the unit vector `way`.
    pub fn chevron(&mut self, centre: Point, way: Point, size: f64) -> &mut Self {
        let (ahead, aside) = (way * (size * 0.45), way.across() * size);
        self.line(&[
            centre - ahead + aside,
            centre + ahead,
            centre - ahead - aside,
        ])
    }

    pub fn star(&mut self, centre: Point, radius: f64) -> &mut Self {
        let tip =
            |i: usize| centre + Point::bearing(i as f64 / 10.0) * (radius * [1.0, 0.48][i % 2]);
        self.polygon(&std::array::from_fn::<_, 10, _>(tip))
    }
}

/// How a path is filled and stroked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Paint {
    fill: Option<Color>,
    stroke: Option<(Color, f64)>,
    dash: Option<f64>,
    opacity: Option<f64>,
}

pub fn fill(color: Color) -> Paint {
    Paint {
        fill: Some(color),
        ..Paint::default()
    }
}

pub fn stroke(color: Color, width: f64) -> Paint {
    Paint::default().edged(color, width)
}

impl Paint {
    pub fn edged(self, color: Color, width: f64) -> Self {
        Self {
            stroke: Some((color, width)),
            ..self
        }
    }

    pub fn dashed(self, length: f64) -> Self {
        Self {
            dash: Some(length),
            ..self
        }
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self {
            opacity: Some(opacity),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How words are set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    size: f64,
    color: Color,
    bold: bool,
    align: Align,
}

/// Regular, centred lettering.
pub fn lettering(size: f64, color: Color) -> Lettering {
    Lettering {
        size,
        color,
        bold: false,
        align: Align::Centre,
    }
}

impl Lettering {
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

/// SVG in the making.
#[derive(Debug, Default)]
pub struct Canvas {
    body: String,
    /// Words in a row that are set alike share a group, which is still open.
    lettering: Option<Lettering>,
}

impl Canvas {
    pub fn path(&mut self, path: &Path, paint: Paint) {
        if path.0.is_empty() {
            return;
        }
        self.end_lettering();
        let svg = &mut self.body;
        put!(svg, r#"<path d="{}""#, path.0);
        if let Some(color) = paint.fill {
            put!(svg, r#" fill="{color}""#);
        }
        if let Some((color, width)) = paint.stroke {
            put!(svg, r#" stroke="{color}" stroke-width="{}""#, Tenths(width));
        }
        if let Some(length) = paint.dash {
            put!(svg, r#" stroke-dasharray="{}""#, Tenths(length));
        }
        if let Some(opacity) = paint.opacity {
            let part = if paint.fill.is_some() {
                "fill"
            } else {
                "stroke"
            };
            put!(svg, r#" {part}-opacity="{opacity}""#);
        }
        svg.push_str("/>\n");
    }

    /// Paints the path that `trace` makes.
    pub fn shape(&mut self, paint: Paint, trace: impl FnOnce(&mut Path) -> &mut Path) {
        self.path(trace(&mut Path::default()), paint);
    }

    /// Sets one line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, words: &str, at: Point, style: Lettering) {
        if self.lettering != Some(style) {
            self.end_lettering();
            self.lettering = Some(style);
            let weight = if style.bold {
                r#" font-weight="bold""#
            } else {
                ""
            };
            let anchor = match style.align {
                Align::Left => "",
                Align::Centre => r#" text-anchor="middle""#,
                Align::Right => r#" text-anchor="end""#,
            };
            let (size, color) = (Tenths(style.size.max(0.1)), style.color);
            put!(
                self.body,
                r#"<g font-size="{size}" fill="{color}"{weight}{anchor}>"#
            );
        }
        let (x, y) = (Tenths(at.x), Tenths(at.y + 0.36 * style.size));
        put!(
            self.body,
            r#"<text x="{x}" y="{y}">{}</text>"#,
            Escaped(words)
        );
    }

    /// Adds `part`, scaled and then moved to `at`.
    pub fn place(&mut self, part: Self, at: Point, scale: f64) {
        self.group(part, at, format_args!("scale({:.6})", scale));
    }

    /// Adds `part`, turned clockwise by `turns` of a circle and then moved to `at`.
    pub fn place_turned(&mut self, part: Self, at: Point, turns: f64) {
        self.group(part, at, format_args!("rotate({})", Tenths(turns * 360.0)));
    }

    fn group(&mut self, mut part: Self, at: Point, change: fmt::Arguments<'_>) {
        self.end_lettering();
        part.end_lettering();
        let (x, y) = (Tenths(at.x), Tenths(at.y));
        put!(
            self.body,
            "<g transform=\"translate({x} {y}) {change}\">{}</g>\n",
            part.body
        );
    }

    fn end_lettering(&mut self) {
        if self.lettering.take().is_some() {
            self.body.push_str("</g>\n");
        }
    }

    /// The picture, with a `description` for those who cannot see it.
    pub fn finish(
        mut self,
        sheet: Sheet,
        size: (f64, f64),
        description: &str,
        measure: Measure<'_>,
    ) -> Picture {
        self.end_lettering();
        let [width, height] = [size.0, size.1].map(|side| (side * 10.0).round() / 10.0);
        let unit = if sheet == Sheet::Paper { "pt" } else { "" };
        let family = measure.families();
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
             width=\"{width}{unit}\" height=\"{height}{unit}\" role=\"img\" aria-label=\"{}\" \
             font-family=\"{}\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
            Escaped(description),
            Escaped(&family),
        );
        if sheet != Sheet::Clear {
            put!(
                svg,
                "<path d=\"M0 0H{width}V{height}H0Z\" fill=\"{WHITE}\"/>\n"
            );
        }
        svg += &self.body;
        svg += "</svg>\n";
        Picture {
            svg,
            width,
            height,
            on_paper: sheet == Sheet::Paper,
        }
    }
}

/// What is behind a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Clear,
    White,
    Paper,
}

/// Any text, made safe as the content of an element or an attribute.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            _ if text::is_control(character) => f.write_char(' '),
            _ => f.write_char(character),
        })
    }
}
