//! The one place that writes SVG.

/// `write!` for a string, which cannot fail.
macro_rules! put {
    ($($argument:tt)*) => { _ = write!($($argument)*) };
}

mod path;
mod style;

use std::fmt::{self, Display, Write};
use std::sync::Arc;

use kurbo::{Point, Rect, Size};
use serde::Serialize;

pub use self::path::Path;
use self::path::Tenths;
pub use self::style::{Align, Lettering, Paint, fill, lettering, stroke};
use super::palette::WHITE;
use super::typeset::{self, Metrics};
use super::{Options, Theme, Typeface};

const END: &str = "</svg>\n";

/// A finished picture.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Picture {
    svg: String,
    width: f64,
    height: f64,
    on_paper: bool,
    black_and_white: bool,
    #[serde(skip)]
    pub(super) description: String,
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

    /// Whether it is in [`Theme::Ink`]. Its emoji and pictures are then for the printer to make grey.
    pub fn is_black_and_white(&self) -> bool {
        self.black_and_white
    }

    /// This sheet turned a quarter of the way round, if it is wider than it is tall.
    pub(super) fn upright(self, options: &Options) -> Self {
        if self.width <= self.height {
            return self;
        }
        let mut canvas = Canvas::default();
        canvas.group(
            Canvas::of(&self),
            Point::new(self.height, 0.0),
            format_args!("rotate(90)"),
        );
        canvas.finish(
            Background::Paper,
            Size::new(self.height, self.width),
            &self.description,
            options,
        )
    }
}

/// SVG in the making.
#[derive(Debug, Default)]
pub struct Canvas {
    body: String,
    /// The last shape, which is written out when the next thing is drawn.
    shape: Option<(Path, Paint)>,
    /// Consecutive words that are set alike share a group, which is still open.
    lettering: Option<Lettering>,

    typeface: Option<Arc<dyn Typeface>>,
}

impl Canvas {
    /// A canvas that may hold users' words.
    pub fn new(options: &Options) -> Self {
        Self {
            typeface: options.typeface.clone(),
            ..Self::default()
        }
    }

    /// What `picture` shows, to place in another.
    pub fn of(picture: &Picture) -> Self {
        let inside = picture
            .svg
            .split_once('\n')
            .and_then(|(_, rest)| rest.strip_suffix(END));
        Self {
            body: inside.unwrap_or_default().to_owned(),
            ..Self::default()
        }
    }

    /// Begins a shape, for the caller to trace.
    pub fn shape(&mut self, paint: Paint) -> &mut Path {
        self.flush();
        &mut self.shape.insert((Path::default(), paint)).0
    }

    pub fn path(&mut self, path: &Path, paint: Paint) {
        self.shape(paint).clone_from(path);
    }

    /// Sets one line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, words: &str, at: Point, style: Lettering) {
        let typeface = self.typeface.clone();
        let metrics = style.metrics(Metrics::new(typeface.as_deref()));
        let parts = metrics.parts(words);
        if parts.is_empty() {
            return self.text_element(words, at, style);
        }
        let left = at.x - style.share_to_the_left() * metrics.width(words) * style.size;
        for (part, middle) in parts {
            let at = Point::new(left + middle * style.size, at.y);
            self.text_element(part, at, style.aligned(Align::Center));
        }
    }

    fn text_element(&mut self, words: &str, at: Point, style: Lettering) {
        if self.lettering != Some(style) {
            self.flush();
            self.lettering = Some(style);
            put!(self.body, "<g{style}>");
        }
        let (x, y) = (Tenths(at.x), Tenths(at.y + 0.36 * style.size));
        put!(self.body, r#"<text x="{x}" y="{y}">"#);
        // SVG sets a line from the left unless told, which puts a Hebrew comma at the wrong end.
        if is_right_to_left(words) {
            put!(self.body, "&#x202b;{}&#x202c;</text>", Escaped(words));
        } else {
            put!(self.body, "{}</text>", Escaped(words));
        }
    }

    /// Sets one line, turned clockwise about `at` by `turns` of a circle.
    pub fn turned_text(&mut self, words: &str, at: Point, turns: f64, style: Lettering) {
        let mut part = Self {
            typeface: self.typeface.clone(),
            ..Self::default()
        };
        part.text(words, Point::ZERO, style);
        self.group(part, at, format_args!("rotate({})", Tenths(turns * 360.0)));
    }

    /// Shows a picture as large as fits in `area`.
    pub fn image(&mut self, data_url: &str, area: Rect) {
        self.flush();
        let [x, y, width, height] = [area.x0, area.y0, area.width(), area.height()].map(Tenths);
        put!(self.body, r#"<image x="{x}" y="{y}" width="{width}" "#);
        put!(self.body, "height=\"{height}\" href=\"{data_url}\"/>\n");
    }

    /// Adds `part`, scaled and then moved to `at`.
    pub fn place(&mut self, part: Self, at: Point, scale: f64) {
        self.group(part, at, format_args!("scale({scale:.6})"));
    }

    fn group(&mut self, mut part: Self, at: Point, change: fmt::Arguments<'_>) {
        self.flush();
        part.flush();
        let (x, y) = (Tenths(at.x), Tenths(at.y));
        put!(self.body, "<g transform=\"translate({x} {y}) {change}\">");
        put!(self.body, "{}</g>\n", part.body);
    }

    fn flush(&mut self) {
        if self.lettering.take().is_some() {
            self.body.push_str("</g>\n");
        }
        if let Some((Path(outline), paint)) = self.shape.take()
            && !outline.is_empty()
        {
            put!(self.body, "<path d=\"{outline}\"{paint}/>\n");
        }
    }

    /// The picture, with a `description` for those who cannot see it.
    pub fn finish(
        mut self,
        background: Background,
        size: Size,
        description: &str,
        options: &Options,
    ) -> Picture {
        self.flush();
        let [width, height] = [size.width, size.height].map(|side| (side * 10.0).round() / 10.0);
        let on_paper = background == Background::Paper;
        let unit = if on_paper { "pt" } else { "" };
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
             width=\"{width}{unit}\" height=\"{height}{unit}\" role=\"img\" aria-label=\"{}\" \
             font-family=\"{}\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
            Escaped(description),
            Escaped(&options.metrics().families()),
        );
        if background != Background::Clear {
            let paint = fill(WHITE);
            put!(svg, "<path d=\"M0 0H{width}V{height}H0Z\"{paint}/>\n");
        }
        Picture {
            svg: svg + &self.body + END,
            width,
            height,
            on_paper,
            black_and_white: options.theme == Theme::Ink,
            description: description.to_owned(),
        }
    }
}

fn is_right_to_left(words: &str) -> bool {
    unicode_bidi::get_base_direction(words) == unicode_bidi::Direction::Rtl
}

/// What is behind a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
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
            _ if typeset::is_left_out(character) => f.write_char(' '),
            _ => f.write_char(character),
        })
    }
}
