//! The sheets that go with a printed board.

mod chance;
mod counters;
mod cube;
mod rules;
mod spinner;

use self::chance::{Chance, Codes};
pub use self::rules::rules_in_words;
use super::board::{Layout, Snake};
use super::canvas::{Align, Canvas, Sheet, fill, lettering};
use super::geometry::{Curve, Point, Rect, point, rect, shares};
use super::options::MM;
use super::page::{self, paint_heading};
use super::{Options, Paper, Picture};
use crate::Game;

/// Draws the sheets that go with the board's [`page`](super::page): the rules, and then counters
/// and a die or spinner to cut out. The die or spinner has exactly the odds of the game's dice.
/// Odds too fine for a spinner get one of ten digits and a table, which may run to more sheets.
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
    let mut sheets = vec![rules_sheet(game, options)];
    sheets.extend(cut_out_sheets(game, options));
    sheets
}

/// A sheet that is being filled from the top.
struct Leaf<'a> {
    canvas: Canvas,
    title: &'a str,
    /// The part that is still empty.
    room: Rect,
    /// The size of ordinary text, which grows with the paper.
    text: f64,
    options: &'a Options,
}

impl<'a> Leaf<'a> {
    fn new(title: &'a str, options: &'a Options) -> Self {
        let (width, height) = options.paper.unwrap_or_default().size();
        let room = rect(0.0, 0.0, width, height).grown(-Paper::MARGIN);
        let mut leaf = Self {
            canvas: Canvas::default(),
            title,
            room,
            text: height / 72.0,
            options,
        };
        let heading = leaf.take(4.4 * leaf.text);
        paint_heading(&mut leaf.canvas, title, heading, options);
        leaf
    }

    /// A strip off the top of the empty part.
    fn take(&mut self, height: f64) -> Rect {
        let strip = Rect {
            height,
            ..self.room
        };
        self.room = rect(
            strip.x,
            strip.bottom(),
            strip.width,
            self.room.height - height,
        );
        strip
    }

    fn section(&mut self, heading: &str, instructions: &str) {
        let (palette, text) = (self.options.theme.palette(), self.text);
        let strip = self.take(3.0 * text);
        let style = lettering(1.35 * text, palette.frame)
            .bold()
            .aligned(Align::Left);
        self.canvas
            .text(heading, point(strip.x, strip.bottom() - text), style);
        for line in self
            .options
            .measure()
            .wrap(instructions, self.room.width, text)
        {
            let strip = self.take(1.4 * text);
            self.canvas.text(
                &line,
                point(strip.x, strip.centre().y),
                lettering(text, palette.ink).aligned(Align::Left),
            );
        }
        self.take(0.8 * text);
    }

    fn finish(self) -> Picture {
        let size = self.options.paper.unwrap_or_default().size();
        self.canvas
            .finish(Sheet::Paper, size, self.title, self.options.measure())
    }
}

fn rules_sheet(game: &Game, options: &Options) -> Picture {
    const LINE: f64 = 1.4;
    const GAP: f64 = 1.15;
    const INDENT: f64 = 2.6;
    let (palette, measure) = (options.theme.palette(), options.measure());
    let mut leaf = Leaf::new("How to play", options);
    let strip = leaf.take(2.6 * leaf.text);
    let name = measure.fit(
        page::title(game),
        false,
        (strip.width, 0.0),
        (leaf.text, 1.3 * leaf.text),
    );
    for line in &name.lines {
        leaf.canvas
            .text(line, strip.centre(), lettering(name.size, palette.quiet));
    }
    leaf.take(1.5 * leaf.text);

    let rules = rules_in_words(game);
    let mut size = 1.45 * leaf.text;
    let paragraphs = loop {
        let wrapped = rules
            .iter()
            .map(|rule| measure.wrap(rule, leaf.room.width - INDENT * size, size));
        let wrapped: Vec<_> = wrapped.collect();
        if wrapped
            .iter()
            .map(|lines| (lines.len() as f64 * LINE + GAP) * size)
            .sum::<f64>()
            <= leaf.room.height
        {
            break wrapped;
        }
        size *= 0.96;
    };
    for (index, lines) in paragraphs.iter().enumerate() {
        let bullet = leaf.room.corner() + point(size, size * LINE / 2.0);
        let disc = fill(palette.squares[index % palette.squares.len()]).edged(palette.frame, 1.2);
        leaf.canvas
            .shape(disc, |path| path.circle(bullet, size * 0.88));
        leaf.canvas.text(
            &(index + 1).to_string(),
            bullet,
            lettering(size * 0.9, palette.ink).bold(),
        );
        for line in lines {
            let strip = leaf.take(size * LINE);
            leaf.canvas.text(
                line,
                point(strip.x + INDENT * size, strip.centre().y),
                lettering(size, palette.ink).aligned(Align::Left),
            );
        }
        leaf.take(size * GAP);
    }
    paint_mascot(&mut leaf);
    leaf.finish()
}

