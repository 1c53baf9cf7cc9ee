//! Measuring, wrapping and fitting words.

use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};

use kurbo::{Point, Size};
use unicode_bidi::{BidiInfo, ParagraphBidiInfo};
use unicode_properties::UnicodeEmoji;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use crate::formatting::{is_control, is_direction_mark};

/// A font that the caller can measure, so that words fit their squares exactly.
pub trait Typeface: Debug + Send + Sync {
    /// The names of the font families to ask for, the first choice first.
    fn families(&self) -> Vec<String>;

    /// The width of one line of `text` at a font size of 1.
    fn width(&self, text: &str, bold: bool) -> f64;

    /// `line` in stretches that each have one font, for a renderer that cannot change font within
    /// a line. Each becomes a `<text>` element of its own.
    fn runs<'a>(&self, line: &'a str) -> Vec<&'a str> {
        vec![line]
    }
}

/// The distance between lines, at a font size of 1.
const LEADING: f64 = 1.16;
/// The width of an emoji in the widest of the usual fonts.
const EMOJI_WIDTH: f64 = 1.25;
/// How far below the smallest size a word may shrink to stay whole.
const WHOLE_WORD_SHRINK: f64 = 0.7;
/// The most characters in a sum that is kept on one line.
const LONGEST_SUM: usize = 18;

/// The most characters of a label, an answer or a note: far more than any square holds.
pub const LONGEST_TEXT: usize = 1_000;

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

/// Measures text of one weight, by the caller's typeface or else by the built-in estimate.
#[derive(Clone, Copy, Debug)]
pub struct Metrics<'a> {
    typeface: Option<&'a dyn Typeface>,
    bold: bool,
}

/// Lines of text, and the font size at which they fit.
#[derive(Clone, Debug)]
pub struct TextBlock {
    pub lines: Vec<String>,
    pub size: f64,
    /// Whether the end was left out.
    pub shortened: bool,
    /// Whether it is all there, with no word split or smaller than the least size.
    pub fits: bool,
}

impl TextBlock {
    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.size * LEADING
    }

    /// Each line and its centre, when the whole is centred on `center`.
    pub fn lines_around(&self, center: Point) -> impl Iterator<Item = (&str, Point)> {
        let middle = (self.lines.len() as f64 - 1.0) / 2.0;
        let at = move |index| center + (0.0, (f64::from(index) - middle) * self.size * LEADING);
        self.lines.iter().map(String::as_str).zip((0..).map(at))
    }
}

impl<'a> Metrics<'a> {
    /// For the numbers of squares and dice, which are always in the built-in font.
    pub const NUMERALS: Self = Self {
        typeface: None,
        bold: true,
    };

