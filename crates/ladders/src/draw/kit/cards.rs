//! A deck of questions to cut out.

use kurbo::{Point, Rect, Size};

use super::key::Entry;
use super::sheet::Sheets;
use crate::Game;
use crate::draw::canvas::{Align, Canvas, lettering, stroke};
use crate::draw::geometry::rect;
use crate::draw::typeset::{TextBlock, cleaned};
use crate::draw::{Cards, Options, Picture};

/// The columns and rows of cards on a sheet. The first at which every card's words fit is used.
const LAYOUTS: [(usize, usize); 4] = [(3, 5), (2, 4), (2, 2), (1, 2)];
const PADDING: f64 = 10.0;
const FONT_SIZES: std::ops::RangeInclusive<f64> = 11.0..=20.0;

/// Each different question with its card's number. A class set's are those of its whole list.
pub fn entries(game: &Game, options: &Options) -> Vec<Entry> {
    let board = game.board();
    let asked = board
        .labels()
        .iter()
        .filter(|&(&square, _)| game.is_question(square));
    let mut cards = match &options.class_set {
        Some(set) => Vec::from_iter(
            set.cards
                .iter()
                .map(|card| (&card.label, card.answer.as_ref())),
        ),
        None => Vec::from_iter(asked.map(|(square, label)| (label, board.answers().get(square)))),
    };
    let mut seen = std::collections::BTreeSet::new();
    cards.retain(|&card| !card.0.trim().is_empty() && seen.insert(card));
    let entry = |(number, (question, answer)): (u32, (&String, Option<&String>))| {
        let hidden = options
            .images
            .get(question)
            .filter(|_| options.hide_words)
            .map(|_| question);
        [
            number.to_string(),
            cleaned(question),
            cleaned(answer.or(hidden).map_or("", String::as_str)),
        ]
    };
    (1..).zip(cards).map(entry).collect()
}

/// The sheets of any [`Options::cards`], and whether each is followed by its back.
pub fn deck(game: &Game, options: &Options) -> (Vec<Picture>, bool) {
    if options.cards.is_none() {
        return (Vec::new(), false);
    }
    let entries = entries(game, options);
    let has_backs =
        options.cards == Some(Cards::Back) && entries.iter().any(|[.., answer]| !answer.is_empty());
    let how = options.say(message!(if has_backs {
        "kit-cards-two-sided"
    } else {
        "kit-cards-how"
    }));
    // A back has the layout of its front, so that the two lie on each other.
    let begin = |heading| {
        let mut sheet = Sheets::new(&options.say(message!(heading)), options);
        sheet.paragraph(&how, 0.0, 0.8 * sheet.font_size);
        sheet.take(0.6 * sheet.font_size);
        sheet
    };
    let room = begin("kit-cards").room;
    let size_in = |(columns, rows): (usize, usize)| {
        Size::new(room.width() / columns as f64, room.height() / rows as f64)
    };
    let texts = entries
        .iter()
        .flat_map(|entry| &entry[1..2 + usize::from(has_backs)]);
    let is_roomy = |&layout: &_| {
        texts
            .clone()
            .all(|text| set(text, size_in(layout), options).fits)
    };
    let (columns, rows) = LAYOUTS.into_iter().find(is_roomy).unwrap_or(LAYOUTS[3]);
    let size = size_in((columns, rows));

    let mut sheets = Vec::new();
    for batch in entries.chunks(columns * rows) {
        let (mut front, mut back) = (begin("kit-cards"), begin("kit-cards-backs"));
        for (index, [number, question, answer]) in batch.iter().enumerate() {
            let top = room.y0 + (index / columns) as f64 * size.height;
            let card = |column: usize| {
                rect(
                    room.x0 + column as f64 * size.width,
                    top,
                    size.width,
                    size.height,
                )
            };
            let column = index % columns;
            let cut = stroke(options.theme.palette().quiet, 0.6).dashed(4.0);
            front.canvas.shape(cut).rect(card(column));
            paint(
                &mut front.canvas,
                card(column),
                number,
                question,
                options.hide_words,
                options,
            );
            paint(
                &mut back.canvas,
                card(columns - 1 - column),
                number,
                answer,
                false,
                options,
            );
        }
        sheets.extend(front.finish());
        sheets.extend(back.finish().into_iter().filter(|_| has_backs));
    }
    (sheets, has_backs)
}

/// The words of a card of this `size`, which leave most of it to any picture.
fn set(text: &str, size: Size, options: &Options) -> TextBlock {
    let share = options.images.get(text).map_or(1.0, |_| 0.3);
    let room = Size::new(
        size.width - 2.0 * PADDING,
        (size.height - 4.0 * PADDING) * share,
    );
    options.metrics().fit(text, room, FONT_SIZES)
}

fn paint(
    canvas: &mut Canvas,
    card: Rect,
    number: &str,
    text: &str,
    hides_words: bool,
    options: &Options,
) {
    let palette = options.theme.palette();
    let style = lettering(9.0, palette.quiet)
        .numeral(options)
        .aligned(Align::Left);
    canvas.text(number, card.origin() + (PADDING, 1.2 * PADDING), style);
    let (mut block, mut center) = (set(text, card.size(), options), card.center());
    if let Some(image) = options.images.get(text) {
        block.lines.retain(|_| !hides_words);
        let mut area = card.inset(-2.0 * PADDING);
        area.y1 -= block.height();
        canvas.image(image, area);
        center = Point::new(center.x, area.y1 + (PADDING + block.height()) / 2.0);
    }
    for (line, at) in block.lines_around(center) {
        canvas.text(line, at, lettering(block.size, palette.ink));
    }
}
