//! What the squares hold: numbers, actions, labels and their pictures, figures, START and FINISH.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Point, Rect, Size};

use super::badge::Badge;
use super::cost_map::{CostMap, cost};
use super::grid::{SIDE, SquareGrid};
use super::squares;
use crate::draw::canvas::{Canvas, Lettering, Path, fill, lettering};
use crate::draw::geometry::{rect, square_around};
use crate::draw::palette::{Color, WHITE};
use crate::draw::typeset::{Metrics, TextBlock, is_only_emoji};
use crate::draw::{Options, actions, kit};
use crate::sorting::sort_by_number;
use crate::{Action, Game};

/// The least and greatest font size of a label, in hundredths of a square.
const SMALLEST_LABEL: f64 = 7.0;
const LARGEST_LABEL: f64 = 21.0;
/// Labels share one size, but none is made smaller than this for the sake of the others.
const READABLE_LABEL: f64 = 13.0;
/// The greatest font size of the word under a picture.
const LARGEST_CAPTION: f64 = 16.0;
/// The space under the words of a square.
const BOTTOM_PADDING: f64 = 7.0;
/// The height that a square's number takes.
const NUMBER_HEIGHT: f64 = 27.0;

#[derive(Debug)]
struct TextLine {
    square: u32,
    text: String,
    style: Lettering,
    area: Rect,
}

#[derive(Debug)]
pub struct SquareContents<'a> {
    grid: &'a SquareGrid,
    options: &'a Options,
    /// On paper, the least font size of a word. What does not fit at that size is listed.
    smallest: Option<f64>,
    /// The squares' numbers come first, in order.
    lines: Vec<TextLine>,
    images: Vec<(u32, &'a str, Rect)>,
    /// The cards behind the marks that stand in for words.
    marks: Vec<Rect>,
    /// By ascending square.
    badges: Vec<Badge>,
    /// The squares that a picture or an emoji fills, even where a jump ends.
    illustrated: BTreeSet<u32>,
    /// How far down a square is still free, if its lower part holds anything.
    bottoms: BTreeMap<u32, f64>,
    /// The squares in which a snake or ladder starts or ends.
    has_end: BTreeSet<u32>,
    /// The squares whose labels were too long to print whole.
    pub shortened: Vec<u32>,
    /// The words that are left to a numbered sheet, by square.
    pub listed: BTreeMap<u32, Vec<String>>,
}

impl<'a> SquareContents<'a> {
    pub fn lay_out(
        game: &Game,
        grid: &'a SquareGrid,
        options: &'a Options,
        smallest: Option<f64>,
    ) -> Self {
        let board = game.board();
        let ends = actions::jumps(game).flat_map(|jump| [jump.from, jump.to]);
        let mut contents = Self {
            grid,
            options,
            smallest,
            marks: Vec::new(),
            listed: BTreeMap::new(),
            lines: Vec::new(),
            images: Vec::new(),
            badges: Vec::new(),
            illustrated: BTreeSet::new(),
            bottoms: BTreeMap::new(),
            has_end: ends.collect(),
            shortened: Vec::new(),
        };
        let labels = board
            .labels()
            .iter()
            .map(|(&square, label)| (square, label.trim()));
        let labels = Vec::from_iter(labels.filter(|(_, label)| !label.is_empty()));
        let is_busy = options.heat.is_some() || !labels.is_empty();
        contents.add_numbers(is_busy);
        contents.add_banners(is_busy);
        for (square, action) in actions::shown(game) {
            contents.add_action(square, action, board.labels().contains_key(&square));
        }
        match &options.heat {
            Some(heat) => {
                (1..=grid.squares).for_each(|square| contents.add_figure(square, heat.text(square)))
            }
            None => {
                let is_on_card = |square| options.cards.is_some() && game.is_question(square);
                let (on_cards, shown): (Vec<_>, Vec<_>) =
                    labels.iter().partition(|&&(square, _)| is_on_card(square));
                contents.add_labels(&shown);
                on_cards
                    .iter()
                    .for_each(|&(square, _)| contents.add_mark(square, kit::CARD_MARK));
                for square in Vec::from_iter(contents.listed.keys().copied()) {
                    contents.add_mark(square, kit::list_mark(options));
                }
            }
        }
        contents
    }

