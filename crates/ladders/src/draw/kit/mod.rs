//! The sheets that go with a printed board.

mod cards;
mod counters;
mod cube;
mod handout;
mod key;
mod randomizer;
mod rules;
mod sheet;
mod spinner;

use std::collections::BTreeMap;

use kurbo::{Point, Size};

pub(super) use self::cards::deck;

pub use self::handout::{Handout, Section, handout};
use self::randomizer::{Codes, Randomizer};
pub use self::rules::{rules, rules_alone, rules_in_words};
use self::sheet::{LINE, Sheets};
use super::board::Snake;
use super::canvas::{Align, Canvas, fill, lettering};
use super::geometry::{Polyline, rect, shares};
use super::options::MM;
use super::page::{self, PageLayout};
use super::typeset::cleaned;
use super::{Cards, Options, Picture};
use crate::game::dice::Throws;
use crate::{Game, Message};

/// What a square shows if its question is on a card.
pub(super) const CARD_MARK: &str = "?";

/// What a square shows if its words are on the numbered sheet.
pub(super) fn list_mark(options: &Options) -> &'static str {
    options.cards.map_or("?", |_| "*")
}

/// Draws the sheets that go with the board's [`page`](super::page): the rules, and then counters
/// and a die or spinner to cut out. The die or spinner has exactly the odds of the game's dice.
/// Odds too fine for a spinner get one of ten digits and a table, which may run to more sheets.
/// A board with answers gets an answer key, last.
///
/// ```
/// use ladders::{BuiltIn, draw};
///
/// let sheets = draw::kit(&BuiltIn::named("classic")?.game(), &draw::Options::default());
/// assert_eq!(sheets.len(), 2);
/// assert!(sheets[0].svg().contains(">How to play<"));
/// # Ok::<(), ladders::UnknownBoard>(())
/// ```
pub fn kit(game: &Game, options: &Options) -> Vec<Picture> {
    let mut sheets = for_copies(std::slice::from_ref(game), false, options);
    sheets.extend(deck(game, options).0);
    sheets
}

/// One kit for `games`, which differ only in their words, and whose boards may leave some to a list.
pub(super) fn for_copies(games: &[Game], has_list: bool, options: &Options) -> Vec<Picture> {
    let (game, mut title) = (&games[0], page::title(&games[0], options));
    let mut answers = match options.cards {
        None => key::entries(games),
        Some(Cards::Key) => cards::entries(game, options),
        Some(Cards::Back) => Vec::new(),
    };
    answers.retain(|[.., answer]| !answer.is_empty());
    let has_answers = || {
        cards::entries(game, options)
            .iter()
            .any(|[.., answer]| !answer.is_empty())
    };
    let printed = rules::Printed {
        list_mark: has_list.then(|| list_mark(options)),
        // Cards with blank backs are used as those with none.
        cards: options
            .cards
            .map(|cards| if has_answers() { cards } else { Cards::Key }),
        has_key: !answers.is_empty(),
    };
    let mut sheets = Sheets::new(&options.say(message!("kit-rules")), options);
    sheets.subtitle(&title);
    add_rules(&mut sheets, rules::on_paper(game, printed));
    paint_mascot(&mut sheets);
    sheets.turn(&options.say(message!("kit-cut-outs")));
    add_cut_outs(&mut sheets, game);
    if options.cards.is_some() {
        title = options.say(message!("kit-key-by-card", title));
    }
    [
        sheets.finish(),
        key::table(message!("kit-key"), &title, &answers, options),
    ]
    .concat()
}

/// The numbered sheets for the words that are `listed` in place of being on the board.
pub(super) fn questions(
    game: &Game,
    listed: BTreeMap<u32, Vec<String>>,
    options: &Options,
) -> Vec<Picture> {
    let entry =
        |(square, words): (u32, Vec<String>)| [square.to_string(), words.join("\n"), String::new()];
    let entries = Vec::from_iter(listed.into_iter().map(entry));
    key::table(
        message!("kit-questions"),
        &page::title(game, options),
        &entries,
        options,
    )
}

fn add_rules(sheet: &mut Sheets<'_>, rules: Vec<Message>) {
    /// The space between rules, and that for their numbers, in font sizes.
    const GAP: f64 = 1.15;
    const INDENT: f64 = 2.6;
    let Sheets { room, options, .. } = *sheet;
    let palette = options.theme.palette();
    let metrics = options.metrics();
    let mut rules = Vec::from_iter(rules.into_iter().map(|rule| options.say(rule)));
    let notes = options.note.iter().flat_map(|note| note.lines());
    rules.extend(notes.map(cleaned).filter(|note| !note.is_empty()));
    let lines = |rule, size| metrics.wrap(rule, room.width() - INDENT * size, size).len();
    let height = |rule, size| (lines(rule, size) as f64 * LINE + GAP) * size;
    let mut size = 1.45 * sheet.font_size;
    while size > 0.85 * sheet.font_size
        && rules.iter().map(|rule| height(rule, size)).sum::<f64>() > room.height()
    {
        size *= 0.96;
    }
    for (index, rule) in rules.iter().enumerate() {
        sheet.reserve((height(rule, size) - GAP * size) / sheet.font_size);
        let bullet = sheet.room.origin() + (size, size * LINE / 2.0);
        let disc = fill(palette.panel(index)).edged(palette.frame, 1.2);
        sheet.canvas.shape(disc).circle(bullet, size * 0.88);
        let style = lettering(size * 0.9, palette.ink).numeral(options);
        sheet.canvas.text(&(index + 1).to_string(), bullet, style);
        sheet.paragraph(rule, INDENT * size, size);
        sheet.take(size * GAP);
    }
}

