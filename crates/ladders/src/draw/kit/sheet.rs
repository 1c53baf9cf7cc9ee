//! Sheets of text and figures, each filled from the top.

use kurbo::{Point, Rect, Size};

use crate::Message;
use crate::draw::canvas::{Align, Background, Canvas, lettering};
use crate::draw::page::paint_heading;
use crate::draw::{Options, Paper, Picture};

/// The distance between the lines of a paragraph, in font sizes.
pub const LINE: f64 = 1.4;

pub struct Sheets<'a> {
    finished: Vec<Picture>,
    /// The sheet that is being filled.
    pub canvas: Canvas,
    title: String,
    /// The part that is still empty.
    pub room: Rect,
    /// That of ordinary text, which grows with the paper.
    pub font_size: f64,
    pub options: &'a Options,
}

impl<'a> Sheets<'a> {
    pub fn new(title: &str, options: &'a Options) -> Self {
        let size = options.paper.unwrap_or_default().size();
        let mut sheet = Self {
            finished: Vec::new(),
            canvas: Canvas::new(options),
            title: title.to_owned(),
            room: size.to_rect().inset(-Paper::MARGIN),
            font_size: size.height.min(1.42 * size.width) / 72.0,
            options,
        };
        let heading = sheet.take(4.4 * sheet.font_size);
        paint_heading(&mut sheet.canvas, title, heading, options);
        sheet
    }

    /// Begins another sheet.
    pub fn turn(&mut self, title: &str) {
        let mut next = Self::new(title, self.options);
        next.font_size = self.font_size;
        self.finished = std::mem::replace(self, next).finish();
    }

    /// Begins another sheet with the same title, unless this one has room for `height` font sizes.
    pub fn reserve(&mut self, height: f64) {
        if self.room.height() < height * self.font_size {
            self.turn(&self.title.clone());
        }
    }

    /// A strip off the top of the empty part.
    pub fn take(&mut self, height: f64) -> Rect {
        let strip = self.room.with_size((self.room.width(), height));
        self.room.y0 = strip.y1;
        strip
    }

    pub fn subtitle(&mut self, text: &str) {
        let (strip, size) = (self.take(2.6 * self.font_size), self.font_size);
        let one_line = Size::new(strip.width(), 1.6 * size);
        let block = self
            .options
            .metrics()
            .fit(text, one_line, size..=1.3 * size);
        let style = lettering(block.size, self.options.theme.palette().quiet);
        self.canvas
            .text(&block.lines.concat(), strip.center(), style);
        self.take(1.5 * size);
    }

    pub fn heading(&mut self, heading: &str) {
        let (strip, size) = (self.take(3.0 * self.font_size), self.font_size);
        let style = lettering(1.35 * size, self.options.theme.palette().frame).bold();
        let at = Point::new(strip.x0, strip.y1 - size);
        self.canvas.text(heading, at, style.aligned(Align::Left));
    }

    pub fn section(&mut self, heading: Message, instructions: Message) {
        self.heading(&self.options.say(heading));
        self.paragraph(&self.options.say(instructions), 0.0, self.font_size);
        self.take(0.8 * self.font_size);
    }

    pub fn paragraph(&mut self, text: &str, indent: f64, size: f64) {
        let style = lettering(size, self.options.theme.palette().ink).aligned(Align::Left);
        let width = self.room.width() - indent;
        for line in self.options.metrics().wrap(text, width, size) {
            let at = self.take(LINE * size).origin() + (indent, LINE * size / 2.0);
            self.canvas.text(&line, at, style);
        }
    }

    pub fn finish(mut self) -> Vec<Picture> {
        let size = self.options.paper.unwrap_or_default().size();
        let last = (self.canvas).finish(Background::Paper, size, &self.title, self.options);
        self.finished.push(last);
        self.finished
    }
}