    /// `size`, or as much larger as paper needs, up to `most`.
    pub fn legible(&self, size: f64, most: f64) -> f64 {
        size.max(self.smallest.unwrap_or(0.0).min(most))
    }

    /// `text` in `room`, unless that is too small to read on paper.
    fn set(&self, metrics: Metrics, text: &str, room: Size, largest: f64) -> Option<TextBlock> {
        let smallest = self.legible(SMALLEST_LABEL, f64::MAX);
        let block = metrics.fit(text, room, smallest..=largest.max(smallest));
        (block.fits || self.smallest.is_none()).then_some(block)
    }

    /// A card with a sign on it, in what is left of the square, or else in its corner.
    fn add_mark(&mut self, square: u32, sign: &str) {
        let (room, area) = (self.room(square), self.grid.square(square));
        let (center, side) = match room.height().min(44.0) {
            side @ 20.0.. => (room.center(), side),
            _ => (Point::new(area.x1 - 15.0, area.y0 + 16.0), 20.0),
        };
        self.marks.push(square_around(center, side));
        self.add(
            square,
            sign,
            center,
            self.style(square, 0.75 * side).numeral(self.options),
        );
        self.bottoms.insert(square, room.y0);
    }

    fn style(&self, square: u32, size: f64) -> Lettering {
        let ink = match self.options.heat {
            Some(_) => squares::color(square, self.grid, self.options).legible(),
            None => self.options.theme.palette().ink,
        };
        lettering(size, ink)
    }

    fn add(&mut self, square: u32, text: &str, center: Point, style: Lettering) {
        let width = style.metrics(self.options.metrics()).width(text) * style.size;
        let height = style.size * if style.is_bold() { 0.8 } else { 0.95 };
        self.lines.push(TextLine {
            square,
            text: text.to_owned(),
            style,
            area: Rect::from_center_size(center, (width, height)),
        });
    }

    /// The free part of a square, below its number and the ends of jumps.
    fn room(&self, square: u32) -> Rect {
        let top = match (self.has_end.contains(&square), self.is_filled(square)) {
            (false, _) => NUMBER_HEIGHT,
            _ if self.is_illustrated(square) => 38.0,
            (true, true) => 42.0,
            (true, false) => 49.0,
        };
        let area = self.grid.square(square);
        let bottom = self.bottoms.get(&square).copied();
        let bottom = bottom.unwrap_or(area.y1 - BOTTOM_PADDING);
        // A wide square keeps more from its sides, where an arrow could be read as part of a sum.
        let padding = 7.5 + (area.width() - SIDE) / 8.0;
        Rect::new(area.x0 + padding, area.y0 + top, area.x1 - padding, bottom)
    }

    fn add_numbers(&mut self, is_busy: bool) {
        let size = match self.grid.squares {
            _ if is_busy => 19.0,
            ..1000 => 27.0,
            _ => 23.0,
        };
        let size = self.legible(size, 23.0);
        for square in 1..=self.grid.squares {
            let (number, style) = (
                square.to_string(),
                self.style(square, size).numeral(self.options),
            );
            let half = style.metrics(self.options.metrics()).width(&number) * size / 2.0;
            let center = self.grid.square(square).origin() + (7.0 + half, 8.0 + size * 0.4);
            self.add(square, &number, center, style);
        }
    }

    fn add_banners(&mut self, is_busy: bool) {
        for (square, names) in [
            (self.grid.start, ["board-start", "board-start-short"]),
            (self.grid.goal, ["board-finish", "board-finish-short"]),
        ] {
            let room = self.room(square);
            let largest = self.legible(if is_busy && square > 0 { 15.0 } else { 22.0 }, 40.0);
            let [whole, short] = names.map(|name| {
                let banner = self.options.say(message!(name));
                (
                    self.options
                        .metrics()
                        .bold()
                        .size_for(&banner, room.width() + 7.0, largest),
                    banner,
                )
            });
            let is_legible = |size| self.smallest.is_none_or(|smallest| size >= smallest);
            let (size, banner) = if is_legible(whole.0) { whole } else { short };
            let bottom = match square {
                0 => room.y1 - 13.0,
                // The chequered band is below.
                _ if square == self.grid.goal && self.options.heat.is_none() => room.y1 - 12.0,
                _ => room.y1,
            };
            let center = Point::new(room.center().x, bottom - size * 0.55);
            // The flag and the chequered band say as much.
            if is_legible(size) {
                self.add(square, &banner, center, self.style(square, size).bold());
            }
            self.bottoms.insert(square, bottom - size * 1.1);
        }
    }

