//! The one place that writes SVG.

/// `write!` for a string, which cannot fail.
macro_rules! put {
    ($($argument:tt)*) => { _ = write!($($argument)*) };
}

mod path;
mod style;

use std::fmt::{self, Display, Write};

pub use self::path::Path;
use self::path::Tenths;
pub use self::style::{Align, Lettering, Paint, fill, lettering, stroke};
use super::geometry::Point;
use super::palette::WHITE;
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
        // SVG sets a line from the left unless told, which puts a Hebrew comma at the wrong end.
        let (open, close) = if text::is_right_to_left(words) {
            ("&#x202b;", "&#x202c;")
        } else {
            ("", "")
        };
        put!(
            self.body,
            r#"<text x="{x}" y="{y}">{open}{}{close}</text>"#,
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
            _ if text::is_left_out(character) => f.write_char(' '),
            _ => f.write_char(character),
        })
    }
}