/// Fills the rest of the sheet with a long snake, if there is room for one.
fn paint_mascot(leaf: &mut Leaf<'_>) {
    const SIZE: Point = point(560.0, 130.0);
    let scale = leaf.room.width / SIZE.x;
    if leaf.room.height >= SIZE.y * scale {
        let wave = |t: f64| {
            point(
                215.0 - 470.0 * t,
                -36.0 * (t * 15.0).cos() * (1.0 - 0.45 * t),
            )
        };
        let mut snake = Canvas::default();
        let spine = Curve::through(shares(120).map(wave).collect());
        Snake::new(&spine, 1.15, 2, leaf.options.theme.palette()).paint(&mut snake);
        leaf.canvas.place(snake, leaf.room.centre(), scale);
    }
}

const HOW_TO_FOLD: &str = "Cut along the solid line and fold along the dashed lines, with the faces outside. \
    Then glue each tab under the face that it meets.";
const HOW_TO_SPIN: &str = "Bend out one end of a paper clip as a pointer. Hold a pencil on the \
    centre dot, through the clip's loop, and flick the clip. If it stops on a line, spin again.";

fn cut_out_sheets(game: &Game, options: &Options) -> Vec<Picture> {
    let mut leaf = Leaf::new("Cut out and play", options);
    leaf.section(
        "Counters",
        "Cut out one for each player. They last longer if you glue this sheet to card first.",
    );
    // They fit the printed squares, unless that would make them too small to pick up.
    let square = page::printed_side(&Layout::of(game), options.paper.unwrap_or_default());
    let height = counters::paint(
        &mut leaf.canvas,
        leaf.room,
        (0.8 * square).clamp(10.0 * MM, 24.0 * MM),
        options,
    );
    leaf.take(height);
    match Chance::of(game) {
        Chance::Fixed => {}
        Chance::Cube(faces) => {
            let nets = game.throws().count().min(2);
            leaf.section(if nets == 1 { "Die" } else { "Dice" }, HOW_TO_FOLD);
            let width = leaf.room.width / f64::from(nets);
            for net in 0..nets {
                let area = rect(
                    leaf.room.x + width * f64::from(net),
                    leaf.room.y,
                    width,
                    leaf.room.height.min(160.0 * MM),
                );
                cube::paint(&mut leaf.canvas, faces, area.grown(-3.0), options);
            }
        }
        Chance::Spinner(sectors) => {
            let is_loaded = sectors.iter().any(|sector| sector.1 != sectors[0].1);
            let aside = if is_loaded {
                " Some numbers are meant to come up more often than others."
            } else {
                ""
            };
            leaf.section("Spinner", &format!("{HOW_TO_SPIN}{aside}"));
            spinner::paint(&mut leaf.canvas, &sectors, leaf.room.grown(-2.0), options);
        }
        Chance::Digits(codes) => return digit_sheets(leaf, &codes),
    }
    vec![leaf.finish()]
}

/// Finishes `leaf` with a spinner of digits, and the table that turns them into numbers.
fn digit_sheets<'a>(mut leaf: Leaf<'a>, codes: &Codes) -> Vec<Picture> {
    let (options, digits) = (leaf.options, codes.digits);
    let zeros = "0".repeat(digits);
    let reading = match codes.counting_to {
        Some(last @ (100 | 1000)) => {
            format!("Together they are your number, and {zeros} means {last}.")
        }
        Some(last) => format!(
            "Together they are your number. If it is {zeros} or more than {last}, start again."
        ),
        None => {
            "Find them in the table, where the bold type gives your number or says to start again."
                .to_owned()
        }
    };
    leaf.section("Spinner", &format!("{HOW_TO_SPIN} To get one number, spin {digits} times and write down the digits in order. {reading}"));
    let area = leaf.take(leaf.room.height.min(90.0 * MM));
    spinner::paint(
        &mut leaf.canvas,
        &std::array::from_fn::<_, 10, _>(|digit| (digit as u32, 0.1)),
        area.grown(-12.0),
        options,
    );

    let mut sheets = Vec::new();
    let entries = if codes.counting_to.is_some() {
        Vec::new()
    } else {
        codes.entries()
    };
    let widest = entries
        .iter()
        .map(|(codes, _)| options.measure().width(codes, false))
        .fold(0.0, f64::max);
    let size = leaf.text.min(leaf.room.width / (widest + 5.0));
    let (pitch, ink) = ((widest + 5.0) * size, options.theme.palette().ink);
    for row in entries.chunks(((leaf.room.width / pitch) as usize).max(1)) {
        if leaf.room.height < 1.6 * size {
            sheets.push(std::mem::replace(&mut leaf, Leaf::new("Spinner table", options)).finish());
        }
        let strip = leaf.take(1.6 * size);
        for (column, (codes, face)) in row.iter().enumerate() {
            let at = point(
                strip.x + pitch * column as f64 + widest * size,
                strip.centre().y,
            );
            leaf.canvas
                .text(codes, at, lettering(size, ink).aligned(Align::Right));
            leaf.canvas.text(
                face,
                at + point(0.7 * size, 0.0),
                lettering(size, ink).bold().aligned(Align::Left),
            );
        }
    }
    sheets.push(leaf.finish());
    sheets
}
