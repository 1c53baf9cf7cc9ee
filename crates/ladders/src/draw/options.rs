//! What a caller can choose about a picture.

use std::sync::Arc;

use kurbo::Size;
use serde::{Deserialize, Serialize};

use super::typeset::Metrics;
use super::{ClassSet, Heat, Images, Typeface};
use crate::{Language, Message};

/// How to draw. The default is in colour, with no paper.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The colours.
    pub theme: Theme,
    /// The language of all but the board's own words.
    pub language: Language,
    /// The sheet to fill. Without one a [`page`](super::page) is as large as its board needs,
    /// and a [`kit`](super::kit) is on A4.
    pub paper: Option<Paper>,
    /// How many sheets of that paper the board is spread over, as a poster: up to 36.
    pub poster: Option<u32>,
    /// Whether a board on paper has a line for the pupil's name.
    pub name_line: bool,
    /// Whether a [`printout`](super::printout) turns wide sheets on their side, for a program that
    /// prints only upright ones.
    pub upright: bool,
    /// Figures to shade the squares by. They take the place of the labels.
    pub heat: Option<Heat>,
    /// The font of the words. Without one, they are fitted by an estimate that suits DejaVu Sans,
    /// Verdana and anything narrower. The numbers of squares and dice are always set that way.
    pub typeface: Option<Arc<dyn Typeface>>,
    /// Rules of your own, one on each line, after the rules in a [`kit`](super::kit).
    pub note: Option<String>,
    /// Pictures for the squares, by their labels.
    pub images: Images,
    /// Whether a square with a picture leaves its word out, for the child to say.
    pub hide_words: bool,
    /// Takes the questions off the board, and puts them on cards in the kit.
    pub cards: Option<Cards>,
    /// Whether a [`printout`](super::printout) has a kit. With cards it always has.
    pub kit: bool,
    /// Makes a [`printout`](super::printout) of these copies, in place of the board as it is.
    pub class_set: Option<ClassSet>,
}

impl Options {
    pub(super) fn metrics(&self) -> Metrics<'_> {
        Metrics::new(self.typeface.as_deref())
    }

    pub(super) fn say(&self, message: Message) -> String {
        self.language.say(&message)
    }
}

/// Where the answers to a deck of question cards are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cards {
    /// In the answer key, by the number on each card.
    Key,
    /// On the backs, for a printer that uses both sides.
    Back,
}

/// The colours of a picture. Neither theme tells anything by hue alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Theme {
    /// Bright snakes on pale squares.
    #[default]
    Color,
    /// Black outlines on white, to save ink or to colour in.
    #[serde(rename = "bw")]
    Ink,
}

/// A size of paper. A page is turned on its side if the board comes out larger that way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// 297 by 420 mm.
    A3,
    /// 257 by 364 mm: the JIS size, which schools in Japan and Korea use.
    B4,
    /// 8.5 by 14 inches.
    Legal,
    /// 215 by 330 mm, which is also called folio.
    F4,
}

/// Points in a millimetre.
pub(super) const MM: f64 = 72.0 / 25.4;

impl Paper {
    /// The blank edge of a sheet, in points. Home printers cannot reach about half of it.
    pub(super) const MARGIN: f64 = 13.0 * MM;

    /// The least font size of a word. It is still 7 points when a browser shrinks the sheet to 96%.
    pub(super) const SMALLEST_WORDS: f64 = 7.4;

    /// The size of an upright sheet, in points.
    pub(super) fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(210.0 * MM, 297.0 * MM),
            Self::Letter => Size::new(612.0, 792.0),
            Self::A3 => Size::new(297.0 * MM, 420.0 * MM),
            Self::B4 => Size::new(257.0 * MM, 364.0 * MM),
            Self::Legal => Size::new(612.0, 1008.0),
            Self::F4 => Size::new(215.0 * MM, 330.0 * MM),
        }
    }
}
