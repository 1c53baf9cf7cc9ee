//! Lines of styled text, measured in the terminal's columns.

use anstyle::{Effects, Style};
use unicode_width::UnicodeWidthStr;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(Vec<(String, Style)>);

impl Line {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self::default().and(text, style)
    }

    pub fn and(mut self, text: impl Into<String>, style: Style) -> Self {
        match self.0.last_mut() {
            Some((last, same)) if *same == style => *last += &text.into(),
            _ => self.0.push((text.into(), style)),
        }
        self
    }

    pub fn then(self, other: Self) -> Self {
        other
            .0
            .into_iter()
            .fold(self, |line, (text, style)| line.and(text, style))
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.width()).sum()
    }

    pub fn padded(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.and(" ".repeat(missing), PLAIN)
    }

    pub fn indented(self, columns: usize) -> Self {
        Self::default().padded(columns).then(self)
    }

    /// This line, and `right` so that it ends at `width`.
    pub fn spread(self, right: Self, width: usize) -> Self {
        self.padded(width.saturating_sub(right.width())).then(right)
    }

    /// The text with its escape codes. Without `colour`, bold and reverse video still remain.
    pub fn painted(&self, colour: bool) -> String {
        let paint = |(text, style): &(String, Style)| {
            let style = if colour {
                *style
            } else {
                PLAIN.effects(style.get_effects())
            };
            format!("{style}{text}{style:#}")
        };
        self.0.iter().map(paint).collect()
    }

    #[cfg(test)]
    pub fn text(&self) -> String {
        self.0.iter().map(|(text, _)| text.as_str()).collect()
    }
}

/// The same look by way of reverse video, so that the text still stands out without colour.
pub fn reversed(style: Style) -> Style {
    (style | Effects::INVERT)
        .fg_color(style.get_bg_color())
        .bg_color(style.get_fg_color())
}

/// The longest beginning of `text` that fits in `width` columns.
fn head(text: &str, width: usize) -> &str {
    // Characters of no width could otherwise go on without end.
    let ends = text
        .char_indices()
        .map(|(at, c)| at + c.len_utf8())
        .take(8 * width);
    let end = ends.take_while(|&end| text[..end].width() <= width).last();
    &text[..end.unwrap_or(0)]
}

/// `text` in at most `width` columns. A number at its end is kept, as it tells players apart.
pub fn clipped(text: &str, width: usize) -> String {
    if head(text, width) == text {
        return text.to_owned();
    }
    let number = &text[text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    let number = if number.len() + 2 <= width {
        number
    } else {
        ""
    };
    let kept = head(text, width.saturating_sub(1 + number.len())).trim_end();
    format!("{kept}{}{number}", head("…", width))
}

/// `text` broken at spaces into lines of at most `width` columns.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while let mut line = head(rest, width)
        && !line.is_empty()
    {
        if line.len() < rest.len() && !rest[line.len()..].starts_with(' ') {
            line = line.rsplit_once(' ').map_or(line, |(words, _)| words);
        }
        lines.push(line.to_owned());
        rest = rest[line.len()..].trim_start();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_by_columns() {
        assert_eq!(clipped("Player 12", 9), "Player 12");
        assert_eq!(clipped("Player 12", 7), "Play…12");
        assert_eq!(clipped("小明小明", 6), "小明…");
        assert_eq!(
            wrapped("a ladder to 小明小明小明", 8),
            ["a ladder", "to", "小明小明", "小明"]
        );
    }
}