    /// A large badge over the action's words, or a small one by the number if the square holds more.
    fn add_action(&mut self, square: u32, action: Action, has_label: bool) {
        let is_heat_map = self.options.heat.is_some();
        let mut is_shared =
            has_label || is_heat_map || self.has_end.contains(&square) || self.is_filled(square);
        let mut room = self.room(square);
        if !is_heat_map {
            let (share, largest) = if has_label {
                (0.35, 13.0)
            } else if is_shared {
                (1.0, 14.0)
            } else {
                (0.46, 16.0)
            };
            let (words, metrics) = (
                self.options.say(actions::words(action)),
                self.options.metrics().bold(),
            );
            let set = |share| {
                self.set(
                    metrics,
                    &words,
                    Size::new(room.width(), room.height() * share),
                    largest,
                )
            };
            if let Some(block) = set(share).or_else(|| set(1.0)) {
                let center = Point::new(room.center().x, room.y1 - block.height() / 2.0);
                for (text, center) in block.lines_around(center) {
                    self.add(square, text, center, self.style(square, block.size).bold());
                }
                room.y1 -= block.height();
                self.bottoms.insert(square, room.y1);
            } else {
                self.listed.entry(square).or_default().push(words);
            }
            is_shared |= self.listed.contains_key(&square) || room.height() < 22.0;
        }
        let (area, left) = (self.grid.square(square), self.number_width(square) + 10.0);
        let (center, radius) = if is_shared {
            (area.origin() + (left + 11.0, 16.0), 11.0)
        } else {
            let radius = (room.height() / 2.0 + 2.0).min(27.0);
            let center = room.center() - (0.0, 4.0);
            // Where it rises beside the number, it keeps to the right of it.
            let is_beside = center.y - radius < area.y0 + NUMBER_HEIGHT;
            let least = if is_beside {
                area.x0 + left + 0.7 * radius
            } else {
                area.x0
            };
            (Point::new(center.x.max(least), center.y), radius)
        };
        self.badges.push(Badge {
            square,
            action,
            center,
            radius,
        });
    }

    fn add_figure(&mut self, square: u32, figure: Option<String>) {
        let (Some(figure), room) = (figure, self.room(square)) else {
            return;
        };
        let figure = self.options.say(crate::Message::figure(figure));
        let size = self.options.metrics().size_for(&figure, room.width(), 27.0);
        let center = Point::new(room.center().x, room.y1 - 19.0);
        self.add(square, &figure, center, self.style(square, size));
        self.bottoms.insert(square, center.y - size / 2.0);
    }

    fn add_labels(&mut self, labels: &[(u32, &str)]) {
        let is_picture = |label| self.options.images.get(label).is_some() || is_only_emoji(label);
        let pictures = labels.iter().filter(|(_, label)| is_picture(label));
        self.illustrated = pictures.map(|&(square, _)| square).collect();
        // Labels look best in one size, so none is larger than two thirds of them can be.
        let largest = LARGEST_LABEL * (self.grid.cell.area().sqrt() / SIDE);
        let sample = labels.iter().step_by(labels.len() / 200 + 1);
        let sizes =
            sample.filter_map(|&(square, label)| Some(self.fit(square, label, largest)?.size));
        let mut sizes = Vec::from_iter(sizes);
        sort_by_number(&mut sizes, |&size| size);
        let usual = sizes
            .get(sizes.len() / 3)
            .map_or(largest, |size| size.clamp(READABLE_LABEL, largest));
        for &(square, label) in labels {
            let (image, mut room) = (self.options.images.get(label), self.room(square));
            let is_hidden = image.is_some() && self.options.hide_words;
            let block = self.fit(square, label, usual).filter(|_| !is_hidden);
            if block.is_none() && !is_hidden {
                self.listed
                    .entry(square)
                    .or_default()
                    .push(label.to_owned());
            }
            if block.is_some() || image.is_some() {
                self.bottoms.insert(square, room.y0);
            }
            if let Some(image) = image {
                let height =
                    (room.height() - block.as_ref().map_or(0.0, TextBlock::height)).max(1.0);
                // Its patch dims the jumps, so it is no wider than a usual picture.
                let width = room.width().min(height * 4.0 / 3.0);
                self.images.push((
                    square,
                    image,
                    rect(room.center().x - width / 2.0, room.y0, width, height),
                ));
                room.y0 += height + 2.0;
            }
            let Some(block) = block else { continue };
            for (text, center) in block.lines_around(room.center()) {
                self.add(square, text, center, self.style(square, block.size));
            }
            self.shortened.extend(block.shortened.then_some(square));
        }
    }

