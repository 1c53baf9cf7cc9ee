//! A figure for each square, shown as shading.

mod figures;

use std::collections::BTreeMap;

use kurbo::{Point, Rect, Size};
use serde::Serialize;

pub use self::figures::HeatKind;
use super::Options;
use super::canvas::{Align, Canvas, fill, lettering, stroke};
use super::geometry::rect;
use super::palette::{Color, Palette, WHITE};
use crate::Message;

/// A figure for each square, to shade the board by. Set it in [`Options`](super::Options).
/// [`Heat::of`] gives a game's exact figures, and [`Heat::new`] takes your own.
///
/// A square with no figure, or one that is not a number, is left plain. An infinite figure is
/// shown as `∞`.
///
/// ```
/// use ladders::{BuiltIn, draw};
///
/// let game = BuiltIn::named("empty")?.game();
/// let mut options = draw::Options::default();
/// let distances = (1..=100).map(|square| (square, f64::from(100 - square)));
/// options.heat = Some(draw::Heat::new("Squares to go", distances));
/// assert!(draw::board(&game, &options).svg().contains(">Squares to go<"));
/// # Ok::<(), ladders::UnknownBoard>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Heat {
    caption: Message,
    figures: BTreeMap<u32, f64>,
    least: f64,
    most: f64,
    notes: Vec<&'static str>,
}

/// The shades are few, so that squares of one shade can share a path.
const SHADES: usize = 32;

impl Heat {
    /// The size of the legend.
    pub(super) const LEGEND: Size = Size::new(700.0, 132.0);

    /// Pairs of a square and its figure. `caption` says what they are, above the legend.
    pub fn new(caption: impl Into<String>, figures: impl IntoIterator<Item = (u32, f64)>) -> Self {
        let mut figures = Vec::from_iter(figures);
        figures.retain(|&(square, figure)| square > 0 && !figure.is_nan());
        let figures = BTreeMap::from_iter(figures);
        let finite = figures.values().copied().filter(|value| value.is_finite());
        Self {
            caption: Message::from(caption.into()),
            least: finite.clone().reduce(f64::min).unwrap_or(0.0),
            most: finite.reduce(f64::max).unwrap_or(0.0),
            figures,
            notes: Vec::new(),
        }
    }

    /// What the figures are.
    pub fn caption(&self) -> &Message {
        &self.caption
    }

    /// The figures, by square. JSON has an infinite one as `null`.
    pub fn figures(&self) -> &BTreeMap<u32, f64> {
        &self.figures
    }

    /// Clauses on what `∞` means, and on why squares have no figure, where that needs saying.
    pub fn notes(&self) -> &[&'static str] {
        &self.notes
    }

    /// The figure of `square`, as it is printed.
    pub(super) fn text(&self, square: u32) -> Option<String> {
        Some(self.written(*self.figures.get(&square)?))
    }

    /// The least and the largest finite figure, as they are printed.
    pub(super) fn range(&self) -> [String; 2] {
        [self.least, self.most].map(|figure| self.written(figure))
    }

    fn written(&self, figure: f64) -> String {
        match self.most.abs().max(self.least.abs()) {
            _ if figure.is_infinite() => "∞".to_owned(),
            _ if figure.abs() >= 99_999.5 => format!("{figure:.1e}"),
            100.0.. => format!("{figure:.0}"),
            10.0.. => format!("{figure:.1}"),
            _ => format!("{figure:.2}"),
        }
    }

    pub(super) fn color(&self, square: u32, palette: &Palette) -> Option<Color> {
        let share = (self.figures.get(&square)? - self.least) / (self.most - self.least).max(1e-12);
        let step = (share.clamp(0.0, 1.0) * (SHADES - 1) as f64).round();
        Some(shade(step as usize, palette))
    }

    /// The colours of the scale, from least to most.
    pub(super) fn scale(palette: &Palette) -> impl Iterator<Item = Color> {
        (0..SHADES).map(|step| shade(step, palette))
    }

    pub(super) fn legend(&self, options: &Options) -> Canvas {
        let (palette, caption) = (options.theme.palette(), options.language.say(&self.caption));
        let mut canvas = Canvas::new(options);
        let area = Self::LEGEND.to_rect();
        canvas.shape(fill(WHITE)).rounded(area, 14.0);
        let bar = rect(20.0, 50.0, area.width() - 40.0, 30.0);
        for (step, color) in Self::scale(palette).enumerate() {
            // Each shade runs on under the next, so that no hairline shows between them.
            let x0 = bar.x0 + bar.width() * step as f64 / SHADES as f64;
            canvas.shape(fill(color)).rect(Rect { x0, ..bar });
        }
        canvas.shape(stroke(palette.ink, 1.5)).rect(bar);
        let size = options.metrics().size_for(&caption, bar.width(), 28.0);
        let at = Point::new(bar.center().x, 26.0);
        canvas.text(&caption, at, lettering(size, palette.ink));
        let aligns = [Align::Left, Align::Center, Align::Right];
        for (share, align) in [0.0, 0.5, 1.0].into_iter().zip(aligns) {
            let figure = self.written(self.least * (1.0 - share) + self.most * share);
            let figure = options.say(Message::figure(figure));
            let at = Point::new(bar.x0 + bar.width() * share, bar.y1 + 24.0);
            canvas.text(&figure, at, lettering(28.0, palette.ink).aligned(align));
        }
        canvas
    }
}

fn shade(step: usize, palette: &Palette) -> Color {
    let spans = palette.heat.len() - 1;
    let along = (step * spans) as f64 / (SHADES - 1) as f64;
    let stop = (along as usize).min(spans - 1);
    palette.heat[stop].mixed(palette.heat[stop + 1], along - stop as f64)
}
