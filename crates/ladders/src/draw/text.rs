//! Measuring, wrapping and fitting words.

use std::fmt::Debug;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::{is_control, is_direction_mark};

/// A font that the caller can measure, so that words fit their squares exactly.
pub trait Typeface: Debug + Send + Sync {
    /// The names of the font families to ask for, the first choice first.
    fn families(&self) -> Vec<String>;

    /// The width of one line of `text` at a font size of 1.
    fn width(&self, text: &str, bold: bool) -> f64;
}

/// The distance between lines, at a font size of 1.
pub const LEADING: f64 = 1.16;

/// The widths of DejaVu Sans from ` ` to `~`, in hundredths of the font size: regular, then bold.
const ASCII_WIDTHS: [[u8; 95]; 2] = [
    [
        32, 40, 46, 84, 64, 95, 78, 27, 39, 39, 50, 84, 32, 36, 32, 34, 64, 64, 64, 64, 64, 64, 64,
        64, 64, 64, 34, 34, 84, 84, 84, 53, 100, 68, 69, 70, 77, 63, 58, 77, 75, 29, 29, 66, 56,
        86, 75, 79, 60, 79, 69, 63, 61, 73, 68, 99, 69, 61, 69, 39, 34, 39, 84, 50, 50, 61, 63, 55,
        63, 62, 35, 63, 63, 28, 28, 58, 28, 97, 63, 61, 63, 63, 41, 52, 39, 63, 59, 82, 59, 59, 52,
        64, 34, 64, 84,
    ],
    [
        35, 46, 52, 84, 70, 100, 87, 31, 46, 46, 52, 84, 38, 42, 38, 37, 70, 70, 70, 70, 70, 70,
        70, 70, 70, 70, 40, 40, 84, 84, 84, 58, 100, 77, 76, 73, 83, 68, 68, 82, 84, 37, 37, 77,
        64, 100, 84, 85, 73, 85, 77, 72, 68, 81, 77, 110, 77, 72, 73, 46, 37, 46, 84, 50, 50, 67,
        72, 59, 72, 68, 44, 72, 71, 34, 34, 67, 34, 104, 71, 69, 72, 72, 49, 60, 48, 71, 65, 92,
        65, 65, 58, 71, 37, 71, 84,
    ],
];

/// The caller's typeface, or else the built-in estimate.
#[derive(Clone, Copy, Debug)]
pub struct Measure<'a>(pub Option<&'a dyn Typeface>);

/// Lines of text, and the font size at which they fit.
#[derive(Clone, Debug)]
pub struct Block {
    pub lines: Vec<String>,
    pub size: f64,
    /// Whether the end was left out.
    pub shortened: bool,
}

impl Measure<'_> {
    /// The value of SVG's `font-family`.
    pub fn families(self) -> String {
        let mut names = self
            .0
            .map_or_else(|| vec!["DejaVu Sans".to_owned()], Typeface::families);
        names.push("Verdana".to_owned());
        let quoted = names
            .iter()
            .map(|name| format!("'{}', ", name.replace(['\'', '\\'], "")));
        quoted.collect::<String>() + "sans-serif"
    }

    pub fn width(self, text: &str, bold: bool) -> f64 {
        let estimate = |character: char| match (character, character.width()) {
            (' '..='~', _) => {
                f64::from(ASCII_WIDTHS[usize::from(bold)][character as usize - 32]) / 100.0
            }
            (_, None | Some(0)) => 0.0,
            (_, Some(1)) => {
                [0.68, 0.76][usize::from(bold)] * if character.is_uppercase() { 1.15 } else { 1.0 }
            }
            _ => 1.1,
        };
        match self.0 {
            Some(typeface) => typeface.width(text, bold),
            None => text.chars().map(estimate).sum(),
        }
    }

    /// The largest font size, up to `largest`, at which one line fits in `width`.
    pub fn size_for(self, text: &str, bold: bool, width: f64, largest: f64) -> f64 {
        largest.min(width / self.width(text, bold).max(1e-9))
    }

    /// `text` in regular lines of `width` at font `size`.
    pub fn wrap(self, text: &str, width: f64, size: f64) -> Vec<String> {
        wrap(text, width / size, &|part| self.width(part, false))
    }

    /// `text` as large as fits a box, within `sizes`. Words are split, and then the end is left
    /// out, only when the smallest size is not enough.
    pub fn fit(
        self,
        text: &str,
        bold: bool,
        (width, height): (f64, f64),
        sizes: (f64, f64),
    ) -> Block {
        let (smallest, largest) = sizes;
        let text = cleaned(text);
        let measure = |part: &str| self.width(part, bold);
        let widest = pieces(&text)
            .map(|piece| measure(piece.trim_end()))
            .fold(1e-9, f64::max);
        // A word too long for any size is split anyway, so it need not make the rest small.
        let mut size = match width / widest * 0.999 {
            whole if whole >= smallest => whole.min(largest),
            _ => (smallest * 1.4).min(largest),
        };
        loop {
            let mut lines = wrap(&text, width / size, &measure);
            let room = ((height / (size * LEADING)) as usize).max(1);
            let shortened = lines.len() > room;
            if !shortened || size <= smallest {
                lines.truncate(room);
                if shortened {
                    lines[room - 1] = with_ellipsis(&lines[room - 1], width / size, &measure);
                } else if lines.len() > 1 {
                    // The narrowest box that needs no more lines evens them out.
                    let widths = (1..8).map(|step| width / size * (1.0 - 0.07 * f64::from(step)));
                    let narrower = widths
                        .take_while(|&width| width >= widest)
                        .map(|width| wrap(&text, width, &measure));
                    let count = lines.len();
                    lines = narrower
                        .take_while(|lines| lines.len() == count)
                        .last()
                        .unwrap_or(lines);
                }
                return Block {
                    lines,
                    size,
                    shortened,
                };
            }
            size = (size * 0.94).max(smallest);
        }
    }
}