/// Fills the rest of the sheet with a long snake, if there is room for one.
fn paint_mascot(sheet: &mut Sheets<'_>) {
    const SIZE: Size = Size::new(560.0, 130.0);
    let scale = sheet.room.width() / SIZE.width;
    if sheet.room.height() >= SIZE.height * scale {
        let wave = |t: f64| -36.0 * (t * 15.0).cos() * (1.0 - 0.45 * t);
        let spine = Polyline::new(shares(120).map(|t| Point::new(215.0 - 470.0 * t, wave(t))));
        let mut snake = Canvas::default();
        Snake::new(&spine, 1.15, 2, sheet.options.theme.palette()).paint(&mut snake);
        sheet.canvas.place(snake, sheet.room.center(), scale);
    }
}

fn add_cut_outs(sheet: &mut Sheets<'_>, game: &Game) {
    let options = sheet.options;
    sheet.section(message!("kit-counters"), message!("kit-counters-how"));
    // They fit the printed squares, unless that would make them too small to pick up.
    let square = PageLayout::on_paper(game, options).square_side();
    let diameter = (0.8 * square).clamp(10.0 * MM, 24.0 * MM);
    let height = counters::paint(&mut sheet.canvas, sheet.room, diameter, options);
    sheet.take(height);
    let [only] = game.sets() else {
        for (index, set) in game.sets().iter().enumerate() {
            if Randomizer::of(set) != Randomizer::Fixed {
                sheet.turn(&options.say(message!(
                    "kit-set",
                    set = crate::text::letter(index).to_string()
                )));
                add_dice(sheet, set);
            }
        }
        return;
    };
    add_dice(sheet, only);
}

fn add_dice(sheet: &mut Sheets<'_>, set: &Throws) {
    let options = sheet.options;
    match Randomizer::of(set) {
        Randomizer::Fixed => {}
        Randomizer::Cube(faces) => {
            let nets = set.count().min(2);
            sheet.section(message!("kit-dice", count = nets), message!("kit-dice-how"));
            let width = sheet.room.width() / f64::from(nets);
            let strip = sheet.take(sheet.room.height().min(160.0 * MM));
            for net in 0..nets {
                let area = rect(
                    strip.x0 + width * f64::from(net),
                    strip.y0,
                    width,
                    strip.height(),
                );
                cube::paint(&mut sheet.canvas, faces, area.inset(-3.0), options);
            }
        }
        Randomizer::Spinner(sectors) => {
            let is_loaded = sectors.iter().any(|sector| sector.1 != sectors[0].1);
            let aside = is_loaded.then(|| message!("kit-spinner-loaded"));
            add_spinner_section(sheet, aside);
            spinner::paint(&mut sheet.canvas, &sectors, sheet.room.inset(-2.0), options);
        }
        Randomizer::Digits(codes) => add_digit_spinner(sheet, &codes),
    }
}

fn add_spinner_section(sheet: &mut Sheets<'_>, more: impl IntoIterator<Item = Message>) {
    let how = [message!("kit-spinner-how")].into_iter().chain(more);
    sheet.section(message!("kit-spinner"), Message::paragraph(how));
}

/// Adds a spinner of digits, and the table that turns them into numbers.
fn add_digit_spinner(sheet: &mut Sheets<'_>, codes: &Codes) {
    let zeros = "0".repeat(codes.digits);
    let reading = match codes.counting_to {
        Some(last @ (100 | 1000)) => message!("kit-digits-round", zeros, last),
        Some(last) => message!("kit-digits-bounded", zeros, last),
        None => message!("kit-digits-table"),
    };
    add_spinner_section(
        sheet,
        [message!("kit-digits", count = codes.digits), reading],
    );
    let area = sheet.take(sheet.room.height().min(90.0 * MM));
    let sectors = Vec::from_iter((0..10).map(|digit| (digit, 0.1)));
    spinner::paint(
        &mut sheet.canvas,
        &sectors,
        area.inset(-12.0),
        sheet.options,
    );
    if codes.counting_to.is_none() {
        add_code_table(sheet, &codes.entries());
    }
}

/// Adds runs of digits and what each stands for, on as many sheets as it takes.
fn add_code_table(sheet: &mut Sheets<'_>, entries: &[(String, Message)]) {
    let options = sheet.options;
    let widths = entries
        .iter()
        .map(|entry| options.metrics().width(&entry.0));
    let widest = widths.fold(0.0, f64::max);
    let size = sheet.font_size.min(sheet.room.width() / (widest + 6.5));
    let pitch = (widest + 6.5) * size;
    let plain = lettering(size, options.theme.palette().ink).aligned(Align::Right);
    let bold = plain.bold().aligned(Align::Left);
    for row in entries.chunks(((sheet.room.width() / pitch) as usize).max(1)) {
        if sheet.room.height() < 1.6 * size {
            sheet.turn(&options.say(message!("kit-table")));
        }
        let strip = sheet.take(1.6 * size);
        for (column, (codes, face)) in row.iter().enumerate() {
            let at = strip.origin() + (pitch * column as f64 + widest * size, 0.8 * size);
            sheet.canvas.text(codes, at, plain);
            sheet
                .canvas
                .text(&options.language.say(face), at + (0.7 * size, 0.0), bold);
        }
    }
}