    pub fn new(typeface: Option<&'a dyn Typeface>) -> Self {
        let bold = false;
        Self { typeface, bold }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The value of SVG's `font-family`.
    pub fn families(self) -> String {
        let names = self.typeface.map(Typeface::families);
        let names = names.unwrap_or_else(|| vec!["DejaVu Sans".to_owned()]);
        let quoted = |name: &String| format!("'{}', ", name.replace(['\'', '\\'], ""));
        names.iter().map(quoted).collect::<String>() + "'Verdana', sans-serif"
    }

    /// The width of one line at a font size of 1.
    pub fn width(self, text: &str) -> f64 {
        let width = |run| {
            if is_only_emoji(run) {
                EMOJI_WIDTH
            } else {
                self.width_without_emoji(run)
            }
        };
        emoji_runs(text).map(width).sum()
    }

    fn width_without_emoji(self, text: &str) -> f64 {
        let weight = usize::from(self.bold);
        let estimate = |character: char| match (character, character.width()) {
            (' '..='~', _) => f64::from(ASCII_WIDTHS[weight][character as usize - 32]) / 100.0,
            (_, None | Some(0)) => 0.0,
            (_, Some(1)) if character.is_uppercase() => [0.68, 0.76][weight] * 1.15,
            (_, Some(1)) => [0.68, 0.76][weight],
            _ => 1.1,
        };
        match self.typeface {
            Some(typeface) => typeface.width(text, self.bold),
            None => text.chars().map(estimate).sum(),
        }
    }

    /// The [runs](Typeface::runs) of `line` to set one by one, and how far the middle of each is
    /// from the left. There are none if it can be set whole.
    pub fn parts(self, line: &str) -> Vec<(&str, f64)> {
        let runs = self
            .typeface
            .filter(|_| !line.is_ascii())
            .map(|typeface| typeface.runs(line));
        let Some(runs) = runs.filter(|runs| runs.len() > 1) else {
            return Vec::new();
        };
        // Each part also has one direction, so that the parts can be put in their visual order.
        let levels = ParagraphBidiInfo::new(line, None).levels;
        let (mut parts, mut start) = (Vec::new(), 0);
        for run in runs {
            for same in levels[start..start + run.len()].chunk_by(|a, b| a == b) {
                parts.push((&line[start..start + same.len()], same[0]));
                start += same.len();
            }
        }
        let order = BidiInfo::reorder_visual(&Vec::from_iter(parts.iter().map(|part| part.1)));
        let (mut placed, mut left) = (Vec::new(), 0.0);
        for (part, level) in order.into_iter().map(|index| parts[index]) {
            let to_ink_end = self.width(if level.is_rtl() {
                part.trim_start()
            } else {
                part.trim_end()
            });
            placed.push((
                part.trim(),
                left + to_ink_end - self.width(part.trim()) / 2.0,
            ));
            left += self.width(part);
        }
        placed.retain(|(part, _)| !part.is_empty());
        placed
    }

    /// The largest font size, up to `largest`, at which one line fits in `width`.
    pub fn size_for(self, text: &str, width: f64, largest: f64) -> f64 {
        largest.min(width / self.width(text).max(1e-9))
    }

    /// `text` in lines of `width` at font `size`.
    pub fn wrap(self, text: &str, width: f64, size: f64) -> Vec<String> {
        wrap(text, width / size, &|part| self.width(part))
    }

    /// `text` as large as fits in `room`, within `sizes`. A short sum stays on one line. Words
    /// are split, and then the end is left out, only when shrinking is not enough.
    pub fn fit(self, text: &str, room: Size, sizes: RangeInclusive<f64>) -> TextBlock {
        let (text, (smallest, largest)) = (cleaned(text), sizes.into_inner());
        let fits = |sum: &str| self.width(sum) * smallest < room.width;
        let widths = unbreakable_runs(&text, &fits).map(|run| self.width(run.trim_end()));
        let widest = widths.fold(1e-9, f64::max);
        // A word too long for any size is split anyway, so it need not make the rest small.
        let mut size = match room.width / widest * 0.999 {
            whole if whole >= smallest * WHOLE_WORD_SHRINK => whole.min(largest),
            _ => (smallest * 1.4).min(largest),
        };
        let most_lines = |size: f64| ((room.height / (size * LEADING)) as usize).max(1);
        let mut lines = self.wrap(&text, room.width, size);
        let is_too_tall =
            |lines: &[String], size: f64| lines.len() as f64 * size * LEADING > room.height;
        while is_too_tall(&lines, size) && size > smallest {
            size = (size * 0.94).max(smallest);
            lines = self.wrap(&text, room.width, size);
        }
        let (count, shortened) = (lines.len(), lines.len() > most_lines(size));
        if shortened {
            let measure = |part: &str| self.width(part);
            truncate(&mut lines, most_lines(size), room.width / size, &measure);
        } else if count > 1 {
            // The narrowest box that needs no more lines evens them out.
            let balanced = (1..8)
                .map(|step| room.width * (1.0 - 0.07 * f64::from(step)))
                .take_while(|&width| width >= widest * size)
                .map(|width| self.wrap(&text, width, size))
                .take_while(|lines| lines.len() == count);
            lines = balanced.last().unwrap_or(lines);
        }
        TextBlock {
            lines,
            size,
            shortened,
            fits: !shortened
                && widest * smallest < room.width
                && count as f64 * size * LEADING <= room.height,
        }
    }
}

/// Whether a picture leaves `character` out. Direction marks stay: right-to-left words need them,
/// and their effect ends with the line.
pub fn is_left_out(character: char) -> bool {
    is_control(character) && !is_direction_mark(character)
}

/// Users' text with its line breaks, single spaces and no controls, up to [`LONGEST_TEXT`].
pub fn cleaned(text: &str) -> String {
    let text: String = text.trim().chars().take(LONGEST_TEXT).collect();
    let tidy = |line: &str| {
        let words = line.split(|character| character == ' ' || is_left_out(character));
        words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    text.lines().map(tidy).collect::<Vec<_>>().join("\n")
}

/// The runs of `text` between the places where a line may break, by Unicode's UAX #14.
/// A short sum is one run if it `fits` on a line.
fn unbreakable_runs<'a>(
    text: &'a str,
    fits: &dyn Fn(&str) -> bool,
) -> impl Iterator<Item = &'a str> + use<'a> {
    let mut sums = short_sums(text);
    sums.retain(|sum| fits(&text[sum.clone()]));
    let is_hangul = |character| ('가'..='힣').contains(&character);
    let mut start = 0;
    unicode_linebreak::linebreaks(text).filter_map(move |(end, _)| {
        let (run, rest) = (&text[start..end], &text[end..]);
        // Tailored to keep whole a Korean word, a suffix such as `-ing`, and French `« mot »`.
        let is_joined = run.ends_with(is_hangul)
            || run == "-"
            || run.ends_with("« ")
            || rest.starts_with('»')
            || sums.iter().any(|sum| sum.start < end && end < sum.end);
        (rest.is_empty() || !is_joined).then(|| &text[std::mem::replace(&mut start, end)..end])
    })
}

/// Where `text` has the like of `12 - 5 = ?`: digits and an operator, with no word among them.
fn short_sums(text: &str) -> Vec<Range<usize>> {
    let is_word = |token: &str| token.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let is_operator = |character| "+-−–×x*·÷/:=<>".contains(character);
    let tokens = Vec::from_iter(text.split_inclusive([' ', '\n']));
    let (mut sums, mut start) = (Vec::new(), 0);
    for tokens in tokens.chunk_by(|a, b| !is_word(a) && !is_word(b) && !a.ends_with('\n')) {
        let whole = tokens.concat();
        let sum = whole.trim_end();
        let is_sum =
            !is_word(tokens[0]) && sum.contains(char::is_numeric) && sum.contains(is_operator);
        if is_sum && sum.chars().count() <= LONGEST_SUM {
            sums.push(start..start + sum.len());
        }
        start += whole.len();
    }
    sums
}

/// Whether `text` is one or more emoji and nothing else.
pub fn is_only_emoji(text: &str) -> bool {
    // Unicode counts digits as emoji, since keycaps begin with them.
    let is_emoji =
        |grapheme: &str| !grapheme.is_ascii() && grapheme.starts_with(char::is_emoji_char);
    !text.is_ascii() && text.graphemes(true).all(is_emoji)
}

/// Each emoji of `text`, and the stretches between them.
fn emoji_runs(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        // Most text is ASCII, and finding its graphemes would take most of the time.
        let searched = if text.is_ascii() { "" } else { text };
        let mut graphemes = searched.grapheme_indices(true);
        let end = match graphemes.find(|(_, grapheme)| is_only_emoji(grapheme)) {
            Some((0, emoji)) => emoji.len(),
            Some((start, _)) => start,
            None => text.len(),
        };
        let run;
        (run, text) = text.split_at(end);
        (end > 0).then_some(run)
    })
}

/// Breaks `text` into lines of at most `width`, splitting only a word that is too long alone.
pub fn wrap(text: &str, width: f64, measure: &dyn Fn(&str) -> f64) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut used) = (String::new(), 0.0);
        for run in unbreakable_runs(paragraph, &|sum| measure(sum) <= width) {
            let parts = if measure(run.trim_end()) <= width {
                vec![run]
            } else {
                run.graphemes(true).collect()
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

/// Keeps `count` lines. The last ends in an ellipsis if more followed, as does any too wide.
pub fn truncate(lines: &mut Vec<String>, count: usize, width: f64, measure: &dyn Fn(&str) -> f64) {
    let is_cut = lines.len() > count;
    lines.truncate(count);
    for (number, line) in (1..).zip(lines) {
        if measure(line) > width || (is_cut && number == count) {
            let mut used = measure("…");
            let kept = line.graphemes(true).take_while(|grapheme| {
                used += measure(grapheme);
                used <= width
            });
            *line = kept.collect::<String>().trim_end().to_owned() + "…";
        }
    }
}