/// Whether a picture leaves `character` out. Direction marks stay: right-to-left words need them,
/// and their effect ends with the line.
pub fn is_left_out(character: char) -> bool {
    is_control(character) && !is_direction_mark(character)
}

/// Whether the first letter of `line` is Hebrew, Arabic or of a like script.
pub fn is_right_to_left(line: &str) -> bool {
    let first = line
        .chars()
        .find(|&c| c.is_alphabetic() || is_direction_mark(c));
    matches!(
        first,
        Some(
            '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}',
        )
    )
}

/// Users' text with its line breaks, single spaces and no controls, cut off far beyond what any
/// square can hold.
pub fn cleaned(text: &str) -> String {
    const LONGEST: usize = 1_000;
    let text: String = text.trim().chars().take(LONGEST).collect();
    let tidy = |line: &str| {
        let words = line.split(|character| character == ' ' || is_left_out(character));
        words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    text.lines().map(tidy).collect::<Vec<_>>().join("\n")
}

/// [`cleaned`] for a terminal, where a direction mark would reorder the squares beside it too.
pub fn cleaned_for_terminal(text: &str) -> String {
    cleaned(text).replace(is_direction_mark, "")
}

/// The runs of `text` between the places where a line may break.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    // Chinese and Japanese break between any two characters, except before punctuation.
    let is_wide = |grapheme: &str| {
        grapheme.width() > 1 && !grapheme.starts_with(|c| ('가'..='힣').contains(&c))
    };
    let mut rest = text;
    std::iter::from_fn(move || {
        let pairs = rest
            .graphemes(true)
            .zip(rest.grapheme_indices(true).skip(1));
        let mut breaks = pairs.filter(|&(before, (at, after))| match before {
            // French sets a space before these marks, which must not begin a line.
            " " => !after.starts_with(['?', '!', ':', ';', '»']),
            "\n" => true,
            "-" | "/" => at > 1 && after.starts_with(char::is_alphabetic),
            _ => is_wide(before) && after.starts_with(char::is_alphanumeric),
        });
        let piece;
        (piece, rest) = rest.split_at(breaks.next().map_or(rest.len(), |(_, (at, _))| at));
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

/// Breaks `text` into lines of at most `width`, splitting only a word that is too long alone.
pub fn wrap(text: &str, width: f64, measure: &dyn Fn(&str) -> f64) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut used) = (String::new(), 0.0);
        for piece in pieces(paragraph) {
            let parts = match measure(piece.trim_end()) <= width {
                true => vec![piece],
                false => piece.graphemes(true).collect(),
            };
            for (index, part) in parts.iter().enumerate() {
                let starts_long_word = index == 0 && parts.len() > 1;
                let overflows = *part != " " && used + measure(part.trim_end()) > width;
                if !line.is_empty() && (starts_long_word || overflows) {
                    lines.push(line.trim_end().to_owned());
                    (line, used) = (String::new(), 0.0);
                }
                line += part;
                used += measure(part);
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

/// As much of `line` as fits in `width` with an ellipsis after it.
pub fn with_ellipsis(line: &str, width: f64, measure: &dyn Fn(&str) -> f64) -> String {
    let mut used = measure("…");
    let kept = line.graphemes(true).take_while(|grapheme| {
        used += measure(grapheme);
        used <= width
    });
    kept.collect::<String>().trim_end().to_owned() + "…"
}
