//! How shapes and words look.

use crate::draw::palette::Color;

/// How a path is filled and stroked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Paint {
    pub(super) fill: Option<Color>,
    pub(super) stroke: Option<(Color, f64)>,
    pub(super) dash: Option<f64>,
    pub(super) opacity: Option<f64>,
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
    pub(super) size: f64,
    pub(super) color: Color,
    pub(super) bold: bool,
    pub(super) align: Align,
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
