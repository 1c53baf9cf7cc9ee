//! How shapes and words look. Each style displays as its SVG attributes.

use std::fmt::{self, Display};

use super::path::Tenths;
use crate::draw::palette::Color;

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

impl Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(color) = self.fill {
            write!(f, r#" fill="{color}""#)?;
        }
        if let Some((color, width)) = self.stroke {
            write!(f, r#" stroke="{color}" stroke-width="{}""#, Tenths(width))?;
        }
        if let Some(length) = self.dash {
            write!(f, r#" stroke-dasharray="{}""#, Tenths(length))?;
        }
        match (self.opacity, self.fill) {
            (Some(opacity), Some(_)) => write!(f, r#" fill-opacity="{opacity}""#),
            (Some(opacity), None) => write!(f, r#" stroke-opacity="{opacity}""#),
            (None, _) => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// How words are set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    pub(super) size: f64,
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
        align: Align::Center,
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

impl Display for Lettering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, color) = (Tenths(self.size.max(0.1)), self.color);
        write!(f, r#" font-size="{size}" fill="{color}""#)?;
        if self.bold {
            f.write_str(r#" font-weight="bold""#)?;
        }
        f.write_str(match self.align {
            Align::Left => "",
            Align::Center => r#" text-anchor="middle""#,
            Align::Right => r#" text-anchor="end""#,
        })
    }
}
