//! Numbers, times and lines as a person reads them.

use anstyle::Style;
use ladders::analyze::{Figure, Missing};
use ladders::text::number;
use unicode_width::UnicodeWidthStr;

pub const WIDTH: usize = 79;
/// Joins words that [`wrapped`] must keep on one line.
pub const GLUE: char = '\u{a0}';

pub fn bold(text: &str) -> String {
    let style = Style::new().bold();
    format!("{style}{text}{style:#}")
}

/// A figure in a table.
pub fn cell(figure: Figure, decimals: usize) -> String {
    match figure {
        Ok(value) => number(value, decimals),
        Err(Missing::DoesNotExist) => "none".to_owned(),
        Err(Missing::InvalidRules) => "invalid".to_owned(),
        Err(Missing::BeyondDouble) => "extreme".to_owned(),
        Err(_) => "unknown".to_owned(),
    }
}

/// What the words of [`cell`] mean, for those among `figures`.
pub fn key(figures: impl Iterator<Item = Figure>) -> String {
    let mut meanings = Vec::new();
    for why in figures.filter_map(Result::err) {
        let meaning = match why {
            Missing::DoesNotExist => "none: the game may never end.",
            Missing::InvalidRules => "invalid: the rules do not allow this die.",
            Missing::BeyondDouble => "extreme: above 1e308, or below 1e-308.",
            _ => "unknown: past the limit of work.",
        };
        if !meanings.contains(&meaning) {
            meanings.push(meaning);
        }
    }
    wrapped(&meanings.join(" "))
}

/// `text` in lines that fit the screen, each with its line break.
pub fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split([' ', '\n']).filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if line.width() + word.width() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
        .iter()
        .map(|line| line.replace(GLUE, " ") + "\n")
        .collect()
}

/// Rows under a bold heading: the first column to the left, and the others to the right.
pub fn columns(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    let gap = (WIDTH.saturating_sub(widths.iter().sum()) / (widths.len() - 1)).clamp(1, 3);
    let mut text = String::new();
    for row in rows {
        let mut line = format!("{:1$}", row[0], widths[0]);
        for (cell, width) in row.iter().zip(&widths).skip(1) {
            line += &format!("{cell:>0$}", width + gap);
        }
        let line = line.trim_end();
        text += &if text.is_empty() {
            bold(line)
        } else {
            line.to_owned()
        };
        text.push('\n');
    }
    text
}