    /// An emoji is as large as its square allows, and words give way to a picture or an action.
    fn fit(&self, square: u32, label: &str, mut largest: f64) -> Option<TextBlock> {
        let mut room = self.room(square).size();
        if self.options.images.get(label).is_some() {
            (room.height, largest) = (0.45 * room.height, largest.min(LARGEST_CAPTION));
        } else if is_only_emoji(label) {
            largest = SIDE;
        } else if self
            .badges
            .binary_search_by_key(&square, |badge| badge.square)
            .is_ok()
        {
            largest = largest.min(READABLE_LABEL);
        }
        self.set(self.options.metrics(), label, room, largest)
    }

    pub fn is_filled(&self, square: u32) -> bool {
        self.bottoms.contains_key(&square)
    }

    pub fn is_illustrated(&self, square: u32) -> bool {
        self.illustrated.contains(&square)
    }

    pub fn number_width(&self, square: u32) -> f64 {
        self.lines[square as usize - 1].area.width()
    }

    /// The part of a square in which the ends of jumps belong.
    pub fn room_for_ends(&self, square: u32) -> Rect {
        let area = self.grid.square(square);
        if self.is_illustrated(square) {
            rect(area.x1 - 30.0, area.y0 + 18.0, 14.0, 8.0)
        } else if self.is_filled(square) {
            rect(area.x1 - 44.0, area.y0 + 24.0, 22.0, 10.0)
        } else {
            rect(area.center().x - 16.0, area.center().y - 6.0, 36.0, 28.0)
        }
    }

    pub fn mark(&self, costs: &mut CostMap) {
        for line in &self.lines {
            let cost = if line.style.is_bold() {
                cost::NUMBER
            } else {
                cost::LABEL
            };
            costs.mark(line.area.inset(3.0), cost);
        }
        for area in self
            .images
            .iter()
            .map(|image| image.2)
            .chain(self.marks.iter().copied())
        {
            costs.mark(area, cost::NUMBER);
        }
        for badge in &self.badges {
            costs.mark(
                square_around(badge.center, 2.0 * badge.radius),
                cost::NUMBER,
            );
        }
    }

    /// Paints the pictures, each on a patch of its square's colour, through which jumps show faintly.
    pub fn paint_images(&self, canvas: &mut Canvas) {
        for &(square, data_url, area) in &self.images {
            let color = squares::color(square, self.grid, self.options);
            canvas.shape(fill(color).faded(0.6)).rounded(area, 5.0);
            canvas.image(data_url, area);
        }
    }

    /// Paints the words, each on a patch of its square's colour if one of the `jumps` is under it.
    pub fn paint_words_and_badges(&self, canvas: &mut Canvas, jumps: &CostMap) {
        let mut patches = BTreeMap::<Color, Path>::new();
        for line in &self.lines {
            if jumps.within(line.area.inset(4.0)) > 0 {
                let color = squares::color(line.square, self.grid, self.options);
                let patch = line.area.inset(line.style.size * 0.11);
                patches.entry(color).or_default().rounded(patch, 7.0);
            }
        }
        for (color, path) in patches {
            canvas.path(&path, fill(color));
        }
        let cards = canvas.shape(fill(WHITE).edged(self.options.theme.palette().frame, 2.0));
        self.marks
            .iter()
            .for_each(|&area| _ = cards.rounded(area, 0.2 * area.width()));
        for badge in &self.badges {
            badge.paint(canvas, self.grid, self.options.theme.palette());
        }
        for line in &self.lines {
            canvas.text(&line.text, line.area.center(), line.style);
        }
    }
}
