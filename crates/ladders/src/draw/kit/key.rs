//! Tables of questions: the answer key, and the words that did not fit on their squares.

use kurbo::{Point, Size};

use super::sheet::{LINE, Sheets};
use crate::draw::canvas::{Align, fill, lettering};
use crate::draw::geometry::rect;
use crate::draw::palette::WHITE;
use crate::draw::typeset::{Metrics, cleaned};
use crate::draw::{Options, Picture};
use crate::{Game, Message};

/// A square's number, its question and its answer. The number may be empty.
pub type Entry = [String; 3];

/// The space between two cells, in font sizes.
const GAP: f64 = 1.0;

/// The key of one board goes by square. That of several goes by question, since their squares differ.
pub fn entries(games: &[Game]) -> Vec<Entry> {
    let mut entries = Vec::new();
    for board in games.iter().map(Game::board) {
        for (square, answer) in board.answers() {
            let question = board.labels().get(square).map_or("", String::as_str);
            entries.push([square.to_string(), cleaned(question), cleaned(answer)]);
        }
    }
    if games.len() > 1 {
        entries.iter_mut().for_each(|[square, ..]| square.clear());
        entries.sort_by_cached_key(|entry| (in_reading_order(&entry[1]), entry.clone()));
        entries.dedup();
    }
    entries
}

/// Sorts as people look a question up: whatever its capitals, and with 9 before 10.
fn in_reading_order(question: &str) -> String {
    let letters = Vec::from_iter(
        question
            .trim_start_matches(|c: char| !c.is_alphanumeric())
            .to_lowercase()
            .chars(),
    );
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let padded = |run: &[char]| {
        format!(
            "{:0>1$}",
            String::from_iter(run),
            if run[0].is_ascii_digit() { 20 } else { 0 }
        )
    };
    runs.map(padded).collect()
}

/// Begins a sheet of `entries`, if there are any, and fills as many columns and sheets as suit them.
pub fn table(
    heading: Message,
    subtitle: &str,
    entries: &[Entry],
    options: &Options,
) -> Vec<Picture> {
    if entries.is_empty() {
        return Vec::new();
    }
    let heading = options.say(heading);
    let mut sheet = Sheets::new(&heading, options);
    sheet.subtitle(subtitle);
    let Sheets { room, .. } = sheet;
    let palette = options.theme.palette();
    let size = 1.1 * sheet.font_size;
    let metrics = [
        Metrics::NUMERALS,
        options.metrics(),
        options.metrics().bold(),
    ];
    let [number, question, answer] = [0, 1, 2].map(|cell| {
        let widths = entries
            .iter()
            .map(|entry| metrics[cell].width(&entry[cell]));
        (widths.fold(0.0, f64::max) + GAP) * size
    });

    // Short entries stand in several columns. Long ones share one, and wrap.
    let least = (LINE + 0.5) * size;
    let needed = (entries.len() as f64 * least / room.height()).ceil();
    let columns = (room.width() / (number + question + answer + 2.0 * GAP * size)).floor();
    let columns = columns.min(needed.max(2.0)).max(1.0);
    let pitch = (room.width() + GAP * size) / columns;
    let free = pitch - 2.0 * GAP * size - number;
    let has_answers = entries.iter().any(|entry| !entry[2].is_empty());
    let share = if has_answers {
        (question / (question + answer)).clamp(0.3, 0.7)
    } else {
        1.0
    };
    let first = if question + answer <= free {
        question + (free - question - answer) / 3.0
    } else {
        share * free
    };
    let widths = [number, first, free - first];
    let per_column = entries.len().div_ceil(columns as usize);

    let (mut column, mut row) = (0.0, 0);
    for entry in entries {
        let blocks = [0, 1, 2].map(|cell| {
            let room = Size::new(widths[cell] - 0.9 * GAP * size, room.height() - size);
            metrics[cell].fit(&entry[cell], room, 0.85 * size..=size)
        });
        let height = blocks
            .iter()
            .map(|block| block.height() + 0.7 * size)
            .fold(least, f64::max);
        if height > sheet.room.height() || row == per_column {
            sheet.room = room;
            (column, row) = (column + 1.0, 0);
        }
        if column == columns {
            sheet.turn(&heading);
            sheet.subtitle(subtitle);
            column = 0.0;
        }
        let strip = rect(
            room.x0 + pitch * column,
            sheet.take(height).y0,
            pitch - GAP * size,
            height,
        );
        let stripe = WHITE.mixed(palette.frame, if row % 2 == 0 { 0.08 } else { 0.0 });
        sheet.canvas.shape(fill(stripe)).rounded(strip, 3.0);
        let mut x = strip.x0 + GAP * size;
        for (cell, block) in blocks.iter().enumerate() {
            let style = lettering(block.size, palette.ink).aligned(Align::Left);
            let style = [style.numeral(options), style, style.bold()][cell];
            for (line, at) in block.lines_around(Point::new(x, strip.center().y)) {
                sheet.canvas.text(line, at, style);
            }
            x += widths[cell];
        }
        row += 1;
    }
    sheet.finish()
}
